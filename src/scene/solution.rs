//! A query solved, judged and, if wanted, recorded.

use pathlight::grid::{Diagonal, Grid, Point};
use pathlight::pathfinding::{EndpointError, Outcome, Settings, Solver, Verdict};

use super::{
    Recording,
    recording::{MAX_RECORDS, Recorder},
};

/// Everything besides the map that decides a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub start: Point,
    pub goal: Point,
    pub rule: Diagonal,
    pub settings: Settings,
}

pub struct Solution {
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub replay: Replay,
}

pub enum Replay {
    NotRecorded,
    /// The recording would take more than a gigabyte.
    TooLong,
    Recorded(Box<Recording>),
}

impl Solution {
    pub fn recording(&self) -> Option<&Recording> {
        if let Replay::Recorded(recording) = &self.replay { Some(recording) } else { None }
    }
}

impl Query {
    /// Searches to the end.
    pub fn solve(self, grid: &Grid, record: bool) -> Result<Solution, EndpointError> {
        Ok(self.solve_while(grid, record, |_| true)?.expect("nothing stops this search"))
    }

    /// Searches until `keep_going` says no. It is asked about once a millisecond, and told how
    /// many cells have been expanded.
    pub fn solve_while(
        self,
        grid: &Grid,
        record: bool,
        mut keep_going: impl FnMut(u64) -> bool,
    ) -> Result<Option<Solution>, EndpointError> {
        const SLICE: u64 = 1 << 14;
        let mut solver = Solver::new(grid, self.rule);
        let mut search = solver.search(self.start, self.goal, self.settings)?;
        let mut recorder = record.then(|| Recorder::new(grid, self));
        let mut expanded = 0;
        let outcome = loop {
            let outcome = match &mut recorder {
                Some(recorder) => search.advance(SLICE, recorder),
                None => search.advance(SLICE, &mut ()),
            };
            expanded += SLICE;
            match outcome {
                Some(outcome) => break outcome,
                None if keep_going(expanded) => {}
                None => return Ok(None),
            }
        };
        let verdict = solver.verdict_while(&outcome, || keep_going(outcome.expanded()));
        let replay = match recorder {
            Some(recorder) => recorder.finish(),
            None if outcome.generated() >= MAX_RECORDS as u64 => Replay::TooLong,
            None => Replay::NotRecorded,
        };
        Ok(verdict.map(|verdict| Solution { outcome, verdict, replay }))
    }
}
