//! Searches that deepen, and heuristics of one's own, against the textbook.

use pathlight::generate::{Density, Generator};
use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{
    Algorithm, Cause, Conventions, EndpointError, Heuristic, Settings, Solver, Stop,
};

use crate::rules::any_conventions;
use crate::textbook::{Chance, Problem, any_body, units};
use crate::{grid, using};

fn formula(text: &str) -> Settings {
    Settings::default().with_heuristic(text.parse().unwrap())
}

#[test]
fn deepening_finds_the_cheapest_path_or_the_fewest_steps() {
    let mut found = 0;
    for seed in 0..600 {
        let chance = &mut Chance::new(seed);
        let problem = Problem::new(chance, &any_body());
        let conventions = any_conventions(chance).0.with_stop(Stop::Taken);
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let [ida, iddfs, bfs] =
            [Algorithm::IdaStar, Algorithm::IterativeDeepening, Algorithm::BreadthFirst].map(
                |it| {
                    let settings = using(it).with_conventions(conventions);
                    solver.solve_any(problem.start, &problem.goals, settings).unwrap()
                },
            );
        let cost = ida.path().map(|path| units(path.exact_cost()));
        assert_eq!(cost, problem.least(problem.first_state()), "seed {seed}");
        let steps = bfs.path().map(|path| path.steps());
        assert_eq!(iddfs.path().map(|path| path.steps()), steps, "seed {seed}");
        assert!(steps.is_none_or(|steps| iddfs.rounds() == Some(steps as u64 + 1)), "seed {seed}");
        found += u32::from(steps.is_some());
    }
    assert!((400..590).contains(&found), "{found} of 600 had a path");
}

#[test]
fn the_first_bound_is_the_estimate_and_each_next_is_the_lowest_f_beyond() {
    let rounds = |rows: &[&str]| {
        let (grid, ida) = (grid(rows), using(Algorithm::IdaStar));
        let outcome = Solver::new(&grid, Diagonal::Never).solve((0, 0).into(), (2, 0).into(), ida);
        outcome.unwrap().rounds()
    };
    assert_eq!(rounds(&["...", "..."]), Some(1));
    assert_eq!(rounds(&[".#.", ".#.", "..."]), Some(3), "the bounds are 2, 4 and 6");
}

#[test]
fn a_sealed_goal_ends_the_rounds() {
    let mut grid = Generator::Random.generate(Size::new(24, 16).unwrap(), 1, Density::default());
    let (start, goal) = (Point::new(0, 0), grid.size().last());
    (0..16).for_each(|y| _ = grid.set(Point::new(22, y), Cell::WALL));
    [start, goal].into_iter().for_each(|end| _ = grid.set(end, Cell::FREE));
    for algorithm in [Algorithm::IterativeDeepening, Algorithm::IdaStar] {
        let outcome = Solver::new(&grid, Diagonal::Always).solve(start, goal, using(algorithm));
        let outcome = outcome.unwrap();
        assert!(outcome.path().is_none() && outcome.left_open() == 0);
        assert!(outcome.expanded() < 384 * 384, "{algorithm:?}: {}", outcome.expanded());
    }
}

#[test]
fn a_formula_searches_as_the_heuristic_that_it_spells_out() {
    for seed in 0..300 {
        let problem = Problem::new(&mut Chance::new(seed), &any_body());
        let straight = problem.rules.step_costs().straight();
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let [named, own] = ["manhattan".to_owned(), format!("{straight} * (dx + dy)")]
            .map(|text| solver.solve_any(problem.start, &problem.goals, formula(&text)).unwrap());
        assert!(matches!(own.settings().heuristic(), Heuristic::Formula(_)));
        assert_eq!((own.path(), own.expanded()), (named.path(), named.expanded()), "seed {seed}");
    }
}

#[test]
fn reopening_mends_what_an_inconsistent_formula_misses() {
    let (patchy, mut missed) = (formula("max(dx, dy) * ((x + y * y) % 2)"), 0);
    let reopening = patchy.with_conventions(Conventions::default().with_reopen(true));
    for seed in 0..1500 {
        let problem = Problem::new(&mut Chance::new(seed), &any_body());
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let outcome = solver.solve_any(problem.start, &problem.goals, patchy).unwrap();
        if let Some(detour) = solver.verdict(&outcome).detour() {
            assert_eq!(detour.cause(), Cause::Inconsistent, "seed {seed}");
            missed += 1;
        }
        let outcome = solver.solve_any(problem.start, &problem.goals, reopening).unwrap();
        let cost = outcome.path().map(|path| units(path.exact_cost()));
        assert_eq!(cost, problem.least(problem.first_state()), "seed {seed}");
    }
    assert!(missed > 20, "only {missed} paths were longer without reopening");
}

#[test]
fn a_formula_without_a_value_at_some_cell_is_refused() {
    let grid = Grid::new(Size::new(4, 3).unwrap());
    let error = |text| {
        let mut solver = Solver::new(&grid, Diagonal::Never);
        solver.solve((0, 0).into(), (1, 0).into(), formula(text)).unwrap_err()
    };
    assert_eq!(error("dx / abs(x + y - 5)"), EndpointError::NoEstimate((3, 2).into()));
    assert_eq!(error("dx - dy"), EndpointError::NegativeEstimate((1, 1).into()));
}
