//! The fast storage, the jumps and the floods know more than [`Moves`] tells them. These tests hold
//! them to it.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::Choice;
use crate::generate::{Density, Generator};
use crate::grid::{Cell, Diagonal, Grid, Point, Rules, Size};

#[derive(Default)]
struct Taken(Vec<(Point, Cost)>);

impl Observer for Taken {
    fn taken(&mut self, visit: Visit) {
        self.0.push((visit.cell(), visit.g()));
    }
}

/// A map under any rules, with a start and from one to forty goals.
fn problems() -> impl Strategy<Value = (Grid, Rules, Point, Vec<Point>)> {
    let steps = select(&["1,sqrt2", "10,14", "1,1", "1,2", "1,1.4142", "1,1.41421356"][..]);
    let rules = (select(Diagonal::ALL), steps, select(&["0", "0", "0", "0.7"][..]));
    let kinds = select(&[Generator::Random, Generator::Terrain][..]);
    let map = (kinds, any::<u64>(), select(&[1, 1, 3, 40][..]));
    // Terrain is multiplied by this, so that it also has costs that are no digits.
    let factor = select(&[1.0, 1.0, 0.13, 250.5][..]);
    (rules, map, factor).prop_map(|((diagonal, steps, turn), (generator, seed, goals), factor)| {
        let rules = Rules::from(diagonal).with_step_costs(steps.parse().unwrap());
        let size = Size::new(23, 13).unwrap();
        let grid = generator.generate(size, seed, Density::new(30).unwrap());
        let grid = Grid::from_fn(size, |point| match grid.get(point).and_then(Cell::cost) {
            Some(cost @ 2.0..) => Cell::with_cost(cost * factor).unwrap(),
            _ => grid.get(point).unwrap(),
        });
        let mut free = Vec::from_iter(size.points().filter(|&cell| grid.is_free(cell)));
        free.sort_by_key(|cell| cell.x);
        let (start, goals) = (free[0], free.into_iter().rev().step_by(3).take(goals).collect());
        (grid, rules.with_turn_cost(turn.parse().unwrap()), start, goals)
    })
}

/// The cells that a search takes if it knows nothing but `moves`, and the goal that it reaches.
fn by_moves(
    moves: Moves,
    (start, goals): (Point, &[Point]),
    settings: Settings,
) -> (Vec<(Point, Cost)>, Option<Point>) {
    let settings = settings.effective(moves.grid, *moves.rules, goals.len());
    let estimator = moves.estimator(settings.heuristic(), settings.weight());
    let mut search =
        Stepper::new(moves, start, goals, settings.method(), estimator.towards(goals)).unwrap();
    let mut taken = Vec::new();
    while let Some(best) = search.best() {
        // Listing the candidates takes a pass over every label.
        assert!(taken.len() > 30 || search.candidates().contains(&best));
        taken.push((best.cell(), best.g));
        if let Some(goal) = search.step(best).unwrap() {
            return (taken, Some(goal.cell()));
        }
    }
    (taken, None)
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn the_fast_storage_takes_the_same_cells_at_the_same_costs(
        (grid, rules, start, goals) in problems(),
        ties in select(Ties::ALL),
        order in select(&["up", "up", "down-left,left"][..]),
    ) {
        let conventions = Conventions::default().with_ties(ties).with_order(order.parse()?);
        let mut planner = Planner::new(grid.clone(), rules);
        for &algorithm in Algorithm::ALL.iter().filter(|it| !it.jumps() && !it.is_two_sided()) {
            if algorithm.deepens() && (grid.has_terrain() || rules.has_turn_cost()) {
                continue;
            }
            let settings =
                Settings::default().with_algorithm(algorithm).with_conventions(conventions);
            let (solver, mut taken) = (planner.solver(), Taken::default());
            let watched = solver.search_any(start, &goals, settings)?.finish(&mut taken);
            let moves = Moves { grid: &grid, rules: &rules };
            prop_assert_eq!(taken.0, by_moves(moves, (start, &goals), settings).0);
            prop_assert_eq!(solver.solve_any(start, &goals, settings)?, watched);
        }
    }

    #[test]
    fn jumps_fields_floods_and_totals_agree_with_the_moves(
        (grid, rules, start, goals) in problems(),
    ) {
        let moves = Moves { grid: &grid, rules: &rules };
        let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
        let (taken, goal) = by_moves(moves, (start, &goals), dijkstra);
        let least = goal.and(taken.last()).map(|&(_, g)| g);

        let mut planner = Planner::new(grid.clone(), rules);
        prop_assert_eq!(planner.field(&goals)?.cost(start), least);
        prop_assert_eq!(goals.iter().any(|&to| planner.is_connected(start, to)), goal.is_some());
        prop_assert!(taken.iter().all(|&(cell, _)| planner.regions().connects(start, cell)));
        let greedy = planner.solve_any(start, &goals, dijkstra.with_algorithm(Algorithm::Greedy))?;
        if let Some(path) = greedy.path() {
            let waste = planner.solver().first_waste_among(path, &goals);
            prop_assert_eq!(waste.is_none(), Some(path.exact_cost()) == least);
        }
        for algorithm in [Algorithm::AStar, Algorithm::JumpPoint, Algorithm::Bidirectional] {
            let outcome = planner.solve_any(start, &goals, dijkstra.with_algorithm(algorithm))?;
            let walked = outcome.path().and_then(|path| moves.walk(path.cells()).last());
            prop_assert_eq!(walked.map(|(_, cost)| cost), least);
            prop_assert_eq!(outcome.path().map(|path| path.exact_cost()), least);
            if let Some(blockage) = planner.verdict(&outcome).blockage() {
                let reached = std::collections::HashSet::<_>::from_iter(taken.iter().map(|it| it.0));
                prop_assert_eq!(blockage.reachable(), reached.len());
            }
        }
    }
}
