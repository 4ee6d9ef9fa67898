//! A legal path and its cost.

use std::f64::consts::SQRT_2;

use super::Cost;
use crate::grid::{Cell, Grid, Point};

/// Every cell from a start to a goal, each one legal step from the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Point>,
    /// The ground entered by straight steps, and by diagonal ones. Summing these whole numbers
    /// keeps the cost true however long the path is.
    straight: u64,
    diagonal: u64,
}

impl Path {
    /// `cells` is a legal path on `grid`.
    pub(super) fn new(grid: &Grid, cells: Vec<Point>) -> Self {
        let (straight, diagonal) = if grid.has_terrain() {
            tally(&cells, |cell| grid.get(cell).and_then(Cell::cost).map_or(0, u64::from))
        } else {
            tally(&cells, |_| 1)
        };
        Self { cells, straight, diagonal }
    }

    /// The cells, both ends included.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// The number of steps: one fewer than the cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The true cost, with diagonals at √2.
    pub fn cost(&self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * SQRT_2
    }

    /// The cost in the search's own integers. Use it to compare paths.
    pub fn exact_cost(&self) -> Cost {
        Cost::STRAIGHT.times(self.straight) + Cost::DIAGONAL.times(self.diagonal)
    }

    /// The length on the ground, in cells: the cost with terrain left out.
    pub fn length(&self) -> f64 {
        let (straight, diagonal) = tally(&self.cells, |_| 1);
        straight as f64 + diagonal as f64 * SQRT_2
    }

    /// Each cell with the cost from the start to it.
    pub(super) fn costs<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = (Point, Cost)> + 'a {
        self.cells.iter().scan((self.cells[0], Cost::ZERO), |(last, g), &cell| {
            if cell != *last {
                let length = if is_diagonal(*last, cell) { Cost::DIAGONAL } else { Cost::STRAIGHT };
                *g = *g + length.times(grid.get(cell)?.cost()?.into());
            }
            *last = cell;
            Some((cell, *g))
        })
    }
}

#[inline]
fn is_diagonal(from: Point, to: Point) -> bool {
    (from.x != to.x) & (from.y != to.y)
}

/// The ground entered by straight steps, and by diagonal ones.
fn tally(cells: &[Point], ground: impl Fn(Point) -> u64) -> (u64, u64) {
    let (mut all, mut diagonal) = (0, 0);
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        all += ground(to);
        diagonal += ground(to) * u64::from(is_diagonal(from, to));
    }
    (all - diagonal, diagonal)
}
