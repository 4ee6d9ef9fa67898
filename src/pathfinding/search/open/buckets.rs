//! The open list for ranks that never fall and rise by a bounded amount: no sorting at all.
//!
//! With a consistent heuristic, every open cell's f lies within one step's rise of the lowest. A
//! ring with one bucket for each value of f in that window therefore never mixes two values.

use super::chains::Chains;
use super::{Key, OpenList, OutOfMemory, Ticks, Ties};

pub(crate) struct Buckets {
    /// A chain for each bucket. Their number is a power of two.
    ring: Chains,
    /// A bit for each bucket that is not empty, and perhaps for `lowest`.
    occupied: Vec<u64>,
    /// The bucket popped last.
    lowest: usize,
}

impl Buckets {
    /// No rank is below the one popped last, or more than `rise` above it. Before the first pop,
    /// every cell that is pushed has the same rank.
    pub fn new(rise: Ticks) -> Self {
        let buckets = (rise.0 as usize + 1).next_power_of_two().max(64);
        Self { ring: Chains::new(buckets), occupied: vec![0; buckets / 64], lowest: 0 }
    }

    /// Whether a rank may be this far above the one popped last.
    pub fn spans(&self, rise: Ticks) -> bool {
        rise.0 < self.ring.count() as u64
    }

    /// Says whether ties go to the newest or the oldest.
    pub fn with_ties(&mut self, ties: Ties) -> &mut Self {
        self.ring.is_queue = ties == Ties::Oldest;
        self
    }

    /// Gives up the lowest bucket, and goes round the ring to the next that is not empty.
    #[inline(always)]
    fn advance(&mut self) -> Option<()> {
        let (word, bit) = (self.lowest / 64, self.lowest % 64);
        self.occupied[word] &= !(1 << bit);
        let ahead = self.occupied[word] >> bit;
        self.lowest = if ahead != 0 {
            self.lowest + ahead.trailing_zeros() as usize
        } else {
            let words = self.occupied.len();
            let mut ring = (word + 1..word + 1 + words).map(|word| word & (words - 1));
            let word = ring.find(|&word| self.occupied[word] != 0)?;
            word * 64 + self.occupied[word].trailing_zeros() as usize
        };
        Some(())
    }
}

impl OpenList<Ticks> for Buckets {
    fn clear(&mut self) {
        let words = self.occupied.iter_mut().enumerate().filter(|(_, bits)| **bits != 0);
        self.ring.clear(words.flat_map(|(word, bits)| {
            *bits = 0;
            word * 64..word * 64 + 64
        }));
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        self.ring.reserve(0, entries)
    }

    #[inline(always)]
    fn push(&mut self, rank: Ticks, _h: Ticks, key: Key) {
        let bucket = rank.0 as usize & (self.ring.count() - 1);
        self.ring.push(bucket, key);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        // Most cells share their f with the one before, so there is seldom a bucket to look for.
        if self.ring.is_empty(self.lowest) {
            self.advance()?;
        }
        Some(self.ring.pop(self.lowest))
    }
}
