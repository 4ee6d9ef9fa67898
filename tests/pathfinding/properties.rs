//! What holds on every map.

use std::collections::HashSet;

use pathlight::Choice;
use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{
    Algorithm, Heuristic, Observer, Path, Settings, Solver, Visit, Weight,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::oracle::{self, close};
use crate::{OPTIMAL, using};

#[derive(Clone, Debug)]
struct Query {
    grid: Grid,
    rule: Diagonal,
    start: Point,
    goal: Point,
}

fn queries(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Query> {
    let grids = (sizes, select(&[0, 2, 10, 25, 40, 55][..]), prop::bool::weighted(0.3));
    let grids = grids.prop_flat_map(|((width, height), density, terrain)| {
        let cell = (0..100, 1..=if terrain { 9 } else { 1u8 }).prop_map(move |(chance, cost)| {
            if chance < density { Cell::WALL } else { Cell::with_cost(cost).unwrap() }
        });
        let size = Size::new(width, height).unwrap();
        prop::collection::vec(cell, size.area())
            .prop_map(move |cells| Grid::from_fn(size, |point| cells[size.index(point).unwrap()]))
    });
    (grids, select(Diagonal::ALL), any::<[Index; 2]>()).prop_filter_map(
        "two free cells",
        |(grid, rule, [start, goal])| {
            let mut free: Vec<Point> = grid.size().points().filter(|&p| grid.is_free(p)).collect();
            (free.len() > 1).then(|| {
                let start = free.swap_remove(start.index(free.len()));
                Query { grid, rule, start, goal: *goal.get(&free) }
            })
        },
    )
}

fn small() -> impl Strategy<Value = Query> {
    queries((1..20usize, 1..20usize))
}

/// Sides around a machine word, and around the longest run that the jump table can hold.
fn long() -> impl Strategy<Value = Query> {
    let sides = (select(&[63, 64, 65, 127, 128, 129, 256][..]), 1..5usize, any::<bool>());
    queries(sides.prop_map(|(long, short, tall)| if tall { (short, long) } else { (long, short) }))
}

fn settings() -> impl Strategy<Value = Settings> {
    let weights = select(&[0.0, 0.3, 0.999_999_9, 1.0, 1.0, 1.2, 2.0, 10.0, 1e300][..]);
    (select(Algorithm::ALL), select(Heuristic::ALL), weights).prop_map(|(a, h, weight)| {
        using(a).with_heuristic(h).with_weight(Weight::new(weight).unwrap())
    })
}

#[derive(Default, Debug, PartialEq)]
struct Log {
    taken: Vec<Visit>,
    opened: Vec<Visit>,
}

impl Observer for Log {
    fn taken(&mut self, visit: Visit) {
        self.taken.push(visit);
    }

    fn opened(&mut self, visit: Visit) {
        self.opened.push(visit);
    }
}

/// Ends a case to which a test does not apply. Such a case is not counted, so each test goes on
/// until its full number of cases have applied, and fails if it cannot find that many.
fn does_not_apply() -> Result<(), TestCaseError> {
    Err(TestCaseError::reject("the case does not apply"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: ProptestConfig::default().cases * 2,
        max_global_rejects: ProptestConfig::default().cases * 40,
        ..ProptestConfig::default()
    })]

    #[test]
    fn optimal_searches_cost_what_the_oracle_says(query in prop_oneof![3 => small(), 1 => long()]) {
        let Query { grid, rule, start, goal } = query;
        let best = oracle::costs(&grid, rule, start).get(&goal).copied();
        let mut solver = Solver::new(&grid, rule);
        for algorithm in OPTIMAL {
            let path = solver.solve(start, goal, using(algorithm)).unwrap().into_path();
            let walked = path.map(|path| oracle::walk(&grid, rule, path.cells()).unwrap());
            prop_assert_eq!(walked.is_some(), best.is_some(), "{:?}", algorithm);
            prop_assert!(walked.zip(best).is_none_or(|(a, b)| close(a, b)), "{:?}", algorithm);
        }
    }

    #[test]
    fn a_given_path_first_wastes_where_the_oracle_says(query in small(), settings in settings()) {
        let Query { grid, rule, start, goal } = &query;
        let mut solver = Solver::new(grid, *rule);
        let found = solver.solve(*start, *goal, settings).unwrap().into_path();
        let Some(found) = found else { return does_not_apply() };
        let cells = found.cells();
        let best_through = |index: usize| {
            let so_far = oracle::walk(grid, *rule, &cells[..=index]).unwrap();
            so_far + oracle::costs(grid, *rule, cells[index])[goal]
        };
        let least = best_through(0);
        let waste = (0..cells.len()).find(|&index| !close(best_through(index), least));
        let given = Path::from_cells(grid, *rule, cells).unwrap();
        prop_assert_eq!(solver.first_waste(&given), waste);
    }

    #[test]
    fn every_path_is_legal_and_its_verdict_true(query in small(), settings in settings()) {
        let Query { grid, rule, start, goal } = query;
        let best = oracle::costs(&grid, rule, start).get(&goal).copied();
        let mut solver = Solver::new(&grid, rule);
        let outcome = solver.solve(start, goal, settings).unwrap();
        prop_assert_eq!(outcome.path().is_some(), best.is_some());
        let (Some(path), Some(best)) = (outcome.path(), best) else { return does_not_apply() };

        let cells = path.cells();
        prop_assert_eq!((cells[0], cells[path.steps()]), (start, goal));
        prop_assert!(close(oracle::walk(&grid, rule, cells).unwrap(), path.cost()));

        let verdict = solver.verdict(&outcome);
        prop_assert_eq!(verdict.is_shortest(), close(path.cost(), best));
        if let Some(detour) = verdict.detour() {
            let shortest = detour.shortest().cells();
            prop_assert!(close(oracle::walk(&grid, rule, shortest).unwrap(), best));
            let shared = cells.iter().zip(shortest).take_while(|(a, b)| a == b).count();
            prop_assert_eq!(cells[shared - 1], detour.fork());
        }
    }

    #[test]
    fn a_weight_bounds_the_excess(query in small(), settings in settings(), both in any::<bool>()) {
        let Query { grid, rule, start, goal } = query;
        let algorithm = if both { Algorithm::Bidirectional } else { Algorithm::AStar };
        let outcome = Solver::new(&grid, rule).solve(start, goal, settings.with_algorithm(algorithm));
        let path = outcome.unwrap().into_path().filter(|_| !settings.heuristic().overestimates(rule));
        let Some(path) = path else { return does_not_apply() };
        let bound = oracle::costs(&grid, rule, start)[&goal] * settings.weight().get().max(1.0);
        prop_assert!(path.cost() <= bound + 1e-6);
    }

    #[test]
    fn neither_pausing_nor_an_earlier_search_changes_anything(
        query in small(),
        earlier in settings(),
        settings in settings(),
    ) {
        let Query { grid, rule, start, goal } = query;
        let (mut whole, mut stepped) = (Log::default(), Log::default());
        let expected = Solver::new(&grid, rule).search(start, goal, settings).unwrap().finish(&mut whole);

        let mut solver = Solver::new(&grid, rule);
        solver.search(goal, start, earlier).unwrap().advance(9, &mut ());
        let mut search = solver.search(start, goal, settings).unwrap();
        let outcome = std::iter::repeat_with(|| search.advance(1, &mut stepped)).flatten().next();
        prop_assert_eq!(outcome.as_ref(), Some(&expected));
        prop_assert_eq!(&stepped, &whole);

        for (visits, count) in [(whole.taken, expected.expanded()), (whole.opened, expected.generated())] {
            let cells: HashSet<_> = visits.iter().map(|visit| (visit.side(), visit.cell())).collect();
            prop_assert_eq!(visits.len() as u64, count);
            // Only a search that deepens comes back to a cell.
            prop_assert!(cells.len() == visits.len() || expected.rounds().is_some());
        }
    }

    #[test]
    fn a_blockage_is_explained_exactly(query in small()) {
        let Query { mut grid, rule, start, goal } = query;
        let mut solver = Solver::new(&grid, rule);
        let outcome = solver.solve(start, goal, Settings::default()).unwrap();
        let verdict = solver.verdict(&outcome);
        let Some(blockage) = verdict.blockage() else { return does_not_apply() };

        let costs = oracle::costs(&grid, rule, start);
        prop_assert_eq!(blockage.reachable(), costs.len());
        prop_assert!(grid.size().points().all(|p| blockage.reaches(p) == costs.contains_key(&p)));

        let key = |p: &Point| ((p.x - goal.x).pow(2) + (p.y - goal.y).pow(2), (costs[p] * 1e6) as u64);
        prop_assert_eq!(Some(key(&blockage.nearest())), costs.keys().map(key).min());

        let loose = oracle::costs(&grid, Diagonal::Always, start).contains_key(&goal);
        prop_assert_eq!(blockage.looser_rule(), loose.then_some(Diagonal::Always));

        let walls = blockage.walls_to_remove();
        prop_assert_eq!(walls.len(), oracle::fewest_walls(&grid, rule, start, goal));
        for &wall in walls {
            prop_assert_eq!(grid.set(wall, Cell::FREE), Some(Cell::WALL));
        }
        prop_assert!(oracle::costs(&grid, rule, start).contains_key(&goal));
    }
}
