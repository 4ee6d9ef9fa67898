//! Costs as whole numbers, so that sums and ties are exact.

use std::{f64::consts::SQRT_2, fmt, ops::Add, str::FromStr};

use super::{Cell, RuleError, Size};

/// The cost of a step, a turn or a path.
///
/// It is a fixed-point number that holds every decimal of up to nine places exactly, and its product
/// with the cost of any [`Cell`]. The default diagonal step, √2, is held as 3363/2378, which is less
/// than 1e-7 too high. The limits on costs and on maps keep every sum of a search within its range.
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
    /// 1/2378, of which both default steps are whole multiples. It is divided so finely that a step
    /// cost of nine decimal places is still exact over one [grain](Cell::GRAINS) of ground.
    pub(crate) const TICK: Self = Self(1_000_000_000 * Cell::GRAINS as u128);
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

    /// The ordinary number that is nearest to the cost.
    #[inline]
    pub fn to_f64(self) -> f64 {
        // A float holds 53 bits exactly, and dividing two exact floats rounds only once.
        let zeros = (self.0 | Self::ONE.0).trailing_zeros();
        if self.0 >> zeros < 1 << 53 {
            return (self.0 >> zeros) as i64 as f64 / (Self::ONE.0 >> zeros) as i64 as f64;
        }
        // Otherwise the quotient is found to over 53 bits, of which the last says if more remains.
        let shift = self.0.leading_zeros();
        let units = self.0 << shift;
        let quotient = (units / Self::ONE.0) | u128::from(!units.is_multiple_of(Self::ONE.0));
        quotient as f64 / (1_u128 << shift) as f64
    }

    /// The cost as an ordinary number, if default diagonal steps over this many grains of ground are
    /// part of it. They count with the true √2, so the number is true however long the path is.
    pub(crate) fn with_root_twos(self, grains: u64) -> f64 {
        let held = Self(Self::ROOT_TWO.0 / u128::from(Cell::GRAINS)).times(grains);
        Self(self.0 - held.0).to_f64() + grains as f64 / f64::from(Cell::GRAINS) * SQRT_2
    }

    #[inline]
    pub(crate) const fn times(self, factor: u64) -> Self {
        Self(self.0 * factor as u128)
    }
}

/// The dearest step and turn, into every cell of the largest map from every direction, still leave
/// half of the range for an estimate.
const _: () = {
    let step = Cost::ONE.0 * 2_000_000 * (Cell::MAX_COST as u128 + 1);
    assert!(step * 9 * Size::MAX_AREA as u128 <= u128::MAX / 2);
};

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
        let excess = Cost::ROOT_TWO.to_f64() - SQRT_2;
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

    #[test]
    fn a_large_sum_converts_to_the_nearest_number() {
        let hundredth = Cost(Cost::ONE.0 / 100);
        for count in (1..5000).map(|n: u64| n.pow(4) + 7 * n) {
            assert_eq!(Cost::ONE.times(count).to_f64(), count as f64);
            assert_eq!(hundredth.times(count).to_f64(), count as f64 / 100.0);
        }
    }
}
