//! Random numbers that never change for a seed.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// `rand` keeps this generator's raw output stable, but not its own ways of drawing from a range.
pub(crate) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `bound`, which is positive. The bias is at most
    /// `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: i32) -> i32 {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as i32
    }

    /// A seed for another map.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: u8) -> bool {
        self.below(100) < i32::from(percent)
    }
}
