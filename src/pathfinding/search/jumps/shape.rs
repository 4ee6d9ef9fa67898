//! The cells that a jump passes over: some trunk steps, and then some branch steps.

use crate::grid::{Diagonal, Point};
use crate::memory::{self, OutOfMemory};

/// The cells that jump point search passes over between a jump point and its child, in order and
/// without those two. A jump goes diagonally and then straight or, where there are no diagonal
/// steps, vertically and then horizontally.
///
/// ```
/// use pathlight::grid::{Diagonal, Point};
/// use pathlight::pathfinding::jumped_cells;
///
/// let cells = jumped_cells(Diagonal::Always, Point::new(0, 0), Point::new(3, 1));
/// assert!(cells.eq([Point::new(1, 1), Point::new(2, 1)]));
/// ```
pub fn jumped_cells(rule: Diagonal, from: Point, to: Point) -> impl Iterator<Item = Point> {
    let Shape { trunk, branch } = Shape::new(rule, from, to);
    trunk.cells().chain(branch.cells()).filter(move |&cell| cell != to)
}

/// Every cell of the path through these jump points.
pub(crate) fn fill_in(rule: Diagonal, points: &[Point]) -> Result<Vec<Point>, OutOfMemory> {
    let shapes = || points.windows(2).map(|pair| Shape::new(rule, pair[0], pair[1]));
    let steps: usize =
        shapes().map(|shape| (shape.trunk.steps + shape.branch.steps) as usize).sum();
    let mut cells = memory::with_capacity(steps + 1)?;
    cells.extend(points.first());
    for Shape { trunk, branch } in shapes() {
        cells.extend(trunk.cells());
        cells.extend(branch.cells());
    }
    Ok(cells)
}

/// How many steps of a jump are straight, and how many diagonal.
#[inline(always)]
pub(super) fn steps(rule: Diagonal, from: Point, to: Point) -> (u64, u64) {
    let [columns, rows] = [from.x - to.x, from.y - to.y].map(|gap| u64::from(gap.unsigned_abs()));
    let diagonal = if rule == Diagonal::Never { 0 } else { columns.min(rows) };
    (columns + rows - 2 * diagonal, diagonal)
}

/// The one jump that could lead from one cell to another. Either leg may have no steps.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub trunk: Leg,
    pub branch: Leg,
}

/// Some steps in one direction.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: Point,
    /// How far each step goes right, and how far down.
    pub delta: (i32, i32),
    pub steps: u32,
}

impl Shape {
    #[inline(always)]
    pub fn new(rule: Diagonal, from: Point, to: Point) -> Self {
        let towards = |from: Point| (to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
        let (columns, rows) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (delta, steps, remaining) = match rule {
            Diagonal::Never => ((0, towards(from).1), rows, columns),
            _ => (towards(from), columns.min(rows), columns.abs_diff(rows)),
        };
        let trunk = Leg { from, delta, steps };
        let turn = trunk.after(steps);
        Self { trunk, branch: Leg { from: turn, delta: towards(turn), steps: remaining } }
    }
}

impl Leg {
    /// The cell that this many steps lead to. Wrapping makes it right for points any distance apart.
    #[inline(always)]
    fn after(self, steps: u32) -> Point {
        let advance = |at: i32, delta: i32| at.wrapping_add(delta.wrapping_mul(steps as i32));
        Point::new(advance(self.from.x, self.delta.0), advance(self.from.y, self.delta.1))
    }

    /// The cell that each step enters.
    #[inline(always)]
    fn cells(self) -> impl Iterator<Item = Point> {
        (0..self.steps).map(move |step| self.after(step + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_takes_its_trunk_steps_first() {
        let cells = |rule, to: (i32, i32)| {
            let cells = jumped_cells(rule, Point::new(0, 0), to.into());
            cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(cells(Diagonal::BothFree, (-2, 4)), "-1,1 -2,2 -2,3");
        assert_eq!(cells(Diagonal::Never, (2, -2)), "0,-1 0,-2 1,-2");
        assert_eq!(cells(Diagonal::Always, (1, 1)) + &cells(Diagonal::Always, (0, 0)), "");

        let (low, high) = (Point::new(i32::MIN, 0), Point::new(i32::MAX, 1));
        let second = jumped_cells(Diagonal::Always, low, high).nth(1);
        assert_eq!(second, Some(Point::new(i32::MIN + 2, 1)));
    }
}
