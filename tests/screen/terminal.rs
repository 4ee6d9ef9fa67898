//! A program in a pseudo-terminal, and the screen that a user would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

pub const PATHLIGHT: &str = env!("CARGO_BIN_EXE_pathlight");
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// The end of the question about graphics, a terminal's answer to it, and the start of a picture.
pub const QUESTION: &str = "\x1b[5n";
pub const HAS_SIXEL: &str = "\x1b[?62;4;22c\x1b[6;20;10t\x1b[0n";
pub const SIXEL: &str = "\x1bP0;1;0q";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// What the program writes, as it comes. It ends when the terminal closes.
    pub output: Receiver<Vec<u8>>,
    /// What has come after the text that [`Self::writes`] last found.
    unsearched: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    /// The state folder, so that no test sees or leaves recovery files in the real one.
    _state: TempDir,
}

impl Terminal {
    pub fn run(command: &[&str], columns: u16, rows: u16) -> Self {
        let size = PtySize { cols: columns, rows, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        command.cwd(std::env::current_dir().unwrap());
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].iter().for_each(|name| command.env_remove(name));
        command.env("TERM", "xterm-256color");
        let hints = ["TERM_PROGRAM", "LC_TERMINAL", "TMUX", "ZELLIJ", "KONSOLE_VERSION"];
        hints.iter().for_each(|name| command.env_remove(name));
        let state = TempDir::new().unwrap();
        command.env("XDG_STATE_HOME", state.path());
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let parser = vt100::Parser::new(side(rows), side(columns), 0);
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            child,
            parser,
            output,
            unsearched: Vec::new(),
            keyboard,
            _state: state,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Sends the signal with this name, such as `TERM`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
        self
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        eventually("end of the program", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Reads until the program has written these very bytes, and gives those before them.
    #[track_caller]
    pub fn writes(&mut self, text: &str) -> String {
        let (deadline, mut from) = (Instant::now() + PATIENCE, 0);
        loop {
            let mut windows = self.unsearched[from..].windows(text.len());
            if let Some(start) = windows.position(|window| window == text.as_bytes()) {
                let read: Vec<u8> = self.unsearched.drain(..from + start + text.len()).collect();
                return String::from_utf8_lossy(&read[..from + start]).into_owned();
            }
            from = self.unsearched.len().saturating_sub(text.len());
            let bytes =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let Ok(bytes) = bytes else {
                panic!("no {text:?} in:\n{}", self.parser.screen().contents())
            };
            self.parser.process(&bytes);
            self.unsearched.extend(bytes);
        }
    }

    /// Reads until the screen is as wanted.
    #[track_caller]
    pub fn until(&mut self, what: &str, wanted: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !wanted(self.parser.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no {what} in:\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Reads until nothing has come for `pause`, and gives the number of bytes that did.
    pub fn settle(&mut self, pause: Duration) -> usize {
        self.unsearched.clear();
        let chunks = std::iter::from_fn(|| self.output.recv_timeout(pause).ok());
        chunks.inspect(|bytes| self.parser.process(bytes)).map(|bytes| bytes.len()).sum()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

/// Waits for something that the screen does not show.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_happened() {
        assert!(Instant::now() < deadline, "no {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

pub fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap_or(NonZeroU16::MIN)
}
