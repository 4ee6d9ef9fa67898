//! The two kinds of whole number that a search can count in.

use std::ops::Add;

use crate::grid::{Cost, Direction};

/// A cost as a search holds it: a [`Cost`] under any rules, or [`Ticks`] under the default ones.
pub(super) trait Units: Copy + Ord + Add<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
    /// No search reaches this.
    const MAX: Self;

    /// A cost and then a number that breaks its ties, in a form that is quick to compare.
    type Tied: Copy + Ord;

    fn tied(self, tie: u64) -> Self::Tied;

    fn untied(tied: Self::Tied) -> (Self, u64);

    /// A number whose low bits are seldom the same for two costs that are close.
    fn hash(self) -> usize;

    fn to_cost(self) -> Cost;
}

impl Units for Cost {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;
    const MAX: Self = Self(u128::MAX);

    type Tied = (Self, u64);

    #[inline(always)]
    fn tied(self, tie: u64) -> Self::Tied {
        (self, tie)
    }

    #[inline(always)]
    fn untied(tied: Self::Tied) -> (Self, u64) {
        tied
    }

    /// Round costs all end in the same bits, so a multiplication mixes in the others.
    #[inline(always)]
    fn hash(self) -> usize {
        ((self.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize
    }

    #[inline]
    fn to_cost(self) -> Cost {
        self
    }
}

/// A cost in units of 1/2378. These are small enough to pack into a label and to number buckets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticks(pub u64);

impl Ticks {
    pub const STRAIGHT: Self = Self((Cost::ONE.0 / Cost::TICK.0) as u64);
    pub const DIAGONAL: Self = Self((Cost::ROOT_TWO.0 / Cost::TICK.0) as u64);

    /// One step on plain ground.
    #[inline]
    pub const fn of_step(direction: Direction) -> Self {
        if direction.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    #[inline]
    pub const fn times(self, factor: u64) -> Self {
        Self(self.0 * factor)
    }
}

impl Units for Ticks {
    const ZERO: Self = Self(0);
    const ONE: Self = Self::STRAIGHT;
    const MAX: Self = Self(u64::MAX);

    type Tied = u128;

    #[inline(always)]
    fn tied(self, tie: u64) -> u128 {
        u128::from(self.0) << 64 | u128::from(tie)
    }

    #[inline(always)]
    fn untied(tied: u128) -> (Self, u64) {
        (Self((tied >> 64) as u64), tied as u64)
    }

    #[inline(always)]
    fn hash(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn to_cost(self) -> Cost {
        Cost::TICK.times(self.0)
    }
}

impl Add for Ticks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
