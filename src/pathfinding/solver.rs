//! The entry point: a map, its rules, and the memory that searches on them share.

use std::{borrow::Cow, fmt};

use super::workspace::{Tuned, Workspace};
use super::{Algorithm, Endpoint, EndpointError, Settings, world::World};
use crate::grid::{Diagonal, Grid, Point, Rules};
use crate::memory::{OutOfMemory, or_abort};

/// Searches a borrowed map under one set of rules. The [module](super) has an example, and a
/// [`Planner`](super::Planner) is a solver that owns its map.
///
/// Making a solver is free, unless the body is larger than a cell. Keep it for further queries: it
/// reuses its memory, and no search leaves anything behind that changes the next.
pub struct Solver<'g> {
    pub(super) world: World<'g>,
    pub(super) workspace: Workspace,
}

impl<'g> Solver<'g> {
    /// A solver for `grid` under this diagonal rule, and otherwise the default rules.
    pub fn new(grid: &'g Grid, rule: Diagonal) -> Self {
        Self::with_rules(grid, rule.into())
    }

    /// A solver for `grid` under these rules.
    pub fn with_rules(grid: &'g Grid, rules: Rules) -> Self {
        or_abort(Self::try_with_rules(grid, rules))
    }

    /// [`Self::with_rules`], unless memory runs out.
    pub fn try_with_rules(grid: &'g Grid, rules: Rules) -> Result<Self, OutOfMemory> {
        Self::over(Cow::Borrowed(grid), rules)
    }

    pub(super) fn over(grid: Cow<'g, Grid>, rules: Rules) -> Result<Self, OutOfMemory> {
        Ok(Self { world: World::new(grid, rules)?, workspace: Workspace::default() })
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.world.grid
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.world.rules
    }

    /// The map with a wall wherever the body does not fit.
    pub fn clearance(&self) -> &Grid {
        self.world.clearance()
    }

    /// Checks that this end of a path can be at `point`.
    pub fn check(&self, endpoint: Endpoint, point: Point) -> Result<(), EndpointError> {
        self.world.check(endpoint, point)
    }

    /// Does now what the first search with `algorithm` would do first, so that the two can be
    /// timed apart. That is little: it only reserves memory. If memory runs out, it is that search
    /// which says so.
    pub fn prepare(&mut self, algorithm: Algorithm) {
        let (grid, rules) = (self.world.clearance(), self.world.rules);
        let settings =
            Settings::default().with_algorithm(algorithm).effective_under(grid, rules, 1);
        let sides = match settings.algorithm() {
            algorithm if algorithm.jumps() || !settings.is_tuned(rules) => 0,
            algorithm => 1 + usize::from(algorithm.is_two_sided()),
        };
        self.workspace.tuned[..sides].iter_mut().for_each(|side| _ = Tuned::get(side, grid));
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver
            .field("size", &self.grid().size())
            .field("rules", &self.rules())
            .finish_non_exhaustive()
    }
}
