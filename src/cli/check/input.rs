//! Reading a user's path or trace.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::cli::files::{name_of, open_input};
use crate::formats::{self, Axes, Map, ReadErrorKind, WrittenSearch};
use crate::grid::Point;
use crate::review::Problem;

/// The cells of a path on `map`. A sentence with no cells means "no path" where there is none.
pub fn read_path(file: &Path, axes: Axes, map: &Map) -> Result<Vec<Point>> {
    let name = name_of(file);
    let reader = open_input(file).context(name.clone())?;
    match formats::read_path_on(reader, axes, map) {
        Err(error) if error.kind() == ReadErrorKind::NoStart => {
            bail!("{name}: {error}; give --start X,Y")
        }
        Err(error)
            if error.kind() == ReadErrorKind::NoCells && Problem::from(map).is_unsolvable()? =>
        {
            Ok(Vec::new())
        }
        result => result.context(name),
    }
}

/// The cells of a trace, and the map with both of its ends. An end that the map lacks is the one
/// that the trace names or, failing that, is assumed and noted.
pub fn read_trace(
    file: &Path,
    axes: Axes,
    map: Map,
    notes: &mut Vec<String>,
) -> Result<(Map, WrittenSearch)> {
    let read = |reader| formats::read_answer(reader, axes, &map);
    let trace =
        open_input(file).map_err(Into::into).and_then(read).with_context(|| name_of(file))?;
    let (start, goal) = (map.start().or(trace.start), map.goal().or(trace.goal));
    let cells = &trace.cells;
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
        bail!("{}: the trace has no cells; list those that the search took", name_of(file));
    };
    let mut end = |known: Option<Point>, end: &str, place: &str, cell: Point| {
        known.unwrap_or_else(|| {
            notes
                .push(format!("the {end} is the trace's {place} cell, {cell}; --{end} changes it"));
            cell
        })
    };
    let (start, goal) = (end(start, "start", "first", first), end(goal, "goal", "last", last));
    let map = if map.goal().is_none() { map.with_goals(Some(goal)) } else { map };
    Ok((map.with_start(Some(start)), trace))
}

/// A sentence for a path that begins at the start only if it is read as a level's pixels.
pub fn hint_on_pixels(cells: &[Point], map: &Map) -> Option<String> {
    let (first, start) = (*cells.first()?, map.start()?);
    let cell = map.pixel_frame()?.cell_at([first.x, first.y].map(f64::from));
    (first != start && cell == start).then(|| {
        format!("The path seems to be in pixels, since {first} is then the start; give its cells")
    })
}
