//! How many walls each pixel of a window covers.

use super::Window;
use crate::grid::Grid;

/// Counting looks at every cell in the window, so a view that stays in place can keep the result.
#[derive(Debug)]
pub struct WallCounts {
    /// It is clipped to the map.
    window: Window,
    /// In reading order. There are none if each pixel is one cell.
    counts: Vec<u32>,
}

impl WallCounts {
    pub fn new(grid: &Grid, window: Window) -> Self {
        let window = window.clipped(grid.size());
        let (spans, mut counts) = (window.spans(grid.size()), Vec::new());
        let left = spans.first().map_or(0, |span| span.start);
        let right = spans.last().map_or(0, |span| span.end);
        for row in (0..window.rows).filter(|_| !window.is_cell_for_cell()) {
            let (top, bottom) =
                (window.cell(0, row).y as usize, window.cell(0, row + 1).y as usize);
            let rows =
                grid.digit_rows().skip(top).take(bottom - top).map(|cells| &cells[left..right]);
            let columns = by_column(&Vec::from_iter(rows), right - left);
            let blocks = spans.iter().map(|span| &columns[span.start - left..span.end - left]);
            counts.extend(blocks.map(|block| block.iter().copied().map(u32::from).sum::<u32>()));
        }
        Self { window, counts }
    }

    pub fn window(&self) -> Window {
        self.window
    }

    pub(super) fn row(&self, row: usize) -> &[u32] {
        &self.counts[row * self.window.columns..][..self.window.columns]
    }
}

/// Summing down the columns first, in bytes, lets the compiler count many cells at a time.
fn by_column(rows: &[&[u8]], width: usize) -> Vec<u16> {
    let mut totals = vec![0u16; width];
    for band in rows.chunks(u8::MAX.into()) {
        let mut counts = vec![0u8; width];
        for cells in band {
            for (count, cell) in counts.iter_mut().zip(*cells) {
                *count += u8::from(*cell == 0);
            }
        }
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += u16::from(count));
    }
    totals
}
