//! Whether a path is the shortest, and why not.

use std::collections::HashMap;

use super::{Blockage, Cause};
use crate::grid::{Cost, Point};
use crate::pathfinding::{Interrupted, Moves, Outcome, Path, Settings, Solver, State, Stop};

/// The judgement on an [`Outcome`].
///
/// ```
/// use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::{Algorithm, Cause, Settings, Solver};
///
/// let mut grid = Grid::new(Size::new(3, 2)?);
/// grid.set(Point::new(1, 0), Cell::with_cost(9).unwrap());
///
/// let mut solver = Solver::new(&grid, Diagonal::Never);
/// let greedy = Settings::default().with_algorithm(Algorithm::Greedy);
/// let outcome = solver.solve(Point::new(0, 0), Point::new(2, 0), greedy)?;
///
/// let verdict = solver.verdict(&outcome);
/// let detour = verdict.detour().expect("greedy search wades through the swamp");
/// assert_eq!((detour.shortest().cost(), detour.cause()), (4.0, Cause::IgnoresCost));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No path is cheaper.
    Shortest,
    /// A cheaper path exists.
    Longer(Detour),
    /// The goal cannot be reached.
    NoPath(Blockage),
    /// The map or the rules have changed so that the outcome no longer holds: its path is blocked
    /// or has another cost, or there is a path where it had none.
    Outdated,
}

impl Verdict {
    /// Whether a path was found and none is cheaper.
    pub fn is_shortest(&self) -> bool {
        matches!(self, Self::Shortest)
    }

    /// How the path goes wrong, if it is longer than the shortest.
    pub fn detour(&self) -> Option<&Detour> {
        if let Self::Longer(detour) = self { Some(detour) } else { None }
    }

    /// What is in the way, if there is no path.
    pub fn blockage(&self) -> Option<&Blockage> {
        if let Self::NoPath(blockage) = self { Some(blockage) } else { None }
    }
}

/// A path's fault, shown against a shortest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    shortest: Path,
    fork: Point,
    cause: Cause,
}

impl Detour {
    /// Two paths often differ in ways that cost nothing. So that the fork marks a real mistake,
    /// the shortest path is made to follow `found` for as long as that loses nothing.
    fn new(moves: Moves, found: &Path, shortest: &Path, cause: Cause) -> Self {
        let states = moves.walk(shortest.cells()).enumerate();
        let on_shortest: HashMap<State, (usize, Cost)> =
            states.map(|(index, (state, g))| (state, (index, g))).collect();
        let level = moves.walk(found.cells()).enumerate().filter_map(|(index, (state, g))| {
            let &(other, least) = on_shortest.get(&state)?;
            (least == g).then_some((index, other))
        });
        let (index, other) = level.last().unwrap_or_default();
        let cells = [&found.cells()[..index], &shortest.cells()[other..]].concat();
        Self { shortest: Path::new(moves, cells), fork: found.cells()[index], cause }
    }

    /// A shortest path. It shares the found path's cells up to the fork.
    pub fn shortest(&self) -> &Path {
        &self.shortest
    }

    /// The last cell that the two paths share.
    pub fn fork(&self) -> Point {
        self.fork
    }

    /// What in the settings allowed it.
    pub fn cause(&self) -> Cause {
        self.cause
    }
}

impl Solver<'_> {
    /// Judges an outcome on the map as it now stands. A second search runs only if the settings do
    /// not guarantee the shortest path, if the map has changed, or to explain why there is no path.
    pub fn verdict(&mut self, outcome: &Outcome) -> Verdict {
        Interrupted::or_abort(self.try_verdict(outcome, || true))
    }

    /// [`Self::verdict`], unless memory runs out or `keep_going`, asked about once a millisecond,
    /// says no.
    pub fn try_verdict(
        &mut self,
        outcome: &Outcome,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Verdict, Interrupted> {
        let keep_going: &mut dyn FnMut() -> bool = &mut keep_going;
        let (start, goals, is_current) =
            (outcome.start(), outcome.goals(), outcome.is_current(&self.world));
        let flaw = outcome.settings().flaw(self.grid(), self.rules());
        if !is_current && !self.is_legal(outcome) {
            return Ok(Verdict::Outdated);
        }
        let Some(found) = outcome.path() else {
            if !is_current && self.rerun(outcome, Settings::default(), keep_going)?.is_some() {
                return Ok(Verdict::Outdated);
            }
            return self.blockage(start, goals, keep_going).map(Verdict::NoPath);
        };
        if is_current && flaw.is_none() {
            return Ok(Verdict::Shortest);
        }
        let shortest = self.rerun(outcome, Settings::default(), keep_going)?;
        let Some(shortest) = shortest.filter(|path| path.exact_cost() < found.exact_cost()) else {
            return Ok(Verdict::Shortest);
        };
        let cause = self.cause(outcome, flaw, shortest.exact_cost(), keep_going)?;
        Ok(Verdict::Longer(Detour::new(self.moves(), found, &shortest, cause)))
    }

    /// Whether the endpoints are still free, and the path can still be walked at the same cost.
    fn is_legal(&self, outcome: &Outcome) -> bool {
        self.world.run(outcome.start(), outcome.goals(), outcome.settings()).is_ok()
            && outcome.path().is_none_or(|path| self.path(path.cells()).as_ref() == Ok(path))
    }

    /// The path between the outcome's endpoints that these settings find now.
    fn rerun(
        &mut self,
        outcome: &Outcome,
        settings: Settings,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Path>, Interrupted> {
        let Ok(search) = self.search_any(outcome.start(), outcome.goals(), settings) else {
            return Ok(None);
        };
        Ok(search.try_finish(&mut (), keep_going)?.into_path())
    }

    /// Why the outcome's path costs more than `least`.
    fn cause(
        &mut self,
        outcome: &Outcome,
        flaw: Option<Cause>,
        least: Cost,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Cause, Interrupted> {
        let (settings, conventions) = (outcome.settings(), outcome.settings().conventions());
        if !outcome.is_current(&self.world)
            && self.rerun(outcome, settings, keep_going)?.as_ref() != outcome.path()
        {
            return Ok(Cause::Changed);
        }
        // Whatever other flaw there is, stopping early is the cause if waiting would have found the shortest path.
        let patient = settings.with_conventions(conventions.with_stop(Stop::Taken));
        if patient != settings
            && self
                .rerun(outcome, patient, keep_going)?
                .is_some_and(|path| path.exact_cost() == least)
        {
            return Ok(Cause::StopsEarly);
        }
        if flaw == Some(Cause::Formula)
            && self.heuristic_faults(outcome.goals(), settings, 1, keep_going)?.is_admissible()
        {
            return Ok(Cause::Inconsistent);
        }
        Ok(flaw.unwrap_or(Cause::Changed))
    }
}
