//! Making the map, once every value has its meaning.

use super::names;
use crate::formats::error::check_memory;
use crate::formats::sheet::Sheet;
use crate::formats::{Format, Map, Meaning, Opened, ReadError, Value};
use crate::grid::{Cell, Grid, Point, Size};
use crate::memory;

/// What a code is replaced with if its cell is not told by a digit from 1 to 9.
const WALL: u8 = 0;
const UNKNOWN: u8 = 10;
const START: u8 = 11;
const GOAL: u8 = 12;

/// If every cost is a digit, the grid takes the memory of the sheet's codes.
pub(super) fn make(mut sheet: Sheet, size: Size, values: Vec<Value>) -> Result<Opened, ReadError> {
    let (mut table, mut has_only_digits) = (vec![WALL; 1 << 16], true);
    for value in &values {
        table[usize::from(value.code)] = match value.meaning() {
            Meaning::Wall => WALL,
            Meaning::Floor => 1,
            Meaning::Cost(cell) => cell.digit().unwrap_or(1),
            Meaning::Unknown => UNKNOWN,
            Meaning::Start => START,
            Meaning::Goal => GOAL,
        };
        has_only_digits &=
            cell_of(value) == Cell::from_digit(digit_of(table[usize::from(value.code)]));
    }
    has_only_digits &= sheet.overflow.as_ref().is_none_or(|overflow| overflow.cells.is_empty());
    let grid = (!has_only_digits).then(|| grid_of_any_costs(&sheet, size, &values)).transpose()?;
    sheet.replace_codes(&table);
    let Sheet { format, low: bytes, mut facts, .. } = sheet;
    let count = |meaning| values.iter().filter(|it| it.is(meaning)).map(Value::count).sum();

    let (marks, table) = (std::mem::take(&mut facts.marks), &table);
    let places = |wanted| {
        let marks = marks.iter().filter(move |(_, code)| table[usize::from(*code)] == wanted);
        marks.map(|&(point, _)| point).chain(holding(&bytes, wanted, size))
    };
    let starts = count(Meaning::Start);
    if starts > 0 && facts.start.is_some() || count(Meaning::Goal) > 0 && !facts.goals.is_empty() {
        facts.notes.push("the endpoint in the grid overrides the file's other one".into());
    }
    let start = places(START).take(starts).nth(starts / 2);
    if let (Some(start), 2..) = (start, starts) {
        // A spot of colour is seldom a single pixel.
        if format != Format::Image {
            return Err(names::wrong(format!("{starts} cells hold the start; name a single cell")));
        }
        facts.notes.push(
            format!("{starts} pixels have the start's colour; the middle one is {start}").into(),
        );
    }
    if let goals @ 1.. = count(Meaning::Goal) {
        facts.goals = memory::with_capacity(goals)?;
        facts.goals.extend(places(GOAL).take(goals));
        facts.notes.extend((goals > 1).then(|| format!("{goals} cells are goals").into()));
    }

    let unknown = if count(Meaning::Unknown) > 0 { memory::copy(&bytes)? } else { Vec::new() };
    let mut grid = grid.unwrap_or_else(|| {
        let mut digits: Vec<u8> = bytes.into_iter().map(digit_of).collect();
        digits.shrink_to_fit();
        Grid::from_digits(size, digits)
    });
    grid.set_links(facts.links).map_err(ReadError::new)?;
    // The grid keeps a bit for each cell once any is unknown.
    check_memory(unknown.len() / 8)?;
    holding(&unknown, UNKNOWN, size).for_each(|point| _ = grid.set_unknown(point));
    facts.notes.extend((grid.walls() == size.area()).then(|| "every cell is a wall".into()));

    let map = Map::new(grid).with_rules(facts.rules).with_frame(facts.frame);
    let map = map.with_pixel_frame(facts.pixel_frame).with_landmarks(facts.landmarks);
    let map = map.with_question(facts.question).with_cell_names(facts.cell_names);
    let map = Box::new(map.with_start(start.or(facts.start)).with_goals(facts.goals));
    Ok(Opened { map, format, notes: facts.notes, files: facts.files, values })
}

fn digit_of(byte: u8) -> u8 {
    match byte {
        UNKNOWN => WALL,
        START | GOAL => 1,
        digit => digit,
    }
}

fn cell_of(value: &Value) -> Cell {
    match value.meaning() {
        Meaning::Wall | Meaning::Unknown => Cell::WALL,
        Meaning::Floor => Cell::FREE,
        Meaning::Cost(cell) => cell,
        Meaning::Start | Meaning::Goal => value.under,
    }
}

fn grid_of_any_costs(sheet: &Sheet, size: Size, values: &[Value]) -> Result<Grid, ReadError> {
    let mut cells = vec![Cell::WALL; 1 << 16];
    for value in values {
        cells[usize::from(value.code)] = cell_of(value);
    }
    let shared = sheet.overflow.as_ref().and_then(|overflow| overflow.code);
    // The legend may have given all of those cells another meaning.
    let shared = shared.filter(|&code| values.iter().any(|it| it.code == code && it.is_written()));
    let mut overflow = sheet.overflow.iter().flat_map(|overflow| &overflow.cells);
    Ok(Grid::try_from_fn(size, |point| {
        let code = sheet.get(point.y as usize * size.width() + point.x as usize);
        let own = if Some(code) == shared { overflow.next() } else { None };
        *own.unwrap_or(&cells[usize::from(code)])
    })?)
}

fn holding(bytes: &[u8], wanted: u8, size: Size) -> impl Iterator<Item = Point> {
    let point = move |at| Point::new((at % size.width()) as i32, (at / size.width()) as i32);
    (0..bytes.len()).filter(move |&at| bytes[at] == wanted).map(point)
}
