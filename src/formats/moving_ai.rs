//! The `.map` files of the Moving AI benchmarks.

use std::io::Write;

use super::rows::{self, Alphabet};
use super::source::{Source, Span};
use super::{Format, Map, Meaning, ReadError, WriteError, sheet::Sheet, words::quote};
use crate::Choice;
use crate::grid::{Cell, Diagonal, Size, SizeError, Wrap};

/// The rule under which the benchmarks' lengths were computed.
const RULE: Diagonal = Diagonal::BothFree;

/// `G` is ground and `S` is swamp, not endpoints. Water cannot be entered from land.
const ALPHABET: Alphabet = Alphabet {
    meaning: &|symbol| match &*symbol.to_ascii_uppercase() {
        "." | "G" | "S" => Some(Meaning::Floor),
        "@" | "O" | "T" | "W" => Some(Meaning::Wall),
        _ => None,
    },
    is_spaced: false,
    help: "a Moving AI map has `.`, `G` and `S` for ground, and `@`, `O`, `T` and `W` for walls",
};

/// A header line's first word in lower case, and the rest.
fn field(line: &str) -> (String, &str) {
    let line = line.trim();
    let (key, value) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    (key.to_ascii_lowercase(), value.trim_start())
}

/// Whether `text` begins with two lines of a header; one alone might be a title, and a width
/// and a height might stand above any maze.
pub(super) fn begins(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(2).map(field);
    let is_header = |(key, value): &(String, &str)| {
        matches!(key.as_str(), "type" | "height" | "width") && !value.is_empty()
    };
    let has = |word| text.lines().take(8).any(|line| field(line).0 == word);
    lines.filter(is_header).count() == 2 && (has("type") || has("map"))
}

fn side(line: Span, value: &str) -> Result<usize, ReadError> {
    let side = format!("{value}x1").parse().map(Size::width).map_err(|error| match error {
        SizeError::Malformed => ReadError::new(format!("{} is not a whole number", quote(value))),
        error => error.into(),
    });
    side.map_err(|error| error.at(line.place(value)))
}

/// The size, and whether the type is `octile-corner`.
fn read_header(source: &mut Source) -> Result<(Size, bool), ReadError> {
    const EXPECTED: &str =
        "a Moving AI header is the four lines `type octile`, `height H`, `width W` and `map`";
    let (mut width, mut height, mut has_corners) = (None, None, false);
    while let Some(line) = source.next_line()? {
        let (key, value) = field(line.text);
        match (key.as_str(), width, height) {
            ("", ..) => {}
            ("type", ..) if value.eq_ignore_ascii_case("octile") => {}
            ("type", ..) if value.eq_ignore_ascii_case("octile-corner") => has_corners = true,
            ("width", None, _) => width = Some(side(line, value)?),
            ("height", _, None) => height = Some(side(line, value)?),
            ("map", Some(width), Some(height)) if value.is_empty() => {
                let size = Size::new(width, height).map_err(|e| ReadError::from(e).at(line.start));
                return Ok((size?, has_corners));
            }
            _ => {
                let text = line.text.trim();
                return Err(line.error(text, format!("unexpected {}; {EXPECTED}", quote(text))));
            }
        }
    }
    Err(source.place().error(format!("the file ends within its header; {EXPECTED}")))
}

pub(super) fn read(source: &mut Source) -> Result<Sheet, ReadError> {
    let (size, has_corners) = read_header(source)?;
    // A block of corner heights may come first. The header then counts corners, not cells.
    let has_heights = has_corners && source.peek()?.text.starts_with(|c: char| c.is_ascii_digit());
    if has_heights {
        for _ in 0..size.height() {
            source.next_line()?;
            source.found(size.width());
        }
    }
    let mut sheet = rows::read(source, size, Format::MovingAi, &ALPHABET)?;
    if has_heights {
        sheet.keep(|x, y| x + 1 < size.width() && y + 1 < size.height(), size.width() - 1);
        sheet.note("the heights of the corners were ignored");
    }
    sheet.facts.rules = RULE.into();
    Ok(sheet)
}

/// Writes `map` as a Moving AI `.map` file. [`lost_in_moving_ai`] says what that leaves out.
///
/// # Errors
///
/// Those of `writer` and, before anything is written, [`WriteError::Terrain`] if a cell's cost is
/// not 1, or [`WriteError::Unsupported`] for links, edges that join, or inflation.
pub fn write_moving_ai(map: &Map, writer: impl Write) -> Result<(), WriteError> {
    let (grid, size) = (map.grid(), map.grid().size());
    if grid.has_terrain()
        && let Some(point) = size.points().find(|&p| grid.get(p).is_some_and(Cell::is_terrain))
    {
        return Err(WriteError::Terrain(point));
    }
    let unsupported = [
        (!grid.links().is_empty()).then_some("portals or links"),
        (map.rules().wrap() != Wrap::None).then_some("edges that join"),
        map.rules().inflation().map(|_| "inflation"),
    ];
    if let Some(what) = unsupported.into_iter().flatten().next() {
        return Err(WriteError::Unsupported(what));
    }
    let header = format!("type octile\nheight {}\nwidth {}\nmap\n", size.height(), size.width());
    let spell =
        |line: &mut Vec<u8>, _, cell: Cell| line.push(if cell.is_wall() { b'@' } else { b'.' });
    Ok(rows::write(&header, grid, spell, writer)?)
}

/// A sentence on what [`write_moving_ai`] leaves out of `map`, if it leaves out anything.
///
/// ```
/// use pathlight::formats::{Map, lost_in_moving_ai};
/// use pathlight::grid::{Diagonal, Grid};
///
/// let map = Map::new(Grid::new("3x3".parse()?));
/// assert!(lost_in_moving_ai(&map).is_some_and(|lost| lost.contains("diagonal rule")));
/// assert_eq!(lost_in_moving_ai(&map.with_diagonal(Diagonal::BothFree)), None);
/// # Ok::<(), pathlight::grid::SizeError>(())
/// ```
pub fn lost_in_moving_ai(map: &Map) -> Option<String> {
    let rule = format!("the diagonal rule (it reopens as {})", RULE.name());
    let other_rules = map.rules().with_range(None).with_every_goal(false);
    let lost = [
        map.start().map(|_| "the start"),
        map.goal().map(|_| if map.goals().len() > 1 { "the goals" } else { "the goal" }),
        (map.diagonal() != RULE).then_some(rule.as_str()),
        (other_rules != map.diagonal().into()).then_some("the rules for costs and size"),
        map.rules().range().map(|_| "the range"),
        map.rules().is_every_goal().then_some("the test of every goal"),
        map.settings().map(|_| "the search"),
        (map.naming().style != Default::default()).then_some("the names of cells"),
        map.frame().map(|_| "the resolution and origin"),
        map.pixel_frame().map(|_| "the size of the tiles"),
        map.grid().has_unknown().then_some("unknown space (it reopens as wall)"),
    ];
    let lost: Vec<&str> = lost.into_iter().flatten().collect();
    let list = match lost.split_last()? {
        (only, []) => (*only).to_owned(),
        (last, others) => format!("{} or {last}", others.join(", ")),
    };
    Some(format!("the Moving AI format does not keep {list}"))
}
