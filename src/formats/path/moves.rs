//! A path given as moves: `down right`, `['South', 'East']` or `DDRR`.

use super::Fault;
use crate::formats::{ReadError, ReadErrorKind, source::spanning, words::quote};
use crate::grid::Point;
use crate::memory;

/// The names of up, down, left and right, in each manner of naming them.
const WORDS: [[&str; 4]; 2] = [["up", "down", "left", "right"], ["north", "south", "west", "east"]];
const LETTERS: [[&str; 4]; 4] =
    [["u", "d", "l", "r"], ["n", "s", "w", "e"], ["^", "v", "<", ">"], ["↑", "↓", "←", "→"]];
const STEPS: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The part of `text` that is moves: a list, or lines between any captions. Each may have a label.
pub(super) fn find(text: &str) -> Option<&str> {
    let lists = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let lines = text.lines().map(|line| line.rsplit([':', '=']).next().unwrap_or(line));
    let moves = lists.clone().find(|list| is_moves(list)).or_else(|| {
        let (first, last) =
            (lines.clone().find(|l| is_moves(l))?, lines.rev().find(|l| is_moves(l))?);
        Some(spanning(text, first, last))
    })?;
    // Beside cells, a single move is a caption, such as `Facing: east`.
    let is_single = words(moves).filter_map(steps).flatten().nth(1).is_none();
    (!is_single || !text.contains(['(', ','])).then_some(moves)
}

/// The cells that `moves` lead through.
pub(super) fn follow(moves: &str, start: Option<Point>) -> Result<Vec<Point>, Fault<'_>> {
    let Some(mut cell) = start else {
        let error = ReadError::new("the path is given as moves, and there is no start");
        return Err(Fault { at: moves, error: error.of_kind(ReadErrorKind::NoStart) });
    };
    let all = || moves.lines().flat_map(|line| words(line.rsplit(": ").next().unwrap_or(line)));
    let (mut cells, is_alone) = (vec![cell], all().nth(1).is_none());
    for word in all() {
        let unknown = || Fault::new(word, format!("{} is not a move such as `down`", quote(word)));
        let mut steps = steps(word).ok_or_else(unknown)?;
        // `up-left` is one diagonal step, and so is `NE` beside other moves, but `DR` alone is two.
        if let [a, b] = steps[..]
            && (a < 2) != (b < 2)
            && (!is_alone || word.chars().count() > 2)
        {
            cell = moved(cell, steps.swap_remove(0));
        }
        for step in steps {
            cell = moved(cell, step);
            memory::push(&mut cells, cell)?;
        }
    }
    Ok(cells)
}

fn moved(cell: Point, step: u8) -> Point {
    let (dx, dy) = STEPS[usize::from(step)];
    Point::new(cell.x.saturating_add(dx), cell.y.saturating_add(dy))
}

/// The words of `text`, without arrows between them or a type before them, as in `Move.UP`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;'\"[]()".contains(c);
    let is_numbering =
        |word: &&str| word.strip_suffix('.').is_some_and(|n| n.parse::<u32>().is_ok());
    let words =
        text.split(is_gap).flat_map(|word| word.split("->")).filter(move |w| !is_numbering(w));
    let words = words.filter_map(|word| word.trim_end_matches('.').rsplit(['.', ':']).next());
    let has_letters = text.contains(|c: char| c.is_ascii_alphabetic() && c != 'v');
    words.filter(move |word| {
        !(matches!(*word, "" | "-") || has_letters && matches!(*word, ">" | "→"))
    })
}

/// Most words are enough, so that a misspelled move is reported and not taken for a caption.
fn is_moves(text: &str) -> bool {
    let moves = words(text).filter(|word| steps(word).is_some()).count();
    2 * moves > words(text).count()
}

/// The straight steps that a word is made of, if all are named in one manner.
fn steps(word: &str) -> Option<Vec<u8>> {
    WORDS.iter().chain(&LETTERS).find_map(|names| {
        let (mut rest, mut steps) = (word, Vec::new());
        while !rest.is_empty() {
            let begins =
                |name: &&str| rest.get(..name.len()).is_some_and(|s| s.eq_ignore_ascii_case(name));
            let step = names.iter().position(begins)?;
            rest = rest[names[step].len()..].trim_start_matches(['-', '_']);
            memory::push(&mut steps, step as u8).ok()?;
        }
        Some(steps)
    })
}
