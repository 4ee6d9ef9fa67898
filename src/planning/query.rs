//! A search that is run, judged and, if wanted, recorded.

use anyhow::{Context, Result, bail};

use super::describe_bad_endpoint;
use crate::formats::Map;
use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::{EndpointError, Heuristic, Interrupted, Settings, Solver};
use crate::scene::{Recorder, Replay, Solution};

/// Everything besides the cells that decides a search.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub start: Point,
    /// There is at least one.
    pub goals: Vec<Point>,
    pub rules: Rules,
    pub settings: Settings,
}

impl Query {
    /// The search between a map's endpoints under its rules, if it has both a start and a goal.
    pub fn of(map: &Map, settings: Settings) -> Option<Self> {
        let (start, _) = map.start().zip(map.goal())?;
        Some(Self { start, goals: map.goals().to_vec(), rules: map.rules(), settings })
    }

    /// Whether the rules ask for every goal, and the agent can be on none of them.
    pub fn has_no_open_goal(&self, grid: &Grid) -> Result<bool> {
        let is_shut = |solver: Solver| !self.goals.iter().any(|&it| solver.clearance().is_free(it));
        Ok(self.rules.is_every_goal() && is_shut(Solver::try_new(grid, self.rules)?))
    }

    /// Searches to the end.
    pub fn solve(&self, grid: &Grid, record: bool) -> Result<Solution> {
        let solver = &mut Solver::try_new(grid, self.rules)?;
        self.solve_with(solver, record, |_| true)?.context(Interrupted::Cancelled)
    }

    /// Searches on a solver that has this query's rules, until `keep_going` says no. That is asked
    /// about once a millisecond, and told how many cells have been expanded.
    pub fn solve_with(
        &self,
        solver: &mut Solver,
        record: bool,
        mut keep_going: impl FnMut(u64) -> bool,
    ) -> Result<Option<Solution>> {
        const SLICE: u64 = 1 << 14;
        let keep_going: &mut dyn FnMut(u64) -> bool = &mut keep_going;
        let goals = &searched_goals(solver, &self.goals);
        let settings = self.settings.effective(solver.grid(), self.rules, self.goals.len());
        // Leaving goals out does not change which algorithm runs, since a note has named that.
        let is_whole = goals.len() == self.goals.len();
        let asked = if is_whole { self.settings } else { settings };
        let mut recorder =
            record.then(|| Recorder::new(solver.grid().size(), self.rules, settings));
        let mut search = match solver.search_any(self.start, goals, asked) {
            Ok(search) => search,
            Err(error @ EndpointError::InMargin(..)) => {
                let (grid, clearance) = (solver.grid(), Some(solver.clearance()));
                bail!(describe_bad_endpoint(grid, clearance, &error, |cell| cell.to_string()));
            }
            Err(error) => return Err(error.into()),
        };
        let mut expanded = 0;
        let outcome = loop {
            let outcome = match &mut recorder {
                Some(recorder) => search.try_advance(SLICE, recorder)?,
                None => search.try_advance(SLICE, &mut ())?,
            };
            expanded += SLICE;
            match outcome {
                Some(outcome) => break outcome,
                None if keep_going(expanded) => {}
                None => return Ok(None),
            }
        };
        let is_formula = matches!(outcome.settings().heuristic(), Heuristic::Formula(_));
        let mut keep_going = || keep_going(outcome.expanded());
        let judged = solver.try_verdict(&outcome, &mut keep_going).and_then(|verdict| {
            let faults = || solver.heuristic_faults(goals, self.settings, 1, &mut keep_going);
            Ok((verdict, is_formula.then(faults).transpose()?))
        });
        let (verdict, formula_faults) = match judged {
            Err(Interrupted::Cancelled) => return Ok(None),
            judged => judged?,
        };
        let replay = match recorder {
            Some(recorder) => recorder.finish(),
            None if outcome.generated() >= Recorder::MAX_RECORDS as u64 => Replay::TooLong,
            None => Replay::NotRecorded,
        };
        let smooth =
            outcome.path().filter(|_| self.rules.is_smooth()).map(|path| solver.smooth(path));
        Ok(Some(Solution { outcome, verdict, replay, smooth, formula_faults }))
    }
}

/// The goals that a search is for. Where the rules ask for every goal, one on a wall or in the margin
/// is no error, and is left out. If that leaves none, all stay, and the search says what is wrong.
pub(super) fn searched_goals(solver: &Solver, goals: &[Point]) -> Vec<Point> {
    let open = Vec::from_iter(goals.iter().copied().filter(|&it| solver.clearance().is_free(it)));
    if solver.rules().is_every_goal() && !open.is_empty() { open } else { goals.to_vec() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Choice;
    use crate::generate::{Density, Generator};
    use crate::grid::{Cell, Cost, Diagonal, Size};
    use crate::pathfinding::{Algorithm, Conventions, Side, Ties};

    #[test]
    fn every_step_of_a_recording_agrees_with_the_search() {
        let size = Size::new(16, 10).unwrap();
        let (start, goals) = (Point::new(0, 0), vec![size.last(), Point::new(15, 2)]);
        for seed in 0..24 {
            let generator = if seed % 2 == 0 { Generator::Random } else { Generator::Terrain };
            let mut grid = generator.generate(size, seed as u64, Density::default());
            goals.iter().chain([&start]).for_each(|&end| _ = grid.set(end, Cell::FREE));
            let (is_usual, turn_cost) =
                (seed < 8, Cost::new(if seed < 16 { 0.0 } else { 0.7 }).unwrap());
            let rules = Rules::from(Diagonal::ALL[seed / 2 % 4]).with_turn_cost(turn_cost);
            let ties = if is_usual { Ties::Newest } else { Ties::ALL[seed % 3] };
            let settings = Settings::default()
                .with_heuristic(if seed % 3 == 0 { Heuristic::Euclidean } else { Heuristic::Auto })
                .with_conventions(Conventions::default().with_ties(ties));
            // On terrain, and with turns, a search that deepens takes thousands of rounds.
            let is_quick = |it: &&Algorithm| !it.deepens() || seed % 2 == 0 && seed < 16;
            for &algorithm in Algorithm::ALL.iter().filter(is_quick) {
                let (goals, settings) = (
                    goals[..if is_usual { 1 } else { 2 }].to_vec(),
                    settings.with_algorithm(algorithm),
                );
                assert_agrees(&Query { start, goals, rules, settings }.solve(&grid, true).unwrap());
            }
        }
    }

    fn assert_agrees(solution: &Solution) {
        let (recording, outcome) = (solution.recording().unwrap(), &solution.outcome);
        assert_eq!(u64::from(recording.steps()), outcome.expanded());
        for step in (1..=recording.steps()).filter(|&step| !recording.at(step).begins_round()) {
            let mut current = recording.at(step).current().unwrap();
            let (head, _) = recording.at(step - 1).open_list(current.side, 1);
            current.closed = false;
            assert_eq!(head, [current], "{:?}", outcome.settings());
        }
        let end = recording.at(u32::MAX);
        let open = [Side::Forward, Side::Backward].map(|side| end.open_list(side, 0).1);
        assert_eq!((open[0] + open[1]) as u64, outcome.left_open());
        if let Some(path) = outcome.path().filter(|_| !end.algorithm().is_two_sided()) {
            assert_eq!(*end.trail(), *path.cells());
        }
    }
}
