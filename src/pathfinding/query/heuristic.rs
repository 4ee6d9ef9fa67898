//! Estimates of the cost that remains.

use std::{fmt, str::FromStr};

use super::{Formula, FormulaError};
use crate::Choice;
use crate::grid::{Diagonal, Rules};

/// How a search estimates the cost from a cell to the goal, ignoring walls, terrain and turns. It is
/// written and parsed as its name, or as its formula.
///
/// One with a name scales with the step costs, and with the cheapest ground if that costs less than
/// 1. It measures the shorter way round a map that wraps, and allows for links.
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
    /// A formula of your own. With several goals, the estimate is its least value for any of them.
    Formula(Formula),
}

/// The text is not a [`Heuristic`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeuristicError {
    /// It is one word, which is no heuristic's name.
    #[error(
        "expected auto, octile, manhattan, euclidean, chebyshev, zero, or a formula such as dx+dy"
    )]
    Unknown,
    /// It is a malformed formula.
    #[error(transparent)]
    Formula(#[from] FormulaError),
}

impl Heuristic {
    /// Whether the estimate can be above the true cost under `rules`: that is, whether it prices a
    /// diagonal step above what the step costs. That cannot be told of a formula without a map.
    pub fn overestimates(self, rules: impl Into<Rules>) -> bool {
        let rules = rules.into();
        // Over one grain of ground, the squares are small enough to hold.
        let (straight, diagonal) =
            (rules.step_costs().total(1, 0).0, rules.step_costs().total(0, 1).0);
        match self {
            _ if rules.diagonal() == Diagonal::Never => false,
            Self::Manhattan => diagonal < 2 * straight,
            Self::Euclidean => diagonal.pow(2) < 2 * straight.pow(2),
            _ => false,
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
            Self::Formula(_) => "formula",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Auto => "The tightest estimate that is never too high under the diagonal rule",
            Self::Octile => "The exact cost on an empty map with diagonal steps",
            Self::Manhattan => "Columns plus rows: too high once diagonal steps are allowed",
            Self::Euclidean => {
                "The straight line: looser than octile, and too high if a diagonal is cheap"
            }
            Self::Chebyshev => {
                "The larger of columns and rows, as if a diagonal cost one straight step"
            }
            Self::Zero => "No estimate, which turns A* into Dijkstra",
            Self::Formula(_) => "A formula of your own",
        }
    }
}

impl FromStr for Heuristic {
    type Err = HeuristicError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (Self::from_name(text.trim()), text.parse()) {
            (Some(named), _) => Ok(named),
            (_, Ok(formula)) => Ok(Self::Formula(formula)),
            _ if text.chars().all(char::is_alphabetic) => Err(HeuristicError::Unknown),
            (_, Err(error)) => Err(error.into()),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Formula(formula) = self { formula.fmt(f) } else { f.pad(self.name()) }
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

#[cfg(test)]
mod tests {
    use super::*;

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
