//! The jumps that earlier searches found, so that a jump point is scanned once.
//!
//! Edits are numbered, and each tile remembers the last one that touched it. A list of jumps is
//! still right if no tile under its bounds has been touched since the list was last checked.

use super::{boards::Tiling, scan::Bounds};
use crate::grid::{Direction, Point, Size};
use crate::pathfinding::State;
use crate::pathfinding::search::labels::{Key, Number};

/// The cache starts afresh when its lists fill this many words. It keeps lists only for the first
/// `MAX_POINTS` jump points, and so stays within about 64 MB.
const CAPACITY: usize = 1 << 23;
const MAX_POINTS: usize = 1 << 20;

/// Where a jump ends, in one word: the number of the jump point, and the direction of the last step.
pub(super) type Jump = u32;

#[inline(always)]
pub(super) fn pack(end: State<Number>) -> Jump {
    end.id.0 << 3 | end.heading.map_or(0, |heading| heading as u32)
}

#[inline(always)]
pub(super) fn unpack(jump: Jump) -> (Number, Direction) {
    (Number(jump >> 3), Direction::from_index(jump as usize))
}

/// The words before a list's jumps: the two corners of its bounds, the number of edits at which it
/// was last known to be right, and its length. Searches spend much of their time waiting for
/// memory, so a list is kept small and in one piece.
type Header = [u32; 4];

pub(super) struct Cache {
    /// For each jump point and the direction in which it is entered, where its list's jumps begin
    /// in `lists`, or 0 if it has no list.
    places: Vec<[u32; Direction::ALL.len()]>,
    lists: Vec<u32>,
    tiling: Tiling,
    edits: u32,
    last_edits: Vec<u32>,
}

impl Cache {
    pub fn new(size: Size) -> Self {
        let (tiling, places, lists) = (Tiling::new(size), Vec::new(), Vec::new());
        Self { places, lists, tiling, edits: 0, last_edits: vec![0; tiling.count()] }
    }

    /// The bounds and the jumps of the list for `from`, unless there is none or it has been spoilt.
    #[inline(always)]
    pub fn get(&mut self, from: State<Number>) -> Option<(Bounds, &[Jump])> {
        let place = self.places.get(from.id.index())?[from.heading? as usize];
        let (before, after) = self.lists.split_at_mut(place as usize);
        let [first, last, checked, length]: &mut Header = before.last_chunk_mut()?;
        let bounds = Bounds { first: Key(*first).into(), last: Key(*last).into() };
        if *checked != self.edits {
            let mut tiles = self.tiling.within(bounds.first, bounds.last);
            if tiles.any(|tile| self.last_edits[tile] > *checked) {
                return None;
            }
            *checked = self.edits;
        }
        Some((bounds, &after[..*length as usize]))
    }

    /// Keeps these jumps as the list for `from`, if there is room.
    #[inline(always)]
    pub fn keep(&mut self, from: State<Number>, bounds: Bounds, jumps: &[Jump]) {
        let point = from.id.index();
        let Some(heading) = from.heading.filter(|_| point < MAX_POINTS) else { return };
        if self.lists.len() >= CAPACITY {
            self.clear();
        }
        let corner = |cell: Point| Key::from(Point::new(cell.x.max(0), cell.y.max(0))).0;
        let header: Header =
            [corner(bounds.first), corner(bounds.last), self.edits, jumps.len() as u32];
        let missing = (point + 1).saturating_sub(self.places.len());
        if self.places.try_reserve(missing).is_ok()
            && self.lists.try_reserve(header.len() + jumps.len()).is_ok()
        {
            self.places.resize(self.places.len() + missing, Default::default());
            self.lists.extend(header);
            self.places[point][heading as usize] = self.lists.len() as u32;
            self.lists.extend(jumps);
        }
    }

    /// Spoils the lists that may depend on whether `cell` is a wall.
    pub fn spoil_around(&mut self, cell: Point) {
        if self.edits == u32::MAX {
            self.clear();
        }
        self.edits += 1;
        let (first, last) = (cell.step(Direction::UpLeft), cell.step(Direction::DownRight));
        self.tiling.within(first, last).for_each(|tile| self.last_edits[tile] = self.edits);
    }

    fn clear(&mut self) {
        self.places.clear();
        self.lists.clear();
        self.last_edits.fill(0);
        self.edits = 0;
    }
}
