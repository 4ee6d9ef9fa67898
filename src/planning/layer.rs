//! The overlays that need no search to be played.

use anyhow::Result;

use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::{Interrupted, Solver};
use crate::scene::{Layer, Overlay};

/// The layer that `overlay` shows. There is none for an overlay of explored cells, for a field
/// without a goal, or once `keep_going` says no.
pub fn overlay_layer(
    grid: &Grid,
    rules: Rules,
    goals: &[Point],
    overlay: Overlay,
    keep_going: impl FnMut() -> bool,
) -> Result<Option<Layer>> {
    Ok(match overlay {
        Overlay::Regions => Some(Layer::Regions(Solver::try_new(grid, rules)?.regions()?)),
        Overlay::Field if !goals.is_empty() => {
            let field = match Solver::try_new(grid, rules)?.try_field(goals, keep_going) {
                Err(Interrupted::Cancelled) => return Ok(None),
                field => field?,
            };
            let highest = grid.size().points().filter_map(|cell| field.cost(cell)).max();
            Some(Layer::Field { field, highest: highest.unwrap_or_default().to_f64() })
        }
        _ => None,
    })
}
