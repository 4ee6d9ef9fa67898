//! pathlight's own format: a header, then one line a row.

use std::{collections::HashSet, io::Write};

use super::header::{self, FIELDS, Field, Header, NEWEST_VERSION};
use super::rows::{self, Alphabet};
use super::{
    Format, Map, Meaning, ReadError, WriteError, sheet::Sheet, source::Source, words::quote,
};
use crate::grid::Cell;
use crate::memory;

const ALPHABET: Alphabet = Alphabet {
    meaning: |symbol| match symbol {
        '#' => Some(Meaning::Wall),
        '?' => Some(Meaning::Unknown),
        '.' | '1' => Some(Meaning::Floor),
        '2'..='9' => Some(Meaning::Cost(symbol as u8 - b'0')),
        _ => None,
    },
    help: "under a header, use `.` for free, `#` for a wall and `2` to `9` for a cost, \
           and give the endpoints in the header, as `start: X,Y` and `goal: X,Y`",
};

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
    if let Some((point, place)) = ends.into_iter().find(|(point, _)| !size.contains(*point)) {
        let fix = format!("choose a cell from 0,0 to {}", size.last());
        return Err(place.error(format!("{point} is outside the {size} map; {fix}")));
    }
    let facts = header.into_facts().map_err(|fault| top.error(fault))?;
    let mut sheet = rows::read(source, size, Format::Native, &ALPHABET)?;
    sheet.facts = facts;
    Ok(sheet)
}

/// Writes `map` in pathlight's own format, which keeps its cells, endpoints, rules, frame and
/// settings.
///
/// # Errors
///
/// Those of `writer`, and [`WriteError::Outside`], before anything is written, for an
/// endpoint outside the grid.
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
    let symbol =
        |point, cell: Cell| if grid.is_unknown(point) { b'?' } else { cell.symbol() as u8 };
    Ok(rows::write(&header::write(map), grid, symbol, writer)?)
}
