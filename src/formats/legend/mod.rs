//! Values to cells. Only this module decides what a wall is, and it knows no syntax.
//!
//! A value means what the options say, else what it usually means, else the opposite of what the
//! options name. If any is still in doubt, the error carries a guess for each.

pub(super) mod colours;
mod guess;
mod names;
pub(super) mod symbols;

use std::cmp::Reverse;

pub(super) use names::Legend;

use super::error::{MOST_LISTED, check_memory, list, quote};
use super::sheet::{Entry, Sheet};
use super::{Format, Map, Meaning, Opened, ReadError, ReadErrorKind, Value};
use crate::grid::{Cell, Grid, Point, Size};
use crate::memory;

/// A value that the file holds, while its meaning is worked out.
struct Item {
    entry: Entry,
    code: usize,
    count: usize,
    named: Option<Meaning>,
    /// Whether a rule has already assumed its meaning, or put it in doubt.
    is_judged: bool,
}

impl Item {
    fn name(&self) -> &str {
        &self.entry.name
    }

    fn meaning(&self) -> Option<Meaning> {
        self.named.or(self.entry.usual).or(self.entry.assumed)
    }

    fn is(&self, meaning: Meaning) -> bool {
        self.meaning() == Some(meaning)
    }

    /// Replaces its usual meaning with an assumption or, given `None`, puts it in doubt.
    fn assume(&mut self, meaning: Option<Meaning>) {
        (self.entry.usual, self.entry.assumed, self.is_judged) = (None, meaning, true);
    }

    fn counted(&self) -> String {
        let plural = if self.count == 1 { "" } else { "s" };
        format!("{} ({} cell{plural})", quote(self.name()), self.count)
    }
}

pub(super) fn apply(mut sheet: Sheet, legend: &Legend) -> Result<Opened, ReadError> {
    let size = Size::new(sheet.width, sheet.low.len().checked_div(sheet.width).unwrap_or(0))?;
    let (counts, mut items) = (sheet.counts(), Vec::new());
    for (code, entry) in std::mem::take(&mut sheet.entries).into_iter().enumerate() {
        if counts[code] > 0 {
            let (named, count) = (legend.meaning(&entry)?, counts[code]);
            items.push(Item { entry, code, count, named, is_judged: false });
        }
    }
    items.sort_by_key(|item| Reverse(item.count));

    let mut doubts = Vec::new();
    match sheet.format {
        Format::Text => symbols::interpret(&mut items, &mut sheet, legend, &mut doubts),
        Format::Image => colours::interpret(&mut items, &mut sheet, legend.options),
        _ => {}
    }
    check_names(&items, legend, &mut sheet.notes)?;
    settle_the_rest(&mut items, legend, &mut sheet.notes, &mut doubts);
    settle_markers(&mut items, legend, &mut sheet, &mut doubts);
    if let Some(doubt) = doubts.into_iter().next() {
        guess::fill_in(&mut items, &sheet, legend.options);
        let mut error = doubt.of_kind(ReadErrorKind::Values);
        error.values = values(items);
        return Err(error);
    }

    let (mut notes, files, format) =
        (sheet.notes.split_off(0), sheet.files.split_off(0), sheet.format);
    let map = into_map(sheet, size, &items, &mut notes)?;
    let notes = notes.iter().map(crate::printable).collect();
    Ok(Opened { map: Box::new(map), format, notes, files, values: values(items) })
}

fn values(items: Vec<Item>) -> Vec<Value> {
    let value = |item: Item| Value {
        meaning: item.meaning().unwrap_or(Meaning::Floor),
        is_usual: item.named.is_none() && item.entry.usual.is_some(),
        count: item.count,
        name: item.entry.name,
    };
    items.into_iter().map(value).collect()
}

/// An endpoint that the file lacks is an error, and other values that it lacks get a note.
fn check_names(items: &[Item], legend: &Legend, notes: &mut Vec<String>) -> Result<(), ReadError> {
    for (meaning, values) in &legend.options.legend {
        let flag = match meaning {
            _ if items.iter().any(|item| item.named == Some(*meaning)) => continue,
            Meaning::Start | Meaning::Goal => {
                let held = list(items.iter().map(|item| quote(item.name())), MOST_LISTED);
                let message = format!("no cell holds {}; the values are {held}", quote(values));
                return Err(names::wrong(message));
            }
            Meaning::Wall => "--walls",
            Meaning::Floor => "--free",
            Meaning::Cost(2..) => "--cost",
            _ => continue,
        };
        notes.push(format!("nothing in the file matches {flag} {values}"));
    }
    Ok(())
}

/// Settles the values that have no usual meaning.
fn settle_the_rest(
    items: &mut [Item],
    legend: &Legend,
    notes: &mut Vec<String>,
    doubts: &mut Vec<ReadError>,
) {
    let is_left = |item: &&mut Item| item.named.or(item.entry.usual).is_none() && !item.is_judged;
    let mut left = Vec::from_iter(items.iter_mut().filter(is_left));
    left.iter_mut().for_each(|item| item.assume(legend.otherwise().or(item.entry.assumed)));
    let those = |meaning| left.iter().filter(move |item| item.meaning() == meaning);
    for (meaning, word) in [(Meaning::Wall, "wall"), (Meaning::Floor, "floor")] {
        let assumed = list(those(Some(meaning)).map(|item| item.counted()), 6);
        notes.extend((!assumed.is_empty()).then(|| format!("taken to be {word}: {assumed}")));
    }
    if those(None).next().is_some() {
        let unknown = list(those(None).map(|item| item.counted()), MOST_LISTED);
        let first = those(None).filter_map(|item| item.entry.first).min();
        let plural = if those(None).count() == 1 { "" } else { "s" };
        doubts.insert(0, ReadError::new(format!("unknown symbol{plural} {unknown}")).at(first));
    }
}

/// Lets the options replace the file's markers, and doubts those that contradict each other.
fn settle_markers(
    items: &mut [Item],
    legend: &Legend,
    sheet: &mut Sheet,
    doubts: &mut Vec<ReadError>,
) {
    sheet.start.take_if(|_| legend.options.replaces(Meaning::Start));
    sheet.goals.retain(|_| !legend.options.replaces(Meaning::Goal));
    for (marker, word) in [(Meaning::Start, "start"), (Meaning::Goal, "goal")] {
        let is_marker = |item: &&mut Item| item.named.is_none() && item.is(marker);
        let mut markers = Vec::from_iter(items.iter_mut().filter(is_marker));
        let is_repeated = marker == Meaning::Start && markers.iter().any(|item| item.count > 1);
        if legend.options.replaces(marker) {
            markers.iter_mut().for_each(|item| item.entry.usual = Some(Meaning::Floor));
        } else if markers.len() > 1 || is_repeated {
            let all = list(markers.iter().map(|item| item.counted()), MOST_LISTED);
            let last = markers.iter().filter_map(|item| item.entry.first).max();
            doubts.push(ReadError::new(format!("there is more than one {word}: {all}")).at(last));
            markers.iter_mut().for_each(|item| item.assume(None));
        }
    }
}

/// Makes the map, in the memory of the sheet's codes.
fn into_map(
    mut sheet: Sheet,
    size: Size,
    items: &[Item],
    notes: &mut Vec<String>,
) -> Result<Map, ReadError> {
    let mut meanings = vec![Meaning::Floor; items.iter().fold(256, |n, item| n.max(item.code + 1))];
    items.iter().for_each(|item| meanings[item.code] = item.meaning().unwrap_or(Meaning::Floor));
    let count = |meaning| items.iter().filter(|item| item.is(meaning)).map(|item| item.count).sum();
    let holding = |meaning| {
        let (sheet, meanings) = (&sheet, &meanings);
        let holds = move |index: &usize| meanings[usize::from(sheet.get(*index))] == meaning;
        (0..size.area()).filter(holds).take(count(meaning))
    };
    let point = |index| Point::new((index % size.width()) as i32, (index / size.width()) as i32);

    let start = holding(Meaning::Start).nth(count(Meaning::Start) / 2).map(point);
    if let (Some(start), starts @ 2..) = (start, count(Meaning::Start)) {
        // A spot of colour is seldom a single pixel.
        if sheet.format != Format::Image {
            return Err(names::wrong(format!("{starts} cells hold the start; name a single cell")));
        }
        notes.push(format!("{starts} pixels have the start's colour; the middle one is {start}"));
    }
    let mut goals = memory::with_capacity(count(Meaning::Goal))?;
    goals.extend(holding(Meaning::Goal).map(point));
    notes.extend((goals.len() > 1).then(|| format!("{} cells are goals", goals.len())));
    let mut unknown =
        memory::zeroed::<u64>(count(Meaning::Unknown).min(1) * size.area().div_ceil(64))?;
    holding(Meaning::Unknown).for_each(|index| unknown[index / 64] |= 1_u64 << (index % 64));

    // Each code becomes its cell's cost, in which a wall is 0.
    let costs = Vec::from_iter(meanings.iter().map(|meaning| match *meaning {
        Meaning::Wall | Meaning::Unknown => 0,
        Meaning::Cost(cost) => cost,
        _ => 1,
    }));
    sheet.replace_codes(&costs);
    let cell = |cost| Cell::with_cost(cost).unwrap_or(Cell::WALL);
    let mut cells: Vec<Cell> = sheet.low.into_iter().map(cell).collect();
    cells.shrink_to_fit();
    let mut grid = Grid::from_cells(size, cells);
    // The grid makes its own copy of the bits.
    check_memory(8 * unknown.len())?;
    let is_unknown = |index: &usize| unknown[index / 64] >> (index % 64) & 1 == 1;
    (0..64 * unknown.len()).filter(is_unknown).for_each(|at| _ = grid.set_unknown(point(at)));
    notes.extend((grid.walls() == size.area()).then(|| "every cell is a wall".to_owned()));

    let goals = if goals.is_empty() { std::mem::take(&mut sheet.goals) } else { goals };
    let map = Map::new(grid).with_rules(sheet.rules).with_frame(sheet.frame);
    Ok(map.with_start(start.or(sheet.start)).with_goals(goals))
}
