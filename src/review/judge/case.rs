//! One question for the program.

use anyhow::{Context, Result, ensure};

use crate::formats::Map;
use crate::grid::{Diagonal, Grid, Point, Rules};
use crate::pathfinding::{Path, Solver};
use crate::review::{Problem, problem};
use crate::{Choice, OutOfMemory};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub grid: Grid,
    pub start: Point,
    pub goal: Point,
    pub rules: Rules,
}

impl Case {
    /// The case that a user's map sets. It runs to the map's first goal. A missing start is the
    /// first free cell, and a missing goal the last.
    pub fn from_map(map: Map, rules: Rules) -> Result<Self> {
        let (start, goal, grid) = (map.start(), map.goal(), map.into_grid());
        let free = || grid.size().points().filter(|&cell| grid.is_free(cell));
        let start = start.or_else(|| free().find(|&cell| Some(cell) != goal));
        let goal = goal.or_else(|| free().filter(|&cell| Some(cell) != start).last());
        let (start, goal) = start.zip(goal).context("the map has fewer than two free cells")?;
        let case = Self { grid, start, goal, rules };
        ensure!(case.is_fair(), "the start and the goal must be two free cells");
        Ok(case)
    }

    /// Whether the ends are two free cells.
    pub fn is_fair(&self) -> bool {
        self.start != self.goal && self.grid.is_free(self.start) && self.grid.is_free(self.goal)
    }

    pub fn problem(&self) -> Problem<'_> {
        let goals = std::slice::from_ref(&self.goal);
        Problem { grid: &self.grid, rules: self.rules, start: Some(self.start), goals }
    }

    pub fn map(&self) -> Map {
        let map = Map::new(self.grid.clone()).with_rules(self.rules);
        map.with_start(Some(self.start)).with_goals(Some(self.goal))
    }

    /// What the program reads.
    pub fn input(&self) -> String {
        let (size, Self { start, goal, .. }) = (self.grid.size(), self);
        let mut text = format!("{} {}\n", size.width(), size.height());
        text += &format!("{} {} {} {}\n", start.x, start.y, goal.x, goal.y);
        for row in self.grid.rows() {
            text.extend(row.iter().map(|cell| cell.symbol()).chain(['\n']));
        }
        text
    }

    /// A shortest path under these rules.
    pub fn shortest(&self, rules: Rules) -> Result<Option<Path>, OutOfMemory> {
        problem::shortest(&mut Solver::try_new(&self.grid, rules)?, self.start, &[self.goal])
    }

    /// Whether there is a path under this diagonal rule.
    pub fn has_path(&self, rule: Diagonal) -> Result<bool, OutOfMemory> {
        Ok(self.shortest(rule.into())?.is_some())
    }

    /// Under how many diagonal rules there is a path, among the case's own and the stricter ones.
    pub(super) fn openness(&self) -> Result<usize, OutOfMemory> {
        let rules = Diagonal::ALL.iter().skip_while(|&&rule| rule != self.rules.diagonal());
        rules.map(|&rule| self.has_path(rule).map(usize::from)).sum()
    }
}
