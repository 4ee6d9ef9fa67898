//! A whole search, kept so that any step can be shown without replaying the ones before it.
//!
//! It is made from [`Event`]s, and works nothing out for itself. Each time that a cell is opened or
//! improved, one [`Record`] is added, which knows the steps during which it was on the open list.
//! That costs about 35 bytes an explored cell, and 20 more if the search has estimates.

use std::sync::{Arc, Mutex};

use super::{Measure, Numbers, side_index};
use crate::grid::{Cost, Diagonal, Direction, Point, Rules, Size, Wrap};
use crate::pathfinding::{Observer, Settings, Side, Visit};

/// In `latest` and `earlier`: no record. Record 0 is a dummy, so that zeroed memory means this.
pub(super) const NONE: u32 = 0;
/// In `until`: still open when the search ended.
const FOREVER: u32 = u32::MAX;
/// How many records share an entry of `block_until`.
pub(super) const BLOCK: usize = 64;

/// A cell as a search saw it when it opened, improved or took it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub side: Side,
    pub cell: Point,
    /// The direction in which it was entered, if each heading is a state of its own.
    pub heading: Option<Direction>,
    pub g: f64,
    pub h: f64,
    /// What the open list is sorted by.
    pub rank: f64,
}

impl From<Visit> for Event {
    fn from(visit: Visit) -> Self {
        let [g, h, rank] = [visit.g(), visit.h(), visit.rank()].map(|cost| cost.to_f64());
        Self { side: visit.side(), cell: visit.cell(), heading: visit.heading(), g, h, rank }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub g: f64,
    x: u16,
    /// The top bit is set for the search from the goal.
    y: u16,
    /// The step that made it, whose cell is the parent; 0 for a source.
    pub step: u32,
    /// The step that took it from the open list, or replaced it.
    pub until: u32,
    /// The record before it of the same cell.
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

#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub h: f64,
    pub rank: f64,
}

/// One round of a search that deepens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// From 1.
    pub number: usize,
    pub bound: f64,
    /// The step that takes the start.
    pub first_step: u32,
    /// The start's record. Those before it are forgotten.
    pub(super) first_record: u32,
}

pub struct Recording {
    pub(super) size: Size,
    pub(super) rule: Diagonal,
    pub(super) wrap: Wrap,
    /// The settings that really ran.
    pub(super) settings: Settings,
    /// In the order of their steps.
    pub(super) records: Vec<Record>,
    /// One for each record, if the search has estimates.
    pub(super) estimates: Option<Vec<Estimate>>,
    /// One for each record, if turning has a cost.
    pub(super) headings: Option<Vec<Option<Direction>>>,
    /// For each side, each cell's last record. The second is empty unless there are two sides.
    pub(super) latest: [Vec<u32>; 2],
    /// The record taken by each step, from step 1.
    pub(super) taken: Vec<u32>,
    pub(super) rounds: Vec<Round>,
    /// The greatest `until` in each block, to skip the blocks that hold nothing open.
    pub(super) block_until: Vec<u32>,
    /// The least and greatest of each [`Measure`].
    pub(super) ranges: [Option<(f64, f64)>; 3],
    has_fractions: bool,
    /// The last trail that was asked for, with its step. Each of its cells is a cache miss, and
    /// the map, the minimap and every frame of a pan ask for the same one.
    pub(super) trail: Mutex<Option<(u32, Arc<[Point]>)>>,
}

impl Recording {
    /// The number of the last step, which is the number of cells taken from the open list.
    pub fn steps(&self) -> u32 {
        self.taken.len() as u32
    }

    /// Whether any g or h is not a whole number.
    pub fn has_fractions(&self) -> bool {
        self.has_fractions
    }

    pub(super) fn numbers(&self, id: u32) -> Numbers {
        let h = self.estimates.as_ref().map(|estimates| estimates[id as usize].h);
        Numbers::new(self.settings.algorithm().priority(), self.records[id as usize].g, h)
    }

    pub(super) fn heading(&self, id: u32) -> Option<Direction> {
        self.headings.as_ref()?[id as usize]
    }

    /// Whether a record is the start of a round, which has no parent.
    pub(super) fn begins_round(&self, id: u32) -> bool {
        self.rounds.binary_search_by_key(&id, |round| round.first_record).is_ok()
    }

    /// The records of a cell on one side, the newest first.
    pub(super) fn history(&self, side: Side, cell: Point) -> impl Iterator<Item = u32> {
        let latest =
            self.size.index(cell).and_then(|index| self.latest[side_index(side)].get(index));
        self.back_from(latest.copied().unwrap_or(NONE))
    }

    /// A record, and those before it of the same cell.
    pub(super) fn back_from(&self, id: u32) -> impl Iterator<Item = u32> {
        let ids = std::iter::successors(Some(id), |&id| Some(self.records[id as usize].earlier));
        ids.take_while(|&id| id != NONE)
    }

    /// Ends the time on the open list of the newest record of the event's state, and gives it.
    fn retire(&mut self, event: Event, step: u32) -> Option<u32> {
        let id =
            self.history(event.side, event.cell).find(|&id| self.heading(id) == event.heading)?;
        let until = &mut self.records[id as usize].until;
        *until = step.min(*until);
        Some(id)
    }

    /// `None` if there is no room for it.
    fn open(&mut self, event: Event) -> Option<()> {
        let (step, id, Event { side, cell, g, h, rank, heading }) =
            (self.steps(), self.records.len() as u32, event);
        (self.records.len() < Recorder::MAX_RECORDS).then_some(())?;
        self.retire(event, step);
        // The last step of a round still shows that round, so the next begins with the step after.
        let step = step + u32::from(step > 0 && self.begins_round(id));
        let latest = self.latest[side_index(side)].get_mut(self.size.index(cell)?)?;
        let y = cell.y as u16 | if side == Side::Backward { Record::BACKWARD } else { 0 };
        let earlier = std::mem::replace(latest, id);
        push(&mut self.records, Record { g, x: cell.x as u16, y, step, until: FOREVER, earlier })?;
        self.estimates.as_mut().map_or(Some(()), |all| push(all, Estimate { h, rank }))?;
        self.headings.as_mut().map_or(Some(()), |all| push(all, heading))?;

        self.has_fractions = self.has_fractions || g.fract() != 0.0 || h.fract() != 0.0;
        let numbers = self.numbers(id);
        for (range, measure) in self.ranges.iter_mut().zip(Measure::ALL) {
            if let Some(value) = numbers.get(measure) {
                let (low, high) = range.unwrap_or((value, value));
                *range = Some((low.min(value), high.max(value)));
            }
        }
        Some(())
    }
}

fn push<T>(items: &mut Vec<T>, item: T) -> Option<()> {
    items.try_reserve(1).ok().map(|()| items.push(item))
}

pub enum Replay {
    NotRecorded,
    /// The recording would take more than about a gigabyte, or more memory than there is.
    TooLong,
    Recorded(Box<Recording>),
}

/// Makes a [`Recording`], or gives up if that grows too large or memory runs out.
pub struct Recorder(Option<Recording>);

impl Recorder {
    pub const MAX_RECORDS: usize = 32_000_000;

    /// `settings` are those that really run.
    pub fn new(size: Size, rules: Rules, settings: Settings) -> Self {
        let algorithm = settings.algorithm();
        let dummy = Record { g: 0.0, x: 0, y: 0, step: 0, until: 0, earlier: NONE };
        let unreached = |cells| bytemuck::allocation::try_zeroed_vec(cells).ok();
        let behind = if algorithm.is_two_sided() { size.area() } else { 0 };
        Self(unreached(size.area()).zip(unreached(behind)).map(|latest| Recording {
            size,
            rule: rules.diagonal(),
            wrap: rules.wrap(),
            settings,
            records: vec![dummy],
            estimates: algorithm.priority().has_estimate().then(|| vec![Estimate::default()]),
            headings: rules.has_turn_cost().then(|| vec![None]),
            latest: latest.into(),
            taken: Vec::new(),
            rounds: Vec::new(),
            block_until: Vec::new(),
            ranges: [None; 3],
            has_fractions: false,
            trail: Mutex::default(),
        }))
    }

    /// A cell of the map is opened, or gets a new parent: the cell that was taken last.
    pub fn open(&mut self, event: Event) {
        self.0.take_if(|recording| recording.open(event).is_none());
    }

    /// A step begins, by taking a cell that has been opened.
    pub fn take(&mut self, event: Event) {
        self.0.take_if(|recording| {
            let id = recording.retire(event, recording.steps() + 1);
            id.and_then(|id| push(&mut recording.taken, id)).is_none()
        });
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
}

impl Observer for Recorder {
    fn round(&mut self, bound: Cost) {
        self.0.take_if(|recording| {
            let (number, bound) = (recording.rounds.len() + 1, bound.to_f64());
            let (first_step, first_record) =
                (recording.steps() + 1, recording.records.len() as u32);
            push(&mut recording.rounds, Round { number, bound, first_step, first_record }).is_none()
        });
    }

    fn taken(&mut self, visit: Visit) {
        self.take(visit.into());
    }

    fn opened(&mut self, visit: Visit) {
        self.open(visit.into());
    }

    fn improved(&mut self, visit: Visit) {
        self.open(visit.into());
    }
}
