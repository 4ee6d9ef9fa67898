//! Matrices in brackets: JSON, and what Python, `numpy` and MATLAB print.
//!
//! These differ in their quotes, commas and wrappers, and one scanner reads them all. It keeps no
//! stack, since a map is at most a list of rows.

use super::{
    Opened, ReadError,
    error::{Place, quote},
    legend::{self, Legend},
    sheet::{Shape, Sheet},
    source::{Line, Source},
};
use crate::grid::{Size, SizeError};

/// Whether `line` opens a matrix: a bracket, after at most something like `grid = np.array(` or
/// `{"grid":`, and not around a word, as in a title.
pub(super) fn begins(line: &str, legend: &Legend) -> bool {
    let Some((before, after)) = line.split_once('[') else { return false };
    let before = before.trim();
    let is_name = before.is_empty() || before.ends_with(['=', '(', ':']) && !before.contains(',');
    let after = after.trim_start();
    let first = after.split(ends_value).next().unwrap_or("");
    is_name
        && !before.starts_with('#')
        && (!first.starts_with(char::is_alphabetic) || legend.value(first).is_some())
}

fn ends_value(character: char) -> bool {
    matches!(character, ',' | ';' | '[' | ']' | '(' | ')') || character.is_whitespace()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Outside all brackets, where a list may begin: at first, and after a list that was one row.
    Between,
    /// In an outermost list that holds nothing yet.
    Opened,
    /// In an outermost list of values, whose current row began on this line.
    Values(usize),
    /// In an outermost list of rows, between two of them.
    Rows,
    /// In one of those rows.
    Row,
    /// After the list of rows.
    Closed,
}

struct Scanner<'a> {
    legend: &'a Legend,
    state: State,
    sheet: Sheet,
    shape: Shape,
    /// How many of the sheet's symbols are in finished rows.
    finished: usize,
    /// The line whose rest is a comment.
    comment: Option<usize>,
}

pub(super) fn read(source: &mut Source, legend: &Legend) -> Result<Opened, ReadError> {
    let mut scanner = Scanner {
        legend,
        state: State::Between,
        sheet: Sheet::default(),
        shape: Shape::default(),
        finished: 0,
        comment: None,
    };
    // A whole matrix may be on one line, so the text is taken a row at a time.
    let find_end = |text: &str| text.bytes().position(|byte| b"])\n".contains(&byte));
    let mut is_first = true;
    while let Some(piece) = source.next_piece(find_end)? {
        let name = if is_first { piece.text.find('[').unwrap_or(piece.text.len()) } else { 0 };
        is_first &= name == piece.text.len();
        let before = scanner.sheet.symbols.len();
        scanner.scan(piece, &piece.text[name..])?;
        source.found(scanner.sheet.symbols.len() - before);
    }
    if !matches!(scanner.state, State::Between | State::Closed) {
        return Err(source.place().error("the file ends inside a list; is a `]` missing?"));
    }
    scanner.sheet.finish(scanner.shape.size()?, legend)
}

impl Scanner<'_> {
    fn scan(&mut self, piece: Line, mut rest: &str) -> Result<(), ReadError> {
        while self.comment != Some(piece.start.line) {
            rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let length = match rest.as_bytes() {
                [] => break,
                [b'[' | b']' | b'(' | b')' | b';' | b'}', ..] => 1,
                [mark @ (b'"' | b'\''), inside @ ..] => {
                    let end = inside.iter().position(|byte| byte == mark);
                    end.ok_or_else(|| piece.error(rest, "this quote is not closed"))? + 2
                }
                _ => rest.find(ends_value).unwrap_or(rest.len()),
            };
            let token;
            (token, rest) = rest.split_at(length);
            self.take(piece, token)?;
        }
        if self.sheet.symbols.len() - self.finished > Size::MAX_SIDE {
            return Err(piece.start.error(SizeError::TooLarge));
        }
        Ok(())
    }

    fn take(&mut self, piece: Line, token: &str) -> Result<(), ReadError> {
        use State::{Between, Closed, Opened, Row, Rows, Values};

        let line = piece.start.line;
        let place = || piece.place(token);
        let is_empty = self.sheet.symbols.len() == self.finished;
        self.state = match (self.state, token.as_bytes()) {
            (state, [b'#', ..]) => {
                self.comment = Some(line);
                state
            }
            (Between, b"[") => Opened,
            (Opened | Rows, b"[" | b"(") => Row,
            (Row, b"[" | b"(") => {
                return Err(place().error("lists are nested too deeply; a map is a list of rows"));
            }
            (Opened, b"]") => return Err(place().error(SizeError::Empty)),
            (Rows, b"]") => Closed,
            (Row, b"]" | b")") => self.end_row(place).map(|()| Rows)?,
            (Values(_), b"]") if is_empty => Between,
            (Values(_), b"]") => self.end_row(place).map(|()| Between)?,
            (Values(line), b";") => self.end_row(place).map(|()| Values(line))?,
            (Between | Closed, b")" | b"}" | b";") => self.state,
            (Between | Closed, _) if token.starts_with("dtype=") || token.starts_with("shape=") => {
                self.comment = Some(line);
                Closed
            }
            (Opened | Rows, [b'"' | b'\'', ..]) if token.chars().count() > 3 => {
                self.sheet.push_characters(piece, legend::unquote(token), self.legend)?;
                self.end_row(place).map(|()| Rows)?
            }
            (Values(first), _) if first != line && !is_empty => {
                return Err(
                    place().error("a row goes on over two lines; put each in its own `[ ]`")
                );
            }
            (Between | Closed | Rows, _) if token != "..." => {
                let message = "keep only the map: a list of rows, such as `[[0, 1], [0, 0]]`";
                return Err(place().error(format!("unexpected {}; {message}", quote(token))));
            }
            (state, _) => {
                self.sheet.push_value(piece, token, self.legend)?;
                if state == Row { Row } else { Values(line) }
            }
        };
        Ok(())
    }

    fn end_row(&mut self, place: impl Fn() -> Place) -> Result<(), ReadError> {
        let length = self.sheet.symbols.len() - self.finished;
        self.finished += length;
        self.shape.add_row(length, place)
    }
}
