//! A label in one 64-bit word.
//!
//! From the top bit down, it holds:
//!
//! | Bits | Field |
//! |---|---|
//! | 10 | the stamp of the search that wrote it |
//! | 1 | closed |
//! | 42 | `MAX_G - g` |
//! | 3 | the direction in which the cell was entered |
//! | 8 | spare bits, which the owner of the word may use |
//!
//! In this order a larger word is a better label. One comparison therefore asks "is this cell
//! unseen, or open with a higher g?", and nothing has to be cleared between searches.

use super::{Node, State};
use crate::grid::{Direction, Point};
use crate::pathfinding::search::units::{Ticks, Units};

pub(super) const SPARE: u64 = 0xff;
const DIRECTION_SHIFT: u32 = 8;
pub(super) const G_SHIFT: u32 = 11;
pub(crate) const MAX_G: u64 = (1 << 42) - 1;
const CLOSED: u64 = 1 << 53;

/// Marks the words of one search. The default is from before the first.
#[derive(Clone, Copy, Default)]
pub(super) struct Stamp(u64);

impl Stamp {
    pub const FIRST: Self = Self(1 << 54);

    /// The stamp of the next search. If there is none, every word has to be set to 0.
    pub fn next(self) -> Option<Self> {
        self.0.checked_add(Self::FIRST.0).map(Self)
    }

    #[inline(always)]
    pub fn is_unseen(self, word: u64) -> bool {
        word < self.0
    }

    #[inline(always)]
    pub fn is_closed(self, word: u64) -> bool {
        word >= self.0 | CLOSED
    }

    /// The lowest word that an open cell with this g can have. That g improves any word below it.
    #[inline(always)]
    pub fn lowest(self, g: Ticks) -> u64 {
        (self.0 | MAX_G << G_SHIFT) - (g.0 << G_SHIFT)
    }

    /// The word of an open cell.
    #[inline(always)]
    pub fn open(self, g: Ticks, entered: Option<Direction>) -> u64 {
        self.lowest(g) | entered.map_or(0, |entered| entered as u64) << DIRECTION_SHIFT
    }
}

/// Closes the word of `cell`, which has been opened. `None` if it was closed already.
#[inline(always)]
pub(super) fn close(cell: Point, word: &mut u64) -> Option<Node<Ticks>> {
    if *word & CLOSED != 0 {
        return None;
    }
    *word |= CLOSED;
    Some(node(cell, *word))
}

/// What the word of `cell` says. Only a start has a g of 0, and it was not entered from anywhere.
#[inline(always)]
pub(super) fn node(cell: Point, word: u64) -> Node<Ticks> {
    let g = Ticks(MAX_G - (word >> G_SHIFT & MAX_G));
    let entered = Direction::from_index((word >> DIRECTION_SHIFT) as usize);
    Node { state: State::new(cell, (g != Ticks::ZERO).then_some(entered)), g }
}
