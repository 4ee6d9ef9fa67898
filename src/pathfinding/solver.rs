//! The entry point: a map, its rules, and the memory that searches on them share.

use std::{borrow::Cow, fmt};

use super::search::Workspace;
use super::world::World;
use super::{Endpoint, EndpointError, Moves, Settings};
use crate::grid::{Grid, Point, Rules};
use crate::memory::{OutOfMemory, or_abort};

/// Searches a borrowed map under one set of rules. The [module](super) has an example, and a
/// [`Planner`](super::Planner) is a solver that owns its map.
///
/// Making a solver is free, unless the rules have inflation or a body larger than a cell. Keep it for
/// further queries: it reuses its memory, and no search leaves anything behind that changes the next.
pub struct Solver<'g> {
    pub(super) world: World<'g>,
    pub(super) workspace: Workspace,
}

impl<'g> Solver<'g> {
    /// A solver for `grid` under these rules. A [`Diagonal`](crate::grid::Diagonal) stands for the
    /// default rules with that rule for diagonal steps.
    pub fn new(grid: &'g Grid, rules: impl Into<Rules>) -> Self {
        or_abort(Self::try_new(grid, rules))
    }

    /// [`Self::new`], unless memory runs out.
    pub fn try_new(grid: &'g Grid, rules: impl Into<Rules>) -> Result<Self, OutOfMemory> {
        Self::over(Cow::Borrowed(grid), rules.into())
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

    /// The map with a wall wherever the body does not fit, and with inflated costs.
    pub fn clearance(&self) -> &Grid {
        self.world.clearance()
    }

    /// Checks that this end of a path can be at `point`.
    pub fn check(&self, endpoint: Endpoint, point: Point) -> Result<(), EndpointError> {
        self.world.check(endpoint, point)
    }

    /// Checks that any formula of the settings gives an estimate at every free cell.
    pub(crate) fn check_formula(
        &self,
        goals: &[Point],
        settings: Settings,
    ) -> Result<(), EndpointError> {
        self.world.check_formula(goals, settings)
    }

    pub(crate) fn moves(&self) -> Moves<'_> {
        self.world.moves()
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
