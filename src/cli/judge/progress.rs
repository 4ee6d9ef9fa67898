//! What the judge is doing: a bar on a terminal, and otherwise a line now and then.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use indicatif::ProgressBar;

use crate::cli::output;

const PAUSE: Duration = Duration::from_secs(2);

pub struct Progress {
    bar: ProgressBar,
    /// The lines end when this is dropped.
    _working: Sender<()>,
}

impl Progress {
    pub fn new() -> Self {
        let (bar, (working, ended)) = (output::progress(0), mpsc::channel());
        if !io::stderr().is_terminal() {
            let bar = bar.clone();
            let tell = move || {
                while ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                    let (done, all) = (bar.position(), bar.length().unwrap_or_default());
                    let count = if all > 0 { format!(": {done} of {all}") } else { String::new() };
                    output::note(format_args!("{}{count}", bar.message()));
                }
            };
            // Without a thread, the work goes on unseen.
            std::thread::Builder::new().spawn(tell).ok();
        }
        Self { bar, _working: working }
    }

    /// One that shows nothing, for a part of a larger job.
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), _working: mpsc::channel().0 }
    }

    /// Begins a stage of so many steps.
    pub fn begin(&self, doing: impl Into<String>, steps: usize) {
        self.bar.set_position(0);
        self.bar.set_length(steps as u64);
        self.bar.set_message(doing.into());
    }

    pub fn add_steps(&self, steps: usize) {
        self.bar.inc_length(steps as u64);
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }
}
