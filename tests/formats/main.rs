//! Making, reading and writing maps, through the library's public interface.

mod generators;

use pathlight::grid::Grid;

/// The grid's rows in the map format's symbols.
fn rows(grid: &Grid) -> Vec<String> {
    grid.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}
