//! Moving AI scenario files: queries with known answers.

use std::{io::Read, str::FromStr};

use super::error;
use super::{ReadError, document::Document, error::quote};
use crate::grid::{Point, Size};

const COLUMNS: &str = "bucket, map, width, height, start x, start y, goal x, goal y and length";

/// One row of a scenario file: a query, and the length of its shortest path under
/// [`Diagonal::BothFree`](crate::grid::Diagonal::BothFree).
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    line: usize,
    bucket: u32,
    map: String,
    size: Size,
    start: Point,
    goal: Point,
    length: f64,
    /// How far the file's rounding may have moved the length.
    rounding: f64,
}

impl Problem {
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

    /// The size that the map should have.
    pub fn size(&self) -> Size {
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
pub fn read_scenario(reader: impl Read) -> Result<Vec<Problem>, ReadError> {
    let document = Document::read(reader, "a scenario")?;
    let (mut problems, mut decimals) = (Vec::new(), 0);
    for (line, text) in (1..).zip(document.text().lines()) {
        // Files that were joined end to end repeat the mark and the version line.
        let text = text.trim_start_matches('\u{feff}').trim();
        let fields: Vec<&str> = text.split_whitespace().map(unquoted).collect();
        match fields[..] {
            [] => {}
            [first, ..] if first.starts_with('#') => {}
            [word, version] if word.eq_ignore_ascii_case("version") => {
                if version.parse() != Ok(1.0) {
                    let message = format!("version {} is unknown: only 1 is read", quote(version));
                    return Err(document.error(version, message));
                }
            }
            [.., length] => {
                problems.push(row(&document, line, text, &fields)?);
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
    document: &Document,
    line: usize,
    text: &str,
    fields: &[&str],
) -> Result<Problem, ReadError> {
    // The map's name may hold spaces, so the numbers are counted from the end.
    let &[bucket, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields else {
        if text.starts_with("type ") {
            return Err(document.error(text, "this is a map; give its .scen file"));
        }
        let found = fields.len();
        let message = format!("expected 9 fields between tabs or spaces, not {found}: {COLUMNS}");
        return Err(document.error(text, message));
    };
    let offset = |field: &str| error::offset(text, field);
    let map = &text[offset(bucket) + bucket.len()..offset(width)];
    let map = map.trim_matches(|c: char| c == '"' || c.is_whitespace());
    let bucket = whole(document, bucket, "bucket")?;
    let size = Size::new(whole(document, width, "width")?, whole(document, height, "height")?)
        .map_err(|error| document.error(width, error))?;
    let start =
        Point::new(whole(document, start_x, "start x")?, whole(document, start_y, "start y")?);
    let goal = Point::new(whole(document, goal_x, "goal x")?, whole(document, goal_y, "goal y")?);
    let Some(length) = length.parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length))
    else {
        let message = format!("the length {} is not a number such as 4.82843", quote(length));
        return Err(document.error(length, message));
    };
    Ok(Problem { line, bucket, map: map.to_owned(), size, start, goal, length, rounding: 0.0 })
}

/// A spreadsheet may put every field in quotes.
fn unquoted(field: &str) -> &str {
    field.trim_matches('"')
}

fn whole<T: FromStr>(document: &Document, field: &str, name: &str) -> Result<T, ReadError> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn with_lengths(lengths: &[&str]) -> Vec<Problem> {
        let rows = lengths.iter().map(|length| format!("0 a.map 9 9 0 0 1 1 {length}\n"));
        read_scenario(rows.collect::<String>().as_bytes()).unwrap()
    }

    #[test]
    fn the_tolerance_follows_the_digits_of_the_whole_file() {
        let cases: [(&[&str], f64, f64); 5] = [
            (&["132.4", "244.95"], 132.405, 132.41),
            (&["132.4", "4.82843"], 132.401, 132.405),
            (&["3.41421356"], 3.414_23, 3.414_3),
            (&["1"], 1.0, 1.4),
            (&["1.41e1"], 14.14, 14.2),
        ];
        for (lengths, near, far) in cases {
            let problem = &with_lengths(lengths)[0];
            assert!(problem.accepts(Some(near)) && !problem.accepts(Some(far)), "{lengths:?}");
        }
    }

    #[test]
    fn length_zero_means_unreachable_unless_the_ends_are_one_cell() {
        let text = "0 a.map 9 9 0 0 1 1 0\n0 a.map 9 9 1 1 1 1 0.00";
        let problems = read_scenario(text.as_bytes()).unwrap();
        assert!(problems[0].accepts(None) && !problems[0].accepts(Some(1.0)));
        assert!(problems[1].accepts(Some(0.0)) && !problems[1].accepts(None));
    }

    #[test]
    fn names_keep_their_spaces_and_rows_their_lines() {
        let text = "\u{feff}version 1.0\r\n\r\n7\tmy maps/a b.map\t9\t8\t0\t1\t2\t3\t4\r\n";
        let problem = &read_scenario(text.as_bytes()).unwrap()[0];
        assert_eq!((problem.line(), problem.bucket(), problem.map()), (3, 7, "my maps/a b.map"));
        assert_eq!(
            format!("{} {} {}", problem.size(), problem.start(), problem.goal()),
            "9x8 0,1 2,3"
        );
    }

    #[test]
    fn fields_may_be_quoted() {
        let read = |text: &str| read_scenario(text.as_bytes()).unwrap();
        let quoted = r#""0" "a b.map" "9" "9" "0" "0" "1" "1" "1.41""#;
        assert_eq!(read(quoted), read("0 a b.map 9 9 0 0 1 1 1.41"));
    }

    #[test]
    fn errors_give_the_place_and_the_cause() {
        for (text, expected) in [
            ("version 1\n", "there are no rows"),
            ("version 2\n", "line 1, column 9: version `2` is unknown"),
            ("type octile\n", "line 1, column 1: this is a map"),
            ("\n0 a.map 9 9 0 0 1 1", "line 2, column 1: expected 9 fields"),
            ("0 é.map 9 9 0 x 1 1 2", "line 1, column 15: the start y `x`"),
            ("0 a.map 0 9 0 0 1 1 2", "line 1, column 9: a map needs"),
            ("0 a.map 9 9 0 0 1 1 NaN", "line 1, column 21: the length `NaN`"),
            ("0 a.map 9 9 0 0 1 1 1,41", "line 1, column 21: the length `1,41`"),
        ] {
            let error = read_scenario(text.as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
