//! Reading a grid in brackets: JSON, what programs print, and an array in any language.
//!
//! These differ in their quotes, commas and wrappers, and one reader takes them all. It keeps no
//! stack, since a map is at most a list of rows.

use std::borrow::Cow;

use super::separator::{Separator, unquote};
use super::table::{EMPTY, LEFT_OUT, Table};
use super::{Skipped, json};
use crate::formats::ReadError;
use crate::formats::error::{Place, offset, quote};
use crate::formats::scanner::{Kind, Scanner, Syntax, Token};
use crate::formats::sheet::{Sheet, number};
use crate::formats::source::{Source, Span};
use crate::grid::{Size, SizeError};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Start,
    /// In the outermost list, which holds nothing yet.
    Opened,
    /// In a list of values, whose rows end at its semicolons and line ends.
    Flat,
    /// After a list that was a single row, which the next list may continue.
    Between,
    /// In a list of rows, between two of them.
    Rows,
    /// In one of those rows.
    Row,
    Done,
}

pub(super) struct List {
    state: State,
    pub table: Table,
    /// The first bracket.
    opener: char,
    /// What stands before a single row on its line, such as `grid[0] =`, without its digits.
    lead: String,
    /// How the values of a row in quotes are separated.
    separator: Option<Separator>,
    /// Whether rows have brackets or quotes of their own inside the list.
    pub is_nested: bool,
    /// How far into the last text that was fed its bare rows reach. None of them begins another list.
    pub bare_rows_end: usize,
    /// How many rows were finished when the current flat list opened.
    rows_before: usize,
}

/// Reads the list that begins `start` bytes on, and passes over the text around it.
pub(super) fn read(mut source: Source, start: usize) -> Result<Sheet, ReadError> {
    let before = source.take(start).text.to_owned();
    let (mut list, mut rest, mut end) = (List::new(&before), String::new(), source.place());
    while let Some(span) = source.next_lines()? {
        let cells = list.table.sheet.low.len();
        if list.state == State::Done {
            rest += span.text;
        } else {
            let left = list.feed(span)?;
            (rest, end) = (left.to_owned(), span.place(left));
        }
        source.found(list.table.sheet.low.len() - cells);
    }
    list.check_closed(source.place())?;
    let mut sheet = list.table.finish_list()?;
    let (before, after) = json::read_beside(&mut sheet, &before, &rest)?;
    let (above, first) = before.rsplit_once('\n').unwrap_or(("", before));
    cut_as_declared(&mut sheet, first);

    // The code on the list's own first and last lines is worth a note only if it holds more.
    let above = if first.contains([',', ';']) { before } else { above };
    let last = after.lines().next().unwrap_or("");
    let holds_more = last.contains([',', '[', '=']) && !last.contains("dtype");
    let below = if holds_more { after } else { &after[last.len()..] };
    let below = Span { text: below, start: Span { text: &rest, start: end }.place(below) };
    let sides = [Span::whole(above), below].map(Skipped::of);
    sheet.notes.extend(sides.iter().filter_map(Skipped::note));
    Ok(sheet)
}

/// Cuts a flat array on one line into the rows that a declaration such as `int m[2][3]` gives it.
fn cut_as_declared(sheet: &mut Sheet, declaration: &str) {
    let numbers = declaration.rsplit(|c: char| !c.is_ascii_digit());
    let mut sides = numbers.filter_map(|side| side.parse::<usize>().ok());
    if let (Some(width), Some(height)) = (sides.next(), sides.next())
        && sheet.width == sheet.low.len()
        && width.checked_mul(height) == Some(sheet.width)
    {
        sheet.width = width;
    }
}

impl List {
    /// A reader for the list that comes right after `before`.
    pub fn new(before: &str) -> Self {
        let line =
            before[before.floor_char_boundary(before.len().saturating_sub(80))..].rsplit('\n');
        let lead = line.take(1).flat_map(str::chars).filter(|&c| !varies(c)).collect();
        let (state, table) = (State::Start, Table::default());
        Self {
            state,
            table,
            opener: '[',
            lead,
            separator: None,
            is_nested: false,
            bare_rows_end: 0,
            rows_before: 0,
        }
    }

    pub fn check_closed(&self, end: Place) -> Result<(), ReadError> {
        let is_closed = matches!(self.state, State::Between | State::Done);
        if is_closed {
            Ok(())
        } else {
            Err(end.error("the file ends inside a list; is a `]` missing?"))
        }
    }

    /// Reads on through `span`, and gives what is left of it after the last row.
    pub fn feed<'a>(&mut self, span: Span<'a>) -> Result<&'a str, ReadError> {
        let mut scanner = Scanner { rest: span.text, syntax: Syntax::Code };
        let mut after_list = span.text;
        while self.state != State::Done {
            let at_line_start = span.text[..offset(span.text, scanner.rest)].ends_with('\n');
            if self.state == State::Between
                && (at_line_start || scanner.rest.len() == span.text.len())
            {
                scanner.rest = self.after_lead(scanner.rest).unwrap_or(scanner.rest);
            }
            let Some(token) = scanner.next() else { break };
            let was_between = self.state == State::Between;
            self.state = self.take(span, token, &mut scanner)?;
            if !was_between {
                after_list = scanner.rest;
            }
            if self.state == State::Between {
                self.bare_rows_end = offset(span.text, after_list);
            }
        }
        if self.table.pending() > Size::MAX_SIDE {
            return Err(ReadError::from(SizeError::TooLarge).at(span.start));
        }
        Ok(if matches!(self.state, State::Between | State::Done) {
            after_list
        } else {
            scanner.rest
        })
    }

    #[inline]
    fn take(
        &mut self,
        span: Span,
        token: Token,
        scanner: &mut Scanner,
    ) -> Result<State, ReadError> {
        use State::{Between, Done, Flat, Opened, Row, Rows, Start};

        let Token { kind, text } = token;
        let (place, has_cells) = (|| span.place(text), self.table.pending() > 0);
        let next = |marks: &[char]| scanner.rest.starts_with(marks);
        Ok(match (self.state, kind) {
            (Row | Flat, Kind::Word) if text.len() == 1 && !next(&['(', '[', ':']) => {
                self.table.sheet.push(text, place).map(|()| self.state)?
            }
            (Start, Kind::Quoted) => self.add_string(span, text).map(|()| Done)?,
            (Start | Between, Kind::Open)
                if self.state == Start || text.starts_with(self.opener) =>
            {
                (self.opener, self.rows_before) =
                    (text.chars().next().unwrap_or('['), self.table.height());
                self.table.has_blank_lines |=
                    span.text[..offset(span.text, text)].ends_with("\n\n");
                if self.state == Start { Opened } else { Flat }
            }
            (Between, Kind::Close) if text == closer(self.opener) && self.opener != '(' => {
                // These are the last rows of a larger list, which has its own turn.
                self.table = Table::default();
                Done
            }
            (Between, Kind::Semicolon | Kind::LineEnd) => Between,
            (Between, _) => {
                if text == ")" {
                    Between
                } else {
                    Done
                }
            }
            (Opened | Rows, Kind::Open) => Row,
            (Opened | Rows | Row, Kind::LineEnd) | (Row, Kind::Semicolon) => self.state,
            (Flat, Kind::LineEnd | Kind::Semicolon) if self.opener != '(' => {
                if has_cells {
                    self.table.end_values(place)?;
                }
                Flat
            }
            // Empty brackets before others are part of a type, as in `new int[] {0, 1}`.
            (Row, Kind::Close)
                if !has_cells && scanner.rest.trim_start_matches(' ').starts_with(['{', 'i']) =>
            {
                Rows
            }
            (Row | Flat, Kind::Close) => {
                if has_cells || self.table.height() == self.rows_before {
                    self.end_values(place)?;
                }
                self.is_nested |= self.state == Row;
                match self.state {
                    Row => Rows,
                    _ if self.table.height() == self.rows_before + 1 => Between,
                    _ => Done,
                }
            }
            (Rows, Kind::Close) => Done,
            (Opened, Kind::Close) => return Err(place().error(SizeError::Empty)),
            (Row, Kind::Open) => {
                return Err(place().error("lists are nested too deeply; a map is a list of rows"));
            }
            (Opened | Rows, Kind::Quoted)
                if text.chars().nth(3).is_some() && !is_escape(text) && !next(&[':']) =>
            {
                self.add_string(span, text).map(|()| Rows)?
            }
            // A row such as `list("#..#")`.
            (Row, Kind::Quoted) if !has_cells && text.len() > 3 && next(&[')']) => {
                scanner.next();
                self.add_string(span, text).map(|()| Rows)?
            }
            (_, Kind::Word) if text == "..." => return Err(place().error(LEFT_OUT)),
            (Opened | Rows | Flat | Row, Kind::Word | Kind::Quoted) => {
                self.take_word(span, text, scanner)?
            }
            _ => return Err(unexpected(span, text)),
        })
    }

    /// Takes a value, or passes over a word that only wraps or labels one.
    fn take_word(
        &mut self,
        span: Span,
        text: &str,
        scanner: &mut Scanner,
    ) -> Result<State, ReadError> {
        let (rest, is_outer) = (scanner.rest, matches!(self.state, State::Opened | State::Rows));
        let call = rest.strip_prefix('(').and_then(|rest| {
            rest.split_at_checked(rest.bytes().take(64).position(|byte| byte == b')')?)
        });
        let mut value = text;
        match call {
            // A method of a row, as in `"#..#".split("")`.
            Some((_, after)) if text.starts_with('.') => {
                scanner.rest = &after[1..];
                return Ok(self.state);
            }
            Some((scalar, after)) if text.starts_with("np.") && text != "np.array" => {
                (value, scanner.rest) = (scalar, &after[1..]);
            }
            // The type of a value, as in `Tile::Wall`.
            _ if let Some(after) = rest.strip_prefix("::") => {
                scanner.rest = after;
                return Ok(self.state);
            }
            _ if is_outer && (text == "new" || rest.starts_with(['(', '[', '{'])) => {
                return Ok(self.state);
            }
            _ if is_outer
                && number(text).is_some()
                && let Some(after) = rest.strip_prefix(':') =>
            {
                scanner.rest = after;
                return Ok(self.state);
            }
            _ => {}
        }
        let is_quoted = unquote(value).len() < value.len();
        let is_plain = |c: char| c.is_alphanumeric() || "+-._".contains(c);
        if self.state == State::Rows
            || !is_quoted && value.chars().nth(1).is_some() && !value.chars().all(is_plain)
        {
            return Err(unexpected(span, text));
        }
        if unquote(value).is_empty() {
            return Err(span.error(text, EMPTY));
        }
        self.table.sheet.push(&contents(value), || span.place(text))?;
        Ok(if self.state == State::Row { State::Row } else { State::Flat })
    }

    fn end_values(&mut self, place: impl Fn() -> Place) -> Result<(), ReadError> {
        if self.table.pending() == 0 {
            Err(place().error(SizeError::Empty))
        } else {
            self.table.end_values(place)
        }
    }

    /// Adds each line of a string as a row.
    fn add_string(&mut self, span: Span, text: &str) -> Result<(), ReadError> {
        self.is_nested = true;
        for row in contents(text).lines().filter(|row| !row.is_empty()) {
            let is_number = |value: &str| number(value).is_some();
            let separator = match row.contains(',') {
                true => Separator::of(row, |value| is_number(value) || value.len() == 1),
                false => Separator::of(row, |value| is_number(value) && row.contains('0')),
            };
            match *self.separator.get_or_insert(separator) {
                Separator::None => {
                    self.table.sheet.push_characters(row, |_| span.place(text))?;
                    self.table.end_row(0, |_| span.place(text))?;
                }
                separator => {
                    separator
                        .values(row)
                        .try_for_each(|value| self.table.sheet.push(value, || span.place(text)))?;
                    self.end_values(|| span.place(text))?;
                }
            }
        }
        Ok(())
    }

    /// The rest of a line that begins as the first row's did.
    fn after_lead<'a>(&self, line: &'a str) -> Option<&'a str> {
        let skip = |text: &'a str| text.trim_start_matches(|c| c != '\n' && varies(c));
        let rest =
            self.lead.chars().try_fold(skip(line), |rest, c| rest.strip_prefix(c).map(skip))?;
        rest.starts_with(self.opener).then_some(rest)
    }
}

/// Whether a character may differ between the leads of two rows.
fn varies(character: char) -> bool {
    character.is_ascii_digit() || character.is_whitespace()
}

fn closer(opener: char) -> &'static str {
    if opener == '{' { "}" } else { "]" }
}

/// Whether a string is one character written as an escape, as JSON writers do with `█`.
fn is_escape(text: &str) -> bool {
    text.contains('\\') && contents(text).chars().count() == 1
}

/// What a token stands for, without its quotes and escapes.
fn contents(text: &str) -> Cow<'_, str> {
    let inside = unquote(text);
    let unescaped =
        inside.contains('\\').then(|| serde_json::from_str(&format!("\"{inside}\"")).ok());
    unescaped.flatten().map_or(Cow::Borrowed(inside), Cow::Owned)
}

fn unexpected(span: Span, text: &str) -> ReadError {
    if text.starts_with(['"', '\'']) && unquote(text) == text {
        return span.error(text, "this quote is not closed");
    }
    let expected = "a map is a list of rows, such as `[[0, 1], [0, 0]]`";
    span.error(text, format!("unexpected {}; {expected}", quote(text)))
}
