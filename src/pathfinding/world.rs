//! What is searched: a grid, its rules, and where the body fits on it.

use std::borrow::Cow;

use super::search::{Goals, Run};
use super::{Endpoint, EndpointError, Heuristic, Moves, Settings, Side};
use crate::OutOfMemory;
use crate::grid::{Cell, Grid, Link, LinkError, Point, Rules, Size};

pub(crate) struct World<'g> {
    pub grid: Cow<'g, Grid>,
    pub rules: Rules,
    /// Only for a body larger than a cell, or for inflation.
    clearance: Option<Grid>,
}

impl<'g> World<'g> {
    pub fn new(grid: Cow<'g, Grid>, rules: Rules) -> Result<Self, OutOfMemory> {
        let mut world = Self { grid, rules: Rules::default(), clearance: None };
        world.set_rules(rules)?;
        Ok(world)
    }

    /// The grid that is searched: see [`Rules::clearance`].
    #[inline]
    pub fn clearance(&self) -> &Grid {
        self.clearance.as_ref().unwrap_or(&self.grid)
    }

    #[inline]
    pub fn moves(&self) -> Moves<'_> {
        Moves { grid: self.clearance(), rules: &self.rules }
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), OutOfMemory> {
        if !rules.has_same_clearance(self.rules) {
            let clearance = rules.has_clearance().then(|| rules.clearance(&self.grid));
            self.clearance = clearance.transpose()?;
        }
        self.rules = rules;
        Ok(())
    }

    /// Replaces a cell. It gives the old one, and the cells of the clearance that became walls or
    /// stopped being walls: row by row, unless edges join.
    pub fn set(&mut self, point: Point, cell: Cell) -> Option<(Cell, Vec<Point>)> {
        let old = self.grid.to_mut().set(point, cell)?;
        let changes = match &mut self.clearance {
            Some(clearance) => &self.rules.update_clearance(&self.grid, point, clearance)[..],
            None => &[(point, old)],
        };
        let flipped = changes
            .iter()
            .filter(|&&(point, old)| old.is_wall() == self.clearance().is_free(point));
        Some((old, flipped.map(|&(point, _)| point).collect()))
    }

    pub fn set_links(&mut self, links: impl IntoIterator<Item = Link>) -> Result<(), LinkError> {
        self.grid.to_mut().set_links(links)?;
        let links = self.grid.links().iter().copied();
        self.clearance.as_mut().map_or(Ok(()), |clearance| clearance.set_links(links))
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

    /// Checks that any formula of the settings gives an estimate at every free cell.
    pub fn check_formula(&self, goals: &[Point], settings: Settings) -> Result<(), EndpointError> {
        let (grid, heuristic) = (self.clearance(), settings.heuristic());
        if !matches!(heuristic, Heuristic::Formula(_)) || !settings.algorithm().uses_heuristic() {
            return Ok(());
        }
        if grid.size().area().saturating_mul(goals.len()) > Size::MAX_AREA {
            return Err(EndpointError::TooManyEstimates);
        }
        let estimator = self.moves().estimator(heuristic, settings.weight());
        let goals = Goals::new(goals, estimator, Side::Forward);
        grid.size().points().filter(|&cell| grid.is_free(cell)).try_for_each(|cell| {
            goals.formula_at(cell).map(drop).map_err(|value| match value {
                Some(_) => EndpointError::NegativeEstimate(cell),
                None => EndpointError::NoEstimate(cell),
            })
        })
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
        self.check_formula(goals, settings)?;
        Ok(Run::new(self.moves(), settings, Side::Forward, (Some(start), goals)))
    }
}
