//! Any cost, inflation, links and wrap, in every mixture with the other rules.

mod oracle;

use pathlight::Choice;
use pathlight::grid::{Body, Cell, Cost, Diagonal, Grid, Inflation, Link, LinkError, Point, Rules};
use pathlight::grid::{Size, Wrap};
use pathlight::pathfinding::{Algorithm, Heuristic, Path, Planner, Settings, Solver};

use self::oracle::{Oracle, any_cell, any_grid, any_links, any_rules, is_near, is_same};
use crate::rules::any_conventions;
use crate::textbook::Chance;
use crate::{OPTIMAL, grid, using};

struct Problem {
    grid: Grid,
    oracle: Oracle,
    start: Point,
    goals: Vec<Point>,
}

/// This many problems, each with its seed and its source of chance.
fn problems(count: usize) -> impl Iterator<Item = (u64, Chance, Problem)> {
    let problem = |seed| {
        let mut chance = Chance::new(seed);
        let grid = any_grid(&mut chance);
        let oracle = Oracle::new(&grid, any_rules(&mut chance));
        let mut free =
            Vec::from_iter(grid.size().points().filter(|it| oracle.ground.contains_key(it)));
        let count = chance.pick(&[1, 1, 1, 2, 10]);
        (free.len() > count).then_some(())?;
        let mut goals = Vec::from_iter((0..=count).map(|_| free.remove(chance.below(free.len()))));
        Some((seed, chance, Problem { grid, oracle, start: goals.pop()?, goals }))
    };
    (0..).filter_map(problem).take(count)
}

#[test]
fn the_clearance_has_the_margin_and_the_costs_of_the_formula() {
    for (seed, _, Problem { grid, oracle, .. }) in problems(1500) {
        let clearance = oracle.rules.clearance(&grid).unwrap();
        for cell in grid.size().points() {
            let costs = [clearance.get(cell).unwrap().cost(), oracle.ground.get(&cell).copied()];
            let [ours, theirs] = costs.map(|cost| cost.map(|it| (it * 1e9).round()));
            assert_eq!(ours, theirs, "seed {seed} at {cell}");
        }
    }
}

#[test]
fn every_search_that_claims_the_shortest_path_finds_it_and_every_verdict_is_true() {
    let (mut shortest, mut longer, mut hopped) = (0, 0, 0);
    for (seed, mut chance, Problem { grid, oracle, start, goals }) in problems(2500) {
        let (costs, rules) = (oracle.costs(oracle.first_state(start)), oracle.rules);
        let least = goals.iter().filter_map(|goal| costs.get(goal).copied()).min();
        let walk = |path: &Path| oracle.walk(oracle.first_state(start), path.cells()).unwrap().1;
        let any = using(chance.pick(Algorithm::ALL))
            .with_heuristic(chance.pick(Heuristic::ALL))
            .with_conventions(any_conventions(&mut chance).0);
        let mut solver = Solver::new(&grid, rules);
        for settings in OPTIMAL.map(using).into_iter().chain([any]) {
            let outcome = solver.solve_any(start, &goals, settings).unwrap();
            assert_eq!(outcome.path().is_some(), least.is_some(), "seed {seed} {settings:?}");
            let Some(path) = outcome.path() else { continue };
            let (cost, verdict) = (walk(path), solver.verdict(&outcome));
            assert!(goals.contains(&outcome.goal()), "seed {seed}");
            assert!(is_same(path.exact_cost(), cost) && is_near(path.cost(), cost), "seed {seed}");
            assert_eq!(verdict.is_shortest(), Some(cost) == least, "seed {seed} {settings:?}");
            assert!(verdict.is_shortest() || settings == any, "seed {seed} {settings:?}");
            assert_eq!(Path::from_cells(&grid, rules, path.cells()).as_ref(), Ok(path));
            if let Some(detour) = verdict.detour() {
                assert_eq!(Some(walk(detour.shortest())), least, "seed {seed}");
                longer += 1;
            }
            shortest += usize::from(verdict.is_shortest());
            hopped += usize::from(path.legs().count() > 1);
        }
    }
    assert!(shortest > 8000 && longer > 300 && hopped > 1500, "{shortest} {longer} {hopped}");
}

#[test]
fn ranges_goal_costs_fields_and_regions_agree_with_the_oracle() {
    for (seed, mut chance, Problem { grid, oracle, start, goals }) in problems(1000) {
        let (costs, mut solver) =
            (oracle.costs(oracle.first_state(start)), Solver::new(&grid, oracle.rules));
        let cells = Vec::from_iter(grid.size().points());
        let (each, regions) =
            (solver.goal_costs(start, &cells).unwrap(), solver.regions().unwrap());
        // The limit is exactly the cost of some cell, so that its edge is tested.
        let path =
            solver.solve(start, chance.pick(&goals), Settings::default()).unwrap().into_path();
        let limit = path.as_ref().map_or(Cost::new(1e6).unwrap(), Path::exact_cost);
        let range = solver.in_range(start, limit).unwrap();
        let edge = path.map(|path| costs[&path.cells()[path.steps()]]);
        for (&cell, cost) in cells.iter().zip(each) {
            let least = costs.get(&cell).copied();
            assert_eq!(cost.is_some(), least.is_some(), "seed {seed} at {cell}");
            assert!(
                cost.zip(least).is_none_or(|(cost, least)| is_near(cost, least)),
                "seed {seed}"
            );
            assert_eq!(regions.connects(start, cell), least.is_some(), "seed {seed} at {cell}");
            let is_within = edge.map_or(cost <= Some(1e6), |edge| least <= Some(edge));
            assert_eq!(range.cost(cell), cost.filter(|_| is_within), "seed {seed} at {cell}");
        }

        let (field, costs) = (solver.field(&goals).unwrap(), oracle.costs((start, None)));
        let least = goals.iter().filter_map(|goal| costs.get(goal).copied()).min();
        assert_eq!(field.cost(start).is_some(), least.is_some(), "seed {seed}");
        if let Some((cost, least)) = field.cost(start).zip(least) {
            let route = oracle.walk((start, None), &Vec::from_iter(field.route(start)));
            assert!(is_same(cost, least) && route.unwrap().1 == least, "seed {seed}");
        }
    }
}

#[test]
fn the_first_wasted_step_is_the_first_after_which_no_way_on_is_shortest() {
    let mut wasteful = 0;
    for (seed, _, Problem { grid, oracle, start, goals }) in problems(800) {
        let (first, mut solver) = (oracle.first_state(start), Solver::new(&grid, oracle.rules));
        let outcome = solver.solve(start, goals[0], using(Algorithm::Greedy)).unwrap();
        let Some(path) = outcome.path() else { continue };
        let at_best = |last: usize| {
            let (state, so_far) = oracle.walk(first, &path.cells()[..=last]).unwrap();
            so_far + oracle.costs(state)[&goals[0]]
        };
        let least = at_best(0);
        let expected = (1..=path.steps()).find(|&last| at_best(last) > least);
        assert_eq!(solver.first_waste(path), expected, "seed {seed}");
        wasteful += usize::from(expected.is_some());
    }
    assert!(wasteful > 150, "{wasteful}");
}

#[test]
fn removing_the_walls_of_a_blockage_opens_a_path() {
    let mut blocked = 0;
    for (seed, _, Problem { mut grid, oracle, start, goals }) in problems(4000) {
        let mut solver = Solver::new(&grid, oracle.rules);
        let outcome = solver.solve_any(start, &goals, Settings::default()).unwrap();
        let Some(blockage) = solver.verdict(&outcome).blockage().cloned() else { continue };
        assert_eq!(blockage.reachable(), oracle.costs((start, None)).len(), "seed {seed}");
        let has_path = |grid: &Grid, rules| {
            let costs = Oracle::new(grid, rules).costs((start, None));
            goals.iter().any(|goal| costs.contains_key(goal))
        };
        let looser = has_path(&grid, oracle.rules.with_diagonal(Diagonal::Always));
        assert_eq!(blockage.looser_rule().is_some(), looser, "seed {seed}");
        let smaller = blockage.largest_body().map(|body| oracle.rules.with_body(body));
        assert!(smaller.is_none_or(|rules| has_path(&grid, rules)), "seed {seed}");
        blockage.walls_to_remove().iter().for_each(|&wall| _ = grid.set(wall, Cell::FREE));
        assert!(has_path(&grid, oracle.rules), "seed {seed}");
        blocked += 1;
    }
    assert!(blocked > 150, "{blocked}");
}

#[test]
fn a_planner_that_is_edited_answers_as_a_new_one_does() {
    let (costs, mut walked) = ([0.2, 1.0, 1.0, 40.0], 0);
    for (seed, mut chance, Problem { grid, oracle, start, goals }) in problems(300) {
        let (size, mut planner) = (grid.size(), Planner::new(grid, oracle.rules));
        for _ in 0..20 {
            match chance.below(10) {
                0 => planner.set_rules(any_rules(&mut chance)).unwrap(),
                1 => planner.set_links(any_links(&mut chance, size)).unwrap(),
                _ => _ = planner.set(chance.cell(size), any_cell(&mut chance, &costs)),
            }
            let (grid, rules) = (planner.grid().clone(), planner.rules());
            let (mut fresh, settings) = (Solver::new(&grid, rules), using(chance.pick(&OPTIMAL)));
            assert_eq!(planner.solver().clearance(), fresh.clearance(), "seed {seed}");
            let path = fresh.solve(start, goals[0], settings).map(|it| it.into_path());
            assert_eq!(planner.solve(start, goals[0], settings).map(|it| it.into_path()), path);
            assert_eq!(planner.is_connected(start, goals[0]), matches!(path, Ok(Some(_))));
            if let Ok(nearest) = planner.path_towards(start, goals[0]) {
                let reached = Oracle::new(&grid, rules).costs((start, None));
                let gap = |it: &Point| (it.x - goals[0].x).pow(2) + (it.y - goals[0].y).pow(2);
                assert_eq!(nearest.cells().last().map(gap), reached.keys().map(gap).min());
                walked += 1;
            }
        }
    }
    assert!(walked > 3000, "{walked}");
}

#[test]
fn no_line_of_the_waypoints_crosses_a_link_or_a_joined_edge() {
    let mut grid = Grid::new(Size::new(30, 5).unwrap());
    let (entry, exit) = (Point::new(12, 2), Point::new(27, 2));
    grid.set_links([Link::one_way(entry, exit, Cost::ZERO)]).unwrap();
    let mut solver = Solver::new(&grid, Rules::default().with_wrap(Wrap::X));
    let outcome = solver.solve(Point::new(9, 2), Point::new(1, 2), Settings::default()).unwrap();
    let path = outcome.path().unwrap();
    for waypoints in [path.waypoints(), solver.smooth(path)] {
        let legs = waypoints.legs().map(|leg| Vec::from_iter(leg.iter().map(|cell| cell.x)));
        assert_eq!(Vec::from_iter(legs), [[9, 12], [27, 29], [0, 1]]);
        assert_eq!((path.cost(), path.length(), waypoints.length()), (7.0, 7.0, 7.0));
    }
}

#[test]
fn a_link_between_neighbours_ends_a_leg_only_where_it_beats_the_step() {
    for (cost, legs) in [(0.5, 2), (1.0, 1), (3.0, 1)] {
        let (mut row, cell) = (grid(&["...."]), |x| Point::new(x, 0));
        row.set_links([Link::one_way(cell(1), cell(2), Cost::new(cost).unwrap())]).unwrap();
        let path = Path::from_cells(&row, Diagonal::Never, &[0, 1, 2, 3].map(cell)).unwrap();
        let smooth = Solver::new(&row, Diagonal::Never).smooth(&path);
        assert_eq!((path.legs().count(), smooth.cells().len()), (legs, 2 * legs));
    }
}

#[test]
fn a_link_is_checked_and_cannot_be_taken_backwards() {
    let (mut ledge, [top, bottom]) = (grid(&[".", "#", "."]), [0, 2].map(|y| Point::new(0, y)));
    let drop = Link::one_way(top, bottom, Cost::new(2.0).unwrap());
    ledge.set_links([drop]).unwrap();
    assert_eq!(ledge.set_links([Link::portal(top, top)]), Err(LinkError::Same(top)));
    assert_eq!(ledge.set_links(std::iter::repeat(drop)), Err(LinkError::TooMany));
    let outside = ledge.set_links([Link::portal(top, Point::new(1, 0))]).unwrap_err();
    assert_eq!(outside.to_string(), "1,0 is outside the map, whose cells run from 0,0 to 0,2");

    assert_eq!(Path::from_cells(&ledge, Diagonal::Never, &[top, bottom]).unwrap().cost(), 2.0);
    let climb = Path::from_cells(&ledge, Diagonal::Never, &[bottom, top]).unwrap_err();
    assert!(climb.to_string().ends_with("that link leads only the other way"), "{climb}");
}

/// Nav2's own test of its inflation layer has one wall, r = 1 and R = 3.
#[test]
fn one_wall_inflates_the_cells_that_it_does_in_nav2() {
    let mut grid = Grid::new(Size::new(10, 10).unwrap());
    grid.set(Point::new(5, 5), Cell::WALL);
    let rules = Rules::default().with_body(Body::disc(1.0).unwrap());
    let ground = rules.with_inflation(Inflation::new(3.0, 1.0).ok()).clearance(&grid).unwrap();
    let changed = ground.rows().flatten().filter(|&cell| cell != Cell::FREE);
    assert_eq!((changed.count(), ground.walls()), (29, 5));
    assert_eq!(ground.get(Point::new(5, 3)).unwrap().cost(), Some(436.0 / 252.0));
}

/// The first map needs nearly all the bits of a packed label, and the others more than it has.
#[test]
fn the_largest_sums_are_exact() {
    let dearest = Cell::with_cost(99_999.99).unwrap();
    for (rows, steps, unit) in [(8, "1,sqrt2", 1), (9, "1,sqrt2", 1), (9, "1e6,1e6", 1_000_000)] {
        let grid = Grid::from_fn(Size::new(16_384, rows).unwrap(), |_| dearest);
        let mut solver =
            Solver::new(&grid, Rules::default().with_step_costs(steps.parse().unwrap()));
        let outcome = solver.solve(Point::new(0, 0), Point::new(16_383, 0), Settings::default());
        let expected = format!("{}e-2", 9_999_999_u128 * 16_383 * unit).parse();
        assert_eq!(Ok(outcome.unwrap().path().unwrap().cost()), expected);
    }
}
