//! A search as someone wrote it down: a list of cells, or a table with a row for each.

mod columns;
mod entry;
mod list;

use std::io::Read;

use super::source::Source;
use super::{Axes, Map, Naming, ReadError, ReadErrorKind, path, trace};
use crate::grid::{Direction, Point};

/// The cells that a search took, in order, and whatever was written beside them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WrittenSearch {
    pub cells: Vec<Point>,
    /// One for each cell of a table. A list has none.
    pub rows: Vec<Row>,
    /// The ends that a Posthoc trace names.
    pub start: Option<Point>,
    pub goal: Option<Point>,
}

/// What a table says of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Row {
    pub heading: Option<Direction>,
    pub parent: Option<Point>,
    pub g: Option<f64>,
    pub h: Option<f64>,
    pub f: Option<f64>,
}

impl From<Vec<Point>> for WrittenSearch {
    fn from(cells: Vec<Point>) -> Self {
        Self { cells, ..Self::default() }
    }
}

/// What it takes to know which cell is meant.
#[derive(Clone, Copy)]
struct Notation {
    axes: Axes,
    naming: Naming,
    start: Option<Point>,
    goal: Option<Point>,
}

/// Reads a search of `map`: a table under a row of titles, a list of cells, or a Posthoc trace.
pub(crate) fn read_answer(
    reader: impl Read,
    axes: Axes,
    map: &Map,
) -> Result<WrittenSearch, ReadError> {
    let kind = "a list of cells or a table saved as CSV";
    let text = Source::new(reader)?.into_text(kind, path::MEGABYTES)?;
    let goal = map.goal().filter(|_| map.goals().len() == 1);
    let notation = Notation { axes, naming: map.naming(), start: map.start(), goal };
    if let Some(table) = columns::read(&text, notation) {
        return table;
    }
    let pairs = trace::parse(&text, axes).map(|trace| {
        let (start, goal) = (trace.start(), trace.goal());
        WrittenSearch { start, goal, ..trace.into_cells().into() }
    });
    let pairs = pairs.map_err(|error| match error.kind() {
        ReadErrorKind::NoCells => ReadError::new(format!("there are no cells here; give {kind}")),
        _ => error,
    });
    // A title such as `Q1` looks like a cell's name, and a date like a pair, so the longer wins.
    let count = pairs.as_ref().map_or(0, |pairs| pairs.cells.len());
    list::read(&text, notation, count).map_or(pairs, |cells| cells.map(Into::into))
}
