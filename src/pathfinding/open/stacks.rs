//! Many stacks of cells in one pool, for the open lists that keep one stack for each rank.

use super::{Key, OutOfMemory};

/// A stack, named by its top entry. Entry 0 is a dummy, so that zeroed memory is empty stacks.
pub(super) type Top = u32;
pub(super) const EMPTY: Top = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    below: Top,
}

pub(super) struct Stacks {
    entries: Vec<Entry>,
    /// The stack of entries that can be used again.
    spare: Top,
}

impl Default for Stacks {
    fn default() -> Self {
        Self { entries: vec![Entry::default()], spare: EMPTY }
    }
}

impl Stacks {
    /// Forgets every stack.
    pub fn clear(&mut self) {
        self.entries.truncate(1);
        self.spare = EMPTY;
    }

    pub fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        Ok(self.entries.try_reserve(entries)?)
    }

    #[inline(always)]
    pub fn push(&mut self, top: &mut Top, key: Key) {
        if self.spare == EMPTY {
            self.spare = self.entries.len() as Top;
            self.entries.push(Entry::default());
        }
        let entry = Entry { key, below: std::mem::replace(top, self.spare) };
        self.spare = std::mem::replace(&mut self.entries[self.spare as usize], entry).below;
    }

    /// The stack is not empty.
    #[inline(always)]
    pub fn pop(&mut self, top: &mut Top) -> Key {
        let entry = &mut self.entries[*top as usize];
        let below = std::mem::replace(&mut entry.below, self.spare);
        self.spare = std::mem::replace(top, below);
        entry.key
    }
}
