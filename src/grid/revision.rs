//! Telling whether a grid has changed, without comparing its cells.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Names one state of one grid. It takes no part in comparing the things that hold it, since two
/// grids with the same cells are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Revision {
    grid: u64,
    edits: u64,
}

impl Revision {
    /// The revision of a grid that has just been made or copied.
    pub fn first() -> Self {
        static GRIDS: AtomicU64 = AtomicU64::new(0);
        Self { grid: GRIDS.fetch_add(1, Relaxed), edits: 0 }
    }

    pub fn advance(&mut self) {
        self.edits += 1;
    }

    /// Whether both are of the same grid, with no edit in between.
    pub fn is(self, other: Self) -> bool {
        (self.grid, self.edits) == (other.grid, other.edits)
    }
}

impl PartialEq for Revision {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
