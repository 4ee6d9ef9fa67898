//! Numbers that are their cells' costs.

use super::{Legend, counted};
use crate::formats::sheet::Sheet;
use crate::formats::value::{self, Basis, COSTS};
use crate::formats::words::quote;
use crate::formats::{Format, Meaning, ReadError, Remedy, Value};
use crate::grid::Cell;

pub(super) const EFFECT: &str = "reads each number as its cell's cost, and 0 as a wall";
/// A matrix with more different numbers than this more likely holds costs than kinds of tile.
const MOST_KINDS: usize = 12;

/// The cell that a number stands for. Programs write a wall as 0, or as an infinite cost.
fn cell(number: f64) -> Option<Cell> {
    if number == 0.0 || number == f64::INFINITY { Some(Cell::WALL) } else { value::cost(number) }
}

pub(super) fn interpret(values: &mut [Value]) {
    for value in values {
        if let Some(cell) = value.number().and_then(cell) {
            value.set(Basis::Written, Meaning::of(cell));
        }
    }
}

/// Refuses the numbers that are no costs, unless the legend has named them.
pub(super) fn check(values: &[Value]) -> Result<(), ReadError> {
    let wrong = Vec::from_iter(values.iter().filter(|it| !it.is_named() && it.number().is_some()));
    let Some(first) = wrong.iter().min_by_key(|value| value.first) else { return Ok(()) };
    let others = match wrong.len() - 1 {
        0 => String::new(),
        1 => ", nor can 1 other number".to_owned(),
        others => format!(", nor can {others} other numbers"),
    };
    let fix = match first.number().unwrap_or(f64::NAN) {
        Cell::MIN_COST..=Cell::MAX_COST => {
            "; round the numbers, or remove any separator of thousands"
        }
        0.0..Cell::MIN_COST => "; multiply the numbers by 10 or 100, and round them",
        Cell::MAX_COST.. => "; divide the numbers by 10 or 100, and round them",
        _ => "",
    };
    let message = format!("{} cannot be a cost{others}: {COSTS}{fix}", quote(&first.name));
    let error = ReadError::new(message).at(first.first);
    // A number far from the others often stands for a wall, or for missing data.
    let is_outside =
        |it: &&Value| !it.number().is_some_and(|it| (0.0..=Cell::MAX_COST).contains(&it));
    if wrong.len() > MOST_KINDS || !wrong.iter().all(is_outside) {
        return Err(error);
    }
    let names = Vec::from_iter(wrong.iter().map(|value| value.name())).join(",");
    let effect = if wrong.len() == 1 { "makes it a wall" } else { "makes them walls" };
    Err(error.with_remedy(Remedy::Legend(Meaning::Wall, names), effect))
}

/// Refuses a legend that names a cost for which the sheet had no code left.
pub(super) fn check_overflow(sheet: &Sheet, legend: &Legend) -> Result<(), ReadError> {
    let cells = sheet.overflow.iter().filter(|_| !legend.is_empty()).flat_map(|it| &it.cells);
    cells.map(Cell::to_string).find(|name| legend.names(name)).map_or(Ok(()), |name| {
        Err(ReadError::too_large(format!(
            "only the first 65,000 different numbers of a file can be named, and {} is not among \
             them; change it in the file, or give an endpoint as a cell",
            quote(&name)
        )))
    })
}

/// Tells of the cells whose cost is not written in the file.
pub(super) fn add_notes(values: &[Value], sheet: &mut Sheet) {
    let is_bare = |value: &&Value| {
        value.meaning().is_endpoint() && value.under == Cell::FREE && value.name != "1"
    };
    let markers = counted(values.iter().filter(is_bare));
    if !markers.is_empty() {
        sheet.note(format!(
            "a cell that marks an endpoint has no cost of its own, and costs 1: {markers}"
        ));
    }
    if values.iter().any(|value| value.name == "inf" && value.is_written()) {
        sheet.note("an infinite cost is read as a wall");
    }
}

/// Whether all the numbers among `values` could be read as written, and at least `fewest` of them
/// are costs other than 1.
pub(super) fn may_be_costs<'a>(values: impl Iterator<Item = &'a Value>, fewest: usize) -> bool {
    let cells: Option<Vec<Cell>> = values.filter_map(Value::number).map(cell).collect();
    cells.is_some_and(|cells| cells.iter().filter(|cell| cell.is_terrain()).count() >= fewest)
}

/// The error for values in doubt, with the offer to read them as written if they may be costs.
pub(super) fn offer(
    doubt: ReadError,
    mut values: Vec<Value>,
    has_guess: bool,
    format: Format,
    legend: &Legend,
) -> ReadError {
    let numbers = || values.iter().filter(|it| !it.is_named() && it.number().is_some());
    let is_open =
        matches!(format, Format::Matrix | Format::Text) && !legend.options.costs_as_written;
    let count = numbers().count();
    if is_open && count > MOST_KINDS {
        let message = format!(
            "the matrix holds {count} different numbers, which may be costs or kinds of tile"
        );
        let first = numbers().map(|value| value.first).min().flatten();
        let doubt = if has_guess { doubt } else { ReadError::new(message).at(first) };
        if !has_guess && may_be_costs(numbers(), 1) {
            interpret(&mut values);
        }
        return doubt.with_remedy(Remedy::CostsAsWritten, EFFECT).with_values(values, has_guess);
    }
    match is_open && may_be_costs(numbers().filter(|it| !it.meaning().is_endpoint()), 2) {
        true => doubt.with_remedy(Remedy::CostsAsWritten, EFFECT).with_values(values, has_guess),
        false => doubt.with_values(values, has_guess),
    }
}
