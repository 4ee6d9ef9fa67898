//! A position on a grid.

use std::{fmt, str::FromStr};

use super::Direction;

/// Column `x` and row `y`, from `0,0` at the top left. Written and parsed as `x,y`.
///
/// Coordinates are signed so that a point off any side of a grid can be named, and refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        self.jump(direction, 1)
    }

    #[inline]
    pub(crate) fn jump(self, direction: Direction, steps: i32) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x + dx * steps, self.y + dy * steps)
    }
}

impl Direction {
    /// The direction of the step from `from` to `to`, if the two are neighbours.
    #[inline]
    pub fn between(from: Point, to: Point) -> Option<Self> {
        let delta = (to.x.checked_sub(from.x)?, to.y.checked_sub(from.y)?);
        Self::ALL.into_iter().find(|direction| direction.delta() == delta)
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.x, self.y))
    }
}

/// The text is not a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a column and a row as X,Y, such as 3,12")]
#[non_exhaustive]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().map_err(|_| ParsePointError);
        let (x, y) = text.split_once(',').ok_or(ParsePointError)?;
        Ok(Self::new(number(x)?, number(y)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_what_it_prints() {
        assert_eq!("-3, 12".parse(), Ok(Point::new(-3, 12)));
        assert_eq!(Point::new(-3, 12).to_string(), "-3,12");
        for text in ["", "3", "3,", "1,2,3", "1.5,2", "99999999999,0"] {
            assert_eq!(text.parse::<Point>(), Err(ParsePointError), "{text}");
        }
    }
}
