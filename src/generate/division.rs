//! Recursive division, with a list of chambers in place of the recursion.

use super::Chance;
use crate::grid::{Cell, Grid, Point, Size};
use crate::memory::OutOfMemory;

/// A chamber with no side longer than this is left open.
const SMALLEST: i32 = 5;

/// The first and last cell along one axis. Both are even.
#[derive(Clone, Copy)]
struct Span(i32, i32);

impl Span {
    fn length(self) -> i32 {
        self.1 - self.0 + 1
    }
}

/// Walls lie on odd lines and doors on even ones, so no later wall blocks a door. The sides of
/// `size` are odd.
pub(super) fn divide(size: Size, chance: &mut Chance) -> Result<Grid, OutOfMemory> {
    let mut grid = Grid::try_from_fn(size, |_| Cell::FREE)?;
    let mut chambers = vec![(Span(0, size.last().x), Span(0, size.last().y))];
    while let Some((columns, rows)) = chambers.pop() {
        let is_upright = columns.length() >= rows.length();
        let (cut, along) = if is_upright { (columns, rows) } else { (rows, columns) };
        if cut.length() <= SMALLEST || along.length() == 1 {
            continue;
        }
        let wall = 2 * chance.within(cut.0 / 2..=cut.1 / 2 - 1) + 1;
        let door = 2 * chance.within(along.0 / 2..=along.1 / 2);
        for at in (along.0..=along.1).filter(|&at| at != door) {
            let point = if is_upright { Point::new(wall, at) } else { Point::new(at, wall) };
            grid.set(point, Cell::WALL);
        }
        for half in [Span(cut.0, wall - 1), Span(wall + 1, cut.1)] {
            chambers.push(if is_upright { (half, rows) } else { (columns, half) });
        }
    }
    Ok(grid)
}
