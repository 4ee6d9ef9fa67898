//! A legal path and its cost.

use std::f64::consts::SQRT_2;

use crate::grid::{Cost, Point};
use crate::pathfinding::{Crossing, Moves};

/// Every cell from a start to a goal, each one legal move from the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Point>,
    exact_cost: Cost,
    /// How much of the cost is made of √2: see [`Cost::with_root_twos`].
    root_twos: u64,
    /// The place in `cells` where each leg but the first begins, and how the path gets there.
    crossings: Vec<(usize, Crossing)>,
}

impl Path {
    /// `cells` is a legal path.
    pub(crate) fn new(moves: Moves, cells: Vec<Point>) -> Self {
        let (exact_cost, root_twos) = moves.total(&cells);
        let places = if moves.is_plain() { 0..0 } else { 1..cells.len() };
        let crossing = |at: usize| Some((at, moves.crossing(cells[at - 1], cells[at])?));
        Self { exact_cost, root_twos, crossings: places.filter_map(crossing).collect(), cells }
    }

    /// The cells, both ends included.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// The cells, owned.
    pub fn into_cells(self) -> Vec<Point> {
        self.cells
    }

    /// The stretches that are walked from a cell to one beside it. A new one begins on the far side of a
    /// link or of a joined edge.
    pub fn legs(&self) -> impl Iterator<Item = &[Point]> {
        let breaks = || self.crossings.iter().map(|&(place, _)| place);
        let ends = breaks().chain([self.cells.len()]);
        [0].into_iter().chain(breaks()).zip(ends).map(|(start, end)| &self.cells[start..end])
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

    /// The length on the ground, in cells, whatever the steps cost. A link adds nothing to it.
    pub fn length(&self) -> f64 {
        let mut steps = self.steps_over_edges();
        for step in self.legs().flat_map(|leg| leg.windows(2)) {
            steps[usize::from(step[0].x != step[1].x && step[0].y != step[1].y)] += 1;
        }
        length_of(steps)
    }

    /// How many straight and how many diagonal steps cross an edge that joins another.
    pub(crate) fn steps_over_edges(&self) -> [usize; 2] {
        [false, true].map(|is_diagonal| {
            let is_such =
                |it: &Crossing| matches!(it, Crossing::Edge(to) if to.is_diagonal() == is_diagonal);
            self.crossings.iter().filter(|(_, crossing)| is_such(crossing)).count()
        })
    }
}

/// The length of so many straight and so many diagonal steps.
pub(crate) fn length_of([straight, diagonal]: [usize; 2]) -> f64 {
    straight as f64 + diagonal as f64 * SQRT_2
}

impl IntoIterator for Path {
    type Item = Point;
    type IntoIter = std::vec::IntoIter<Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}
