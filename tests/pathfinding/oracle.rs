//! The rules of the grid written out again, and searched by the `pathfinding` crate.

use std::collections::HashMap;

use pathfinding::prelude::{dijkstra, dijkstra_all};
use pathlight::grid::{Diagonal, Grid, Point};

const UNIT: f64 = 1e12;

fn ground(grid: &Grid, x: i32, y: i32) -> Option<f64> {
    grid.get(Point::new(x, y))?.cost()
}

/// The cost of one step, or `None` if it is illegal.
fn step(grid: &Grid, rule: Diagonal, from: Point, to: Point) -> Option<f64> {
    let entered = ground(grid, to.x, to.y)?;
    match ((to.x - from.x).abs(), (to.y - from.y).abs()) {
        (1, 0) | (0, 1) => Some(entered),
        (1, 1) => {
            let free = [ground(grid, from.x, to.y), ground(grid, to.x, from.y)];
            let needed = match rule {
                Diagonal::Always => 0,
                Diagonal::OneFree => 1,
                Diagonal::BothFree => 2,
                _ => return None,
            };
            (free.iter().flatten().count() >= needed).then(|| entered * 2f64.sqrt())
        }
        _ => None,
    }
}

fn around(from: Point) -> impl Iterator<Item = Point> {
    (0..9).map(move |n| Point::new(from.x + n % 3 - 1, from.y + n / 3 - 1))
}

/// The cost of the shortest path to each cell that `start` reaches.
pub fn costs(grid: &Grid, rule: Diagonal, start: Point) -> HashMap<Point, f64> {
    let successors = |&from: &Point| {
        around(from).filter_map(move |to| Some((to, (step(grid, rule, from, to)? * UNIT) as u64)))
    };
    let reached = dijkstra_all(&start, successors).into_iter();
    reached.map(|(cell, (_, cost))| (cell, cost as f64 / UNIT)).chain([(start, 0.0)]).collect()
}

/// The cost of a path, or `None` if any step is illegal.
pub fn walk(grid: &Grid, rule: Diagonal, cells: &[Point]) -> Option<f64> {
    cells.windows(2).map(|pair| step(grid, rule, pair[0], pair[1])).sum()
}

/// The fewest walls that a path has to pass through.
pub fn fewest_walls(grid: &Grid, rule: Diagonal, start: Point, goal: Point) -> usize {
    let successors = |&from: &Point| {
        around(from)
            .filter(move |to| rule == Diagonal::Always || to.x == from.x || to.y == from.y)
            .filter_map(|to| Some((to, usize::from(grid.get(to)?.is_wall()))))
    };
    dijkstra(&start, successors, |&cell| cell == goal).unwrap().1
}

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.max(1.0)
}
