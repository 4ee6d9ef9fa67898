//! The step table: one row for each cell that a search takes from its open list.

use pathlight::pathfinding::{Algorithm, Cost, Side};

use crate::scene::{Change, Measure, Moment};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Step,
    Side,
    Cell,
    Parent,
    Number(Measure),
    Opened,
    Improved,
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
        }
    }
}

pub(super) struct StepTable<'a> {
    pub last: Moment<'a>,
    pub decimals: usize,
}

impl StepTable<'_> {
    pub fn columns(&self) -> Vec<Column> {
        let two_sided = self.last.algorithm() == Algorithm::Bidirectional;
        let mut columns = vec![Column::Step];
        columns.extend(two_sided.then_some(Column::Side));
        columns.extend([Column::Cell, Column::Parent]);
        columns.extend(Measure::ALL.map(Column::Number));
        columns.extend([Column::Opened, Column::Improved]);
        columns
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let columns = self.columns();
        (1..=self.last.step()).map(move |step| {
            let moment = self.last.recording().at(step);
            columns.iter().map(|&column| self.entry(moment, column).unwrap_or_default()).collect()
        })
    }

    fn entry(&self, moment: Moment, column: Column) -> Option<String> {
        let current = moment.current()?;
        let list = |describe: &dyn Fn(Change) -> Option<String>| {
            moment.changes().filter_map(describe).collect::<Vec<_>>().join("; ")
        };
        Some(match column {
            Column::Step => moment.step().to_string(),
            Column::Side if current.side == Side::Backward => "goal".to_owned(),
            Column::Side => "start".to_owned(),
            Column::Cell => current.cell.to_string(),
            Column::Parent => moment.parent(current)?.cell.to_string(),
            Column::Number(measure) => self.number(moment.numbers(current).get(measure)?),
            Column::Opened => list(&|Change { label, old_g }| {
                let (measure, rank) = old_g.is_none().then(|| moment.numbers(label).rank())?;
                Some(format!("{} ({} {})", label.cell, measure.letter(), self.number(rank)))
            }),
            Column::Improved => list(&|Change { label, old_g }| {
                let (old, new) = (self.number(old_g?), self.number(label.g));
                Some(format!("{} (g {old} to {new})", label.cell))
            }),
        })
    }

    fn number(&self, cost: Cost) -> String {
        format!("{cost:.*}", self.decimals)
    }
}
