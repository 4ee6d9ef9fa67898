//! Extremes, errors, and the documented order.

use pathlight::Choice;
use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{
    Algorithm, Endpoint, EndpointError, Observer, Settings, Solver, Visit,
};

use crate::{OPTIMAL, grid, oracle, using};

#[test]
fn each_bad_endpoint_is_its_own_error() {
    let grid = grid(&[".#", ".."]);
    let mut solver = Solver::new(&grid, Diagonal::Always);
    let mut error = |start, goal| solver.solve(start, goal, Settings::default()).unwrap_err();
    let (free, wall) = (Point::new(0, 0), Point::new(1, 0));
    for (x, y) in [(-1, 0), (0, -1), (2, 0), (0, 2), (i32::MIN, i32::MAX)] {
        let off = Point::new(x, y);
        assert_eq!(error(off, free), EndpointError::Outside(Endpoint::Start, off, grid.size()));
        assert_eq!(error(free, off), EndpointError::Outside(Endpoint::Goal, off, grid.size()));
    }
    assert_eq!(error(wall, free), EndpointError::OnWall(Endpoint::Start, wall));
    assert_eq!(error(free, wall), EndpointError::OnWall(Endpoint::Goal, wall));
    assert_eq!(error(free, free), EndpointError::Same(free));
}

#[test]
fn a_serpentine_of_expensive_ground_overflows_no_cost() {
    let size = Size::new(1000, 1001).unwrap();
    let grid = Grid::from_fn(size, |Point { x, y }| {
        let gap = if y % 4 == 1 { 999 } else { 0 };
        if y % 2 == 0 || x == gap { Cell::with_cost(9).unwrap() } else { Cell::WALL }
    });
    let expected = 9.0 * (size.area() - grid.walls() - 1) as f64;
    assert!(expected * 1000.0 > f64::from(u32::MAX), "past 32 bits at three decimals");
    let mut solver = Solver::new(&grid, Diagonal::Never);
    for algorithm in OPTIMAL {
        let outcome = solver.solve(Point::new(0, 0), size.last(), using(algorithm)).unwrap();
        let path = outcome.path().unwrap();
        assert_eq!((path.cost(), path.exact_cost().to_f64()), (expected, expected));
    }
}

#[test]
fn thousands_of_searches_on_one_solver_agree() {
    let grid = grid(&["......", "#####.", ".#....", "##....", "......"]);
    let mut solver = Solver::new(&grid, Diagonal::Never);
    for round in 0..5000 {
        let (goal, cost) = [((2, 2), Some(10.0)), ((0, 2), None), ((5, 0), Some(5.0))][round % 3];
        let goal = Point::new(goal.0, goal.1);
        let outcome = solver.solve(Point::new(0, 0), goal, using(OPTIMAL[round % 4])).unwrap();
        assert_eq!(outcome.path().map(|path| path.cost()), cost, "round {round}");
    }
}

#[test]
fn jumps_longer_than_the_table_can_hold_lose_nothing() {
    let mut grid = Grid::new(Size::new(300, 290).unwrap());
    for (x, y) in [(128, 0), (127, 127), (256, 129), (1, 254), (255, 255), (200, 289)] {
        grid.set(Point::new(x, y), Cell::WALL);
    }
    let start = Point::new(0, 0);
    for &rule in Diagonal::ALL {
        let costs = oracle::costs(&grid, rule, start);
        let mut solver = Solver::new(&grid, rule);
        for goal in grid.size().points().skip(1).step_by(7).filter(|&goal| grid.is_free(goal)) {
            let outcome = solver.solve(start, goal, using(Algorithm::JumpPoint)).unwrap();
            assert!(oracle::close(outcome.path().unwrap().cost(), costs[&goal]), "{rule:?} {goal}");
        }
    }
}

#[test]
fn terrain_turns_jump_point_search_into_a_star() {
    let grid = grid(&[".2."]);
    let outcome = Solver::new(&grid, Diagonal::Always)
        .solve(Point::new(0, 0), Point::new(2, 0), using(Algorithm::JumpPoint))
        .unwrap();
    assert_eq!(outcome.settings().algorithm(), Algorithm::AStar);
}

#[test]
fn cells_are_taken_in_the_documented_order() {
    struct Order(Vec<String>);
    impl Observer for Order {
        fn taken(&mut self, visit: Visit) {
            self.0.push(visit.cell().to_string());
        }
    }

    let grid = grid(&["...", "...", "..."]);
    let order = |algorithm| {
        let (mut solver, mut order) = (Solver::new(&grid, Diagonal::Never), Order(Vec::new()));
        let search = solver.search(Point::new(1, 1), Point::new(2, 0), using(algorithm));
        search.unwrap().finish(&mut order);
        order.0.join(" ")
    };
    // Up and right tie at f = 2, and right was opened last.
    assert_eq!(order(Algorithm::AStar), "1,1 2,1 2,0");
    assert_eq!(order(Algorithm::BreadthFirst), "1,1 1,0 2,1 1,2 0,1 2,0");
    assert_eq!(order(Algorithm::DepthFirst), "1,1 0,1 0,2 1,2 2,2 2,1 2,0");
}
