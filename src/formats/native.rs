//! pathlight's own format: a header, then one line a row.

use std::io::Write;

use super::{
    Format, Map, Meaning, ReadError, WriteError,
    error::{Place, quote},
    header::{self, Fault, Header},
    rows::{self, Alphabet},
    sheet::Sheet,
    source::Source,
};
use crate::grid::{Cell, Point, Size};

const ALPHABET: Alphabet = Alphabet {
    meaning: |symbol| match symbol {
        b'#' => Some(Meaning::Wall),
        b'?' => Some(Meaning::Unknown),
        b'.' | b'1' => Some(Meaning::Floor),
        b'2'..=b'9' => Some(Meaning::Cost(symbol - b'0')),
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
    let mut header = Header::of_version(version).ok_or_else(|| {
        let message = format!(
            "the map is in version {} of the format, and this pathlight reads versions 1 and 2; \
             open it with a newer pathlight",
            quote(version)
        );
        first.error(version, message)
    })?;

    let (mut endpoints, mut endpoint_count) = (Vec::new(), 0);
    let is_field = |line: &str| line.contains(':') || line.trim().is_empty();
    while source.peek()?.lines().next().is_some_and(is_field) {
        if let Some(line) = source.next_line()?
            && let Some((key, value)) = line.text.split_once(':')
        {
            let (key, value) = (key.trim(), value.trim());
            let endpoint = header.set(key, value).map_err(|fault| match fault {
                Fault::Key(message) => line.error(key, message),
                Fault::Value(message) => line.error(value, message),
            })?;
            endpoints.extend(endpoint.map(|(name, point)| (name, point, line.place(value))));
        }
        let Some(size) = header.size() else { continue };
        for (name, point, place) in endpoints.drain(..) {
            check_inside(name, point, place, size)?;
            // A header may name every cell as a goal, so each of them pays for its own line.
            endpoint_count += 1;
            source.found(usize::from(endpoint_count <= size.area()));
        }
    }
    let size = header.size().ok_or_else(|| {
        top.error("the header has no size; add a line such as `size: 40x20` (width by height)")
    })?;
    let sheet = rows::read(source, size, Format::Native, &ALPHABET)?;
    header.describe(sheet).map_err(|message| top.error(message))
}

fn check_inside(name: &str, point: Point, place: Place, size: Size) -> Result<(), ReadError> {
    let (last, outside) = (size.last(), || format!("the {name} {point} is outside the {size} map"));
    let error = || place.error(format!("{}; choose a cell from 0,0 to {last}", outside()));
    size.contains(point).then_some(()).ok_or_else(error)
}

/// Writes `map` in pathlight's own format, which keeps its cells, endpoints, rules and frame.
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
    let (header, grid) = (header::write(map)?, map.grid());
    let symbol =
        |point, cell: Cell| if grid.is_unknown(point) { b'?' } else { cell.symbol() as u8 };
    Ok(rows::write(&header, grid, symbol, writer)?)
}
