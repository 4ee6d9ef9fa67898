//! The positions at which a body does not fit.
//!
//! Each wall blocks a patch of positions around it. The patches are found by one sweep down the
//! rows and one up, so the time is linear in the map however large the body is.

use super::area::Area;
use super::body::{MILLION, Shape};
use super::{Body, Grid, Point, Size, Wrap};
use crate::memory::{self, OutOfMemory};

impl Body {
    /// The walls of `grid` that keep the body off these positions, all of which are within
    /// [`Self::last_position`].
    pub(crate) fn walls_under(
        self,
        grid: &Grid,
        wrap: Wrap,
        positions: &[Point],
    ) -> Result<Vec<Point>, OutOfMemory> {
        // A square's patch lies up and left of its source, so the source is its bottom right cell.
        let (size, shift) = (grid.size(), self.overhang());
        let index = |cell| size.index(wrap.around(cell, size));
        let mut is_source: Vec<bool> = memory::zeroed(size.area())?;
        for index in positions.iter().filter_map(|p| index(Point::new(p.x + shift, p.y + shift))) {
            is_source[index] = true;
        }
        let is_source = |cell| index(cell).is_some_and(|index| is_source[index]);
        let mut walls: Vec<Point> =
            positions.iter().copied().filter(|&p| !grid.is_free(p)).collect();
        self.cover(&Area::whole(size).grown(self.reach(), size, wrap), is_source, |cell| {
            walls.extend((size.contains(cell) && self.is_pushed_by(grid, cell)).then_some(cell));
        });
        walls.sort_unstable_by_key(|wall| (wall.y, wall.x));
        walls.dedup();
        Ok(walls)
    }

    /// The bottom right position at which the body is still on the map.
    pub(crate) fn last_position(self, size: Size, wrap: Wrap) -> Point {
        let along = |last: i32, joins| if joins { last } else { last - self.overhang() };
        let (last, wrap) = (size.last(), wrap.on(size));
        Point::new(along(last.x, wrap.joins_x()), along(last.y, wrap.joins_y()))
    }

    /// Calls `block` for each position in `area` that an edge or a wall in `area` blocks.
    pub(super) fn block(self, grid: &Grid, wrap: Wrap, area: &Area, mut block: impl FnMut(Point)) {
        let (size, last) = (grid.size(), self.last_position(grid.size(), wrap));
        let is_beyond = |x, y| {
            let cell = wrap.around(Point::new(x, y), size);
            cell.x > last.x || cell.y > last.y
        };
        for y in area.rows.clone() {
            let columns = area.columns.clone().rev().take_while(|&x| is_beyond(x, y));
            columns.for_each(|x| block(Point::new(x, y)));
        }
        self.cover(area, |cell| self.is_pushed_by(grid, wrap.around(cell, size)), block);
    }

    /// How many columns or rows away a wall can block a position.
    pub(super) fn reach(self) -> i32 {
        self.half_width(0)
    }

    /// How many cells the body extends to the right of its position, and below it.
    fn overhang(self) -> i32 {
        self.side().map_or(0, |side| side as i32 - 1)
    }

    fn is_pushed_by(self, grid: &Grid, cell: Point) -> bool {
        !grid.is_free(cell) && (self.radius().is_none() || !grid.is_unknown(cell))
    }

    /// Calls `visit`, perhaps more than once, for each cell of `area` in the patch of a source.
    fn cover(self, area: &Area, is_source: impl Fn(Point) -> bool, mut visit: impl FnMut(Point)) {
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
