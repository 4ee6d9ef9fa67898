//! A program in a pseudo-terminal, and the screen that a user would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

pub const PATHLIGHT: &str = env!("CARGO_BIN_EXE_pathlight");
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

const BETWEEN_KEYS: Duration = Duration::from_millis(60);

/// The variable that says where recovery files go.
pub const STATE_FOLDER: &str = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_STATE_HOME" };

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
        Self::run_with(command, columns, rows, |_| {})
    }

    /// `set_up` may change the program's folder and its environment.
    pub fn run_with(
        command: &[&str],
        columns: u16,
        rows: u16,
        set_up: impl FnOnce(&mut CommandBuilder),
    ) -> Self {
        let size = PtySize { cols: columns, rows, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        command.cwd(std::env::current_dir().unwrap());
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "PATHLIGHT_THEME"]
            .iter()
            .for_each(|name| command.env_remove(name));
        command.env("TERM", "xterm-256color");
        let hints =
            ["TERM_PROGRAM", "LC_TERMINAL", "TMUX", "ZELLIJ", "KONSOLE_VERSION", "XTERM_VERSION"];
        hints.iter().for_each(|name| command.env_remove(name));
        let state = TempDir::new().unwrap();
        command.env(STATE_FOLDER, state.path());
        set_up(&mut command);
        let mut keyboard = pty.master.take_writer().unwrap();
        if cfg!(windows) {
            // Its console begins by asking where the cursor is, and waits for the answer.
            keyboard.write_all(b"\x1b[1;1R").unwrap();
        }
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

    /// On Windows the keys are typed one by one, since all at once they would be a paste.
    pub fn press(&mut self, mut keys: &str) -> &mut Self {
        while !keys.is_empty() {
            let key;
            (key, keys) = keys.split_at(if cfg!(windows) { first_key(keys) } else { keys.len() });
            self.keyboard.write_all(key.as_bytes()).unwrap();
            if cfg!(windows) && !key.starts_with("\x1b[") {
                thread::sleep(BETWEEN_KEYS);
            }
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.paste_after("", text)
    }

    /// Pastes as this system's terminals do, right after some keys. On Windows, only a pause ends
    /// a paste.
    pub fn paste_after(&mut self, keys: &str, text: &str) -> &mut Self {
        if cfg!(unix) {
            return self.press(&format!("{keys}\x1b[200~{text}\x1b[201~"));
        }
        self.press(keys).keyboard.write_all(text.as_bytes()).unwrap();
        thread::sleep(10 * BETWEEN_KEYS);
        self
    }

    /// Ends the program without letting it do anything more.
    pub fn kill(&mut self) -> &mut Self {
        cfg_select! {
            unix => { self.signal("KILL") }
            _ => { self.child.kill().ok(); self }
        }
    }

    /// Sends the signal with this name, such as `TERM`.
    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success()
        );
        self
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        eventually("end of the program", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Checks that the program gives this cause and exit code 2, and never opens the screen. The
    /// result is what it wrote.
    #[track_caller]
    pub fn refuses(&mut self, cause: &str) -> String {
        // The message may be wrapped at any character.
        let squeezed = |text: &str| String::from_iter(text.split_whitespace());
        let (deadline, mut written) = (Instant::now() + PATIENCE, Vec::new());
        while !squeezed(&self.parser.screen().contents()).contains(&squeezed(cause)) {
            let bytes =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let Ok(bytes) = bytes else {
                panic!("no {cause} in:\n{}", self.parser.screen().contents())
            };
            self.parser.process(&bytes);
            written.extend(bytes);
        }
        // The Windows console writes sequences of its own.
        let forbidden = if cfg!(windows) { "\x1b[?1049h" } else { "\x1b[?" };
        let written = String::from_utf8_lossy(&written).into_owned();
        assert!(!written.contains(forbidden), "{written:?}");
        assert_eq!(self.ends().exit_code(), 2);
        written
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

/// The length in bytes of the first key: an escape sequence, Alt with a key, or a character.
fn first_key(keys: &str) -> usize {
    match keys.as_bytes() {
        [0x1b, b'[', rest @ ..] => 3 + rest.iter().take_while(|&&byte| byte < b'@').count(),
        [0x1b, b' '..=0x7f, ..] => 2,
        _ => keys.chars().next().map_or(0, char::len_utf8),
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
