//! A grid with what a file says about it.

use crate::grid::{Diagonal, Grid, Point};

/// A grid, with the endpoints and the diagonal rule that a file keeps beside it.
///
/// The endpoints are not judged here: a search refuses one that lies on a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    grid: Grid,
    start: Option<Point>,
    goal: Option<Point>,
    diagonal: Diagonal,
    metres_per_cell: Option<f64>,
}

impl Map {
    /// A map with no endpoints, on which diagonal steps are always allowed.
    pub fn new(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, diagonal: Diagonal::Always, metres_per_cell: None }
    }

    /// The same map with this start.
    #[must_use]
    pub fn with_start(self, start: Option<Point>) -> Self {
        Self { start, ..self }
    }

    /// The same map with this goal.
    #[must_use]
    pub fn with_goal(self, goal: Option<Point>) -> Self {
        Self { goal, ..self }
    }

    /// The same map with this diagonal rule.
    #[must_use]
    pub fn with_diagonal(self, diagonal: Diagonal) -> Self {
        Self { diagonal, ..self }
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells, without a copy.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The start, if the map has one.
    pub fn start(&self) -> Option<Point> {
        self.start
    }

    /// The goal, if the map has one.
    pub fn goal(&self) -> Option<Point> {
        self.goal
    }

    /// The saved rule, or the format's default: `both-free` for Moving AI maps, ROS maps and
    /// images, and otherwise `always`.
    pub fn diagonal(&self) -> Diagonal {
        self.diagonal
    }

    /// The side of a cell in metres. Only a ROS map has one, and no writer keeps it.
    pub fn metres_per_cell(&self) -> Option<f64> {
        self.metres_per_cell
    }

    #[cfg(feature = "ros")]
    pub(super) fn with_metres_per_cell(self, metres: f64) -> Self {
        Self { metres_per_cell: Some(metres), ..self }
    }
}
