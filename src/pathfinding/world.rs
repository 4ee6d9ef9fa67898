//! What is searched: a grid, its rules, and where the body fits on it.

use std::borrow::Cow;

use super::search::Run;
use super::{Endpoint, EndpointError, Moves, Settings, Side};
use crate::OutOfMemory;
use crate::grid::{Cell, Grid, Point, Rules};

pub(crate) struct World<'g> {
    pub grid: Cow<'g, Grid>,
    pub rules: Rules,
    /// Only for a body larger than a cell.
    clearance: Option<Grid>,
}

impl<'g> World<'g> {
    pub fn new(grid: Cow<'g, Grid>, rules: Rules) -> Result<Self, OutOfMemory> {
        let mut world = Self { grid, rules: Rules::default(), clearance: None };
        world.set_rules(rules)?;
        Ok(world)
    }

    /// The grid with a wall wherever the body does not fit, which is the one that is searched.
    #[inline]
    pub fn clearance(&self) -> &Grid {
        self.clearance.as_ref().unwrap_or(&self.grid)
    }

    #[inline]
    pub fn moves(&self) -> Moves<'_> {
        Moves { grid: self.clearance(), rules: &self.rules }
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), OutOfMemory> {
        let body = rules.body();
        if body != self.rules.body() {
            self.clearance = (!body.is_cell()).then(|| body.clearance(&self.grid)).transpose()?;
        }
        self.rules = rules;
        Ok(())
    }

    /// Replaces a cell. It gives the old one, and the cells of the clearance that became walls or
    /// stopped being walls, row by row.
    pub fn set(&mut self, point: Point, cell: Cell) -> Option<(Cell, Vec<Point>)> {
        let old = self.grid.to_mut().set(point, cell)?;
        let changes = match &mut self.clearance {
            Some(clearance) => {
                &self.rules.body().update_clearance(&self.grid, point, clearance)[..]
            }
            None => &[(point, old)],
        };
        let flipped = changes
            .iter()
            .filter(|&&(point, old)| old.is_wall() == self.clearance().is_free(point));
        Some((old, flipped.map(|&(point, _)| point).collect()))
    }

    pub fn check(&self, endpoint: Endpoint, point: Point) -> Result<(), EndpointError> {
        endpoint.check(&self.grid, point)?;
        if self.clearance().is_free(point) {
            Ok(())
        } else {
            Err(EndpointError::InMargin(endpoint, point))
        }
    }

    pub fn check_goals(&self, goals: &[Point]) -> Result<(), EndpointError> {
        if goals.is_empty() {
            return Err(EndpointError::NoGoal);
        }
        goals.iter().try_for_each(|&goal| self.check(Endpoint::Goal, goal))
    }

    /// The search from `start`, facing as the rules say, to the nearest of `goals`.
    pub fn run(
        &self,
        start: Point,
        goals: &[Point],
        settings: Settings,
    ) -> Result<Run, EndpointError> {
        self.check(Endpoint::Start, start)?;
        self.check_goals(goals)?;
        if goals.contains(&start) {
            return Err(EndpointError::Same(start));
        }
        Ok(Run::new(self.moves(), settings, Side::Forward, (Some(start), goals)))
    }
}
