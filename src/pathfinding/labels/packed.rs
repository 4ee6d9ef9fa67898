//! Labels for the default rules: one 64-bit word for each cell.
//!
//! From the top bit down, a label holds:
//!
//! | Bits | Field |
//! |---|---|
//! | 10 | the stamp of the search that wrote it |
//! | 1 | closed |
//! | 42 | `MAX_G - g` |
//! | 3 | the direction in which the cell was entered, which leads back to its parent |
//! | 8 | the cell's legal moves, or 0 if not worked out yet; they outlive the search |
//!
//! In this order a larger word is a better label. One comparison therefore asks "is this cell
//! unseen, or open with a higher g?", and nothing has to be cleared between searches.

use super::{Labels, Node, State};
use crate::grid::{Cell, Direction, Directions, Point, Size};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::units::{Ticks, Units};

const MOVES: u64 = 0xff;
const DIRECTION_SHIFT: u32 = 8;
const G_SHIFT: u32 = 11;
const MAX_G: u64 = (1 << 42) - 1;
const CLOSED: u64 = 1 << 53;
const FIRST_STAMP: u64 = 1 << 54;

const _: () = assert!(
    Size::MAX_AREA as u64 * Cell::MAX_COST as u64 * Ticks::DIAGONAL.0 < MAX_G,
    "the most expensive possible path fits"
);

pub(in crate::pathfinding) struct PackedLabels {
    /// The grid with a border one cell wide, so that every cell has eight neighbours to look at.
    words: Vec<u64>,
    stride: usize,
    stamp: u64,
}

impl PackedLabels {
    pub fn new(size: Size) -> Result<Self, OutOfMemory> {
        let stride = size.width() + 2;
        Ok(Self { words: memory::zeroed(stride * (size.height() + 2))?, stride, stamp: 0 })
    }

    #[inline(always)]
    fn index(&self, cell: Point) -> usize {
        (cell.y as usize + 1) * self.stride + cell.x as usize + 1
    }

    #[inline(always)]
    fn word(&self, state: State) -> u64 {
        self.words[self.index(state.cell)]
    }

    /// The lowest word that an open cell with this g can have.
    #[inline(always)]
    fn lowest_word(&self, g: Ticks) -> u64 {
        (self.stamp | MAX_G << G_SHIFT) - (g.0 << G_SHIFT)
    }

    /// The start is the only cell with a g of 0, and was not entered from anywhere.
    #[inline(always)]
    fn node(cell: Point, word: u64) -> Node<Ticks> {
        let g = Ticks(MAX_G - (word >> G_SHIFT & MAX_G));
        let entered = Direction::from_index((word >> DIRECTION_SHIFT) as usize);
        Node { state: State { cell, heading: (g != Ticks::ZERO).then_some(entered) }, g }
    }

    /// The cell's legal moves, worked out by `find` the first time that they are needed.
    #[inline(always)]
    pub fn moves(&mut self, cell: Point, find: impl FnOnce() -> Directions) -> Directions {
        let index = self.index(cell);
        let word = &mut self.words[index];
        if *word & MOVES == 0 {
            *word |= u64::from(find().0);
        }
        Directions(*word as u8)
    }

    /// Forgets the legal moves that depend on whether `cell` is a wall.
    pub fn forget_moves_around(&mut self, cell: Point) {
        let corner = self.index(cell) - self.stride - 1;
        for row in 0..3 {
            self.words[corner + row * self.stride..][..3]
                .iter_mut()
                .for_each(|word| *word &= !MOVES);
        }
    }

    /// The neighbours that a step on plain ground would open or improve, walls included. Testing
    /// all eight without a branch is far cheaper than mispredicting a few.
    #[inline(always)]
    pub fn improvable(&self, from: Node<Ticks>) -> Directions {
        let corner = self.index(from.state.cell) - self.stride - 1;
        let rows = [0, 1, 2].map(|row| &self.words[corner + row * self.stride..][..3]);
        let word = self.lowest_word(from.g);
        Directions::from_fn(|direction| {
            let (dx, dy) = direction.delta();
            rows[(dy + 1) as usize][(dx + 1) as usize]
                < word - (Ticks::of_step(direction).0 << G_SHIFT)
        })
    }
}

impl Labels for PackedLabels {
    type Cost = Ticks;

    #[inline(always)]
    fn has_headings(&self) -> bool {
        false
    }

    fn clear(&mut self) {
        self.stamp = self.stamp.checked_add(FIRST_STAMP).unwrap_or_else(|| {
            // New zeroes cost nothing until they are touched, but need room beside the old ones.
            match memory::zeroed(self.words.len()) {
                Ok(zeroes) => self.words = zeroes,
                Err(_) => self.words.fill(0),
            }
            FIRST_STAMP
        });
    }

    fn reserve(&mut self, _states: usize) -> Result<(), OutOfMemory> {
        Ok(())
    }

    #[inline(always)]
    fn is_unseen(&self, state: State) -> bool {
        self.word(state) < self.stamp
    }

    #[inline(always)]
    fn is_closed(&self, state: State) -> bool {
        self.word(state) >= self.stamp | CLOSED
    }

    #[inline(always)]
    fn is_improved_by(&self, state: State, g: Ticks) -> bool {
        self.word(state) < self.lowest_word(g)
    }

    #[inline(always)]
    fn open(&mut self, state: State, g: Ticks, _parent: Option<State>) {
        let (index, entered) = (self.index(state.cell), state.heading.map_or(0, |h| h as u64));
        self.words[index] =
            self.lowest_word(g) | entered << DIRECTION_SHIFT | self.words[index] & MOVES;
    }

    #[inline(always)]
    fn close(&mut self, state: State) -> Option<Node<Ticks>> {
        let index = self.index(state.cell);
        let word = &mut self.words[index];
        if *word & CLOSED != 0 {
            return None;
        }
        *word |= CLOSED;
        Some(Self::node(state.cell, *word))
    }

    #[inline]
    fn best(&self, cell: Point) -> Option<Node<Ticks>> {
        let word = self.word(State::at(cell));
        (word >= self.stamp).then(|| Self::node(cell, word))
    }

    #[inline]
    fn parent(&self, state: State) -> Option<State> {
        let entered = self.best(state.cell)?.state.heading?;
        Some(State::at(state.cell.step(entered.opposite())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_label_survives_into_another_search_even_when_the_stamp_wraps() {
        let mut labels = PackedLabels::new(Size::new(2, 1).unwrap()).unwrap();
        let [early, always] = [0, 1].map(|x| State::at(Point::new(x, 0)));
        labels.clear();
        labels.open(early, Ticks(7), None);
        for _ in 0..3 * (u64::MAX / FIRST_STAMP) {
            labels.clear();
            assert!(labels.is_unseen(early) && labels.is_unseen(always));
            labels.open(always, Ticks(7), None);
            assert_eq!(labels.close(always).map(|node| node.g), Some(Ticks(7)));
        }
    }

    #[test]
    fn only_a_strictly_lower_g_improves_an_open_cell_and_none_a_closed_one() {
        let mut labels = PackedLabels::new(Size::new(1, 1).unwrap()).unwrap();
        labels.clear();
        let state = State { cell: Point::new(0, 0), heading: Some(Direction::Left) };
        labels.open(state, Ticks(9), None);
        assert!(!labels.is_improved_by(state, Ticks(9)) && labels.is_improved_by(state, Ticks(8)));
        assert_eq!(labels.close(State::at(state.cell)).map(|node| node.state), Some(state));
        assert!(labels.is_closed(state) && !labels.is_improved_by(state, Ticks(1)));
    }
}
