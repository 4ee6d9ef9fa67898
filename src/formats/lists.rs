//! Matrices in brackets: JSON, what Python, `numpy` and MATLAB print, and arrays in C.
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

/// Where a matrix opens in the first line of `text`: at its start, or after something like
/// `grid = np.array(`, `Out[3]:` or `{"grid":`.
pub(super) fn opening(text: &str, legend: &Legend) -> Option<usize> {
    let line = text.lines().next().filter(|line| !line.trim_start().starts_with('#'))?;
    let after_names = line.match_indices(['=', ':']).map(|(at, _)| at + 1);
    [0].into_iter().chain(after_names).find_map(|at| {
        let value = line[at..].trim_start();
        let callee = value.trim_start_matches(|c: char| c.is_alphanumeric() || "._".contains(c));
        let argument = callee.strip_prefix('(').map(str::trim_start);
        let starts = [Some(value), argument].into_iter().flatten().filter(|rest| !rest.is_empty());
        starts.map(|rest| line.len() - rest.len()).find(|&at| is_list(&text[at..], legend))
    })
}

/// A square bracket that is not around a word, as in a title, or two of another kind.
fn is_list(text: &str, legend: &Legend) -> bool {
    match text.split_at_checked(1) {
        Some(("[", inside)) => {
            let first = inside.trim_start().split(ends_value).next().unwrap_or("");
            let is_word = first.starts_with(char::is_alphabetic) && !first.starts_with(SCALAR);
            !is_word || legend.value(first).is_some()
        }
        Some((bracket @ ("(" | "{"), inside)) => inside.trim_start().starts_with(bracket),
        _ => false,
    }
}

fn ends_value(character: char) -> bool {
    matches!(character, ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}') || character.is_whitespace()
}

/// How a value such as `np.int64(0)` begins.
const SCALAR: &str = "np.";

/// The value in `np.int64(0)`, if that is the whole of `text`.
fn scalar(text: &str) -> Option<&str> {
    let (kind, value) = text.strip_prefix(SCALAR)?.strip_suffix(')')?.split_once('(')?;
    (!kind.contains(ends_value)).then_some(value)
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

/// Reads the matrix whose first bracket is `opening` bytes on.
pub(super) fn read(
    source: &mut Source,
    opening: usize,
    legend: &Legend,
) -> Result<Opened, ReadError> {
    let name = source.skip(opening);
    let skipped = name.contains(',').then(|| format!("{} was skipped", quote(name.trim())));
    let mut scanner = Scanner {
        legend,
        state: State::Between,
        sheet: Sheet::default(),
        shape: Shape::default(),
        finished: 0,
        comment: None,
    };
    // A whole matrix may be on one line, so the text is taken a row at a time.
    let find_end = |text: &str| text.bytes().position(|byte| b"])}\n".contains(&byte));
    while let Some(piece) = source.next_piece(find_end)? {
        let before = scanner.sheet.symbols.len();
        scanner.scan(piece)?;
        source.found(scanner.sheet.symbols.len() - before);
    }
    if !matches!(scanner.state, State::Between | State::Closed) {
        return Err(source.place().error("the file ends inside a list; is a `]` missing?"));
    }
    let mut opened = scanner.sheet.finish(scanner.shape.size()?, legend)?;
    skipped.into_iter().for_each(|note| opened.note(note));
    Ok(opened)
}

impl Scanner<'_> {
    fn scan(&mut self, piece: Line) -> Result<(), ReadError> {
        let mut rest = piece.text;
        while self.comment != Some(piece.start.line) {
            rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let length = match rest.as_bytes() {
                [] => break,
                [b'[' | b']' | b'(' | b')' | b'{' | b'}' | b';', ..] => 1,
                // A piece ends with its first `)`.
                [b'n', ..] if let Some(value) = scalar(rest) => {
                    self.take(piece, value)?;
                    break;
                }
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
            (state, [b'#', ..] | [b'/', b'/', ..]) => {
                self.comment = Some(line);
                state
            }
            (Between, b"[" | b"(" | b"{") => Opened,
            (Opened | Rows, b"[" | b"(" | b"{") => Row,
            (Row, b"[" | b"(" | b"{") => {
                return Err(place().error("lists are nested too deeply; a map is a list of rows"));
            }
            (Opened, b"]") => return Err(place().error(SizeError::Empty)),
            (Rows, b"]" | b")" | b"}") => Closed,
            (Row, b"]" | b")" | b"}") => self.end_row(place).map(|()| Rows)?,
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
