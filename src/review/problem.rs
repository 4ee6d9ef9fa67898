//! What a path or a search is supposed to solve.

use crate::OutOfMemory;
use crate::formats::Map;
use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::{Outcome, Path, Settings, Solver};

/// A map with its rules and endpoints. An end that is missing may be anywhere.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub rules: Rules,
    pub start: Option<Point>,
    pub goals: &'a [Point],
}

/// The place of the first wrong cell in a list, and why it is wrong, as a clause.
pub(super) type WrongCell = (usize, String);

impl<'a> From<&'a Map> for Problem<'a> {
    fn from(map: &'a Map) -> Self {
        Self { grid: map.grid(), rules: map.rules(), start: map.start(), goals: map.goals() }
    }
}

impl Problem<'_> {
    /// The start and the goals, where a missing end is taken from `cells`.
    pub fn ends(&self, cells: &[Point]) -> Option<(Point, Vec<Point>)> {
        let goals = if self.goals.is_empty() { vec![*cells.last()?] } else { self.goals.to_vec() };
        Some((self.start.or(cells.first().copied())?, goals))
    }

    /// Whether both ends are known, and no path joins them.
    pub fn is_unsolvable(&self) -> Result<bool, OutOfMemory> {
        let Some((start, goals)) = self.ends(&[]) else { return Ok(false) };
        Ok(shortest(&mut Solver::try_new(self.grid, self.rules)?, start, &goals)?.is_none())
    }

    /// `cells` as a path between the ends, under the rules of `solver`. There is at least one cell.
    pub(super) fn walk(&self, solver: &Solver, cells: &[Point]) -> Result<Path, WrongCell> {
        if let Some((start, &first)) = self.start.zip(cells.first())
            && first != start
        {
            return Err((0, format!("it begins at {first}, not at the start {start}")));
        }
        let path = solver.path(cells).map_err(|misstep| (misstep.index(), misstep.to_string()))?;
        let last = cells[path.steps()];
        match self.goals {
            goals if goals.is_empty() || goals.contains(&last) => Ok(path),
            [goal] => Err((path.steps(), format!("it ends at {last}, not at the goal {goal}"))),
            _ => Err((path.steps(), format!("it ends at {last}, which is not one of the goals"))),
        }
    }
}

/// A shortest path, if the start is valid and reaches a goal.
pub(super) fn shortest(
    solver: &mut Solver,
    start: Point,
    goals: &[Point],
) -> Result<Option<Path>, OutOfMemory> {
    let open = Vec::from_iter(goals.iter().copied().filter(|&it| solver.clearance().is_free(it)));
    let Ok(mut search) = solver.search_any(start, &open, Settings::default()) else {
        return Ok(None);
    };
    Ok(search.try_advance(u64::MAX, &mut ())?.and_then(Outcome::into_path))
}
