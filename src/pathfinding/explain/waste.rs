//! Where a path stops being a shortest one.
//!
//! A path is still on course at a cell if its cost so far, plus the least cost from there to a
//! goal, is the least cost of all. One A* search backwards from the goals finds that remaining cost
//! for every cell on any shortest path, if it goes on past the start until f rises.

use crate::grid::{Cost, Direction, Point};
use crate::memory::or_abort;
use crate::pathfinding::search::{Progress, Run};
use crate::pathfinding::{Endpoint, Observer, Path, Settings, Side, Solver, State, Visit};

/// Watches the backward search for the least cost from the start.
struct Frontier<'a> {
    start: Point,
    /// The cost of the turn that the start needs to join a way that reached it with this heading.
    turn: &'a dyn Fn(Option<Direction>) -> Cost,
    least: Cost,
    /// The f of the cell that was taken last. Every cell with a lower one is closed.
    f: Cost,
}

impl Observer for Frontier<'_> {
    fn taken(&mut self, visit: Visit) {
        self.f = visit.rank();
        if visit.cell() == self.start {
            self.least = self.least.min(visit.g() + (self.turn)(visit.heading()));
        }
    }
}

impl Solver<'_> {
    /// The place in `path` of the first cell at which it has left every shortest path between its
    /// own ends, or `None` if it is a shortest path. `path` is of this solver's map and rules.
    ///
    /// ```
    /// use pathlight::grid::{Diagonal, Grid, Point, Size};
    /// use pathlight::pathfinding::{Path, Solver};
    ///
    /// let (grid, rule) = (Grid::new(Size::new(4, 2)?), Diagonal::Always);
    /// let cells = [(0, 0), (1, 0), (2, 1), (3, 0)].map(|(x, y)| Point::new(x, y));
    /// let path = Path::from_cells(&grid, rule, &cells)?;
    ///
    /// assert_eq!(Solver::new(&grid, rule).first_waste(&path), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn first_waste(&mut self, path: &Path) -> Option<usize> {
        self.first_waste_among(path, &path.cells()[path.steps()..])
    }

    /// [`Self::first_waste`] for a path that should lead to the cheapest of `goals` to reach.
    pub(crate) fn first_waste_among(&mut self, path: &Path, goals: &[Point]) -> Option<usize> {
        self.check(Endpoint::Start, path.cells()[0]).ok()?;
        let (moves, cost) = (self.world.moves(), path.exact_cost());
        let start = moves.start(path.cells()[0]);
        let goals = Vec::from_iter(goals.iter().copied().filter(|&goal| moves.grid.is_free(goal)));
        let mut run =
            Run::new(moves, Settings::default(), Side::Backward, (Some(start.cell), &goals));
        // The search's headings point backwards.
        let turn = |from: State, back: Option<Direction>| {
            back.map_or(Cost::ZERO, |back| moves.rules.turn(from.heading, back.opposite()))
        };

        let first_turn = &|back| turn(start, back);
        let mut frontier =
            Frontier { start: start.cell, turn: first_turn, least: cost, f: Cost::ZERO };
        while run.progress != Progress::NoPath && frontier.f <= frontier.least && frontier.f < cost
        {
            // No shortest path passes the start again, so it need not be expanded.
            run.progress = Progress::Paused;
            or_abort(run.advance(moves, &mut self.workspace, 64, &mut frontier));
        }
        let least = Some(frontier.least).filter(|&least| least < cost)?;
        let tree = run.into_tree(&mut self.workspace);
        moves.walk(path.cells()).position(|(state, so_far)| {
            tree.states(state.cell)
                .all(|(way, rest)| so_far + turn(state, way.heading) + rest > least)
        })
    }
}
