//! A rectangle of cells, for the sweeps that work out what walls do to the cells near them.

use std::ops::Range;

use super::{Point, Size, Wrap};

/// It lies inside a grid, or goes beyond edges that join.
pub(super) struct Area {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Area {
    pub fn whole(size: Size) -> Self {
        Self { columns: 0..size.width() as i32, rows: 0..size.height() as i32 }
    }

    pub fn of(cell: Point) -> Self {
        Self { columns: cell.x..cell.x + 1, rows: cell.y..cell.y + 1 }
    }

    /// This area and the cells within `reach` of it. It goes at most once round a map that wraps.
    pub fn grown(&self, reach: i32, size: Size, wrap: Wrap) -> Self {
        let grown = |span: &Range<i32>, side: usize, joins| match (side as i32, joins) {
            (side, true) => span.start - reach.min(side)..span.end + reach.min(side),
            (side, false) => (span.start - reach).max(0)..(span.end + reach).min(side),
        };
        Self {
            columns: grown(&self.columns, size.width(), wrap.on(size).joins_x()),
            rows: grown(&self.rows, size.height(), wrap.on(size).joins_y()),
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Point::new(x, y)))
    }

    /// The place of `cell` in [`Self::points`].
    pub fn index(&self, cell: Point) -> Option<usize> {
        (self.columns.contains(&cell.x) && self.rows.contains(&cell.y)).then(|| {
            let (column, row) = (cell.x - self.columns.start, cell.y - self.rows.start);
            row as usize * self.columns.len() + column as usize
        })
    }
}
