//! Open lists: the cells that wait to be expanded.
//!
//! An improved cell is simply pushed again. Its old entry comes out later, when the cell is
//! already closed, and is skipped.

mod buckets;
mod chains;
mod heap;
mod radix;

use std::collections::VecDeque;

use buckets::Buckets;
pub(crate) use heap::Heap;
use radix::Radix;

use super::labels::Key;
use super::units::{Scale, Ticks};
use super::{Method, Priority};
use crate::OutOfMemory;
use crate::grid::Grid;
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
    radix: Option<Box<Radix>>,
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
            _ if is_level && grid.has_only_digits() && method.ties != Ties::LowestH => {
                self.buckets.take_if(|buckets| !buckets.spans(scale.rise));
                let buckets = self.buckets.get_or_insert_with(|| Buckets::new(scale.rise));
                FastList::Buckets(buckets.with_ties(method.ties))
            }
            _ if is_level && method.ties == Ties::Newest => {
                FastList::Radix(self.radix.get_or_insert_default())
            }
            _ => FastList::Heap(self.heap.with_ties(method.ties)),
        }
    }
}

/// One of the [`FastLists`], chosen as the program runs, so that one copy of the loop serves all
/// the searches whose speed matters least.
pub(crate) enum FastList<'a> {
    Buckets(&'a mut Buckets),
    Radix(&'a mut Radix),
    Heap(&'a mut Heap<Ticks>),
    Queue(&'a mut VecDeque<Key>),
    Stack(&'a mut VecDeque<Key>),
}

impl OpenList<Ticks> for FastList<'_> {
    fn clear(&mut self) {
        match self {
            Self::Buckets(buckets) => buckets.clear(),
            Self::Radix(radix) => radix.clear(),
            Self::Heap(heap) => heap.clear(),
            Self::Queue(cells) | Self::Stack(cells) => cells.clear(),
        }
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        match self {
            Self::Buckets(buckets) => buckets.reserve(entries),
            Self::Radix(radix) => radix.reserve(entries),
            Self::Heap(heap) => heap.reserve(entries),
            Self::Queue(cells) | Self::Stack(cells) => Ok(cells.try_reserve(entries)?),
        }
    }

    #[inline]
    fn push(&mut self, rank: Ticks, h: Ticks, key: Key) {
        match self {
            Self::Buckets(buckets) => buckets.push(rank, h, key),
            Self::Radix(radix) => radix.push(rank, h, key),
            Self::Heap(heap) => heap.push(rank, h, key),
            Self::Queue(cells) | Self::Stack(cells) => cells.push_back(key),
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Key> {
        match self {
            Self::Buckets(buckets) => buckets.pop(),
            Self::Radix(radix) => radix.pop(),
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

        #[test]
        fn buckets_and_the_heap_give_the_same_order(
            ties in prop::sample::select(&[Ties::Newest, Ties::Oldest][..]),
            rounds in prop::collection::vec(prop::collection::vec(0..7u64, 0..4), 1..200),
        ) {
            let rounds = rounds.iter().map(|rises| rises.iter().map(|rise| rise * 1000));
            assert_pops_as_the_heap_does(Buckets::new(Ticks(6000)).with_ties(ties), ties, rounds);
        }

        #[test]
        fn the_radix_heap_and_the_heap_give_the_same_order(
            rounds in prop::collection::vec(prop::collection::vec((0..3u64, 0..5u64), 1..5), 1..300),
        ) {
            let rise = |&(count, size): &(u64, u64)| count * 37_u64.pow(size.pow(2) as u32 / 2);
            let rounds = rounds.iter().map(|rises| rises.iter().map(rise));
            assert_pops_as_the_heap_does(&mut Radix::default(), Ties::Newest, rounds);
        }
    }

    /// Each round pops one cell, and pushes a few whose ranks are so much higher than its own.
    fn assert_pops_as_the_heap_does(
        list: &mut impl OpenList<Ticks>,
        ties: Ties,
        rounds: impl Iterator<Item = impl Iterator<Item = u64>>,
    ) {
        let (mut heap, mut ranks) = (Heap::default(), vec![123_456]);
        list.push(Ticks(ranks[0]), Ticks(0), Key(0));
        heap.with_ties(ties).push(Ticks(ranks[0]), Ticks(0), Key(0));
        for rises in rounds {
            let taken = heap.pop();
            assert_eq!(list.pop(), taken);
            let Some(taken) = taken else { break };
            for rise in rises {
                let (rank, cell) = (ranks[taken.0 as usize] + rise, Key(ranks.len() as u32));
                ranks.push(rank);
                list.push(Ticks(rank), Ticks(0), cell);
                heap.push(Ticks(rank), Ticks(0), cell);
            }
        }
        assert!(std::iter::from_fn(|| list.pop()).eq(std::iter::from_fn(|| heap.pop())));
    }
}
