//! Asking the terminal about its graphics, without waiting for it and without losing a key.
//!
//! The main thread makes a request. The input thread takes it, says that it is listening, and
//! listens. Only then does the main thread write the question.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event;

use crate::tui::graphics::Capabilities;

/// Asks whether the terminal has sixel and how large a character is. Last comes a request for its
/// status, which every terminal answers.
pub const QUESTION: &str = "\x1b[c\x1b[16t\x1b[5n";

/// How long after the question the program stays, so that the shell does not get the answer.
const LINGER: Duration = Duration::from_millis(200);

/// What the two threads share.
#[derive(Clone, Default)]
pub struct Detection {
    is_wanted: Arc<AtomicBool>,
    is_open: Arc<AtomicBool>,
}

impl Detection {
    /// Wakes the input thread, which crossterm allows only by input or by a change of size. Only
    /// on Unix can the answer be read, so elsewhere this does nothing.
    pub fn request(&self) -> io::Result<()> {
        self.is_wanted.store(cfg!(unix), SeqCst);
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGWINCH)?;
        Ok(())
    }

    /// Whether there was a request. If so, the input thread must now [listen](Self::listen).
    pub fn take_request(&self) -> bool {
        let is_wanted = self.is_wanted.swap(false, SeqCst);
        self.is_open.store(is_wanted, SeqCst);
        is_wanted
    }

    /// Reads until the terminal has answered, and passes on all other input.
    pub fn listen(&self, send: impl FnMut(Event)) -> Option<Capabilities> {
        #[cfg(unix)]
        let capabilities = super::capabilities::read(send).ok();
        #[cfg(not(unix))]
        let (capabilities, _) = (None, send);
        self.is_open.store(false, SeqCst);
        capabilities
    }

    /// Waits for an answer that may be on its way, if the question was asked only just now.
    pub fn linger(&self, asked: Instant) {
        while self.is_open.load(SeqCst) && asked.elapsed() < LINGER {
            thread::sleep(Duration::from_millis(1));
        }
    }
}
