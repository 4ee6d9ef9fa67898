//! Many chains of cells in one pool, for the open lists that keep one chain for each rank.

use super::{Key, OutOfMemory};

/// A chain, named by its first and last entries. Entry 0 is a dummy, so zeroes are an empty chain.
#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    first: u32,
    /// It is kept only where cells join at the back.
    last: u32,
}

impl Chain {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.first == 0
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    next: u32,
}

pub(super) struct Chains {
    entries: Vec<Entry>,
    /// The first of the entries that can be used again.
    spare: u32,
    /// Whether cells join at the back, as in a queue, or at the front, as on a stack.
    pub is_queue: bool,
}

impl Default for Chains {
    fn default() -> Self {
        Self { entries: vec![Entry::default()], spare: 0, is_queue: false }
    }
}

impl Chains {
    /// Forgets every chain.
    pub fn clear(&mut self) {
        self.entries.truncate(1);
        self.spare = 0;
    }

    pub fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        Ok(self.entries.try_reserve(entries)?)
    }

    #[inline(always)]
    pub fn push(&mut self, chain: &mut Chain, key: Key) {
        if self.spare == 0 {
            self.spare = self.entries.len() as u32;
            self.entries.push(Entry::default());
        }
        let (new, mut next) = (self.spare, 0);
        if self.is_queue {
            // The dummy takes the link of an empty chain, which saves a branch.
            let last = if chain.is_empty() { 0 } else { chain.last };
            self.entries[last as usize].next = new;
            *chain = Chain { first: if chain.is_empty() { new } else { chain.first }, last: new };
        } else {
            next = std::mem::replace(&mut chain.first, new);
        }
        self.spare = std::mem::replace(&mut self.entries[new as usize], Entry { key, next }).next;
    }

    /// The chain is not empty.
    #[inline(always)]
    pub fn pop(&mut self, chain: &mut Chain) -> Key {
        let entry = &mut self.entries[chain.first as usize];
        let next = std::mem::replace(&mut entry.next, self.spare);
        self.spare = std::mem::replace(&mut chain.first, next);
        entry.key
    }
}
