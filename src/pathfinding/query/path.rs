//! A legal path and its cost.

use std::f64::consts::SQRT_2;

use crate::grid::{Cost, Point};
use crate::pathfinding::Moves;

/// Every cell from a start to a goal, each one legal step from the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Point>,
    exact_cost: Cost,
    /// How many times √2 is part of the cost. Counting it apart keeps the reported cost true
    /// however long the path is.
    root_twos: u64,
}

impl Path {
    /// `cells` is a legal path.
    pub(crate) fn new(moves: Moves, cells: Vec<Point>) -> Self {
        let (exact_cost, diagonals) = moves.total(&cells);
        let is_root_two = moves.rules.step_costs().diagonal() == Cost::ROOT_TWO;
        Self { cells, exact_cost, root_twos: if is_root_two { diagonals } else { 0 } }
    }

    /// The cells, both ends included.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// The cells, owned.
    pub fn into_cells(self) -> Vec<Point> {
        self.cells
    }

    /// The number of steps: one fewer than the cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The cost under the rules, turns included. A default diagonal step counts as the true √2.
    pub fn cost(&self) -> f64 {
        let rational = Cost(self.exact_cost.0 - Cost::ROOT_TWO.times(self.root_twos).0);
        rational.to_f64() + self.root_twos as f64 * SQRT_2
    }

    /// The cost in the search's own integers. Use it to compare paths.
    pub fn exact_cost(&self) -> Cost {
        self.exact_cost
    }

    /// The length on the ground, in cells, whatever the steps cost.
    pub fn length(&self) -> f64 {
        let is_diagonal = |step: &&[Point]| step[0].x != step[1].x && step[0].y != step[1].y;
        let diagonal = self.cells.windows(2).filter(is_diagonal).count();
        (self.steps() - diagonal) as f64 + diagonal as f64 * SQRT_2
    }
}

impl IntoIterator for Path {
    type Item = Point;
    type IntoIter = std::vec::IntoIter<Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}
