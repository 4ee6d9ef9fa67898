//! The grid that is searched. It is derived from the map, with a wall wherever the body does not
//! fit, and with the costs of inflation.

use super::area::Area;
use super::{Body, Cell, Grid, Inflation, Point, Revision, Rules};
use crate::memory::{OutOfMemory, or_abort};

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
        Rules::default().with_body(self).clearance(grid)
    }
}

impl Rules {
    /// `grid` with a wall on every cell where the body does not fit, and with inflated costs.
    pub fn clearance(self, grid: &Grid) -> Result<Grid, OutOfMemory> {
        let (cells, links) = (grid.cells.try_clone()?, grid.links.clone());
        let (unknown_bits, revision) = (Vec::new(), Revision::first());
        let mut clearance = Grid { cells, links, unknown_bits, unknown: 0, revision, ..*grid };
        if self.inflation.is_some() {
            clearance.cells.make_table()?;
        }
        self.derive(grid, &Area::whole(grid.size()), |point, cell| _ = clearance.set(point, cell))?;
        Ok(clearance)
    }

    /// Whether [`Self::clearance`] can differ from the grid that it is given.
    pub(crate) fn has_clearance(self) -> bool {
        !self.body.is_cell() || self.inflation.is_some()
    }

    /// Whether both rules give every grid the same clearance.
    pub(crate) fn has_same_clearance(self, other: Self) -> bool {
        (self.body, self.inflation) == (other.body, other.inflation)
            && (self.wrap == other.wrap || !self.has_clearance())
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
        let affected = Area::of(edited).grown(self.reach(), size, self.wrap);
        let points = || affected.points().map(|point| self.wrap.around(point, size));
        let mut cells = Vec::from_iter(points().map(|it| grid.get(it).unwrap_or(Cell::WALL)));
        or_abort(self.derive(grid, &affected, |point, cell| {
            affected.index(point).into_iter().for_each(|index| cells[index] = cell);
        }));
        let update = |(point, new): (Point, Cell)| {
            (clearance.get(point)? != new).then(|| Some((point, clearance.set(point, new)?)))?
        };
        points().zip(cells).filter_map(update).collect()
    }

    /// Gives `change` each cell of `area` that differs from the map's. The last word on a cell
    /// counts, and some cells around `area` are given too, which may be wrong.
    fn derive(
        self,
        grid: &Grid,
        area: &Area,
        mut change: impl FnMut(Point, Cell),
    ) -> Result<(), OutOfMemory> {
        let size = grid.size();
        let near = |reach| area.grown(reach, size, self.wrap);
        if let Some(inflation) = self.inflation {
            let is_wall = |point| {
                let cell = self.wrap.around(point, size);
                !grid.is_free(cell) && !grid.is_unknown(cell)
            };
            let (radius, area) = (self.body.radius().unwrap_or(0.0), near(inflation.reach()));
            inflation.spread(radius, &area, is_wall, |point, cost| {
                let own = grid.get(self.wrap.around(point, size));
                if own.is_some_and(|own| !own.is_wall() && own < cost) {
                    change(point, cost);
                }
            })?;
        }
        if !self.body.is_cell() {
            let area = near(self.body.reach());
            self.body.block(grid, self.wrap, &area, |point| change(point, Cell::WALL));
        }
        Ok(())
    }

    /// How many columns or rows away a wall can change a cell.
    fn reach(self) -> i32 {
        self.body.reach().max(self.inflation.map_or(0, Inflation::reach))
    }
}
