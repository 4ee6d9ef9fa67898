//! What the colours of an image usually mean. Its greys fall into two groups, and the dark ones are
//! walls. Coloured dots and a transparent ground are floor. Anything else is left to the user.

use std::collections::{HashMap, HashSet};

use super::Legend;
use crate::formats::sheet::{Code, Sheet};
use crate::formats::words::{list, quote};
use crate::formats::{Meaning, Note, ReadError, Remedy, Value, value::Basis};

/// The name of the pixels on which nothing is drawn.
pub(in crate::formats) const TRANSPARENT: &str = "transparent";
const MID_GREY: u8 = 128;
/// Many greys whose two groups are closer than this are the noise on one.
const LEAST_CONTRAST: f64 = 24.0;
/// A colour that has more spots than this is a pattern.
const MOST_DOTS: usize = 8;

/// The red, green and blue of a name such as `#ff0000`.
pub(in crate::formats) fn parse(name: &str) -> Option<[u8; 3]> {
    let digits = name.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(colour)
}

/// The grey that is as bright to the eye as a colour.
pub(in crate::formats) fn luma(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// Which of six hues a colour has, as a bit for each strong channel, unless it is nearly grey.
pub(in crate::formats) fn hue(colour: [u8; 3]) -> Option<u8> {
    let (least, most) = (*colour.iter().min()?, *colour.iter().max()?);
    let bits = |bits, &value| 2 * bits + u8::from(value > least.midpoint(most));
    (most - least >= 64).then(|| colour.iter().fold(0, bits))
}

fn grey(value: &Value) -> u8 {
    parse(value.name()).map_or(u8::MAX, luma)
}

fn hue_of(value: &Value) -> Option<u8> {
    hue(parse(value.name())?)
}

/// Two groups of levels.
pub(in crate::formats) struct Split {
    /// The first level of the upper group.
    pub threshold: u8,
    /// How far apart their means are.
    contrast: f64,
}

/// Otsu's split of `counts`, which maximises the variance between the groups.
pub(in crate::formats) fn split(counts: &[usize; 256]) -> Option<Split> {
    let levels = Vec::from_iter((0..=u8::MAX).zip(*counts).filter(|&(_, count)| count > 0));
    let weigh = |&(level, count): &(u8, usize)| [count as f64, count as f64 * f64::from(level)];
    let add = |a: [f64; 2], b: [f64; 2]| [a[0] + b[0], a[1] + b[1]];
    let [pixels, sum] = levels.iter().map(weigh).fold([0.0; 2], add);
    let (mut dark, mut best) = ([0.0; 2], (0.0, None));
    for [below, above] in levels.array_windows() {
        dark = add(dark, weigh(below));
        let light = [pixels - dark[0], sum - dark[1]];
        let contrast = light[1] / light[0] - dark[1] / dark[0];
        let variance = dark[0] * light[0] * contrast.powi(2);
        if variance > best.0 {
            best = (variance, Some(Split { threshold: below.0.midpoint(above.0) + 1, contrast }));
        }
    }
    best.1
}

/// The grey that parts the two groups of `values`, if they have two.
fn cut(values: &[&Value]) -> Option<u8> {
    let mut counts = [0; 256];
    values.iter().for_each(|value| counts[usize::from(grey(value))] += value.count);
    let is_clear = |split: &Split| split.contrast >= LEAST_CONTRAST || values.len() == 2;
    split(&counts).filter(is_clear).map(|split| split.threshold)
}

pub(super) fn interpret(
    values: &mut [Value],
    sheet: &mut Sheet,
    legend: &Legend,
) -> Result<(), ReadError> {
    let options = legend.options;
    // The colours of endpoints and of terrain say nothing about where the walls end.
    let is_plain = |value: &&Value| matches!(value.meaning(), Meaning::Wall | Meaning::Floor);
    let plain = Vec::from_iter(values.iter().filter(is_plain));
    let meanings = match options.threshold {
        Some(threshold) => by_shade(&plain, legend, |value| grey(value) < threshold),
        None => {
            let dots = dot_hues(values, &plain, sheet);
            let is_dot = |value: &Value| hue_of(value).is_some_and(|hue| dots.contains(&hue));
            let (spots, drawing): (Vec<&Value>, Vec<_>) = plain.iter().partition(|it| is_dot(it));
            if let Some(spot) = spots.iter().find(|spot| !spot.is_named()) {
                sheet.note(format!("coloured dots such as {} are floor", quote(spot.name())));
            }
            usual_meanings(&drawing, sheet, legend)?
        }
    };
    for value in values.iter_mut() {
        value.set(Basis::Usual, meanings.get(&value.code).copied().unwrap_or(Meaning::Floor));
    }

    if !values.iter().any(|value| value.is(Meaning::Wall)) {
        sheet.note("there are no walls, since the image is all light or all dark");
    } else if let (None, side @ 2..) = (options.cell_size, cell_side(values, sheet)) {
        let note = Note::from(format!("each pixel is a cell, but the walls are squares of {side}"));
        sheet.note(
            note.with_remedy(Remedy::CellSize(Some(side as u32)), "makes each square a cell"),
        );
    }
    Ok(())
}

/// The meaning of each code, if the dark `values` are the walls, or the light ones when inverted.
fn by_shade(
    values: &[&Value],
    legend: &Legend,
    is_dark: impl Fn(&Value) -> bool,
) -> HashMap<Code, Meaning> {
    let meaning =
        |it| if is_dark(it) != legend.options.invert { Meaning::Wall } else { Meaning::Floor };
    values.iter().map(|value| (value.code, meaning(value))).collect()
}

/// The meaning of the code of each colour of a `drawing`.
fn usual_meanings(
    drawing: &[&Value],
    sheet: &mut Sheet,
    legend: &Legend,
) -> Result<HashMap<Code, Meaning>, ReadError> {
    // Once one of two colours is named, the other is its opposite.
    let named = Vec::from_iter(drawing.iter().filter(|value| value.is_named()));
    if let (2, 1, Some(opposite)) = (drawing.len(), named.len(), legend.otherwise()) {
        return Ok(drawing.iter().map(|value| (value.code, opposite)).collect());
    }
    let is_clear = |value: &Value| value.name() == TRANSPARENT;
    let (clear, ink): (Vec<&Value>, Vec<_>) = drawing.iter().partition(|value| is_clear(value));
    let threshold = match (cut(&ink), clear.is_empty()) {
        (Some(threshold), _) => threshold,
        (None, false) => return Ok(by_shade(drawing, legend, |value| !is_clear(value))),
        (None, true) if ink.len() > 1 && named.is_empty() => {
            let error = ReadError::new("the image's colours do not fall into dark and light");
            return Err(with_remedies(error, &ink[1..]));
        }
        (None, true) => MID_GREY,
    };
    if ink.len() > 2 {
        let shade = if legend.options.invert { "at least as light as" } else { "darker than" };
        let note = format!("of the image's many colours, those {shade} grey {threshold} are walls");
        sheet.note(Note::from(note).with_remedy(Remedy::Threshold(None), "moves that cut"));
    }
    // What the legend says of one colour of a doubtful kind holds for the others.
    let mut meanings = by_shade(drawing, legend, |value| grey(value) < threshold);
    let mut unsaid = Vec::new();
    for kind in doubtful_kinds(&ink, threshold, clear.first().map_or(0, |it| it.count)) {
        match kind.iter().find(|value| value.is_named()) {
            Some(named) => meanings.extend(kind.iter().map(|value| (value.code, named.meaning()))),
            None => unsaid.push(kind[0]),
        }
    }
    if !unsaid.is_empty() {
        let colours = list(unsaid.iter().map(|value| value.counted()), 12);
        let message = format!("beside its walls and its floor, the image has {colours}");
        return Err(with_remedies(ReadError::new(message), &unsaid));
    }
    Ok(meanings)
}

fn with_remedies(error: ReadError, colours: &[&Value]) -> ReadError {
    let names = Vec::from_iter(colours.iter().take(12).map(|value| value.name())).join(",");
    error
        .with_remedy(Remedy::Legend(Meaning::Wall, names.clone()), "blocks the way there")
        .with_remedy(Remedy::Legend(Meaning::Floor, names), "leaves it open")
        .with_remedy(Remedy::Threshold(None), "makes a wall of whatever is darker than grey N")
}

/// The sets of like colours that are not clearly the walls' or the floor's. In each, as in `ink`,
/// the most common comes first. `clear` is the number of transparent pixels.
fn doubtful_kinds<'a>(ink: &[&'a Value], threshold: u8, clear: usize) -> Vec<Vec<&'a Value>> {
    let those = |test: &dyn Fn(&Value) -> bool| -> Vec<&Value> {
        ink.iter().copied().filter(|value| test(value)).collect()
    };
    let pixels = |values: &[&Value]| values.iter().map(|value| value.count).sum::<usize>();
    let groups = [true, false].map(|is_dark| those(&|it| (grey(it) < threshold) == is_dark));
    let [dark, light] = groups.each_ref().map(|group| pixels(group));
    if dark.min(light) == 0 {
        return Vec::new();
    }
    // In a smoothed or compressed image, a few pixels of any colour mean nothing.
    let matters = |count: usize| count > 0 && (ink.len() <= 8 || 20 * count >= dark.min(light));
    let hues = || [None].into_iter().chain((1..7).map(Some));
    let of_hue = |group: &[&'a Value], hue| {
        Vec::from_iter(group.iter().copied().filter(|it| hue_of(it) == hue))
    };
    let main =
        groups.each_ref().map(|it| hues().max_by_key(|&hue| pixels(&of_hue(it, hue))).flatten());
    // A second hue in a group may be a route, a door or a lake. The other group's is only its edge.
    let mut kinds = Vec::new();
    for (group, own) in groups.iter().zip(main) {
        for hue in hues().filter(|hue| *hue != own && (hue.is_none() || !main.contains(hue))) {
            let kind = if hue.is_some() { of_hue(ink, hue) } else { of_hue(group, hue) };
            // A thin route has few pixels, but enough to cross half of the image.
            let count = pixels(&of_hue(group, hue));
            let is_route = hue.is_some() && count > (dark + light).isqrt() / 2;
            let is_new = kinds.iter().all(|it: &Vec<_>| it.first() != kind.first());
            kinds.extend((is_new && (matters(count) || is_route)).then_some(kind));
        }
    }
    // A flat grey between the two groups, as of a wall beside a black border, may be of either.
    let usual = those(&|value| main.contains(&hue_of(value)));
    let flat = Vec::from_iter(usual.into_iter().filter(|value| matters(value.count)));
    let greys = || flat.iter().map(|value| u32::from(grey(value)));
    let (least, most) = (greys().min().unwrap_or(0), greys().max().unwrap_or(0));
    let middle =
        least + ((most - least) / 3).max(32)..most.saturating_sub(((most - least) / 5).max(32));
    let is_middle = |value: &&&Value| middle.contains(&grey(value).into());
    kinds.extend(flat.iter().filter(is_middle).map(|&value| vec![value]));
    // If the ground is transparent, light ink may be a second kind of wall.
    kinds.extend((clear > light && matters(light) && kinds.is_empty()).then(|| groups[1].clone()));
    kinds
}

/// The hues that only make a few small spots on a drawing.
fn dot_hues(values: &[Value], plain: &[&Value], sheet: &Sheet) -> Vec<u8> {
    let mut hues = vec![None; 1 << 16];
    values.iter().for_each(|value| hues[usize::from(value.code)] = hue_of(value));
    let is_dotted = |&hue: &u8| {
        plain.iter().any(|value| hue_of(value) == Some(hue))
            && has_only_dots(sheet, |at| hues[usize::from(sheet.get(at))] == Some(hue))
    };
    let dots = Vec::from_iter((1..7).filter(is_dotted));
    // With nothing else to be the walls, spots are obstacles.
    let is_rest = |value: &&Value| hue_of(value).is_none_or(|hue| !dots.contains(&hue));
    let rest = Vec::from_iter(plain.iter().copied().filter(is_rest));
    let has_clear = rest.len() > 1 && rest.iter().any(|value| value.name() == TRANSPARENT);
    if has_clear || cut(&rest).is_some() { dots } else { Vec::new() }
}

/// Whether the pixels that `is_inked` accepts make a few spots, each small and about as wide as high.
fn has_only_dots(sheet: &Sheet, is_inked: impl Fn(usize) -> bool) -> bool {
    let (width, area) = (sheet.width, sheet.low.len());
    let (side, mut seen, mut dots) = (width.max(area / width), HashSet::new(), 0);
    for first in (0..area).filter(|&at| is_inked(at)) {
        let mut next = Vec::from_iter(seen.insert(first).then_some(first));
        let (mut spans, mut size) = ([[first % width; 2], [first / width; 2]], [0; 2]);
        while let Some(at) = next.pop() {
            let (x, y) = (at % width, at / width);
            spans =
                [(spans[0], x), (spans[1], y)].map(|([from, to], it)| [from.min(it), to.max(it)]);
            size = spans.map(|[from, to]| to - from + 1);
            if size[0].max(size[1]) > side.div_ceil(5).min(500) {
                return false;
            }
            let columns = x.saturating_sub(1)..width.min(x + 2);
            let near = (y.saturating_sub(1)..y + 2)
                .flat_map(|y| columns.clone().map(move |x| y * width + x));
            next.extend(near.filter(|&at| at < area && is_inked(at) && seen.insert(at)));
        }
        // Compression leaves specks around a dot.
        let (short, long) = (size[0].min(size[1]), size[0].max(size[1]));
        let is_speck = long <= 3 && 100 * long <= side && seen.len() < 100_000;
        dots += usize::from(long > 0 && !is_speck);
        if dots > MOST_DOTS || !is_speck && 2 * long > 3 * short {
            return false;
        }
    }
    dots > 0 || seen.len() <= MOST_DOTS
}

/// The side of the largest squares that tile the image and are each all wall or all floor.
fn cell_side(values: &[Value], sheet: &Sheet) -> usize {
    let mut walls = vec![false; 1 << 16];
    values.iter().for_each(|value| walls[usize::from(value.code)] = value.is(Meaning::Wall));
    let is_wall = |at| walls[usize::from(sheet.get(at))];
    let (width, height) = (sheet.width, sheet.low.len() / sheet.width);
    let fits = |side: usize| {
        let is_like_its_corner =
            |x, y| is_wall(y * width + x) == is_wall((y - y % side) * width + x - x % side);
        (0..height).all(|y| (0..width).all(|x| is_like_its_corner(x, y)))
    };
    let divides = |side: &usize| width.is_multiple_of(*side) && height.is_multiple_of(*side);
    (2..width.min(height)).rev().filter(divides).find(|&side| fits(side)).unwrap_or(1)
}
