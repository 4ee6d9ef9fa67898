//! The open list for ranks that never fall and rise by a bounded amount: no sorting at all.
//!
//! With a consistent heuristic, every open cell's f lies within one step's rise of the lowest. A
//! ring with one bucket for each value of f in that window therefore never mixes two values.

use super::{Cost, OpenList, Packed, Point};

/// The end of a chain. Entry 0 is a dummy, so that zeroed memory is a ring of empty buckets.
const END: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    cell: Packed,
    next: u32,
}

pub(in crate::pathfinding) struct Buckets {
    /// Each bucket's newest entry. The length is a power of two.
    heads: Vec<u32>,
    /// A bit for each bucket that is not empty.
    occupied: Vec<u64>,
    entries: Vec<Entry>,
    /// The chain of entries that can be used again.
    spare: u32,
    /// The bucket popped last.
    lowest: usize,
}

impl Buckets {
    /// No rank is below the one popped last, or more than `rise` above it. Before the first pop,
    /// one cell is pushed.
    pub fn new(rise: Cost) -> Self {
        let buckets = (rise.0 as usize + 1).next_power_of_two().max(64);
        Self {
            heads: vec![END; buckets],
            occupied: vec![0; buckets / 64],
            entries: vec![Entry::default()],
            spare: END,
            lowest: 0,
        }
    }

    /// The first bucket that is not empty, going round from `lowest`.
    #[inline(always)]
    fn first_occupied(&self) -> Option<usize> {
        let (word, bit) = (self.lowest / 64, self.lowest % 64);
        let ahead = self.occupied[word] >> bit;
        if ahead != 0 {
            return Some(self.lowest + ahead.trailing_zeros() as usize);
        }
        let words = self.occupied.len();
        let mut ring = (word + 1..word + 1 + words).map(|word| word & (words - 1));
        let word = ring.find(|&word| self.occupied[word] != 0)?;
        Some(word * 64 + self.occupied[word].trailing_zeros() as usize)
    }
}

impl OpenList for Buckets {
    fn clear(&mut self) {
        while let Some(bucket) = self.first_occupied() {
            self.heads[bucket] = END;
            self.occupied[bucket / 64] &= !(1 << (bucket % 64));
            self.lowest = bucket;
        }
        self.entries.truncate(1);
        self.spare = END;
    }

    #[inline(always)]
    fn push(&mut self, rank: Cost, cell: Point) {
        if self.spare == END {
            self.spare = self.entries.len() as u32;
            self.entries.push(Entry::default());
        }
        let bucket = rank.0 as usize & (self.heads.len() - 1);
        let slot = self.spare;
        let next = std::mem::replace(&mut self.heads[bucket], slot);
        let entry = Entry { cell: cell.into(), next };
        self.spare = std::mem::replace(&mut self.entries[slot as usize], entry).next;
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Point> {
        // Most cells share their f with the one before, so there is seldom a bucket to look for.
        if self.heads[self.lowest] == END {
            self.occupied[self.lowest / 64] &= !(1 << (self.lowest % 64));
            self.lowest = self.first_occupied()?;
        }
        let slot = self.heads[self.lowest];
        let entry = &mut self.entries[slot as usize];
        self.heads[self.lowest] = std::mem::replace(&mut entry.next, self.spare);
        self.spare = slot;
        Some(entry.cell.into())
    }
}
