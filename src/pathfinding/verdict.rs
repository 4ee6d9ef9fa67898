//! Whether a path is the shortest, and why not.

use std::{collections::HashMap, fmt};

use super::{Blockage, Cost, Outcome, Path, Settings, Solver};
use crate::grid::{Grid, Point};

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
    fn new(grid: &Grid, found: &Path, shortest: &Path, cause: Cause) -> Self {
        let on_shortest: HashMap<Point, (usize, Cost)> =
            shortest.costs(grid).enumerate().map(|(index, (cell, g))| (cell, (index, g))).collect();
        let level = found.costs(grid).enumerate().filter_map(|(index, (cell, g))| {
            on_shortest.get(&cell).filter(|(_, best)| *best == g).map(|&(other, _)| (index, other))
        });
        let (index, other) = level.last().unwrap_or_default();
        let cells = [&found.cells()[..index], &shortest.cells()[other..]].concat();
        Self { shortest: Path::new(grid, cells), fork: found.cells()[index], cause }
    }

    /// A shortest path. It shares the found path's cells up to the fork.
    pub fn shortest(&self) -> &Path {
        &self.shortest
    }

    /// The last cell before the two paths part.
    pub fn fork(&self) -> Point {
        self.fork
    }

    /// What in the settings allowed it.
    pub fn cause(&self) -> Cause {
        self.cause
    }
}

/// Why a search can miss the shortest path. `Display` says it in a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The heuristic overestimates under the diagonal rule.
    Overestimate,
    /// The weight is above 1.
    Weight,
    /// Both of those.
    OverestimateAndWeight,
    /// Greedy search ignores the cost so far.
    IgnoresCost,
    /// Breadth-first search counts steps, which differ in cost.
    CountsSteps,
    /// Depth-first search keeps the first path that it finds.
    FirstFound,
    /// Naive A* never adds up g.
    ForgetsCost,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overestimate => "the heuristic overestimates once diagonal steps are allowed",
            Self::Weight => "a weight above 1 trusts the estimate too much",
            Self::OverestimateAndWeight => {
                "the heuristic overestimates diagonal steps, and the weight adds to that"
            }
            Self::IgnoresCost => "greedy search ignores the cost so far",
            Self::CountsSteps => "breadth-first search counts steps, not what they cost",
            Self::FirstFound => "depth-first search keeps the first path that it finds",
            Self::ForgetsCost => "naive A* never adds up the cost so far",
        })
    }
}

impl Solver<'_> {
    /// Judges an outcome of this solver. A second search runs only if the settings do not
    /// guarantee the shortest path, or to explain why there is none.
    ///
    /// # Panics
    ///
    /// If `outcome` comes from another map or rule, and makes no sense on this one.
    pub fn verdict(&mut self, outcome: &Outcome) -> Verdict {
        self.verdict_while(outcome, || true).expect("the outcome is from this solver")
    }

    /// [`Self::verdict`], given up if `keep_going`, asked about once a millisecond, says no.
    pub fn verdict_while(
        &mut self,
        outcome: &Outcome,
        keep_going: impl FnMut() -> bool,
    ) -> Option<Verdict> {
        let Some(found) = outcome.path() else {
            return self.blockage(outcome.start, outcome.goal, keep_going).map(Verdict::NoPath);
        };
        let Some(cause) = outcome.settings.flaw(self.grid, self.rule) else {
            return Some(Verdict::Shortest);
        };
        let search = self.search(outcome.start, outcome.goal, Settings::default()).ok()?;
        let shortest = search.finish_while(&mut (), keep_going)?.into_path()?;
        Some(if shortest.exact_cost() < found.exact_cost() {
            Verdict::Longer(Detour::new(self.grid, found, &shortest, cause))
        } else {
            Verdict::Shortest
        })
    }
}
