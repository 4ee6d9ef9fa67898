//! Signals that end the judge, held back while there is a program to end first.
//!
//! On Unix the program has a process group of its own, which Ctrl-C does not reach. Elsewhere it
//! shares the console, and there is nothing to hold.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

pub struct Signals {
    /// Whether a signal may end the judge at once.
    idle: Arc<AtomicBool>,
    /// The signal that came, or 0.
    caught: Arc<AtomicUsize>,
}

/// Dropping it lets a signal that came take its course.
pub struct Held<'a>(&'a Signals);

impl Signals {
    pub fn new() -> io::Result<Self> {
        let signals = Self { idle: Arc::new(true.into()), caught: Arc::default() };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            use signal_hook::flag;
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                flag::register_usize(signal, signals.caught.clone(), signal as usize)?;
                flag::register_conditional_default(signal, signals.idle.clone())?;
            }
        }
        Ok(signals)
    }

    pub fn hold(&self) -> Held<'_> {
        self.idle.store(false, SeqCst);
        Held(self)
    }
}

impl Held<'_> {
    /// Whether a signal is waiting.
    pub fn is_wanted(&self) -> bool {
        self.0.caught.load(SeqCst) != 0
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.0.idle.store(true, SeqCst);
        #[cfg(unix)]
        if let signal @ 1.. = self.0.caught.load(SeqCst) {
            // For these signals it does not return.
            signal_hook::low_level::emulate_default_handler(signal as i32).ok();
        }
    }
}
