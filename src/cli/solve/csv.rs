//! What `solve --format csv` prints: the waypoints or, with no goal, the cells in range.

use std::io::{self, Write};

use super::waypoints::{self, metres, pixels, without_noise};
use crate::formats::Map;
use crate::grid::Point;
use crate::pathfinding::Waypoints;
use crate::scene::{Scene, Solution, words};

pub fn write(out: &mut impl Write, map: &Map, scene: &Scene) -> io::Result<()> {
    let range = scene.reach.and_then(|reach| reach.range.as_ref());
    if let Some(range) = range.filter(|_| scene.goals.is_empty()) {
        let rows = range.cells().iter().map(|&(cell, cost)| (cell, Some(without_noise(cost))));
        return write_table(out, map, Some("cost"), rows);
    }
    let waypoints = scene.solution.and_then(Solution::waypoints);
    let via = waypoints::via(scene, waypoints.as_ref());
    let cells = waypoints.iter().flat_map(Waypoints::cells).enumerate();
    let rows = cells.map(|(index, &cell)| (cell, via.as_ref().map(|via| via[index])));
    write_table(out, map, via.as_ref().map(|_| "via"), rows)
}

/// What the table has no place for.
pub fn notes(map: &Map, scene: &Scene) -> Vec<String> {
    let blockage = scene.solution.and_then(|solution| solution.verdict.blockage());
    let remedy = blockage.map(|it| format!("there is no path. {}", words::remedy(it, map.frame())));
    let flags =
        [("--range", map.rules().range().is_some()), ("--every-goal", map.rules().is_every_goal())];
    let unlisted = flags.into_iter().filter(|&(_, is_on)| is_on && !scene.goals.is_empty());
    let unlisted = unlisted.map(|(flag, _)| {
        format!("the CSV has only the waypoints; for the costs of {flag}, give --format json")
    });
    remedy.into_iter().chain(unlisted).chain(scene.reach.and_then(words::lost_goals)).collect()
}

/// Each cell in every unit that the map has, and then any last column, which has this title.
fn write_table(
    out: &mut impl Write,
    map: &Map,
    title: Option<&str>,
    rows: impl Iterator<Item = (Point, Option<impl ToString>)>,
) -> io::Result<()> {
    let titles = [
        Some("x,y"),
        map.frame().map(|_| "x_metres,y_metres"),
        map.pixel_frame().map(|_| "x_pixels,y_pixels"),
        title,
    ];
    writeln!(out, "{}", Vec::from_iter(titles.into_iter().flatten()).join(","))?;
    for (cell, last) in rows {
        let [metres, pixels] = [metres(map, cell), pixels(map, cell)]
            .map(|place| place.map(|[x, y]| format!("{x},{y}")));
        let fields = [Some(cell.to_string()), metres, pixels, last.map(|last| last.to_string())];
        writeln!(out, "{}", Vec::from_iter(fields.into_iter().flatten()).join(","))?;
    }
    Ok(())
}
