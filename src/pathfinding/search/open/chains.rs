//! Many numbered chains of cells in one pool, for the open lists that keep one chain for each rank.

use std::hint::select_unpredictable;

use super::{Key, OutOfMemory};

/// Entry 0 is a dummy, so that zeroes are empty chains.
const NONE: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    next: u32,
}

pub(super) struct Chains {
    /// Each chain's first entry.
    firsts: Vec<u32>,
    /// Each chain's last entry, if cells join at the back.
    lasts: Vec<u32>,
    entries: Vec<Entry>,
    /// The first of the entries that can be used again.
    spare: u32,
    /// Whether cells join at the back, as in a queue, or at the front, as on a stack.
    pub is_queue: bool,
}

impl Chains {
    pub fn new(count: usize) -> Self {
        let (firsts, lasts) = (vec![NONE; count], vec![NONE; count]);
        Self { firsts, lasts, entries: vec![Entry::default()], spare: NONE, is_queue: false }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.firsts.len()
    }

    /// Adds an empty chain, and gives its number.
    #[inline]
    pub fn add(&mut self) -> usize {
        self.firsts.push(NONE);
        self.lasts.push(NONE);
        self.count() - 1
    }

    /// Empties these chains, which are all that hold anything.
    pub fn clear(&mut self, chains: impl Iterator<Item = usize>) {
        chains.for_each(|chain| self.firsts[chain] = NONE);
        self.entries.truncate(1);
        self.spare = NONE;
    }

    pub fn reserve(&mut self, chains: usize, entries: usize) -> Result<(), OutOfMemory> {
        self.firsts.try_reserve(chains)?;
        self.lasts.try_reserve(chains)?;
        Ok(self.entries.try_reserve(entries)?)
    }

    #[inline(always)]
    pub fn is_empty(&self, chain: usize) -> bool {
        self.firsts[chain] == NONE
    }

    #[inline(always)]
    pub fn push(&mut self, chain: usize, key: Key) {
        if self.spare == NONE {
            self.spare = self.entries.len() as u32;
            self.entries.push(Entry::default());
        }
        let (new, first) = (self.spare, &mut self.firsts[chain]);
        let next = if self.is_queue {
            // The dummy takes the link of an empty chain, which saves a branch.
            let last = std::mem::replace(&mut self.lasts[chain], new);
            let (last, head) = select_unpredictable(*first == NONE, (NONE, new), (last, *first));
            (self.entries[last as usize].next, *first) = (new, head);
            NONE
        } else {
            std::mem::replace(first, new)
        };
        self.spare = std::mem::replace(&mut self.entries[new as usize], Entry { key, next }).next;
    }

    /// The chain is not empty.
    #[inline(always)]
    pub fn pop(&mut self, chain: usize) -> Key {
        let first = &mut self.firsts[chain];
        let entry = &mut self.entries[*first as usize];
        let next = std::mem::replace(&mut entry.next, self.spare);
        self.spare = std::mem::replace(first, next);
        entry.key
    }
}
