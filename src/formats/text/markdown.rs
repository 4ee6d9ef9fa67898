//! Markdown tables, which are rewritten as values between semicolons.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{doubtful_line, labels};
use crate::formats::{ReadError, place::Place};

fn cells(line: &str) -> Vec<&str> {
    let line = line.trim().strip_prefix('|').unwrap_or(line.trim());
    line.split_terminator('|').map(|cell| cell.trim().trim_matches('`')).collect()
}

/// Whether `line` is like the one under a table's heading.
pub(super) fn is_rule(line: &str) -> bool {
    let is_dashes = |cell: &&str| cell.contains('-') && cell.chars().all(|c| "-:".contains(c));
    line.contains('|') && cells(line).len() > 1 && cells(line).iter().all(is_dashes)
}

/// `text` with its tables rewritten, line for line. `given` are the lines that hold the grid.
pub(super) fn rewrite(
    text: &str,
    given: Option<&RangeInclusive<usize>>,
) -> Result<String, ReadError> {
    let (mut out, lines) = (String::new(), Vec::from_iter(text.lines()));
    let (mut line, mut is_under_drawing) = (1, false);
    for part in lines.chunk_by(|a, b| a.contains('|') && b.contains('|')) {
        match *part {
            // A drawn maze may have such a rule too, but it has more, or a wall above.
            [heading, rule, ref body @ ..]
                if is_rule(rule) && !is_under_drawing && !body.iter().any(|row| is_rule(row)) =>
            {
                let (names, count) = (cells(heading), labels::columns(heading));
                let firsts =
                    BTreeSet::from_iter(body.iter().map(|row| cells(row).first().copied()));
                let has_labels = count.is_some_and(|count| count + 1 == names.len())
                    && firsts.len() == body.len();
                let counts = has_labels || count == Some(names.len()) && names.len() > 2;
                let held = BTreeSet::from_iter(body.iter().flat_map(|row| cells(row)));
                let is_cell = |name: &&str| !name.is_empty() && held.contains(name);
                if given.is_none() && !counts && names.iter().any(is_cell) {
                    let (place, last) = (Place { line, column: 1 }, line + 1 + body.len());
                    return Err(doubtful_line(place, [line + 2, last], [line, last]));
                }
                // A heading that is a row moves down, into the place of the rule.
                let is_row = !counts && given.is_some_and(|given| given.contains(&line));
                for row in ["", if is_row { heading } else { "" }].iter().chain(body) {
                    let cells = cells(row).into_iter().skip(has_labels.into());
                    let cells = cells.map(|cell| if cell.is_empty() { "space" } else { cell });
                    out += &(Vec::from_iter(cells).join(";").replace("**", "") + "\n");
                }
            }
            _ => out.extend(part.iter().flat_map(|&line| [line, "\n"])),
        }
        line += part.len();
        is_under_drawing = part[0].contains(['+', '_', '#'])
            && !part[0].contains(char::is_alphabetic)
            || part[0].trim().starts_with("--");
    }
    Ok(out)
}
