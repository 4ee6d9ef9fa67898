//! Open lists: the cells that wait to be expanded.
//!
//! An improved cell is simply pushed again. Its old entry comes out later, when the cell is
//! already closed, and is skipped.

mod buckets;
mod chains;
mod heap;

use std::collections::VecDeque;

use buckets::Buckets;
pub(crate) use heap::Heap;

use super::labels::Key;
use super::units::{Scale, Ticks};
use super::{Method, Priority};
use crate::OutOfMemory;
use crate::grid::{Cell, Grid};
use crate::pathfinding::Ties;

pub(crate) trait OpenList<C> {
    /// Empties the list, keeping its memory.
    fn clear(&mut self);

    /// Makes room for this many more entries.
    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory>;

    /// `h` is only for breaking ties.
    fn push(&mut self, rank: C, h: C, key: Key);

    /// The entry of lowest rank.
    fn pop(&mut self) -> Option<Key>;
}

/// The lists of the fast storage.
#[derive(Default)]
pub(crate) struct FastLists {
    buckets: Option<Buckets>,
    heap: Heap<Ticks>,
    deque: VecDeque<Key>,
}

impl FastLists {
    /// The list that suits a search. `is_level` says that its starts share one rank, and that no
    /// rank is lower than its parent's.
    pub fn choose(
        &mut self,
        method: Method,
        is_level: bool,
        grid: &Grid,
        scale: Scale,
    ) -> FastList<'_> {
        match method.priority {
            Priority::Oldest => FastList::Queue(&mut self.deque),
            Priority::Newest | Priority::NewestWithF => FastList::Stack(&mut self.deque),
            _ if is_level && method.ties != Ties::LowestH => {
                // A step adds its own cost to f, and its length again if it leads away from the goal.
                let ground = if grid.has_terrain() { Cell::MAX_COST } else { 1 };
                let rise = scale.diagonal.times(u64::from(ground) + 1);
                self.buckets.take_if(|buckets| !buckets.spans(rise));
                let buckets = self.buckets.get_or_insert_with(|| Buckets::new(rise));
                FastList::Buckets(buckets.with_ties(method.ties))
            }
            _ => FastList::Heap(self.heap.with_ties(method.ties)),
        }
    }
}

/// One of the [`FastLists`], chosen as the program runs, so that one copy of the loop serves all
/// the searches whose speed matters least.
pub(crate) enum FastList<'a> {
    Buckets(&'a mut Buckets),
    Heap(&'a mut Heap<Ticks>),
    Queue(&'a mut VecDeque<Key>),
    Stack(&'a mut VecDeque<Key>),
}

impl OpenList<Ticks> for FastList<'_> {
    fn clear(&mut self) {
        match self {
            Self::Buckets(buckets) => buckets.clear(),
            Self::Heap(heap) => heap.clear(),
            Self::Queue(cells) | Self::Stack(cells) => cells.clear(),
        }
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        match self {
            Self::Buckets(buckets) => buckets.reserve(entries),
            Self::Heap(heap) => heap.reserve(entries),
            Self::Queue(cells) | Self::Stack(cells) => Ok(cells.try_reserve(entries)?),
        }
    }

    #[inline]
    fn push(&mut self, rank: Ticks, h: Ticks, key: Key) {
        match self {
            Self::Buckets(buckets) => buckets.push(rank, h, key),
            Self::Heap(heap) => heap.push(rank, h, key),
            Self::Queue(cells) | Self::Stack(cells) => cells.push_back(key),
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Key> {
        match self {
            Self::Buckets(buckets) => buckets.pop(),
            Self::Heap(heap) => heap.pop(),
            Self::Queue(cells) => cells.pop_front(),
            Self::Stack(cells) => cells.pop_back(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Choice;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        /// The ranks collide in the heap's table of recent ones, so a rank has several stacks.
        #[test]
        fn the_heap_gives_the_lowest_rank_and_then_goes_by_the_ties(
            ties in prop::sample::select(Ties::ALL),
            moves in prop::collection::vec(prop::option::weighted(0.6, 0..12u64), 1..400),
        ) {
            let (mut heap, mut waiting) = (Heap::default(), Vec::new());
            heap.with_ties(ties);
            for (age, rank) in (0..).zip(moves) {
                if let Some(rank) = rank {
                    heap.push(Ticks(rank * 1024), Ticks(u64::from(age % 3)), Key(age));
                    let tie = match ties {
                        Ties::Newest => (0, !age),
                        Ties::Oldest => (0, age),
                        Ties::LowestH => (age % 3, age),
                    };
                    waiting.push((std::cmp::Reverse((rank, tie)), age));
                    waiting.sort_unstable();
                } else {
                    prop_assert_eq!(heap.pop(), waiting.pop().map(|(_, age)| Key(age)));
                }
            }
        }

        /// Each round pops one cell and pushes a few, ranked at most one step above it.
        #[test]
        fn buckets_and_the_heap_give_the_same_order(
            ties in prop::sample::select(&[Ties::Newest, Ties::Oldest][..]),
            rounds in prop::collection::vec(prop::collection::vec(0..7u64, 0..4), 1..200),
        ) {
            let (mut buckets, mut heap) = (Buckets::new(Ticks(6000)), Heap::default());
            buckets.with_ties(ties);
            heap.with_ties(ties);
            let mut ranks = vec![123_456];
            buckets.push(Ticks(ranks[0]), Ticks(0), Key(0));
            heap.push(Ticks(ranks[0]), Ticks(0), Key(0));
            for rises in rounds {
                let taken = heap.pop();
                prop_assert_eq!(buckets.pop(), taken);
                let Some(taken) = taken else { break };
                for rise in rises {
                    let (rank, cell) = (ranks[taken.0 as usize] + rise * 1000, ranks.len());
                    ranks.push(rank);
                    buckets.push(Ticks(rank), Ticks(0), Key(cell as u32));
                    heap.push(Ticks(rank), Ticks(0), Key(cell as u32));
                }
            }
        }
    }
}
