//! Giving a generated map a start, a goal and a path between them.

use anyhow::{Context, Result, ensure};

use super::Query;
use crate::formats::Map;
use crate::grid::{Cell, Grid, Point, Rules};
use crate::pathfinding::{Settings, Solver};

/// An endpoint that the map lacks goes to one end of its largest connected part. Walls are removed
/// only where no path would exist otherwise.
pub fn make_solvable(map: Map) -> Result<Map> {
    let (rules, size) = (map.rules(), map.grid().size());
    let overhang = rules.body().side().map_or(0, |side| side as i32 - 1);
    let corners =
        [Point::new(0, 0), Point::new(size.last().x - overhang, size.last().y - overhang)];
    ensure!(
        size.contains(corners[1]) && corners[0] != corners[1],
        "a {size} map has no room for both a start and a goal; give a larger --size"
    );
    let [first, last] = ends_of_largest_region(map.grid(), rules)?.unwrap_or(corners);
    let unused = |choices: [Point; 2], taken: &[Point]| {
        choices.into_iter().find(|cell| !taken.contains(cell))
    };
    let start =
        map.start().or(unused([first, last], map.goals())).context("give --start X,Y too")?;
    let goals = match map.goals() {
        [] => Vec::from_iter(unused([last, first], &[start])),
        given => given.to_vec(),
    };

    let (question, cell_names) = (map.question(), map.naming().style);
    let mut grid = map.into_grid();
    for &end in goals.iter().chain([&start]) {
        clear_under(&mut grid, rules, end);
    }
    let query = Query { start, goals, rules, settings: Settings::default() };
    let verdict = query.solve(&grid, false)?.verdict;
    for &wall in verdict.blockage().map_or(&[][..], |blockage| blockage.walls_to_remove()) {
        grid.set(wall, Cell::FREE);
    }
    let map = Map::new(grid).with_rules(rules).with_question(question).with_cell_names(cell_names);
    Ok(map.with_start(Some(start)).with_goals(query.goals))
}

/// Its first and last cells, row by row, unless no region has two.
fn ends_of_largest_region(grid: &Grid, rules: Rules) -> Result<Option<[Point; 2]>> {
    let regions = Solver::try_new(grid, rules)?.regions()?;
    let mut areas = vec![0u32; regions.count()];
    grid.size().points().filter_map(|cell| regions.of(cell)).for_each(|region| areas[region] += 1);
    let largest = (0..areas.len()).max_by_key(|&region| areas[region]);
    let mut cells =
        grid.size().points().filter(|&cell| largest.is_some() && regions.of(cell) == largest);
    Ok(cells.next().zip(cells.last()).map(Into::into))
}

/// Removes the walls that would keep the body off `end`.
fn clear_under(grid: &mut Grid, rules: Rules, end: Point) {
    let (side, radius) =
        (rules.body().side().unwrap_or(1) as i32, rules.body().radius().unwrap_or(0.0));
    let covers = |cell: Point| {
        let (dx, dy) = (cell.x.saturating_sub(end.x), cell.y.saturating_sub(end.y));
        (0..side).contains(&dx) && (0..side).contains(&dy)
            || f64::from(dx).hypot(dy.into()) <= radius
    };
    for cell in grid.size().points() {
        if !grid.is_free(cell) && covers(cell) {
            grid.set(cell, Cell::FREE);
        }
    }
}
