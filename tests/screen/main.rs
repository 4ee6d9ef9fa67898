//! The real program, driven through a pseudo-terminal.
#![cfg(unix)]

mod citizen;
mod conventions;
mod flow;
mod graphics;
mod recovery;
mod terminal;

use terminal::{PATHLIGHT, Terminal};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// pathlight at 80×24, with arguments that are separated by spaces.
fn pathlight(arguments: &str) -> Terminal {
    let command: Vec<&str> = [PATHLIGHT].into_iter().chain(arguments.split_whitespace()).collect();
    Terminal::run(&command, 80, 24)
}

/// A shell script at 80×24, in which `$0` is pathlight.
fn script(script: &str) -> Terminal {
    Terminal::run(&["sh", "-c", script, PATHLIGHT], 80, 24)
}
