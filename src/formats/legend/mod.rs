//! Values to cells. Only this module decides what a wall is, and it knows no syntax.
//!
//! A value means what the options say, else what it usually means, else the opposite of what the
//! options name. If any is still in doubt, that is an error, which carries a guess if one is clear.

mod cells;
pub(super) mod colours;
mod guess;
mod names;
pub(super) mod symbols;
mod written;

use std::cmp::Reverse;

pub(super) use names::Legend;

use super::sheet::Sheet;
use super::value::Basis;
use super::words::{MOST_LISTED, list, quote};
use super::{Format, Meaning, Naming, Note, Opened, ReadError, Remedy, Value};
use crate::grid::Size;

pub(super) fn apply(mut sheet: Sheet, legend: &Legend) -> Result<Opened, ReadError> {
    let size = Size::new(sheet.width, sheet.low.len().checked_div(sheet.width).unwrap_or(0))?;
    let legend = &match sheet.format {
        Format::Tiled | Format::Ldtk => legend.for_level().for_values(&sheet.values),
        _ => legend.for_values(&sheet.values),
    };
    let mut values = sheet.take_values();
    values.sort_by_key(|value| Reverse(value.count));
    let is_written = sheet.format == Format::Text && legend.options.costs_as_written;
    if is_written {
        written::interpret(&mut values);
    }
    values.iter_mut().try_for_each(|value| name(value, legend))?;
    written::check_overflow(&sheet, legend)?;
    check_names(&values, legend, &mut sheet)?;
    if is_written {
        sheet.thousands.check()?;
        written::check(&values)?;
    }

    let mut doubt = None;
    match sheet.format {
        Format::Text => doubt = symbols::interpret(&mut values, &mut sheet, legend),
        Format::Image => colours::interpret(&mut values, &mut sheet, legend)?,
        _ => {}
    }
    let unknown = settle_the_rest(&mut values, legend, &mut sheet);
    let starts = settle_marker(&mut values, legend, &mut sheet, Meaning::Start);
    let goals = settle_marker(&mut values, legend, &mut sheet, Meaning::Goal);
    if let Some(doubt) = unknown.or(doubt).or(starts).or(goals) {
        let has_guess = guess::fill_in(&mut values, &sheet, legend)?;
        return Err(written::offer(doubt, values, has_guess, sheet.format, legend));
    }
    if is_written {
        written::add_notes(&values, &mut sheet);
    }
    sheet.facts.start.take_if(|_| legend.options.replaces(Meaning::Start));
    sheet.facts.goals.retain(|_| !legend.options.replaces(Meaning::Goal));
    cells::make(sheet, size, values)
}

/// Gives `value` what the legend says of it. An endpoint keeps a cost that the value has.
fn name(value: &mut Value, legend: &Legend) -> Result<(), ReadError> {
    let ground = legend.ground(value)?.map(|meaning| match meaning {
        Meaning::Cost(cell) => Meaning::of(cell),
        other => other,
    });
    let endpoint = legend.endpoint(value)?.filter(|_| !value.is_level_ground);
    if let (Some(_), Some(Meaning::Cost(cell))) = (endpoint, ground.or(value.meaning)) {
        value.under = cell;
    }
    if let Some(meaning) = endpoint.or(ground) {
        (value.basis, value.meaning) = (Basis::Named, Some(meaning));
    }
    Ok(())
}

/// The values with their counts, for a message.
fn counted<'a>(values: impl IntoIterator<Item = &'a Value>) -> String {
    list(values.into_iter().map(Value::counted), MOST_LISTED)
}

/// An endpoint that the file lacks is an error, and other values that it lacks get a note.
fn check_names(values: &[Value], legend: &Legend, sheet: &mut Sheet) -> Result<(), ReadError> {
    for ((meaning, names), is_used) in legend.options.legend.iter().zip(legend.used_items(values)) {
        match meaning {
            _ if is_used && !meaning.is_endpoint() => {}
            Meaning::Start | Meaning::Goal
                if is_used && values.iter().any(|it| it.is_named() && it.is(*meaning)) => {}
            Meaning::Start | Meaning::Goal
                if legend.options.has_cell_names
                    && !matches!(sheet.format, Format::Tiled | Format::Ldtk)
                    && Naming::default().cell(names).is_some() => {}
            Meaning::Start | Meaning::Goal => {
                let (name, held) = (quote(names), counted(values));
                return Err(names::wrong(format!("no cell holds {name}; the values are {held}")));
            }
            Meaning::Wall | Meaning::Floor | Meaning::Cost(_) => {
                let note = Note::from(format!("nothing in the file matches {}", quote(names)));
                sheet
                    .note(note.with_remedy(Remedy::Legend(*meaning, names.clone()), "was ignored"));
            }
            Meaning::Unknown => {}
        }
    }
    Ok(())
}

/// Settles the values that have no usual meaning, and gives the error for any that it cannot.
fn settle_the_rest(values: &mut [Value], legend: &Legend, sheet: &mut Sheet) -> Option<ReadError> {
    let mut rest = Vec::from_iter(values.iter_mut().filter(|value| value.basis == Basis::Open));
    rest.iter_mut()
        .for_each(|value| value.set(Basis::Assumed, legend.otherwise().or(value.meaning)));
    let those = |meaning| rest.iter().map(|it| &**it).filter(move |it| it.meaning == meaning);
    for (meaning, word) in [(Meaning::Wall, "wall"), (Meaning::Floor, "floor")] {
        let assumed = list(those(Some(meaning)).map(Value::counted), 6);
        if !assumed.is_empty() {
            let note = Note::from(format!("taken to be {word}: {assumed}"));
            let has_costs =
                sheet.format == Format::Matrix && written::may_be_costs(those(Some(meaning)), 1);
            sheet.note(if has_costs {
                note.with_remedy(Remedy::CostsAsWritten, written::EFFECT)
            } else {
                note
            });
        }
    }
    let first = those(None).map(|value| value.first).min()?;
    let plural = if those(None).count() == 1 { "" } else { "s" };
    Some(ReadError::new(format!("unknown symbol{plural} {}", counted(those(None)))).at(first))
}

/// Lets the options replace the file's markers, and doubts those that contradict each other.
fn settle_marker(
    values: &mut [Value],
    legend: &Legend,
    sheet: &mut Sheet,
    marker: Meaning,
) -> Option<ReadError> {
    let word = if marker == Meaning::Start { "start" } else { "goal" };
    let mut markers = Vec::from_iter(values.iter_mut().filter(|it| it.is_usual() && it.is(marker)));
    if legend.options.replaces(marker) {
        for value in markers {
            value.set(Basis::Usual, Meaning::Floor);
            let note = || format!("{} usually marks the {word}, and is floor", value.counted());
            sheet.facts.notes.extend((value.count > 1).then(note).map(Note::from));
        }
        return None;
    }
    let is_repeated = marker == Meaning::Start && markers.iter().any(|value| value.count > 1);
    (markers.len() > 1 || is_repeated).then(|| {
        markers.iter_mut().for_each(|value| value.set(Basis::Assumed, None));
        let all = counted(markers.iter().map(|value| &**value));
        let last = markers.iter().filter_map(|value| value.first).max();
        ReadError::new(format!("there is more than one {word}: {all}")).at(last)
    })
}
