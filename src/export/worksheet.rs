//! What turns a figure into a question's sheet or its key.

use super::steps::{Column, StepTable};
use super::{Subject, statement};
use crate::picture::Worksheet;
use crate::scene::Moment;

/// A longer search has no table in a picture.
const MOST_ROWS: u32 = 100;

/// The figure of step 0 is a sheet, and any later figure of a saved question is a key.
pub(super) fn of(subject: &Subject, last: Moment) -> Option<Worksheet> {
    let is_blank = last.step() == 0;
    if !subject.options.figure
        || subject.versus.is_some()
        || !is_blank && subject.map.settings().is_none()
    {
        return None;
    }
    let table = StepTable::on_paper(last, subject.map.naming());
    let rows = match is_blank {
        _ if last.recording().steps() > MOST_ROWS => Vec::new(),
        true => table.blank_rows().collect(),
        false => table.rows().collect(),
    };
    let name = subject.student.map(str::to_owned).or(is_blank.then(String::new));
    Some(Worksheet {
        name,
        paragraphs: statement::paragraphs(subject.map, last.settings()),
        titles: table.columns.iter().copied().map(Column::title).collect(),
        rows,
    })
}
