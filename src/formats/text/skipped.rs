//! The lines on one side of the grid that are not part of it.

use crate::formats::place::Place;
use crate::formats::source::{Span, without_fence};
use crate::formats::words::quote;
use crate::formats::{Note, ReadError, Remedy};

#[derive(Default)]
pub(in crate::formats) struct Skipped {
    /// Where the first begins, and the line in quotes.
    pub first: Option<(Place, String)>,
    pub last_line: usize,
}

impl Skipped {
    /// The lines of `span` that hold more than the brackets and punctuation of a list.
    pub fn of(span: Span) -> Self {
        let mut skipped = Self::default();
        for (line, text) in (span.start.line..).zip(span.text.lines().map(without_fence)) {
            if text.contains(|c: char| !c.is_whitespace() && !"[](){},;".contains(c)) {
                skipped.add(Span { text, start: Place { line, column: 1 } });
            }
        }
        skipped
    }

    pub fn add(&mut self, line: Span) {
        self.first.get_or_insert_with(|| (line.place(line.text.trim()), quote(line.text.trim())));
        self.last_line = line.start.line;
    }

    pub fn note(&self) -> Option<Note> {
        let (Place { line, .. }, text) = self.first.as_ref()?;
        Some(Note::from(match self.last_line {
            last if last == *line => format!("line {line} was skipped: {text}"),
            last => format!("lines {line} to {last} were skipped, from {text}"),
        }))
    }

    /// The error for a file that has only these lines.
    pub fn no_map(&self) -> ReadError {
        let fix = "use `.` for free and `#` for a wall, or numbers";
        match &self.first {
            Some((place, text)) => place
                .error(format!("no map was found: {text} is not a row of cells; {fix}"))
                .with_remedy(Remedy::Lines(None), "says which lines are rows"),
            None => ReadError::new("the file holds no cells; a map needs at least one row"),
        }
    }
}
