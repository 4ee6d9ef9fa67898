//! The memory that searches work in. Each part is made when it is first needed, and then reused.

use super::jumps::JumpMemory;
use super::labels::{Labels, PackedLabels, PlainLabels, SparseLabels};
use super::open::{Heap, TiedHeap, TunedLists};
use super::units::Ticks;
use crate::OutOfMemory;
use crate::grid::{Grid, Point};

/// It is for one grid and one set of rules. Only bidirectional search needs both sides.
#[derive(Default)]
pub(super) struct Workspace {
    pub tuned: [Option<Tuned>; 2],
    pub plain: [Option<Plain>; 2],
    pub sparse: Option<Sparse>,
    /// Its cache refers to the labels of `sparse`.
    pub jumps: Option<JumpMemory>,
}

/// For one side of a search under the default rules and conventions.
pub(super) struct Tuned {
    pub labels: PackedLabels,
    pub lists: TunedLists,
}

/// For jump point search under the default rules and conventions.
pub(super) struct Sparse {
    pub labels: SparseLabels,
    pub heap: Heap<Ticks>,
}

/// For one side of a search under any others.
pub(super) struct Plain {
    pub labels: PlainLabels,
    pub heap: TiedHeap,
}

impl Workspace {
    /// Takes note that `cell` of `grid` has become a wall or stopped being one.
    pub fn update_around(&mut self, grid: &Grid, cell: Point) {
        for tuned in self.tuned.iter_mut().flatten() {
            tuned.labels.forget_moves_around(cell);
        }
        if let Some(jumps) = &mut self.jumps {
            jumps.update_around(grid, cell);
        }
    }
}

impl Tuned {
    pub fn get<'a>(slot: &'a mut Option<Self>, grid: &Grid) -> Result<&'a mut Self, OutOfMemory> {
        get_or_make(slot, || {
            Ok(Self { labels: PackedLabels::new(grid.size())?, lists: TunedLists::default() })
        })
    }
}

impl Sparse {
    pub fn get<'a>(slot: &'a mut Option<Self>, grid: &Grid) -> Result<&'a mut Self, OutOfMemory> {
        get_or_make(slot, || {
            Ok(Self { labels: SparseLabels::new(grid.size())?, heap: Heap::default() })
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
