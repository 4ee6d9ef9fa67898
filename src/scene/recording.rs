//! A whole search, kept so that any step can be shown without replaying the ones before it.
//!
//! Each time that a cell is opened or improved, one [`Record`] is added, which knows the steps
//! during which it was on the open list. That costs about 35 bytes an explored cell.

use pathlight::grid::{Diagonal, Grid, Point, Size};
use pathlight::pathfinding::{Algorithm, Cost, Heuristic, Observer, Settings, Side, Visit};

use super::{Measure, Moment, Numbers, Query, Replay, side_index};

/// In `latest` and `earlier`: no record. Record 0 is a dummy, so that zeroed memory means this.
pub(super) const NONE: u32 = 0;
/// In `until`: still open when the search ended.
const FOREVER: u32 = u32::MAX;
pub(super) const MAX_RECORDS: usize = 32_000_000;
/// How many records share an entry of `block_until`.
pub(super) const BLOCK: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub g: Cost,
    x: u16,
    /// The top bit is set for the search from the goal.
    y: u16,
    /// The step that made it, whose cell is the parent; 0 for a source.
    pub step: u32,
    /// The step that took it from the open list, or replaced it.
    pub until: u32,
    /// The record that it replaced.
    pub earlier: u32,
}

impl Record {
    const BACKWARD: u16 = 1 << 15;

    pub fn cell(self) -> Point {
        Point::new(self.x.into(), (self.y & !Self::BACKWARD).into())
    }

    pub fn side(self) -> Side {
        if self.y & Self::BACKWARD == 0 { Side::Forward } else { Side::Backward }
    }
}

pub struct Recording {
    pub(super) size: Size,
    pub(super) rule: Diagonal,
    /// The effective settings.
    pub(super) settings: Settings,
    /// What each side looks for.
    targets: [Point; 2],
    /// In the order of their steps.
    pub(super) records: Vec<Record>,
    /// For each side, each cell's last record. The second is empty unless there are two sides.
    pub(super) latest: [Vec<u32>; 2],
    /// The record taken by each step, from step 1.
    pub(super) taken: Vec<u32>,
    /// The greatest `until` in each block, to skip the blocks that hold nothing open.
    pub(super) block_until: Vec<u32>,
    /// The least and greatest of each [`Measure`].
    pub(super) ranges: [Option<(Cost, Cost)>; 3],
}

impl Recording {
    /// The number of the last step, which is the number of cells expanded.
    pub fn steps(&self) -> u32 {
        self.taken.len() as u32
    }

    /// The search after `step` steps, or at its end if it has fewer.
    pub fn at(&self, step: u32) -> Moment<'_> {
        Moment::new(self, step.min(self.steps()))
    }

    /// The numbers that this algorithm keeps for a cell.
    pub(super) fn numbers(&self, side: Side, cell: Point, g: Cost) -> Numbers {
        let algorithm = self.settings.algorithm();
        let has_h = algorithm.is_steered() || self.settings.heuristic() != Heuristic::Zero;
        let h = has_h.then(|| self.settings.estimate(cell, self.targets[side_index(side)]));
        Numbers { g, h, f: h.filter(|_| algorithm != Algorithm::Greedy).map(|h| g + h) }
    }
}

/// The observer that makes a [`Recording`], or gives up if that grows too large or memory runs out.
pub(super) struct Recorder(Option<Recording>);

impl Recorder {
    pub fn new(grid: &Grid, query: Query) -> Self {
        let (size, settings) = (grid.size(), query.settings.effective(grid, query.rule));
        let two_sided = settings.algorithm() == Algorithm::Bidirectional;
        let dummy = Record { g: Cost::ZERO, x: 0, y: 0, step: 0, until: 0, earlier: NONE };
        let unreached = |cells| bytemuck::allocation::try_zeroed_vec(cells).ok();
        let latest = unreached(size.area()).zip(unreached(if two_sided { size.area() } else { 0 }));
        Self(latest.map(|latest| Recording {
            size,
            rule: query.rule,
            settings,
            targets: [query.goal, query.start],
            records: vec![dummy],
            latest: latest.into(),
            taken: Vec::new(),
            block_until: Vec::new(),
            ranges: [None; 3],
        }))
    }

    pub fn finish(self) -> Replay {
        let Some(mut recording) = self.0 else { return Replay::TooLong };
        let last_until = |block: &[Record]| block.iter().fold(0, |last, r| r.until.max(last));
        let blocks = recording.records.chunks(BLOCK);
        if recording.block_until.try_reserve_exact(blocks.len()).is_err() {
            return Replay::TooLong;
        }
        recording.block_until.extend(blocks.map(last_until));
        Replay::Recorded(Box::new(recording))
    }

    fn record(&mut self, visit: Visit) {
        self.0.take_if(|Recording { records, .. }| {
            records.len() == MAX_RECORDS || records.try_reserve(1).is_err()
        });
        let Some(recording) = &mut self.0 else { return };
        let (side, cell, step) = (visit.side(), visit.cell(), recording.steps());
        let Some(index) = recording.size.index(cell) else { return };

        let latest = &mut recording.latest[side_index(side)][index];
        let earlier = std::mem::replace(latest, recording.records.len() as u32);
        if earlier != NONE {
            recording.records[earlier as usize].until = step;
        }
        let y = cell.y as u16 | if side == Side::Backward { Record::BACKWARD } else { 0 };
        let record = Record { g: visit.g(), x: cell.x as u16, y, step, until: FOREVER, earlier };
        recording.records.push(record);

        let numbers = recording.numbers(side, cell, visit.g());
        for (range, measure) in recording.ranges.iter_mut().zip(Measure::ALL) {
            if let Some(value) = numbers.get(measure) {
                let (low, high) = range.unwrap_or((value, value));
                *range = Some((low.min(value), high.max(value)));
            }
        }
    }
}

impl Observer for Recorder {
    fn taken(&mut self, visit: Visit) {
        self.0.take_if(|recording| recording.taken.try_reserve(1).is_err());
        let Some(recording) = &mut self.0 else { return };
        let Some(index) = recording.size.index(visit.cell()) else { return };
        let record = recording.latest[side_index(visit.side())][index];
        recording.taken.push(record);
        recording.records[record as usize].until = recording.steps();
    }

    fn opened(&mut self, visit: Visit) {
        self.record(visit);
    }

    fn improved(&mut self, visit: Visit) {
        self.record(visit);
    }
}
