//! How much work each search does. Time varies from run to run; these counts do not.

use pathlight::Choice;
use pathlight::generate::{Density, Generator};
use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{Algorithm, Outcome, Solver};

use crate::using;

/// From the first free cell to the last.
fn across(grid: &Grid, rule: Diagonal, algorithm: Algorithm) -> Outcome {
    let free: Vec<Point> = grid.size().points().filter(|&cell| grid.is_free(cell)).collect();
    Solver::new(grid, rule).solve(free[0], free[free.len() - 1], using(algorithm)).unwrap()
}

#[test]
fn on_open_ground_ties_cost_nothing() {
    let grid = Grid::new(Size::new(300, 170).unwrap());
    for &rule in Diagonal::ALL {
        let outcome = across(&grid, rule, Algorithm::AStar);
        assert_eq!(outcome.expanded(), outcome.path().unwrap().cells().len() as u64, "{rule:?}");
        assert_eq!(across(&grid, rule, Algorithm::JumpPoint).expanded(), 2, "{rule:?}");
    }
}

#[test]
fn no_search_expands_more_than_it_did() {
    use Algorithm::{AStar, Bidirectional, Dijkstra, JumpPoint};
    for (generator, limits) in [
        (Generator::Random, [52_422, 18_365, 35_000, 6_019]),
        (Generator::Maze, [25_664, 24_249, 21_100, 7_166]),
        (Generator::Caves, [38_134, 10_207, 19_851, 731]),
        (Generator::Rooms, [29_746, 21_621, 41_792, 1_628]),
    ] {
        let grid = generator.generate(Size::new(256, 256).unwrap(), 1, Density::default());
        let expanded = [Dijkstra, AStar, Bidirectional, JumpPoint]
            .map(|algorithm| across(&grid, Diagonal::BothFree, algorithm).expanded());
        let is_within = expanded.iter().zip(limits).all(|(&count, limit)| count <= limit);
        assert!(is_within, "{generator:?}: {expanded:?} against {limits:?}");
    }
}

#[test]
fn naive_a_star_usually_misses_the_shortest_path() {
    let (size, mut misses) = (Size::new(40, 20).unwrap(), 0);
    for seed in 0..300 {
        let mut grid = Generator::Random.generate(size, seed, Density::default());
        let cell = |index: u64| Point::new((index % 40) as i32, (index / 40 % 20) as i32);
        let (start, goal) = (cell(seed * 7919), cell(seed * 104_729 + 333));
        grid.set(start, Cell::FREE);
        grid.set(goal, Cell::FREE);
        let mut solver = Solver::new(&grid, Diagonal::Always);
        let outcome = solver.solve(start, goal, using(Algorithm::Naive));
        misses += u32::from(solver.verdict(&outcome.unwrap()).detour().is_some());
    }
    assert!((170..230).contains(&misses), "{misses} of 300, not about two in three");
}
