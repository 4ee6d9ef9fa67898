//! The dimensions of a grid, and their limits.

use std::{fmt, num::IntErrorKind, str::FromStr};

use super::Point;

/// A width and a height within the limits. Written and parsed as `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why a width and a height are not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero.
    #[error("a map needs at least one row and one column")]
    Empty,
    /// A side or the area is past the limit.
    #[error("too large: the limit is 16,384 cells a side and 100 million cells in all")]
    TooLarge,
    /// The text is not two whole numbers around an `x`.
    #[error("expected a width and a height as WxH, such as 40x20")]
    Malformed,
}

impl Size {
    /// The most cells along one side.
    pub const MAX_SIDE: usize = 16_384;
    /// The most cells in all.
    pub const MAX_AREA: usize = 100_000_000;

    /// Checks a width and a height against the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width == 0 || height == 0 {
            Err(SizeError::Empty)
        } else if width.max(height) > Self::MAX_SIDE || width * height > Self::MAX_AREA {
            Err(SizeError::TooLarge)
        } else {
            Ok(Self { width: width as u32, height: height as u32 })
        }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The bottom right cell.
    #[inline]
    pub fn last(self) -> Point {
        Point::new(self.width as i32 - 1, self.height as i32 - 1)
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (point.x as u32) < self.width && (point.y as u32) < self.height
    }

    /// The place of `point` when cells are counted row by row, or `None` outside.
    #[inline]
    pub fn index(self, point: Point) -> Option<usize> {
        self.contains(point).then(|| point.y as usize * self.width() + point.x as usize)
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let last = self.last();
        (0..last.y + 1).flat_map(move |y| (0..last.x + 1).map(move |x| Point::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width, self.height))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| {
            text.trim().parse::<usize>().map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow => SizeError::TooLarge,
                _ => SizeError::Malformed,
            })
        };
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        Self::new(side(width)?, side(height)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_are_exact() {
        assert!("16384x1".parse::<Size>().is_ok());
        assert!("10000×10000".parse::<Size>().is_ok());
        for text in ["16385x1", "1x16385", "10000x10001", "99999999999999999999999x1"] {
            assert_eq!(text.parse::<Size>(), Err(SizeError::TooLarge), "{text}");
        }
        assert_eq!("0x5".parse::<Size>(), Err(SizeError::Empty));
        assert_eq!("-1x5".parse::<Size>(), Err(SizeError::Malformed));
    }
}
