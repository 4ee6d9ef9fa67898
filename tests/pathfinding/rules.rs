//! Every rule and convention, in combination, against the textbook.

use pathlight::Choice;
use pathlight::grid::{Cost, Diagonal, Direction, Grid, Point, Rules, Size};
use pathlight::pathfinding::{
    Algorithm, Cause, Conventions, EndpointError, Heuristic, Observer, Order, Preset, Settings,
    Solver, Stop, Ties, Visit, Weight,
};

use crate::textbook::{Chance, How, Problem, any_body, units};
use crate::{grid, using};

#[derive(Default)]
struct Log {
    taken: Vec<Point>,
    opened: Vec<Visit>,
}

impl Observer for Log {
    fn taken(&mut self, visit: Visit) {
        self.taken.push(visit.cell());
    }

    fn opened(&mut self, visit: Visit) {
        self.opened.push(visit);
    }
}

/// The conventions, and the preset that they began as.
pub fn any_conventions(chance: &mut Chance) -> (Conventions, Option<Preset>) {
    let preset = chance.pick(&[None, None, Some(Preset::Cs188), Some(Preset::Cs50)]);
    let mut conventions = preset.map(Preset::conventions).unwrap_or_default();
    if chance.below(2) == 0 {
        let mut rest = Direction::ALL.to_vec();
        let first: Vec<_> =
            (0..chance.below(9)).map(|n| rest.remove(chance.below(8 - n))).collect();
        conventions =
            conventions.with_order(Order::new(&first).unwrap()).with_ties(chance.pick(Ties::ALL));
    }
    let stop = chance.pick(&[Stop::Taken, Stop::Taken, Stop::Opened]);
    (conventions.with_stop(stop), preset)
}

#[test]
fn every_search_takes_the_cells_that_the_textbook_does() {
    use Algorithm::{AStar, BreadthFirst, DepthFirst, Dijkstra, Greedy, Naive};
    use Heuristic::{Chebyshev, Manhattan, Octile, Zero};
    for seed in 0..4000 {
        let chance = &mut Chance::new(seed);
        let problem = Problem::new(chance, &any_body());
        let (conventions, preset) = any_conventions(chance);
        let how = How {
            algorithm: chance.pick(&[
                AStar,
                AStar,
                Dijkstra,
                BreadthFirst,
                DepthFirst,
                Greedy,
                Naive,
            ]),
            heuristic: chance.pick(&[Octile, Manhattan, Chebyshev, Zero]),
            order: conventions.order().directions().map(Direction::delta).into(),
            ties: conventions.ties(),
            stop: conventions.stop(),
            pushes_again: preset != Some(Preset::Cs50),
        };
        let settings =
            using(how.algorithm).with_heuristic(how.heuristic).with_conventions(conventions);
        let (mut solver, mut log) = (Solver::new(&problem.grid, problem.rules), Log::default());
        let outcome =
            solver.search_any(problem.start, &problem.goals, settings).unwrap().finish(&mut log);

        let (taken, path) = problem.search(&how);
        assert_eq!(log.taken, taken, "seed {seed}");
        assert_eq!(outcome.path().map(|path| path.cells()), path.as_deref(), "seed {seed}");
        let omitted =
            preset == Some(Preset::Cs188) && problem.goals.contains(&taken[taken.len() - 1]);
        assert_eq!(outcome.expanded(), taken.len() as u64 - u64::from(omitted), "seed {seed}");
    }
}

#[test]
fn every_cost_and_verdict_is_true_under_any_rules() {
    let mut longer = 0;
    for seed in 0..2000 {
        let chance = &mut Chance::new(seed);
        let problem = Problem::new(chance, &any_body());
        let settings = using(chance.pick(Algorithm::ALL))
            .with_heuristic(chance.pick(Heuristic::ALL))
            .with_weight(Weight::new(chance.pick(&[1.0, 1.0, 1.0, 0.5, 1.1, 1e300])).unwrap())
            .with_conventions(any_conventions(chance).0);
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let outcome = solver.solve_any(problem.start, &problem.goals, settings).unwrap();
        let (verdict, least) = (solver.verdict(&outcome), problem.least(problem.first_state()));
        assert_eq!(verdict.blockage().is_some(), least.is_none(), "seed {seed}");
        let Some(path) = outcome.path() else { continue };

        let (cells, facing) = (path.cells(), problem.first_state().1);
        let cost = |cells: &[Point]| problem.walk(facing, cells).map(|(_, cost)| cost);
        assert!(
            cells[0] == problem.start && problem.goals.contains(&outcome.goal()),
            "seed {seed}"
        );
        assert_eq!(cost(cells), Some(units(path.exact_cost())), "seed {seed}");
        assert!((path.cost() - path.exact_cost().to_f64()).abs() < 1e-4, "seed {seed}");
        assert_eq!(verdict.is_shortest(), cost(cells) == least, "seed {seed}");
        if let Some(detour) = verdict.detour() {
            assert_eq!(cost(detour.shortest().cells()), least, "seed {seed}");
            longer += 1;
        }
        let mut problem = problem.clone();
        problem.goals = vec![outcome.goal()];
        let least = problem.least(problem.first_state());
        let wastes = |&index: &usize| {
            let (state, so_far) = problem.walk(facing, &cells[..=index]).unwrap();
            problem.least(state).map(|rest| so_far + rest) != least
        };
        let waste = (0..cells.len().min(12)).find(wastes);
        let found = solver.first_waste(path);
        assert_eq!(found.filter(|&index| index < 12), waste, "seed {seed}");
    }
    assert!(longer > 150, "only {longer} paths were longer");
}

#[test]
fn the_ten_and_fourteen_of_game_tutorials_come_out() {
    let grid = grid(&[".....", "..#..", "..#..", "..#..", "....."]);
    let rules = Rules::default().with_step_costs("10,14".parse().unwrap());
    let (mut solver, mut log) = (Solver::new(&grid, rules), Log::default());
    let manhattan = Settings::default().with_heuristic(Heuristic::Manhattan);
    solver.search(Point::new(0, 2), Point::new(4, 2), manhattan).unwrap().advance(1, &mut log);
    let numbers = |cell| {
        let visit = log.opened.iter().find(|visit| visit.cell() == cell).unwrap();
        [visit.g(), visit.h(), visit.rank()].map(Cost::to_f64)
    };
    assert_eq!(numbers(Point::new(1, 2)), [10.0, 30.0, 40.0]);
    assert_eq!(numbers(Point::new(1, 1)), [14.0, 40.0, 54.0]);
}

#[test]
fn a_euclidean_estimate_is_right_to_nine_decimals() {
    let (grid, mut log) = (Grid::new(Size::new(5, 3).unwrap()), Log::default());
    let euclidean = Settings::default().with_heuristic(Heuristic::Euclidean);
    let mut solver = Solver::new(&grid, Diagonal::Always);
    solver.search(Point::new(0, 0), Point::new(4, 2), euclidean).unwrap().finish(&mut log);
    assert_eq!(format!("{:.9}", log.opened[0].h()), "4.472135955");
}

#[test]
fn whether_a_heuristic_overestimates_follows_from_the_step_costs() {
    let overestimating = |steps: &str| {
        let rules = Rules::default().with_step_costs(steps.parse().unwrap());
        let all = Heuristic::ALL.iter().filter(|heuristic| heuristic.overestimates(rules));
        all.map(|heuristic| heuristic.name()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(overestimating("1,sqrt2"), "manhattan");
    assert_eq!(overestimating("10,14"), "manhattan euclidean");
    assert_eq!(overestimating("10,15"), "manhattan");
    assert_eq!(overestimating("1,2"), "");
}

#[test]
fn stopping_early_is_named_when_it_costs_the_shortest_path() {
    let grid = grid(&["..", ".9"]);
    let early = Conventions::default().with_stop(Stop::Opened);
    for heuristic in [Heuristic::Octile, Heuristic::Manhattan] {
        let settings = Settings::default().with_heuristic(heuristic).with_conventions(early);
        let mut solver = Solver::new(&grid, Diagonal::Always);
        let outcome = solver.solve(Point::new(0, 0), Point::new(1, 1), settings).unwrap();
        assert_eq!(solver.verdict(&outcome).detour().unwrap().cause(), Cause::StopsEarly);
    }
}

#[test]
fn a_star_runs_where_an_algorithm_cannot_honour_a_rule() {
    let (grid, turning) =
        (grid(&["..."]), Rules::default().with_turn_cost(Cost::new(1.0).unwrap()));
    for algorithm in [Algorithm::JumpPoint, Algorithm::Bidirectional] {
        let outcome =
            Solver::new(&grid, turning).solve((0, 0).into(), (2, 0).into(), using(algorithm));
        assert_eq!(outcome.unwrap().settings().algorithm(), Algorithm::AStar);
    }
    let outcome = Solver::new(&grid, turning).solve_any((0, 0).into(), &[], Settings::default());
    assert_eq!(outcome, Err(EndpointError::NoGoal));
}
