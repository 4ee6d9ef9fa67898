//! Running someone's program once, within limits.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::capture::Capture;
use super::process_tree::ProcessTree;
use super::signals::Held;

/// The output may be this many megabytes, and more on a map large enough to need it.
const LEAST_MEGABYTES: usize = 1;
const OUTPUT_PER_CELL: usize = 32;
const KEPT_ERRORS: usize = 8 * 1024;

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    timeout: Duration,
}

pub struct Ran {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

pub enum Ending {
    Exited(ExitStatus),
    /// It wrote more than this many megabytes.
    Flooded(usize),
    TimedOut(Duration),
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self> {
        let (name, arguments) = command.split_first().context("give a command after --")?;
        Ok(Self { name, arguments, timeout })
    }

    /// When this returns, all that the program started has been ended. A signal cuts it short.
    pub fn run(&self, input: String, held: &Held) -> Result<Ran> {
        let megabytes = LEAST_MEGABYTES + ((input.len() * OUTPUT_PER_CELL) >> 20);
        let (reader, mut writer) = io::pipe()?;
        // A large map does not fit in the pipe. Writing fails if the program ends without reading.
        thread::Builder::new().spawn(move || writer.write_all(input.as_bytes()).ok())?;
        let (output, output_end) = Capture::new(megabytes << 20)?;
        let (errors, errors_end) = Capture::new(KEPT_ERRORS)?;

        let mut command = Command::new(self.name);
        command
            .args(self.arguments)
            .stdin(Stdio::from(reader))
            .stdout(output_end)
            .stderr(errors_end);
        let mut processes =
            ProcessTree::start(command).map_err(|error| self.cannot_start(error))?;
        let began = Instant::now();
        let ending = loop {
            if let Some(status) = processes.head_status()? {
                break Ending::Exited(status);
            } else if output.has_overflowed() {
                break Ending::Flooded(megabytes);
            } else if began.elapsed() >= self.timeout || held.is_wanted() {
                break Ending::TimedOut(self.timeout);
            }
            thread::sleep(Duration::from_millis(1));
        };
        drop(processes);

        output.drain();
        errors.drain();
        let ending = if output.has_overflowed() { Ending::Flooded(megabytes) } else { ending };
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
