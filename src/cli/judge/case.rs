//! One question for the program.

use pathlight::formats::Map;
use pathlight::grid::{Diagonal, Grid, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub grid: Grid,
    pub start: Point,
    pub goal: Point,
    pub rule: Diagonal,
}

impl Case {
    /// Whether the ends are two free cells.
    pub fn is_fair(&self) -> bool {
        self.start != self.goal && self.grid.is_free(self.start) && self.grid.is_free(self.goal)
    }

    pub fn map(&self) -> Map {
        let map = Map::new(self.grid.clone()).with_diagonal(self.rule);
        map.with_start(Some(self.start)).with_goal(Some(self.goal))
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
}
