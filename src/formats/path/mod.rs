//! Paths, as programs print them.
//!
//! Every language has its own brackets and wrappers, so there is no grammar of each. The text is
//! cut into tokens, each pair of brackets is reduced to what it holds, and the lines that hold
//! cells are picked out from the captions around them.

mod items;
mod lines;
mod parser;
mod tokens;

use std::io::Read;

use super::error::offset;
use super::{ReadError, document::Document};
use crate::grid::Point;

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

/// Reads the cells of a path, without judging them. No cells means that there is no path.
///
/// It takes pairs in any brackets, objects with `x` and `y`, or a cell a line, and skips captions
/// above and below them. Numbers named `row` and `col` are read as such whatever `axes` says.
///
/// # Errors
///
/// The text is not a path, is cut short, or holds more than one.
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
    let document = Document::read(reader, "a path")?;
    lines::read(document.text(), axes).map_err(|fault| document.error(fault.at, fault.message))
}

/// An error that has yet to be given its line and column, since it may turn out not to matter.
#[derive(Clone, Debug)]
struct Fault<'a> {
    /// A slice of the text.
    at: &'a str,
    message: String,
}

impl<'a> Fault<'a> {
    fn new(at: &'a str, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    fn not_a_cell(at: &'a str) -> Self {
        let found = super::error::quote(at);
        Self::new(at, format!("{found} is not a cell; a cell is two whole numbers, such as 3,12"))
    }

    fn second_list(at: &'a str) -> Self {
        Self::new(at, "there are more cells here, apart from the first list; keep only the path")
    }
}

/// The slice of `text` from the beginning of its slice `first` to the end of its slice `last`.
fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}
