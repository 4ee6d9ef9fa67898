//! A dungeon: one room in each plot of a coarse grid, and corridors between neighbours.

use super::{Chance, maze};
use crate::grid::{Cell, Grid, Point, Size};
use crate::memory::OutOfMemory;

/// The least side of a plot, where the map has room for one.
const PLOT: usize = 8;
/// The chance of a corridor that is not needed, and so gives a choice of routes.
const LOOP_PERCENT: u8 = 35;

pub(super) fn generate(size: Size, chance: &mut Chance) -> Result<Grid, OutOfMemory> {
    let (columns, rows) = ((size.width() / PLOT).max(1), (size.height() / PLOT).max(1));
    // A maze with one junction a plot says which corridors it takes to connect every room.
    let plan = Size::new(2 * columns - 1, 2 * rows - 1).expect("no larger than `size`");
    let plan = maze::dig(plan, chance)?;

    let mut grid = Grid::try_from_fn(size, |_| Cell::WALL)?;
    // For each column, a cell of its latest room.
    let mut hubs = vec![Point::default(); columns];
    for row in 0..rows {
        for column in 0..columns {
            let (left, right) = extent(column, columns, size.width(), chance);
            let (top, bottom) = extent(row, rows, size.height(), chance);
            clear(&mut grid, Point::new(left, top), Point::new(right, bottom));

            let hub = Point::new((left + right) / 2, (top + bottom) / 2);
            let (x, y) = (2 * column as i32, 2 * row as i32);
            let mut is_joined = |door| plan.is_free(door) || chance.percent(LOOP_PERCENT);
            if column > 0 && is_joined(Point::new(x - 1, y)) {
                let other = hubs[column - 1];
                corridor(&mut grid, hub, Point::new(other.x, hub.y), other);
            }
            if row > 0 && is_joined(Point::new(x, y - 1)) {
                let other = hubs[column];
                corridor(&mut grid, hub, Point::new(hub.x, other.y), other);
            }
            hubs[column] = hub;
        }
    }
    Ok(grid)
}

/// The first and last cell, along one axis, of a room in plot number `plot` of `plots`.
fn extent(plot: usize, plots: usize, side: usize, chance: &mut Chance) -> (i32, i32) {
    // A plot begins with a line of wall, and the map ends with one, unless that leaves no room.
    if side < 5 {
        return (0, side as i32 - 1);
    }
    let edge = |plot: usize| (plot * (side - 1) / plots) as i32;
    let (first, last) = (edge(plot) + 1, edge(plot + 1) - 1);
    let space = last - first + 1;
    let length = chance.within((space / 2).max(3)..=space);
    let start = chance.within(first..=last + 1 - length);
    (start, start + length - 1)
}

fn corridor(grid: &mut Grid, from: Point, bend: Point, to: Point) {
    clear(grid, from, bend);
    clear(grid, bend, to);
}

/// Frees the rectangle with these opposite corners.
fn clear(grid: &mut Grid, a: Point, b: Point) {
    for y in a.y.min(b.y)..=a.y.max(b.y) {
        for x in a.x.min(b.x)..=a.x.max(b.x) {
            grid.set(Point::new(x, y), Cell::FREE);
        }
    }
}
