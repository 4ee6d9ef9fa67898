//! Labels: what a search knows about each state that it has seen.

mod packed;
mod plain;

pub(super) use packed::PackedLabels;
pub(super) use plain::PlainLabels;

use super::units::Units;
use crate::OutOfMemory;
use crate::grid::{Direction, Point};

/// A cell, and the direction in which it was entered. Where turning is free, two states on the same
/// cell are the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub cell: Point,
    pub heading: Option<Direction>,
}

/// A state with its cost so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<C> {
    pub state: State,
    pub g: C,
}

/// Each state is unseen, open or closed. One that has been seen has a g and a parent.
pub(super) trait Labels {
    type Cost: Units;

    /// Whether each heading on a cell is a state of its own.
    fn has_headings(&self) -> bool;

    /// Makes every state unseen.
    fn clear(&mut self);

    /// Makes room to open this many more states.
    fn reserve(&mut self, states: usize) -> Result<(), OutOfMemory>;

    fn is_unseen(&self, state: State) -> bool;

    fn is_closed(&self, state: State) -> bool;

    /// Whether the state is unseen, or is open with a higher g.
    fn is_improved_by(&self, state: State, g: Self::Cost) -> bool;

    /// Makes the state open, with this g and this parent.
    fn open(&mut self, state: State, g: Self::Cost, parent: Option<State>);

    /// Closes a state that has been opened. `None` if it was closed already.
    fn close(&mut self, state: State) -> Option<Node<Self::Cost>>;

    /// Of the states on `cell` that have been seen, the one with the lowest g.
    fn best(&self, cell: Point) -> Option<Node<Self::Cost>>;

    /// The parent of a state that has been seen, unless the search started there.
    fn parent(&self, state: State) -> Option<State>;

    /// The cells of `state`, its parent, and so on to where the search started.
    fn ancestors(&self, state: State) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(state), |&state| self.parent(state)).map(|state| state.cell)
    }
}

impl State {
    #[inline(always)]
    pub fn at(cell: Point) -> Self {
        Self { cell, heading: None }
    }

    /// The state that one step in `direction` leads to.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        Self { cell: self.cell.step(direction), heading: Some(direction) }
    }
}

/// A [`State`] inside a grid, in 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PackedState(u32);

impl From<State> for PackedState {
    #[inline(always)]
    fn from(State { cell, heading }: State) -> Self {
        let heading = heading.map_or(8, |heading| heading as u32);
        Self(heading << 28 | (cell.y as u32) << 14 | cell.x as u32)
    }
}

impl From<PackedState> for State {
    #[inline(always)]
    fn from(PackedState(bits): PackedState) -> Self {
        let cell = Point::new((bits & 0x3fff) as i32, (bits >> 14 & 0x3fff) as i32);
        Self { cell, heading: Direction::ALL.get((bits >> 28) as usize).copied() }
    }
}

const _: () = assert!(crate::grid::Size::MAX_SIDE <= 1 << 14, "a coordinate fits in 14 bits");
