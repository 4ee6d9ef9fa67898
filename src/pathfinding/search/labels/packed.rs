//! The fast labels: one [word](super::word) for each cell.
//!
//! The direction in which a cell was entered leads back to its parent. The word's spare bits hold
//! the cell's legal moves, or 0 if they have not been worked out yet. They outlive the search.

use super::word::{G_SHIFT, SPARE as MOVES, Stamp};
use super::{Key, Labels, Node, State};
use crate::grid::{Cost, Direction, Directions, Point, Size};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::search::units::{Scale, Ticks};

pub(crate) struct PackedLabels {
    /// The grid with a border one cell wide, so that every cell has eight neighbours to look at.
    words: Vec<u64>,
    stride: usize,
    stamp: Stamp,
    pub scale: Scale,
}

impl PackedLabels {
    pub fn new(size: Size, scale: Scale) -> Result<Self, OutOfMemory> {
        let stride = size.width() + 2;
        Ok(Self {
            words: memory::zeroed(stride * (size.height() + 2))?,
            stride,
            stamp: Stamp::NONE,
            scale,
        })
    }

    #[inline(always)]
    fn index(&self, cell: Point) -> usize {
        (cell.y as usize + 1) * self.stride + cell.x as usize + 1
    }

    #[inline(always)]
    fn word(&self, state: State) -> u64 {
        self.words[self.index(state.cell)]
    }

    /// The parent of a state that has been seen, unless the search started there.
    #[inline]
    pub fn parent(&self, state: State) -> Option<State> {
        let entered = self.best(state.cell)?.state.heading?;
        Some(State::at(state.cell.step(entered.opposite())))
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

    /// The neighbours that steps with these costs would open or improve, walls included. Testing
    /// all eight without a branch is far cheaper than mispredicting a few.
    #[inline(always)]
    pub fn improvable(&self, from: Node<Ticks>, costs: [Ticks; 8]) -> Directions {
        let word = self.stamp.lowest(from.g);
        self.around(from.state.cell, |to, theirs| theirs < word - (costs[to as usize].0 << G_SHIFT))
    }

    /// The neighbours that are not closed, walls included.
    #[inline(always)]
    pub fn unclosed(&self, cell: Point) -> Directions {
        self.around(cell, |_, word| !self.stamp.is_closed(word))
    }

    #[inline(always)]
    fn around(&self, cell: Point, test: impl Fn(Direction, u64) -> bool) -> Directions {
        let corner = self.index(cell) - self.stride - 1;
        let row = |row: usize| &self.words[corner + row * self.stride..][..3];
        let rows = [row(0), row(1), row(2)];
        Directions::from_fn(|direction| {
            let (dx, dy) = direction.delta();
            test(direction, rows[(dy + 1) as usize][(dx + 1) as usize])
        })
    }
}

impl Labels for PackedLabels {
    type Cost = Ticks;
    type Id = ();

    #[inline(always)]
    fn has_headings(&self) -> bool {
        false
    }

    #[inline(always)]
    fn to_cost(&self, cost: Ticks) -> Cost {
        self.scale.tick.times(cost.0)
    }

    fn clear(&mut self) {
        self.stamp = self.stamp.next(self.scale.longest, || {
            // New zeroes cost nothing until they are touched, but need room beside the old ones.
            match memory::zeroed(self.words.len()) {
                Ok(zeroes) => self.words = zeroes,
                Err(_) => self.words.fill(0),
            }
        });
    }

    fn reserve(&mut self, _states: usize) -> Result<(), OutOfMemory> {
        Ok(())
    }

    #[inline(always)]
    fn identify(&mut self, state: State) -> State {
        state
    }

    #[inline(always)]
    fn is_unseen(&self, state: State) -> bool {
        self.stamp.is_unseen(self.word(state))
    }

    #[inline(always)]
    fn is_closed(&self, state: State) -> bool {
        self.stamp.is_closed(self.word(state))
    }

    #[inline(always)]
    fn is_improved_by(&self, state: State, g: Ticks) -> bool {
        self.word(state) < self.stamp.lowest(g)
    }

    #[inline(always)]
    fn open(&mut self, state: State, g: Ticks, _parent: Option<State>) -> Key {
        let index = self.index(state.cell);
        self.words[index] = self.stamp.open(g, state.heading) | self.words[index] & MOVES;
        state.cell.into()
    }

    #[inline(always)]
    fn close(&mut self, key: Key) -> Option<Node<Ticks>> {
        let index = self.index(key.into());
        self.stamp.close(key.into(), &mut self.words[index])
    }

    #[inline]
    fn best(&self, cell: Point) -> Option<Node<Ticks>> {
        self.stamp.node(cell, self.word(State::at(cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, StepCosts};
    use crate::pathfinding::search::labels::MAX_G;

    fn row(width: usize) -> PackedLabels {
        let grid = Grid::new(Size::new(width, 1).unwrap());
        let scale = Scale::of(StepCosts::default(), grid.cost_bounds()).unwrap();
        PackedLabels::new(grid.size(), scale).unwrap()
    }

    #[test]
    fn no_label_survives_into_another_search_even_when_the_numbers_run_out() {
        let mut labels = row(2);
        let [early, always] = [0, 1].map(|x| State::at(Point::new(x, 0)));
        labels.clear();
        labels.open(early, Ticks(7), None);
        for longest in [7, MAX_G / 3, 9, MAX_G, MAX_G, MAX_G / 2, MAX_G / 2, 7].map(Ticks) {
            labels.scale.longest = longest;
            labels.clear();
            assert!(labels.is_unseen(early) && labels.is_unseen(always));
            let key = labels.open(always, longest, None);
            assert_eq!(labels.close(key).map(|node| node.g), Some(longest));
            assert_eq!(labels.best(always.cell).map(|node| node.g), Some(longest));
        }
    }

    #[test]
    fn only_a_strictly_lower_g_improves_an_open_cell_and_none_a_closed_one() {
        let mut labels = row(1);
        labels.clear();
        let state = State::entered(Point::new(0, 0), Direction::Left);
        let key = labels.open(state, Ticks(9), None);
        assert!(!labels.is_improved_by(state, Ticks(9)) && labels.is_improved_by(state, Ticks(8)));
        assert_eq!(labels.close(key).map(|node| node.state), Some(state));
        assert!(labels.is_closed(state) && !labels.is_improved_by(state, Ticks(1)));
    }
}
