//! The searches against the `pathfinding` crate's A*, and a planner after edits. Setup is always
//! counted, and whatever is compared is interleaved in one run.
//!
//! `cargo bench --bench search` uses generated maps. `-- FOLDER [SUFFIX]` uses the Moving AI
//! scenarios in a folder whose names end in the suffix, by default `.scen`. The environment
//! variable `TABLE` picks one table: `default`, `rules`, `costs`, `cells`, `growth`, `planner` or `memory`.

mod own;
mod peer;
mod planner;

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use pathlight::Choice;
use pathlight::formats::{self, ReadOptions};
use pathlight::generate::{Density, Generator};
use pathlight::grid::{Cell, Diagonal, Direction, Grid, Inflation, Point, Rules, Size};
use pathlight::pathfinding::{Algorithm, Settings, Solver};
use peer::Peer;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const ROUNDS: usize = 5;
const GENERATORS: [Generator; 5] =
    [Generator::Random, Generator::Maze, Generator::Caves, Generator::Rooms, Generator::Terrain];

type Query = (Point, Point);

struct Suite {
    name: String,
    grid: Grid,
    queries: Vec<Query>,
}

fn using(algorithm: Algorithm) -> Settings {
    Settings::default().with_algorithm(algorithm)
}

fn free_cells(grid: &Grid) -> Vec<Point> {
    grid.size().points().filter(|&cell| grid.is_free(cell)).collect()
}

fn generate(generator: Generator, side: usize) -> Grid {
    let size = Size::new(side, side).expect("it is within the limits");
    generator.generate(size, 1, Density::default())
}

fn generated(generator: Generator) -> Suite {
    let grid = generate(generator, 512);
    let free = free_cells(&grid);
    let cell = |index: usize| free[index * 1_000_003 % free.len()];
    let queries = (0..100).map(|index| (cell(index * index), cell(7 * index + 1))).collect();
    Suite { name: generator.name().to_owned(), grid, queries }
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

/// The seconds that `work` takes.
fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

/// The median of the times that `run` reports for each runner, when they take turns.
fn race(runners: usize, run: impl Fn(usize) -> f64) -> Vec<f64> {
    let rounds: [Vec<f64>; ROUNDS] = std::array::from_fn(|_| (0..runners).map(&run).collect());
    let median = |runner| {
        let mut times = rounds.each_ref().map(|round| round[runner]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    };
    (0..runners).map(median).collect()
}

/// The microseconds a query of the peer, and then of each of our searches, whose costs are checked
/// against the peer's. Each of ours is an algorithm and how many queries share a new solver.
fn against_peer(
    grid: &Grid,
    rules: Rules,
    queries: &[Query],
    ours: &[(Algorithm, usize)],
) -> Vec<f64> {
    let peer = Peer::new(grid, rules);
    let expected = Vec::from_iter(queries.iter().map(|&(start, goal)| peer.cost(start, goal)));
    let run = |runner: usize| {
        let mut costs = Vec::new();
        let seconds = timed(|| match runner.checked_sub(1).map(|index| ours[index]) {
            None => costs.extend(queries.iter().map(|&(start, goal)| peer.cost(start, goal))),
            Some((algorithm, sharing)) => {
                for batch in queries.chunks(sharing) {
                    let mut solver = Solver::new(grid, rules);
                    costs.extend(batch.iter().map(|&(start, goal)| {
                        let outcome = solver.solve(start, goal, using(algorithm)).ok()?;
                        Some(outcome.path()?.exact_cost().to_f64())
                    }));
                }
            }
        });
        assert_eq!(costs, expected, "the searches disagree");
        seconds * 1e6 / queries.len() as f64
    };
    race(1 + ours.len(), run)
}

/// Prints a row for each suite, and the geometric mean of each column's ratios. `row` gives pairs of
/// times, such as the peer's and ours. The second is printed, with the first as a multiple of it.
fn print_table(suites: &[Suite], headings: &[&str], row: impl Fn(&Suite) -> Vec<(f64, f64)>) {
    println!("{:28}{}", "", String::from_iter(headings.iter().map(|text| format!("{text:>22}"))));
    let mut logs = vec![Vec::new(); headings.len()];
    for suite in suites {
        print!("{:28}", suite.name);
        for ((theirs, ours), logs) in row(suite).into_iter().zip(&mut logs) {
            print!("{ours:14.1} {:6.2}×", theirs / ours);
            logs.push((theirs / ours).ln());
        }
        println!();
    }
    let mean = |logs: &Vec<f64>| (logs.iter().sum::<f64>() / logs.len() as f64).exp();
    let means = logs.iter().map(|logs| format!("{:21.2}×", mean(logs)));
    println!("{:28}{}", "Geometric mean", String::from_iter(means));
}

fn default_rules(suites: &[Suite]) {
    use Algorithm::{AStar, JumpPoint};
    println!("Microseconds a query under both-free, and the speed-up over the pathfinding crate");
    let headings =
        ["A*, one solver", "A*, a solver each", "jumps, one solver", "jumps, a solver each"];
    print_table(suites, &headings, |Suite { grid, queries, .. }| {
        let ours = [(AStar, usize::MAX), (AStar, 1), (JumpPoint, usize::MAX), (JumpPoint, 1)];
        // On terrain, A* would run in place of jump point search.
        let ours = &ours[..if grid.has_terrain() { 2 } else { 4 }];
        let times = against_peer(grid, Diagonal::BothFree.into(), queries, ours);
        times[1..].iter().map(|&ours| (times[0], ours)).collect()
    });
}

fn other_rules(suites: &[Suite]) -> Result<(), Box<dyn Error>> {
    let tens = Rules::from(Diagonal::BothFree).with_step_costs("10,14".parse()?);
    let turning = tens.with_turn_cost("10".parse()?).with_facing(Some(Direction::Up));
    println!("\nA* under other rules, on some of the same queries");
    print_table(suites, &["steps of 10,14", "and 10 a turn"], |Suite { grid, queries, .. }| {
        let cell = |(rules, count): (Rules, usize)| {
            let some =
                Vec::from_iter(queries.iter().copied().step_by(queries.len().div_ceil(count)));
            let times = against_peer(grid, rules, &some, &[(Algorithm::AStar, usize::MAX)]);
            (times[0], times[1])
        };
        [(tens, 25), (turning, 5)].map(cell).into()
    });
    Ok(())
}

fn any_cost(suites: &[Suite]) -> Result<(), Box<dyn Error>> {
    let inflation = Rules::default().with_inflation(Some(Inflation::new(14.0, 0.15)?));
    println!("\nA* with other costs on the same walls, on some of the same queries");
    let headings = ["roads of 0.5", "inflation 14,0.15", "1 to 9999", "0.1 to 9999.99"];
    print_table(suites, &headings, |Suite { grid, queries, .. }| {
        let priced = |cost: &dyn Fn(Point, u32) -> f64| {
            let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
            Grid::from_fn(grid.size(), |cell| match grid.is_free(cell) {
                true => Cell::with_cost(cost(cell, chance.random())).expect("it is a cost"),
                false => Cell::WALL,
            })
        };
        let grids = [
            priced(&|cell, _| if cell.x % 32 == 0 || cell.y % 32 == 0 { 0.5 } else { 1.0 }),
            inflation.clearance(grid).expect("there is memory"),
            priced(&|_, chance| f64::from(1 + chance % 9999)),
            priced(&|_, chance| f64::from(10 + chance % 999_990) / 100.0),
        ];
        let some = Vec::from_iter(queries.iter().copied().step_by(queries.len().div_ceil(20)));
        let cell = |grid: Grid| {
            let ours = [(Algorithm::AStar, usize::MAX)];
            let times = against_peer(&grid, Diagonal::BothFree.into(), &some, &ours);
            (times[0], times[1])
        };
        grids.map(cell).into()
    });
    Ok(())
}

/// It comes last, since the system reports the peak of the whole process.
fn memory() {
    let mut grid = generate(Generator::Random, 10_000);
    let (start, goal) = (Point::new(0, 0), grid.size().last());
    [start, goal].into_iter().for_each(|end| _ = grid.set(end, Cell::FREE));
    let solve =
        || Solver::new(&grid, Diagonal::Always).solve(start, goal, using(Algorithm::JumpPoint));
    print!("\nJump point search across a 10000×10000 random map: {:.1} s", timed(solve));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    match peak.and_then(|kilobytes| kilobytes.trim().parse::<f64>().ok()) {
        Some(peak) => println!(", {:.1} bytes a cell", peak * 1024.0 / grid.size().area() as f64),
        None => println!(),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let mut suites = match arguments.first() {
        Some(folder) => scenarios(Path::new(folder), arguments.get(1).map_or(".scen", |s| s))?,
        None => GENERATORS.map(generated).into(),
    };
    for Suite { grid, queries, .. } in &mut suites {
        queries.retain(|&(start, goal)| start != goal && grid.is_free(start) && grid.is_free(goal));
    }
    suites.retain(|suite| !suite.queries.is_empty());
    if suites.is_empty() {
        return Err("there is no scenario with a query in that folder".into());
    }

    let wants = |table: &str| std::env::var("TABLE").ok().is_none_or(|only| only == table);
    if wants("default") {
        default_rules(&suites);
    }
    if wants("rules") {
        other_rules(&suites)?;
    }
    if wants("costs") {
        any_cost(&suites)?;
    }
    if wants("cells") {
        own::time_a_cell(&suites)?;
    }
    if wants("growth") && arguments.is_empty() {
        own::many_goals();
        own::smoothing();
    }
    if wants("planner") {
        planner::print_heading();
        for generator in GENERATORS[..4].iter().filter(|_| arguments.is_empty()) {
            planner::print_row(generator.name(), &generate(*generator, 1024));
        }
        for Suite { name, grid, .. } in &suites {
            if grid.size().area() >= 1024 * 1024 {
                planner::print_row(name, grid);
            }
        }
    }
    if wants("memory") && arguments.is_empty() {
        memory();
    }
    Ok(())
}
