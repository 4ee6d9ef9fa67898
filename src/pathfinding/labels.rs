//! What a search knows about each cell, in one 64-bit word.
//!
//! From the top bit down, a label holds:
//!
//! | Bits | Field |
//! |---|---|
//! | 10 | the stamp of the search that wrote it |
//! | 1 | closed |
//! | 42 | `MAX_G - g` |
//! | 3 | the direction in which the cell was entered |
//! | 8 | the cell's legal moves, or 0 if not worked out yet; they outlive the search |
//!
//! In this order a larger word is a better label. One comparison therefore asks "is this cell
//! unseen, or open with a higher g?", and nothing has to be cleared between searches.

use super::Cost;
use crate::grid::{Cell, Direction, Directions, Point, Size};

const MOVES: u64 = 0xff;
const DIRECTION_SHIFT: u32 = 8;
const G_SHIFT: u32 = 11;
const MAX_G: u64 = (1 << 42) - 1;
const CLOSED: u64 = 1 << 53;
const FIRST_STAMP: u64 = 1 << 54;

const _: () = assert!(
    Size::MAX_AREA as u64 * Cell::MAX_COST as u64 * Cost::DIAGONAL.0 < MAX_G,
    "the dearest possible path fits"
);

/// When an open cell takes a new parent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Revisit {
    IfCheaper,
    Never,
    Always,
}

/// What came of offering a cell a parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Offer {
    Opened,
    Improved,
    Declined,
}

/// A cell with its place among the labels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub cell: Point,
    index: usize,
}

/// A cell just taken from the open list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub place: Place,
    pub g: Cost,
    /// Meaningless for the source, the only cell with a g of 0.
    pub entered: Direction,
}

pub(super) struct Labels {
    /// The grid with a border one cell wide, so that every cell has eight neighbours to look at.
    words: Vec<u64>,
    stride: usize,
    stamp: u64,
}

impl Labels {
    /// Zeroed memory is only mapped when touched, so a short search on a huge map stays cheap.
    pub fn new(size: Size) -> Self {
        let stride = size.width() + 2;
        Self { words: vec![0; stride * (size.height() + 2)], stride, stamp: 0 }
    }

    /// Touches all the memory, so that no search has to wait for it to be mapped.
    pub fn map_now(&mut self) {
        self.words.fill(0);
    }

    /// Makes every cell unseen.
    pub fn forget(&mut self) {
        self.stamp = self.stamp.checked_add(FIRST_STAMP).unwrap_or_else(|| {
            self.words = vec![0; self.words.len()];
            FIRST_STAMP
        });
    }

    #[inline(always)]
    pub fn place(&self, cell: Point) -> Place {
        Place { cell, index: (cell.y as usize + 1) * self.stride + cell.x as usize + 1 }
    }

    /// The lowest word that an open cell with this g can have.
    #[inline(always)]
    fn word(&self, g: Cost) -> u64 {
        (self.stamp | MAX_G << G_SHIFT) - (g.0 << G_SHIFT)
    }

    #[inline(always)]
    fn node(place: Place, word: u64) -> Node {
        let entered = Direction::from_index((word >> DIRECTION_SHIFT) as usize);
        Node { place, g: Cost(MAX_G - (word >> G_SHIFT & MAX_G)), entered }
    }

    /// The cell's label, if this search has seen it.
    #[inline]
    pub fn get(&self, cell: Point) -> Option<Node> {
        let place = self.place(cell);
        let word = self.words[place.index];
        (word >= self.stamp).then(|| Self::node(place, word))
    }

    /// Closes an open cell. `None` if it was closed already.
    #[inline(always)]
    pub fn close(&mut self, cell: Point) -> Option<Node> {
        let place = self.place(cell);
        let word = &mut self.words[place.index];
        if *word & CLOSED != 0 {
            return None;
        }
        *word |= CLOSED;
        Some(Self::node(place, *word))
    }

    /// Offers a cell a new g, reached by a step in the direction `entered`.
    #[inline(always)]
    pub fn offer(&mut self, cell: Point, g: Cost, entered: Direction, revisit: Revisit) -> Offer {
        let (index, new) = (self.place(cell).index, self.word(g));
        let old = self.words[index];
        let accepted = match revisit {
            Revisit::IfCheaper => old < new,
            Revisit::Never => old < self.stamp,
            Revisit::Always => old < self.stamp | CLOSED,
        };
        if !accepted {
            return Offer::Declined;
        }
        self.words[index] = new | (entered as u64) << DIRECTION_SHIFT | old & MOVES;
        if old < self.stamp { Offer::Opened } else { Offer::Improved }
    }

    /// The cell's legal moves, worked out by `find` the first time that they are needed.
    #[inline(always)]
    pub fn moves(&mut self, place: Place, find: impl FnOnce() -> Directions) -> Directions {
        let word = &mut self.words[place.index];
        if *word & MOVES == 0 {
            *word |= u64::from(find().0);
        }
        Directions(*word as u8)
    }

    /// The neighbours that a step on plain ground would open or improve, walls and all. Testing
    /// all eight without a branch is far cheaper than mispredicting a few.
    #[inline(always)]
    pub fn improvable(&self, from: Node) -> Directions {
        let corner = from.place.index - self.stride - 1;
        let rows = [0, 1, 2].map(|row| &self.words[corner + row * self.stride..][..3]);
        let word = self.word(from.g);
        Directions::from_fn(|direction| {
            let (dx, dy) = direction.delta();
            rows[(dy + 1) as usize][(dx + 1) as usize]
                < word - (Cost::of_step(direction).0 << G_SHIFT)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_label_survives_into_another_search_even_when_the_stamp_wraps() {
        let mut labels = Labels::new(Size::new(2, 1).unwrap());
        let (early, always) = (Point::new(0, 0), Point::new(1, 0));
        let open = |labels: &mut Labels, cell| {
            labels.offer(cell, Cost(7), Direction::Right, Revisit::IfCheaper)
        };
        labels.forget();
        assert_eq!(open(&mut labels, early), Offer::Opened);
        for _ in 0..3 * (u64::MAX / FIRST_STAMP) {
            labels.forget();
            assert!(labels.get(early).is_none());
            assert_eq!(open(&mut labels, always), Offer::Opened);
            assert_eq!(labels.close(always).map(|node| node.g), Some(Cost(7)));
        }
    }

    #[test]
    fn only_a_strictly_cheaper_offer_improves_and_none_reopens() {
        let mut labels = Labels::new(Size::new(1, 1).unwrap());
        labels.forget();
        let cell = Point::new(0, 0);
        let mut offer = |g, entered| labels.offer(cell, Cost(g), entered, Revisit::IfCheaper);
        assert_eq!(offer(9, Direction::Up), Offer::Opened);
        assert_eq!(offer(9, Direction::UpLeft), Offer::Declined);
        assert_eq!(offer(8, Direction::Left), Offer::Improved);
        assert_eq!(labels.close(cell).map(|node| node.entered), Some(Direction::Left));
        assert_eq!(labels.offer(cell, Cost(1), Direction::Right, Revisit::Always), Offer::Declined);
    }
}
