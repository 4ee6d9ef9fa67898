//! A recorded search at one step: its labels, its open list, and what the step did.

use std::ops::Range;

use pathlight::grid::{Diagonal, Point};
use pathlight::pathfinding::{Algorithm, Cost, Side};

use super::recording::{BLOCK, NONE, Record};
use super::{Measure, Recording, side_index};

/// The search after a number of steps. At step 0 only the start is open; each later step takes one
/// cell from the open list and expands it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    recording: &'a Recording,
    step: u32,
}

/// What a search knows about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub cell: Point,
    pub side: Side,
    pub g: Cost,
    pub closed: bool,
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
}

/// A cell's numbers. An algorithm that does not use h or f has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub g: Cost,
    pub h: Option<Cost>,
    pub f: Option<Cost>,
}

/// A cell that a step opened or improved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: Label,
    /// The g that it had, if it was open already.
    pub old_g: Option<Cost>,
}

impl Numbers {
    pub fn get(self, measure: Measure) -> Option<Cost> {
        match measure {
            Measure::G => Some(self.g),
            Measure::H => self.h,
            Measure::F => self.f,
        }
    }

    /// The number that a sorted open list goes by.
    pub fn rank(self) -> (Measure, Cost) {
        let (f, h) = (self.f.map(|f| (Measure::F, f)), self.h.map(|h| (Measure::H, h)));
        f.or(h).unwrap_or((Measure::G, self.g))
    }
}

impl<'a> Moment<'a> {
    pub(super) fn new(recording: &'a Recording, step: u32) -> Self {
        Self { recording, step }
    }

    pub fn step(self) -> u32 {
        self.step
    }

    pub fn is_last(self) -> bool {
        self.step == self.recording.steps()
    }

    pub fn recording(self) -> &'a Recording {
        self.recording
    }

    /// The algorithm that really ran.
    pub fn algorithm(self) -> Algorithm {
        self.recording.settings.algorithm()
    }

    /// Whether the open list is a queue or a stack, and g counts steps.
    pub fn is_unsorted(self) -> bool {
        matches!(self.algorithm(), Algorithm::BreadthFirst | Algorithm::DepthFirst)
    }

    /// The cell's label from the start's search or, failing that, from the goal's.
    pub fn label(self, cell: Point) -> Option<Label> {
        self.label_of(Side::Forward, cell).or_else(|| self.label_of(Side::Backward, cell))
    }

    pub fn label_of(self, side: Side, cell: Point) -> Option<Label> {
        let Recording { size, latest, records, .. } = self.recording;
        let mut id = *latest[side_index(side)].get(size.index(cell)?)?;
        while id != NONE && records[id as usize].step > self.step {
            id = records[id as usize].earlier;
        }
        (id != NONE).then(|| self.read(records[id as usize]))
    }

    /// Brings these cells' labels into the processor's cache. With nothing to decide between the
    /// loads they overlap, where a look-up of each would wait for memory twice.
    pub fn prefetch<'p>(self, cells: impl Iterator<Item = &'p Point>) {
        let Recording { size, latest: [latest, _], records, .. } = self.recording;
        let ids = cells.filter_map(|&cell| size.index(cell)).map(|index| latest[index]);
        std::hint::black_box(ids.fold(0, |any, id| any | records[id as usize].step));
    }

    /// `record` is its cell's newest at this step.
    fn read(self, record: Record) -> Label {
        let (cell, side, closed) = (record.cell(), record.side(), record.until <= self.step);
        Label { cell, side, g: record.g, closed, since: record.step, until: record.until }
    }

    pub fn numbers(self, label: Label) -> Numbers {
        self.recording.numbers(label.side, label.cell, label.g)
    }

    /// The least and greatest value over the whole search, if the algorithm has this number.
    pub fn range(self, measure: Measure) -> Option<(f64, f64)> {
        self.recording.ranges[measure as usize].map(|(low, high)| (low.to_f64(), high.to_f64()))
    }

    /// The cell that this step took.
    pub fn current(self) -> Option<Label> {
        self.taken_by(self.step)
    }

    pub fn parent(self, label: Label) -> Option<Label> {
        self.taken_by(label.since)
    }

    fn taken_by(self, step: u32) -> Option<Label> {
        let id = self.recording.taken[step.checked_sub(1)? as usize];
        Some(self.read(self.recording.records[id as usize]))
    }

    /// The cells that this step opened or improved, in order.
    pub fn changes(self) -> impl Iterator<Item = Change> + 'a {
        let records = &self.recording.records;
        records[self.made()].iter().map(move |&record| Change {
            label: self.read(record),
            old_g: (record.earlier != NONE).then(|| records[record.earlier as usize].g),
        })
    }

    /// The records of this step.
    fn made(self) -> Range<usize> {
        let records = &self.recording.records;
        let first = records.partition_point(|record| record.step < self.step).max(1);
        first..first + records[first..].iter().take_while(|record| record.step == self.step).count()
    }

    /// The first `wanted` cells of a side's open list, in the order that they would be taken, and
    /// the length of the whole list.
    pub fn open_list(self, side: Side, wanted: usize) -> (Vec<Label>, usize) {
        let Recording { records, block_until, .. } = self.recording;
        let blocks = records[..self.made().end].chunks(BLOCK).zip(block_until).enumerate();
        let mut open: Vec<((Cost, isize), Label)> = blocks
            .filter(|(_, (_, until))| **until > self.step)
            .flat_map(|(block, (records, _))| (block * BLOCK..).zip(records))
            .filter(|(_, record)| record.until > self.step && record.side() == side)
            .map(|(id, &record)| (self.place_in_line(id, self.read(record)), self.read(record)))
            .collect();
        let length = open.len();
        if wanted < length {
            open.select_nth_unstable_by_key(wanted, |(key, _)| *key);
            open.truncate(wanted);
        }
        open.sort_unstable_by_key(|(key, _)| *key);
        (open.into_iter().map(|(_, label)| label).collect(), length)
    }

    fn place_in_line(self, id: usize, label: Label) -> (Cost, isize) {
        match self.algorithm() {
            Algorithm::BreadthFirst => (Cost::ZERO, id as isize),
            Algorithm::DepthFirst => (Cost::ZERO, -(id as isize)),
            _ => (self.numbers(label).rank().1, -(id as isize)),
        }
    }

    /// Every cell of the best path so far, from the current cell back to its source.
    pub fn trail(self) -> Vec<Point> {
        let mut cells = Vec::new();
        for label in std::iter::successors(self.current(), |&label| self.parent(label)) {
            if let (Algorithm::JumpPoint, Some(&child)) = (self.algorithm(), cells.last()) {
                cells.extend(self.jump(label.cell, child).into_iter().rev());
            }
            cells.push(label.cell);
        }
        cells
    }

    /// The cells that a jump passes over: diagonally and then straight or, without diagonal steps,
    /// vertically and then horizontally.
    pub fn jump(self, from: Point, to: Point) -> Vec<Point> {
        let advance = |cell: &Point| {
            let (dx, dy) = ((to.x - cell.x).signum(), (to.y - cell.y).signum());
            let dx = if self.recording.rule == Diagonal::Never && dy != 0 { 0 } else { dx };
            Some(Point::new(cell.x + dx, cell.y + dy)).filter(|&next| next != to)
        };
        std::iter::successors(advance(&from), advance).collect()
    }
}

#[cfg(test)]
mod tests {
    use pathlight::Choice;
    use pathlight::generate::{Density, Generator};
    use pathlight::grid::{Cell, Size};
    use pathlight::pathfinding::Settings;

    use super::*;
    use crate::scene::Query;

    #[test]
    fn every_step_agrees_with_the_search_that_was_recorded() {
        let size = Size::new(24, 14).unwrap();
        let (start, goal) = (Point::new(0, 0), size.last());
        for (seed, generator) in [(1, Generator::Random), (2, Generator::Terrain)] {
            let mut grid = generator.generate(size, seed, Density::default());
            grid.set(start, Cell::FREE);
            grid.set(goal, Cell::FREE);
            for &algorithm in Algorithm::ALL {
                for &rule in Diagonal::ALL {
                    let settings = Settings::default().with_algorithm(algorithm);
                    let solution =
                        Query { start, goal, rule, settings }.solve(&grid, true).unwrap();
                    let recording = solution.recording().unwrap();
                    assert_eq!(u64::from(recording.steps()), solution.outcome.expanded());

                    for step in 1..=recording.steps() {
                        let current = recording.at(step).current().unwrap();
                        let (head, _) = recording.at(step - 1).open_list(current.side, 1);
                        assert_eq!(head, [Label { closed: false, ..current }], "{algorithm:?}");
                    }

                    let end = recording.at(u32::MAX);
                    let open = [Side::Forward, Side::Backward].map(|side| end.open_list(side, 0).1);
                    let unexpanded = solution.outcome.generated() - solution.outcome.expanded();
                    assert_eq!((open[0] + open[1]) as u64, unexpanded);

                    if let Some(path) = solution.outcome.path()
                        && algorithm != Algorithm::Bidirectional
                    {
                        assert!(end.trail().iter().eq(path.cells().iter().rev()));
                    }
                }
            }
        }
    }
}
