//! Trying the legends that a file could have, to see whether one is clearly the best.
//!
//! A maze has both walls and floor, its floor is mostly connected, its endpoints are on that floor,
//! and a closed border is wall.

use super::{Legend, symbols};
use crate::formats::{Meaning, ReadError, Value, sheet::Sheet, value::Basis};
use crate::{grid::Cell, memory};

/// Each value that is tried as wall and as floor doubles the work.
const MOST_TRIED: usize = 6;
/// How many cells all the trials together may look at.
const MOST_CELLS: usize = 1 << 27;
/// More kinds of rare value than this are tiles, and not a few things that lie on the floor.
const MOST_THINGS: usize = 3;

/// How like a maze a legend makes the map, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_closed_border: bool,
    joins_endpoints: bool,
}

/// Gives every value a meaning, and says whether those are clearly the best. The most common
/// values come first.
pub(super) fn fill_in(
    values: &mut [Value],
    sheet: &Sheet,
    legend: &Legend,
) -> Result<bool, ReadError> {
    let area = sheet.low.len();
    read_words(values, legend);
    let open = Vec::from_iter((0..values.len()).filter(|&at| values[at].meaning.is_none()));
    let markers = choose_markers(values, &open, sheet, legend);
    let usual = |value: &Value| value.symbol().and_then(symbols::usual);
    let is_rare = |value: &Value| match usual(value) {
        Some(Meaning::Wall | Meaning::Floor) => false,
        _ if value.name.parse::<i64>().is_ok() => value.count == 1,
        _ if value.symbol().is_none() => false,
        _ => value.count <= (area / 10).clamp(1, MOST_THINGS).max(area / 50),
    };
    let (mut rare, common): (Vec<_>, Vec<_>) =
        open.iter().filter(|at| !markers.contains(at)).partition(|&&at| is_rare(&values[at]));
    let is_marker = |value: &Value| matches!(usual(value), Some(Meaning::Start | Meaning::Goal));
    let is_spare = |it: &Value| it.meaning.is_none() && is_marker(it) && it.count <= MOST_THINGS;
    let has_spare_marker = values.iter().any(is_spare);
    let mut groups = Vec::from_iter(common.into_iter().map(|at: usize| vec![at]));
    groups.extend((rare.len() > MOST_THINGS).then(|| std::mem::take(&mut rare)));

    // Each bit of a choice makes a group walls.
    let assign = |values: &mut [Value], choice: usize| {
        for (bit, group) in groups.iter().enumerate() {
            let is_wall = choice >> bit.min(MOST_TRIED) & 1 == 1;
            let meaning = if is_wall { Meaning::Wall } else { Meaning::Floor };
            group.iter().for_each(|&at| values[at].set(Basis::Assumed, meaning));
        }
    };
    let is_tried =
        groups.len() <= MOST_TRIED && area <= MOST_CELLS >> groups.len() && sheet.width < area;
    let mut fits = Vec::new();
    // Rare values are things on the floor, unless nothing else could be the walls.
    for meaning in [Meaning::Floor, Meaning::Wall] {
        rare.iter().for_each(|&at| values[at].set(Basis::Assumed, meaning));
        for choice in 0..if is_tried { 1 << groups.len() } else { 0 } {
            assign(values, choice);
            fits.extend(fit(values, sheet, legend)?.map(|fit| (fit, choice)));
        }
        if !fits.is_empty() || rare.is_empty() {
            break;
        }
    }
    fits.sort_unstable();
    let lacks_floor = !(0..values.len())
        .any(|at| values[at].is(Meaning::Floor) && open.binary_search(&at).is_err());
    assign(values, fits.last().map_or(usize::MAX << usize::from(lacks_floor), |best| best.1));
    // Where 0 is the wall, the other digits are what their cells cost.
    if values.iter().any(|value| value.name == "0" && value.is(Meaning::Wall)) {
        for value in values.iter_mut().filter(|it| it.is(Meaning::Floor) && it.count > 1) {
            let cost = value.name.parse().ok().filter(|cost| (2..=9).contains(cost));
            value
                .set(value.basis, cost.map(Cell::from_digit).map_or(Meaning::Floor, Meaning::Cost));
        }
    }
    Ok(!has_spare_marker
        && match fits[..] {
            [.., (second, _), (best, _)] => best.joins_endpoints && second < best,
            [(best, _)] => best.joins_endpoints,
            [] => false,
        })
}

/// Settles the words that say what they are, and puts in doubt the digits that may be codes.
fn read_words(values: &mut [Value], legend: &Legend) {
    let has = |name| values.iter().any(|value| value.name == name);
    let has_walls = values.iter().any(|value| value.is(Meaning::Wall) && value.is_usual());
    let are_codes = !legend.names_walls_or_floor() && (has("0") || has("space") && !has_walls);
    for value in values {
        let meaning = match &*value.name.to_lowercase() {
            "wall" | "obstacle" | "blocked" => Meaning::Wall,
            "floor" | "free" | "empty" | "open" | "path" => Meaning::Floor,
            "start" if value.count == 1 && !legend.options.replaces(Meaning::Start) => {
                Meaning::Start
            }
            "goal" | "end" | "exit" if !legend.options.replaces(Meaning::Goal) => Meaning::Goal,
            _ => {
                if are_codes && value.symbol().is_some_and(|it| it.is_ascii_digit()) {
                    value.set(Basis::Assumed, None);
                }
                continue;
            }
        };
        value.set(Basis::Assumed, meaning);
    }
}

/// Makes endpoints of the values that occur once, if there are no more of them than endpoints lack.
fn choose_markers(
    values: &mut [Value],
    open: &[usize],
    sheet: &Sheet,
    legend: &Legend,
) -> Vec<usize> {
    let beside = [
        (Meaning::Start, sheet.facts.start.is_some()),
        (Meaning::Goal, !sheet.facts.goals.is_empty()),
    ];
    let lacking = Vec::from_iter(beside.into_iter().filter(|&(marker, is_beside)| {
        !is_beside && !legend.options.replaces(marker) && !values.iter().any(|it| it.is(marker))
    }));
    let is_single = |at: &usize| {
        values[*at].count == 1 && values[*at].symbol().is_some_and(|it| !"01 ".contains(it))
    };
    let mut singles = Vec::from_iter(open.iter().copied().filter(is_single));
    if singles.len() > lacking.len() {
        return Vec::new();
    }
    singles.sort_by_key(|&at| (values[at].name.parse::<i64>().ok(), values[at].first));
    for (&at, (marker, _)) in singles.iter().zip(lacking) {
        values[at].set(Basis::Assumed, marker);
    }
    singles
}

/// How well the values' meanings fit, if they make a maze at all.
fn fit(values: &[Value], sheet: &Sheet, legend: &Legend) -> Result<Option<Fit>, ReadError> {
    let (width, area) = (sheet.width, sheet.low.len());
    let floor: usize = values.iter().filter(|it| !it.is(Meaning::Wall)).map(Value::count).sum();
    let has_ground =
        values.iter().any(|it| matches!(it.meaning(), Meaning::Floor | Meaning::Cost(_)));
    if floor == area || floor < area / 10 || !has_ground {
        return Ok(None);
    }
    let mut meanings = vec![Meaning::Wall; 1 << 16];
    values.iter().for_each(|value| meanings[usize::from(value.code)] = value.meaning());
    let meaning = |at| meanings[usize::from(sheet.get(at))];
    let is_floor = |at: &usize| meaning(*at) != Meaning::Wall;
    let neighbours = |at: usize| {
        let (left, right) = (!at.is_multiple_of(width), at % width + 1 < width);
        [left.then(|| at - 1), right.then_some(at + 1), at.checked_sub(width), Some(at + width)]
            .into_iter()
            .flatten()
            .filter(move |&next| next < area)
    };

    let options = legend.options;
    let start = sheet.facts.start.iter().filter(|_| !options.replaces(Meaning::Start));
    let goal = sheet.facts.goals.first().filter(|_| !options.replaces(Meaning::Goal));
    let given = options.endpoints.iter().chain(start).chain(goal).filter_map(|cell| {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        (x < width && y < area / width).then(|| y * width + x)
    });
    let marked = [Meaning::Start, Meaning::Goal].map(|it| (0..area).find(|&at| meaning(at) == it));
    let ends = Vec::from_iter(given.chain(marked.into_iter().flatten()));
    if !ends.iter().all(|end| is_floor(end) && neighbours(*end).any(|it| is_floor(&it))) {
        return Ok(None);
    }

    let (mut is_seen, mut stack) = (memory::zeroed::<u8>(area)?, Vec::new());
    let (mut largest, mut joins_endpoints) = (0, ends.is_empty());
    for (order, seed) in ends.iter().copied().chain(0..area).enumerate() {
        let mut size = 0;
        stack.push(seed);
        while let Some(at) = stack.pop() {
            if is_floor(&at) && std::mem::replace(&mut is_seen[at], 1) == 0 {
                size += 1;
                neighbours(at).try_for_each(|next| memory::push(&mut stack, next))?;
            }
        }
        largest = largest.max(size);
        joins_endpoints |= order == 0 && ends.iter().all(|&end| is_seen[end] == 1);
    }
    let border = (0..area).filter(|&at| neighbours(at).count() < 4);
    let (length, gaps) = (border.clone().count(), border.filter(is_floor).count());
    // A closed border may have an entrance and an exit.
    let has_closed_border = length < area && gaps <= 2.max(length / 20);
    Ok((2 * largest >= floor).then_some(Fit { has_closed_border, joins_endpoints }))
}
