//! The subcommands, run as a user runs them.

mod bench;
mod check;
mod docs;
mod exercises;
mod export;
mod generate;
mod ground;
mod heuristics;
mod manual;
mod marking;
mod passages;
mod pictures;
mod platforms;
mod reach;
mod rules;
mod solve;
mod traces;
mod writing;

use std::fs;
#[cfg(unix)]
use std::process::Command;
use std::time::{Duration, Instant};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// A temporary folder in which the program runs.
struct Folder(TempDir);

impl Folder {
    /// A folder that holds these files, each a name and its content.
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, content) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        folder
    }

    /// The content of a file in the folder.
    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs the program with arguments that are separated by spaces.
    fn run(&self, arguments: &str) -> Ran {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        let mut command = cargo_bin_cmd!("pathlight");
        command.current_dir(self.0.path()).args(arguments.split_whitespace()).write_stdin(input);
        command.env_remove("PATHLIGHT_THEME");
        Ran::of(command)
    }

    /// A shell script in the folder, in which `$0` is the program.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.current_dir(self.0.path()).args(["-c", script, env!("CARGO_BIN_EXE_pathlight")]);
        shell
    }

    #[cfg(unix)]
    fn script(&self, script: &str) -> Ran {
        Ran::of(self.shell(script))
    }
}

/// A report as it is written to a pipe, which on Windows is in ASCII.
fn redirected(report: &str) -> String {
    let spellings = [(" · ", " | "), ("×", "x"), ("…", "..."), ("√2", "sqrt(2)"), ("µs", "us")];
    let spellings = spellings.iter().filter(|_| cfg!(windows));
    spellings.fold(report.to_owned(), |text, (symbol, ascii)| text.replace(symbol, ascii))
}

/// Waits for a child to end, but not for ever.
#[track_caller]
fn ends(child: &mut std::process::Child) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while child.try_wait().unwrap().is_none() {
        assert!(Instant::now() < deadline, "the program did not end");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// What a run of the program left.
#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(command: impl Into<assert_cmd::Command>) -> Self {
        let output = command.into().timeout(Duration::from_secs(60)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    fn prints(&self, text: &str) -> &Self {
        let is_there = self.stdout.contains(text) || self.stdout.contains(&redirected(text));
        assert!(is_there, "no {text:?} in:\n{}", self.stdout);
        self
    }

    /// Asserts on standard error.
    #[track_caller]
    fn tells(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
