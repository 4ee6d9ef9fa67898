//! The step table: one row for each cell that a search takes from its open list.

use std::collections::BTreeMap;

use crate::pathfinding::Side;
use crate::scene::{Change, Label, Measure, Moment, QueuePosition, words};

/// The most cells of an open list that are listed.
const SHORT_LIST: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Step,
    Side,
    Cell,
    Parent,
    Number(Measure),
    Opened,
    Improved,
    /// The open list after the step, in the order that it will be taken.
    OpenList,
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
            Self::OpenList => "open list",
        }
    }
}

pub(super) struct StepTable<'a> {
    pub last: Moment<'a>,
    pub decimals: usize,
    pub lists_open: bool,
}

/// Each side's open list, kept up to date from one row to the next.
#[derive(Default)]
struct OpenLists([BTreeMap<QueuePosition, Label>; 2]);

impl OpenLists {
    fn of(&mut self, label: Label) -> &mut BTreeMap<QueuePosition, Label> {
        &mut self.0[usize::from(label.side == Side::Backward)]
    }

    fn follow(&mut self, moment: Moment) {
        for gone in moment.changes().filter_map(|change| change.old).chain(moment.current()) {
            self.of(gone).remove(&moment.position(gone));
        }
        for Change { label, .. } in moment.changes() {
            self.of(label).insert(moment.position(label), label);
        }
    }
}

impl StepTable<'_> {
    pub fn columns(&self) -> Vec<Column> {
        let mut columns = vec![Column::Step];
        columns.extend(self.last.algorithm().is_two_sided().then_some(Column::Side));
        columns.extend([Column::Cell, Column::Parent]);
        columns.extend(Measure::ALL.map(Column::Number));
        columns.extend([Column::Opened, Column::Improved]);
        columns.extend(self.lists_open.then_some(Column::OpenList));
        columns
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let (columns, mut open) = (self.columns(), OpenLists::default());
        (0..=self.last.step()).filter_map(move |step| {
            let moment = self.last.recording().at(step);
            if self.lists_open {
                open.follow(moment);
            }
            let current = moment.current()?;
            let entry = |&column: &Column| self.entry(moment, current, column, open.of(current));
            Some(columns.iter().map(entry).map(Option::unwrap_or_default).collect())
        })
    }

    fn entry(
        &self,
        moment: Moment,
        current: Label,
        column: Column,
        open: &BTreeMap<QueuePosition, Label>,
    ) -> Option<String> {
        let list = |entries: &mut dyn Iterator<Item = String>| Vec::from_iter(entries).join("; ");
        let ranked = |label: Label| {
            let (measure, rank) = moment.numbers(label).rank();
            format!("{} ({} {})", label.name(), measure.letter(), self.number(rank))
        };
        Some(match column {
            Column::Step => moment.step().to_string(),
            Column::Side if current.side == Side::Backward => "goal".to_owned(),
            Column::Side => "start".to_owned(),
            Column::Cell => current.name(),
            Column::Parent => moment.parent(current)?.name(),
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
                    label.name(),
                    self.number(old?.g),
                    self.number(label.g)
                ))
            })),
            Column::OpenList if open.len() > SHORT_LIST => words::count(open.len(), "cell"),
            Column::OpenList => list(&mut open.values().copied().map(ranked)),
        })
    }

    fn number(&self, cost: f64) -> String {
        format!("{cost:.*}", self.decimals)
    }
}
