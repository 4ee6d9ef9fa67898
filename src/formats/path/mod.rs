//! Paths, as programs print them.
//!
//! Every language has its own brackets and wrappers, so there is no grammar of each. The text is
//! cut into tokens, each pair of brackets is reduced to what it holds, and the lines that hold
//! cells are picked out from the captions around them.

mod items;
mod json;
mod lines;
mod moves;
mod parser;

use std::io::Read;

use super::source::{Source, Span};
use super::{Map, ReadError, ReadErrorKind};
use crate::{OutOfMemory, grid::Point};

/// Room for a path of ten million cells.
pub(super) const MEGABYTES: usize = 128;

/// Which of a cell's two numbers is the column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Axes {
    /// The first, or the one named `x`.
    #[default]
    ColumnRow,
    /// The second, or the one named `y`, as in `grid[x][y]`.
    RowColumn,
}

impl Axes {
    /// The column and the row, given the first or `x`, and the second or `y`.
    pub(super) fn order<T>(self, x: T, y: T) -> (T, T) {
        if self == Self::ColumnRow { (x, y) } else { (y, x) }
    }
}

/// Reads the cells of a path, without judging them. No cells means that there is no path.
///
/// It takes pairs in any brackets, objects with `x` and `y` or of two whole numbers, or a cell a
/// line, and skips captions above and below them. Numbers named `row` and `col` are read as such
/// whatever `axes` says.
///
/// # Errors
///
/// The text is cut short, or holds more than one path. If it is only words, the kind is
/// [`ReadErrorKind::NoCells`]; if it is moves, [`ReadErrorKind::NoStart`].
///
/// ```
/// use pathlight::formats::{Axes, read_path};
/// use pathlight::grid::Point;
///
/// let read = |text: &str| read_path(text.as_bytes(), Axes::ColumnRow);
/// assert_eq!(read("Path: [(0, 0), (1, 0)]")?, [Point::new(0, 0), Point::new(1, 0)]);
/// assert_eq!(read("None")?, []);
/// assert_eq!(read("0 0\n1 0.5").unwrap_err().line(), Some(2));
/// # Ok::<(), pathlight::formats::ReadError>(())
/// ```
pub fn read_path(reader: impl Read, axes: Axes) -> Result<Vec<Point>, ReadError> {
    read_path_from(reader, axes, None)
}

/// [`read_path`], but the path may also be moves such as `down right` or `DDRR`, from `start`.
pub(crate) fn read_path_from(
    reader: impl Read,
    axes: Axes,
    start: Option<Point>,
) -> Result<Vec<Point>, ReadError> {
    parse(&Source::new(reader)?.into_text("a path", MEGABYTES)?, axes, start)
}

/// [`read_path_from`] the start of `map`, on which a move may cross an edge that joins another.
pub(crate) fn read_path_on(
    reader: impl Read,
    axes: Axes,
    map: &Map,
) -> Result<Vec<Point>, ReadError> {
    let text = Source::new(reader)?.into_text("a path", MEGABYTES)?;
    match parse(&text, axes, None) {
        Err(error) if error.kind() == ReadErrorKind::NoStart => {
            let around = |cell| map.rules().wrap().around(cell, map.grid().size());
            Ok(parse(&text, axes, map.start())?.into_iter().map(around).collect())
        }
        cells => cells,
    }
}

pub(super) fn parse(text: &str, axes: Axes, start: Option<Point>) -> Result<Vec<Point>, ReadError> {
    let text = &*json::without_prose(text)?;
    // A sentence has no cells even if it has a stray bracket, as in `Sorry :(`.
    let is_words = text.starts_with(char::is_alphabetic)
        && !text.contains(|c: char| c.is_numeric() || c == '[');
    let cells = match lines::read(text, axes) {
        // Moves may have the start and the goal beside them, but no more cells.
        Ok((cells, are_labelled)) if !are_labelled || cells.len() > 2 => Ok(cells),
        _ if let Some(moves) = moves::find(text) => moves::follow(moves, start),
        Err(Fault { at, error }) if is_words => {
            Err(Fault { at, error: error.of_kind(ReadErrorKind::NoCells) })
        }
        other => other.map(|(cells, _)| cells),
    };
    cells.map_err(|Fault { at, error }| match error.kind() {
        ReadErrorKind::OutOfMemory => error,
        _ => error.at(Span::whole(text).place(at)),
    })
}

/// An error that has yet to be given its line and column, since it may turn out not to matter.
#[derive(Clone, Debug)]
struct Fault<'a> {
    /// A slice of the text.
    at: &'a str,
    error: ReadError,
}

impl From<OutOfMemory> for Fault<'_> {
    fn from(error: OutOfMemory) -> Self {
        Self { at: "", error: error.into() }
    }
}

impl<'a> Fault<'a> {
    fn new(at: &'a str, message: impl std::fmt::Display) -> Self {
        Self { at, error: ReadError::new(message) }
    }

    fn not_a_cell(at: &'a str) -> Self {
        let found = super::words::quote(at);
        Self::new(at, format!("{found} is not a cell; a cell is two whole numbers, such as 3,12"))
    }

    fn second_list(at: &'a str) -> Self {
        Self::new(at, "there are more cells here, apart from the first list; keep only the path")
    }
}
