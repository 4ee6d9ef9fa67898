//! Cells, points, costs, and which moves are legal.
//!
//! A cell is a wall or costs 1 to 9 to enter. A step costs its length (1, or √2 diagonally) times
//! the cost of the cell entered. [`Rules`] change those lengths, price turns, and give whatever
//! moves a size.
//!
//! ```
//! use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
//!
//! let mut grid = Grid::new(Size::new(2, 2)?);
//! grid.set(Point::new(1, 0), Cell::WALL);
//!
//! let (from, to) = (Point::new(0, 0), Point::new(1, 1));
//! assert!(grid.can_step(from, to, Diagonal::OneFree));
//! assert!(!grid.can_step(from, to, Diagonal::BothFree));
//! # Ok::<(), pathlight::grid::SizeError>(())
//! ```

mod body;
mod cell;
mod clearance;
mod cost;
mod diagonal;
mod direction;
mod error;
mod frame;
mod point;
mod revision;
mod rules;
mod size;

pub use body::Body;
pub use cell::Cell;
pub use cost::Cost;
pub use diagonal::Diagonal;
pub use direction::Direction;
pub(crate) use direction::Directions;
pub use error::RuleError;
pub use frame::Frame;
pub use point::{ParsePointError, Point};
pub(crate) use revision::Revision;
pub use rules::{Rules, StepCosts};
pub use size::{Size, SizeError};

use crate::memory::{self, OutOfMemory};

/// A rectangle of cells. Everything outside it counts as wall.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
    /// A bit for each cell, set if it is unknown. It is empty while none is.
    unknown_bits: Vec<u64>,
    // The counts are kept current, so that no query has to scan the map.
    walls: usize,
    terrain: usize,
    unknown: usize,
    revision: Revision,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        memory::or_abort(self.try_clone())
    }
}

impl Grid {
    /// A grid of free cells.
    pub fn new(size: Size) -> Self {
        Self::from_cells(size, vec![Cell::FREE; size.area()])
    }

    /// A grid whose cells are given by `cell`, called row by row from the top left.
    pub fn from_fn(size: Size, cell: impl FnMut(Point) -> Cell) -> Self {
        memory::or_abort(Self::try_from_fn(size, cell))
    }

    /// [`Self::from_fn`], unless memory runs out.
    pub fn try_from_fn(
        size: Size,
        mut cell: impl FnMut(Point) -> Cell,
    ) -> Result<Self, OutOfMemory> {
        let mut cells = memory::with_capacity(size.area())?;
        for y in 0..size.height() as i32 {
            cells.extend((0..size.width() as i32).map(|x| cell(Point::new(x, y))));
        }
        Ok(Self::from_cells(size, cells))
    }

    /// A copy, unless memory runs out.
    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let (cells, unknown_bits) = (memory::copy(&self.cells)?, memory::copy(&self.unknown_bits)?);
        Ok(Self { cells, unknown_bits, revision: Revision::first(), ..*self })
    }

    /// `cells` holds exactly one cell for each point of `size`, row by row.
    pub(crate) fn from_cells(size: Size, cells: Vec<Cell>) -> Self {
        assert_eq!(cells.len(), size.area(), "one cell for each point");
        let walls = cells.iter().filter(|cell| cell.is_wall()).count();
        let terrain = cells.iter().filter(|cell| cell.is_terrain()).count();
        let (unknown_bits, revision) = (Vec::new(), Revision::first());
        Self { size, cells, unknown_bits, walls, terrain, unknown: 0, revision }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `point`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Cell> {
        self.size.index(point).map(|index| self.cells[index])
    }

    /// Replaces the cell at `point` and returns the old one. Outside the grid it changes nothing
    /// and returns `None`.
    pub fn set(&mut self, point: Point, cell: Cell) -> Option<Cell> {
        let index = self.size.index(point)?;
        let old = std::mem::replace(&mut self.cells[index], cell);
        self.revision.advance();
        if self.is_unknown(point) {
            self.unknown_bits[index / 64] &= !(1 << (index % 64));
            self.unknown -= 1;
            self.unknown_bits.truncate(if self.unknown == 0 { 0 } else { usize::MAX });
        }
        self.walls = self.walls + usize::from(cell.is_wall()) - usize::from(old.is_wall());
        self.terrain =
            self.terrain + usize::from(cell.is_terrain()) - usize::from(old.is_terrain());
        Some(old)
    }

    /// Makes the cell at `point` unknown space, as in a robot's map, and returns the old cell.
    ///
    /// Unknown space is a wall that a round [`Body`] need not keep its distance from. It becomes
    /// known again when it is [`set`](Self::set).
    pub fn set_unknown(&mut self, point: Point) -> Option<Cell> {
        let (index, old) = (self.size.index(point)?, self.set(point, Cell::WALL));
        self.unknown_bits.resize(self.size.area().div_ceil(64), 0);
        self.unknown_bits[index / 64] |= 1 << (index % 64);
        self.unknown += 1;
        old
    }

    /// Whether the cell at `point` is unknown space.
    #[inline]
    pub fn is_unknown(&self, point: Point) -> bool {
        let is_set = |index: usize| self.unknown_bits[index / 64] >> (index % 64) & 1 == 1;
        self.has_unknown() && self.size.index(point).is_some_and(is_set)
    }

    /// Whether any cell is unknown space.
    #[inline]
    pub fn has_unknown(&self) -> bool {
        self.unknown > 0
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> + DoubleEndedIterator {
        self.cells.chunks_exact(self.size.width())
    }

    /// Whether `point` is inside the grid and not a wall.
    #[inline]
    pub fn is_free(&self, point: Point) -> bool {
        self.get(point).is_some_and(|cell| !cell.is_wall())
    }

    /// A bit for each of the 64 cells from `first` to the right, which is set if that cell is free.
    /// The lowest bit is for `first`, which is not left of the grid.
    #[inline]
    pub(crate) fn free_bits(&self, first: Point) -> u64 {
        let Some(index) = self.size.index(first) else { return 0 };
        let cells = &self.cells[index..][..self.size.width() - first.x as usize];
        cells.first_chunk().map_or_else(
            || cells.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(!cell.is_wall())),
            Cell::free_bits,
        )
    }

    /// How many cells are walls, unknown space included.
    pub fn walls(&self) -> usize {
        self.walls
    }

    /// Whether any cell costs more than 1 to enter.
    pub fn has_terrain(&self) -> bool {
        self.terrain > 0
    }

    /// The cells that one legal step from `from` can enter, in the order that searches try them:
    /// up, right, down, left, then up-right, down-right, down-left, up-left.
    #[inline]
    pub fn neighbours(&self, from: Point, rule: Diagonal) -> impl Iterator<Item = Point> + use<> {
        let moves = if self.is_free(from) { self.moves(from, rule) } else { Directions::NONE };
        moves.map(move |direction| from.step(direction))
    }

    /// Whether one legal step leads from `from` to `to`.
    pub fn can_step(&self, from: Point, to: Point, rule: Diagonal) -> bool {
        self.neighbours(from, rule).any(|neighbour| neighbour == to)
    }

    /// The legal moves from `from`, a point inside the grid.
    #[inline]
    pub(crate) fn moves(&self, from: Point, rule: Diagonal) -> Directions {
        rule.legal_moves(self.free_around(from))
    }

    /// The directions in which `point`, inside the grid, has a neighbour that is not a wall.
    #[inline(always)]
    pub(crate) fn free_around(&self, point: Point) -> Directions {
        let around = self.around(point);
        Directions::from_fn(|direction| !around[direction as usize].is_wall())
    }

    /// The neighbours of `point`, inside the grid, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub(crate) fn around(&self, point: Point) -> [Cell; 8] {
        let (x, y, width) = (point.x as usize, point.y as usize, self.size.width());
        if x == 0 || y == 0 || x + 1 == width || y + 1 == self.size.height() {
            return self.around_edge(point);
        }
        let row = |y: usize| &self.cells[y * width + x - 1..][..3];
        let rows = [row(y - 1), row(y), row(y + 1)];
        std::array::from_fn(|at| {
            let (dx, dy) = Direction::ALL[at].delta();
            rows[(dy + 1) as usize][(dx + 1) as usize]
        })
    }

    #[cold]
    fn around_edge(&self, point: Point) -> [Cell; 8] {
        Direction::ALL.map(|direction| self.get(point.step(direction)).unwrap_or(Cell::WALL))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three_by_three(walls: &[(i32, i32)]) -> Grid {
        let cell = |p: Point| if walls.contains(&(p.x, p.y)) { Cell::WALL } else { Cell::FREE };
        Grid::from_fn(Size::new(3, 3).unwrap(), cell)
    }

    #[test]
    fn each_rule_looks_at_the_two_cells_a_diagonal_passes_between() {
        let allowed = |walls: &[(i32, i32)]| {
            [Diagonal::Always, Diagonal::OneFree, Diagonal::BothFree, Diagonal::Never].map(|rule| {
                three_by_three(walls).can_step(Point::new(1, 1), Point::new(2, 0), rule)
            })
        };
        assert_eq!(allowed(&[]), [true, true, true, false]);
        assert_eq!(allowed(&[(1, 0)]), [true, true, false, false]);
        assert_eq!(allowed(&[(2, 1)]), [true, true, false, false]);
        assert_eq!(allowed(&[(1, 0), (2, 1)]), [true, false, false, false]);
        assert_eq!(allowed(&[(2, 0)]), [false; 4]);
    }

    #[test]
    fn neighbours_come_straight_first_and_clockwise() {
        let around = three_by_three(&[]).neighbours(Point::new(1, 1), Diagonal::Always);
        let around: Vec<String> = around.map(|point| point.to_string()).collect();
        assert_eq!(around.join(" "), "1,0 2,1 1,2 0,1 2,0 2,2 0,2 0,0");
    }

    #[test]
    fn walls_and_the_outside_have_no_neighbours() {
        let grid = three_by_three(&[(1, 1)]);
        for point in [Point::new(1, 1), Point::new(-1, 0), Point::new(i32::MAX, i32::MIN)] {
            assert_eq!(grid.neighbours(point, Diagonal::Always).count(), 0);
        }
    }

    #[test]
    fn counts_follow_edits() {
        let mut grid = three_by_three(&[(0, 0)]);
        grid.set(Point::new(0, 0), Cell::with_cost(4).unwrap());
        assert_eq!((grid.walls(), grid.has_terrain()), (0, true));
        grid.set(Point::new(0, 0), Cell::WALL);
        assert_eq!((grid.walls(), grid.has_terrain()), (1, false));
        assert_eq!(grid.set(Point::new(3, 0), Cell::WALL), None);
        assert_eq!(grid.walls(), 1);
    }
}
