//! Costs as whole numbers, so that sums and ties are exact.

use std::{fmt, ops::Add, str::FromStr};

use super::RuleError;

/// The cost of a step, a turn or a path.
///
/// It is a fixed-point number that holds every decimal of up to nine places exactly. The default
/// diagonal step, √2, is held as 3363/2378, which is less than 1e-7 too high.
///
/// ```
/// use pathlight::grid::Cost;
///
/// let (a, b): (Cost, Cost) = ("0.1".parse()?, "0.2".parse()?);
/// assert_eq!(a + b, Cost::new(0.3)?);
/// # Ok::<(), pathlight::grid::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u128);

impl Cost {
    /// No cost at all.
    pub const ZERO: Self = Self(0);
    /// 1/2378, of which both default steps are whole multiples.
    pub(crate) const TICK: Self = Self(1_000_000_000);
    pub(crate) const ONE: Self = Self::TICK.times(2378);
    /// 3363/2378 is a convergent of √2. It lies just above it, so the straight line between two
    /// cells never costs more than a path.
    pub(crate) const ROOT_TWO: Self = Self::TICK.times(3363);

    /// A number from 0 to a million, rounded to nine decimal places.
    ///
    /// # Errors
    ///
    /// The number is outside that range, or so small that it would be rounded to 0.
    pub fn new(value: f64) -> Result<Self, RuleError> {
        let billionths = (value * 1e9).round();
        if !(0.0..=1e6).contains(&value) || billionths == 0.0 && value > 0.0 {
            return Err(RuleError::Cost);
        }
        Ok(Self::nearest(value))
    }

    /// Any number, rounded to nine decimal places and kept from 0 to 1e18.
    pub(crate) fn nearest(value: f64) -> Self {
        let (whole, part) = (value.clamp(0.0, 1e18).trunc(), value.max(0.0).fract());
        Self::ONE.times(whole as u64)
            + Self((part * 1e9).round() as u128 * (Self::ONE.0 / 1_000_000_000))
    }

    /// The cost as an ordinary number.
    #[inline]
    pub fn to_f64(self) -> f64 {
        // Converting 64 bits takes one instruction, and converting 128 takes a call.
        let units = i64::try_from(self.0).map_or_else(|_| self.0 as f64, |units| units as f64);
        units / Self::ONE.0 as f64
    }

    #[inline]
    pub(crate) const fn times(self, factor: u64) -> Self {
        Self(self.0 * factor as u128)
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

impl FromStr for Cost {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.trim().parse().map_err(|_| RuleError::Cost)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagonal_is_just_over_root_two() {
        let excess = Cost::ROOT_TWO.to_f64() - std::f64::consts::SQRT_2;
        assert!(0.0 < excess && excess < 1e-7, "{excess}");
    }

    #[test]
    fn decimals_are_exact_and_print_as_they_were_typed() {
        assert_eq!(Cost::new(1.4).unwrap().times(5), Cost::ONE.times(7));
        for text in ["0", "1.4", "0.000000001", "1000000", "1.414213562"] {
            assert_eq!(text.parse::<Cost>().unwrap().to_string(), text);
        }
        for text in ["-1", "1e7", "1e-10", "NaN", "inf", "", "ten"] {
            assert_eq!(text.parse::<Cost>(), Err(RuleError::Cost), "{text}");
        }
    }
}
