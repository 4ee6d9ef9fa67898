//! The flags that override a map's endpoints and rule, and what to do about a bad endpoint.

use anyhow::{Result, bail};
use clap::Args;
use pathlight::formats::Map;
use pathlight::grid::{Cell, Diagonal, Grid, Point};
use pathlight::pathfinding::{Endpoint, EndpointError};

use super::flags::choice;

/// How far from a wall a free cell is looked for.
const NEARBY: i32 = 200;

#[derive(Args)]
pub struct RouteFlags {
    /// The start: column and row, from 0,0 at the top left [default: the map's]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<Point>,

    /// The goal [default: the map's]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    goal: Option<Point>,

    /// When a diagonal step is allowed [default: the map's rule, else always]
    #[arg(long, value_name = "RULE", value_parser = choice::<Diagonal>())]
    diagonal: Option<Diagonal>,
}

impl RouteFlags {
    /// The map with the flags applied. Whatever endpoints it then has are valid.
    pub fn apply(&self, map: Map) -> Result<Map> {
        let (start, goal) = (self.start.or(map.start()), self.goal.or(map.goal()));
        for (endpoint, cell) in [(Endpoint::Start, start), (Endpoint::Goal, goal)] {
            let Some(cell) = cell else { continue };
            let Err(error) = endpoint.check(map.grid(), cell) else { continue };
            match nearest_free(map.grid(), cell) {
                Some(free) => bail!("{error}; the nearest free cell is --{endpoint} {free}"),
                None => bail!("{error}; give --{endpoint} a free cell, as column,row"),
            }
        }
        if let Some(cell) = start.filter(|_| start == goal) {
            bail!("{}; give --goal another", EndpointError::Same(cell));
        }
        let diagonal = self.diagonal.unwrap_or(map.diagonal());
        Ok(map.with_start(start).with_goal(goal).with_diagonal(diagonal))
    }

    pub fn names_a_wall(&self, grid: &Grid) -> bool {
        self.start.iter().chain(&self.goal).any(|&cell| grid.get(cell) == Some(Cell::WALL))
    }
}

fn nearest_free(grid: &Grid, wall: Point) -> Option<Point> {
    grid.get(wall)?;
    let steps = (-NEARBY..=NEARBY).flat_map(|dy| (-NEARBY..=NEARBY).map(move |dx| (dx, dy)));
    steps
        .map(|(dx, dy)| (dx * dx + dy * dy, Point::new(wall.x + dx, wall.y + dy)))
        .filter(|&(distance, cell)| distance <= NEARBY * NEARBY && grid.is_free(cell))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, cell)| cell)
}
