//! The step table in columns, to be read in a terminal.

use std::io::{self, Write};

use super::steps::{Column, StepTable};
use crate::formats::Naming;
use crate::scene::Moment;

/// The least width of a list, however narrow the terminal is.
const NARROWEST: usize = 14;

/// The open and the closed list share whatever `width` the other columns leave, on several lines.
pub(super) fn write(
    out: &mut dyn Write,
    last: Moment,
    naming: Naming,
    width: usize,
) -> io::Result<()> {
    let mut table = StepTable::new(last, naming, 2);
    table.columns.retain(|column| !matches!(column, Column::Opened | Column::Improved));
    let titles = Vec::from_iter(table.columns.iter().map(|column| column.title().to_owned()));
    let mut widths = Vec::from_iter(titles.iter().map(String::len));
    for row in table.rows() {
        widths.iter_mut().zip(&row).for_each(|(width, entry)| *width = entry.len().max(*width));
    }
    if let [fixed @ .., open, closed] = &mut widths[..] {
        let room = width.saturating_sub(fixed.iter().map(|width| width + 3).sum::<usize>() + 3);
        *closed = (*closed).min((room * 2 / 5).max(NARROWEST));
        *open = (*open).min(room.saturating_sub(*closed).max(NARROWEST));
    }
    let rule = Vec::from_iter(widths.iter().map(|&width| "-".repeat(width)));
    for row in [titles, rule].into_iter().chain(table.rows()) {
        let entries =
            Vec::from_iter(row.iter().zip(&widths).map(|(entry, &width)| lines(entry, width)));
        for line in 0..entries.iter().map(Vec::len).max().unwrap_or(0) {
            let parts =
                entries.iter().zip(&widths).zip(&table.columns).map(|((lines, width), column)| {
                    let text = lines.get(line).map_or("", |text| text.trim_end());
                    if column.is_number() {
                        format!("{text:>width$}")
                    } else {
                        format!("{text:width$}")
                    }
                });
            writeln!(out, "{}", Vec::from_iter(parts).join(" | ").trim_end())?;
        }
    }
    Ok(())
}

/// A list, broken between its items.
fn lines(list: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in list.split_inclusive("; ") {
        match lines.last_mut() {
            Some(line) if line.len() + item.trim_end().len() <= width => *line += item,
            _ => lines.push(item.to_owned()),
        }
    }
    lines
}
