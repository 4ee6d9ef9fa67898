//! The integer costs that searches compare.

use std::{fmt, ops::Add};

use crate::grid::Direction;

/// A cost as a search holds it: a whole number of units, so that sums and ties are exact.
///
/// A straight and a diagonal step are within 1e-7 of 1 : √2. `Display` prints it in steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) u64);

impl Cost {
    /// No cost at all.
    pub const ZERO: Self = Self(0);
    // 3363/2378 is a convergent of √2. It lies just above it, so a straight line never overestimates.
    pub(super) const STRAIGHT: Self = Self(2378);
    pub(super) const DIAGONAL: Self = Self(3363);

    /// The cost with a straight step on plain ground as 1.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// One step on plain ground.
    #[inline]
    pub(super) const fn of_step(direction: Direction) -> Self {
        if direction.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    #[inline]
    pub(super) const fn times(self, factor: u64) -> Self {
        Self(self.0 * factor)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagonal_is_just_over_root_two() {
        let excess = Cost::DIAGONAL.to_f64() - std::f64::consts::SQRT_2;
        assert!(0.0 < excess && excess < 1e-7, "{excess}");
    }
}
