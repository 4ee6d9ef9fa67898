//! The overlays that need no search to be played.

use anyhow::Result;

use super::query::searched_goals;
use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::{Interrupted, Settings, Solver};
use crate::scene::{Layer, Overlay};

/// The layer that `overlay` shows. There is none for an overlay of explored cells, for one that
/// lacks its goal, or once `keep_going` says no.
pub fn overlay_layer(
    grid: &Grid,
    (rules, settings): (Rules, Settings),
    goals: &[Point],
    overlay: Overlay,
    mut keep_going: impl FnMut() -> bool,
) -> Result<Option<Layer>> {
    let solver = || Solver::try_new(grid, rules);
    let layer = match overlay {
        Overlay::Regions => Ok(Layer::Regions(solver()?.regions()?)),
        Overlay::Field if !goals.is_empty() => {
            solver()?.try_field(goals, keep_going).map(|field| {
                let highest = grid.size().points().filter_map(|cell| field.cost(cell)).max();
                Layer::Field { field, highest: highest.unwrap_or_default().to_f64() }
            })
        }
        Overlay::Heuristic if !goals.is_empty() => {
            let mut solver = solver()?;
            let goals = &searched_goals(&solver, goals);
            solver.check_formula(goals, settings)?;
            solver
                .heuristic_faults(goals, settings, usize::MAX, &mut keep_going)
                .map(Layer::Heuristic)
        }
        _ => return Ok(None),
    };
    match layer {
        Err(Interrupted::Cancelled) => Ok(None),
        layer => Ok(Some(layer?)),
    }
}
