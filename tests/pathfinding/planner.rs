//! A planner whose map and rules keep changing.

use std::collections::HashMap;

use pathfinding::prelude::bfs_reach;
use pathlight::Choice;
use pathlight::grid::{Cell, Diagonal, Grid, Point, Rules, Size};
use pathlight::pathfinding::{
    Algorithm, Cause, Endpoint, EndpointError, Outcome, Planner, Settings, Solver, Verdict,
};

use crate::textbook::{Chance, Problem, any_body, units};
use crate::{grid, using};

/// Makes the same random change to the planner and to the oracle's problem.
fn edit(chance: &mut Chance, planner: &mut Planner, problem: &mut Problem) {
    if chance.below(8) == 0 {
        problem.rules = problem
            .rules
            .with_diagonal(chance.pick(Diagonal::ALL))
            .with_body(chance.pick(&any_body()));
        return planner.set_rules(problem.rules).unwrap();
    }
    let at = chance.cell(problem.grid.size());
    let cell = chance.pick(&[
        Cell::WALL,
        Cell::WALL,
        Cell::FREE,
        Cell::FREE,
        Cell::FREE,
        Cell::with_cost(7).unwrap(),
    ]);
    assert_eq!(planner.set(at, cell), problem.grid.set(at, cell));
}

#[test]
fn after_random_edits_a_planner_answers_as_a_new_solver_does() {
    let mut searched = 0;
    for seed in 0..300 {
        let chance = &mut Chance::new(seed);
        let mut problem = Problem::new(chance, &any_body());
        let mut planner = Planner::new(problem.grid.clone(), problem.rules);
        for _ in 0..25 {
            edit(chance, &mut planner, &mut problem);
            let [start, goal] = [(); 2].map(|()| chance.cell(problem.grid.size()));
            let settings = using(chance.pick(Algorithm::ALL));
            let mut fresh = Solver::new(&problem.grid, problem.rules);
            assert_eq!(planner.solver().clearance(), fresh.clearance(), "seed {seed}");

            let expected = fresh.solve(start, goal, settings);
            assert_eq!(planner.solver().solve(start, goal, settings), expected, "seed {seed}");
            let path = expected.map(Outcome::into_path);
            assert_eq!(planner.solve(start, goal, settings).map(Outcome::into_path), path);
            if let Ok(path) = path {
                assert_eq!(planner.is_connected(start, goal), path.is_some(), "seed {seed}");
                searched += 1;
            }
        }
    }
    assert!(searched > 1000, "only {searched} pairs of endpoints were free");
}

/// The map is large enough for a planner to put off finding its regions.
#[test]
fn a_planner_that_has_answered_never_searches_for_a_sealed_goal() {
    let (size, mut sealed) = (Size::new(70, 40).unwrap(), 0);
    for seed in 0..60 {
        let chance = &mut Chance::new(seed);
        let rules = Rules::from(chance.pick(Diagonal::ALL)).with_body(chance.pick(&any_body()));
        let density = chance.pick(&[5, 35, 55]) / if rules.body().is_cell() { 1 } else { 8 };
        let any_cell =
            |chance: &mut Chance| if chance.below(100) < density { Cell::WALL } else { Cell::FREE };
        let mut planner = Planner::new(Grid::from_fn(size, |_| any_cell(chance)), rules);
        let mut has_answered = false;
        for _ in 0..150 {
            // Edits crowd into one corner, so that they build on each other.
            let corner = Size::new(12, 9).unwrap();
            (0..chance.below(4))
                .for_each(|_| _ = planner.set(chance.cell(corner), any_cell(chance)));
            let [start, goal] =
                [corner, chance.pick(&[corner, size])].map(|area| chance.cell(area));
            let is_connected = planner.solver().regions().unwrap().connects(start, goal);
            if let Ok(outcome) = planner.solve(start, goal, Settings::default()) {
                assert_eq!(outcome.path().is_some(), is_connected, "seed {seed}");
                assert_eq!(outcome.expanded() == 0, has_answered && !is_connected, "seed {seed}");
                sealed += u32::from(!is_connected);
                has_answered = true;
            }
            assert_eq!(planner.is_connected(goal, start), is_connected, "seed {seed}");
        }
        let regions = planner.solver().regions().unwrap();
        assert_eq!(planner.regions(), &regions, "seed {seed}");
    }
    assert!(sealed > 300, "only {sealed} goals were sealed");
}

#[test]
fn regions_hold_the_cells_that_a_flood_reaches() {
    for (seed, width) in (0..).zip([1, 63, 64, 65, 128, 150]) {
        let (chance, size) = (&mut Chance::new(seed), Size::new(width, 9).unwrap());
        let grid = Grid::from_fn(size, |_| chance.pick(&[Cell::WALL, Cell::FREE, Cell::FREE]));
        for &rule in Diagonal::ALL {
            let regions = Solver::new(&grid, rule).regions().unwrap();
            let (mut flooded, mut count) = (HashMap::new(), 0);
            for cell in size.points() {
                if grid.is_free(cell) && !flooded.contains_key(&cell) {
                    let flood = bfs_reach(cell, |&from| grid.neighbours(from, rule));
                    flooded.extend(flood.map(|reached| (reached, count)));
                    count += 1;
                }
                assert_eq!(regions.of(cell), flooded.get(&cell).copied(), "{rule:?} {cell}");
            }
            assert_eq!(regions.count(), count);
        }
    }
}

#[test]
fn a_verdict_on_an_outcome_from_before_an_edit_is_never_wrong() {
    let mut changed = 0;
    for seed in 0..3000 {
        let chance = &mut Chance::new(seed);
        let mut problem = Problem::new(chance, &any_body());
        let mut planner = Planner::new(problem.grid.clone(), problem.rules);
        let outcome =
            planner.solve_any(problem.start, &problem.goals, Settings::default()).unwrap();
        (0..=chance.below(6)).for_each(|_| edit(chance, &mut planner, &mut problem));

        let ends_fit = problem.goals.iter().chain([&problem.start]).all(|&end| problem.fits(end));
        let least = problem.least(problem.first_state());
        let cost = outcome.path().map(|path| units(path.exact_cost()));
        let walked =
            outcome.path().and_then(|path| problem.walk(problem.first_state().1, path.cells()));
        let holds =
            ends_fit && walked.map(|(_, cost)| cost) == cost && least.is_some() == cost.is_some();
        match planner.verdict(&outcome) {
            Verdict::Shortest => assert!(holds && cost == least, "seed {seed}"),
            Verdict::NoPath(_) => assert!(holds && least.is_none(), "seed {seed}"),
            Verdict::Longer(detour) => {
                assert!(holds && cost > least && detour.cause() == Cause::Changed, "seed {seed}");
                changed += 1;
            }
            _ => assert!(!holds, "seed {seed}"),
        }
    }
    assert!(changed > 20, "only {changed} edits opened a shorter path");

    let (large, small) = (grid(&["...", "..."]), grid(&[".."]));
    let outcome = Solver::new(&large, Diagonal::Always).solve(
        (0, 0).into(),
        (2, 1).into(),
        Settings::default(),
    );
    assert_eq!(Solver::new(&small, Diagonal::Always).verdict(&outcome.unwrap()), Verdict::Outdated);
}

#[test]
fn a_paused_search_survives_other_questions_and_starts_again_after_an_edit() {
    let mut planner = Planner::new(grid(&["......", "......", "......"]), Diagonal::Never.into());
    let (start, goal, settings) = (Point::new(0, 0), Point::new(5, 0), using(Algorithm::Dijkstra));
    let finish = |planner: &mut Planner| loop {
        planner.solve(goal, start, settings).unwrap();
        if let Some(outcome) = planner.advance(2, &mut ()).unwrap() {
            break outcome;
        }
    };
    planner.begin(start, &[goal], settings).unwrap();
    assert_eq!(finish(&mut planner), planner.solve(start, goal, settings).unwrap());
    assert!(!planner.is_searching());

    planner.begin(start, &[goal], settings).unwrap();
    assert_eq!(planner.advance(6, &mut ()), Ok(None));
    planner.set(Point::new(1, 0), Cell::WALL);
    let mut planner = std::thread::spawn(move || planner).join().unwrap();
    assert_eq!(finish(&mut planner).path().map(|path| path.cost()), Some(7.0));

    planner.begin(start, &[goal], settings).unwrap();
    planner.set(goal, Cell::WALL);
    assert_eq!(planner.advance(1, &mut ()), Err(EndpointError::OnWall(Endpoint::Goal, goal)));
}

#[test]
fn a_path_towards_any_cell_ends_on_the_nearest_that_can_be_reached() {
    for seed in 0..500 {
        let chance = &mut Chance::new(seed);
        let mut problem = Problem::new(chance, &any_body());
        let target = chance.cell("16x14".parse().unwrap());
        let mut planner = Planner::new(problem.grid.clone(), problem.rules);
        let path = planner.path_towards(problem.start, target).unwrap();

        let squared = |cell: Point| (cell.x - target.x).pow(2) + (cell.y - target.y).pow(2);
        let mut cells: Vec<Point> = problem.grid.size().points().collect();
        cells.sort_by_key(|&cell| squared(cell));
        let best = cells.chunk_by(|&one, &other| squared(one) == squared(other)).find_map(|ring| {
            problem.goals = ring.to_vec();
            Some((squared(ring[0]), problem.least(problem.first_state())?))
        });
        assert_eq!(
            Some((squared(path.cells()[path.steps()]), units(path.exact_cost()))),
            best,
            "seed {seed}"
        );
    }
}
