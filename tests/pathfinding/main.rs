//! The searches, through the library's public items, against an independent oracle.

mod bodies;
mod cases;
mod deepening;
mod edges;
mod effort;
mod ground;
mod jumps;
mod oracle;
mod planner;
mod properties;
mod rules;
mod textbook;

use pathlight::grid::{Cell, Grid, Size};
use pathlight::pathfinding::{Algorithm, Settings};

const OPTIMAL: [Algorithm; 4] =
    [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Bidirectional, Algorithm::JumpPoint];

fn using(algorithm: Algorithm) -> Settings {
    Settings::default().with_algorithm(algorithm)
}

fn grid(rows: &[&str]) -> Grid {
    Grid::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), |point| {
        match rows[point.y as usize].as_bytes()[point.x as usize] {
            b'#' => Cell::WALL,
            b'.' => Cell::FREE,
            digit => Cell::with_cost(digit - b'0').unwrap(),
        }
    })
}
