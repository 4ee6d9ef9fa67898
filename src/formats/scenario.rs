//! Moving AI scenario files: queries with known answers.

use std::{io::Read, str::FromStr};

use super::ReadError;
use super::error::check_memory;
use super::source::{Source, Span, after, before};
use super::words::quote;
use crate::grid::{Point, Size};
use crate::memory;

/// Room for a million rows.
const MEGABYTES: usize = 128;
const COLUMNS: &str = "bucket, map, width, height, start x, start y, goal x, goal y and length";

/// One row of a scenario file: a query, and the length of its shortest path under
/// [`Diagonal::BothFree`](crate::grid::Diagonal::BothFree).
#[derive(Clone, Debug, PartialEq)]
pub struct ScenarioRow {
    line: usize,
    bucket: u32,
    map: String,
    size: Option<Size>,
    start: Point,
    goal: Point,
    length: f64,
    /// How far the file's rounding may have moved the length.
    rounding: f64,
}

impl ScenarioRow {
    /// The row's line in its file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The group of rows of similar length that it belongs to.
    pub fn bucket(&self) -> u32 {
        self.bucket
    }

    /// The map's file as the row names it, often with a folder that does not exist.
    pub fn map(&self) -> &str {
        &self.map
    }

    /// The size that the map should have. Version 0 states none.
    pub fn stated_size(&self) -> Option<Size> {
        self.size
    }

    /// The start. It may be on a wall, off the map, or the same cell as the goal.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The goal.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// The shortest length, or `None` if the goal is unreachable, which a file writes as 0.
    pub fn length(&self) -> Option<f64> {
        (self.length != 0.0 || self.start == self.goal).then_some(self.length)
    }

    /// Whether a search's cost, or its lack of a path, agrees with the row as far as the file's
    /// digits can tell.
    pub fn accepts(&self, cost: Option<f64>) -> bool {
        match (self.length(), cost) {
            (Some(length), Some(cost)) => (cost - length).abs() <= self.rounding.max(1e-5 * length),
            (length, cost) => length.is_none() && cost.is_none(),
        }
    }
}

/// Reads a Moving AI scenario file, which holds at least one row.
///
/// ```
/// let text = "version 1\n0\tarena.map\t49\t49\t1\t11\t2\t12\t1.41421\n";
/// let problems = pathlight::formats::read_scenario(text.as_bytes())?;
/// assert_eq!(problems[0].map(), "arena.map");
/// assert!(problems[0].accepts(Some(2f64.sqrt())));
/// # Ok::<(), pathlight::formats::ReadError>(())
/// ```
pub fn read_scenario(reader: impl Read) -> Result<Vec<ScenarioRow>, ReadError> {
    let text = Source::new(reader)?.into_text("a scenario", MEGABYTES)?;
    // Each row keeps the name of its map.
    check_memory(2 * text.len())?;
    let document = Span::whole(&text);
    let (mut problems, mut decimals, mut has_sizes) = (Vec::new(), 0, None);
    for (line, text) in (1..).zip(text.lines()) {
        // Files that were joined end to end repeat the mark and the version line.
        let text = text.trim_start_matches('\u{feff}').trim();
        let fields: Vec<&str> = text.split_whitespace().take(1000).map(unquoted).collect();
        match fields[..] {
            [] => {}
            [first, ..] if first.starts_with('#') => {}
            [word, version] if word.eq_ignore_ascii_case("version") => {
                let unknown = || format!("version {} is unknown: 0 and 1 are read", quote(version));
                let number = version.parse().ok().filter(|number| [0.0, 1.0].contains(number));
                has_sizes = Some(number.ok_or_else(|| document.error(version, unknown()))? == 1.0);
            }
            [.., length] => {
                let has_size = *has_sizes.get_or_insert(fields.len() != 7);
                memory::push(&mut problems, row(document, line, text, &fields, has_size)?)?;
                decimals = decimals.max(decimals_of(length));
            }
        }
    }
    if problems.is_empty() {
        return Err(ReadError::new(format_args!("there are no rows; each holds {COLUMNS}")));
    }
    // Writers drop trailing zeros, so only the longest number shows how a file was rounded. A file
    // of whole numbers is taken at its word.
    if decimals > 0 {
        let rounding = 0.51 / 10f64.powi(decimals);
        problems.iter_mut().for_each(|problem| problem.rounding = rounding);
    }
    Ok(problems)
}

fn row(
    document: Span,
    line: usize,
    text: &str,
    fields: &[&str],
    states_size: bool,
) -> Result<ScenarioRow, ReadError> {
    // The map's name may hold spaces, so the numbers are counted from the end.
    let expected = if states_size { 9 } else { 7 };
    let (&[bucket, _, .., start_x, start_y, goal_x, goal_y, length], true) =
        (fields, fields.len() >= expected)
    else {
        if text.starts_with("type ") {
            return Err(document.error(text, "this is a map; give its .scen file"));
        }
        let message = format!("expected {expected} fields between tabs or spaces");
        return Err(document.error(text, format!("{message}, not {}: {COLUMNS}", fields.len())));
    };
    let numbers = &fields[fields.len() + 2 - expected..];
    let map = before(after(text, bucket), numbers[0]);
    let map = map.trim_matches(|c: char| c == '"' || c.is_whitespace()).to_owned();
    let bucket = whole(document, bucket, "bucket")?;
    let start =
        Point::new(whole(document, start_x, "start x")?, whole(document, start_y, "start y")?);
    let goal = Point::new(whole(document, goal_x, "goal x")?, whole(document, goal_y, "goal y")?);
    let size = || {
        let width = whole(document, numbers[0], "width")?;
        let height = whole(document, numbers[1], "height")?;
        Size::new(width, height).map_err(|error| document.error(numbers[0], error))
    };
    let size = states_size.then(size).transpose()?;
    let Some(length) = length.parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length))
    else {
        let message = format!("the length {} is not a number such as 4.82843", quote(length));
        return Err(document.error(length, message));
    };
    Ok(ScenarioRow { line, bucket, map, size, start, goal, length, rounding: 0.0 })
}

/// A spreadsheet may put every field in quotes.
fn unquoted(field: &str) -> &str {
    field.trim_matches('"')
}

fn whole<T: FromStr>(document: Span, field: &str, name: &str) -> Result<T, ReadError> {
    field.parse().map_err(|_| {
        let message = format!("the {name} {} is not a whole number in range", quote(field));
        document.error(field, format_args!("{message}; a row holds {COLUMNS}"))
    })
}

/// The decimal places that a valid number is written to.
fn decimals_of(number: &str) -> i32 {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
    places.saturating_sub(exponent.parse().unwrap_or(0))
}
