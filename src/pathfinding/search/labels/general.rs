//! Labels for any rules: a list of the states seen so far, and a table that finds each in it.

use super::{Key, Labels, Node, PackedState, State};
use crate::grid::{Cost, Direction, Point};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::search::units::Units;
use crate::pathfinding::{Method, Moves, Reopen};

struct Label {
    g: Cost,
    /// Its place in `places`.
    slot: u32,
    state: PackedState,
    /// The state itself, where the search started.
    parent: PackedState,
    is_closed: bool,
}

pub(crate) struct GeneralLabels {
    width: usize,
    has_headings: bool,
    reopen: Reopen,
    /// For each state, its place in `labels`. All the unseen ones share place 0.
    places: Vec<u32>,
    labels: Vec<Label>,
}

impl GeneralLabels {
    /// The eight directions, and none for a start that faces nowhere.
    const HEADINGS: usize = 9;

    /// A search that never compares the costs of two ways to a cell has no use for headings.
    fn needs_headings(moves: Moves, method: Method) -> bool {
        moves.rules.has_turn_cost() && method.compares_costs()
    }

    /// Whether these labels can serve another search of the same map.
    pub fn suits(&self, moves: Moves, method: Method) -> bool {
        (self.has_headings, self.reopen) == (Self::needs_headings(moves, method), method.reopen)
    }

    pub fn new(moves: Moves, method: Method) -> Result<Self, OutOfMemory> {
        let (size, has_headings) = (moves.grid.size(), Self::needs_headings(moves, method));
        let places = memory::zeroed(size.area() * if has_headings { Self::HEADINGS } else { 1 })?;
        let nowhere = State::at(Point::default()).into();
        let unseen =
            Label { g: Cost::MAX, slot: 0, state: nowhere, parent: nowhere, is_closed: false };
        let (width, reopen) = (size.width(), method.reopen);
        Ok(Self { width, has_headings, reopen, places, labels: vec![unseen] })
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

    /// The key of a state that has been seen.
    #[inline(always)]
    pub fn key(&self, state: State) -> Option<Key> {
        Some(self.place(state) as u32).filter(|&place| place != 0).map(Key)
    }

    #[inline(always)]
    pub fn node(&self, Key(place): Key) -> Node<Cost> {
        self.labels[place as usize].node()
    }

    /// The states on `cell` that have been seen.
    pub fn keys(&self, cell: Point) -> impl Iterator<Item = Key> {
        let directions = if self.has_headings { &Direction::ALL[..] } else { &[] };
        let headings = std::iter::once(None).chain(directions.iter().copied().map(Some));
        headings.filter_map(move |heading| self.key(State::new(cell, heading)))
    }

    /// The parent of a state that has been seen, unless the search started there.
    pub fn parent(&self, state: State) -> Option<State> {
        let label = &self.labels[self.place(state)];
        (label.parent != label.state).then(|| label.parent.into())
    }
}

impl Label {
    #[inline(always)]
    fn node(&self) -> Node<Cost> {
        Node { state: self.state.into(), g: self.g }
    }
}

impl Labels for GeneralLabels {
    type Cost = Cost;
    type Id = ();

    #[inline(always)]
    fn has_headings(&self) -> bool {
        self.has_headings
    }

    #[inline(always)]
    fn to_cost(&self, cost: Cost) -> Cost {
        cost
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
        (!label.is_closed | (self.reopen != Reopen::Never)) & (g < label.g)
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
            let old = &mut self.labels[*place as usize];
            *old = Label { is_closed: old.is_closed && self.reopen != Reopen::Always, ..label };
        }
        Key(*place)
    }

    #[inline(always)]
    fn close(&mut self, Key(place): Key) -> Option<Node<Cost>> {
        let label = &mut self.labels[place as usize];
        (!std::mem::replace(&mut label.is_closed, true)).then(|| label.node())
    }

    fn best(&self, cell: Point) -> Option<Node<Cost>> {
        self.keys(cell).map(|key| self.node(key)).min_by_key(|node| node.g)
    }
}
