//! Labels: what a search knows about each state that it has seen.

mod packed;
mod plain;
mod sparse;
mod word;

pub(super) use packed::PackedLabels;
pub(super) use plain::PlainLabels;
pub(super) use sparse::{Number, SparseLabels};

use super::units::Units;
use crate::OutOfMemory;
use crate::grid::{Direction, Point};

/// A cell, and the direction in which it was entered. Where turning is free, two states on the same
/// cell are the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State<Id = ()> {
    pub cell: Point,
    pub heading: Option<Direction>,
    /// What the labels need besides the cell to find this state: see [`Labels::identify`].
    pub id: Id,
}

/// A state with its cost so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<C, Id = ()> {
    pub state: State<Id>,
    pub g: C,
}

/// How an open list refers to a state. Each kind of labels gives it a meaning of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub u32);

/// Each state is unseen, open or closed. One that has been seen has a g and a parent.
pub(super) trait Labels {
    type Cost: Units;
    type Id: Copy;

    /// Whether each heading on a cell is a state of its own.
    fn has_headings(&self) -> bool;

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

    /// The cells of a state that has been seen, its parent, and so on to where the search started.
    fn ancestors(&self, state: State) -> impl Iterator<Item = Point>;
}

impl State {
    #[inline(always)]
    pub fn new(cell: Point, heading: Option<Direction>) -> Self {
        Self { cell, heading, id: () }
    }

    #[inline(always)]
    pub fn at(cell: Point) -> Self {
        Self::new(cell, None)
    }

    #[inline(always)]
    pub fn entered(cell: Point, direction: Direction) -> Self {
        Self::new(cell, Some(direction))
    }

    /// The state that one step in `direction` leads to.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        Self::entered(self.cell.step(direction), direction)
    }
}

impl<Id> State<Id> {
    #[inline(always)]
    pub fn with_id<Other>(self, id: Other) -> State<Other> {
        State { cell: self.cell, heading: self.heading, id }
    }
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
pub(super) struct PackedState(u32);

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
