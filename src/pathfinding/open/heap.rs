//! The open list for any ranks.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cost, OpenList, Packed, Point};

#[derive(Default)]
pub(in crate::pathfinding) struct Heap {
    /// The rank, then the age, then the cell: one number, so one comparison.
    entries: BinaryHeap<Reverse<u128>>,
    /// A cell is pushed at most once by each of its neighbours, so this does not wrap.
    pushes: u32,
}

impl OpenList for Heap {
    fn clear(&mut self) {
        self.entries.clear();
        self.pushes = 0;
    }

    #[inline]
    fn push(&mut self, rank: Cost, cell: Point) {
        self.pushes += 1;
        let tie = u64::from(!self.pushes) << 32 | u64::from(Packed::from(cell).0);
        self.entries.push(Reverse(u128::from(rank.0) << 64 | u128::from(tie)));
    }

    #[inline]
    fn pop(&mut self) -> Option<Point> {
        self.entries.pop().map(|Reverse(entry)| Packed(entry as u32).into())
    }
}
