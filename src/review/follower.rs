//! The labels and the open list of someone else's search.
//!
//! The library's loop chooses each cell itself, by its own ties. Here the caller chooses, so that
//! a trace can be followed step by step, and a path can be tested against every tie order at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{Model, Update};
use crate::OutOfMemory;
use crate::grid::{Cell, Cost, Direction, Grid, Point, StepCosts};
use crate::pathfinding::Priority;

/// A label's place in [`Follower::labels`].
pub(super) type Id = usize;

#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub cell: Point,
    /// The direction of the last step, or the heading at the start.
    pub heading: Option<Direction>,
    pub parent: Option<Id>,
    pub g: Cost,
    pub h: Cost,
    /// The lowest is taken first. Equal costs give exactly equal ranks.
    pub rank: f64,
    pub is_open: bool,
    /// This stays set when the label is opened again.
    pub was_taken: bool,
    /// The number of its newest entry on the open list, which makes any older entry stale.
    entry: u32,
}

/// Decides what a model leaves open.
pub(super) trait Ties {
    /// Whether `cell` takes `parent` in place of another that is exactly as cheap.
    fn prefers(&self, _cell: Point, _parent: Point) -> bool {
        false
    }

    /// Whether an open label that keeps its first parent takes this `g` from `parent` after all,
    /// as if `parent` had been taken before `first`.
    fn reorders(&self, _label: &Label, _g: Cost, _first: &Label, _parent: &Label) -> bool {
        false
    }

    /// The key of the open list's entry with this number. The lowest is taken first.
    fn key(&self, label: &Label, _parent: Option<Point>, entry: u32) -> (f64, u32) {
        (label.rank, entry)
    }
}

/// The oldest of equal ranks comes first.
impl Ties for () {}

pub(super) struct Follower<'a, T> {
    /// It has a wall wherever the body does not fit.
    grid: &'a Grid,
    goals: &'a [Point],
    model: Model,
    ties: T,
    /// For each cell and heading, one more than its label's id, or 0.
    slots: Vec<u32>,
    slots_per_cell: usize,
    pub labels: Vec<Label>,
    /// The key, with its float as bits, then the entry's number and its label.
    open: BinaryHeap<Reverse<(u64, u32, u32, u32)>>,
    entries: u32,
    steps: u32,
    /// The labels that the last step opened or improved.
    pub changed: Vec<Id>,
}

impl<'a, T: Ties> Follower<'a, T> {
    /// A search in which only `start`, a cell of `grid`, is open. Its label's id is 0.
    pub fn new(
        grid: &'a Grid,
        start: Point,
        goals: &'a [Point],
        model: Model,
        ties: T,
    ) -> Result<Self, OutOfMemory> {
        let slots_per_cell = if model.has_headings() { Direction::ALL.len() + 1 } else { 1 };
        let slots = bytemuck::allocation::try_zeroed_vec(grid.size().area() * slots_per_cell);
        let slots = slots.map_err(|()| OutOfMemory::default())?;
        let (labels, open, changed, entries, steps) = Default::default();
        let mut follower = Self {
            grid,
            goals,
            model,
            ties,
            slots,
            slots_per_cell,
            labels,
            open,
            entries,
            steps,
            changed,
        };
        follower.offer(start, model.rules.facing(), Cost::ZERO, None);
        Ok(follower)
    }

    /// The open label with the lowest key.
    pub fn best(&mut self) -> Option<Id> {
        loop {
            let &Reverse((.., entry, id)) = self.open.peek()?;
            let label = &self.labels[id as Id];
            if label.is_open && label.entry == entry {
                return Some(id as Id);
            }
            self.open.pop();
        }
    }

    /// The labels of a cell: one for each heading with which it has been entered.
    pub fn labels_at(&self, cell: Point) -> impl Iterator<Item = Id> {
        let first = self.grid.size().index(cell).map(|index| index * self.slots_per_cell);
        let slots = first.map_or(&[][..], |first| &self.slots[first..][..self.slots_per_cell]);
        slots.iter().filter_map(|&slot| (slot as Id).checked_sub(1))
    }

    /// Closes a label, and offers it as a parent to each of its neighbours.
    pub fn take(&mut self, id: Id) -> Result<(), OutOfMemory> {
        self.labels.try_reserve(Direction::ALL.len())?;
        self.open.try_reserve(Direction::ALL.len())?;
        self.changed.clear();
        self.steps += 1;
        self.labels[id] = Label { is_open: false, was_taken: true, ..self.labels[id] };
        let (current, rules) = (self.labels[id], self.model.rules);
        let so_far = if self.model.forgets_cost() { Cost::ZERO } else { current.g };
        let counts_steps = self.model.priority().counts_steps();
        // About half of the neighbours are closed, and most models never look at those again.
        let is_final = self.model.closes_for_good();
        for cell in self.grid.neighbours(current.cell, rules.diagonal()) {
            if is_final && self.labels_at(cell).any(|id| !self.labels[id].is_open) {
                continue;
            }
            let Some(direction) = Direction::between(current.cell, cell) else { continue };
            let g = if counts_steps {
                so_far + StepCosts::default().straight()
            } else {
                let ground = self.grid.get(cell).and_then(Cell::cost).unwrap_or_default();
                let turned = so_far + rules.turn(current.heading, direction);
                (0..ground).fold(turned, |g, _| g + rules.step_costs().of(direction))
            };
            self.offer(cell, Some(direction), g, Some(id));
        }
        Ok(())
    }

    fn offer(&mut self, cell: Point, heading: Option<Direction>, g: Cost, parent: Option<Id>) {
        let Some(index) = self.grid.size().index(cell) else { return };
        let turn = heading.filter(|_| self.slots_per_cell > 1).map_or(0, |to| to as usize + 1);
        let slot = index * self.slots_per_cell + turn;
        let from = parent.map(|parent| self.labels[parent].cell);
        let id = match (self.slots[slot] as Id).checked_sub(1) {
            Some(id) if self.accepts(&self.labels[id], g, parent) => id,
            Some(_) => return,
            None => {
                let h = self.model.estimate(cell, self.goals);
                let (rank, is_open, was_taken, entry) = (0.0, true, false, 0);
                let new = Label { cell, heading, parent, g, h, rank, is_open, was_taken, entry };
                self.labels.push(new);
                self.slots[slot] = self.labels.len() as u32;
                self.labels.len() - 1
            }
        };
        self.entries += 1;
        let old = self.labels[id];
        let rank = match self.model.priority() {
            Priority::LowestF => (g + old.h).to_f64(),
            Priority::LowestH => old.h.to_f64(),
            // The cells that one step pushes are tied, since the order of neighbours is unknown.
            Priority::Newest => f64::from(u32::MAX - self.steps),
            _ => g.to_f64(),
        };
        let is_open = old.is_open || self.model.update == Update::Reopen && g < old.g;
        let label = Label { heading, parent, g, rank, is_open, entry: self.entries, ..old };
        self.labels[id] = label;
        self.changed.push(id);
        if is_open {
            // The bits of a float that is not negative are in the same order as its value.
            let (rank, tie) = self.ties.key(&label, from, label.entry);
            self.open.push(Reverse((rank.to_bits(), tie, label.entry, id as u32)));
        }
    }

    fn accepts(&self, old: &Label, g: Cost, parent: Option<Id>) -> bool {
        let [first, parent] = [old.parent, parent].map(|id| id.map(|id| &self.labels[id]));
        let is_preferred = || parent.is_some_and(|parent| self.ties.prefers(old.cell, parent.cell));
        match self.model.update {
            Update::Never => {
                let reorders = |(first, parent)| self.ties.reorders(old, g, first, parent);
                old.is_open && first.zip(parent).is_some_and(reorders)
            }
            Update::Newest => old.is_open,
            Update::Open if !old.is_open => false,
            _ => g < old.g || g == old.g && is_preferred(),
        }
    }
}
