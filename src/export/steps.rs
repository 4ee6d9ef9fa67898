//! The step table: one row for each cell that a search takes from its open list.

use std::collections::BTreeMap;

use crate::Choice;
use crate::formats::Naming;
use crate::pathfinding::Side;
use crate::scene::{Change, Label, Measure, Moment, QueuePosition, words};

/// The most cells of the open or the closed list that are named.
const SHORT_LIST: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Step,
    Side,
    Cell,
    Parent,
    Number(Measure),
    Opened,
    Improved,
    /// Both of those, for a table that is written by hand.
    Changed,
    /// The open list after the step, in the order that it will be taken.
    OpenList,
    /// The closed list after the step, in the order that it was taken.
    ClosedList,
}

impl Column {
    pub fn title(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Side => "side",
            Self::Cell => "cell",
            Self::Parent => "parent",
            Self::Number(measure) => measure.letter(),
            Self::Opened => "opened",
            Self::Improved => "improved",
            Self::Changed => "opened or improved",
            Self::OpenList => "open list",
            Self::ClosedList => "closed list",
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Step | Self::Number(_))
    }
}

pub(super) struct StepTable<'a> {
    pub columns: Vec<Column>,
    last: Moment<'a>,
    naming: Naming,
    decimals: usize,
}

/// One side's open and closed lists, kept up to date from one row to the next.
#[derive(Default)]
struct Lists {
    open: BTreeMap<QueuePosition, Label>,
    /// By the step that closed each.
    closed: BTreeMap<u32, Label>,
}

impl Lists {
    fn follow(&mut self, moment: Moment, side: Side) {
        let changes = || moment.changes().filter(|change| change.label.side == side);
        if let Some(current) = moment.current().filter(|current| current.side == side) {
            if moment.begins_round() {
                self.closed.clear();
            }
            self.open.remove(&moment.position(current));
            self.closed.insert(moment.step(), current);
        }
        for Change { label, old } in changes() {
            if let Some(old) = old {
                self.open.remove(&moment.position(old));
                // A closed cell may be opened again.
                let is_same = |it: &Label| (it.cell, it.heading) == (old.cell, old.heading);
                let step =
                    old.expanded_at().filter(|step| self.closed.get(step).is_some_and(is_same));
                step.and_then(|step| self.closed.remove(&step));
            }
            self.open.insert(moment.position(label), label);
        }
    }
}

impl<'a> StepTable<'a> {
    /// The steps up to `last`, with every column. A whole number has no decimals.
    pub fn new(last: Moment<'a>, naming: Naming, decimals: usize) -> Self {
        let mut columns = vec![Column::Step];
        columns.extend(last.algorithm().is_two_sided().then_some(Column::Side));
        columns.extend([Column::Cell, Column::Parent]);
        columns.extend(Measure::ALL.map(Column::Number));
        columns.extend([Column::Opened, Column::Improved, Column::OpenList, Column::ClosedList]);
        Self { columns, last, naming, decimals }
    }

    /// The columns that a student fills in.
    pub fn on_paper(last: Moment<'a>, naming: Naming) -> Self {
        let mut table = Self::new(last, naming, 2);
        table.columns.retain(|&column| match column {
            Column::Number(measure) => last.range(measure).is_some(),
            Column::Opened | Column::Improved | Column::OpenList | Column::ClosedList => false,
            _ => true,
        });
        table.columns.push(Column::Changed);
        table
    }

    /// Rows with only their numbers. There are a few too many, so as not to say when to stop.
    pub fn blank_rows(&self) -> impl Iterator<Item = Vec<String>> {
        (1..=(self.last.recording().steps() + 2).next_multiple_of(5)).map(|step| {
            let entry =
                |&it: &Column| if it == Column::Step { step.to_string() } else { String::new() };
            self.columns.iter().map(entry).collect()
        })
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let mut sides = [Lists::default(), Lists::default()];
        (0..=self.last.step()).filter_map(move |step| {
            let moment = self.last.recording().at(step);
            sides[0].follow(moment, Side::Forward);
            sides[1].follow(moment, Side::Backward);
            let current = moment.current()?;
            let lists = &sides[usize::from(current.side == Side::Backward)];
            let entry = |&column: &Column| self.entry(moment, current, column, lists);
            Some(self.columns.iter().map(entry).map(Option::unwrap_or_default).collect())
        })
    }

    /// `B3`, or `B3 facing up`.
    fn name(&self, label: Label) -> String {
        let facing = label.heading.map(|heading| format!(" facing {}", heading.name()));
        self.naming.name(label.cell) + &facing.unwrap_or_default()
    }

    fn entry(
        &self,
        moment: Moment,
        current: Label,
        column: Column,
        Lists { open, closed }: &Lists,
    ) -> Option<String> {
        let list = |entries: &mut dyn Iterator<Item = String>| Vec::from_iter(entries).join("; ");
        let ranked = |label: Label| {
            let (measure, rank) = moment.numbers(label).rank();
            format!("{} ({} {})", self.name(label), measure.letter(), self.number(rank))
        };
        Some(match column {
            Column::Step => moment.step().to_string(),
            Column::Side if current.side == Side::Backward => "goal".to_owned(),
            Column::Side => "start".to_owned(),
            Column::Cell => self.name(current),
            Column::Parent => self.name(moment.parent(current)?),
            Column::Number(measure) => self.number(moment.numbers(current).get(measure)?),
            Column::Opened => list(
                &mut moment
                    .changes()
                    .filter(|change| change.old.is_none())
                    .map(|new| ranked(new.label)),
            ),
            Column::Improved => list(&mut moment.changes().filter_map(|Change { label, old }| {
                Some(format!(
                    "{} (g {} to {})",
                    self.name(label),
                    self.number(old?.g),
                    self.number(label.g)
                ))
            })),
            Column::Changed => list(&mut moment.changes().map(|change| ranked(change.label))),
            Column::OpenList if open.len() > SHORT_LIST => words::count(open.len(), "cell"),
            Column::OpenList => list(&mut open.values().copied().map(ranked)),
            Column::ClosedList if closed.len() > SHORT_LIST => words::count(closed.len(), "cell"),
            Column::ClosedList => list(&mut closed.values().map(|&label| self.name(label))),
        })
    }

    fn number(&self, cost: f64) -> String {
        words::rounded(cost, self.decimals)
    }
}
