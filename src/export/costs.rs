//! A cost for each cell, as comma-separated values with a line for each row of the map.

use std::io::{self, Write};

use super::Subject;
use crate::grid::{Cost, Point, Size};
use crate::scene::{Layer, Scene};

/// Each cell's cost to the nearest goal.
pub(super) fn write_field(out: &mut dyn Write, scene: &Scene, _: &Subject) -> io::Result<()> {
    write(out, scene.grid.size(), |cell| match scene.layer? {
        Layer::Field { field, .. } => field.cost(cell).map(Cost::to_f64),
        _ => None,
    })
}

/// The cost from the start to each cell in range.
pub(super) fn write_range(out: &mut dyn Write, scene: &Scene, _: &Subject) -> io::Result<()> {
    write(out, scene.grid.size(), |cell| scene.reach?.cost(cell))
}

/// A cell without a cost is `inf`, so that a unit which steps to its lowest neighbour keeps off it.
fn write(out: &mut dyn Write, size: Size, cost: impl Fn(Point) -> Option<f64>) -> io::Result<()> {
    for cell in size.points() {
        let cost = cost(cell).map_or(f64::INFINITY, |cost| (cost * 1e6).round() / 1e6);
        write!(out, "{cost}{}", if cell.x == size.last().x { '\n' } else { ',' })?;
    }
    Ok(())
}
