//! Unix signals, as ordinary events.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::process::{self, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

use super::{Wake, terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(i32);

pub fn listen(sender: Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            sender.send(Wake::Signal(Signal(signal))).ok();
        }
    });
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode: it stops the whole job, this process included.
pub fn suspend() -> io::Result<()> {
    // The shell takes over as soon as its own child stops, which may be a wrapper script.
    terminal::restore();
    Ok(kill_current_process_group(process::Signal::TSTP)?)
}

impl Signal {
    pub fn is_fatal(self) -> bool {
        !matches!(self.0, SIGTSTP | SIGCONT)
    }

    pub fn is_continue(self) -> bool {
        self.0 == SIGCONT
    }

    /// Gives the terminal back, then stops or dies as if the signal had not been caught.
    pub fn obey(self) -> io::Result<()> {
        terminal::restore();
        emulate_default_handler(self.0)
    }
}
