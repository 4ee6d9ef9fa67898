//! What a planner's questions cost on a map of 1024×1024 cells or more that is being edited.

use std::hint::black_box;

use pathlight::grid::{Cell, Diagonal, Direction, Grid, Point};
use pathlight::pathfinding::{Algorithm, Planner, Solver};

use crate::{free_cells, race, timed, using};

const RULE: Diagonal = Diagonal::BothFree;

pub fn print_heading() {
    println!("\nA planner, as a multiple of the same query unedited, of a search, and of Dijkstra");
    println!(
        "{:28} {:>19} {:>19} {:>19} {:>7}",
        "", "edit, A*", "edit, jump point", "sealed goal", "field"
    );
}

pub fn print_row(name: &str, grid: &Grid) {
    let queries = short_queries(grid);
    let [a_star, jumps] = [Algorithm::AStar, Algorithm::JumpPoint].map(|algorithm| {
        let [before, after] = after_an_edit(grid, &queries, algorithm);
        format!("{:.1} µs {:.1}×", after * 1e6 / queries.len() as f64, after / before)
    });
    // The two ends of a long path, so that the start is in a large region.
    let cells = free_cells(grid);
    let regions = Solver::new(grid, RULE).regions().expect("there is memory");
    let (start, goal) = (0..cells.len() / 2)
        .map(|at| (cells[cells.len() / 2 - at], cells[cells.len() - 1 - at]))
        .find(|&(start, goal)| regions.connects(start, goal))
        .expect("the map has a long path");
    let [search, sealed] = sealed_goal(grid, queries[0], start, goal);
    let sealed = format!("{:.1} µs {:.5}×", sealed * 1e6, sealed / search);
    let [dijkstra, field] = field(grid, start, goal);
    println!("{name:28} {a_star:>19} {jumps:>19} {sealed:>19} {:6.2}×", field / dijkstra);
}

fn duel(one: impl Fn() -> f64, other: impl Fn() -> f64) -> [f64; 2] {
    let times = race(2, |runner| if runner == 0 { one() } else { other() });
    [times[0], times[1]]
}

/// Shortest paths of 20 steps, spread over the map: the start, a cell half way, and the goal.
fn short_queries(grid: &Grid) -> Vec<[Point; 3]> {
    let (cells, mut solver) = (free_cells(grid), Solver::new(grid, RULE));
    let query = |index: usize| {
        let start = cells[index * 1_000_003 % cells.len()];
        let goal = Point::new(start.x + 25, start.y + 10);
        let path = solver.solve(start, goal, using(Algorithm::JumpPoint)).ok()?.into_path()?;
        Some([0, 10, 20].map(|step| path.cells()[step]))
    };
    (1..10_000).filter_map(query).take(100).collect()
}

/// The seconds for each query when it has just been asked, and when it comes after an edit. The
/// edit walls the middle of the path and opens it again, so the answer is the same. It is not timed.
fn after_an_edit(grid: &Grid, queries: &[[Point; 3]], algorithm: Algorithm) -> [f64; 2] {
    let run = |edits: bool| {
        let mut planner = Planner::new(grid.clone(), RULE.into());
        planner.regions();
        let seconds = queries.iter().map(|&[start, middle, goal]| {
            (0..3).for_each(|_| _ = planner.solve(start, goal, using(algorithm)));
            if edits {
                let old = planner.set(middle, Cell::WALL).expect("it is on the map");
                planner.set(middle, old);
            }
            timed(|| planner.solve(start, goal, using(algorithm)))
        });
        seconds.sum()
    };
    duel(|| run(false), || run(true))
}

fn wall_in(planner: &mut Planner, goal: Point) {
    for (dx, dy) in Direction::ALL.map(Direction::delta) {
        planner.set(Point::new(goal.x + dx, goal.y + dy), Cell::WALL);
    }
}

/// The seconds to find that a goal has been walled in: by a search, and by a planner that has
/// answered one short query.
fn sealed_goal(grid: &Grid, [from, _, to]: [Point; 3], start: Point, goal: Point) -> [f64; 2] {
    let settings = using(Algorithm::AStar);
    let sealed = || {
        let mut planner = Planner::new(grid.clone(), RULE.into());
        black_box(planner.solve(from, to, settings).is_ok());
        wall_in(&mut planner, goal);
        planner
    };
    let search = || {
        let mut planner = sealed();
        timed(|| planner.solver().solve(start, goal, settings))
    };
    let ask = || {
        let mut planner = sealed();
        timed(|| assert_eq!(planner.solve(start, goal, settings).map(|o| o.expanded()), Ok(0)))
    };
    duel(search, ask)
}

/// The seconds for Dijkstra's search of all that `start` reaches, and for a field, on new solvers.
fn field(grid: &Grid, start: Point, goal: Point) -> [f64; 2] {
    let mut planner = Planner::new(grid.clone(), RULE.into());
    wall_in(&mut planner, goal);
    let solver = || Solver::new(planner.grid(), RULE);
    let dijkstra = || timed(|| solver().solve(start, goal, using(Algorithm::Dijkstra)));
    duel(dijkstra, || timed(|| solver().field(&[start])))
}
