//! Scattered walls.

use super::{Chance, Density};
use crate::grid::{Cell, Grid, Size};
use crate::memory::OutOfMemory;

/// One draw a cell, so a higher density keeps a seed's walls and adds more.
pub(super) fn generate(
    size: Size,
    density: Density,
    chance: &mut Chance,
) -> Result<Grid, OutOfMemory> {
    Grid::try_from_fn(
        size,
        |_| if chance.percent(density.percent()) { Cell::WALL } else { Cell::FREE },
    )
}
