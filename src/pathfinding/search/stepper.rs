//! The loop, driven from outside.
//!
//! In a search, the open list chooses the next cell. Here a trace, a person or a theory of someone's
//! bug chooses it, and the loop does the rest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::astar::{AStar, Counts};
use super::bound::Bound;
use super::goal::Goal;
use super::labels::{GeneralLabels, Key, Labels, Node};
use super::open::OpenList;
use super::successors::GeneralSuccessors;
use super::targets::Targets;
use super::{Method, Priority, Side};
use crate::OutOfMemory;
use crate::grid::{Cost, Direction, Point};
use crate::pathfinding::{Move, Moves, State, Ties};

/// What the search knows about a state that it has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    key: Key,
    state: State,
    /// The direction in which it was entered, if each heading is a state of its own.
    pub heading: Option<Direction>,
    pub g: Cost,
    pub h: Cost,
    /// The lowest is taken first. In a queue it is g. On a stack it falls with each step, so that
    /// the cells of one step are tied, as they are while the order of neighbours is unknown.
    pub rank: Cost,
    pub is_open: bool,
    /// This stays set if the label is opened again.
    pub was_taken: bool,
    /// How many labels had been opened or improved when this one last was, itself included.
    pub age: u32,
}

impl Label {
    pub fn cell(self) -> Point {
        self.state.cell
    }

    pub fn state(self) -> State {
        self.state
    }

    /// Its place in an open list with this rule for ties. The least is taken first.
    pub fn place(self, ties: Ties) -> Place {
        match ties {
            Ties::Newest => (self.rank, Cost::ZERO, !self.age),
            Ties::Oldest => (self.rank, Cost::ZERO, self.age),
            Ties::LowestH => (self.rank, self.h, self.age),
        }
    }

    pub fn id(self) -> LabelId {
        LabelId(self.key)
    }
}

/// A label's rank, and then what breaks ties.
pub(crate) type Place = (Cost, Cost, u32);

/// Names one label of one [`Stepper`], whatever becomes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LabelId(Key);

/// A neighbour of a cell, and the g that it would have with that cell as its parent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    to: State,
    from: State,
    pub g: Cost,
    /// What the neighbour has now, if it has been seen.
    pub label: Option<Label>,
}

/// What the loop tells its open list about each label, by its key.
#[derive(Clone, Copy, Default)]
struct Entry {
    rank: Cost,
    h: Cost,
    age: u32,
    step: u32,
    was_taken: bool,
}

/// An open list that hands the loop whichever label was chosen for it.
#[derive(Default)]
struct Choices {
    chosen: Option<Key>,
    entries: Vec<Entry>,
    /// Every label that was opened or improved, in order.
    changes: Vec<Key>,
    steps: u32,
}

impl OpenList<Cost> for Choices {
    fn clear(&mut self) {
        self.entries.clear();
        self.changes.clear();
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        self.entries.try_reserve(entries + 1)?;
        Ok(self.changes.try_reserve(entries)?)
    }

    fn push(&mut self, rank: Cost, h: Cost, key: Key) {
        self.changes.push(key);
        self.entries.resize(self.entries.len().max(key.0 as usize + 1), Entry::default());
        let entry = &mut self.entries[key.0 as usize];
        *entry = Entry { rank, h, age: self.changes.len() as u32, step: self.steps, ..*entry };
    }

    fn pop(&mut self) -> Option<Key> {
        let key = self.chosen.take()?;
        self.steps += 1;
        self.entries[key.0 as usize].was_taken = true;
        Some(key)
    }
}

/// The goals, and any estimate at all of the way to them.
struct Sought<'a> {
    targets: Targets,
    estimate: Box<dyn Fn(Point) -> Cost + 'a>,
}

impl Goal<Cost> for &Sought<'_> {
    fn is_at(&self, cell: Point) -> bool {
        self.targets.contains(cell)
    }

    fn estimate(&self, cell: Point) -> Cost {
        (self.estimate)(cell)
    }
}

/// A search that takes whichever open cell it is told to.
pub(crate) struct Stepper<'a> {
    moves: Moves<'a>,
    method: Method,
    goals: Sought<'a>,
    labels: GeneralLabels,
    choices: Choices,
    counts: Counts,
    bound: Option<Bound>,
    found: Vec<Move>,
    /// How many changes there had been before the last step.
    before_step: usize,
    /// The rank, the ties and the place in `changes` of each change that [`Self::best`] has sorted.
    sorted: BinaryHeap<Reverse<(Place, u32)>>,
    sorted_changes: usize,
}

impl<'a> Stepper<'a> {
    /// A search in which only `start`, a free cell, is open. `estimate` gives each cell its h:
    /// see [`Estimator::towards`](crate::pathfinding::Estimator::towards).
    pub fn new(
        moves: Moves<'a>,
        start: Point,
        goals: &[Point],
        method: Method,
        estimate: impl Fn(Point) -> Cost + 'a,
    ) -> Result<Self, OutOfMemory> {
        let goals = Sought { targets: Targets::new(goals), estimate: Box::new(estimate) };
        let labels = GeneralLabels::new(moves, method)?;
        let bound = method.deepens.then(|| Bound::new(moves.start(start), (goals.estimate)(start)));
        let (choices, counts, found, before_step, sorted, sorted_changes) = Default::default();
        let mut stepper = Self {
            moves,
            method,
            goals,
            labels,
            choices,
            counts,
            bound,
            found,
            before_step,
            sorted,
            sorted_changes,
        };
        stepper.parts().0.begin(&[moves.start(start)], &mut ());
        Ok(stepper)
    }

    fn parts(&mut self) -> (AStar<'_, GeneralLabels, Choices, &Sought<'a>>, GeneralSuccessors<'_>) {
        let Self { moves, method, ref goals, .. } = *self;
        let (labels, open, counts) = (&mut self.labels, &mut self.choices, &mut self.counts);
        let (side, found, bound) = (Side::Forward, &mut self.found, self.bound.as_mut());
        let search = AStar { labels, open, counts, bound, goal: goals, method, side };
        (search, GeneralSuccessors { moves, method, side, jumps: None, found })
    }

    /// The open label that the search itself would take next.
    pub fn best(&mut self) -> Option<Label> {
        for place in self.sorted_changes..self.choices.changes.len() {
            let label = self.label(LabelId(self.choices.changes[place]));
            self.sorted.push(Reverse((label.place(self.method.ties), place as u32)));
        }
        self.sorted_changes = self.choices.changes.len();
        loop {
            let &Reverse((.., place)) = self.sorted.peek()?;
            let label = self.label(LabelId(self.choices.changes[place as usize]));
            if label.is_open && label.age == place + 1 {
                return Some(label);
            }
            self.sorted.pop();
        }
    }

    /// Every open label, in the order that they were first opened.
    pub fn open_labels(&self) -> impl Iterator<Item = Label> {
        let keys = (1..self.choices.entries.len() as u32).map(Key);
        keys.map(|key| self.label(LabelId(key))).filter(|label| label.is_open)
    }

    /// The open labels that some order of ties would take next.
    pub fn candidates(&self) -> Vec<Label> {
        let lowest = self.open_labels().map(|label| label.rank).min();
        self.open_labels().filter(|label| Some(label.rank) == lowest).collect()
    }

    /// Closes an open label, and offers it as a parent to each of its neighbours, even if it is on
    /// a goal. A search that stops as soon as it opens a goal gives that goal. One that deepens
    /// begins its next round if nothing is left open.
    pub fn take(&mut self, label: Label) -> Result<Option<Label>, OutOfMemory> {
        let room = Direction::ALL.len() + self.moves.grid.outgoing().at(label.cell()).count();
        self.labels.reserve(room).and(self.choices.reserve(room))?;
        (self.choices.chosen, self.before_step) = (Some(label.key), self.choices.changes.len());
        let (mut search, mut successors) = self.parts();
        let Some(current) = search.take(&mut ()) else { return Ok(None) };
        let goal = search.expand(current, &mut successors, &mut ());
        let Counts { taken, opened, reopened } = *search.counts;
        if taken == opened + reopened && search.deepen(&mut ()) {
            (self.before_step, self.sorted, self.sorted_changes) = Default::default();
        }
        Ok(goal.and_then(|goal| self.label_of(goal)))
    }

    /// One round of the loop with this label in line 3. It gives the goal if the search ends.
    pub fn step(&mut self, label: Label) -> Result<Option<Label>, OutOfMemory> {
        if self.goals.targets.contains(label.cell()) { Ok(Some(label)) } else { self.take(label) }
    }

    /// The labels that the last step opened or improved. Before the first, that is the start.
    pub fn changed(&self) -> impl Iterator<Item = Label> {
        self.choices.changes[self.before_step..].iter().map(|&key| self.label(LabelId(key)))
    }

    /// What `label` has to offer each of its neighbours, in the order that they are tried.
    pub fn offers(&self, label: Label) -> impl Iterator<Item = Offer> {
        self.moves.successors(label.state, self.method.order).map(move |Move { to, cost }| {
            let g = self.method.accumulate.g(label.g, cost);
            Offer { to, from: label.state, g, label: self.label_of(to) }
        })
    }

    /// Has a neighbour take an offer, whatever the loop made of it.
    pub fn accept(&mut self, offer: Offer) {
        self.parts().0.open(offer.to, offer.g, Some(offer.from));
    }

    /// Gives a cell that parent and this g, whether or not the rules allow the move.
    pub fn open(&mut self, cell: Point, g: Cost, parent: Label) {
        let to = State::new(cell, self.moves.direction(parent.cell(), cell).or(parent.heading));
        self.counts.opened += u64::from(self.labels.key(to).is_none());
        self.parts().0.open(to, g, Some(parent.state));
    }

    /// The labels of a cell: one for each heading with which it has been entered.
    pub fn labels_at(&self, cell: Point) -> impl Iterator<Item = Label> {
        let keys = self.moves.grid.size().contains(cell).then(|| self.labels.keys(cell));
        keys.into_iter().flatten().map(|key| self.label(LabelId(key)))
    }

    pub fn parent(&self, label: Label) -> Option<Label> {
        self.label_of(self.labels.parent(label.state)?)
    }

    /// `label`, its parent, and so on. With some bugs, the parents go round in a circle.
    pub fn ancestors(&self, label: Label) -> impl Iterator<Item = Label> {
        std::iter::successors(Some(label), |&label| self.parent(label))
    }

    #[inline]
    pub fn label(&self, LabelId(key): LabelId) -> Label {
        let Node { state, g } = self.labels.node(key);
        let Entry { rank, h, age, step, was_taken } = self.choices.entries[key.0 as usize];
        let rank = match self.method.priority {
            Priority::Oldest => g,
            Priority::Newest | Priority::NewestWithF => Cost::ONE.times((u32::MAX - step).into()),
            _ => rank,
        };
        let heading = state.heading.filter(|_| self.labels.has_headings());
        let is_open = !self.labels.is_closed(state);
        Label { key, state, heading, g, h, rank, is_open, was_taken, age }
    }

    fn label_of(&self, state: State) -> Option<Label> {
        Some(self.label(LabelId(self.labels.key(state)?)))
    }
}
