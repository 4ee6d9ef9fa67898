//! The memory that searches work in. Each part is made when it is first needed, and then reused.

use super::labels::{Labels, PackedLabels, PlainLabels};
use super::open::{TiedHeap, TunedLists};
use super::successors::JumpMemory;
use crate::OutOfMemory;
use crate::grid::{Grid, Point};

/// It is for one grid and one set of rules. Only bidirectional search needs both sides.
#[derive(Default)]
pub(super) struct Workspace {
    pub tuned: [Option<Tuned>; 2],
    pub plain: [Option<Plain>; 2],
    pub jumps: Option<JumpMemory>,
}

/// For one side of a search under the default rules and conventions.
pub(super) struct Tuned {
    pub labels: PackedLabels,
    pub lists: TunedLists,
}

/// For one side of a search under any others.
pub(super) struct Plain {
    pub labels: PlainLabels,
    pub heap: TiedHeap,
}

impl Workspace {
    /// Forgets whatever depended on `cell`, which has become a wall or stopped being one.
    pub fn forget_around(&mut self, cell: Point) {
        for tuned in self.tuned.iter_mut().flatten() {
            tuned.labels.forget_moves_around(cell);
        }
        self.jumps = None;
    }
}

impl Tuned {
    pub fn get<'a>(slot: &'a mut Option<Self>, grid: &Grid) -> Result<&'a mut Self, OutOfMemory> {
        get_or_make(slot, || {
            Ok(Self { labels: PackedLabels::new(grid.size())?, lists: TunedLists::default() })
        })
    }
}

impl Plain {
    pub fn get<'a>(
        slot: &'a mut Option<Self>,
        grid: &Grid,
        has_headings: bool,
    ) -> Result<&'a mut Self, OutOfMemory> {
        slot.take_if(|plain| plain.labels.has_headings() != has_headings);
        get_or_make(slot, || {
            Ok(Self {
                labels: PlainLabels::new(grid.size(), has_headings)?,
                heap: TiedHeap::default(),
            })
        })
    }
}

pub(super) fn get_or_make<T>(
    slot: &mut Option<T>,
    make: impl FnOnce() -> Result<T, OutOfMemory>,
) -> Result<&mut T, OutOfMemory> {
    match slot {
        Some(value) => Ok(value),
        None => Ok(slot.insert(make()?)),
    }
}
