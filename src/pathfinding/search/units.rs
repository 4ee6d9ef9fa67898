//! The two kinds of whole number that a search can count in.

use std::ops::Add;

use crate::grid::{Cost, Direction, StepCosts};

/// A cost as a search holds it: a [`Cost`] in the general storage, or [`Ticks`] in the fast one.
pub(crate) trait Units: Copy + Ord + Add<Output = Self> {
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
}

/// A cost in the units of a [`Scale`]. These are small enough to pack into a label and to number
/// buckets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticks(pub u64);

/// The largest cost of which both kinds of step are whole multiples: 1/2378 by default, and 2 for
/// steps of 10 and 14.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub tick: Cost,
    pub straight: Ticks,
    pub diagonal: Ticks,
}

impl Scale {
    /// With more ticks to a step, the ring of buckets would outgrow the processor's cache.
    const MAX_STEP: u128 = 1 << 15;

    pub fn of(steps: StepCosts) -> Option<Self> {
        let (mut tick, mut rest) = (steps.diagonal().0, steps.straight().0);
        while rest != 0 {
            (tick, rest) = (rest, tick % rest);
        }
        let [straight, diagonal] = [steps.straight(), steps.diagonal()].map(|step| step.0 / tick);
        (diagonal <= Self::MAX_STEP).then_some(Self {
            tick: Cost(tick),
            straight: Ticks(straight as u64),
            diagonal: Ticks(diagonal as u64),
        })
    }

    /// One step on plain ground.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Ticks {
        if direction.is_diagonal() { self.diagonal } else { self.straight }
    }
}

impl Ticks {
    #[inline]
    pub const fn times(self, factor: u64) -> Self {
        Self(self.0 * factor)
    }
}

impl Units for Ticks {
    const ZERO: Self = Self(0);
    /// A search that counts steps has the default [`Scale`].
    const ONE: Self = Self((Cost::ONE.0 / Cost::TICK.0) as u64);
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
}

impl Add for Ticks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
