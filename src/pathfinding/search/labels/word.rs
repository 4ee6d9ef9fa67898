//! A label in one 64-bit word.
//!
//! The lowest 8 bits are spare, for the owner of the word to use, and the next 3 are the direction
//! in which the cell was entered. The other 53 are a number. Each search takes two spans of those
//! numbers, above all that earlier searches have used, and each span has room for any g:
//!
//! | The number is | The cell is |
//! |---|---|
//! | Below both spans | Unseen |
//! | In the lower span, g below its top | Open |
//! | In the upper span, g below its top | Closed |
//!
//! In this order a larger word is a better label. One comparison therefore asks "is this cell
//! unseen, or open with a higher g?", and nothing has to be cleared until the numbers run out.

use super::{Node, State};
use crate::grid::{Direction, Point};
use crate::pathfinding::search::units::{Ticks, Units};

pub(super) const SPARE: u64 = 0xff;
const DIRECTION_SHIFT: u32 = 8;
pub(super) const G_SHIFT: u32 = 11;
/// The number 1, as a word.
const ONE: u64 = 1 << G_SHIFT;
/// Two spans of this g, and the number 0 for a word that is new, are all that 53 bits hold.
pub(crate) const MAX_G: u64 = (1 << 52) - 2;

/// Where the spans of one search lie, as words.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    /// The first word of the upper span.
    closed: u64,
    span: u64,
}

impl Stamp {
    /// The stamp from before the first search.
    pub const NONE: Self = Self { closed: ONE, span: 0 };

    /// The stamp of the next search, in which no g is above `longest`. If there is no room for it,
    /// `clear` is called to set every word to 0.
    pub fn next(self, longest: Ticks, clear: impl FnOnce()) -> Self {
        let (mut first, span) = (self.closed + self.span, (longest.0 + 1) << G_SHIFT);
        if first.checked_add(2 * span).is_none() {
            clear();
            first = ONE;
        }
        Self { closed: first + span, span }
    }

    #[inline(always)]
    pub fn is_unseen(self, word: u64) -> bool {
        word < self.closed - self.span
    }

    #[inline(always)]
    pub fn is_closed(self, word: u64) -> bool {
        word >= self.closed
    }

    /// The lowest word that an open cell with this g can have. That g improves any word below it.
    #[inline(always)]
    pub fn lowest(self, g: Ticks) -> u64 {
        self.closed - ONE - (g.0 << G_SHIFT)
    }

    /// The word of an open cell.
    #[inline(always)]
    pub fn open(self, g: Ticks, entered: Option<Direction>) -> u64 {
        self.lowest(g) | entered.map_or(0, |entered| entered as u64) << DIRECTION_SHIFT
    }

    /// Closes the word of `cell`, which has been opened. `None` if it was closed already.
    #[inline(always)]
    pub fn close(self, cell: Point, word: &mut u64) -> Option<Node<Ticks>> {
        if self.is_closed(*word) {
            return None;
        }
        Some(self.open_node(cell, std::mem::replace(word, *word + self.span)))
    }

    /// What the word of `cell` says, if the cell has been seen.
    #[inline(always)]
    pub fn node(self, cell: Point, word: u64) -> Option<Node<Ticks>> {
        let open = if self.is_closed(word) { word - self.span } else { word };
        (!self.is_unseen(word)).then(|| self.open_node(cell, open))
    }

    /// Only a start has a g of 0, and it was not entered from anywhere.
    #[inline(always)]
    fn open_node(self, cell: Point, word: u64) -> Node<Ticks> {
        let g = Ticks((self.closed - 1 - word) >> G_SHIFT);
        let entered = Direction::from_index((word >> DIRECTION_SHIFT) as usize);
        Node { state: State::new(cell, (g != Ticks::ZERO).then_some(entered)), g }
    }
}
