//! Bytes to text: UTF-8 or UTF-16 with any line ending, read as it is needed and never without end.

use std::{fmt, fs::File, io, io::Read, ops::RangeInclusive, path::Path};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ReadError, ReadErrorKind, place::Place};

/// How far [`Source::peek`] looks ahead, and so the longest row. It holds the widest map with 64
/// bytes a cell; `numpy.savetxt` takes 25.
pub(super) const WINDOW: usize = 1024 * 1024;
/// A format is recognised, and a grid must begin, within this many bytes.
pub(super) const HEAD: usize = 128 * 1024;
const CHUNK: usize = 64 * 1024;
/// Reading uses up an allowance of this many bytes, and each cell found gives back
/// [`BYTES_PER_CELL`]. So endless input runs into the size limit or, if it holds no cells, this one.
const ALLOWANCE: usize = 4 * 1024 * 1024 + WINDOW;
const BYTES_PER_CELL: usize = 64;

/// A line or another part of a text, and where it begins.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub start: Place,
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: Place::FIRST }
    }

    /// Where `part` begins. It must be a slice of this text.
    pub fn place(&self, part: &str) -> Place {
        self.start.after(before(self.text, part))
    }

    /// An error at `part`, a slice of this text.
    pub fn error(&self, part: &str, message: impl fmt::Display) -> ReadError {
        self.place(part).error(message)
    }
}

/// What `text` holds before `part`, which is a slice of it.
pub(super) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// What `text` holds after `part`, which is a slice of it.
pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len() + part.len()..]
}

/// The slice of `text` from the beginning of its slice `first` to the end of its slice `last`.
pub(super) fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[before(text, first).len()..text.len() - after(text, last).len()]
}

/// `line`, or nothing if it only opens or closes a Markdown code block or a Python string. A
/// pasted file often brings these along.
pub(super) fn without_fence(line: &str) -> &str {
    let language = line.trim().strip_prefix("```");
    let is_fence = matches!(line.trim(), r#"""""# | "'''")
        || language.is_some_and(|language| language.chars().all(char::is_alphanumeric));
    if is_fence { &line[..0] } else { line }
}

/// Opens a file that another file names. A pipe or a terminal would never answer, so it is refused.
pub(super) fn open_named(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("not a file")) }
}

/// A text being read, whose lines end with `\n`. It holds no more than two windows at a time.
pub(super) struct Source<'a> {
    decoder: Box<dyn Read + 'a>,
    buffer: String,
    /// How much of the buffer has been handed out.
    used: usize,
    next: Place,
    allowance: usize,
    /// How many more lines may enter the buffer, if the text is to end early.
    lines_left: Option<usize>,
    after_return: bool,
    has_ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(mut reader: impl Read + 'a) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        reader.by_ref().take(4).read_to_end(&mut start)?;
        // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
        let encoding = match start[..] {
            [1..=0x7f, 0, 1..=0x7f, 0] => UTF_16LE,
            [0, 1..=0x7f, 0, 1..=0x7f] => UTF_16BE,
            _ => UTF_8,
        };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .strip_bom(true)
            .build_with_buffer(io::Cursor::new(start).chain(reader), vec![0; CHUNK])?;
        Ok(Self {
            decoder: Box::new(decoder),
            buffer: String::new(),
            used: 0,
            next: Place::FIRST,
            allowance: ALLOWANCE,
            lines_left: None,
            after_return: false,
            has_ended: false,
        })
    }

    /// The unread text, or more than a [`WINDOW`] of it.
    pub fn peek(&mut self) -> Result<Span<'_>, ReadError> {
        self.read_ahead(WINDOW)?;
        Ok(Span { text: &self.buffer[self.used..], start: self.next })
    }

    /// Hands out `length` bytes that [`peek`](Self::peek) has shown.
    pub fn take(&mut self, length: usize) -> Span<'_> {
        let span = Span { text: &self.buffer[self.used..][..length], start: self.next };
        self.used += length;
        self.next = span.start.after(span.text);
        span
    }

    /// The next line, without its ending.
    pub fn next_line(&mut self) -> Result<Option<Span<'_>>, ReadError> {
        let Some(line) = self.peek()?.text.split_inclusive('\n').next() else { return Ok(None) };
        let length = line.len();
        if length > WINDOW {
            return Err(ReadError::too_large("the limit for a line is 1 MB").at(self.next));
        }
        let Span { text, start } = self.take(length);
        Ok(Some(Span { text: without_fence(text.trim_end_matches('\n')), start }))
    }

    /// Leaves only these lines to be read.
    pub fn keep_lines(&mut self, lines: &RangeInclusive<usize>) -> Result<(), ReadError> {
        let (first, last) = (*lines.start(), *lines.end());
        while self.next.line < first
            && let Some(length) = self.next_line()?.map(|line| line.text.len())
        {
            self.found(length);
        }
        if first == 0 || last < first || self.peek()?.text.is_empty() {
            let error = ReadError::new(format!("the file has no lines {first} to {last}"));
            return Err(error.of_kind(ReadErrorKind::Options));
        }
        self.lines_left = Some(last - first + 1);
        self.count_lines(self.used);
        Ok(())
    }

    /// Counts the lines of the buffer after the byte `from`, and ends the text at the last one.
    fn count_lines(&mut self, from: usize) {
        let Some(left) = &mut self.lines_left else { return };
        let ends = self.buffer[from..].match_indices('\n').take(*left);
        let end = ends.inspect(|_| *left -= 1).last().map_or(0, |(at, _)| from + at + 1);
        if *left == 0 {
            self.buffer.truncate(end);
            self.has_ended = true;
        }
    }

    /// Where the unread text begins.
    pub fn place(&self) -> Place {
        self.next
    }

    /// Reports that `cells` more cells were found, which lets more text be read.
    pub fn found(&mut self, cells: usize) {
        self.allowance = ALLOWANCE.min(self.allowance + cells * BYTES_PER_CELL);
    }

    /// All the unread text. `kind` says what it should be, such as `a path`.
    pub fn into_text(mut self, kind: &str, megabytes: usize) -> Result<String, ReadError> {
        if self.peek()?.text.contains('\0') {
            return Err(ReadError::new(format!("this is not text; is it {kind}?")));
        }
        self.allowance = usize::MAX;
        self.read_ahead(megabytes << 20)?;
        if !self.has_ended {
            return Err(ReadError::too_large(format!("the limit for {kind} is {megabytes} MB")));
        }
        self.buffer.drain(..self.used);
        Ok(self.buffer)
    }

    /// Fills the buffer until more than `wanted` bytes of it are unread, or the text ends.
    fn read_ahead(&mut self, wanted: usize) -> Result<(), ReadError> {
        if self.used > WINDOW / 2 {
            self.buffer.drain(..std::mem::take(&mut self.used));
        }
        while self.buffer.len() - self.used <= wanted && !self.has_ended {
            // The decoder gives only whole, valid characters.
            let mut bytes = [0; CHUNK];
            let length = self.decoder.read(&mut bytes)?;
            let mut text = str::from_utf8(&bytes[..length]).map_err(ReadError::new)?;
            self.has_ended = length == 0;
            self.allowance = self.allowance.checked_sub(length).ok_or_else(|| {
                ReadError::too_large("megabytes of text hold almost no cells").at(self.next)
            })?;
            if std::mem::replace(&mut self.after_return, text.ends_with('\r')) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            self.buffer.try_reserve(length)?;
            let from = self.buffer.len();
            match text.contains('\r') {
                true => self.buffer += &text.replace("\r\n", "\n").replace('\r', "\n"),
                false => self.buffer += text,
            }
            self.count_lines(from);
        }
        Ok(())
    }
}
