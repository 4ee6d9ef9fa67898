//! A run as a table, as JSON and as CSV.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::runner::{MapRun, Results, Trial};
use crate::Choice;
use crate::cli::files::name_of;
use crate::pathfinding::Settings;
use crate::scene::words;

#[derive(Serialize)]
struct Totals {
    queries: usize,
    mismatches: usize,
    expanded: u64,
    generated: u64,
    search_ms: f64,
    setup_ms: f64,
}

impl Totals {
    fn new(maps: &[MapRun]) -> Self {
        let trials = || maps.iter().flat_map(|map| &map.trials);
        Self {
            queries: trials().count(),
            mismatches: trials().filter(|trial| !trial.matches()).count(),
            expanded: trials().map(|trial| trial.expanded).sum(),
            generated: trials().map(|trial| trial.generated).sum(),
            search_ms: milliseconds(trials().map(|trial| trial.time).sum()),
            setup_ms: milliseconds(maps.iter().map(|map| map.setup).sum()),
        }
    }

    fn of(map: &MapRun) -> Self {
        Self::new(std::slice::from_ref(map))
    }

    fn cells(&self, name: &str, size: String) -> [String; 8] {
        [
            name.to_owned(),
            size,
            words::grouped(self.queries),
            words::grouped(self.mismatches),
            words::grouped(self.expanded),
            format!("{:.1}", self.setup_ms),
            format!("{:.1}", self.search_ms),
            format!("{:.1}", 1000.0 * self.search_ms / self.queries as f64),
        ]
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// The settings that ran, or those asked for if the maps differ in that.
fn settings(run: &Results) -> Settings {
    let each = || run.maps.iter().map(|map| run.settings.effective(&map.batch.grid, run.rules, 1));
    let as_asked = each().find(|ran| ran.algorithm() == run.settings.algorithm());
    as_asked.or_else(|| each().next()).unwrap_or(run.settings)
}

/// Every trial with its map, in the order of the files.
fn in_order<'a>(run: &'a Results) -> Vec<(&'a str, &'a Trial<'a>)> {
    let named = |map: &'a MapRun| map.trials.iter().map(|trial| (map.batch.name.as_str(), trial));
    let mut trials: Vec<_> = run.maps.iter().flat_map(named).collect();
    trials.sort_unstable_by_key(|(_, trial)| trial.row.order);
    trials
}

/// A line for each of the first mismatches.
pub fn mismatches(run: &Results) -> Vec<String> {
    const LISTED: usize = 20;
    let mut wrong = in_order(run).into_iter().filter(|(_, trial)| !trial.matches());
    let mut lines: Vec<String> = wrong.by_ref().take(LISTED).map(|(_, t)| mismatch(t)).collect();
    if let more @ 1.. = wrong.count() {
        lines.push(format!("and {} more; --format csv has every row", words::grouped(more)));
    }
    lines
}

fn mismatch(Trial { row, found, .. }: &Trial) -> String {
    let cost = match found {
        Ok(cost) => cost.map_or("no path".to_owned(), |cost| format!("{cost:.5}")),
        Err(error) => return format!("{}: {error}", row.place()),
    };
    let length = row.problem.length().map_or("no path".to_owned(), |length| length.to_string());
    let (start, goal) = (row.problem.start(), row.problem.goal());
    format!("{}: from {start} to {goal}: expected {length}, found {cost}", row.place())
}

pub fn write_table(out: &mut impl Write, run: &Results) -> io::Result<()> {
    let (search, rule) = (words::search(settings(run)), words::rules(run.rules, None));
    writeln!(out, "{search} · {rule} · {}\n", words::count(run.jobs, "thread"))?;

    let totals = Totals::new(&run.maps);
    let head =
        ["Map", "Size", "Queries", "Mismatches", "Expanded", "Setup ms", "Search ms", "µs/query"];
    let mut table = vec![head.map(String::from)];
    for map in &run.maps {
        table.push(Totals::of(map).cells(&map.batch.name, map.batch.grid.size().to_string()));
    }
    if run.maps.len() > 1 {
        table.push(totals.cells("All", String::new()));
    }
    let widest = |column: usize| table.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; 8] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    for [name, numbers @ ..] in &table {
        write!(out, "{name:0$}", widths[0])?;
        for (number, width) in numbers.iter().zip(&widths[1..]) {
            write!(out, "  {number:>width$}")?;
        }
        writeln!(out)?;
    }

    writeln!(out)?;
    for line in mismatches(run) {
        writeln!(out, "{line}")?;
    }
    let (right, all) = (totals.queries - totals.mismatches, words::count(totals.queries, "length"));
    writeln!(
        out,
        "Matched {} of {all} in {:.2} s",
        words::grouped(right),
        run.elapsed.as_secs_f64()
    )
}

#[derive(Serialize)]
pub struct Summary<'a> {
    #[serde(flatten)]
    totals: Totals,
    elapsed_ms: f64,
    jobs: usize,
    algorithm: &'static str,
    diagonal: &'static str,
    maps: Vec<MapSummary<'a>>,
}

#[derive(Serialize)]
struct MapSummary<'a> {
    map: &'a str,
    #[serde(flatten)]
    totals: Totals,
}

impl<'a> Summary<'a> {
    pub fn new(run: &'a Results) -> Self {
        let summary =
            |map: &'a MapRun| MapSummary { map: &map.batch.name, totals: Totals::of(map) };
        Self {
            totals: Totals::new(&run.maps),
            elapsed_ms: milliseconds(run.elapsed),
            jobs: run.jobs,
            algorithm: settings(run).algorithm().name(),
            diagonal: run.rules.diagonal().name(),
            maps: run.maps.iter().map(summary).collect(),
        }
    }
}

#[derive(Serialize)]
struct Record {
    scenario: String,
    line: usize,
    bucket: u32,
    map: String,
    start_x: i32,
    start_y: i32,
    goal_x: i32,
    goal_y: i32,
    expected: Option<f64>,
    cost: Option<f64>,
    matches: bool,
    expanded: u64,
    generated: u64,
    search_ms: f64,
}

pub fn write_csv(out: &mut impl Write, run: &Results) -> io::Result<()> {
    // The csv crate wraps a failed write, which would hide a closed pipe from the caller.
    let mut csv = csv::Writer::from_writer(Vec::new());
    for (map, trial) in in_order(run) {
        let problem = &trial.row.problem;
        csv.serialize(Record {
            scenario: words::spreadsheet_text(name_of(trial.row.file)),
            line: problem.line(),
            bucket: problem.bucket(),
            map: words::spreadsheet_text(map),
            start_x: problem.start().x,
            start_y: problem.start().y,
            goal_x: problem.goal().x,
            goal_y: problem.goal().y,
            expected: problem.length(),
            cost: trial.found.clone().ok().flatten(),
            matches: trial.matches(),
            expanded: trial.expanded,
            generated: trial.generated,
            search_ms: milliseconds(trial.time),
        })?;
    }
    csv.flush()?;
    out.write_all(csv.get_ref())
}
