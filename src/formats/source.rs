//! The lines of a text, read as they are needed and never without end.

use std::{fmt, io::Read};

use super::error;
use super::{ReadError, decode::Decoder, error::Place};

/// How much text [`Source::peek`] shows, if there is that much.
pub(super) const PEEK: usize = 128 * 1024;
/// Holds the widest row with 64 bytes a cell; `numpy.savetxt` takes 25.
const LONGEST_LINE: usize = 1024 * 1024;
/// Reading uses up an allowance of this many bytes, and each cell found gives back
/// [`BYTES_PER_CELL`]. So endless input runs into the size limit or, if it holds no cells, this one.
const ALLOWANCE: usize = 4 * 1024 * 1024;
const BYTES_PER_CELL: usize = 64;

/// A line without its ending, or a piece of one.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub start: Place,
}

impl Line<'_> {
    /// Where `part` begins. It must be a slice of this line's text.
    pub fn place(&self, part: &str) -> Place {
        let before = &self.text[..error::offset(self.text, part)];
        Place { column: self.start.column + before.chars().count(), ..self.start }
    }

    /// An error at `part`, a slice of this line's text.
    pub fn error(&self, part: &str, message: impl fmt::Display) -> ReadError {
        self.place(part).error(message)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// Whether `line` opens or closes a Markdown code block or a Python string. A pasted map often
/// brings these along, and they count as blank lines.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    matches!(line, r#"""""# | "'''")
        || line
            .strip_prefix("```")
            .is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// A text being read. It holds little more than one line at a time.
pub(super) struct Source<'a> {
    decoder: Decoder<'a>,
    buffer: String,
    /// How much of the buffer has been handed out.
    used: usize,
    next: Place,
    allowance: usize,
}

impl<'a> Source<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self {
            decoder: Decoder::new(reader),
            buffer: String::new(),
            used: 0,
            next: Place { line: 1, column: 1 },
            allowance: ALLOWANCE,
        }
    }

    /// The beginning of the unread text, to recognise a format by. It may end within a line.
    pub fn peek(&mut self) -> Result<&str, ReadError> {
        while self.unread().len() < PEEK && self.fill()? {}
        Ok(self.unread())
    }

    /// Where the unread text begins.
    pub fn place(&self) -> Place {
        self.next
    }

    /// Reports that `cells` more cells were found, which lets more text be read.
    pub fn found(&mut self, cells: usize) {
        self.allowance = ALLOWANCE.min(self.allowance + cells * BYTES_PER_CELL);
    }

    /// Passes over `length` bytes that [`peek`](Self::peek) has shown, all on one line.
    pub fn skip(&mut self, length: usize) -> &str {
        let skipped = &self.buffer[self.used..][..length];
        self.used += length;
        self.next.column += skipped.chars().count();
        skipped
    }

    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.next_piece(|text| text.find('\n'))
    }

    /// The text up to and including the ASCII character that `find_end` finds, which must stop at
    /// a line's end too.
    pub fn next_piece(
        &mut self,
        find_end: impl Fn(&str) -> Option<usize>,
    ) -> Result<Option<Line<'_>>, ReadError> {
        let mut searched = 0;
        let length = loop {
            if let Some(end) = find_end(&self.unread()[searched..]) {
                break searched + end + 1;
            }
            searched = self.unread().len();
            if searched > LONGEST_LINE {
                return Err(self
                    .next
                    .error("the line is too long: the limit is 16,384 cells a row"));
            }
            if !self.fill()? {
                break searched;
            }
        };
        if length == 0 {
            return Ok(None);
        }
        let (start, piece) = (self.next, &self.buffer[self.used..][..length]);
        self.used += length;
        let text = piece.strip_suffix('\n');
        self.next = match text {
            Some(_) => Place { line: start.line + 1, column: 1 },
            None => Place { column: start.column + piece.chars().count(), ..start },
        };
        let text = text.unwrap_or(piece);
        Ok(Some(Line { text: if start.column == 1 && is_fence(text) { "" } else { text }, start }))
    }

    fn unread(&self) -> &str {
        &self.buffer[self.used..]
    }

    /// Adds to the buffer. Returns `false` at the end of the text.
    fn fill(&mut self) -> Result<bool, ReadError> {
        let Some(chunk) = self.decoder.next_chunk()? else { return Ok(false) };
        self.allowance = self.allowance.checked_sub(chunk.len()).ok_or_else(|| {
            self.next.error("too large: megabytes of text hold almost no cells; is this a map?")
        })?;
        self.buffer.drain(..self.used);
        self.used = 0;
        self.buffer.push_str(&chunk);
        Ok(true)
    }
}
