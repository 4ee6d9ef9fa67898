//! Finding the grid in a text that has no header: a typed maze, a matrix, or an array in code.
//!
//! The grid is the largest block of like rows, which are either lines or the items of a list. It
//! is found in the head of the text, and then read as a stream. Whatever else there is gets a note.

mod block;
mod json;
mod labels;
mod likeness;
mod lines;
mod list;
mod search;
mod separator;
mod table;

use block::Block;
pub(super) use json::invalid as invalid_json;

use super::error::{Place, quote};
use super::legend::Legend;
use super::sheet::Sheet;
use super::source::{Source, Span, without_fence};
use super::{ReadError, ReadErrorKind};

/// A list of pairs or a single row may be only a caption, such as a path under a maze. It gives
/// way to this many cells in lines.
const SMALL_GRID: usize = 6;

pub(super) fn read(mut source: Source, legend: &Legend) -> Result<Sheet, ReadError> {
    let head = source.peek()?;
    let is_object = json::begins(head);
    let found = search::best(head, legend.options.layer.as_deref()).filter(|list| {
        let cells = |text| Block::find(text, legend).map_or(0, |block| block.width * block.height);
        let elsewhere = || cells(&head[..list.start]).max(cells(&head[list.end..]));
        is_object || list.is_grid() || elsewhere() < list.cells.clamp(1, SMALL_GRID)
    });
    match found {
        Some(found) => {
            let start = found.check(head)?;
            list::read(source, start)
        }
        None if is_object => Err(json::without_grid(head)),
        None if let Some(name) = &legend.options.layer => {
            let message = format!("the file has no array named {}", quote(name));
            Err(ReadError::new(message).of_kind(ReadErrorKind::Layer))
        }
        None => {
            let block =
                Block::find(head, legend).ok_or_else(|| Skipped::of(Span::whole(head)).no_map())?;
            lines::read(&mut source, &block)
        }
    }
}

/// Lines on one side of the grid that are not part of it.
#[derive(Default)]
pub(super) struct Skipped {
    first: Option<(Place, String)>,
    last_line: usize,
}

impl Skipped {
    /// Every line of `span` that is not blank.
    pub fn of(span: Span) -> Self {
        let mut skipped = Self::default();
        for (line, text) in (span.start.line..).zip(span.text.lines().map(without_fence)) {
            skipped.add(Span { text, start: Place { line, column: 1 } });
        }
        skipped
    }

    fn add(&mut self, line: Span) {
        let text = line.text.trim();
        if !text.is_empty() {
            self.first.get_or_insert_with(|| (line.place(text), quote(text)));
            self.last_line = line.start.line;
        }
    }

    pub fn note(&self) -> Option<String> {
        let (Place { line, .. }, text) = self.first.as_ref()?;
        Some(match self.last_line {
            last if last == *line => format!("line {line} was skipped: {text}"),
            last => format!("lines {line} to {last} were skipped, from {text}"),
        })
    }

    /// The error for a file that has only these lines.
    fn no_map(&self) -> ReadError {
        let Some((place, text)) = &self.first else { return ReadError::new("the file is empty") };
        let fix = "use `.` for free and `#` for a wall, or numbers";
        place.error(format!("no map was found: {text} is not a row of cells; {fix}"))
    }
}
