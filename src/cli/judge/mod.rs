//! `pathlight judge`.

mod capture;
mod class;
mod failure;
mod flags;
mod process_tree;
mod program;
mod progress;
mod report;
mod runner;
mod session;
mod signals;
mod subject;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueHint, value_parser};

pub use self::flags::FunctionFlags;
use self::program::Program;
use self::progress::Progress;
use self::report::Report;
use self::runner::Runner;
use self::session::Session;
use self::subject::Subject;
use super::files::{self, is_standard_stream};
use super::flags::{GeneratorFlags, TextJsonOrCsv, ThemeFlag};
use super::read::{self, ReadFlags};
use super::rules::RuleFlags;
use super::{Answer, output};
use crate::export;
use crate::function::{Function, Starter};
use crate::grid::Rules;
use crate::review::judge::{Case, Patience};

/// Test your own pathfinder, in any language, and name its bugs
///
/// A Python or JavaScript file is judged as it is: its search function is found, and called without
/// running the rest. Its conventions and rules are found too, unless flags give them.
///
/// A command after -- is started once for each case, with no shell. Its standard input is a line
/// WIDTH HEIGHT, a line SX SY GX GY, and the rows: . is free, # is a wall, and with --generator
/// terrain a digit is a cost. It prints the cells of a shortest path, both ends included, as JSON,
/// a Python list, or x,y on each line; or it prints none.
#[derive(Args)]
#[command(group(ArgGroup::new("subject").args(["files", "command", "starter"]).required(true)))]
#[command(after_help = "Examples:
  pathlight judge my_astar.py
  pathlight judge --format csv anna.py ben.js
  pathlight judge --starter csharp
  pathlight judge --diagonal both-free -- java Solver")]
pub struct Arguments {
    /// A .py or .js file with a search function; several get a row each
    #[arg(value_name = "SOLVER", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Print a short program to put your search in
    #[arg(long, value_name = "LANGUAGE")]
    starter: Option<Starter>,

    /// How many maps to make
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: u32,

    /// Your own maps, to try after those
    #[arg(long, value_name = "FILE", num_args = 1.., value_hint = ValueHint::FilePath)]
    maps: Vec<PathBuf>,

    /// How many cases of a command, or how many files, to run side by side
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,

    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,

    /// The program and its arguments
    #[arg(last = true, conflicts_with = "FunctionFlags", value_hint = ValueHint::CommandWithArguments)]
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

    /// A report, one JSON object, or a row for each file
    #[arg(long, value_enum, default_value = "text")]
    format: TextJsonOrCsv,

    #[command(flatten)]
    theme: ThemeFlag,

    #[command(flatten)]
    function: FunctionFlags,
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
    if let Some(starter) = arguments.starter {
        output::print(|out| out.write_all(starter.source().as_bytes()))?;
        return Ok(Answer::Yes);
    }
    let file = arguments.file();
    file.map_or(Ok(()), export::check_map_target)?;
    // A `-` in the command is the program's standard input, and not ours.
    let words = arguments.command.iter().map(Path::new).filter(|word| !is_standard_stream(word));
    arguments.protect(
        words.chain(arguments.maps.iter().chain(&arguments.files).map(PathBuf::as_path)),
    )?;
    ensure!(arguments.cases > 0 || !arguments.maps.is_empty(), "give --cases above 0, or --maps");
    arguments.generator.note().iter().for_each(output::note);
    let own = own_cases(&arguments, arguments.rules.apply(Rules::default()))?;

    if arguments.files.len() > 1 || arguments.format == TextJsonOrCsv::Csv {
        ensure!(
            !arguments.files.is_empty(),
            "--format csv gives a row a file, and takes no command"
        );
        ensure!(file.is_none(), "-o saves the failure of one file: judge that file alone");
        return class::run(&arguments, &own);
    }
    let solver = arguments.files.first().map(PathBuf::as_path);
    let report = match solver {
        Some(solver) => judge_file(&arguments, solver, &own, &Progress::new())
            .with_context(|| files::name_of(solver))?,
        None => judge_command(&arguments, &own)?,
    };
    if arguments.format == TextJsonOrCsv::Json {
        output::print_json(&report.json()?)?;
    } else {
        let text = report.text(output::text_style(arguments.theme.for_terminal()))?;
        output::print_report(|out| out.write_all(&text))?;
    }
    let Some(failure) = &report.failure else { return Ok(Answer::Yes) };
    if let Some(file) = file {
        export::save_map(file, &failure.answer.case.map())?.iter().for_each(output::note);
    }
    if arguments.format == TextJsonOrCsv::Text {
        output::print(|out| failure.write_command(out, file, solver))?;
    }
    Ok(Answer::No)
}

fn judge_command(arguments: &Arguments, own: &[Case]) -> Result<Report> {
    let program = Program::new(&arguments.command, arguments.timeout)?;
    let runner = Runner::new(program, arguments.read.axes(), arguments.jobs.into())?;
    Session::new(arguments, Subject::Command(runner), &Progress::new())?.judge(own)
}

fn judge_file(
    arguments: &Arguments,
    file: &Path,
    own: &[Case],
    progress: &Progress,
) -> Result<Report> {
    progress.begin("finding the function", 1);
    let overrides = arguments.function.overrides(arguments.read.axes());
    let function = Function::open(file, &overrides, arguments.timeout)?;
    Session::new(arguments, Subject::Function(function.into(), Patience::default()), progress)?
        .judge(own)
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
            note("the rules saved in this map are ignored; give your program's rules as flags");
        }
        let case = Case::from_map(map, rules).context(name.clone())?;
        if !has_its_ends {
            note(&format!("it is tried from {} to {}", case.start, case.goal));
        }
        Ok(case)
    };
    arguments.maps.iter().map(read).collect()
}
