//! The open list for any rules and conventions.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Heap, Key, OpenList, OutOfMemory};
use crate::grid::Cost;
use crate::pathfinding::Ties;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: Cost,
    /// The bits of h as a float, which are in the same order as h, or 0 if ties ignore h.
    h: u64,
    /// How many entries were pushed before it.
    turn: u32,
    key: Key,
}

#[derive(Default)]
pub(in crate::pathfinding) struct TiedHeap {
    pub ties: Ties,
    /// For ties that go to the newest, which is the quicker case.
    stacks: Heap<Cost>,
    /// For any others.
    entries: BinaryHeap<Reverse<Entry>>,
    pushes: u32,
}

impl OpenList<Cost> for TiedHeap {
    fn clear(&mut self) {
        self.stacks.clear();
        self.entries.clear();
        self.pushes = 0;
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        match self.ties {
            Ties::Newest => self.stacks.reserve(entries),
            _ => Ok(self.entries.try_reserve(entries)?),
        }
    }

    #[inline(always)]
    fn push(&mut self, rank: Cost, h: Cost, key: Key) {
        let h = match self.ties {
            Ties::Newest => return self.stacks.push(rank, h, key),
            Ties::Oldest => 0,
            Ties::LowestH => h.to_f64().to_bits(),
        };
        self.entries.push(Reverse(Entry { rank, h, turn: self.pushes, key }));
        self.pushes = self.pushes.wrapping_add(1);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        match self.ties {
            Ties::Newest => self.stacks.pop(),
            _ => self.entries.pop().map(|Reverse(entry)| entry.key),
        }
    }
}
