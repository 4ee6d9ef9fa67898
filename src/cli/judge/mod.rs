//! `pathlight judge`.

mod case;
mod family;
mod program;
mod report;
mod series;
mod shrink;
mod signals;
mod tap;
mod trial;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueHint, value_parser};
use pathlight::Choice;
use pathlight::grid::Diagonal;

use self::program::Program;
use self::report::Report;
use self::series::Series;
use super::flags::{GeneratorFlags, ThemeFlag, is_standard_stream};
use super::values::choice;
use super::{Answer, check, output};
use crate::export;
use crate::scene::words;

/// Test your own pathfinder, in any language, and find a small map on which it fails
///
/// The command is started once for each case, with no shell. Its standard input is a line
/// WIDTH HEIGHT, a line SX SY GX GY, and the rows: . is free, # is a wall, and with --generator
/// terrain a digit is a cost. It prints the cells of a shortest path, both ends included, as JSON,
/// a Python list, or x,y on each line; or it prints none.
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight judge --diagonal both-free -- python3 my_astar.py")]
pub struct Arguments {
    /// How many maps to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    cases: u32,

    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How long the command may take on one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,

    /// Where to save the map on which it fails
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// When a diagonal step is allowed
    #[arg(long, value_name = "RULE", default_value = "always", value_parser = choice::<Diagonal>())]
    diagonal: Diagonal,

    /// The command prints each cell as row, then column
    #[arg(long)]
    row_col: bool,

    #[command(flatten)]
    generator: GeneratorFlags,

    #[command(flatten)]
    theme: ThemeFlag,

    /// The program and its arguments
    #[arg(required = true, last = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 0.5")
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let file = arguments.output.as_deref().filter(|file| !is_standard_stream(file));
    file.map_or(Ok(()), export::check_map_target)?;
    let Arguments { cases, seed, diagonal: rule, .. } = arguments;
    let GeneratorFlags { generator, density } = arguments.generator;
    arguments.generator.note().iter().for_each(output::note);
    let program = Program::new(&arguments.command, arguments.timeout)?;
    let attempt = |case: &_| trial::run(&program, case, check::axes(arguments.row_col));

    let progress = output::progress(cases.into());
    for (number, case) in (1..=cases).zip(Series::new(cases, seed, rule, generator, density)) {
        let Some(failure) = attempt(&case)? else {
            progress.inc(1);
            continue;
        };
        let first_size = case.grid.size();
        let failure = shrink::shrink(failure, |smaller| {
            progress.set_message(format!("failed; shrinking to {}", smaller.grid.size()));
            attempt(smaller)
        })?;
        drop(progress);

        let report = Report { number, cases, seed, first_size, failure };
        let style = output::text_style(arguments.theme.for_terminal());
        output::print(|out| report.write(out, style))?;
        if let Some(file) = file {
            export::save_map(file, &report.failure.case.map())?.iter().for_each(output::note);
        }
        output::print(|out| report.write_command(out, file))?;
        return Ok(Answer::No);
    }
    drop(progress);

    let (cases, kind, rule) = (words::count(cases, "case"), generator.name(), rule.name());
    output::print(|out| writeln!(out, "Passed {cases} · {kind} · diagonals {rule} · seed {seed}"))?;
    Ok(Answer::Yes)
}
