//! pathlight's own format: a header, then one line a row.

use std::{collections::HashSet, io::Write};

use super::header::{self, FIELDS, Field, Header, NEWEST_VERSION};
use super::rows::{self, Alphabet};
use super::spelling::Spelling;
use super::{Format, Map, ReadError, WriteError, sheet::Sheet, source::Source, words::quote};
use crate::grid::{Cell, Grid, Point};
use crate::memory;

const SYMBOL_HELP: &str = "under a header, use `.` for free, `#` for a wall and `2` to `9` for a \
                           cost, and give the endpoints in the header, as `start: X,Y` and \
                           `goal: X,Y`; in version 3, `cost: a=0.5` gives a letter any other cost";
const NUMBER_HELP: &str = "under `cells: numbers`, use `#` for a wall, and otherwise a cost from 0.1 \
                           to 100000 with at most two decimals";

/// The version that `line` states, if it is the first line of a header.
pub(super) fn version(line: &str) -> Option<&str> {
    let (name, version) = line.trim().split_once(char::is_whitespace)?;
    let version = version.trim_start();
    let is_number = version.chars().all(|c| c.is_ascii_digit() || c == '.');
    (name.eq_ignore_ascii_case("pathlight") && is_number).then_some(version)
}

pub(super) fn read(source: &mut Source) -> Result<Sheet, ReadError> {
    let top = source.place();
    let first = source.next_line()?.ok_or_else(|| top.error("the file is empty"))?;
    let version = version(first.text).unwrap_or(first.text);
    let Some(version) = (1..=NEWEST_VERSION).find(|known| known.to_string() == version) else {
        let message = format!("the map is in version {} of the format", quote(version));
        let known = format!("this pathlight reads versions 1 to {NEWEST_VERSION}");
        return Err(
            first.error(version, format!("{message}; {known}, so open it with a newer pathlight"))
        );
    };

    let (mut header, mut seen, mut ends) = (Header::default(), HashSet::new(), Vec::new());
    let mut link_ends = Vec::new();
    let is_field = |line: &str| line.contains(':') || line.trim().is_empty();
    while source.peek()?.text.lines().next().is_some_and(is_field) {
        let Some(line) = source.next_line()? else { break };
        let Some((key, value)) = line.text.split_once(':') else { continue };
        let (key, value) = (key.trim(), value.trim());
        let Some(field) = FIELDS.iter().find(|field| field.name.eq_ignore_ascii_case(key)) else {
            let names =
                FIELDS.iter().filter(|field| field.since <= version).map(|field| field.name);
            let known =
                format!("this version of the format has `{}`", Vec::from_iter(names).join("`, `"));
            return Err(line.error(key, format!("unknown field {}; {known}", quote(key))));
        };
        let Field { name, since, .. } = *field;
        if since > version {
            let fix = format!("change the first line to `pathlight {since}`");
            return Err(line.error(key, format!("unknown field `{name}` in this version; {fix}")));
        }
        if !seen.insert(name) && field.repeats_since.is_none_or(|since| since > version) {
            return Err(line.error(key, format!("`{name}` is given twice; remove one")));
        }
        (field.read)(&mut header, value).map_err(|error| line.error(value, error))?;
        if let ("portal" | "link", Some(link)) = (name, header.last_link()) {
            link_ends.extend([link.from(), link.to()].map(|end| (end, line.place(value))));
        }
        if let ("start" | "goal", Ok(point)) = (name, value.parse()) {
            memory::push(&mut ends, (point, line.place(value)))?;
            // A header may name every cell as a goal, so each of them pays for its own line.
            source.found(usize::from(header.size.is_some_and(|size| ends.len() <= size.area())));
        }
    }
    let Some(size) = header.size else {
        let fix = "add a line such as `size: 40x20` (width by height)";
        return Err(top.error(format!("the header has no size; {fix}")));
    };
    if let Some((point, place)) =
        ends.into_iter().chain(link_ends).find(|(point, _)| !size.contains(*point))
    {
        let fix = format!("choose a cell from 0,0 to {}", size.last());
        return Err(place.error(format!("{point} is outside the {size} map; {fix}")));
    }
    let spelling = std::mem::take(&mut header.spelling);
    let facts = header.into_facts().map_err(|fault| top.error(fault))?;
    let is_spaced = matches!(spelling, Spelling::Numbers);
    let help = if is_spaced { NUMBER_HELP } else { SYMBOL_HELP };
    let alphabet = Alphabet { meaning: &|name| spelling.meaning(name), help, is_spaced };
    let mut sheet = rows::read(source, size, Format::Native, &alphabet)?;
    sheet.facts = facts;
    Ok(sheet)
}

/// Writes `map` in pathlight's own format, which keeps its cells, links, endpoints, rules, frames
/// and settings.
///
/// # Errors
///
/// Those of `writer` and, before anything is written, [`WriteError::Outside`] for an endpoint
/// outside the grid, or [`WriteError::Inflated`] for a grid that holds inflated costs.
///
/// ```
/// use pathlight::formats::{Map, write_native};
/// use pathlight::grid::{Grid, Point};
///
/// let map = Map::new(Grid::new("3x1".parse()?)).with_start(Some(Point::new(2, 0)));
/// let mut file = Vec::new();
/// write_native(&map, &mut file)?;
/// assert_eq!(file, b"pathlight 1\nsize: 3x1\ndiagonal: always\nstart: 2,0\n\n...\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_native(map: &Map, writer: impl Write) -> Result<(), WriteError> {
    let (grid, start) = (map.grid(), map.start());
    if let Some(&end) = start.iter().chain(map.goals()).find(|&&end| !grid.size().contains(end)) {
        return Err(WriteError::Outside(end));
    }
    if let Some(point) = first_inflated(grid) {
        return Err(WriteError::Inflated(point));
    }
    let spelling = Spelling::of(grid);
    let (header, letters) = (header::write(map), spelling.symbols());
    let symbol = |point, cell: Cell| match letters.binary_search_by_key(&cell, |it| it.1) {
        Ok(index) => letters[index].0,
        Err(_) if grid.is_unknown(point) => b'?',
        Err(_) => cell.symbol() as u8,
    };
    Ok(match spelling {
        Spelling::Symbols(_) => {
            rows::write(&header, grid, |line, point, cell| line.push(symbol(point, cell)), writer)
        }
        Spelling::Numbers => {
            let number = |line: &mut Vec<u8>, point: Point, cell| {
                line.extend((point.x > 0).then_some(b' '));
                if grid.is_unknown(point) { line.push(b'?') } else { _ = write!(line, "{cell}") }
            };
            rows::write(&header, grid, number, writer)
        }
    }?)
}

/// The first cell whose cost has more than two decimals, as only inflation gives.
fn first_inflated(grid: &Grid) -> Option<Point> {
    let is_inflated = |cell: Cell| cell.cost().is_some_and(|cost| Cell::with_cost(cost).is_none());
    let mut points = grid.size().points().take_while(|_| !grid.has_only_digits());
    points.find(|&point| grid.get(point).is_some_and(is_inflated))
}
