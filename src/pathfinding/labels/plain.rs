//! Labels for any rules: a list of the states seen so far, and a table that finds each in it.

use super::{Key, Labels, Node, PackedState, State};
use crate::grid::{Cost, Direction, Point, Size};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::units::Units;

struct Label {
    g: Cost,
    /// Its place in `places`.
    slot: u32,
    state: PackedState,
    /// The state itself, where the search started.
    parent: PackedState,
    is_closed: bool,
}

pub(in crate::pathfinding) struct PlainLabels {
    width: usize,
    has_headings: bool,
    /// For each state, its place in `labels`. All the unseen ones share place 0.
    places: Vec<u32>,
    labels: Vec<Label>,
}

impl PlainLabels {
    /// The eight directions, and none for a start that faces nowhere.
    const HEADINGS: usize = 9;

    pub fn new(size: Size, has_headings: bool) -> Result<Self, OutOfMemory> {
        let places = memory::zeroed(size.area() * if has_headings { Self::HEADINGS } else { 1 })?;
        let nowhere = State::at(Point::default()).into();
        let unseen =
            Label { g: Cost::MAX, slot: 0, state: nowhere, parent: nowhere, is_closed: false };
        Ok(Self { width: size.width(), has_headings, places, labels: vec![unseen] })
    }

    #[inline(always)]
    fn slot(&self, State { cell, heading, .. }: State) -> usize {
        let index = cell.y as usize * self.width + cell.x as usize;
        match self.has_headings {
            true => index * Self::HEADINGS + heading.map_or(8, |heading| heading as usize),
            false => index,
        }
    }

    #[inline(always)]
    fn place(&self, state: State) -> usize {
        self.places[self.slot(state)] as usize
    }

    #[inline(always)]
    fn label(&self, state: State) -> Option<&Label> {
        Some(self.place(state)).filter(|&place| place != 0).map(|place| &self.labels[place])
    }

    /// The states on `cell` that have been seen.
    pub fn nodes(&self, cell: Point) -> impl Iterator<Item = Node<Cost>> {
        let directions = if self.has_headings { &Direction::ALL[..] } else { &[] };
        let headings = std::iter::once(None).chain(directions.iter().copied().map(Some));
        headings.filter_map(move |heading| self.label(State::new(cell, heading))).map(Label::node)
    }

    /// The parent of a state that has been seen, unless the search started there.
    pub fn parent(&self, state: State) -> Option<State> {
        self.label(state)
            .filter(|label| label.parent != label.state)
            .map(|label| label.parent.into())
    }
}

impl Label {
    #[inline(always)]
    fn node(&self) -> Node<Cost> {
        Node { state: self.state.into(), g: self.g }
    }
}

impl Labels for PlainLabels {
    type Cost = Cost;
    type Id = ();

    #[inline(always)]
    fn has_headings(&self) -> bool {
        self.has_headings
    }

    fn clear(&mut self) {
        self.labels.drain(1..).for_each(|label| self.places[label.slot as usize] = 0);
    }

    fn reserve(&mut self, states: usize) -> Result<(), OutOfMemory> {
        Ok(self.labels.try_reserve(states)?)
    }

    #[inline(always)]
    fn identify(&mut self, state: State) -> State {
        state
    }

    #[inline(always)]
    fn is_unseen(&self, state: State) -> bool {
        self.place(state) == 0
    }

    #[inline(always)]
    fn is_closed(&self, state: State) -> bool {
        self.labels[self.place(state)].is_closed
    }

    #[inline(always)]
    fn is_improved_by(&self, state: State, g: Cost) -> bool {
        let label = &self.labels[self.place(state)];
        !label.is_closed & (g < label.g)
    }

    #[inline(always)]
    fn open(&mut self, state: State, g: Cost, parent: Option<State>) -> Key {
        let (slot, parent) = (self.slot(state), parent.unwrap_or(state).into());
        let label = Label { g, slot: slot as u32, state: state.into(), parent, is_closed: false };
        let place = &mut self.places[slot];
        if *place == 0 {
            *place = self.labels.len() as u32;
            self.labels.push(label);
        } else {
            self.labels[*place as usize] = label;
        }
        Key(*place)
    }

    #[inline(always)]
    fn close(&mut self, Key(place): Key) -> Option<Node<Cost>> {
        let label = &mut self.labels[place as usize];
        (!std::mem::replace(&mut label.is_closed, true)).then(|| label.node())
    }

    fn best(&self, cell: Point) -> Option<Node<Cost>> {
        self.nodes(cell).min_by_key(|node| node.g)
    }

    fn ancestors(&self, state: State) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(state), |&state| self.parent(state)).map(|state| state.cell)
    }
}
