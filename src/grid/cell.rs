//! One square of a grid.

use std::{fmt, str::FromStr};

use super::RuleError;

/// A wall, or ground with a cost to enter. Cells are ordered by that cost, with walls first.
///
/// ```
/// use pathlight::grid::Cell;
///
/// let (road, swamp): (Cell, Cell) = ("0.5".parse()?, "40".parse()?);
/// assert!(road < Cell::FREE && Cell::FREE < swamp);
/// assert_eq!(Some(road), Cell::with_cost(0.5));
/// # Ok::<(), pathlight::grid::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self(0);
    /// Ground that costs 1.
    pub const FREE: Self = Self(Self::GRAINS);
    /// The least that ground can cost.
    pub const MIN_COST: f64 = 0.1;
    /// The most that ground can cost.
    pub const MAX_COST: f64 = 100_000.0;

    /// A cost is held as a whole number of *grains*, this many to a cost of 1. That makes both a
    /// hundredth and the 2/252 of [`Inflation`](super::Inflation) exact.
    pub(crate) const GRAINS: u32 = 6300;

    /// Ground with this cost, if it is from 0.1 to 100,000 and has at most two decimal places.
    #[inline]
    pub fn with_cost(cost: impl Into<f64>) -> Option<Self> {
        let cost = cost.into();
        let hundredths = (cost * 100.0).round();
        let is_valid = (Self::MIN_COST..=Self::MAX_COST).contains(&(hundredths / 100.0))
            && (cost * 100.0 - hundredths).abs() < 1e-6;
        is_valid.then(|| Self(hundredths as u32 * (Self::GRAINS / 100)))
    }

    /// What entering the cell costs, or `None` for a wall.
    #[inline]
    pub fn cost(self) -> Option<f64> {
        (!self.is_wall()).then(|| f64::from(self.0) / f64::from(Self::GRAINS))
    }

    /// Whether the cell is a wall.
    #[inline]
    pub const fn is_wall(self) -> bool {
        self.0 == 0
    }

    /// Whether the cell is ground that costs anything but 1.
    #[inline]
    pub(crate) fn is_terrain(self) -> bool {
        !self.is_wall() && self != Self::FREE
    }

    /// The cost, if it is a whole number from 1 to 9.
    #[inline]
    pub(crate) const fn digit(self) -> Option<u8> {
        match (self.0 / Self::GRAINS, self.0 % Self::GRAINS) {
            (digit @ 1..=9, 0) => Some(digit as u8),
            _ => None,
        }
    }

    /// Ground that costs `digit`, or a wall for 0.
    #[inline]
    pub(crate) const fn from_digit(digit: u8) -> Self {
        Self(digit as u32 * Self::GRAINS)
    }

    #[inline]
    pub(crate) const fn grains(self) -> u32 {
        self.0
    }

    pub(super) const fn from_grains(grains: u32) -> Self {
        Self(grains)
    }

    /// The cell as one character: `#`, `.`, or a cost from `2` to `9`. Any other cost is `=` if it
    /// is below 1, and otherwise `~`.
    #[inline]
    pub const fn symbol(self) -> char {
        match (self.digit(), self.0) {
            (Some(1), _) => '.',
            (Some(digit), _) => (b'0' + digit) as char,
            (None, 0) => '#',
            (None, ..Self::GRAINS) => '=',
            (None, _) => '~',
        }
    }
}

/// The cost, or `#` for a wall.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cost() {
            Some(cost) => cost.fmt(f),
            None => f.pad("#"),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

/// Ground with the cost that is written.
impl FromStr for Cell {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<f64>().ok().and_then(Self::with_cost).ok_or(RuleError::CellCost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cost_prints_as_it_was_typed_and_the_rest_are_refused() {
        for text in ["0.1", "0.29", "1", "1.15", "9", "10", "9999.99", "99999.99", "100000"] {
            assert_eq!(text.parse::<Cell>().unwrap().to_string(), text);
        }
        for text in ["0", "0.09", "0.099", "1.005", "100000.01", "-1", "NaN", "inf", "", "#"] {
            assert_eq!(text.parse::<Cell>(), Err(RuleError::CellCost), "{text}");
        }
    }

    #[test]
    fn only_a_whole_cost_up_to_nine_is_a_digit() {
        let symbols =
            [0.5, 1.0, 2.0, 2.5, 9.0, 10.0].map(|it| Cell::with_cost(it).unwrap().symbol());
        assert_eq!(String::from_iter(symbols), "=.2~9~");
        assert_eq!((Cell::WALL.symbol(), Cell::WALL.digit()), ('#', None));
    }
}
