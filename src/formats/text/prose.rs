//! The lines that are not cells: words, code, rules and blanks.

use std::collections::BTreeSet;

use crate::formats::legend::Legend;

/// A word begins with three different letters, not all of them symbols.
pub(super) fn is_word(text: &str, is_symbol: impl Fn(char) -> bool) -> bool {
    let letters = || text.chars().take_while(|c| c.is_alphabetic()).take(40);
    letters().any(|letter| !is_symbol(letter)) && BTreeSet::from_iter(letters()).len() >= 3
}

/// Whether a line has a word in it with no drawing attached, or two short words.
pub(super) fn is_phrase(line: &str, legend: &Legend) -> bool {
    let mut words = line.split(|c: char| c.is_whitespace() || ",;\"'[(<*_/".contains(c));
    let is_short =
        |word: &&str| matches!(word.as_bytes(), [a @ b'a'..=b'z', b @ b'a'..=b'z'] if a != b);
    words.clone().filter(is_short).count() > 1
        || words.any(|word| {
            is_word(word, |it| legend.knows(it)) && !word.contains('#') && !word.contains("..")
        })
}

/// Whether a line begins like `n = 5` or `S: 0 0`.
pub(super) fn is_assignment(line: &str, legend: &Legend) -> bool {
    let Some(name) = line.trim_start().strip_prefix(char::is_alphabetic) else { return false };
    let rest = name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_').trim_start();
    rest.starts_with(|sign| matches!(sign, '=' | ':') && !legend.knows(sign))
}

/// Whether `line` holds no value, like an empty row of a spreadsheet.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || ",;\"".contains(character))
}

/// Whether a line is only a rule, such as a title's underline.
pub(super) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2 && ['-', '=', '*', '_'].iter().any(|&mark| line.chars().all(|c| c == mark))
}

/// The row on a line where a string of many lines begins or ends.
pub(super) fn without_quotes(line: &str) -> &str {
    if !['"', '\'', '`'].iter().any(|&mark| line.contains(mark)) {
        return line;
    }
    let lone_quote = (line.matches('"').count() == 1).then_some("\"");
    match [r#"""""#, "'''", "`"]
        .into_iter()
        .chain(lone_quote)
        .find_map(|mark| line.split_once(mark))
    {
        Some((code, row))
            if code.trim_end_matches(['r', 'f', 'b', 'u', '@', '#', ' ']).ends_with(['=', '(']) =>
        {
            row.trim_end_matches('\\')
        }
        Some((row, code))
            if matches!(code, "" | "#" | "#;")
                || code.starts_with([';', ')', '.', ',']) && !code.starts_with("..") =>
        {
            if row.contains(['"', '`']) { line } else { row }
        }
        _ => line,
    }
}
