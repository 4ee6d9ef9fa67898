//! Estimates of the cost that remains.

use std::{fmt, str::FromStr};

use super::Cost;
use crate::{
    Choice,
    grid::{Diagonal, Point},
};

/// How a search estimates the cost from a cell to the goal, ignoring walls and terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The tightest that never overestimates under the rule: Manhattan without diagonal steps,
    /// otherwise octile.
    #[default]
    Auto,
    /// Diagonal steps, then straight ones.
    Octile,
    /// Columns plus rows.
    Manhattan,
    /// The straight line.
    Euclidean,
    /// The larger of columns and rows.
    Chebyshev,
    /// Always 0.
    Zero,
}

impl Heuristic {
    /// Whether the estimate can be above the true cost under `rule`.
    pub fn overestimates(self, rule: Diagonal) -> bool {
        self == Self::Manhattan && rule != Diagonal::Never
    }

    /// The heuristic that `self` stands for under `rule`: never [`Self::Auto`].
    pub(super) fn under(self, rule: Diagonal) -> Self {
        match (self, rule) {
            (Self::Auto, Diagonal::Never) => Self::Manhattan,
            (Self::Auto, _) => Self::Octile,
            (other, _) => other,
        }
    }
}

impl Choice for Heuristic {
    const ALL: &'static [Self] =
        &[Self::Auto, Self::Octile, Self::Manhattan, Self::Euclidean, Self::Chebyshev, Self::Zero];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Octile => "octile",
            Self::Manhattan => "manhattan",
            Self::Euclidean => "euclidean",
            Self::Chebyshev => "chebyshev",
            Self::Zero => "zero",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Auto => "The tightest estimate that is never too high under the diagonal rule",
            Self::Octile => "The exact cost on an empty map with diagonal steps",
            Self::Manhattan => "Columns plus rows: too high once diagonal steps are allowed",
            Self::Euclidean => "The straight line: never too high, but looser than octile",
            Self::Chebyshev => "The larger of columns and rows, as if diagonals cost 1",
            Self::Zero => "No estimate, which turns A* into Dijkstra",
        }
    }
}

/// What the heuristic is multiplied by: a finite number from 0 up, 1 by default.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Weight(f64);

/// The value is not a [`Weight`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a finite number from 0 up, such as 1.5")]
#[non_exhaustive]
pub struct WeightError;

impl Weight {
    /// Checks that `factor` is finite and not negative.
    pub fn new(factor: f64) -> Result<Self, WeightError> {
        // `abs` turns -0 into 0.
        if factor.is_finite() && factor >= 0.0 { Ok(Self(factor.abs())) } else { Err(WeightError) }
    }

    /// The factor.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self(1.0)
    }
}

impl FromStr for Weight {
    type Err = WeightError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.trim().parse().map_err(|_| WeightError)?)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 || (1e-6..1e9).contains(&self.0) {
            self.0.fmt(f)
        } else {
            fmt::LowerExp::fmt(&self.0, f)
        }
    }
}

/// A heuristic and its weight, aimed at one target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimator {
    target: Point,
    /// What each cell costs along the longer side of the gap, and along the shorter.
    long: u64,
    short: u64,
    straight_line: bool,
    /// The weight in fixed point. Rounding an estimate down keeps it consistent; floats would not.
    scale: u64,
}

impl Estimator {
    const SCALE_BITS: u32 = 24;
    /// Keeps g + h within 64 bits. At this weight the estimate already decides every comparison.
    const MAX_WEIGHT: f64 = (1u64 << 36) as f64;

    pub fn new(heuristic: Heuristic, weight: Weight, target: Point) -> Self {
        let (straight, diagonal) = (Cost::STRAIGHT.0, Cost::DIAGONAL.0);
        let (long, short) = match heuristic {
            Heuristic::Auto | Heuristic::Octile => (straight, diagonal - straight),
            Heuristic::Manhattan => (straight, straight),
            Heuristic::Chebyshev => (straight, 0),
            Heuristic::Euclidean | Heuristic::Zero => (0, 0),
        };
        let scale = weight.0.min(Self::MAX_WEIGHT) * f64::from(1 << Self::SCALE_BITS);
        let straight_line = heuristic == Heuristic::Euclidean;
        Self { target, long, short, straight_line, scale: scale as u64 }
    }

    pub fn target(&self) -> Point {
        self.target
    }

    /// `from` and the target are inside one grid.
    #[inline(always)]
    pub fn estimate(&self, from: Point) -> Cost {
        let dx = u64::from((from.x - self.target.x).unsigned_abs());
        let dy = u64::from((from.y - self.target.y).unsigned_abs());
        let distance = if self.straight_line {
            // The square is below 2^52, where a float's root rounds down to the exact integer root.
            (((dx * dx + dy * dy) * Cost::STRAIGHT.0.pow(2)) as f64).sqrt() as u64
        } else {
            self.long * dx.max(dy) + self.short * dx.min(dy)
        };
        if self.scale == 1 << Self::SCALE_BITS {
            return Cost(distance);
        }
        Cost(((u128::from(distance) * u128::from(self.scale)) >> Self::SCALE_BITS) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimates_of_a_three_by_four_gap() {
        let estimate = |heuristic, weight| {
            let estimator = Estimator::new(heuristic, Weight(weight), Point::new(1, 5));
            format!("{:.3}", estimator.estimate(Point::new(4, 1)))
        };
        assert_eq!(estimate(Heuristic::Octile, 1.0), "5.243");
        assert_eq!(estimate(Heuristic::Manhattan, 1.0), "7.000");
        assert_eq!(estimate(Heuristic::Euclidean, 1.0), "5.000");
        assert_eq!(estimate(Heuristic::Chebyshev, 1.5), "6.000");
        assert_eq!(estimate(Heuristic::Zero, f64::MAX), "0.000");
    }

    #[test]
    fn a_weight_is_finite_and_not_negative() {
        for text in ["-1", "inf", "NaN", "1e999", "heavy", ""] {
            assert_eq!(text.parse::<Weight>(), Err(WeightError), "{text}");
        }
        for (text, shown) in [("-0", "0"), ("1.50", "1.5"), ("1e300", "1e300")] {
            assert_eq!(text.parse::<Weight>().unwrap().to_string(), shown);
        }
    }
}
