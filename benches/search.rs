//! A* and jump point search against the `pathfinding` crate's A*, interleaved in one run.
//!
//! `cargo bench --bench search` uses generated maps. `-- FOLDER [SUFFIX]` uses the Moving AI
//! scenarios in a folder whose names end in the suffix, by default `.scen`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

use pathlight::Choice;
use pathlight::formats::{self, ReadOptions};
use pathlight::generate::{Density, Generator};
use pathlight::grid::{Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{Algorithm, Settings, Solver};

const ROUNDS: usize = 5;

struct Suite {
    name: String,
    grid: Grid,
    queries: Vec<(Point, Point)>,
}

/// The `pathfinding` crate as a competent user would call it: integer costs, a flat map with a
/// border, a cell's index as its node, and no allocation for successors.
struct Peer {
    free: Vec<bool>,
    stride: i32,
}

impl Peer {
    const STRAIGHT: u64 = 2378;
    const DIAGONAL: u64 = 3363;

    fn new(grid: &Grid) -> Self {
        let last = grid.size().last();
        let rows = (-1..=last.y + 1).flat_map(|y| (-1..=last.x + 1).map(move |x| Point::new(x, y)));
        Self { free: rows.map(|cell| grid.is_free(cell)).collect(), stride: last.x + 3 }
    }

    fn solve(&self, start: Point, goal: Point) -> Option<f64> {
        const STEPS: [(i32, i32); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        let index = |cell: Point| (cell.y + 1) * self.stride + cell.x + 1;
        let is_free = |node: i32| self.free[node as usize];
        let successors = |&node: &i32| {
            STEPS.into_iter().filter_map(move |(dx, dy)| {
                let (across, along) = (node + dx, node + dy * self.stride);
                let cost = if dx * dy == 0 { Self::STRAIGHT } else { Self::DIAGONAL };
                (is_free(along + dx) && is_free(across) && is_free(along))
                    .then_some((along + dx, cost))
            })
        };
        let octile = |&node: &i32| {
            let dx = u64::from((node % self.stride).abs_diff(goal.x + 1));
            let dy = u64::from((node / self.stride).abs_diff(goal.y + 1));
            Self::STRAIGHT * dx.max(dy) + (Self::DIAGONAL - Self::STRAIGHT) * dx.min(dy)
        };
        let target = index(goal);
        let found =
            pathfinding::prelude::astar(&index(start), successors, octile, |&n| n == target);
        found.map(|(_, cost)| cost as f64 / Self::STRAIGHT as f64)
    }
}

fn generated() -> Result<Vec<Suite>, Box<dyn Error>> {
    let size = Size::new(512, 512)?;
    let suite = |generator: Generator| {
        let grid = generator.generate(size, 1, Density::default());
        let free: Vec<Point> = size.points().filter(|&cell| grid.is_free(cell)).collect();
        let cell = |index: usize| free[index * 1_000_003 % free.len()];
        let queries = (0..100).map(|index| (cell(index * index), cell(7 * index + 1))).collect();
        Suite { name: generator.name().to_owned(), grid, queries }
    };
    Ok([Generator::Random, Generator::Maze, Generator::Caves, Generator::Rooms].map(suite).into())
}

fn scenarios(folder: &Path, suffix: &str) -> Result<Vec<Suite>, Box<dyn Error>> {
    let mut suites = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !name.ends_with(suffix) {
            continue;
        }
        let problems = formats::read_scenario(File::open(&path)?)?;
        let map = problems.first().and_then(|problem| Path::new(problem.map()).file_name());
        let map = formats::open(&folder.join(map.ok_or("no rows")?), &ReadOptions::default())?;
        let queries = problems.iter().map(|problem| (problem.start(), problem.goal())).collect();
        suites.push(Suite { name, grid: map.into_map().into_grid(), queries });
    }
    suites.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(suites)
}

/// The seconds that `work` takes, and what it gives.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f64(), result)
}

/// The medians of the peer, A*, jump point search, and its setup, in seconds.
fn race(Suite { grid, queries, .. }: &Suite) -> [f64; 4] {
    let peer = Peer::new(grid);
    let round = |_| {
        let (theirs, expected) =
            timed(|| Vec::from_iter(queries.iter().map(|&(a, b)| peer.solve(a, b))));
        let [(a_star, _), (jumps, setup)] =
            [Algorithm::AStar, Algorithm::JumpPoint].map(|algorithm| {
                let mut solver = Solver::new(grid, Diagonal::BothFree);
                let (setup, ()) = timed(|| solver.prepare(algorithm));
                let settings = Settings::default().with_algorithm(algorithm);
                let cost = |&(a, b)| {
                    Some(solver.solve(a, b, settings).ok()?.path()?.exact_cost().to_f64())
                };
                let (seconds, costs) = timed(|| Vec::from_iter(queries.iter().map(cost)));
                assert_eq!(costs, expected, "{algorithm:?} and the peer disagree");
                (seconds, setup)
            });
        [theirs, a_star, jumps, setup]
    };
    let rounds: [[f64; 4]; ROUNDS] = std::array::from_fn(round);
    std::array::from_fn(|column| {
        let mut times = rounds.map(|round| round[column]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let mut suites = match arguments.first() {
        Some(folder) => scenarios(Path::new(folder), arguments.get(1).map_or(".scen", |s| s))?,
        None => generated()?,
    };
    for Suite { grid, queries, .. } in &mut suites {
        queries.retain(|&(start, goal)| start != goal && grid.is_free(start) && grid.is_free(goal));
    }
    suites.retain(|suite| !suite.queries.is_empty());
    if suites.is_empty() {
        return Err("there is no scenario with a query in that folder".into());
    }

    println!("Microseconds a query under both-free, medians of {ROUNDS} rounds");
    println!("{:32} {:>11} {:>16} {:>17} {:>9}", "", "pathfinding", "A*", "jump point", "setup ms");
    let mut logs = [0.0; 2];
    for suite in &suites {
        let times = race(suite);
        let [peer, a_star, jumps, _] = times.map(|time| time * 1e6 / suite.queries.len() as f64);
        let (name, setup, ratios) = (&suite.name, times[3] * 1e3, [peer / a_star, peer / jumps]);
        let [first, second] = ratios;
        println!(
            "{name:32} {peer:11.0} {a_star:9.1} {first:5.1}× {jumps:9.1} {second:6.1}× {setup:9.1}"
        );
        logs = [0, 1].map(|column| logs[column] + ratios[column].ln());
    }
    let [first, second] = logs.map(|sum| (sum / suites.len() as f64).exp());
    println!("{:54} {first:5.1}× {second:16.1}×", "Geometric mean");
    Ok(())
}
