//! pathlight's own format: a header, then one line a row.

use std::io::Write;

use super::WriteError;
use super::{
    Map, ReadError,
    error::{Place, quote},
    rows::{self, Alphabet},
    source::{Line, Source},
};
use crate::{
    Choice,
    grid::{Cell, Diagonal, Point, Size},
};

const VERSION: &str = "1";

const ALPHABET: Alphabet = Alphabet {
    cell: |symbol| match symbol {
        b'#' => Some(Cell::WALL),
        b'.' => Some(Cell::FREE),
        _ => Cell::with_cost(symbol.wrapping_sub(b'0')),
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

#[derive(Default)]
struct Header {
    size: Option<Size>,
    diagonal: Option<Diagonal>,
    start: Option<(Point, Place)>,
    goal: Option<(Point, Place)>,
}

impl Header {
    fn set(&mut self, line: Line, key: &str, value: &str) -> Result<(), ReadError> {
        let place = line.place(value);
        let point = || value.parse().map(|point| (point, place)).map_err(|e| place.error(e));
        let is_repeated = match key.to_ascii_lowercase().as_str() {
            "size" => self.size.replace(value.parse().map_err(|e| place.error(e))?).is_some(),
            "diagonal" => self.diagonal.replace(rule(value, place)?).is_some(),
            "start" => self.start.replace(point()?).is_some(),
            "goal" => self.goal.replace(point()?).is_some(),
            _ => {
                let known = "a header holds `size`, `diagonal`, `start` and `goal`";
                return Err(line.error(key, format!("unknown field {}; {known}", quote(key))));
            }
        };
        if is_repeated {
            return Err(line.error(key, format!("{} is given twice; remove one", quote(key))));
        }
        Ok(())
    }
}

fn rule(name: &str, place: Place) -> Result<Diagonal, ReadError> {
    Diagonal::from_name(&name.to_ascii_lowercase()).ok_or_else(|| {
        let names: Vec<_> = Diagonal::ALL.iter().map(|rule| rule.name()).collect();
        place.error(format!("unknown rule {}; use one of {}", quote(name), names.join(", ")))
    })
}

pub(super) fn read(source: &mut Source) -> Result<Map, ReadError> {
    let top = source.place();
    if let Some(line) = source.next_line()?
        && let Some(version) = version(line.text).filter(|&version| version != VERSION)
    {
        let message = format!(
            "the map is in version {} of the format, and this pathlight reads version {VERSION}; \
             open it with a newer pathlight",
            quote(version)
        );
        return Err(line.error(version, message));
    }

    let mut header = Header::default();
    let is_field = |line: &str| line.contains(':') || line.trim().is_empty();
    while source.peek()?.lines().next().is_some_and(is_field) {
        if let Some(line) = source.next_line()?
            && let Some((key, value)) = line.text.split_once(':')
        {
            header.set(line, key.trim(), value.trim())?;
        }
    }
    let size = header.size.ok_or_else(|| {
        top.error("the header has no size; add a line such as `size: 40x20` (width by height)")
    })?;
    let inside = |name: &str, endpoint: Option<(Point, Place)>| match endpoint {
        Some((point, place)) if !size.contains(point) => {
            Err(place.error(outside(name, point, size)))
        }
        _ => Ok(endpoint.map(|(point, _)| point)),
    };
    let (start, goal) = (inside("start", header.start)?, inside("goal", header.goal)?);
    let map = Map::new(rows::read(source, size, &ALPHABET)?).with_start(start).with_goal(goal);
    Ok(map.with_diagonal(header.diagonal.unwrap_or_default()))
}

fn outside(name: &str, point: Point, size: Size) -> String {
    format!(
        "the {name} {point} is outside the {size} map; choose a cell from 0,0 to {}",
        size.last()
    )
}

/// Writes `map` in pathlight's own format, which keeps its cells, endpoints and diagonal rule.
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
    let (size, rule) = (map.grid().size(), map.diagonal().name());
    let mut header = format!("pathlight {VERSION}\nsize: {size}\ndiagonal: {rule}\n");
    for (name, endpoint) in [("start", map.start()), ("goal", map.goal())] {
        let Some(point) = endpoint else { continue };
        if !size.contains(point) {
            return Err(WriteError::Outside(point));
        }
        header += &format!("{name}: {point}\n");
    }
    header.push('\n');
    Ok(rows::write(&header, map.grid(), |cell| cell.symbol() as u8, writer)?)
}
