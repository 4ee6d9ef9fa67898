//! Labels: what a search knows about each state that it has seen.

mod general;
mod packed;
mod sparse;
mod word;

pub(crate) use general::GeneralLabels;
pub(crate) use packed::PackedLabels;
pub(crate) use sparse::{Number, SparseLabels};
pub(crate) use word::MAX_G;

use super::units::Units;
use crate::OutOfMemory;
use crate::grid::{Cost, Direction, Point};
use crate::pathfinding::State;

/// A state with its cost so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<C, Id = ()> {
    pub state: State<Id>,
    pub g: C,
}

/// How an open list refers to a state. Each kind of labels gives it a meaning of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub u32);

/// Each state is unseen, open or closed. One that has been seen has a g and a parent.
pub(crate) trait Labels {
    type Cost: Units;
    type Id: Copy;

    /// Whether each heading on a cell is a state of its own.
    fn has_headings(&self) -> bool;

    fn to_cost(&self, cost: Self::Cost) -> Cost;

    /// Makes every state unseen.
    fn clear(&mut self);

    /// Makes room to open this many more states.
    fn reserve(&mut self, states: usize) -> Result<(), OutOfMemory>;

    /// The state in the form that the other functions take.
    fn identify(&mut self, state: State) -> State<Self::Id>;

    fn is_unseen(&self, state: State<Self::Id>) -> bool;

    fn is_closed(&self, state: State<Self::Id>) -> bool;

    /// Whether the state is unseen, or is open with a higher g.
    fn is_improved_by(&self, state: State<Self::Id>, g: Self::Cost) -> bool;

    /// Makes the state open, with this g and this parent.
    fn open(
        &mut self,
        state: State<Self::Id>,
        g: Self::Cost,
        parent: Option<State<Self::Id>>,
    ) -> Key;

    /// Closes a state that has been opened. `None` if it was closed already.
    fn close(&mut self, key: Key) -> Option<Node<Self::Cost, Self::Id>>;

    /// Of the states on `cell` that have been seen, the one with the lowest g.
    fn best(&self, cell: Point) -> Option<Node<Self::Cost>>;
}

impl From<Point> for Key {
    #[inline(always)]
    fn from(cell: Point) -> Self {
        Self((cell.y as u32) << 16 | cell.x as u32)
    }
}

impl From<Key> for Point {
    #[inline(always)]
    fn from(Key(bits): Key) -> Self {
        Self::new((bits & 0xffff) as i32, (bits >> 16) as i32)
    }
}

/// A [`State`] inside a grid, in 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PackedState(u32);

impl From<State> for PackedState {
    #[inline(always)]
    fn from(State { cell, heading, .. }: State) -> Self {
        let heading = heading.map_or(8, |heading| heading as u32);
        Self(heading << 28 | (cell.y as u32) << 14 | cell.x as u32)
    }
}

impl From<PackedState> for State {
    #[inline(always)]
    fn from(PackedState(bits): PackedState) -> Self {
        let cell = Point::new((bits & 0x3fff) as i32, (bits >> 14 & 0x3fff) as i32);
        Self::new(cell, (bits >> 28 < 8).then(|| Direction::from_index((bits >> 28) as usize)))
    }
}

const _: () = assert!(crate::grid::Size::MAX_SIDE <= 1 << 14, "a coordinate fits in 14 bits");
