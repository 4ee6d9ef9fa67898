//! A legal path and its cost.

use std::f64::consts::SQRT_2;

use super::labels::{Node, State};
use crate::grid::{Cell, Cost, Direction, Grid, Point, Rules, StepCosts};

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
    /// `cells` is a legal path on `grid`.
    pub(super) fn new(grid: &Grid, rules: Rules, cells: Vec<Point>) -> Self {
        let (straight, diagonal) = if grid.has_terrain() {
            tally(&cells, |cell| ground(grid, cell))
        } else {
            tally(&cells, |_| 1)
        };
        let steps = rules.step_costs();
        let exact_cost = steps.straight().times(straight) + steps.diagonal().times(diagonal);
        let root_twos =
            if steps.diagonal() == StepCosts::default().diagonal() { diagonal } else { 0 };
        let mut path = Self { cells, exact_cost, root_twos };
        if rules.has_turn_cost() {
            path.exact_cost = path.nodes(grid, rules).last().map_or(Cost::ZERO, |last| last.g);
        }
        path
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
        let (straight, diagonal) = tally(&self.cells, |_| 1);
        straight as f64 + diagonal as f64 * SQRT_2
    }

    /// Each cell with the cost from the start to it and, where turning has a cost, its heading.
    pub(super) fn nodes<'a>(
        &'a self,
        grid: &'a Grid,
        rules: Rules,
    ) -> impl Iterator<Item = Node<Cost>> + 'a {
        let state = move |cell, heading: Option<Direction>| {
            State::new(cell, heading.filter(|_| rules.has_turn_cost()))
        };
        let start = Node { state: state(self.cells[0], rules.facing()), g: Cost::ZERO };
        self.cells.iter().scan(start, move |node, &cell| {
            if let Some(direction) = Direction::between(node.state.cell, cell) {
                let step = rules.step_costs().of(direction).times(ground(grid, cell));
                let g = node.g + step + rules.turn(node.state.heading, direction);
                *node = Node { state: state(cell, Some(direction)), g };
            }
            Some(*node)
        })
    }
}

impl IntoIterator for Path {
    type Item = Point;
    type IntoIter = std::vec::IntoIter<Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

#[inline]
fn ground(grid: &Grid, cell: Point) -> u64 {
    grid.get(cell).and_then(Cell::cost).map_or(0, u64::from)
}

/// The ground entered by straight steps, and by diagonal ones.
fn tally(cells: &[Point], ground: impl Fn(Point) -> u64) -> (u64, u64) {
    let (mut all, mut diagonal) = (0, 0);
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        all += ground(to);
        diagonal += ground(to) * u64::from((from.x != to.x) & (from.y != to.y));
    }
    (all - diagonal, diagonal)
}
