//! The open list for any ranks: a heap of stacks.
//!
//! On a grid many cells share a rank. A cell therefore joins the stack of its rank if that is among
//! the recently used, and only a new stack has to be sorted. Where one rank has several stacks, only
//! the newest still grows, so taking that one first keeps the order.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::stacks::{EMPTY, Stacks, Top};
use super::{Key, OpenList, OutOfMemory, Ticks};

const RECENT: usize = 256;
/// No search reaches this rank.
const NO_RANK: Ticks = Ticks(u64::MAX);

pub(in crate::pathfinding) struct Heap {
    /// Each stack's rank, then its age, then its place in `tops`: one number, so one comparison.
    order: BinaryHeap<Reverse<u128>>,
    tops: Vec<Top>,
    /// Places in `tops` that can be used again.
    vacant: Vec<u32>,
    /// A rank and the place of its newest stack, by a hash of the rank.
    recent: Box<[(Ticks, u32); RECENT]>,
    stacks: Stacks,
    /// A cell is pushed at most once by each of its neighbours, so this does not wrap.
    age: u32,
}

impl Default for Heap {
    fn default() -> Self {
        let (order, tops, vacant, stacks) = Default::default();
        Self { order, tops, vacant, recent: Box::new([(NO_RANK, 0); RECENT]), stacks, age: 0 }
    }
}

impl Heap {
    #[inline(always)]
    fn recent(&mut self, rank: Ticks) -> &mut (Ticks, u32) {
        &mut self.recent[rank.0 as usize % RECENT]
    }

    #[inline]
    fn add_stack(&mut self, rank: Ticks) {
        let place = self.vacant.pop().unwrap_or_else(|| {
            self.tops.push(EMPTY);
            self.tops.len() as u32 - 1
        });
        *self.recent(rank) = (rank, place);
        self.age += 1;
        let tie = u64::from(!self.age) << 32 | u64::from(place);
        self.order.push(Reverse(u128::from(rank.0) << 64 | u128::from(tie)));
    }
}

impl OpenList<Ticks> for Heap {
    fn clear(&mut self) {
        self.order.clear();
        self.tops.clear();
        self.vacant.clear();
        self.recent.fill((NO_RANK, 0));
        self.stacks.clear();
        self.age = 0;
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        self.order.try_reserve(entries)?;
        self.tops.try_reserve(entries)?;
        self.vacant.try_reserve(self.order.len() + entries)?;
        self.stacks.reserve(entries)
    }

    #[inline(always)]
    fn push(&mut self, rank: Ticks, _h: Ticks, key: Key) {
        if self.recent(rank).0 != rank {
            self.add_stack(rank);
        }
        let place = self.recent(rank).1;
        self.stacks.push(&mut self.tops[place as usize], key);
    }

    /// A stack that has run out stays until the next pop, since its last cell often refills it.
    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        loop {
            let &Reverse(first) = self.order.peek()?;
            let (rank, place) = (Ticks((first >> 64) as u64), first as u32);
            if self.tops[place as usize] != EMPTY {
                return Some(self.stacks.pop(&mut self.tops[place as usize]));
            }
            self.order.pop();
            self.vacant.push(place);
            if *self.recent(rank) == (rank, place) {
                self.recent(rank).0 = NO_RANK;
            }
        }
    }
}
