//! A list of cells by their names, such as `A1, B2, B3`.

use super::Notation;
use crate::formats::source::Span;
use crate::formats::{ReadError, words::quote};
use crate::grid::Point;

/// The cells, if the text names more than `least`. Lines above and below them are captions, and so
/// is whatever comes before a colon.
pub(super) fn read(
    text: &str,
    notation: Notation,
    least: usize,
) -> Option<Result<Vec<Point>, ReadError>> {
    let is_name = |word: &&str| notation.naming.cell(word).is_some();
    let is_listing =
        |line: &&str| words(line).next().is_some_and(|it| notation.named(it).is_some());
    let names = text.lines().filter(is_listing).flat_map(words).filter(is_name);
    (names.count() > least).then(|| {
        let error = |at: &str, message: String| Span::whole(text).error(at, message);
        let (mut cells, mut caption) = (Vec::new(), None);
        for line in text.lines().filter(|line| line.contains(char::is_alphanumeric)) {
            if !is_listing(&line) && words(line).filter(is_name).count() < 2 {
                caption = caption.or((!cells.is_empty()).then_some(line));
                continue;
            }
            let has_label =
                line.split_once(':').is_some_and(|it| !it.0.ends_with(char::is_numeric));
            if let Some(line) = caption.or((has_label && !cells.is_empty()).then_some(line)) {
                let fix = "keep only the cells in the order that they were taken";
                return Err(error(line, format!("{} interrupts the list; {fix}", quote(line))));
            }
            for word in words(line) {
                let fix = "list only cells, or put titles such as `cell,g,h,f` above a table";
                let fault = || error(word, format!("{} is not a cell; {fix}", quote(word)));
                let cell = notation.named(word).ok_or_else(fault)?;
                // In `G5 (goal)`, the second word is a remark on the first.
                if is_name(&word) || cells.last() != Some(&cell) {
                    cells.push(cell);
                }
            }
        }
        Ok(cells)
    })
}

/// The words of a line, without its label or its number.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let list = line.split_once(':').map_or(line, |(_, list)| list);
    let words = list.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_count = |index: usize, word: &str| index == 0 && word.chars().all(char::is_numeric);
    words.enumerate().filter(move |&(index, word)| !is_count(index, word)).map(|(_, word)| word)
}
