//! Jump point search under other rules, and with what it has learnt from earlier searches.

use pathlight::Choice;
use pathlight::grid::{Body, Cell, Diagonal, Grid, Size};
use pathlight::pathfinding::{Algorithm, Outcome, Planner, Solver, Stop};

use crate::rules::any_conventions;
use crate::textbook::{Chance, Problem, units};
use crate::using;

#[test]
fn it_finds_the_shortest_path_under_other_step_costs_and_conventions() {
    let mut jumped = 0;
    for seed in 0..2500 {
        let chance = &mut Chance::new(seed);
        let size = Size::new(22, 16).unwrap();
        let problem = Problem::new(chance, &[Body::default()]).on_flat_map(chance, size);
        let (grid, rules, conventions) = (&problem.grid, problem.rules, any_conventions(chance).0);
        let settings = using(Algorithm::JumpPoint).with_conventions(conventions);
        let has_ties = rules.diagonal() != Diagonal::Never
            && ["1,1", "1,2"].contains(&&*rules.step_costs().to_string());

        let mut solver = Solver::new(grid, rules);
        let outcome = solver.solve_any(problem.start, &problem.goals, settings).unwrap();
        assert_eq!(outcome.settings().algorithm() == Algorithm::AStar, has_ties, "seed {seed}");
        jumped += u32::from(!has_ties);
        let cost = outcome.path().map(|path| problem.walk(None, path.cells()).unwrap().1);
        assert_eq!(outcome.path().map(|path| units(path.exact_cost())), cost, "seed {seed}");
        let least = problem.least(problem.first_state());
        assert_eq!(cost.is_some(), least.is_some(), "seed {seed}");
        match conventions.stop() {
            Stop::Taken => assert_eq!(cost, least, "seed {seed}"),
            _ => assert!(cost.is_none() || outcome.left_open() > 0, "seed {seed}"),
        }
    }
    assert!(jumped > 1500, "jump point search ran only {jumped} times");
}

/// The map spans several tiles.
#[test]
fn neither_earlier_searches_nor_edits_change_its_answers() {
    let (size, settings) = (Size::new(150, 135).unwrap(), using(Algorithm::JumpPoint));
    for (seed, &rule) in (0..).zip(Diagonal::ALL) {
        let chance = &mut Chance::new(seed);
        let cell = |_| if chance.below(60) == 0 { Cell::WALL } else { Cell::FREE };
        let mut planner = Planner::new(Grid::from_fn(size, cell), rule.into());
        let mut last: Option<Outcome> = None;
        for round in 0..400 {
            if let Some(path) = last.as_ref().and_then(Outcome::path).filter(|_| round % 5 == 0) {
                let at = if round % 2 == 0 { chance.pick(path.cells()) } else { chance.cell(size) };
                planner.set(at, if planner.grid().is_free(at) { Cell::WALL } else { Cell::FREE });
            }
            let (start, goal) = (chance.cell(size), chance.cell(size));
            let expected = Solver::new(planner.grid(), rule).solve(start, goal, settings);
            assert_eq!(planner.solver().solve(start, goal, settings), expected, "{rule:?} {round}");
            last = expected.ok();
        }
    }
}
