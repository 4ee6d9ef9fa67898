//! What it costs to reach many cells from one start: all within a range, or each of some goals.

use std::collections::HashMap;

use crate::grid::{Cost, Point};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::search::{Progress, Run};
use crate::pathfinding::{
    Algorithm, Endpoint, EndpointError, Interrupted, Moves, Observer, Settings, Side, Solver,
    State, Visit,
};

/// The cells that a start can reach within some cost, as a unit can in one turn of a tactics game.
///
/// ```
/// use pathlight::grid::{Cost, Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::Solver;
///
/// let grid = Grid::new(Size::new(9, 9)?);
/// let range = Solver::new(&grid, Diagonal::Never).in_range(Point::new(4, 4), Cost::new(2.0)?)?;
///
/// assert_eq!(range.cells().len(), 13);
/// assert_eq!(range.cost(Point::new(5, 5)), Some(2.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct InRange(Vec<(Point, f64)>);

impl InRange {
    /// Each cell with the cost of the shortest path to it, row by row. The start is among them.
    pub fn cells(&self) -> &[(Point, f64)] {
        &self.0
    }

    /// The cost of the shortest path to `cell`, if that is in range.
    pub fn cost(&self, cell: Point) -> Option<f64> {
        let place = self.0.binary_search_by_key(&(cell.y, cell.x), |(at, _)| (at.y, at.x));
        place.ok().map(|place| self.0[place].1)
    }
}

impl Solver<'_> {
    /// The cells to which the shortest path from `start` costs at most `limit`.
    pub fn in_range(&mut self, start: Point, limit: Cost) -> Result<InRange, EndpointError> {
        self.check(Endpoint::Start, start)?;
        Ok(Interrupted::or_abort(self.try_in_range(start, limit, || true)))
    }

    /// [`Self::in_range`], unless memory runs out or `keep_going`, asked about once a millisecond,
    /// says no. Nothing is in range of a start where the body does not fit.
    pub fn try_in_range(
        &mut self,
        start: Point,
        limit: Cost,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<InRange, Interrupted> {
        let mut cells = Vec::new();
        self.spread(start, &mut keep_going, &mut |cell, exact, cost| match exact <= limit {
            true => memory::push(&mut cells, (cell, cost)).map(|()| true),
            false => Ok(false),
        })?;
        // Where turning has a cost, a cell is reached once for each heading.
        cells.sort_unstable_by_key(|&(cell, cost)| (cell.y, cell.x, cost.to_bits()));
        cells.dedup_by_key(|&mut (cell, _)| cell);
        Ok(InRange(cells))
    }

    /// The cost of the shortest path from `start` to each of `goals`, all from one search. It is
    /// `None` for a goal that cannot be reached, such as one on a wall.
    pub fn goal_costs(
        &mut self,
        start: Point,
        goals: &[Point],
    ) -> Result<Vec<Option<f64>>, EndpointError> {
        self.check(Endpoint::Start, start)?;
        Ok(Interrupted::or_abort(self.try_goal_costs(start, goals, || true)))
    }

    /// [`Self::goal_costs`], unless memory runs out or `keep_going`, asked about once a millisecond,
    /// says no. No goal can be reached from a start where the body does not fit.
    pub fn try_goal_costs(
        &mut self,
        start: Point,
        goals: &[Point],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Vec<Option<f64>>, Interrupted> {
        let mut costs = HashMap::new();
        costs.try_reserve(goals.len()).map_err(OutOfMemory::from)?;
        let free = goals.iter().filter(|&&goal| self.clearance().is_free(goal));
        costs.extend(free.map(|&goal| (goal, None)));
        let mut left = costs.len();
        self.spread(start, &mut keep_going, &mut |cell, _, cost| {
            if let Some(unknown @ None) = costs.get_mut(&cell) {
                (*unknown, left) = (Some(cost), left - 1);
            }
            Ok(left > 0)
        })?;
        Ok(goals.iter().map(|goal| *costs.get(goal)?).collect())
    }

    /// Runs Dijkstra's search from `start` for as long as `reached` wants more.
    fn spread(
        &mut self,
        start: Point,
        keep_going: &mut dyn FnMut() -> bool,
        reached: Reached,
    ) -> Result<(), Interrupted> {
        let moves = self.world.moves();
        if !moves.grid.is_free(start) {
            return Ok(());
        }
        let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
        let mut run = Run::new(moves, dijkstra, Side::Forward, (Some(start), &[]));
        let (open, parent, wants_more) = (HashMap::new(), None, Ok(true));
        let mut spread = Spread { moves, open, parent, reached, wants_more };
        while spread.wants_more? && run.progress == Progress::Paused {
            Interrupted::unless(!run.counts[0].taken.is_multiple_of(1 << 12) || keep_going())?;
            run.advance(moves, &mut self.workspace, 1 << 6, &mut spread)?;
        }
        Ok(())
    }
}

/// Is told of a cell, its exact cost, and that cost as a [`Path`](crate::pathfinding::Path) gives
/// it. It says whether it wants more.
type Reached<'a> = &'a mut dyn FnMut(Point, Cost, f64) -> Result<bool, OutOfMemory>;

/// Watches the search, and counts the diagonal steps on the way to each state, so that its cost
/// can be given with the true √2.
struct Spread<'a, 'b> {
    moves: Moves<'a>,
    open: HashMap<State, u64>,
    /// The cell that was taken last, and its count.
    parent: Option<(Point, u64)>,
    reached: Reached<'b>,
    wants_more: Result<bool, OutOfMemory>,
}

impl Observer for Spread<'_, '_> {
    fn taken(&mut self, visit: Visit) {
        let state = State::new(visit.cell(), visit.heading());
        let root_twos = self.open.remove(&state).unwrap_or(0);
        self.parent = Some((state.cell, root_twos));
        if self.wants_more == Ok(true) {
            let cost = visit.g().with_root_twos(root_twos);
            self.wants_more = (self.reached)(visit.cell(), visit.g(), cost);
        }
    }

    fn opened(&mut self, visit: Visit) {
        let Some((parent, root_twos)) = self.parent else { return };
        let root_twos = root_twos + self.moves.root_twos(parent, visit.cell());
        self.open.insert(State::new(visit.cell(), visit.heading()), root_twos);
    }

    fn improved(&mut self, visit: Visit) {
        self.opened(visit);
    }
}
