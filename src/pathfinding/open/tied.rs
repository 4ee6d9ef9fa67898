//! The open list for any rules and conventions: a binary heap of (rank, tie, state).

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Key, OpenList, OutOfMemory};
use crate::grid::Cost;
use crate::pathfinding::Ties;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: Cost,
    /// The bits of h as a float, which are in the same order as h, or 0 if ties ignore h.
    h: u64,
    /// Lower is taken first.
    turn: u32,
    key: Key,
}

#[derive(Default)]
pub(in crate::pathfinding) struct TiedHeap {
    pub ties: Ties,
    entries: BinaryHeap<Reverse<Entry>>,
    pushes: u32,
}

impl OpenList<Cost> for TiedHeap {
    fn clear(&mut self) {
        self.entries.clear();
        self.pushes = 0;
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        Ok(self.entries.try_reserve(entries)?)
    }

    #[inline(always)]
    fn push(&mut self, rank: Cost, h: Cost, key: Key) {
        self.pushes = self.pushes.wrapping_add(1);
        let (h, turn) = match self.ties {
            Ties::Newest => (0, !self.pushes),
            Ties::Oldest => (0, self.pushes),
            Ties::LowestH => (h.to_f64().to_bits(), self.pushes),
        };
        self.entries.push(Reverse(Entry { rank, h, turn, key }));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        self.entries.pop().map(|Reverse(entry)| entry.key)
    }
}
