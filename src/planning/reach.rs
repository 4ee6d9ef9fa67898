//! The range and the cost of every goal, which need a start and no search for a path.

use anyhow::Result;

use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::{Endpoint, Interrupted, Solver};
use crate::scene::Reach;

/// Everything besides the cells that decides a [`Reach`].
#[derive(Clone, Debug, PartialEq)]
pub struct ReachQuery {
    start: Point,
    /// There are none unless the rules ask for every goal.
    goals: Vec<Point>,
    pub rules: Rules,
}

impl ReachQuery {
    /// There is none without a start, or if the rules ask for nothing besides a path.
    pub fn new(start: Option<Point>, goals: &[Point], rules: Rules) -> Option<Self> {
        let goals = if rules.is_every_goal() { goals.to_vec() } else { Vec::new() };
        (rules.range().is_some() || !goals.is_empty()).then_some(Self {
            start: start?,
            goals,
            rules,
        })
    }

    /// Works until `keep_going` says no.
    pub fn solve(&self, grid: &Grid, keep_going: impl FnMut() -> bool) -> Result<Option<Reach>> {
        let solver = &mut Solver::try_new(grid, self.rules)?;
        solver.check(Endpoint::Start, self.start)?;
        match self.solve_with(solver, keep_going) {
            Err(Interrupted::Cancelled) => Ok(None),
            reach => Ok(Some(reach?)),
        }
    }

    fn solve_with(
        &self,
        solver: &mut Solver,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Reach, Interrupted> {
        let within = |cost| solver.try_in_range(self.start, cost, &mut keep_going);
        let range = self.rules.range().map(within).transpose()?;
        let costs = match self.goals.is_empty() {
            true => Vec::new(),
            false => solver.try_goal_costs(self.start, &self.goals, keep_going)?,
        };
        Ok(Reach { range, goals: self.goals.iter().copied().zip(costs).collect() })
    }
}
