//! What a program needs to follow a path: where its cells are, and how each is reached.

use crate::formats::Map;
use crate::grid::{Point, Wrap};
use crate::pathfinding::{Crossing, Waypoints};
use crate::scene::Scene;

/// A cell's centre in a robot's world.
pub fn metres(map: &Map, cell: Point) -> Option<[f64; 2]> {
    Some(map.frame()?.centre(cell, map.grid().size()).map(without_noise))
}

/// A cell's centre in a level.
pub fn pixels(map: &Map, cell: Point) -> Option<[f64; 2]> {
    Some(map.pixel_frame()?.centre(cell).map(without_noise))
}

/// Nine decimals drop the noise of floating point.
pub fn without_noise(value: f64) -> f64 {
    (value * 1e9).round() / 1e9 + 0.0
}

/// How each waypoint is reached from the one before, on a map with links or joined edges.
pub fn via(scene: &Scene, waypoints: Option<&Waypoints>) -> Option<Vec<&'static str>> {
    if scene.grid.links().is_empty() && scene.rules.wrap() == Wrap::None {
        return None;
    }
    let (mut ways, mut last) = (Vec::new(), None);
    for leg in waypoints.into_iter().flat_map(Waypoints::legs) {
        ways.push(match last.map(|last| scene.crossing(last, leg[0])) {
            None => "start",
            Some(Some(Crossing::Edge(_))) => "wrap",
            Some(_) => "link",
        });
        ways.extend(leg[1..].iter().map(|_| "line"));
        last = leg.last().copied();
    }
    Some(ways)
}
