//! The two kinds of whole number that a search can count in.

use std::ops::Add;

use crate::grid::{Cell, Cost, CostBounds, Direction, StepCosts, common_divisor};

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

/// The size of a tick for one map: the largest cost of which every step is a whole multiple. With
/// whole costs of ground, it is 1/2378 by default, and 2 for steps of 10 and 14.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub tick: Cost,
    /// A step onto ground that costs one [unit](CostBounds::unit).
    pub straight: Ticks,
    pub diagonal: Ticks,
    /// 2³² divided by the grains in a unit, rounded up.
    per_grain: u64,
    /// No g is higher than this.
    pub longest: Ticks,
    /// A step adds no more than this to f.
    pub rise: Ticks,
}

impl Scale {
    /// With more ticks to a step, the ring of buckets would outgrow the processor's cache.
    const MAX_STEP: u128 = 1 << 15;

    pub fn of(steps: StepCosts, CostBounds { unit, dearest, total }: CostBounds) -> Option<Self> {
        let [straight, diagonal] = [steps.total(unit.into(), 0), steps.total(0, unit.into())];
        let tick = common_divisor(straight.0, diagonal.0);
        let [straight, diagonal] = [straight, diagonal].map(|step| step.0 / tick);
        let diagonal = Ticks(Some(diagonal).filter(|&ticks| ticks <= Self::MAX_STEP)? as u64);
        let onto = |grains: u64| diagonal.0.checked_mul(grains / u64::from(unit)).map(Ticks);
        Some(Self {
            tick: Cost(tick),
            straight: Ticks(straight as u64),
            diagonal,
            per_grain: (1_u64 << 32).div_ceil(unit.into()),
            // A path enters each cell at most once, and then offers one more step.
            longest: onto(total + u64::from(dearest.grains()))?,
            // A step adds its own cost to f, and its length again if it leads away from the goal.
            rise: onto(u64::from(dearest.grains() + Cell::GRAINS))?,
        })
    }

    /// One step onto ground that costs one unit.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Ticks {
        if direction.is_diagonal() { self.diagonal } else { self.straight }
    }

    /// How many units a cell costs. The division is exact, so a multiplication can do it.
    #[inline(always)]
    pub fn units(self, cell: Cell) -> u64 {
        (u64::from(cell.grains()) * self.per_grain) >> 32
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
