//! Every cell's cost to the nearest goal, from one search.

use std::fmt;

use crate::grid::{Cost, Point, Size};
use crate::pathfinding::search::{Progress, Run, Tree};
use crate::pathfinding::{Algorithm, EndpointError, Interrupted, Settings, Side, Solver, State};

/// Every cell's cost to the nearest goal, and the way there, for any number of units to follow.
///
/// A step is priced in the direction of travel, towards the goal. Where turning has a cost, each
/// unit's first step turns for free. A field is a snapshot: later edits do not change it.
///
/// ```
/// use pathlight::grid::{Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::Solver;
///
/// let grid = Grid::new(Size::new(9, 1)?);
/// let field = Solver::new(&grid, Diagonal::Never).field(&[Point::new(0, 0), Point::new(8, 0)])?;
///
/// assert_eq!(field.cost(Point::new(6, 0)).map(|cost| cost.to_f64()), Some(2.0));
/// assert_eq!(field.next(Point::new(6, 0)), Some(Point::new(7, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Field {
    size: Size,
    /// What Dijkstra's search left behind, run backwards from the goals.
    tree: Tree,
}

impl Field {
    /// The cost of the cheapest path from `cell` to a goal, or `None` if there is none.
    pub fn cost(&self, cell: Point) -> Option<Cost> {
        self.best(cell).map(|(_, cost)| cost)
    }

    /// The next cell on that path. There is none on a goal.
    pub fn next(&self, cell: Point) -> Option<Point> {
        self.route(cell).nth(1)
    }

    /// Every cell of that path, from `cell` to the goal. It is empty if there is no path.
    pub fn route(&self, cell: Point) -> impl Iterator<Item = Point> {
        let first = self.best(cell).map(|(state, _)| state);
        std::iter::successors(first, |&state| self.tree.parent(state)).map(|state| state.cell)
    }

    fn best(&self, cell: Point) -> Option<(State, Cost)> {
        self.size.index(cell)?;
        self.tree.states(cell).min_by_key(|&(_, cost)| cost)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.size).finish_non_exhaustive()
    }
}

impl Solver<'_> {
    /// The field that leads to the nearest of `goals`.
    pub fn field(&mut self, goals: &[Point]) -> Result<Field, EndpointError> {
        self.world.check_goals(goals)?;
        Ok(Interrupted::or_abort(self.try_field(goals, || true)))
    }

    /// [`Self::field`], unless memory runs out or `keep_going`, asked about once a millisecond,
    /// says no. It leaves out the goals where the body does not fit.
    pub fn try_field(
        &mut self,
        goals: &[Point],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Field, Interrupted> {
        let moves = self.world.moves();
        let goals = Vec::from_iter(goals.iter().copied().filter(|&goal| moves.grid.is_free(goal)));
        let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
        let mut run = Run::new(moves, dijkstra, Side::Backward, (None, &goals));
        while run.progress == Progress::Paused {
            Interrupted::unless(keep_going())?;
            run.advance(moves, &mut self.workspace, 1 << 14, &mut ())?;
        }
        Ok(Field { size: moves.grid.size(), tree: run.into_tree(&mut self.workspace) })
    }
}
