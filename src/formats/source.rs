//! Bytes to text: UTF-8 or UTF-16 with any line ending, read as it is needed and never without end.

use std::{fmt, fs::File, io, io::Read, path::Path};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;
use super::error::{Place, offset};

/// How much text [`Source::peek`] shows, if there is that much.
pub(super) const PEEK: usize = 128 * 1024;
const CHUNK: usize = 64 * 1024;
/// Holds the widest row with 64 bytes a cell; `numpy.savetxt` takes 25.
const LONGEST_LINE: usize = 1024 * 1024;
/// Reading uses up an allowance of this many bytes, and each cell found gives back
/// [`BYTES_PER_CELL`]. So endless input runs into the size limit or, if it holds no cells, this one.
const ALLOWANCE: usize = 4 * 1024 * 1024;
const BYTES_PER_CELL: usize = 64;

/// A line or another part of a text, and where it begins.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub start: Place,
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: Place { line: 1, column: 1 } }
    }

    /// Where `part` begins. It must be a slice of this text.
    pub fn place(&self, part: &str) -> Place {
        let before = &self.text[..offset(self.text, part)];
        match before.rsplit_once('\n') {
            None => Place { column: self.start.column + before.chars().count(), ..self.start },
            Some((_, last)) => Place {
                line: self.start.line + before.matches('\n').count(),
                column: last.chars().count() + 1,
            },
        }
    }

    pub fn end(&self) -> Place {
        self.place(&self.text[self.text.len()..])
    }

    /// An error at `part`, a slice of this text.
    pub fn error(&self, part: &str, message: impl fmt::Display) -> ReadError {
        self.place(part).error(message)
    }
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
#[cfg_attr(not(any(feature = "ros", feature = "levels")), expect(dead_code))]
pub(super) fn open_named(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("not a file")) }
}

/// A text being read, whose lines end with `\n`. It holds little more than one line at a time.
pub(super) struct Source<'a> {
    decoder: Box<dyn Read + 'a>,
    buffer: String,
    /// How much of the buffer has been handed out.
    used: usize,
    next: Place,
    allowance: usize,
    after_return: bool,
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
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(Some(encoding)).bom_override(true).strip_bom(true);
        let decoder =
            builder.build_with_buffer(io::Cursor::new(start).chain(reader), vec![0; CHUNK]);
        Ok(Self {
            decoder: Box::new(decoder?),
            buffer: String::new(),
            used: 0,
            next: Place { line: 1, column: 1 },
            allowance: ALLOWANCE,
            after_return: false,
        })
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

    /// Hands out `length` bytes that [`peek`](Self::peek) has shown.
    pub fn take(&mut self, length: usize) -> Span<'_> {
        let span = Span { text: &self.buffer[self.used..][..length], start: self.next };
        self.used += length;
        self.next = span.end();
        span
    }

    /// The next line, without its ending.
    pub fn next_line(&mut self) -> Result<Option<Span<'_>>, ReadError> {
        let length = self.length_to(|text| text.find('\n'))?;
        let (start, line) = (self.next, &self.buffer[self.used..][..length]);
        self.used += length;
        let text = line.strip_suffix('\n');
        self.next = match text {
            Some(_) => Place { line: start.line + 1, column: 1 },
            None => Span { text: line, start }.end(),
        };
        Ok((length > 0).then(|| Span { text: without_fence(text.unwrap_or(line)), start }))
    }

    /// Some whole lines or, since a whole list may be on one line, some of that line's values.
    pub fn next_lines(&mut self) -> Result<Option<Span<'_>>, ReadError> {
        self.peek()?;
        let length = self.length_to(|text| text.rfind('\n').or_else(|| text.rfind([',', ']'])))?;
        let length = if self.unread().len() < PEEK { self.unread().len() } else { length };
        Ok((length > 0).then(|| self.take(length)))
    }

    /// All the unread text. `kind` says what it should be, such as `a path`.
    pub fn into_text(mut self, kind: &str, megabytes: usize) -> Result<String, ReadError> {
        if self.peek()?.contains('\0') {
            return Err(ReadError::new(format!("this is not text; is it {kind}?")));
        }
        self.allowance = usize::MAX;
        while self.fill()? {
            if self.buffer.len() > megabytes << 20 {
                return Err(ReadError::too_large(format!(
                    "the limit for {kind} is {megabytes} MB"
                )));
            }
        }
        Ok(self.buffer)
    }

    /// The length of the text up to and including the ASCII character that `find` finds.
    fn length_to(&mut self, find: impl Fn(&str) -> Option<usize>) -> Result<usize, ReadError> {
        let mut searched = 0;
        loop {
            if let Some(end) = find(&self.unread()[searched..]) {
                return Ok(searched + end + 1);
            }
            searched = self.unread().len();
            if searched > LONGEST_LINE {
                return Err(ReadError::too_large("the limit for a line is 1 MB").at(self.next));
            }
            if !self.fill()? {
                return Ok(searched);
            }
        }
    }

    fn unread(&self) -> &str {
        &self.buffer[self.used..]
    }

    /// Adds to the buffer. Returns `false` at the end of the text.
    fn fill(&mut self) -> Result<bool, ReadError> {
        self.buffer.drain(..self.used);
        self.used = 0;
        // The decoder gives only whole, valid characters.
        let mut bytes = [0; CHUNK];
        let length = self.decoder.read(&mut bytes)?;
        let mut text = str::from_utf8(&bytes[..length]).map_err(ReadError::new)?;
        self.allowance = self.allowance.checked_sub(length).ok_or_else(|| {
            ReadError::too_large("megabytes of text hold almost no cells").at(self.next)
        })?;
        if std::mem::replace(&mut self.after_return, text.ends_with('\r')) {
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        self.buffer.try_reserve(length)?;
        if text.contains('\r') {
            self.buffer.push_str(&text.replace("\r\n", "\n").replace('\r', "\n"));
        } else {
            self.buffer.push_str(text);
        }
        Ok(length > 0)
    }
}
