//! Choosing the list that is the map, among the other brackets and strings of a text.

use std::ops::Range;

use super::list::List;
use super::list_rows::{Row, Style};
use super::separator::{is_mostly, unquote};
use super::{block::Block, prose};
use crate::formats::source::{after, before, spanning};
use crate::formats::{legend::Legend, value::number};

/// Parts of the names under which a list of pairs is cells, and not a map two cells wide.
const CELL_NAMES: [&str; 13] = [
    "obst", "path", "route", "goal", "target", "start", "point", "coord", "pos", "dir", "move",
    "edge", "size",
];
/// The same, but a map of 0 and 1 may have these names too.
const WALL_NAMES: [&str; 3] = ["wall", "block", "barrier"];

/// How like a map a list is, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// Two values on their own, such as a size or an endpoint.
    Pair,
    /// Pairs under a name such as `obstacles`.
    Cells,
    OneRow,
    Narrow,
    /// At least two rows of at least three values.
    Grid,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub list: List,
    /// Where its rows are in the text.
    pub bytes: Range<usize>,
    pub width: usize,
    pub height: usize,
    pub rank: Rank,
}

/// The list in `text` that is most like a map, and any other that may be one.
pub(super) fn best(text: &str, legend: &Legend) -> Option<(Candidate, Option<Candidate>)> {
    let layer = legend.options.layer.as_ref();
    let lists = [Style::Flat, Style::Brackets, Style::Strings].map(|it| lists(it, text, legend));
    let all = lists.into_iter().flatten();
    let all = all.filter(|(list, _)| layer.is_none_or(|it| list.names().any(|name| name == it)));
    let all = Vec::from_iter(all.filter_map(|(list, rows)| measure(list, &rows, text, legend)));

    let best = all.iter().max_by_key(|it| (it.rank, it.bytes.len()))?;
    // What looks like a list of strings may be one row of a list of words.
    let is_around = |it: &&Candidate| it.height > 1 && it.bytes.contains(&best.bytes.start);
    let best = all.iter().filter(is_around).max_by_key(|it| it.bytes.len()).unwrap_or(best);
    let rival = all.iter().find(|it| {
        let is_alike = it.list.style == best.list.style && 2 * it.bytes.len() > best.bytes.len();
        (it.bytes.end <= best.bytes.start || it.bytes.start >= best.bytes.end)
            && it.rank == best.rank
            && (it.rank == Rank::Grid || is_alike)
    });
    Some((best.clone(), rival.cloned()))
}

/// Every run of like rows in one style.
fn lists<'a>(style: Style, text: &'a str, legend: &Legend) -> Vec<(List, Vec<Row<'a>>)> {
    let (mut lists, mut rest, mut is_title) = (Vec::<(List, Vec<Row>)>::new(), text, false);
    while let Some(row) = style.next_row(rest) {
        let gap = before(rest, row.text);
        rest = after(text, row.text);
        if let Some((list, rows)) = lists.last_mut().filter(|_| !is_title)
            && list.continues(gap)
        {
            rows.push(row);
            continue;
        }
        is_title =
            !gap.contains(['[', '(', '{']) && !is_cells(&row) && prose::is_phrase(row.text, legend);
        lists.push((List::new(style, gap), vec![row]));
    }
    lists
}

fn is_cells(row: &Row) -> bool {
    let values = row.values.iter().map(|value| unquote(value));
    is_mostly(values, |value| number(&value).is_some() || value.chars().count() == 1)
}

/// The list with its size and its rank, unless it is only code or words.
fn measure(mut list: List, rows: &[Row], text: &str, legend: &Legend) -> Option<Candidate> {
    let (first, all) = (rows.first()?, spanning(text, rows.first()?.text, rows.last()?.text));
    let (mut width, mut height, opener) = (first.values.len(), rows.len(), list.opener());
    let is_plausible = match list.style {
        Style::Flat => opener.is_some() && height > 1 && is_cells(first),
        Style::Brackets => {
            let is_call = height == 1 && opener.is_none() && all.starts_with('(');
            is_cells(first) && !is_call || opener.is_some() && height > 1
        }
        Style::Strings => {
            let strings = Vec::from_iter(rows.iter().map(|row| unquote(row.text)));
            let lines = Vec::from_iter(strings.iter().flat_map(|string| string.lines()));
            let block = Block::of(&lines, legend)?;
            (list.separator, height) = (block.separator, lines.len());
            width = if block.is_drawn() { lines[0].chars().count() } else { block.width };
            // Outside brackets, a string that shares its line with others is a value of a table.
            let is_mark = |character: &char| "\n\"'".contains(*character);
            let left = before(text, first.text).chars().rfind(is_mark);
            let right = after(text, first.text).chars().find(is_mark);
            opener.is_some()
                || first.text.contains("\\n")
                || [left, right].iter().flatten().all(|&mark| mark == '\n')
        }
    };
    let is_named = |part: &&str| list.names().any(|name| name.to_lowercase().contains(part));
    let is_binary = !all.contains(|c| matches!(c, '2'..='9'));
    let are_cells = match width {
        2 => CELL_NAMES.iter().any(is_named) || !is_binary && WALL_NAMES.iter().any(is_named),
        // An obstacle may be a circle or a rectangle.
        3 | 4 => !is_binary && is_named(&"obst"),
        _ => false,
    };
    let layer_or_lines = (&legend.options.layer, &legend.options.lines);
    let rank = match (width, height) {
        _ if are_cells && layer_or_lines == (&None, &None) => Rank::Cells,
        (2, 1) if opener.is_none() => Rank::Pair,
        (3.., 2..) => Rank::Grid,
        (_, 1) if opener.is_none() => Rank::OneRow,
        _ => Rank::Narrow,
    };
    let start = before(text, all).len();
    is_plausible.then(|| Candidate { list, bytes: start..start + all.len(), width, height, rank })
}
