//! `pathlight bench`.

mod report;
mod runner;
mod suite;
mod threads;

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use clap::{Args, ValueHint, value_parser};

use super::flags::{SearchFlags, TextJsonOrCsv};
use super::read::ReadFlags;
use super::rules::RuleFlags;
use super::{Answer, output};
use crate::grid::Diagonal;
use crate::scene::words;

/// Run Moving AI scenarios, check every length, and time them
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight bench maps/*.scen --algorithm jps --jobs 1",
 mut_arg("diagonal", |rule| rule.help("When a diagonal step is allowed [default: both-free, as published]")))]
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
    format: TextJsonOrCsv,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    read: ReadFlags,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = arguments.jobs.map_or_else(cores, usize::from);
    let Arguments { scenarios, map, read, .. } = &arguments;
    let batches = suite::load(scenarios, map.as_deref(), read, jobs)?;

    let (settings, published) = (
        arguments.search.settings(Default::default(), &arguments.rules),
        Diagonal::BothFree.into(),
    );
    let rules = arguments.rules.apply(published);
    let mut notes: Vec<String> =
        batches.iter().flat_map(|batch| words::notes(settings, &batch.grid, rules, 1)).collect();
    notes.sort();
    notes.dedup();
    notes.iter().for_each(output::note);
    if rules != published {
        let rule = words::rules(rules, None);
        output::note(format_args!("published lengths are for both-free, and may not match {rule}"));
    }

    let run = runner::run(jobs, &batches, rules, settings)?;
    match arguments.format {
        TextJsonOrCsv::Text => output::print_report(|out| report::write_table(out, &run))?,
        TextJsonOrCsv::Json => output::print_json(&report::Summary::new(&run))?,
        TextJsonOrCsv::Csv => output::print(|out| report::write_csv(out, &run))?,
    }
    if !matches!(arguments.format, TextJsonOrCsv::Text) {
        report::mismatches(&run).iter().for_each(output::note);
    }
    Ok(run.trials().all(runner::Trial::matches).into())
}
