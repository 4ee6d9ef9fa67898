//! Rows of fields, as a spreadsheet saves them or as Markdown draws them.

use super::ReadError;
use super::source::Span;

/// What may stand between fields, the least likely to be part of one first.
pub(super) const SEPARATORS: [u8; 4] = *b"\t|;,";

pub(super) struct Record<'a> {
    /// The text from the record's first line on.
    rest: &'a str,
    pub fields: Vec<String>,
}

impl<'a> Record<'a> {
    pub fn new(rest: &'a str, fields: Vec<String>) -> Self {
        Self { rest, fields }
    }

    /// A field that is missing is empty.
    pub fn get(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    pub fn line(&self) -> &'a str {
        self.rest.lines().next().unwrap_or(self.rest)
    }

    /// `text` is the whole file.
    pub fn error(&self, text: &str, message: impl std::fmt::Display) -> ReadError {
        Span::whole(text).error(self.rest, message)
    }
}

/// The records of `text`, with their fields trimmed.
pub(super) fn records(text: &str, separator: u8) -> impl Iterator<Item = Record<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Valid text in memory, with rows of any length, leaves the reader nothing to refuse.
    builder.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let rest = text[start..].trim_start_matches('\n');
        Record { rest, fields: record.iter().map(str::to_owned).collect() }
    })
}

/// Each of the first lines of `text`, among which a header is looked for, with all that follows it.
pub(super) fn first_lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    const MOST_LINES: usize = 200;
    const LONGEST: usize = 10_000;
    let lines = text.split_inclusive('\n').take(MOST_LINES).filter(|line| line.len() < LONGEST);
    lines.map(|line| (line, super::source::after(text, line)))
}

/// A column's title in lower case, without spaces, punctuation or anything from a bracket or `=` on.
pub(super) fn title(field: &str) -> String {
    let field = field.trim_start_matches(['(', '[']);
    let first = field.split(['(', '[', '=']).next().unwrap_or(field);
    first.to_lowercase().matches(char::is_alphanumeric).collect()
}
