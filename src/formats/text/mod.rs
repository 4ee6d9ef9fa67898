//! Finding the grid in a text that has no header: a typed maze, a matrix, or an array in code.
//!
//! The grid is the largest block of like rows, which are either lines or the items of a list. It
//! is found in the head of the text, and then read as a stream. A line beside it that may be a row
//! is an error, and so is a second grid: the options then say which lines are meant.

mod block;
mod candidate;
mod json;
mod labels;
mod likeness;
mod lines;
mod list;
mod list_rows;
mod markdown;
mod prose;
mod separator;
mod skipped;
mod table;

use std::io::Cursor;

use block::Block;
use candidate::{Candidate, Rank};
pub(super) use skipped::Skipped;

use super::words::quote;
use super::{
    ReadError, ReadErrorKind, Remedy,
    legend::Legend,
    place::Place,
    sheet::Sheet,
    source::{HEAD, Source, Span, WINDOW},
};

/// A list of pairs or a single row may be only a caption, such as a path under a maze. It gives
/// way to this many cells in lines.
const SMALL_GRID: usize = 6;

pub(super) fn read(mut source: Source, legend: &Legend) -> Result<Sheet, ReadError> {
    let (given, text) = (legend.options.lines.as_ref(), source.peek()?.text);
    if text.len() <= WINDOW && text.lines().any(markdown::is_rule) {
        source = Source::new(Cursor::new(markdown::rewrite(text, given)?))?;
    }
    given.map(|lines| source.keep_lines(lines)).transpose()?;
    let whole = source.peek()?;
    // The head ends with a whole row.
    let cut = whole.text.floor_char_boundary(HEAD);
    let end = whole.text[cut..].find(['\n', ']', '}']).map_or(whole.text.len(), |at| cut + at + 1);
    let head = &whole.text[..end];

    // The size of the largest block of lines beside a list, of those that `is_kept` accepts.
    let elsewhere = |list: &Candidate, is_kept: fn(&str) -> bool| {
        let is_code = |line: &str| {
            line.trim_end_matches([',', ';', ' ', '\n'])
                .ends_with(['[', ']', '{', '}', '(', ')', '=', ':'])
        };
        let sides = [&head[..list.bytes.start], &head[list.bytes.end..]].map(|text| {
            let bare = text.split_inclusive('\n').filter(|line| !is_code(line) && is_kept(line));
            Block::find(&String::from_iter(bare), legend).map_or(0, |it| it.width * it.height)
        });
        sides[0].max(sides[1])
    };
    let best = candidate::best(head, legend).filter(|(best, _)| match best.rank {
        Rank::Grid => true,
        rank if json::begins(head) => rank > Rank::Cells,
        _ => elsewhere(best, |_| true) < SMALL_GRID.min(best.width * best.height),
    });
    let place = |found: &Candidate| whole.place(&head[found.bytes.clone()]);
    match (best, &legend.options.layer) {
        (Some((best, _)), _) if best.rank == Rank::Cells => {
            let name = quote(best.list.names().last().unwrap_or(""));
            Err(place(&best).error(format!("{name} is {}", table::NOT_A_MAP)))
        }
        (Some((best, rival)), _) => {
            let is_free = given.is_none() && legend.options.layer.is_none() && !json::begins(head);
            let area = SMALL_GRID.max(best.width * best.height);
            let second = match rival {
                Some(rival) => Some(two_lists(whole, &best, &rival)),
                None => (is_free && elsewhere(&best, is_varied) >= area).then(|| {
                    let error = second_grid(place(&best), &[lines_of(whole, &best)]);
                    error.with_remedy(Remedy::Lines(None), "reads other lines")
                }),
            };
            let sheet = best.list.read(source, best.bytes.start, legend.options)?;
            second.map_or(Ok(sheet), Err)
        }
        (None, Some(name)) => {
            let message = format!("the file has no array named {}", quote(name));
            Err(ReadError::new(message).of_kind(ReadErrorKind::Layer))
        }
        (None, None) if json::begins(head) => Err(json::without_grid(whole.text)),
        (None, None) => {
            let block = Block::find(head, legend).ok_or_else(|| Skipped::of(whole).no_map())?;
            lines::read(source, &block).map_err(|error| {
                let is_bare =
                    error.kind() == ReadErrorKind::Malformed && error.remedies().is_empty();
                match is_bare && given.is_none() {
                    true => error.with_remedy(Remedy::Lines(None), "says which lines are the grid"),
                    false => error,
                }
            })
        }
    }
}

/// The first and the last line of a list in `whole`.
fn lines_of(whole: Span, list: &Candidate) -> [usize; 2] {
    [list.bytes.start, list.bytes.end].map(|at| whole.place(&whole.text[at..]).line)
}

/// The error for two lists that may each be the map. Lines tell them apart unless they share one.
fn two_lists(whole: Span, a: &Candidate, b: &Candidate) -> ReadError {
    let (first, second) = if a.bytes.start < b.bytes.start { (a, b) } else { (b, a) };
    let both = [first, second].map(|list| lines_of(whole, list));
    let place = whole.place(&whole.text[second.bytes.start..]);
    let error = second_grid(place, if both[0][1] < both[1][0] { &both } else { &[] });
    match second.list.names().next() {
        Some(_) => error.with_remedy(Remedy::Layer, "reads the one of that name"),
        None if error.remedies().is_empty() => {
            error.with_remedy(Remedy::Lines(None), "reads one, once each has lines of its own")
        }
        None => error,
    }
}

/// The error for a line that may be a row. The grid's lines are given without it and with it.
fn doubtful_line(place: Place, without: [usize; 2], with: [usize; 2]) -> ReadError {
    (place.error("this line may or may not be a row of the grid"))
        .with_remedy(Remedy::Lines(Some(without)), "leaves it out")
        .with_remedy(Remedy::Lines(Some(with)), "reads it as one")
}

/// The error for a text with several grids, which are on these lines.
fn second_grid(place: Place, grids: &[[usize; 2]]) -> ReadError {
    let error = place.error("the file may hold more than one grid");
    let offers = grids.iter().zip(["reads one", "another", "a third"]);
    offers.fold(error, |error, (&lines, effect)| {
        error.with_remedy(Remedy::Lines(Some(lines)), effect)
    })
}

/// Whether a line has more than the one symbol of a banner.
fn is_varied(line: &str) -> bool {
    line.trim_matches(['#', '/', ' ', '\n']).as_bytes().array_windows().any(|[a, b]| a != b)
}
