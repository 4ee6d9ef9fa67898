//! Edges of a map that join.

use super::{Direction, Point, Size};
use crate::Choice;

/// Which edges of a map join, so that a step off one arrives at the opposite one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// The map ends at every edge.
    #[default]
    None,
    /// The left edge joins the right one.
    X,
    /// The top edge joins the bottom one.
    Y,
    /// Both pairs of edges join.
    Both,
}

impl Wrap {
    /// Whether the left edge joins the right one.
    #[inline]
    pub fn joins_x(self) -> bool {
        matches!(self, Self::X | Self::Both)
    }

    /// Whether the top edge joins the bottom one.
    #[inline]
    pub fn joins_y(self) -> bool {
        matches!(self, Self::Y | Self::Both)
    }

    /// The edges that join on a map of this size. Where a side has only one or two cells, its edges
    /// touch already, and joining them adds no neighbour.
    #[inline]
    pub(crate) fn on(self, size: Size) -> Self {
        match (self.joins_x() && size.width() > 2, self.joins_y() && size.height() > 2) {
            (false, false) => Self::None,
            (true, false) => Self::X,
            (false, true) => Self::Y,
            (true, true) => Self::Both,
        }
    }

    /// The cell that `point` stands for, if it lies beyond an edge that joins. Any other point is
    /// left as it is.
    #[inline(always)]
    pub(crate) fn around(self, point: Point, size: Size) -> Point {
        if self == Self::None || size.contains(point) {
            point
        } else {
            self.brought_back(point, size)
        }
    }

    #[cold]
    fn brought_back(self, point: Point, size: Size) -> Point {
        let along =
            |at: i32, side: usize, joins| if joins { at.rem_euclid(side as i32) } else { at };
        let wrap = self.on(size);
        Point::new(
            along(point.x, size.width(), wrap.joins_x()),
            along(point.y, size.height(), wrap.joins_y()),
        )
    }

    /// The direction in which `to` is the neighbour of `from` on a map of this size, if it is one.
    pub(crate) fn direction(self, from: Point, to: Point, size: Size) -> Option<Direction> {
        let may_cross = self != Self::None && size.contains(from);
        let across =
            || Direction::ALL.into_iter().find(|&it| self.around(from.step(it), size) == to);
        Direction::between(from, to).or_else(|| may_cross.then(across)?)
    }

    /// `cell`, and where it would lie beyond each joined edge that it is far from. The shortest way
    /// from it to any cell is a direct one from one of these.
    pub(crate) fn images(self, cell: Point, size: Size) -> impl Iterator<Item = Point> {
        let along = |at: i32, side: usize, joins: bool| {
            let beyond = if 2 * at < side as i32 { at + side as i32 } else { at - side as i32 };
            [at, beyond].into_iter().take(1 + usize::from(joins))
        };
        let wrap = self.on(size);
        along(cell.y, size.height(), wrap.joins_y()).flat_map(move |y| {
            along(cell.x, size.width(), wrap.joins_x()).map(move |x| Point::new(x, y))
        })
    }
}

impl Choice for Wrap {
    const ALL: &'static [Self] = &[Self::None, Self::X, Self::Y, Self::Both];

    fn name(self) -> &'static str {
        ["none", "x", "y", "both"][self as usize]
    }

    fn summary(self) -> &'static str {
        match self {
            Self::None => "The map ends at every edge",
            Self::X => "The left edge joins the right one",
            Self::Y => "The top edge joins the bottom one",
            Self::Both => "Both pairs of edges join",
        }
    }
}
