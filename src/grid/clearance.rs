//! Where a body fits: a second grid, derived from the first, in which its margin is wall.
//!
//! Each wall blocks a patch of positions around it. The patches are found by one sweep down the
//! rows and one up, so the time is linear in the map however large the body is.

use std::ops::Range;

use super::body::{MILLION, Shape};
use super::{Body, Cell, Grid, Point, Size};
use crate::memory::{self, OutOfMemory};

impl Body {
    /// `grid` with a wall on every cell where the body does not fit.
    ///
    /// ```
    /// use pathlight::grid::{Body, Cell, Grid, Point, Size};
    ///
    /// let mut grid = Grid::new(Size::new(5, 5)?);
    /// grid.set(Point::new(2, 2), Cell::WALL);
    /// assert_eq!(Body::disc(1.0)?.clearance(&grid)?.walls(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clearance(self, grid: &Grid) -> Result<Grid, OutOfMemory> {
        let mut clearance = Grid::from_cells(grid.size(), memory::copy(&grid.cells)?);
        self.block(grid, Area::whole(grid.size()), |cell| _ = clearance.set(cell, Cell::WALL));
        Ok(clearance)
    }

    /// Brings `clearance`, which [`Self::clearance`] made, up to date after the cell `edited` of
    /// `grid` has changed. It gives the cells of `clearance` that changed, with what they were.
    pub(crate) fn update_clearance(
        self,
        grid: &Grid,
        edited: Point,
        clearance: &mut Grid,
    ) -> Vec<(Point, Cell)> {
        let size = grid.size();
        if !size.contains(edited) {
            return Vec::new();
        }
        let affected = Area::around(edited, self.reach(), size);
        let mut is_blocked = vec![false; affected.columns.len() * affected.rows.len()];
        self.block(grid, Area::around(edited, 2 * self.reach(), size), |cell| {
            affected.index(cell).into_iter().for_each(|index| is_blocked[index] = true);
        });
        let update = |(cell, is_blocked): (Point, bool)| {
            let new = if is_blocked { Cell::WALL } else { grid.get(cell)? };
            (clearance.get(cell)? != new).then(|| Some((cell, clearance.set(cell, new)?)))?
        };
        affected.points().zip(is_blocked).filter_map(update).collect()
    }

    /// The walls of `grid` that keep the body off these positions, all of which are within
    /// [`Self::last_position`].
    pub(crate) fn walls_under(
        self,
        grid: &Grid,
        positions: &[Point],
    ) -> Result<Vec<Point>, OutOfMemory> {
        // A square's patch lies up and left of its source, so the source is its bottom right cell.
        let (size, shift) = (grid.size(), self.side().map_or(0, |side| side as i32 - 1));
        let mut is_source: Vec<bool> = memory::zeroed(size.area())?;
        for index in
            positions.iter().filter_map(|p| size.index(Point::new(p.x + shift, p.y + shift)))
        {
            is_source[index] = true;
        }
        let is_source = |cell| size.index(cell).is_some_and(|index| is_source[index]);
        let mut walls: Vec<Point> =
            positions.iter().copied().filter(|&p| !grid.is_free(p)).collect();
        self.cover(Area::whole(size), is_source, |cell| {
            walls.extend(self.is_pushed_by(grid, cell).then_some(cell));
        });
        walls.sort_unstable_by_key(|wall| (wall.y, wall.x));
        walls.dedup();
        Ok(walls)
    }

    /// The bottom right position at which the body is still on the map.
    pub(crate) fn last_position(self, size: Size) -> Point {
        let overhang = self.side().map_or(0, |side| side as i32 - 1);
        Point::new(size.last().x - overhang, size.last().y - overhang)
    }

    /// Calls `block` for each position in `area` that the edge or a wall in `area` blocks.
    fn block(self, grid: &Grid, area: Area, mut block: impl FnMut(Point)) {
        let last = self.last_position(grid.size());
        for y in area.rows.clone() {
            let first = if y > last.y { 0 } else { last.x + 1 };
            (first.max(area.columns.start)..area.columns.end).for_each(|x| block(Point::new(x, y)));
        }
        self.cover(area, |cell| self.is_pushed_by(grid, cell), block);
    }

    fn is_pushed_by(self, grid: &Grid, cell: Point) -> bool {
        !grid.is_free(cell) && (self.radius().is_none() || !grid.is_unknown(cell))
    }

    /// Calls `visit`, perhaps more than once, for each cell of `area` in the patch of a source.
    fn cover(self, area: Area, is_source: impl Fn(Point) -> bool, mut visit: impl FnMut(Point)) {
        let is_round = self.radius().is_some();
        let widths: Vec<i32> = (0..=self.reach()).map(|rows| self.half_width(rows)).collect();
        for is_downward in [false, true].into_iter().filter(|&down| is_round || !down) {
            // For each column, the rows since the sweep passed a source in it.
            let mut gaps = vec![widths.len(); area.columns.len()];
            for row in 0..area.rows.len() as i32 {
                let y = if is_downward { area.rows.start + row } else { area.rows.end - 1 - row };
                for (x, gap) in area.columns.clone().zip(&mut gaps) {
                    *gap = if is_source(Point::new(x, y)) { 0 } else { *gap + 1 };
                }
                let mut along = |columns: &mut dyn Iterator<Item = (i32, &usize)>| {
                    let mut remaining = -1;
                    for (x, &gap) in columns {
                        remaining = widths.get(gap).copied().unwrap_or(-1).max(remaining - 1);
                        if remaining >= 0 {
                            visit(Point::new(x, y));
                        }
                    }
                };
                along(&mut area.columns.clone().zip(&gaps).rev());
                if is_round {
                    along(&mut area.columns.clone().zip(&gaps));
                }
            }
        }
    }

    /// How many cells away a wall can block a position.
    fn reach(self) -> i32 {
        self.half_width(0)
    }

    /// How many columns a wall's patch extends to the side, this many rows from the wall.
    fn half_width(self, rows: i32) -> i32 {
        match self.0 {
            Shape::Cell => 0,
            Shape::Square(side) => side as i32 - 1,
            Shape::Disc(millionths) => {
                let squared = u128::from(millionths).pow(2) / u128::from(MILLION).pow(2);
                (squared as i32 - rows * rows).isqrt()
            }
        }
    }
}

/// A rectangle of cells inside a grid.
struct Area {
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Area {
    fn whole(size: Size) -> Self {
        Self { columns: 0..size.width() as i32, rows: 0..size.height() as i32 }
    }

    fn around(centre: Point, reach: i32, size: Size) -> Self {
        let span = |at: i32, last: i32| (at - reach).max(0)..(at + reach).min(last) + 1;
        Self { columns: span(centre.x, size.last().x), rows: span(centre.y, size.last().y) }
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Point::new(x, y)))
    }

    /// The place of `cell` in [`Self::points`].
    fn index(&self, cell: Point) -> Option<usize> {
        (self.columns.contains(&cell.x) && self.rows.contains(&cell.y)).then(|| {
            let (column, row) = (cell.x - self.columns.start, cell.y - self.rows.start);
            row as usize * self.columns.len() + column as usize
        })
    }
}
