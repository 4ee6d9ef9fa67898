//! Open lists: the cells that wait to be expanded.
//!
//! An improved cell is simply pushed again. Its old entry comes out later, when the cell is
//! already closed, and is skipped.

mod buckets;
mod heap;
mod stacks;

use std::collections::VecDeque;

pub(super) use buckets::Buckets;
pub(super) use heap::Heap;

use super::Cost;
use crate::grid::Point;

pub(super) trait OpenList {
    /// Empties the list, keeping its memory.
    fn clear(&mut self);

    fn push(&mut self, rank: Cost, cell: Point);

    /// The cell of lowest rank; among equals, the one pushed last.
    fn pop(&mut self) -> Option<Point>;
}

/// A point inside a grid, in half the space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Packed(pub u32);

impl From<Point> for Packed {
    #[inline(always)]
    fn from(point: Point) -> Self {
        Self((point.y as u32) << 16 | point.x as u32)
    }
}

impl From<Packed> for Point {
    #[inline(always)]
    fn from(packed: Packed) -> Self {
        Self::new((packed.0 & 0xffff) as i32, (packed.0 >> 16) as i32)
    }
}

/// A list that ignores rank: a queue or, if `DEEP`, a stack.
#[derive(Default)]
pub(super) struct Line<const DEEP: bool>(VecDeque<Packed>);

impl<const DEEP: bool> OpenList for Line<DEEP> {
    fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    fn push(&mut self, _rank: Cost, cell: Point) {
        self.0.push_back(cell.into());
    }

    #[inline]
    fn pop(&mut self) -> Option<Point> {
        if DEEP { self.0.pop_back() } else { self.0.pop_front() }.map(Point::from)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        /// The ranks collide in the heap's table of recent ones, so a rank has several stacks.
        #[test]
        fn the_heap_gives_the_lowest_rank_and_then_the_newest(
            moves in prop::collection::vec(prop::option::weighted(0.6, 0..12u64), 1..400),
        ) {
            let (mut heap, mut waiting) = (Heap::default(), Vec::new());
            for (age, rank) in (0..).zip(moves) {
                if let Some(rank) = rank {
                    heap.push(Cost(rank * 128), Point::new(age, 0));
                    waiting.push((std::cmp::Reverse(rank), age));
                    waiting.sort_unstable();
                } else {
                    prop_assert_eq!(heap.pop(), waiting.pop().map(|(_, age)| Point::new(age, 0)));
                }
            }
        }

        /// Each round pops one cell and pushes a few, ranked at most one step above it.
        #[test]
        fn buckets_and_the_heap_give_the_same_order(
            rounds in prop::collection::vec(prop::collection::vec(0..7u64, 0..4), 1..200),
        ) {
            let (mut buckets, mut heap) = (Buckets::new(Cost(6000)), Heap::default());
            let mut ranks = vec![123_456];
            buckets.push(Cost(ranks[0]), Point::new(0, 0));
            heap.push(Cost(ranks[0]), Point::new(0, 0));
            for rises in rounds {
                let taken = heap.pop();
                prop_assert_eq!(buckets.pop(), taken);
                let Some(taken) = taken else { break };
                for rise in rises {
                    let (rank, cell) = (ranks[taken.x as usize] + rise * 1000, ranks.len());
                    ranks.push(rank);
                    buckets.push(Cost(rank), Point::new(cell as i32, 0));
                    heap.push(Cost(rank), Point::new(cell as i32, 0));
                }
            }
        }
    }
}
