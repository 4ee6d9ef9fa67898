//! JSON and its kin, in whose strings a bracket or a `#` is only text.

use std::borrow::Cow;

use super::{Axes, lines, moves};
use crate::formats::ReadError;
use crate::formats::scanner::{Scanner, Syntax};
use crate::formats::source::{after, before};

/// `text`, but if it has keys in quotes, each string of prose becomes one word of the same length.
/// A string that holds cells or moves stays.
pub(super) fn without_prose(text: &str) -> Result<Cow<'_, str>, ReadError> {
    if !text.contains("\":") && !text.contains("':") {
        return Ok(text.into());
    }
    let (mut plain, mut rest) = (String::new(), text);
    plain.try_reserve(text.len())?;
    for (_, token) in (Scanner { rest: text, syntax: Syntax::Code }) {
        let unquoted = |quote| token.strip_prefix(quote)?.strip_suffix(quote);
        let Some(string) = unquoted('"').or(unquoted('\'')) else { continue };
        let is_key = after(text, token).trim_start().starts_with(':');
        let is_plain = !string.contains(|c| "[](){}#:=,;\\".contains(c) || c == ' ' && !is_key)
            && !string.contains("//");
        let holds_cells = || lines::read(string, Axes::ColumnRow).is_ok_and(|it| !it.0.is_empty());
        if !is_plain && (is_key || !holds_cells() && moves::find(string).is_none()) {
            plain += before(rest, string);
            plain.extend(string.chars().map(|_| '_'));
            rest = after(text, string);
        }
    }
    Ok((plain + rest).into())
}
