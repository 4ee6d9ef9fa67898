//! Running someone's program once, within limits.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::family::Family;
use super::series::LONGEST_SIDE;
use super::signals::Signals;
use super::tap::Tap;

/// Far more than any path on the largest case takes.
pub const MOST_MEGABYTES: usize = 1;
const KEPT_ERRORS: usize = 8 * 1024;

// A case fits in the smallest pipe, so writing it never waits for the program to read.
const _: () = assert!((LONGEST_SIDE + 1) * (LONGEST_SIDE + 2) <= 4096);

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    timeout: Duration,
    signals: Signals,
}

pub struct Ran {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

pub enum Ending {
    Exited(ExitStatus),
    Flooded,
    TimedOut(Duration),
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self> {
        let (name, arguments) = command.split_first().context("give a command after --")?;
        let signals = Signals::new().context("cannot watch for Ctrl-C")?;
        Ok(Self { name, arguments, timeout, signals })
    }

    /// When this returns, or a signal ends the judge, all that the program started has been ended.
    pub fn run(&self, input: &str) -> Result<Ran> {
        let held = self.signals.hold();
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        let (output, output_end) = Tap::new(MOST_MEGABYTES << 20)?;
        let (errors, errors_end) = Tap::new(KEPT_ERRORS)?;

        let mut command = Command::new(self.name);
        command
            .args(self.arguments)
            .stdin(Stdio::from(reader))
            .stdout(output_end)
            .stderr(errors_end);
        let mut family = Family::start(command).map_err(|error| self.cannot_start(error))?;
        let began = Instant::now();
        let ending = loop {
            if let Some(status) = family.head_status()? {
                break Ending::Exited(status);
            } else if output.has_overflowed() {
                break Ending::Flooded;
            } else if began.elapsed() >= self.timeout || held.is_wanted() {
                break Ending::TimedOut(self.timeout);
            }
            thread::sleep(Duration::from_millis(1));
        };
        drop(family);
        drop(held);

        output.drain();
        errors.drain();
        let ending = if output.has_overflowed() { Ending::Flooded } else { ending };
        Ok(Ran { ending, output: output.bytes(), errors: errors.bytes() })
    }

    fn cannot_start(&self, error: io::Error) -> anyhow::Error {
        let name = self.name.to_string_lossy();
        let fix = match error.kind() {
            ErrorKind::NotFound if name.contains(' ') => {
                "no shell is used, so give the program and each argument as a word of its own"
            }
            _ => "name a program on the PATH, ./program, or a script after its interpreter",
        };
        anyhow!("cannot start {name}: {error}; {fix}")
    }
}
