//! The open list for any ranks: a heap of stacks.
//!
//! On a grid many cells share a rank. A cell therefore joins the stack of its rank if that is among
//! the recently used, and only a new stack has to be sorted. Where one rank has several stacks, only
//! the newest still grows, so taking that one first keeps the order.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::stacks::{EMPTY, Stacks, Top};
use super::{Cost, OpenList, Point};

const RECENT: usize = 256;
/// No search reaches this rank.
const NO_RANK: Cost = Cost(u64::MAX);

pub(in crate::pathfinding) struct Heap {
    /// Each stack's rank, then its age, then its place in `tops`: one number, so one comparison.
    order: BinaryHeap<Reverse<u128>>,
    tops: Vec<Top>,
    /// Places in `tops` that can be used again.
    vacant: Vec<u32>,
    /// A rank and the place of its newest stack, by a hash of the rank.
    recent: Box<[(Cost, u32); RECENT]>,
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
    fn recent(&mut self, rank: Cost) -> &mut (Cost, u32) {
        &mut self.recent[rank.0 as usize % RECENT]
    }

    #[inline]
    fn add_stack(&mut self, rank: Cost) {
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

impl OpenList for Heap {
    fn clear(&mut self) {
        self.order.clear();
        self.tops.clear();
        self.vacant.clear();
        self.recent.fill((NO_RANK, 0));
        self.stacks.clear();
        self.age = 0;
    }

    #[inline(always)]
    fn push(&mut self, rank: Cost, cell: Point) {
        if self.recent(rank).0 != rank {
            self.add_stack(rank);
        }
        let place = self.recent(rank).1;
        self.stacks.push(&mut self.tops[place as usize], cell);
    }

    /// A stack that has run out stays until the next pop, since its last cell often refills it.
    #[inline(always)]
    fn pop(&mut self) -> Option<Point> {
        loop {
            let &Reverse(first) = self.order.peek()?;
            let (rank, place) = (Cost((first >> 64) as u64), first as u32);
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
