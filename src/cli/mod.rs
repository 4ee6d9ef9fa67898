//! The command line: arguments, one file a subcommand, and exit codes.

mod bench;
mod check;
mod class_set;
mod export;
mod files;
mod flags;
mod generate;
mod help;
mod judge;
mod learn;
mod manual;
mod mark;
mod output;
mod reach;
mod read;
mod route;
mod rules;
mod screen;
mod solve;
mod values;
#[cfg(windows)]
mod wildcards;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::scene::words::printable;

/// See how a path is found on a grid, whether it is the shortest, and why not.
#[derive(Parser)]
#[command(
    name = "pathlight",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100,
    help_template = "{about}\n{usage-heading} {usage}\n\n{all-args}{after-help}",
    override_usage = "pathlight [OPTIONS] [MAP], or pathlight <COMMAND>",
    after_help = "Without a command, it opens the screen: ? lists the keys there.\n\n\
                  Example:\n  pathlight --generator caves --seed 7"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    screen: screen::Arguments,
}

#[derive(Subcommand)]
enum Command {
    Learn(learn::Arguments),
    Solve(solve::Arguments),
    Generate(generate::Arguments),
    Export(export::Arguments),
    Bench(bench::Arguments),
    Check(check::Arguments),
    Mark(mark::Arguments),
    Judge(judge::Arguments),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// What a command that ran to its end has to say. Bad input is an error instead, and exit code 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    /// Exit code 0: a path was found, or all was correct.
    Yes,
    /// Exit code 1.
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Runs the `pathlight` program with the arguments of this process.
pub fn run() -> ExitCode {
    // NO_COLOR chooses the default theme instead, so that a theme that is named still has colour.
    crossterm::style::force_color_output(true);
    match dispatch(parse()) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => {
            output::error(&error);
            ExitCode::from(2)
        }
    }
}

/// Every command and flag, for parsing, the help, completions and the manual.
fn command() -> clap::Command {
    help::arranged(Arguments::command())
}

/// A usage error quotes an argument, which may be a file's name with control characters in it.
fn parse() -> Arguments {
    let parse = |words: Vec<OsString>| {
        let arguments = Arguments::from_arg_matches(&command().try_get_matches_from(words)?);
        arguments.map_err(|error| error.format(&mut command()))
    };
    let words = Vec::from_iter(std::env::args_os());
    #[cfg(windows)]
    let words = wildcards::expand(&command(), words);
    parse(words.clone()).unwrap_or_else(|error| {
        let harmless = words.iter().map(|argument| printable(argument.display()).into());
        parse(harmless.collect()).err().unwrap_or(error).exit()
    })
}

fn dispatch(arguments: Arguments) -> Result<Answer> {
    match arguments.command {
        None => screen::run(arguments.screen),
        Some(Command::Learn(arguments)) => learn::run(arguments),
        Some(Command::Solve(arguments)) => solve::run(arguments),
        Some(Command::Generate(arguments)) => generate::run(arguments),
        Some(Command::Export(arguments)) => export::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Mark(arguments)) => mark::run(arguments),
        Some(Command::Judge(arguments)) => judge::run(arguments),
        Some(Command::Completions(arguments)) => manual::completions(arguments),
        Some(Command::Man(_)) => manual::man(),
    }
}
