//! What a JSON object says beside its grid.
//!
//! The rows are streamed by the list reader, since a tree of them would take 32 bytes a cell.
//! `serde_json` reads the rest of the object, with a placeholder where they stood.

use std::convert::identity;

use serde_json::{Map, Value};

use crate::formats::words::{list, quote};
use crate::formats::{
    Axes, Note, ReadError, ReadOptions, Remedy, error::check_memory, path, serial,
};
use crate::formats::{sheet::Sheet, source::WINDOW};

const PLACEHOLDER: &str = "\u{e000}";

pub(super) fn begins(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
        && text.contains(':')
}

/// The error for an object in which no list is a map.
pub(super) fn without_grid(text: &str) -> ReadError {
    if text.len() > WINDOW {
        return ReadError::too_large(
            "a grid must begin in the first 128 KiB, in rows of under 1 MB",
        );
    }
    let keys = |object: Map<_, _>| list(object.keys().map(|key| quote(key)), 12);
    serial::json(text).map_or_else(identity, |object| {
        let fix = "a map has a value for every cell, as in `\"grid\": [[0, 1], [0, 0]]`";
        ReadError::new(format!("no grid was found under the keys {}; {fix}", keys(object)))
    })
}

/// Takes the endpoints and the width from the object around a grid, if there is one. Gives the
/// text before and after that object.
pub(super) fn read_beside<'a>(
    sheet: &mut Sheet,
    before: &'a str,
    after: &'a str,
    options: &ReadOptions,
) -> Result<(&'a str, &'a str), ReadError> {
    let Some((open, close)) = before.find('{').zip(after.rfind('}')) else {
        return Ok((before, after));
    };
    check_memory(32 * (before.len() + after.len()))?;
    // A comma after the last field is a common mistake.
    let (head, tail) = (&before[open..], after[..close].trim_end().trim_end_matches(','));
    let root =
        serde_json::from_str(&format!("{head}\"{PLACEHOLDER}\"{tail}}}")).unwrap_or_default();
    let Some((key, parent)) = holder(&root) else { return Ok((before, after)) };
    let field = |names: &[&str]| {
        // A ROS message has its size under `info`.
        let inner = parent.get("info").and_then(Value::as_object).into_iter().flatten();
        let mut fields = parent.iter().chain(root.as_object().into_iter().flatten()).chain(inner);
        fields.find(|(key, _)| names.iter().any(|name| key.eq_ignore_ascii_case(name)))
    };
    let mut used = vec![key];
    let mut cells = |names| {
        let (key, value) = field(names)?;
        let cells = path::parse(&value.to_string(), options.axes, None).ok()?;
        used.push(key);
        Some(cells)
    };
    sheet.facts.start = cells(&["start", "source"]).and_then(|cells| cells.first().copied());
    sheet.facts.goals = cells(&["goal", "goals", "end", "target", "finish"]).unwrap_or_default();
    if (sheet.facts.start.is_some() || !sheet.facts.goals.is_empty())
        && options.axes == Axes::ColumnRow
    {
        let note = Note::from("the endpoints beside the grid were read as column, row");
        sheet.note(note.with_remedy(Remedy::RowColumn, "reads them as row, column"));
    }
    let mut side = |names| {
        let (key, side) = field(names)?;
        used.push(key);
        side.as_u64().map(|side| side as usize)
    };
    let (width, height) = (side(&["width", "cols", "columns"]), side(&["height", "rows"]));
    // A flat list is cut into rows of the stated width.
    let (cells, is_flat) = (sheet.low.len(), sheet.width == 1 || sheet.width == sheet.low.len());
    sheet.width =
        width.filter(|&width| is_flat && cells.is_multiple_of(width)).unwrap_or(sheet.width);
    // A size that is a multiple of the grid's on both sides is in pixels.
    let (columns, rows) = (sheet.width, cells / sheet.width);
    let fits = |(w, h): &(usize, usize)| {
        w.checked_mul(*h) == Some(cells)
            || w % columns == 0 && h.checked_mul(columns) == w.checked_mul(rows)
    };
    if let Some((width, height)) =
        width.zip(height).filter(|it| !fits(it) && options.lines.is_none())
    {
        let doubt = if columns == 2 { "is it a list of cells?" } else { "is a row missing?" };
        let message = format!(
            "{} does not have the {width}x{height} cells that are stated; {doubt}",
            quote(key)
        );
        return Err(
            ReadError::new(message).with_remedy(Remedy::Lines(None), "reads the grid as it is")
        );
    }
    let skipped = list(parent.keys().filter(|key| !used.contains(key)).map(|key| quote(key)), 12);
    let note = || format!("the grid is under {}; skipped: {skipped}", quote(key)).into();
    sheet.facts.notes.extend((!skipped.is_empty()).then(note));
    Ok((&before[..open], &after[close + 1..]))
}

/// The placeholder's key, and the object that has it.
fn holder(value: &Value) -> Option<(&String, &Map<String, Value>)> {
    match value {
        Value::Array(items) => items.iter().find_map(holder),
        Value::Object(object) => object.iter().find_map(|(key, value)| {
            if value == PLACEHOLDER || value[0] == PLACEHOLDER {
                Some((key, object))
            } else {
                holder(value)
            }
        }),
        _ => None,
    }
}
