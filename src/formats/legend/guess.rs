//! Likely meanings for the values that are in doubt, for the user to accept or correct.

use std::cmp::Reverse;

use super::symbols;
use crate::formats::{Meaning, ReadOptions, Value, sheet::Sheet, value::Basis};

/// Gives every value a meaning. The most common values come first.
pub(super) fn fill_in(values: &mut [Value], sheet: &Sheet, options: &ReadOptions) {
    let lacks = |values: &[Value], meaning| !values.iter().any(|value| value.is(meaning));
    let is_wall = |value: &Value| value.name == "#" || value.name.eq_ignore_ascii_case("wall");
    // Away from the border, the floor is the most common value, in a maze as in an open field.
    if lacks(values, Meaning::Floor) {
        let (width, mut inside) = (sheet.width, vec![0_u32; 1 << 16]);
        for row in (1..sheet.low.len() / width - 1).map(|y| y * width) {
            (row + 1..row + width - 1).for_each(|at| inside[usize::from(sheet.get(at))] += 1);
        }
        let doubtful = values.iter_mut().filter(|value| value.meaning.is_none());
        let likelihood = |it: &Value| (it.count > 1, !is_wall(it), inside[usize::from(it.code)]);
        let floor = doubtful.min_by_key(|it| Reverse(likelihood(it)));
        floor.into_iter().for_each(|floor| floor.set(Basis::Assumed, Meaning::Floor));
    }
    let mut lacks_walls = lacks(values, Meaning::Wall) && !values.iter().any(is_wall);
    let mut lacks_start = lacks(values, Meaning::Start) && !options.replaces(Meaning::Start);
    let mut lacks_goal = lacks(values, Meaning::Goal) && !options.replaces(Meaning::Goal);
    for value in values.iter_mut().filter(|value| value.meaning.is_none()) {
        let usual = value.symbol().and_then(symbols::usual);
        let is_single = value.count == 1 && (usual.is_some() || !lacks_walls);
        let meaning = match usual {
            // A space that was never typed lies outside the drawing.
            Some(Meaning::Floor) if value.first.is_none() => Meaning::Wall,
            Some(meaning @ (Meaning::Floor | Meaning::Wall)) => meaning,
            None | Some(Meaning::Start) if is_single && lacks_start => Meaning::Start,
            None | Some(Meaning::Goal) if is_single && lacks_goal => Meaning::Goal,
            None if lacks_walls || is_wall(value) || value.name.parse::<f64>().is_ok() => {
                Meaning::Wall
            }
            _ => Meaning::Floor,
        };
        lacks_walls &= meaning != Meaning::Wall;
        lacks_start &= meaning != Meaning::Start;
        lacks_goal &= meaning != Meaning::Goal;
        value.set(Basis::Assumed, meaning);
    }
}
