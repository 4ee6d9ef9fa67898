//! The layout that both kinds of maze share: corridors on even rows and columns, walls between.

use crate::grid::{Cell, Grid, Point, Size};
use crate::memory::OutOfMemory;

/// Runs `build` on the largest size with odd sides that fits `size`, and stretches the result.
///
/// An even side repeats a line of walls near the middle, doors included. That adds no route and
/// cuts none, and leaves all four corners free.
pub(super) fn stretched(
    size: Size,
    build: impl FnOnce(Size) -> Result<Grid, OutOfMemory>,
) -> Result<Grid, OutOfMemory> {
    let odd = |side: usize| side - usize::from(side.is_multiple_of(2));
    let inner = Size::new(odd(size.width()), odd(size.height())).expect("no larger than `size`");
    let maze = build(inner)?;
    if inner == size {
        return Ok(maze);
    }
    let source = |at: i32, side: usize| {
        let repeated = if side == 2 { 0 } else { (side as i32 / 2 - 1) | 1 };
        if side.is_multiple_of(2) && at > repeated { at - 1 } else { at }
    };
    Grid::try_from_fn(size, |Point { x, y }| {
        let point = Point::new(source(x, size.width()), source(y, size.height()));
        maze.get(point).unwrap_or(Cell::WALL)
    })
}
