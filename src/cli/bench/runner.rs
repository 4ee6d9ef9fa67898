//! Running the rows on several threads.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::suite::{Batch, Row};
use super::threads;
use crate::cli::output;
use crate::grid::Rules;
use crate::pathfinding::{EndpointError, Path, Settings, Solver};

pub struct Results<'a> {
    pub rules: Rules,
    pub settings: Settings,
    pub jobs: usize,
    pub elapsed: Duration,
    pub maps: Vec<MapRun<'a>>,
}

pub struct MapRun<'a> {
    pub batch: &'a Batch<'a>,
    /// Summed over the threads that worked on the map.
    pub setup: Duration,
    pub trials: Vec<Trial<'a>>,
}

/// One row, searched.
pub struct Trial<'a> {
    pub row: &'a Row<'a>,
    /// The cost, or `None` if there is no path.
    pub found: Result<Option<f64>, EndpointError>,
    pub expanded: u64,
    pub generated: u64,
    pub time: Duration,
}

impl<'a> Results<'a> {
    pub fn trials(&self) -> impl Iterator<Item = &Trial<'a>> {
        self.maps.iter().flat_map(|map| &map.trials)
    }
}

impl<'a> Trial<'a> {
    fn new(solver: &mut Solver, row: &'a Row<'a>, settings: Settings) -> Self {
        let began = Instant::now();
        let outcome = solver.solve(row.problem.start(), row.problem.goal(), settings);
        let time = began.elapsed();
        let (found, expanded, generated) = match outcome {
            Ok(done) => (Ok(done.path().map(Path::cost)), done.expanded(), done.generated()),
            Err(EndpointError::Same(_)) => (Ok(Some(0.0)), 0, 0),
            Err(error) => (Err(error), 0, 0),
        };
        Self { row, found, expanded, generated, time }
    }

    pub fn matches(&self) -> bool {
        self.found.as_ref().is_ok_and(|&cost| self.row.problem.accepts(cost))
    }
}

/// Each thread takes a map of its own while there is one, which saves setting a map up twice, and
/// then helps with the rows that remain on the others.
pub fn run<'a>(
    jobs: usize,
    batches: &'a [Batch<'a>],
    rules: Rules,
    settings: Settings,
) -> Result<Results<'a>> {
    let progress = output::progress(batches.iter().map(|batch| batch.rows.len() as u64).sum());
    let next_map = AtomicUsize::new(0);
    let next_row: Vec<AtomicUsize> = batches.iter().map(|_| AtomicUsize::new(0)).collect();
    let work_on = |index: usize| {
        let batch = &batches[index];
        let rows = iter::from_fn(|| batch.rows.get(next_row[index].fetch_add(1, Relaxed)));
        let mut rows = rows.peekable();
        rows.peek()?;
        let began = Instant::now();
        let mut solver = Solver::new(&batch.grid, rules);
        let setup = began.elapsed();
        let trials = rows.map(|row| Trial::new(&mut solver, row, settings));
        Some((index, setup, trials.inspect(|_| progress.inc(1)).collect::<Vec<_>>()))
    };

    let began = Instant::now();
    let shares = threads::on_each(jobs, || {
        let own = iter::repeat_with(|| next_map.fetch_add(1, Relaxed));
        let own = own.take_while(|&index| index < batches.len());
        own.chain(0..batches.len()).filter_map(work_on).collect::<Vec<_>>()
    })?;
    let elapsed = began.elapsed();

    let empty = |batch| MapRun { batch, setup: Duration::ZERO, trials: Vec::new() };
    let mut maps: Vec<MapRun> = batches.iter().map(empty).collect();
    for (index, setup, trials) in shares.into_iter().flatten() {
        maps[index].setup += setup;
        maps[index].trials.extend(trials);
    }
    Ok(Results { rules, settings, jobs, elapsed, maps })
}
