//! Labels for any rules: a list of the states seen so far, and a table that finds each in it.

use super::{Labels, Node, PackedState, State};
use crate::grid::{Cost, Direction, Point, Size};
use crate::memory::{self, OutOfMemory};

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
    /// For each state, its place in `labels`. An entry counts only if that label points back at
    /// it, so nothing has to be cleared between searches.
    places: Vec<u32>,
    labels: Vec<Label>,
}

impl PlainLabels {
    /// The eight directions, and none for a start that faces nowhere.
    const HEADINGS: usize = 9;

    pub fn new(size: Size, has_headings: bool) -> Result<Self, OutOfMemory> {
        let places = memory::zeroed(size.area() * if has_headings { Self::HEADINGS } else { 1 })?;
        Ok(Self { width: size.width(), has_headings, places, labels: Vec::new() })
    }

    #[inline(always)]
    fn slot(&self, State { cell, heading }: State) -> usize {
        let index = cell.y as usize * self.width + cell.x as usize;
        match self.has_headings {
            true => index * Self::HEADINGS + heading.map_or(8, |heading| heading as usize),
            false => index,
        }
    }

    #[inline(always)]
    fn place(&self, state: State) -> Option<usize> {
        let slot = self.slot(state);
        let place = self.places[slot] as usize;
        self.labels.get(place).is_some_and(|label| label.slot as usize == slot).then_some(place)
    }

    #[inline(always)]
    fn label(&self, state: State) -> Option<&Label> {
        self.place(state).map(|place| &self.labels[place])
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

    #[inline(always)]
    fn has_headings(&self) -> bool {
        self.has_headings
    }

    fn clear(&mut self) {
        self.labels.clear();
    }

    fn reserve(&mut self, states: usize) -> Result<(), OutOfMemory> {
        Ok(self.labels.try_reserve(states)?)
    }

    #[inline(always)]
    fn is_unseen(&self, state: State) -> bool {
        self.place(state).is_none()
    }

    #[inline(always)]
    fn is_closed(&self, state: State) -> bool {
        self.label(state).is_some_and(|label| label.is_closed)
    }

    #[inline(always)]
    fn is_improved_by(&self, state: State, g: Cost) -> bool {
        self.label(state).is_none_or(|label| !label.is_closed & (g < label.g))
    }

    #[inline(always)]
    fn open(&mut self, state: State, g: Cost, parent: Option<State>) {
        let (slot, parent) = (self.slot(state), parent.unwrap_or(state).into());
        let label = Label { g, slot: slot as u32, state: state.into(), parent, is_closed: false };
        if let Some(place) = self.place(state) {
            self.labels[place] = label;
        } else {
            self.places[slot] = self.labels.len() as u32;
            self.labels.push(label);
        }
    }

    #[inline(always)]
    fn close(&mut self, state: State) -> Option<Node<Cost>> {
        let place = self.place(state)?;
        let label = &mut self.labels[place];
        (!std::mem::replace(&mut label.is_closed, true)).then(|| label.node())
    }

    fn best(&self, cell: Point) -> Option<Node<Cost>> {
        let directions = if self.has_headings { &Direction::ALL[..] } else { &[] };
        let headings = std::iter::once(None).chain(directions.iter().copied().map(Some));
        let labels = headings.filter_map(|heading| self.label(State { cell, heading }));
        labels.min_by_key(|label| label.g).map(Label::node)
    }

    fn parent(&self, state: State) -> Option<State> {
        self.label(state)
            .filter(|label| label.parent != label.state)
            .map(|label| label.parent.into())
    }
}
