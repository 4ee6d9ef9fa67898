//! The open list for any ranks: a heap of stacks.
//!
//! On a grid many cells share a rank. A cell therefore joins the stack of its rank if that is among
//! the recently used, and only a new stack has to be sorted. Where one rank has several stacks, only
//! the newest still grows, so taking that one first keeps the order.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::stacks::{EMPTY, Stacks, Top};
use super::{Key, OpenList, OutOfMemory};
use crate::pathfinding::units::Units;

const RECENT: usize = 2048;

pub(in crate::pathfinding) struct Heap<C: Units> {
    /// Each stack's rank, then its age, then its place in `tops`.
    order: BinaryHeap<Reverse<C::Tied>>,
    tops: Vec<Top>,
    /// Places in `tops` that can be used again.
    vacant: Vec<u32>,
    /// A rank and the place of its newest stack, by a hash of the rank.
    recent: Box<[(C, u32); RECENT]>,
    stacks: Stacks,
    /// How many stacks have been added. Memory would run out long before this wraps.
    age: u32,
}

impl<C: Units> Default for Heap<C> {
    fn default() -> Self {
        let (order, tops, vacant, stacks) = Default::default();
        Self { order, tops, vacant, recent: Box::new([(C::MAX, 0); RECENT]), stacks, age: 0 }
    }
}

impl<C: Units> Heap<C> {
    #[inline(always)]
    fn recent(&mut self, rank: C) -> &mut (C, u32) {
        &mut self.recent[rank.hash() % RECENT]
    }

    #[inline]
    fn add_stack(&mut self, rank: C) {
        let place = self.vacant.pop().unwrap_or_else(|| {
            self.tops.push(EMPTY);
            self.tops.len() as u32 - 1
        });
        *self.recent(rank) = (rank, place);
        self.age = self.age.wrapping_add(1);
        let tie = u64::from(!self.age) << 32 | u64::from(place);
        self.order.push(Reverse(rank.tied(tie)));
    }
}

impl<C: Units> OpenList<C> for Heap<C> {
    fn clear(&mut self) {
        for Reverse(stack) in self.order.drain() {
            self.recent[C::untied(stack).0.hash() % RECENT].0 = C::MAX;
        }
        self.tops.clear();
        self.vacant.clear();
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
    fn push(&mut self, rank: C, _h: C, key: Key) {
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
            let (rank, tie) = C::untied(first);
            let place = tie as u32;
            if self.tops[place as usize] != EMPTY {
                return Some(self.stacks.pop(&mut self.tops[place as usize]));
            }
            self.order.pop();
            self.vacant.push(place);
            if *self.recent(rank) == (rank, place) {
                self.recent(rank).0 = C::MAX;
            }
        }
    }
}
