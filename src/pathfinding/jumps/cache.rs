//! The jumps that earlier searches found, so that a jump point is scanned once.
//!
//! Edits are numbered, and each tile remembers the last one that touched it. A list of jumps is
//! still right if no tile under its bounds has been touched since the list was last checked.

use std::ops::Range;

use super::{boards::Tiling, scan::Bounds};
use crate::grid::{Direction, Point, Size};
use crate::pathfinding::labels::{Number, PackedState, State};
use crate::pathfinding::units::Ticks;

/// The cache starts afresh when it holds this many lists and jumps. It keeps lists only for the
/// first `MAX_POINTS` jump points, and so stays under 100 MB.
const CAPACITY: usize = 1 << 22;
const MAX_POINTS: usize = 1 << 19;

/// Where a jump ends, and what it costs. The most expensive costs under 2^27 ticks.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    number: Number,
    end: PackedState,
    cost: u32,
}

impl Jump {
    #[inline(always)]
    pub fn new(end: State<Number>, cost: Ticks) -> Self {
        Self { number: end.id, end: end.with_id(()).into(), cost: cost.0 as u32 }
    }

    #[inline(always)]
    pub fn state(self) -> State<Number> {
        State::from(self.end).with_id(self.number)
    }

    #[inline(always)]
    pub fn cost(self) -> Ticks {
        Ticks(self.cost.into())
    }
}

/// The jumps from one jump point, when it is entered in one direction.
#[derive(Clone, Copy, Default)]
pub(super) struct List {
    first: u32,
    end: u32,
    pub bounds: Bounds,
    /// The number of edits at which it was last known to be right.
    checked: u64,
}

impl List {
    #[inline(always)]
    pub fn places(self) -> Range<usize> {
        self.first as usize..self.end as usize
    }
}

pub(super) struct Cache {
    /// For each jump point and direction, its place in `lists` plus one, or 0 if it has none.
    slots: Vec<[u32; Direction::ALL.len()]>,
    lists: Vec<List>,
    /// The jumps of all the lists, and then those of the latest scan if they were not kept.
    jumps: Vec<Jump>,
    /// Room for the results of a scan, before they are numbered.
    pub found: Vec<State>,
    tiling: Tiling,
    edits: u64,
    last_edits: Vec<u64>,
}

impl Cache {
    pub fn new(size: Size) -> Self {
        let (tiling, (slots, lists, jumps, found)) = (Tiling::new(size), Default::default());
        Self { slots, lists, jumps, found, tiling, edits: 0, last_edits: vec![0; tiling.count()] }
    }

    /// The list for `from`, unless there is none or an edit has spoilt it.
    #[inline(always)]
    pub fn get(&mut self, from: State<Number>) -> Option<List> {
        let slot = self.slots.get(from.id.index())?[from.heading? as usize];
        let place = (slot as usize).checked_sub(1)?;
        (self.lists[place].checked == self.edits || self.check(place)).then(|| self.lists[place])
    }

    /// Whether a list has survived the edits since it was last checked.
    #[inline(never)]
    fn check(&mut self, place: usize) -> bool {
        let List { bounds, checked, .. } = &mut self.lists[place];
        let mut tiles = self.tiling.within(bounds.first, bounds.last);
        let is_right = tiles.all(|tile| self.last_edits[tile] <= *checked);
        if is_right {
            *checked = self.edits;
        }
        is_right
    }

    /// Spoils the lists that may depend on whether `cell` is a wall.
    pub fn spoil_around(&mut self, cell: Point) {
        self.edits += 1;
        let (first, last) = (cell.step(Direction::UpLeft), cell.step(Direction::DownRight));
        self.tiling.within(first, last).for_each(|tile| self.last_edits[tile] = self.edits);
    }

    #[inline(always)]
    pub fn jumps(&self, places: Range<usize>) -> &[Jump] {
        &self.jumps[places]
    }

    /// Holds the jumps of a scan until the next, and gives their places.
    #[inline(always)]
    pub fn add(&mut self, jumps: impl Iterator<Item = Jump>) -> Range<usize> {
        if self.lists.len() + self.jumps.len() >= CAPACITY {
            self.slots.clear();
            self.lists.clear();
        }
        let first = self.kept();
        self.jumps.truncate(first);
        self.jumps.extend(jumps);
        first..self.jumps.len()
    }

    /// Keeps the jumps that were added last as the list for `from`, if there is room.
    #[inline(always)]
    pub fn keep(&mut self, from: State<Number>, bounds: Bounds) {
        let point = from.id.index();
        let Some(heading) = from.heading.filter(|_| point < MAX_POINTS) else { return };
        let missing = (point + 1).saturating_sub(self.slots.len());
        let room = self.slots.try_reserve(missing).and(self.lists.try_reserve(1));
        // Leave room for a scan as well, which has no way to report a lack of memory.
        if room.and(self.jumps.try_reserve(1 << 10)).is_ok() {
            let (first, end) = (self.kept() as u32, self.jumps.len() as u32);
            self.lists.push(List { first, end, bounds, checked: self.edits });
            self.slots.resize(self.slots.len() + missing, Default::default());
            self.slots[point][heading as usize] = self.lists.len() as u32;
        }
    }

    /// How many jumps belong to lists.
    #[inline(always)]
    fn kept(&self) -> usize {
        self.lists.last().map_or(0, |list| list.end as usize)
    }
}
