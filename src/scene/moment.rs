//! A recorded search at one step: its labels, its open list, and what the step did.

use std::ops::Range;
use std::sync::{Arc, PoisonError};

use super::recording::{BLOCK, Estimate, Round};
use super::{Measure, Numbers, Recording};
use crate::Choice;
use crate::grid::{Direction, Point};
use crate::pathfinding::{Algorithm, Settings, Side, State, Ties, jumped_cells};

/// The search after a number of steps. At step 0 only the start is open; each later step takes one
/// cell from the open list and expands it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    recording: &'a Recording,
    step: u32,
    round: Option<&'a Round>,
    /// Part of the way through the step: the first of its records that is still to come.
    pending: Option<u32>,
}

/// What a search knows about a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub cell: Point,
    pub side: Side,
    /// The direction in which it was entered, if each heading is a state of its own.
    pub heading: Option<Direction>,
    pub g: f64,
    pub closed: bool,
    /// Its record.
    id: u32,
    /// The step that gave it its parent; 0 for a source.
    since: u32,
    /// The step that takes it from the open list, which may be still to come.
    until: u32,
}

impl Label {
    /// The step that expanded the cell, if it is closed.
    pub fn expanded_at(self) -> Option<u32> {
        self.closed.then_some(self.until)
    }

    /// `3,4`, or `3,4 facing up`.
    pub fn name(self) -> String {
        let facing = self.heading.map(|heading| format!(" facing {}", heading.name()));
        format!("{}{}", self.cell, facing.unwrap_or_default())
    }
}

/// A cell that a step opened or improved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub label: Label,
    /// The label that it had, if it was open already.
    pub old: Option<Label>,
}

/// A label's place in the open list. Lower is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueuePosition {
    /// These two are the bits of numbers that are not negative, which sort as the numbers do.
    pub rank: u64,
    /// It is 0 unless ties go to the lowest h.
    pub h: u64,
    age: i64,
}

impl Recording {
    /// The search after `step` steps, or at its end if it has fewer.
    pub fn at(&self, step: u32) -> Moment<'_> {
        let step = step.min(self.steps());
        let begun = self.rounds.partition_point(|round| round.first_step <= step.max(1));
        Moment { recording: self, step, round: self.rounds[..begun].last(), pending: None }
    }
}

impl<'a> Moment<'a> {
    pub fn step(self) -> u32 {
        self.step
    }

    pub fn is_last(self) -> bool {
        self.step == self.recording.steps() && self.pending.is_none()
    }

    /// Part of the way through this step, when it has made only so many of its changes.
    pub fn after_changes(self, changes: usize) -> Self {
        let made = Self { pending: None, ..self }.made();
        Self { pending: Some((made.start + changes).min(made.end) as u32), ..self }
    }

    /// The round that the step is in, if the search deepens.
    pub fn round(self) -> Option<Round> {
        self.round.copied()
    }

    /// Whether this step takes the start afresh, in a round after the first.
    pub fn begins_round(self) -> bool {
        self.round.is_some_and(|round| round.number > 1 && round.first_step == self.step)
    }

    /// Whether a record has not been forgotten at the beginning of a round.
    fn remembers(self, id: u32) -> bool {
        self.round.is_none_or(|round| round.first_record <= id)
    }

    pub fn recording(self) -> &'a Recording {
        self.recording
    }

    /// The settings that really ran.
    pub fn settings(self) -> Settings {
        self.recording.settings
    }

    pub fn algorithm(self) -> Algorithm {
        self.settings().algorithm()
    }

    /// Whether the open list is a queue or a stack, and g counts steps.
    pub fn is_unsorted(self) -> bool {
        self.algorithm().priority().counts_steps()
    }

    /// The cell's label from the start's search or, failing that, from the goal's.
    #[inline(always)]
    pub fn label(self, cell: Point) -> Option<Label> {
        self.label_of(Side::Forward, cell).or_else(|| self.label_of(Side::Backward, cell))
    }

    /// Where each heading has a label of its own, this is the cheapest, closed ones first.
    #[inline(always)]
    pub fn label_of(self, side: Side, cell: Point) -> Option<Label> {
        let mut labels = self.history(side, cell);
        if self.recording.headings.is_none() {
            return labels.next();
        }
        let is_replaced = |label: &Label| {
            label.closed && self.recording.taken[label.until as usize - 1] != label.id
        };
        labels
            .filter(|label| !is_replaced(label))
            .min_by_key(|label| (!label.closed, label.g.to_bits()))
    }

    /// The label of a cell or, if turning has a cost, of a cell with its heading.
    pub fn label_of_state(self, side: Side, State { cell, heading, .. }: State) -> Option<Label> {
        self.history(side, cell).find(|label| label.heading.is_none() || label.heading == heading)
    }

    /// The labels that a cell has had up to this step, the newest first.
    fn history(self, side: Side, cell: Point) -> impl Iterator<Item = Label> {
        let labels = self
            .recording
            .history(side, cell)
            .take_while(move |&id| self.remembers(id))
            .map(move |id| self.read(id));
        labels.filter(move |label| {
            label.since <= self.step && self.pending.is_none_or(|id| label.id < id)
        })
    }

    /// Brings these cells' labels into the processor's cache. With nothing to decide between the
    /// loads they overlap, where a look-up of each would wait for memory twice.
    pub fn prefetch<'p>(self, cells: impl Iterator<Item = &'p Point>) {
        let Recording { size, latest: [latest, _], records, .. } = self.recording;
        let ids = cells.filter_map(|&cell| size.index(cell)).map(|index| latest[index]);
        std::hint::black_box(ids.fold(0, |any, id| any | records[id as usize].step));
    }

    /// Whether a record is still on the open list.
    fn is_open(self, id: u32) -> bool {
        let Recording { records, taken, .. } = self.recording;
        let record = records[id as usize];
        let Some(pending) = self.pending.filter(|_| record.until == self.step) else {
            return record.until > self.step;
        };
        // This step takes it or replaces it, and may not have come to that yet.
        let mut to_come = records[pending as usize..].iter().take_while(|it| it.step == self.step);
        taken.get(self.step.saturating_sub(1) as usize) != Some(&id)
            && to_come.any(|it| it.cell() == record.cell())
    }

    #[inline(always)]
    fn read(self, id: u32) -> Label {
        let (record, heading) = (self.recording.records[id as usize], self.recording.heading(id));
        let (cell, side, closed) = (record.cell(), record.side(), !self.is_open(id));
        Label {
            cell,
            side,
            heading,
            g: record.g,
            closed,
            id,
            since: record.step,
            until: record.until,
        }
    }

    pub fn numbers(self, label: Label) -> Numbers {
        self.recording.numbers(label.id)
    }

    /// The least and greatest value over the whole search, if the algorithm has this number.
    pub fn range(self, measure: Measure) -> Option<(f64, f64)> {
        self.recording.ranges[measure as usize]
    }

    /// The cell that this step took.
    pub fn current(self) -> Option<Label> {
        self.taken_by(self.step)
    }

    pub fn parent(self, label: Label) -> Option<Label> {
        self.taken_by(label.since).filter(|_| !self.recording.begins_round(label.id))
    }

    /// The way from a label's cell to its parent, right and down, unless that is through a link.
    pub fn parent_step(self, label: Label) -> Option<(i32, i32)> {
        let (cell, parent) = (label.cell, self.parent(label)?.cell);
        if self.algorithm().jumps() {
            return Some((parent.x - cell.x, parent.y - cell.y));
        }
        let Recording { wrap, size, .. } = *self.recording;
        wrap.direction(cell, parent, size).map(Direction::delta)
    }

    fn taken_by(self, step: u32) -> Option<Label> {
        Some(self.read(self.recording.taken[step.checked_sub(1)? as usize]))
    }

    /// The cells that this step opened or improved, in order.
    pub fn changes(self) -> impl Iterator<Item = Change> + 'a {
        self.made().map(move |id| {
            let mut labels = self
                .recording
                .back_from(id as u32)
                .skip(1)
                .take_while(|&id| self.remembers(id))
                .map(|id| self.read(id));
            let label = self.read(id as u32);
            Change { label, old: labels.find(|old| old.heading == label.heading) }
        })
    }

    /// The records of this step.
    fn made(self) -> Range<usize> {
        let records = &self.recording.records;
        let first = records.partition_point(|record| record.step < self.step).max(1);
        let first = first + usize::from(self.begins_round());
        let count = records[first..].iter().take_while(|record| record.step == self.step).count();
        first..self.pending.map_or(first + count, |id| id as usize)
    }

    /// The first `wanted` cells of a side's open list, in the order that they would be taken, and
    /// the length of the whole list.
    pub fn open_list(self, side: Side, wanted: usize) -> (Vec<Label>, usize) {
        let Recording { records, block_until, .. } = self.recording;
        let blocks = records[..self.made().end].chunks(BLOCK).zip(block_until).enumerate();
        let mut open: Vec<(QueuePosition, Label)> = blocks
            .filter(|(_, (_, until))| **until >= self.step)
            .flat_map(|(block, (records, _))| (block * BLOCK..).zip(records))
            .filter(|&(id, record)| id > 0 && record.side() == side && self.is_open(id as u32))
            .map(|(id, _)| self.read(id as u32))
            .map(|label| (self.position(label), label))
            .collect();
        let length = open.len();
        if wanted < length {
            open.select_nth_unstable_by_key(wanted, |(key, _)| *key);
            open.truncate(wanted);
        }
        open.sort_unstable_by_key(|(key, _)| *key);
        (open.into_iter().map(|(_, label)| label).collect(), length)
    }

    /// The whole open list of a search from one side, in the order that it was filled.
    pub fn open_by_age(self) -> Vec<Label> {
        let (mut labels, _) = self.open_list(Side::Forward, usize::MAX);
        labels.sort_unstable_by_key(|label| label.id);
        labels
    }

    pub fn position(self, label: Label) -> QueuePosition {
        let Estimate { h, rank } = match &self.recording.estimates {
            Some(estimates) => estimates[label.id as usize],
            None => Estimate { h: 0.0, rank: if self.is_unsorted() { 0.0 } else { label.g } },
        };
        let (ties, id) = (self.settings().ties(), i64::from(label.id));
        let h = if ties == Ties::LowestH { h.to_bits() } else { 0 };
        QueuePosition { rank: rank.to_bits(), h, age: if ties == Ties::Newest { -id } else { id } }
    }

    /// Every cell of the best path so far, from its source to the current cell.
    pub fn trail(self) -> Arc<[Point]> {
        let mut kept = self.recording.trail.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(step, _)| *step != self.step);
        Arc::clone(&kept.get_or_insert_with(|| (self.step, self.follow_parents().into())).1)
    }

    fn follow_parents(self) -> Vec<Point> {
        let mut cells = Vec::new();
        for label in std::iter::successors(self.current(), |&label| self.parent(label)) {
            if let Some(&child) = cells.last().filter(|_| self.algorithm().jumps()) {
                cells.extend(self.jump(label.cell, child).into_iter().rev());
            }
            cells.push(label.cell);
        }
        cells.reverse();
        cells
    }

    /// The cells that a jump passes over.
    pub fn jump(self, from: Point, to: Point) -> Vec<Point> {
        jumped_cells(self.recording.rule, from, to).collect()
    }
}
