//! Shortest paths by the wrong price of a diagonal step, which the library's searches never use.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pathlight::grid::{Cell, Diagonal, Grid, Point};
use pathlight::pathfinding::Path;

const STRAIGHT: u64 = 10;

/// Whether no path between the ends of `path` is cheaper, if a diagonal step costs `tenths`, from
/// 10 to 20.
pub fn is_shortest(grid: &Grid, rule: Diagonal, path: &Path, tenths: u64) -> bool {
    let distance = |from: Point, to: Point| {
        let (across, down) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        STRAIGHT * across.abs_diff(down) + tenths * across.min(down)
    };
    let step =
        |from, to| distance(from, to) * grid.get(to).and_then(Cell::cost).map_or(0, u64::from);
    let (start, goal) = (path.cells()[0], path.cells()[path.steps()]);
    let cost: u64 = path.cells().windows(2).map(|pair| step(pair[0], pair[1])).sum();

    // A*, deepest first, over only the cells that could lead to something cheaper.
    let mut closed = vec![false; grid.size().area()];
    let mut open = BinaryHeap::from([(Reverse(0), 0, start.x, start.y)]);
    while let Some((_, g, x, y)) = open.pop() {
        let cell = Point::new(x, y);
        if cell == goal {
            return g >= cost;
        }
        if grid.size().index(cell).is_none_or(|index| std::mem::replace(&mut closed[index], true)) {
            continue;
        }
        for next in grid.neighbours(cell, rule) {
            let g = g + step(cell, next);
            let f = g + distance(next, goal);
            if f < cost && grid.size().index(next).is_some_and(|index| !closed[index]) {
                open.push((Reverse(f), g, next.x, next.y));
            }
        }
    }
    true
}
