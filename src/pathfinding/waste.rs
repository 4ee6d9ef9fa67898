//! Where a path stops being a shortest one.
//!
//! A path is still on course at a cell if its cost so far, plus the least cost from there to a
//! goal, is the least cost of all. One A* search backwards from the goals finds that remaining cost
//! for every cell on any shortest path, if it goes on past the start until f rises.

use super::astar::Progress;
use super::labels::{Labels, Node, State};
use super::units::Units;
use super::{Cost, Endpoint, Observer, Path, Settings, Solver, Visit, job::Job};
use crate::grid::{Direction, Point};
use crate::memory::or_abort;

/// The f of the cell that was taken last. Every cell with a lower one is closed.
struct Frontier(Cost);

impl Observer for Frontier {
    #[inline(always)]
    fn taken(&mut self, visit: Visit) {
        self.0 = visit.rank;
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
    pub fn first_waste_among(&mut self, path: &Path, goals: &[Point]) -> Option<usize> {
        let (grid, rules) = (self.world.clearance(), self.world.rules);
        let goals: Vec<Point> = goals.iter().copied().filter(|&goal| grid.is_free(goal)).collect();
        let start = State::new(path.cells()[0], rules.facing());
        self.check(Endpoint::Start, start.cell).ok()?;
        let settings = Settings::default().effective_under(grid, rules, goals.len());
        let mut job = Job::new(rules, settings, Some(start), &goals).backwards();

        let mut frontier = Frontier(Cost::ZERO);
        let least = loop {
            or_abort(job.advance(self.world.clearance(), &mut self.workspace, 64, &mut frontier));
            let least = self.remaining(&job, start).filter(|&least| least < path.exact_cost());
            match least {
                _ if job.progress == Progress::NoPath => break least?,
                Some(least) if frontier.0 > least => break least,
                None if frontier.0 >= path.exact_cost() => return None,
                // No shortest path passes the start again, so it need not be expanded.
                _ => job.progress = Progress::Paused,
            }
        };
        path.nodes(self.grid(), rules).position(|node| {
            self.remaining(&job, node.state).is_none_or(|remaining| node.g + remaining > least)
        })
    }

    /// The cost of the cheapest way from `state` to a goal that the backward search has found.
    fn remaining(&self, job: &Job, state: State) -> Option<Cost> {
        self.grid().get(state.cell)?;
        if job.is_tuned() {
            let labels = &self.workspace.tuned[0].as_ref()?.labels;
            return labels.best(state.cell).map(|node| node.g.to_cost());
        }
        let with_turn = |way: Node<Cost>| {
            let first_step = way.state.heading.map(Direction::opposite);
            way.g + first_step.map_or(Cost::ZERO, |step| job.rules.turn(state.heading, step))
        };
        self.workspace.plain[0].as_ref()?.labels.nodes(state.cell).map(with_turn).min()
    }
}
