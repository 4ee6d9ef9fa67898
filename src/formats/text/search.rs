//! Finding the list that is the map, among the other brackets of a text.

use super::list::List;
use crate::formats::error::{offset, quote};
use crate::formats::scanner::{Kind, Scanner, Syntax};
use crate::formats::source::Span;
use crate::formats::{ReadError, ReadErrorKind};

/// Parts of the names under which a list of pairs is cells, and not a map two cells wide.
const CELL_NAMES: [&str; 16] = [
    "obst", "wall", "block", "barrier", "path", "route", "goal", "target", "start", "point",
    "coord", "pos", "dir", "move", "edge", "size",
];

/// How like a map a list is, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Flat,
    /// Pairs under a name such as `obstacles`.
    Cells,
    Nested,
    /// At least two rows of at least three values.
    Grid,
}

/// A list, by its bytes in the text.
pub(super) struct Found {
    pub start: usize,
    pub end: usize,
    pub cells: usize,
    rank: Rank,
    /// Where another list begins that is as much like a map.
    rival: Option<usize>,
    is_whole: bool,
}

/// Tries each bracket of `text` as the beginning of the map, and gives the one that is most like
/// one. A faulty list counts as far as it goes, so that its fault is reported.
pub(super) fn best(text: &str, name: Option<&str>) -> Option<Found> {
    let (mut scanner, mut lists) = (Scanner { rest: text, syntax: Syntax::Code }, Vec::new());
    while let Some(token) = scanner.next() {
        let start = offset(text, token.text);
        let is_index =
            token.text == "[" && text[..start].ends_with(|c: char| c.is_alphanumeric() || c == ']');
        let is_lines =
            token.kind == Kind::Quoted && token.text.trim_end_matches("\\n\"").contains("\\n");
        let is_named = || {
            name.is_none_or(|name| {
                name_before(text, start)
                    .split(|c: char| !c.is_alphanumeric() && c != '_')
                    .any(|word| word == name)
            })
        };
        if (token.kind == Kind::Open && !is_index || is_lines) && is_named() {
            let mut list = List::new(&text[..start]);
            let found = measure(&mut list, text, start, name.is_some());
            let whole = found.as_ref().filter(|found| found.is_whole).map(|found| found.end);
            let end = whole.unwrap_or(start + list.bare_rows_end.max(token.text.len()));
            scanner.rest = &text[end..];
            lists.extend(found);
        }
    }
    let best = (0..lists.len()).rev().max_by_key(|&at| (lists[at].rank, lists[at].cells))?;
    let best = lists.remove(best);
    let is_rival =
        |other: &&Found| other.is_whole && other.rank == best.rank && 2 * other.cells > best.cells;
    let rival = lists.iter().find(is_rival).filter(|_| best.is_whole).map(|other| other.start);
    Some(Found { rival, ..best })
}

/// The list that begins at `start`, unless it is only code or a pair of numbers.
fn measure(list: &mut List, text: &str, start: usize, is_chosen: bool) -> Option<Found> {
    let span = Span::whole(&text[start..]);
    let rest = list.feed(span).ok();
    let (table, name) = (&list.table, name_before(text, start).to_lowercase());
    let (width, cells) = (table.sheet.width.max(table.pending()), table.sheet.low.len());
    let is_named = name.contains(char::is_alphabetic);
    let is_cells = width == 2 && CELL_NAMES.iter().any(|part| name.contains(part))
        || width <= 4 && name.contains("obst") && table.sheet.entries.len() > 2;
    let rank = match (width, cells > width) {
        _ if list.is_nested && is_cells && !is_chosen => Rank::Cells,
        _ if !list.is_nested && is_named && (cells <= 2 || span.text.starts_with('(')) => {
            return None;
        }
        (3.., true) => Rank::Grid,
        _ if list.is_nested => Rank::Nested,
        _ if rest.is_none() && !span.text.starts_with('[') => return None,
        _ => Rank::Flat,
    };
    let line = span.text.bytes().take(1000).position(|byte| byte == b'\n');
    let end = rest.map_or(line.map_or(text.len(), |line| start + line), |rest| offset(text, rest));
    let is_all = text[..start].trim_start().is_empty();
    (cells > 0 || is_all).then_some(Found {
        start,
        end,
        cells,
        rank,
        rival: None,
        is_whole: rest.is_some(),
    })
}

/// The code before the list at `start`, back to the end of whatever came before that.
fn name_before(text: &str, start: usize) -> &str {
    let before = &text[text.floor_char_boundary(start.saturating_sub(100))..start];
    let before =
        Some(before.trim_end()).filter(|code| code.ends_with([':', '='])).unwrap_or(before);
    before.rsplit([',', '{', ';', '\n']).next().unwrap_or("").trim()
}

impl Found {
    pub fn is_grid(&self) -> bool {
        self.rank == Rank::Grid
    }

    /// Where the list begins, unless it is cells or there is another.
    pub fn check(&self, text: &str) -> Result<usize, ReadError> {
        let place = |start: usize| Span::whole(text).place(&text[start..]);
        let name = |start| quote(name_before(text, start).trim_matches(['"', '\'', ':', '=', ' ']));
        if self.rank == Rank::Cells {
            let fix = "a map has a value for every cell, as in `[[0, 1], [0, 0]]`";
            let message = format!("{} is a list of cells, not a map; {fix}", name(self.start));
            return Err(place(self.start).error(message));
        }
        let Some(rival) = self.rival else { return Ok(self.start) };
        let (first, second) = (rival.min(self.start), rival.max(self.start));
        let message = format!("this is a second grid, after the one on line {}", place(first).line);
        Err(place(second).error(message).of_kind(ReadErrorKind::Layer))
    }
}
