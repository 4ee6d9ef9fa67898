//! Likely meanings for the values that are in doubt, for the user to accept or correct.

use std::cmp::Reverse;

use super::{Item, symbols};
use crate::formats::sheet::Sheet;
use crate::formats::{Meaning, ReadOptions};

/// Gives every item a meaning. The most common items come first.
pub(super) fn fill_in(items: &mut [Item], sheet: &Sheet, options: &ReadOptions) {
    let has = |items: &[Item], meaning| items.iter().any(|item| item.is(meaning));
    // Away from the border, the floor is the most common value, in a maze as in an open field.
    if !has(items, Meaning::Floor) {
        let inside = counts_inside(sheet, items.iter().map(|item| item.code).max().unwrap_or(0));
        let doubtful = items.iter_mut().filter(|item| item.meaning().is_none());
        if let Some(floor) =
            doubtful.min_by_key(|item| Reverse((item.count > 1, inside[item.code])))
        {
            floor.assume(Some(Meaning::Floor));
        }
    }
    let mut lacks_walls = !has(items, Meaning::Wall);
    let mut lacks_start = !has(items, Meaning::Start) && !options.replaces(Meaning::Start);
    let mut lacks_goal = !has(items, Meaning::Goal) && !options.replaces(Meaning::Goal);
    for item in items.iter_mut().filter(|item| item.meaning().is_none()) {
        let usual = symbols::symbol(item.name()).and_then(symbols::usual);
        let is_single = item.count == 1 && (usual.is_some() || !lacks_walls);
        let meaning = match usual {
            // A space that was never typed lies outside the drawing.
            Some(Meaning::Floor) if item.entry.first.is_none() => Meaning::Wall,
            Some(meaning @ (Meaning::Floor | Meaning::Wall)) => meaning,
            None | Some(Meaning::Start) if is_single && lacks_start => Meaning::Start,
            None | Some(Meaning::Goal) if is_single && lacks_goal => Meaning::Goal,
            None if lacks_walls || item.name().parse::<f64>().is_ok() => Meaning::Wall,
            _ => Meaning::Floor,
        };
        lacks_walls &= meaning != Meaning::Wall;
        lacks_start &= meaning != Meaning::Start;
        lacks_goal &= meaning != Meaning::Goal;
        item.assume(Some(meaning));
    }
}

/// How many of the cells that are not on the border hold each code up to `last`.
fn counts_inside(sheet: &Sheet, last: usize) -> Vec<usize> {
    let (mut counts, height) = (vec![0; last + 1], sheet.low.len() / sheet.width);
    for row in (1..height - 1).map(|y| y * sheet.width) {
        (row + 1..row + sheet.width - 1).for_each(|at| counts[usize::from(sheet.get(at))] += 1);
    }
    counts
}
