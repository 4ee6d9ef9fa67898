//! The part of a map to draw, and how many cells go to a pixel.

use std::ops::Range;

use crate::grid::{Grid, Point, Size};

/// The cells along one side of a pixel: at least 1, and not always a whole number. Pixels are
/// counted from the map's edge, so a block of cells stays the same as the view moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(i64);

impl Scale {
    /// A scale is a whole number of these parts of a cell, so its arithmetic is exact.
    const PARTS: i64 = 256;
    pub const ONE: Self = Self(Self::PARTS);

    pub fn whole(cells: usize) -> Self {
        Self::fitting(cells, 1)
    }

    /// The least scale at which this many cells take no more than this many pixels.
    pub fn fitting(cells: usize, pixels: usize) -> Self {
        Self((cells as u64 * Self::PARTS as u64).div_ceil(pixels.max(1) as u64) as i64)
            .max(Self::ONE)
    }

    pub fn doubled(self) -> Self {
        Self(2 * self.0)
    }

    /// Half the scale, unless that would be less than one cell.
    pub fn halved(self) -> Option<Self> {
        Some(Self((self.0 + 1) / 2)).filter(|&half| half >= Self::ONE)
    }

    pub fn to_f32(self) -> f32 {
        self.0 as f32 / Self::PARTS as f32
    }

    /// The pixel that holds a cell.
    pub fn pixel(self, cell: i32) -> i32 {
        (i64::from(cell) * Self::PARTS).div_euclid(self.0) as i32
    }

    /// The first cell of a pixel.
    pub fn cell(self, pixel: i32) -> i32 {
        (i64::from(pixel) * self.0 + Self::PARTS - 1).div_euclid(Self::PARTS) as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The top left cell: inside the map, and the first of its pixel.
    pub origin: Point,
    /// The most pixels across and down. A raster ends where the map does.
    pub columns: usize,
    pub rows: usize,
    /// Across and down.
    pub scale: [Scale; 2],
}

impl Window {
    /// A whole map, in square blocks of `scale` cells a side.
    pub fn whole(size: Size, scale: usize) -> Self {
        let (columns, rows) = (size.width().div_ceil(scale), size.height().div_ceil(scale));
        Self { origin: Point::default(), columns, rows, scale: [Scale::whole(scale); 2] }
    }

    /// Whether each pixel is one cell.
    pub fn is_cell_for_cell(self) -> bool {
        self.scale == [Scale::ONE; 2]
    }

    /// The column and row of the pixel that holds `cell`.
    pub fn pixel(self, cell: Point) -> Option<(usize, usize)> {
        let along = |scale: Scale, cell: i32, origin: i32, pixels: usize| {
            let pixel = scale.pixel(cell).checked_sub(scale.pixel(origin))?;
            usize::try_from(pixel).ok().filter(|&pixel| pixel < pixels)
        };
        let column = along(self.scale[0], cell.x, self.origin.x, self.columns)?;
        Some((column, along(self.scale[1], cell.y, self.origin.y, self.rows)?))
    }

    /// The top left cell of a pixel.
    pub fn cell(self, column: usize, row: usize) -> Point {
        let along = |scale: Scale, origin, pixel| scale.cell(scale.pixel(origin) + pixel as i32);
        let [across, down] = self.scale;
        Point::new(along(across, self.origin.x, column), along(down, self.origin.y, row))
    }

    /// The columns of the map that each column of pixels covers.
    pub(super) fn spans(self, size: Size) -> Vec<Range<usize>> {
        let edge = |column| (self.cell(column, 0).x as usize).min(size.width());
        (0..self.columns).map(|column| edge(column)..edge(column + 1)).collect()
    }

    /// The window without what lies past the map's edge.
    pub fn clipped(self, size: Size) -> Self {
        let left = |scale: Scale, last: i32, origin: i32| {
            usize::try_from(scale.pixel(last) + 1 - scale.pixel(origin)).unwrap_or(0)
        };
        let columns = self.columns.min(left(self.scale[0], size.last().x, self.origin.x));
        let rows = self.rows.min(left(self.scale[1], size.last().y, self.origin.y));
        Self { columns, rows, ..self }
    }
}

/// The corners of the rectangle around the free cells, with a thin margin of what surrounds them.
pub fn free_ground(grid: &Grid) -> Option<[Point; 2]> {
    let is_free = |&digit: &u8| digit != 0;
    let span = |(y, row): (usize, &[u8])| {
        let (left, right) = (row.iter().position(is_free)?, row.iter().rposition(is_free)?);
        Some([left, right].map(|x| Point::new(x as i32, y as i32)))
    };
    let [first, last] = grid.digit_rows().enumerate().filter_map(span).reduce(|above, row| {
        let (left, right) = (above[0].x.min(row[0].x), above[1].x.max(row[1].x));
        [Point::new(left, above[0].y), Point::new(right, row[1].y)]
    })?;
    let margin = ((last.x - first.x).max(last.y - first.y) / 40).max(1);
    let edge = grid.size().last();
    Some([
        Point::new((first.x - margin).max(0), (first.y - margin).max(0)),
        Point::new((last.x + margin).min(edge.x), (last.y + margin).min(edge.y)),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_scale_every_cell_is_in_one_pixel_and_no_pixel_is_empty() {
        for (cells, pixels) in [(46, 46), (47, 46), (81, 62), (512, 38), (16_384, 7)] {
            let scale = Scale::fitting(cells, pixels);
            assert!(scale.pixel(cells as i32 - 1) < pixels as i32);
            for pixel in 0..pixels as i32 {
                let (first, last) = (scale.cell(pixel), scale.cell(pixel + 1) - 1);
                assert_eq!([scale.pixel(first), scale.pixel(last)], [pixel; 2]);
            }
        }
    }
}
