//! An interpreter that runs the helper script, and is started again after a hang or a crash.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::protocol::{Ending, Outline, Request, Response};

const MOST_BYTES: u64 = 1 << 20;
/// How long an interpreter may take to start, and again to load a file with all that it imports.
const LOADING: Duration = Duration::from_secs(30);
/// The script reports a hang itself. It is ended if it has not done so this long afterwards.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
}

macro_rules! modules {
    ($folder:literal, $extension:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!($folder, "/", $name, $extension)))),*]
    };
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "py" | "pyw" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The names under which it may be installed, the likeliest first.
    fn interpreters(self) -> &'static [&'static str] {
        match self {
            Self::Python if cfg!(windows) => &["python", "py", "python3"],
            Self::Python => &["python3", "python"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    /// The flag and the script that make an interpreter run the modules that it is then sent.
    fn boot(self) -> [&'static str; 2] {
        match self {
            Self::Python => ["-c", include_str!("python/boot.py")],
            Self::JavaScript => ["-e", include_str!("javascript/boot.js")],
        }
    }

    fn modules(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => {
                modules!("python", ".py": "stand_ins", "values", "loader", "outline", "host")
            }
            Self::JavaScript => {
                modules!("javascript", ".js": "values", "loader", "outline", "host")
            }
        }
    }

    fn requirement(self) -> &'static str {
        match self {
            Self::Python => "Python 3.8 or later",
            Self::JavaScript => "Node.js 18 or later",
        }
    }
}

pub struct Host {
    pub language: Language,
    file: PathBuf,
    process: Option<Process>,
}

impl Host {
    pub fn open(file: &Path) -> Result<(Self, Outline)> {
        let language = Language::of(file).context(
            "only a .py or .js file is called as it is; put a command after --, or begin with \
             `pathlight judge --starter LANGUAGE`",
        )?;
        let metadata = file.metadata()?;
        ensure!(metadata.is_file(), "it is not a file");
        ensure!(metadata.len() <= MOST_BYTES, "it is larger than 1 MB");
        let (process, outline) = Process::load(language, file)?;
        Ok((Self { language, file: file.to_owned(), process: Some(process) }, outline))
    }

    pub fn call(&mut self, request: &Request) -> Result<Response> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::load(self.language, &self.file)?.0,
        };
        let limit = Duration::from_secs_f64(request.seconds).saturating_add(GRACE);
        let ending = match process.ask(request, limit) {
            Ok(line) => {
                let response: Response = serde_json::from_str(&line)?;
                self.process = (!matches!(response.ending, Ending::Hung(_))).then_some(process);
                return Ok(response);
            }
            Err(RecvTimeoutError::Timeout) => Ending::Hung(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => {
                let error = "The interpreter ended, as it does when memory runs out".to_owned();
                Ending::Raised { error, lines: Vec::new(), is_meant: false }
            }
        };
        Ok(Response { ending, reads: Vec::new(), has_asked_width: false })
    }
}

/// Dropping it ends it. It starts no other process, and ends by itself if pathlight is killed.
struct Process {
    child: Child,
    requests: ChildStdin,
    responses: Receiver<String>,
}

impl Process {
    fn load(language: Language, file: &Path) -> Result<(Self, Outline)> {
        let names = language.interpreters();
        let Some(mut process) = names.iter().find_map(|name| Self::start(language, name)) else {
            let (wanted, tried) = (language.requirement(), names.join(", "));
            bail!("it needs {wanted}, which was not found on the PATH (tried {tried})");
        };
        let line =
            process.ask(&std::path::absolute(file)?, LOADING).map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    anyhow!("it takes over {} s to load", LOADING.as_secs())
                }
                RecvTimeoutError::Disconnected => anyhow!("the interpreter ended while loading it"),
            })?;
        let outline: Result<Outline, String> = serde_json::from_str(&line)?;
        Ok((process, outline.map_err(anyhow::Error::msg)?))
    }

    /// `None` unless this program runs the script. Windows has a `python` that only opens its shop.
    fn start(language: Language, interpreter: &str) -> Option<Self> {
        let mut command = Command::new(interpreter);
        command.args(language.boot()).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A set of names is then in the same order in every run.
        let mut child = command.env("PYTHONHASHSEED", "0").stderr(Stdio::null()).spawn().ok()?;
        let (requests, output) = child.stdin.take().zip(child.stdout.take())?;
        let (sender, responses) = mpsc::channel();
        let mut process = Self { child, requests, responses };
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        std::thread::Builder::new().spawn(move || lines.try_for_each(|it| sender.send(it))).ok()?;
        (process.ask(&language.modules(), LOADING).ok()? == "\"ready\"").then_some(process)
    }

    fn ask(
        &mut self,
        request: &impl Serialize,
        limit: Duration,
    ) -> Result<String, RecvTimeoutError> {
        let line = serde_json::to_string(request).map(|line| line + "\n").unwrap_or_default();
        self.requests.write_all(line.as_bytes()).map_err(|_| RecvTimeoutError::Disconnected)?;
        self.responses.recv_timeout(limit)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails only if it has ended already.
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
