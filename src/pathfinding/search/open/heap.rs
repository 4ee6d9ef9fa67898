//! The open list for any ranks: a heap of chains.
//!
//! On a grid many cells share a rank. A cell therefore joins the chain of its rank if that is among
//! the recently used, and only a new chain has to be sorted. Where one rank has several chains, only
//! the newest still grows, so sorting them by age keeps the order.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::chains::Chains;
use super::{Key, OpenList, OutOfMemory, Ties};
use crate::pathfinding::search::units::Units;

const RECENT: usize = 2048;

pub(crate) struct Heap<C: Units> {
    /// Each chain's rank, then its age, then its place in `chains`.
    order: BinaryHeap<Reverse<C::Tied>>,
    /// Places in `chains` that can be used again.
    vacant: Vec<u32>,
    /// A rank and the place of its newest chain, by a hash of the rank.
    recent: Box<[(C, u32); RECENT]>,
    chains: Chains,
    /// Where ties go to the lowest h, hardly any cells share a place. Each is then sorted by itself:
    /// by its rank, its h, its age and its key.
    singles: BinaryHeap<Reverse<(C, C::Tied)>>,
    ties: Ties,
    /// How many chains or cells have been sorted. Memory would run out long before this wraps.
    age: u32,
}

impl<C: Units> Default for Heap<C> {
    fn default() -> Self {
        let (order, vacant, singles, ties, age) = Default::default();
        let recent = Box::new([(C::MAX, 0); RECENT]);
        Self { order, vacant, recent, chains: Chains::new(0), singles, ties, age }
    }
}

impl<C: Units> Heap<C> {
    /// Says which of several cells of equal rank comes first.
    pub fn with_ties(&mut self, ties: Ties) -> &mut Self {
        (self.ties, self.chains.is_queue) = (ties, ties == Ties::Oldest);
        self
    }

    #[inline(always)]
    fn recent(&mut self, rank: C) -> &mut (C, u32) {
        &mut self.recent[rank.hash() % RECENT]
    }

    /// A number that sorts by age as the ties say, and holds `low` in its low half.
    #[inline(always)]
    fn aged(&mut self, low: u32) -> u64 {
        self.age = self.age.wrapping_add(1);
        let age = if self.ties == Ties::Newest { !self.age } else { self.age };
        u64::from(age) << 32 | u64::from(low)
    }

    #[inline]
    fn add_chain(&mut self, rank: C) {
        let place = self.vacant.pop().unwrap_or_else(|| self.chains.add() as u32);
        *self.recent(rank) = (rank, place);
        let tie = self.aged(place);
        self.order.push(Reverse(rank.tied(tie)));
    }

    #[inline(never)]
    fn add_single(&mut self, rank: C, h: C, key: Key) {
        let tie = self.aged(key.0);
        self.singles.push(Reverse((rank, h.tied(tie))));
    }
}

impl<C: Units> OpenList<C> for Heap<C> {
    fn clear(&mut self) {
        self.chains.clear(self.order.drain().map(|Reverse(chain)| {
            let (rank, tie) = C::untied(chain);
            self.recent[rank.hash() % RECENT].0 = C::MAX;
            self.vacant.push(tie as u32);
            tie as u32 as usize
        }));
        self.singles.clear();
        self.age = 0;
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        if self.ties == Ties::LowestH {
            return Ok(self.singles.try_reserve(entries)?);
        }
        self.order.try_reserve(entries)?;
        self.vacant.try_reserve(self.order.len() + entries)?;
        self.chains.reserve(entries, entries)
    }

    #[inline(always)]
    fn push(&mut self, rank: C, h: C, key: Key) {
        if self.ties == Ties::LowestH {
            return self.add_single(rank, h, key);
        }
        if self.recent(rank).0 != rank {
            self.add_chain(rank);
        }
        let place = self.recent(rank).1;
        self.chains.push(place as usize, key);
    }

    /// A chain that has run out stays until the next pop, since its last cell often refills it.
    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        while let Some(&Reverse(first)) = self.order.peek() {
            let (rank, tie) = C::untied(first);
            let place = tie as u32;
            if !self.chains.is_empty(place as usize) {
                return Some(self.chains.pop(place as usize));
            }
            self.order.pop();
            self.vacant.push(place);
            if *self.recent(rank) == (rank, place) {
                self.recent(rank).0 = C::MAX;
            }
        }
        self.singles.pop().map(|Reverse((_, tied))| Key(C::untied(tied).1 as u32))
    }
}
