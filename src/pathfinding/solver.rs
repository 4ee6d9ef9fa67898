//! The entry point: a map, a rule, and the memory that searches on them share.

use std::fmt;

use super::{
    Algorithm, Cost, Outcome, Search, Settings,
    expand::JumpMemory,
    labels::Labels,
    open::{Buckets, Heap, Line},
};
use crate::grid::{Cell, Diagonal, Grid, Point, Size};

/// Searches one map under one diagonal rule. The [module](super) has an example.
///
/// Making a solver is free. Keep it for further queries: it reuses its memory, and no search
/// leaves anything behind that changes the next.
pub struct Solver<'g> {
    pub(super) grid: &'g Grid,
    pub(super) rule: Diagonal,
    /// Each is made when first needed. Only bidirectional search uses the second side.
    pub(super) sides: [Option<Memory>; 2],
    pub(super) jumps: Option<JumpMemory>,
}

/// One end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Endpoint {
    /// Where it begins.
    Start,
    /// Where it ends.
    Goal,
}

/// Why a start and a goal cannot be searched. An unreachable goal is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndpointError {
    /// An endpoint is off the map, which has this size.
    #[error("the {0} {1} is outside the map, whose cells run from 0,0 to {last}", last = .2.last())]
    Outside(Endpoint, Point, Size),
    /// An endpoint is on a wall.
    #[error("the {0} {1} is on a wall")]
    OnWall(Endpoint, Point),
    /// Both are this cell.
    #[error("the start and the goal are the same cell, {0}")]
    Same(Point),
}

impl<'g> Solver<'g> {
    /// A solver for `grid`.
    pub fn new(grid: &'g Grid, rule: Diagonal) -> Self {
        Self { grid, rule, sides: [None, None], jumps: None }
    }

    /// Does now what the first search with `algorithm` would do first, so that the two can be
    /// timed apart. Only jump point search has much to do: it tabulates the whole map.
    pub fn prepare(&mut self, algorithm: Algorithm) {
        if algorithm == Algorithm::Bidirectional {
            self.sides[1].get_or_insert_with(|| Memory::new(self.grid));
        }
        let memory = self.sides[0].get_or_insert_with(|| Memory::new(self.grid));
        if algorithm == Algorithm::JumpPoint && !self.grid.has_terrain() && self.jumps.is_none() {
            self.jumps = Some(JumpMemory::new(self.grid, self.rule));
            memory.labels.map_now();
        }
    }

    /// Searches from `start` to `goal`.
    pub fn solve(
        &mut self,
        start: Point,
        goal: Point,
        settings: Settings,
    ) -> Result<Outcome, EndpointError> {
        Ok(self.search(start, goal, settings)?.finish(&mut ()))
    }

    /// Begins a search that can be watched and paused.
    pub fn search(
        &mut self,
        start: Point,
        goal: Point,
        settings: Settings,
    ) -> Result<Search<'_, 'g>, EndpointError> {
        Endpoint::Start.check(self.grid, start)?;
        Endpoint::Goal.check(self.grid, goal)?;
        if start == goal {
            return Err(EndpointError::Same(start));
        }
        let settings = settings.effective(self.grid, self.rule);
        Ok(Search::new(self, [start, goal], settings))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("size", &self.grid.size()).field("rule", &self.rule).finish_non_exhaustive()
    }
}

impl Endpoint {
    /// Checks that this end of a path can be at `point`.
    pub fn check(self, grid: &Grid, point: Point) -> Result<(), EndpointError> {
        match grid.get(point) {
            None => Err(EndpointError::Outside(self, point, grid.size())),
            Some(Cell::WALL) => Err(EndpointError::OnWall(self, point)),
            Some(_) => Ok(()),
        }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

/// What one side of a search works in.
pub(super) struct Memory {
    pub labels: Labels,
    pub buckets: Buckets,
    pub heap: Heap,
    pub queue: Line<false>,
    pub stack: Line<true>,
}

impl Memory {
    pub fn new(grid: &Grid) -> Self {
        // A step raises f by its own cost, and by its length again if it leads away from the goal.
        let dearest = if grid.has_terrain() { Cell::MAX_COST } else { 1 };
        let rise = Cost::DIAGONAL.times(u64::from(dearest) + 1);
        let (heap, queue, stack) = Default::default();
        Self { labels: Labels::new(grid.size()), buckets: Buckets::new(rise), heap, queue, stack }
    }
}
