//! What the colours of an image usually mean: the dark ones are walls.

use super::Legend;
use crate::formats::{Meaning, Note, Remedy, Value, sheet::Sheet, value::Basis};

const MID_GREY: u8 = 128;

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

pub(super) fn interpret(values: &mut [Value], sheet: &mut Sheet, legend: &Legend) {
    let options = legend.options;
    let grey = |value: &Value| parse(value.name()).map_or(0, luma);
    // The colours of endpoints and of terrain say nothing about where the walls end.
    let is_plain = |value: &&Value| matches!(value.meaning(), Meaning::Wall | Meaning::Floor);
    let mut greys = Vec::from_iter(values.iter().filter(is_plain).map(|it| (grey(it), it.count)));
    // Once one of two colours is named, the other is its opposite.
    let named = values.iter().filter(is_plain).filter(|value| value.is_named()).count();
    if (greys.len(), named, options.threshold) == (2, 1, None) && legend.otherwise().is_some() {
        return;
    }
    greys.sort_unstable();
    let threshold = options.threshold.unwrap_or(match greys[..] {
        [(dark, _), (light, _)] if dark < light => light,
        _ => MID_GREY,
    });
    for value in values.iter_mut() {
        let is_wall = (grey(value) < threshold) != options.invert;
        value.set(Basis::Usual, if is_wall { Meaning::Wall } else { Meaning::Floor });
    }

    let shade = if options.invert { "at least as light as" } else { "darker than" };
    if !values.iter().any(|value| value.is(Meaning::Wall)) {
        sheet.note(format!("there are no walls, since no pixel is {shade} grey {threshold}"));
    }
    if greys.len() > 2 && options.threshold.is_none() {
        let best = best_threshold(&greys);
        let dark = |threshold| greys.iter().filter(|(grey, _)| *grey < threshold).count();
        let (grey, effect) = match dark(best) == dark(threshold) {
            true => (None, "moves that cut"),
            false => (Some(best), "would fit the image better"),
        };
        let cut = format!("of the image's many colours, those {shade} grey {threshold} are walls");
        sheet.note(Note::from(cut).with_remedy(Remedy::Threshold(grey), effect));
    }
}

/// Otsu's threshold, which maximises the variance between dark and light. `greys` is in order, and
/// has a count of pixels beside each.
fn best_threshold(greys: &[(u8, usize)]) -> u8 {
    let weigh = |&(grey, count): &(u8, usize)| [count as f64, count as f64 * f64::from(grey)];
    let add = |a: [f64; 2], b: [f64; 2]| [a[0] + b[0], a[1] + b[1]];
    let [pixels, sum] = greys.iter().map(weigh).fold([0.0; 2], add);
    let (mut dark, mut best) = ([0.0; 2], (0.0, MID_GREY));
    for [below, above] in greys.array_windows() {
        dark = add(dark, weigh(below));
        let light = [pixels - dark[0], sum - dark[1]];
        let variance = dark[0] * light[0] * (dark[1] / dark[0] - light[1] / light[0]).powi(2);
        if below.0 < above.0 && variance > best.0 {
            best = (variance, below.0.midpoint(above.0) + 1);
        }
    }
    best.1
}
