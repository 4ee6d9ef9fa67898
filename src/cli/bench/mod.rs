//! `pathlight bench`.

mod report;
mod runner;
mod suite;

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, ValueHint, value_parser};
use pathlight::Choice;
use pathlight::grid::Diagonal;
use rayon::ThreadPoolBuilder;

use super::flags::{ReadFlags, SearchFlags, choice};
use super::{Answer, output};
use crate::scene::words;

/// Run Moving AI scenario files, check every length, and time the searches
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight bench maps/*.scen --algorithm jps --jobs 1")]
pub struct Arguments {
    /// Scenario files; - reads standard input
    #[arg(required = true, value_name = "SCEN", value_hint = ValueHint::FilePath)]
    scenarios: Vec<PathBuf>,

    /// The map for every row [default: the one that each row names]
    #[arg(long, value_hint = ValueHint::FilePath)]
    map: Option<PathBuf>,

    /// How many threads search [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,

    /// A table with a row for each map, one JSON object, or CSV with a row for each query
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// When a diagonal step is allowed; published lengths are for both-free
    #[arg(long, value_name = "RULE", default_value = "both-free")]
    #[arg(value_parser = choice::<Diagonal>())]
    diagonal: Diagonal,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    read: ReadFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = arguments.jobs.map_or_else(cores, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool = pool.context("cannot start the threads; try a lower --jobs")?;
    let Arguments { scenarios, map, read, diagonal: rule, .. } = &arguments;
    let batches = pool.install(|| suite::load(scenarios, map.as_deref(), read))?;

    let settings = arguments.search.settings();
    let mut notes: Vec<String> =
        batches.iter().flat_map(|batch| words::notes(settings, &batch.grid, *rule)).collect();
    notes.sort();
    notes.dedup();
    notes.iter().for_each(output::note);
    if *rule != Diagonal::BothFree {
        let rule = rule.name();
        output::note(format_args!("published lengths are for both-free, and may not match {rule}"));
    }

    let run = runner::run(&pool, &batches, *rule, settings);
    match arguments.format {
        Format::Text => output::print(|out| report::write_table(out, &run))?,
        Format::Json => output::print_json(&report::Summary::new(&run))?,
        Format::Csv => output::print(|out| report::write_csv(out, &run))?,
    }
    if !matches!(arguments.format, Format::Text) {
        report::mismatches(&run).iter().for_each(output::note);
    }
    Ok(run.trials().all(runner::Trial::matches).into())
}
