//! One planner, kept across edits, picks and settings, so that each search reuses its memory.

use crate::OutOfMemory;
use crate::grid::{Grid, Rules};
use crate::pathfinding::Planner;

/// Past this many changed cells, a new planner is cheaper than editing the old one.
const MOST_EDITS: usize = 4096;

/// The planner in `slot`, brought up to date with `grid` and `rules`.
///
/// Comparing the cells takes far less time than a search, and spares every edit, undo and change
/// of map from having to tell the planner.
pub fn synchronise<'a>(
    slot: &'a mut Option<Planner>,
    grid: &Grid,
    rules: Rules,
) -> Result<&'a mut Planner, OutOfMemory> {
    let planner = match slot.take().and_then(|planner| edited(planner, grid)) {
        Some(planner) => slot.insert(planner),
        None => slot.insert(Planner::try_new(grid.try_clone()?, rules)?),
    };
    planner.set_rules(rules)?;
    Ok(planner)
}

fn edited(mut planner: Planner, grid: &Grid) -> Option<Planner> {
    (planner.grid().size() == grid.size()).then_some(())?;
    let edits: Vec<_> = grid.changes_from(planner.grid()).take(MOST_EDITS + 1).collect();
    (edits.len() <= MOST_EDITS).then_some(())?;
    for (point, cell) in edits {
        planner.set(point, cell);
    }
    if planner.grid().links() != grid.links() {
        planner.set_links(grid.links().iter().copied()).ok()?;
    }
    // The rows do not show which walls are unknown space.
    let has_unknown = grid.has_unknown() || planner.grid().has_unknown();
    (!has_unknown || planner.grid() == grid).then_some(planner)
}
