//! Why a map could not be read or written, in words that are safe to print.

use std::{fmt, io};

use crate::grid::Point;

/// Why a file is not a map.
///
/// It prints as the line and column, where there are any, then the cause and the fix. It leaves
/// the file's name to the caller, and never holds a control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    io_kind: Option<io::ErrorKind>,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What kind of failure it was, if the file could not be read at all.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.io_kind
    }

    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self { line: None, column: None, message: printable(&message.to_string()), io_kind: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(f, "{}: ", Place { line, column })?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self { io_kind: Some(error.kind()), ..Self::new(error) }
    }
}

/// A line and a column of a text, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl Place {
    pub fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError { line: Some(self.line), column: Some(self.column), ..ReadError::new(message) }
    }
}

/// Why a map was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no costs, and this cell is the first to cost more than 1.
    #[error(
        "the Moving AI format cannot hold terrain costs, and cell {0} has one; \
         save under a name that does not end in .map"
    )]
    Terrain(Point),
    /// This endpoint is outside the grid, so the file would not open again.
    #[error("the endpoint {0} is outside the map")]
    Outside(Point),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<WriteError> for io::Error {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error,
            other => Self::new(io::ErrorKind::InvalidInput, other),
        }
    }
}

/// Where `part`, a slice of `text`, begins in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A piece of a file in backticks, cut short if it is long.
pub(super) fn quote(text: &str) -> String {
    format!("`{}`", shorten(text, 40))
}

/// No more than `longest` characters of `text`.
pub(super) fn shorten(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `text` with an escape for each character that a terminal would obey or hide.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\'' | '"' | '\\' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}
