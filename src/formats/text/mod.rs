//! Finding the grid in a text that has no header: a typed maze, a matrix, or an array in code.
//!
//! The grid is the largest block of like rows, which are either lines or the items of a list. It
//! is found in the head of the text, and then read as a stream. Whatever else there is gets a note.

mod block;
mod candidate;
mod json;
mod labels;
mod likeness;
mod lines;
mod list;
mod list_rows;
mod prose;
mod separator;
mod skipped;
mod table;

use block::Block;
use candidate::{Candidate, Rank};
pub(super) use skipped::Skipped;

use super::words::quote;
use super::{
    ReadError, ReadErrorKind,
    legend::Legend,
    sheet::Sheet,
    source::{HEAD, Source},
};

/// A list of pairs or a single row may be only a caption, such as a path under a maze. It gives
/// way to this many cells in lines.
const SMALL_GRID: usize = 6;

pub(super) fn read(mut source: Source, legend: &Legend) -> Result<Sheet, ReadError> {
    let whole = source.peek()?;
    // The head ends with a whole row.
    let cut = whole.text.floor_char_boundary(HEAD);
    let end = whole.text[cut..].find(['\n', ']', '}']).map_or(whole.text.len(), |at| cut + at + 1);
    let head = &whole.text[..end];

    let in_lines = |text: &str| {
        let is_code =
            |line: &&str| line.trim_end_matches([',', ';', ' ', '\n']).ends_with([']', '}', ')']);
        let bare = text.split_inclusive('\n').filter(|line| !is_code(line));
        Block::find(&String::from_iter(bare), legend).map_or(0, |it| it.width * it.height)
    };
    let best = candidate::best(head, legend).filter(|(best, _)| match best.rank {
        Rank::Grid => true,
        rank if json::begins(head) => rank > Rank::Cells,
        _ => {
            let elsewhere =
                in_lines(&head[..best.bytes.start]).max(in_lines(&head[best.bytes.end..]));
            elsewhere < SMALL_GRID.min(best.width * best.height)
        }
    });
    let place = |found: &Candidate| whole.place(&head[found.bytes.clone()]);
    match (best, &legend.options.layer) {
        (Some((best, _)), _) if best.rank == Rank::Cells => {
            let name = quote(best.list.names().last().unwrap_or(""));
            Err(place(&best).error(format!("{name} is {}", table::NOT_A_MAP)))
        }
        (Some((best, rival)), _) => {
            let second = rival.map(|rival| {
                let (a, b) = (place(&best), place(&rival));
                let message =
                    format!("this is a second grid, after the one on line {}", a.min(b).line);
                let error = a.max(b).error(message).of_kind(ReadErrorKind::Layer);
                error.with_remedy(super::Remedy::Layer, "chooses one by its name")
            });
            let sheet = best.list.read(source, best.bytes.start)?;
            second.map_or(Ok(sheet), Err)
        }
        (None, Some(name)) => {
            let message = format!("the file has no array named {}", quote(name));
            Err(ReadError::new(message).of_kind(ReadErrorKind::Layer))
        }
        (None, None) if json::begins(head) => Err(json::without_grid(whole.text)),
        (None, None) => {
            let block = Block::find(head, legend).ok_or_else(|| Skipped::of(whole).no_map())?;
            lines::read(source, &block)
        }
    }
}
