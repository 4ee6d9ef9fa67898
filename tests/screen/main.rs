//! The real program, driven through a pseudo-terminal.

mod citizen;
mod conventions;
mod flow;
mod following;
// On Windows the terminal is not asked about graphics, and the console passes on no pictures.
#[cfg(unix)]
mod graphics;
mod learning;
mod recovery;
#[cfg(unix)]
mod signals;
#[cfg_attr(windows, allow(dead_code, reason = "the tests of graphics use the rest"))]
mod terminal;

use std::path::Path;

use portable_pty::CommandBuilder;
use terminal::{PATHLIGHT, Terminal};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// pathlight at 80×24, with arguments that are separated by spaces.
fn pathlight(arguments: &str) -> Terminal {
    start(&[PATHLIGHT], arguments, |_| {})
}

/// The same, working in a folder.
fn pathlight_in(folder: &Path, arguments: &str) -> Terminal {
    start(&[PATHLIGHT], arguments, |command| command.cwd(folder))
}

/// The same, with variables that are given as `A=1 B=2`.
fn pathlight_with(variables: &str, arguments: &str) -> Terminal {
    let variables = variables.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    start(&[PATHLIGHT], arguments, |command| {
        variables.for_each(|(name, value)| command.env(name, value));
    })
}

/// The same, with a text piped in by this system's shell. It has shown `wanted`.
fn piped(text: &str, arguments: &str, wanted: &str) -> Terminal {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), text).unwrap();
    let shell: &[&str] = match cfg!(windows) {
        true => &["cmd", "/c", "type", "input", "|", PATHLIGHT],
        false => &["sh", "-c", "cat input | \"$0\" \"$@\"", PATHLIGHT],
    };
    let mut terminal = start(shell, arguments, |command| command.cwd(folder.path()));
    terminal.shows(wanted);
    terminal
}

/// A shell script at 80×24, in which `$0` is pathlight.
#[cfg(unix)]
fn script(script: &str) -> Terminal {
    Terminal::run(&["sh", "-c", script, PATHLIGHT], 80, 24)
}

fn start(program: &[&str], arguments: &str, set_up: impl FnOnce(&mut CommandBuilder)) -> Terminal {
    let command = Vec::from_iter(program.iter().copied().chain(arguments.split_whitespace()));
    Terminal::run_with(&command, 80, 24, set_up)
}
