//! The cells that a search took, in order: written like a path, or as a trace for Posthoc.

use std::io::Read;

use serde::Deserialize;

use super::{Axes, ReadError, error::check_memory, path, serial, source::Source};
use crate::grid::Point;
use crate::memory;

/// What someone's search did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    cells: Vec<Point>,
    start: Option<Point>,
    goal: Option<Point>,
}

impl Trace {
    /// The cells in the order that the search took them, one a step.
    pub fn into_cells(self) -> Vec<Point> {
        self.cells
    }

    /// The cell of a Posthoc trace's `source` event.
    pub fn start(&self) -> Option<Point> {
        self.start
    }

    /// The cell of a Posthoc trace's `destination` event.
    pub fn goal(&self) -> Option<Point> {
        self.goal
    }
}

/// Reads the cells that a search took, in the order that it took them.
///
/// The text is in any form that [`read_path`](super::read_path) takes, or is a Posthoc trace in
/// JSON or YAML, of up to 128 MB. Of a Posthoc trace only the `type`, `x` and `y` of its events are
/// read.
///
/// # Errors
///
/// As for a path. A Posthoc trace must have events that take a cell, with whole numbers as their
/// `x` and `y`.
///
/// ```
/// use pathlight::formats::{Axes, read_trace};
///
/// let trace = r#"{"events": [{"type": "source"}, {"type": "expanding", "x": 2, "y": 1}]}"#;
/// assert_eq!(read_trace(trace.as_bytes(), Axes::ColumnRow)?.into_cells()[0].to_string(), "2,1");
/// # Ok::<(), pathlight::formats::ReadError>(())
/// ```
pub fn read_trace(reader: impl Read, axes: Axes) -> Result<Trace, ReadError> {
    parse(&Source::new(reader)?.into_text("a trace", path::MEGABYTES)?, axes)
}

pub(super) fn parse(text: &str, axes: Axes) -> Result<Trace, ReadError> {
    let has = |words: [&str; 2]| words.iter().any(|word| text.contains(word));
    let is_key = |line: &str| line.starts_with("events:") || line.starts_with("eventList:");
    let is_json = text.trim_start().starts_with('{') && has(["\"events\"", "\"eventList\""]);
    if !is_json && !text.lines().any(is_key) {
        return Ok(Trace { cells: path::parse(text, axes, None)?, start: None, goal: None });
    }
    check_memory(8 * text.len())?;
    let Posthoc { events } = match is_json {
        true => serial::json(text)?,
        false => cfg_select! {
            feature = "yaml" => serial::yaml(text)?,
            _ => Err(super::missing_feature("a trace in YAML", "yaml"))?,
        },
    };
    let end = |kind| events.iter().find(|event| event.kind == kind)?.cell(axes).ok();
    Ok(Trace { cells: taken(&events, axes)?, start: end("source"), goal: end("destination") })
}

#[derive(Deserialize)]
struct Posthoc {
    #[serde(alias = "eventList")]
    events: Vec<Event>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    #[serde(rename = "type")]
    kind: String,
    x: Option<f64>,
    y: Option<f64>,
    /// Where older traces keep `x` and `y`.
    variables: Option<Box<Event>>,
}

fn taken(events: &[Event], axes: Axes) -> Result<Vec<Point>, ReadError> {
    let expands = |event: &Event| matches!(&*event.kind, "expanding" | "expand");
    let closes = |event: &Event| matches!(&*event.kind, "closing" | "close");
    let has_expansions = events.iter().any(expands);
    let (mut cells, mut closed) = (Vec::new(), None);
    for group in events.split_inclusive(closes) {
        let closed_next = group.last().filter(|event| closes(event));
        let closed_next = closed_next.and_then(|event| event.cell(axes).ok());
        let takes = |event: &&Event| if has_expansions { expands(event) } else { closes(event) };
        for (nth, event) in group.iter().filter(takes).enumerate() {
            let cell = event.cell(axes)?;
            memory::push(&mut cells, cell)?;
            // Warthog logs a relaxation as an expansion too. The real one is beside its closing.
            if nth == 0 && (closed_next == Some(cell) || closed == Some(cell)) {
                break;
            }
        }
        closed = closed_next;
    }
    let none = || ReadError::new("no event of the trace is of the type `expanding` or `expand`");
    if cells.is_empty() { Err(none()) } else { Ok(cells) }
}

impl Event {
    fn cell(&self, axes: Axes) -> Result<Point, ReadError> {
        let holder = self.variables.as_deref().filter(|_| self.x.is_none()).unwrap_or(self);
        let whole = |number: Option<f64>| number.filter(|&n| f64::from(n as i32) == n);
        let Some((x, y)) = whole(holder.x).zip(whole(holder.y)) else {
            let message = format!("an event of the type `{}` has no whole `x` and `y`", self.kind);
            return Err(ReadError::new(format!("{message}; log both for each cell")));
        };
        let (column, row) = axes.order(x as i32, y as i32);
        Ok(Point::new(column, row))
    }
}
