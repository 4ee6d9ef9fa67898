//! `pathlight judge`.

mod capture;
mod failure;
mod process_tree;
mod program;
mod report;
mod runner;
mod signals;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint, value_parser};

use self::failure::Failure;
use self::program::Program;
use self::report::Report;
use self::runner::Runner;
use super::files::{self, is_standard_stream};
use super::flags::{GeneratorFlags, TextOrJson, ThemeFlag};
use super::read::{self, ReadFlags};
use super::rules::RuleFlags;
use super::{Answer, output};
use crate::export;
use crate::grid::Rules;
use crate::review::diagnosis::{Diagnosis, diagnose};
use crate::review::judge::{Case, Series, shrink};

/// Test your own pathfinder, in any language, and name its bug
///
/// The command is started once for each case, with no shell. Its standard input is a line
/// WIDTH HEIGHT, a line SX SY GX GY, and the rows: . is free, # is a wall, and with --generator
/// terrain a digit is a cost. It prints the cells of a shortest path, both ends included, as JSON,
/// a Python list, or x,y on each line; or it prints none.
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight judge --diagonal both-free -- python3 my_astar.py")]
pub struct Arguments {
    /// How many maps to make
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: u32,

    /// Your own maps, to try after those
    #[arg(long, value_name = "FILE", num_args = 1.., value_hint = ValueHint::FilePath)]
    maps: Vec<PathBuf>,

    /// How many cases to run side by side
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,

    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How long the command may take on one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,

    /// The program and its arguments
    #[arg(required = true, last = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,

    #[command(flatten)]
    generator: GeneratorFlags,

    #[command(flatten)]
    read: ReadFlags,

    #[command(flatten)]
    rules: RuleFlags,

    /// Where to save the map on which it fails
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// A report, or one JSON object
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    theme: ThemeFlag,
}

impl Arguments {
    /// Where to save the failure.
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|file| !is_standard_stream(file))
    }

    fn protect<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        self.file().map_or(Ok(()), |file| export::protect_inputs(file, inputs))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 0.5")
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let file = arguments.file();
    file.map_or(Ok(()), export::check_map_target)?;
    // A `-` in the command is the program's standard input, and not ours.
    let words = arguments.command.iter().map(Path::new).filter(|word| !is_standard_stream(word));
    arguments.protect(words.chain(arguments.maps.iter().map(PathBuf::as_path)))?;
    ensure!(arguments.cases > 0 || !arguments.maps.is_empty(), "give --cases above 0, or --maps");
    arguments.generator.note().iter().for_each(output::note);

    let report = judge(&arguments, arguments.rules.apply(Rules::default()))?;
    match arguments.format {
        TextOrJson::Json => output::print_json(&report.json()?)?,
        TextOrJson::Text => {
            let text = report.text(output::text_style(arguments.theme.for_terminal()))?;
            output::print(|out| std::io::Write::write_all(out, &text))?;
        }
    }
    let Some(failure) = &report.failure else { return Ok(Answer::Yes) };
    if let Some(file) = file {
        export::save_map(file, &failure.answer.case.map())?.iter().for_each(output::note);
    }
    if arguments.format == TextOrJson::Text {
        output::print(|out| failure.write_command(out, file))?;
    }
    Ok(Answer::No)
}

/// Runs every case and, if any fails, diagnoses the program and shrinks the first failure.
fn judge(arguments: &Arguments, rules: Rules) -> Result<Report> {
    let (&Arguments { seed, .. }, axes) = (arguments, arguments.read.axes());
    let GeneratorFlags { generator, density } = arguments.generator;
    let (own, made) = (own_cases(arguments, rules)?, arguments.cases as usize);
    let program = Program::new(&arguments.command, arguments.timeout)?;
    let mut runner = Runner::new(program, axes, arguments.jobs.into())?;

    let cases = made + own.len();
    let progress = output::progress(cases as u64);
    let (mut answers, mut first_failure, mut number) = (Vec::new(), None, 0);
    let series = Series::new(arguments.cases, seed, rules, generator, density);
    runner.run(series.chain(own), |trial| {
        number += 1;
        progress.inc(1);
        let Some((answer, ran)) = trial else { return };
        if answer.fault.is_some() && first_failure.is_none() {
            first_failure = Some((number, (answer.clone(), ran)));
        }
        answers.push(answer);
    })?;
    let passed = answers.iter().filter(|answer| answer.fault.is_none()).count();
    let (skipped, diagnosis, failure) = (cases - answers.len(), Diagnosis::default(), None);
    let mut report = Report { cases, passed, skipped, seed, generator, rules, diagnosis, failure };
    let Some((number, trial)) = first_failure else { return Ok(report) };

    progress.set_message("failed; looking for the cause");
    report.diagnosis = diagnose(answers, rules, axes, &mut |cases| {
        Ok(runner.collect(cases)?.into_iter().map(|(answer, _)| answer).collect())
    })?;
    let first_size = trial.0.case.grid.size();
    let (answer, ran) = shrink(trial, |smaller| {
        progress.set_message(format!("failed; shrinking to {}", smaller.grid.size()));
        Ok(runner.collect(vec![smaller])?.pop())
    })?;
    let map = usize::checked_sub(number, made + 1).map(|own| files::name_of(&arguments.maps[own]));
    report.failure = Some(Failure { number, map, first_size, answer, ran });
    Ok(report)
}

/// The cases that `--maps` names. What is assumed about them is noted.
fn own_cases(arguments: &Arguments, rules: Rules) -> Result<Vec<Case>> {
    files::check_one_pipe(arguments.maps.iter().map(PathBuf::as_path))?;
    let read = |file: &PathBuf| {
        let (name, opened) = (files::name_of(file), read::open(file, &arguments.read.options())?);
        arguments.protect(opened.files().iter().map(PathBuf::as_path))?;
        let note = |text: &str| output::note(format_args!("{name}: {text}"));
        crate::planning::advice::notes(&opened).iter().for_each(|text| note(text));
        let map = opened.into_map();
        let has_its_ends = map.start().is_some() && map.goals().len() == 1;
        if ![rules, Rules::default()].contains(&map.rules()) {
            note("its own rules are ignored, since one set of rules holds in every case");
        }
        let case = Case::from_map(map, rules).context(name.clone())?;
        if !has_its_ends {
            note(&format!("it is tried from {} to {}", case.start, case.goal));
        }
        Ok(case)
    };
    arguments.maps.iter().map(read).collect()
}
