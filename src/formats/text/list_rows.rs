//! The rows of a list in any language, and the code between them.

use super::separator::unquote;
use crate::formats::scanner::{Kind, Scanner, Syntax};
use crate::formats::source::{after, before, spanning};

/// What makes a row of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// A string, as in `["#..", "..#"]`.
    Strings,
    /// A pair of brackets, as in `[[0, 1], [0, 0]]`.
    Brackets,
    /// The values up to a semicolon or the end of a line, as in `[0 1; 0 0]`.
    Flat,
}

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub values: Vec<&'a str>,
}

impl Style {
    /// The first row of this style in `text`.
    pub fn next_row(self, text: &str) -> Option<Row<'_>> {
        let (mut open, mut values) = (None, Vec::new());
        for (kind, token) in (Scanner { rest: text, syntax: Syntax::Code }) {
            match (self, kind, open, &values[..]) {
                (Self::Strings, ..) if is_string_row(token, text) => {
                    return Some(Row { text: token, values: vec![token] });
                }
                (Self::Strings, ..) | (Self::Brackets, Kind::LineEnd, ..) => {}
                (_, Kind::Word, ..) => values.push(token),
                (Self::Brackets, Kind::Close, Some(open), [_, others @ ..])
                    if !others.is_empty()
                        || is_list(before(text, open), open, after(text, token)) =>
                {
                    return Some(Row { text: spanning(text, open, token), values });
                }
                (Self::Flat, Kind::LineEnd | Kind::Semicolon, _, [first, ..])
                | (Self::Flat, Kind::Close, None, [first, ..]) => {
                    let last = values.last().unwrap_or(first);
                    return Some(Row { text: spanning(text, first, last), values });
                }
                _ => (open, values) = ((kind == Kind::Open).then_some(token), Vec::new()),
            }
        }
        None
    }
}

/// Whether `token`, a slice of `text`, is a string that is a row, and not a key or one cell of a row.
fn is_string_row(token: &str, text: &str) -> bool {
    let (left, right) = (before(text, token).chars().last(), after(text, token).chars().next());
    let is_whole_line = [left, right].iter().flatten().all(|&side| side == '\n');
    let is_string = token.starts_with(['"', '\'']) && token.ends_with(['"', '\'']);
    let shortest = if is_whole_line { 1 } else { 2 };
    is_string && right != Some(':') && unquote(token).chars().nth(shortest - 1).is_some()
}

/// Whether brackets around a single value are a list, and not an index, an argument or a count.
fn is_list(before: &str, open: &str, after: &str) -> bool {
    let is_attached = before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
    !is_attached && (open != "(" || after.trim_start().starts_with([',', ')']))
}

/// The tokens of `text`, without what only separates rows, such as a `+` or a list's `-`.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Kind, &str)> {
    let scanner = Scanner { rest: text, syntax: Syntax::Code };
    scanner.filter(|&(kind, token)| kind != Kind::LineEnd && !matches!(token, ";" | "+" | "-"))
}

/// The code in `text` without its layout and comments: a tab before each token, and a line for
/// each item or statement.
pub(super) fn outline(text: &str) -> String {
    let (mut outline, mut rest) = (String::new(), text);
    for token in tokens(text).map(|(_, token)| token).chain([&text[text.len()..]]) {
        if before(rest, token).contains([',', ';', '\n']) {
            outline.push('\n');
        }
        outline.extend(["\t", token].into_iter().filter(|_| !token.is_empty()));
        rest = after(text, token);
    }
    outline
}

/// The code between two rows. Rows are alike if it is the same, apart from its numbers.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Joint {
    /// What finishes a row, such as `.toCharArray()`.
    pub tail: String,
    /// What leads up to a row, such as `vec!` or `grid[1] =`.
    pub lead: String,
    /// Whether each row is a statement, and not an item between brackets.
    pub is_statement: bool,
}

impl Joint {
    /// The joint that `text` is, if it holds nothing more.
    pub fn of(text: &str) -> Option<Self> {
        let code = outline(text).replace(char::is_numeric, "");
        let (tail, lead) = code.split_once('\n').unwrap_or(("", &code));
        let is_tail = tail.is_empty() || tail.ends_with([')', '}']);
        let is_lead = !lead.contains('\n') && !lead.ends_with('[');
        let is_statement = lead.contains('=') || !lead.is_empty() && text.contains(';');
        (is_tail && is_lead).then(|| Self {
            tail: tail.to_owned(),
            lead: lead.to_owned(),
            is_statement,
        })
    }
}
