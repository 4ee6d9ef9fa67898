//! Bodies, regions, fields and waypoints, against brute force.

use pathlight::Choice;
use pathlight::generate::{Density, Generator};
use pathlight::grid::{Body, Cell, Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{Algorithm, Endpoint, EndpointError, Settings, Solver};

use crate::textbook::{Chance, Problem, any_body, units};
use crate::{grid, using};

fn problems(count: u64) -> impl Iterator<Item = (u64, Problem)> {
    (0..count).map(|seed| (seed, Problem::new(&mut Chance::new(seed), &any_body())))
}

#[test]
fn a_body_fits_where_brute_force_says() {
    for (seed, problem) in problems(1500) {
        let solver = Solver::new(&problem.grid, problem.rules);
        for cell in problem.grid.size().points() {
            assert_eq!(
                solver.clearance().is_free(cell),
                problem.fits(cell),
                "seed {seed} at {cell}"
            );
            let is_margin = solver.check(Endpoint::Goal, cell)
                == Err(EndpointError::InMargin(Endpoint::Goal, cell));
            assert_eq!(is_margin, problem.grid.is_free(cell) && !problem.fits(cell));
        }
    }
}

#[test]
fn a_radius_in_metres_that_is_a_whole_number_of_cells_blocks_that_far() {
    let clearance = Body::disc(0.15 / 0.05).unwrap().clearance(&grid(&["#....."])).unwrap();
    assert_eq!(clearance, grid(&["####.."]));
}

#[test]
fn a_blockage_names_the_largest_body_with_a_path_and_walls_that_open_one() {
    let mut smaller = 0;
    for (seed, problem) in problems(6000).filter(|(_, problem)| !problem.rules.body().is_cell()) {
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let outcome = solver.solve_any(problem.start, &problem.goals, Settings::default()).unwrap();
        let verdict = solver.verdict(&outcome);
        let Some(blockage) = verdict.blockage() else { continue };
        let has_path = |body: Body| {
            let mut other = problem.clone();
            other.rules = other.rules.with_body(body);
            other.least(other.first_state()).is_some()
        };
        let (largest, body) = (blockage.largest_body(), problem.rules.body());
        let next = largest.map(|largest| match body.radius() {
            Some(_) => Body::disc(largest.radius().unwrap_or(0.0) + 0.01).unwrap(),
            None => Body::square(largest.side().unwrap_or(1) + 1).unwrap(),
        });
        assert!(largest.is_none_or(has_path) && !has_path(next.unwrap_or_default()), "seed {seed}");
        smaller += u32::from(largest.is_some());

        let mut opened = problem.clone();
        for &wall in blockage.walls_to_remove() {
            assert_eq!(opened.grid.set(wall, Cell::FREE), Some(Cell::WALL), "seed {seed}");
        }
        assert!(opened.least(opened.first_state()).is_some(), "seed {seed}");
    }
    assert!(smaller > 20, "only {smaller} maps had a path for a smaller body");
}

#[test]
fn a_field_and_the_regions_agree_with_a_search_from_every_cell() {
    for (seed, problem) in problems(250) {
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let (field, regions) = (solver.field(&problem.goals).unwrap(), solver.regions().unwrap());
        for cell in problem.grid.size().points().chain([Point::new(-1, 0), Point::new(0, 99)]) {
            let least = problem.fits(cell).then(|| problem.least((cell, None))).flatten();
            assert_eq!(field.cost(cell).map(units), least, "seed {seed} at {cell}");
            let is_connected = problem.goals.iter().any(|&goal| regions.connects(cell, goal));
            assert_eq!(is_connected, least.is_some(), "seed {seed} at {cell}");

            let route: Vec<Point> = field.route(cell).collect();
            let walked = route.last().and_then(|_| problem.walk(None, &route));
            assert_eq!(walked.map(|(_, cost)| cost), least, "seed {seed} at {cell}");
            assert!(route.last().is_none_or(|end| problem.goals.contains(end)));
        }
    }
}

/// The cost of the line between two centres, from many points along it, unless it is blocked.
fn line(grid: &Grid, rule: Diagonal, from: Point, to: Point) -> Option<f64> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    // Every crossing of a cell's edge falls between two of these samples.
    let samples = 2 * dx.abs().max(1) * dy.abs().max(1);
    let cell = |sample: i32| {
        let along = |from: i32, gap: i32| {
            f64::from(from) + f64::from(gap) * (f64::from(sample) + 0.5) / f64::from(samples)
        };
        Point::new(along(from.x, dx).round() as i32, along(from.y, dy).round() as i32)
    };
    let rule = if rule == Diagonal::Never { Diagonal::BothFree } else { rule };
    let cells: Vec<Point> = (0..samples).map(cell).collect();
    cells
        .windows(2)
        .all(|pair| pair[0] == pair[1] || grid.can_step(pair[0], pair[1], rule))
        .then_some(())?;
    let ground: Option<f64> = cells.iter().map(|&cell| grid.get(cell)?.cost()).sum();
    Some(ground? / f64::from(samples) * f64::from(dx).hypot(dy.into()))
}

#[test]
fn smooth_waypoints_are_as_few_as_line_of_sight_allows() {
    let mut smoothed = 0;
    for (seed, problem) in problems(2000) {
        let mut solver = Solver::new(&problem.grid, problem.rules);
        let algorithm = if seed % 3 == 0 { Algorithm::DepthFirst } else { Algorithm::AStar };
        let outcome = solver.solve_any(problem.start, &problem.goals, using(algorithm)).unwrap();
        let Some(path) = outcome.path() else { continue };
        let (cells, smooth) = (path.cells(), solver.smooth(path));
        let line = |from: usize, to: usize| {
            line(solver.clearance(), problem.rules.diagonal(), cells[from], cells[to])
        };
        let joins = |from: usize, to: usize| {
            let steps: f64 = (from..to).map(|at| line(at, at + 1).unwrap()).sum();
            line(from, to).is_some_and(|cost| cost <= steps + 1e-7)
        };
        let mut fewest = vec![1];
        for to in 1..cells.len() {
            fewest.push(
                (0..to).filter(|&from| joins(from, to)).map(|from| fewest[from] + 1).min().unwrap(),
            );
        }
        let place = |waypoint: &Point| cells.iter().position(|cell| cell == waypoint).unwrap();
        let places: Vec<usize> = smooth.cells().iter().map(place).collect();
        assert_eq!(
            (places[0], places.last(), places.len()),
            (0, Some(&path.steps()), fewest[path.steps()]),
            "seed {seed}"
        );
        assert!(places.windows(2).all(|pair| joins(pair[0], pair[1])), "seed {seed}");
        assert!(smooth.length() <= path.length() + 1e-9, "seed {seed}");
        assert!((path.waypoints().length() - path.length()).abs() < 1e-9, "seed {seed}");
        smoothed += 1;
    }
    assert!(smoothed > 1000, "only {smoothed} maps had a path");
}

#[test]
fn a_long_path_is_smoothed_along_clear_lines() {
    for &generator in Generator::ALL {
        let grid = generator.generate(Size::new(150, 120).unwrap(), 3, Density::default());
        let free = Vec::from_iter(grid.size().points().filter(|&cell| grid.is_free(cell)));
        let mut solver = Solver::new(&grid, Diagonal::Always);
        let outcome = solver.solve(free[0], free[free.len() - 9], Settings::default()).unwrap();
        let path = outcome.path().unwrap();
        let (smooth, turns) = (solver.smooth(path), path.waypoints().cells().len());
        let points = smooth.cells();
        assert_eq!((points[0], points.last()), (free[0], path.cells().last()));
        assert!(path.steps() > 128 && points.len() <= turns, "{generator:?}");
        assert!(points.windows(2).all(|at| line(&grid, Diagonal::Always, at[0], at[1]).is_some()));
        assert!(smooth.length() <= path.length() + 1e-9, "{generator:?}");
    }
}

#[test]
fn waypoints_are_the_ends_and_each_turn() {
    let grid = grid(&["...#", "##.#", "##.."]);
    let outcome = Solver::new(&grid, Diagonal::Never).solve(
        (0, 0).into(),
        [3, 2].into(),
        Settings::default(),
    );
    let path = outcome.unwrap().into_path().unwrap();
    assert_eq!(path.waypoints().cells(), [(0, 0), (2, 0), (2, 2), (3, 2)].map(Point::from));
    assert_eq!(path.into_iter().map(<(i32, i32)>::from).next_back(), Some((3, 2)));
}
