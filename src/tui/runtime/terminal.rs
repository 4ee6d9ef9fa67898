//! Taking over the terminal, and always giving it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{
    cursor, execute,
    style::{Print, ResetColor},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// Shared with the panic hook, which may run on any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// What [`restore`] writes first.
static CLEAN_UP: Mutex<&str> = Mutex::new("");

/// The terminal in raw mode on its alternate screen, until this is dropped or anything panics.
pub struct Screen {
    /// Its `drop` prints errors, which panics once the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Screen {
    pub fn open(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Left to unwind, a panic on another thread would leave this one drawing.
            std::process::exit(101);
        }));
        let out = BufWriter::with_capacity(1 << 18, io::stdout());
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?);
        let mut screen = Self { terminal, mouse };
        screen.take()?;
        Ok(screen)
    }

    /// Takes the terminal, whatever state a shell left it in, and repaints at the next draw.
    pub fn take(&mut self) -> io::Result<()> {
        restore();
        IS_TAKEN.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // On Windows the brackets would never reach us, and asking for them would only turn off
        // the terminal's own warning about a paste of many lines.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        self.repaint()
    }

    /// Makes the next draw write every character.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !IS_TAKEN.load(SeqCst) {
            return Ok(());
        }
        // `clear` would ask the terminal for its cursor, and the input thread would eat the answer.
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }

    /// Writes an escape sequence between frames, unless the terminal has been given back.
    pub fn send(&mut self, sequence: &str) -> io::Result<()> {
        if IS_TAKEN.load(SeqCst) && !sequence.is_empty() {
            execute!(self.terminal.backend_mut(), Print(sequence))?;
        }
        Ok(())
    }

    /// Draws a frame, unless the terminal has been given back.
    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if IS_TAKEN.load(SeqCst) {
            self.terminal.draw(view)?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Sets the sequence that removes whatever would outlast the alternate screen.
pub fn set_clean_up(sequence: &'static str) {
    *CLEAN_UP.lock().unwrap_or_else(PoisonError::into_inner) = sequence;
}

/// Gives the terminal back. Errors are ignored, since it may be gone.
pub fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let clean_up = *CLEAN_UP.lock().unwrap_or_else(PoisonError::into_inner);
        execute!(io::stdout(), Print(clean_up), DisableMouseCapture).ok();
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no way to panic on request, so this test runs itself in a terminal.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
        const CHILD: &str = "PATHLIGHT_TEST_PANICS";
        if std::env::var_os(CHILD).is_some() {
            let _screen = Screen::open(true).unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().ok();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        // The terminal closes when the child ends, so killing a child that hangs ends the reading.
        let mut killer = child.clone_killer();
        let (_alive, deadline) = std::sync::mpsc::channel::<()>();
        std::thread::spawn(move || {
            let waited = deadline.recv_timeout(std::time::Duration::from_secs(30));
            if waited == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                killer.kill().ok();
            }
        });
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).ok();
        assert_eq!(child.wait().unwrap().exit_code(), 101);

        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(screen.contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios().unwrap(), cooked);
    }
}
