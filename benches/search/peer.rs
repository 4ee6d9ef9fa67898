//! The A* of the `pathfinding` crate, as a competent user would call it: integer costs, a flat map
//! with a border, a number for each node, and no allocation for successors.

use pathfinding::prelude::astar;
use pathlight::grid::{Cell, Cost, Grid, Point, Rules};

/// A step's length is in units of 1/2378, in which pathlight's √2 is a whole number too.
const ONE: f64 = 2378.0;
/// The ground's cost is in units of 1/6300, which hold both hundredths and inflation.
const FLOOR: f64 = 6300.0;
const STEPS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
/// For each step, the eighths of a turn clockwise from up.
const BEARINGS: [i32; 8] = [0, 2, 4, 6, 1, 3, 5, 7];

/// It follows the rule `both-free`. Where turning has a cost, it starts facing up.
pub struct Peer {
    /// What each cell costs to enter, or 0 for a wall.
    ground: Vec<u32>,
    /// The least of that, or plain floor.
    cheapest: u64,
    stride: i32,
    straight: u64,
    diagonal: u64,
    eighth_of_a_turn: u64,
}

impl Peer {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let (last, units) = (grid.size().last(), |cost: Cost| (cost.to_f64() * ONE).round() as u64);
        let rows = (-1..=last.y + 1).flat_map(|y| (-1..=last.x + 1).map(move |x| Point::new(x, y)));
        let ground = |cell: Cell| (cell.cost().unwrap_or(0.0) * FLOOR).round() as u32;
        Self {
            ground: rows.map(|cell| grid.get(cell).map_or(0, ground)).collect(),
            cheapest: ground(grid.cheapest()).into(),
            stride: last.x + 3,
            straight: units(rules.step_costs().straight()),
            diagonal: units(rules.step_costs().diagonal()),
            eighth_of_a_turn: units(rules.turn_cost()) * FLOOR as u64 / 2,
        }
    }

    /// Each legal step's bearing, the cell that it enters, and its cost.
    #[inline]
    fn steps(&self, cell: i32) -> impl Iterator<Item = (i32, i32, u64)> {
        STEPS.into_iter().zip(BEARINGS).filter_map(move |((dx, dy), bearing)| {
            let ground = |cell: i32| u64::from(self.ground[cell as usize]);
            let (across, along) = (cell + dx, cell + dy * self.stride);
            let length = if dx * dy == 0 { self.straight } else { self.diagonal };
            (ground(along + dx) != 0 && ground(across) != 0 && ground(along) != 0)
                .then(|| (bearing, along + dx, length * ground(along + dx)))
        })
    }

    pub fn cost(&self, start: Point, goal: Point) -> Option<f64> {
        let [start, target] = [start, goal].map(|cell| (cell.y + 1) * self.stride + cell.x + 1);
        let octile = |cell: i32| {
            let dx = u64::from((cell % self.stride).abs_diff(goal.x + 1));
            let dy = u64::from((cell / self.stride).abs_diff(goal.y + 1));
            (self.straight * dx.max(dy) + (self.diagonal - self.straight) * dx.min(dy))
                * self.cheapest
        };
        let found = if self.eighth_of_a_turn == 0 {
            let successors = |&cell: &i32| self.steps(cell).map(|(_, to, cost)| (to, cost));
            astar(&start, successors, |&cell| octile(cell), |&cell| cell == target)
        } else {
            // A node is eight times its cell, plus its bearing.
            let successors = |&node: &i32| {
                self.steps(node / 8).map(move |(bearing, to, cost)| {
                    let angle = u64::from(bearing.abs_diff(node % 8));
                    (to * 8 + bearing, cost + self.eighth_of_a_turn * angle.min(8 - angle))
                })
            };
            astar(&(start * 8), successors, |&node| octile(node / 8), |&node| node / 8 == target)
        };
        found.map(|(_, cost)| cost as f64 / (ONE * FLOOR))
    }
}
