//! A legal path and its cost.

use std::f64::consts::SQRT_2;

use crate::grid::{Cost, Direction, Point};
use crate::pathfinding::Moves;

/// Every cell from a start to a goal, each one legal move from the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Point>,
    exact_cost: Cost,
    /// How much of the cost is made of √2: see [`Cost::with_root_twos`].
    root_twos: u64,
    /// How many straight and how many diagonal steps cross an edge that joins another.
    pub(crate) crossings: [usize; 2],
}

impl Path {
    /// `cells` is a legal path.
    pub(crate) fn new(moves: Moves, cells: Vec<Point>) -> Self {
        let ((exact_cost, root_twos), mut crossings) = (moves.total(&cells), [0; 2]);
        if !moves.is_plain() {
            let breaks = cells.windows(2).filter(|pair| !are_beside(&pair[0], &pair[1]));
            for direction in breaks.filter_map(|pair| moves.direction(pair[0], pair[1])) {
                crossings[usize::from(direction.is_diagonal())] += 1;
            }
        }
        Self { cells, exact_cost, root_twos, crossings }
    }

    /// The cells, both ends included.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// The cells, owned.
    pub fn into_cells(self) -> Vec<Point> {
        self.cells
    }

    /// The stretches in which each cell lies beside the last. A new one begins on the far side of a
    /// link or of a joined edge.
    pub fn legs(&self) -> impl Iterator<Item = &[Point]> {
        self.cells.chunk_by(are_beside)
    }

    /// The number of steps: one fewer than the cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The cost under the rules, turns included. A default diagonal step counts as the true √2.
    pub fn cost(&self) -> f64 {
        self.exact_cost.with_root_twos(self.root_twos)
    }

    /// The cost in the search's own integers. Use it to compare paths.
    pub fn exact_cost(&self) -> Cost {
        self.exact_cost
    }

    /// The length on the ground, in cells, whatever the steps cost. A link adds nothing to it, unless
    /// it joins two neighbours.
    pub fn length(&self) -> f64 {
        let mut steps = self.crossings;
        for direction in self.cells.windows(2).filter_map(|at| Direction::between(at[0], at[1])) {
            steps[usize::from(direction.is_diagonal())] += 1;
        }
        length_of(steps)
    }
}

/// The length of so many straight and so many diagonal steps.
pub(crate) fn length_of([straight, diagonal]: [usize; 2]) -> f64 {
    straight as f64 + diagonal as f64 * SQRT_2
}

fn are_beside(one: &Point, other: &Point) -> bool {
    one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)) <= 1
}

impl IntoIterator for Path {
    type Item = Point;
    type IntoIter = std::vec::IntoIter<Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}
