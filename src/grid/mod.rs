//! Cells, points, costs, and which moves are legal.
//!
//! A cell is a wall, or has a cost to enter. A step costs its length (1, or √2 diagonally) times the
//! cost of the cell entered. [`Rules`] change those lengths, price turns, join the edges, and give
//! whatever moves a size. A [`Link`] joins two cells wherever they are.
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

mod area;
mod body;
mod cell;
mod cells;
mod clearance;
mod cost;
mod diagonal;
mod direction;
mod error;
mod frame;
mod inflation;
mod link;
mod margin;
mod point;
mod revision;
mod rules;
mod size;
mod wrap;

pub use body::Body;
pub use cell::Cell;
pub(crate) use cells::{CostBounds, common_divisor};
pub use cost::Cost;
pub use diagonal::Diagonal;
pub use direction::Direction;
pub(crate) use direction::Directions;
pub use error::RuleError;
pub use frame::Frame;
pub use inflation::Inflation;
pub(crate) use link::{Hop, Hops};
pub use link::{Link, LinkError};
pub use point::{ParsePointError, Point};
pub(crate) use revision::Revision;
pub use rules::{Rules, StepCosts};
pub use size::{Size, SizeError};
pub use wrap::Wrap;

use self::{cells::Cells, link::Links};
use crate::memory::{self, OutOfMemory};

/// A rectangle of cells, and the links between them. Everything outside it counts as wall.
///
/// A cell takes one byte, and four more once any cost is not a whole number from 1 to 9.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Cells,
    links: Links,
    /// A bit for each cell, set if it is unknown. It is empty while none is.
    unknown_bits: Vec<u64>,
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
        Self::from_digits(size, vec![1; size.area()])
    }

    /// A grid whose cells are given by `cell`, called row by row from the top left.
    pub fn from_fn(size: Size, cell: impl FnMut(Point) -> Cell) -> Self {
        memory::or_abort(Self::try_from_fn(size, cell))
    }

    /// [`Self::from_fn`], unless memory runs out.
    pub fn try_from_fn(size: Size, cell: impl FnMut(Point) -> Cell) -> Result<Self, OutOfMemory> {
        Ok(Self::of(size, Cells::collect(size.area(), size.points().map(cell))?))
    }

    /// A copy, unless memory runs out.
    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let (cells, unknown_bits) = (self.cells.try_clone()?, memory::copy(&self.unknown_bits)?);
        let (links, revision) = (self.links.clone(), Revision::first());
        Ok(Self { cells, links, unknown_bits, revision, ..*self })
    }

    /// `digits` has a byte for each point of `size`, row by row: 0 for a wall, or a cost from 1 to 9.
    pub(crate) fn from_digits(size: Size, digits: Vec<u8>) -> Self {
        assert_eq!(digits.len(), size.area(), "one cell for each point");
        Self::of(size, Cells::from_digits(digits))
    }

    fn of(size: Size, cells: Cells) -> Self {
        let (links, unknown_bits, unknown) = Default::default();
        Self { size, cells, links, unknown_bits, unknown, revision: Revision::first() }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `point`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Cell> {
        self.size.index(point).map(|index| self.cells.get(index))
    }

    /// Replaces the cell at `point` and returns the old one. Outside the grid it changes nothing
    /// and returns `None`.
    pub fn set(&mut self, point: Point, cell: Cell) -> Option<Cell> {
        let index = self.size.index(point)?;
        let old = self.cells.replace(index, cell);
        self.revision.advance();
        if self.is_unknown(point) {
            self.unknown_bits[index / 64] &= !(1 << (index % 64));
            self.unknown -= 1;
            self.unknown_bits.truncate(if self.unknown == 0 { 0 } else { usize::MAX });
        }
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
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Cell>> {
        let width = self.size.width();
        let row = move |y| (y * width..(y + 1) * width).map(|index| self.cells.get(index));
        (0..self.size.height()).map(row)
    }

    /// The rows as bytes, which are quicker to scan: 0 for a wall, a cost from 1 to 9, or 10 for any
    /// other cost.
    pub(crate) fn digit_rows(&self) -> impl ExactSizeIterator<Item = &[u8]> + DoubleEndedIterator {
        self.cells.bytes.chunks_exact(self.size.width())
    }

    /// The cells that differ from those of `old`, which has the same size.
    pub(crate) fn changes_from(&self, old: &Self) -> impl Iterator<Item = (Point, Cell)> {
        let width = self.size.width();
        let rows = (0..self.size.height()).map(move |y| (y, y * width..(y + 1) * width));
        rows.filter(|(_, row)| !self.cells.agree(&old.cells, row.clone())).flat_map(
            move |(y, row)| {
                let changed = row.filter(|&index| self.cells.get(index) != old.cells.get(index));
                changed
                    .map(move |at| (Point::new((at % width) as i32, y as i32), self.cells.get(at)))
            },
        )
    }

    /// Whether `point` is inside the grid and not a wall.
    #[inline]
    pub fn is_free(&self, point: Point) -> bool {
        self.size.index(point).is_some_and(|index| self.cells.bytes[index] != 0)
    }

    /// A bit for each of the 64 cells from `first` to the right, which is set if that cell is free.
    /// The lowest bit is for `first`, which is not left of the grid.
    #[inline]
    pub(crate) fn free_bits(&self, first: Point) -> u64 {
        let Some(index) = self.size.index(first) else { return 0 };
        let bytes = &self.cells.bytes[index..][..self.size.width() - first.x as usize];
        bytes.first_chunk().map_or_else(
            || bytes.iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(byte != 0)),
            cells::free_bits,
        )
    }

    /// How many cells are walls, unknown space included.
    pub fn walls(&self) -> usize {
        self.cells.walls
    }

    /// Whether any cell costs more or less than 1 to enter.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.cells.terrain > 0
    }

    /// Whether every cell is a wall, or costs a whole number from 1 to 9.
    #[inline]
    pub(crate) fn has_only_digits(&self) -> bool {
        self.cells.are_digits()
    }

    /// The cheapest ground, or plain floor if that is cheaper.
    pub fn cheapest(&self) -> Cell {
        self.cells.cheapest()
    }

    /// The dearest ground, or plain floor if that is dearer. Unless that costs over 9, finding it
    /// may take a pass over the map.
    pub fn dearest(&self) -> Cell {
        self.cells.dearest()
    }

    /// The dearest ground whose cost is no digit, if there is any.
    pub(crate) fn dearest_other(&self) -> Option<Cell> {
        self.cells.dearest_other()
    }

    pub(crate) fn cost_bounds(&self) -> CostBounds {
        self.cells.bounds()
    }

    /// The portals and one-way links.
    #[inline]
    pub fn links(&self) -> &[Link] {
        &self.links.all
    }

    /// Replaces the links. After an error the old ones stay.
    pub fn set_links(&mut self, links: impl IntoIterator<Item = Link>) -> Result<(), LinkError> {
        self.links = Links::new(links, self.size)?;
        self.revision.advance();
        Ok(())
    }

    /// The ways through the links, as seen from where each begins.
    #[inline]
    pub(crate) fn outgoing(&self) -> &Hops {
        &self.links.outgoing
    }

    /// The ways through the links, as seen from where each ends.
    #[inline]
    pub(crate) fn incoming(&self) -> &Hops {
        &self.links.incoming
    }

    /// The cells that one legal step from `from` can enter, in the order that searches try them:
    /// up, right, down, left, then up-right, down-right, down-left, up-left. Links and
    /// joined edges are left out.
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
        let around = self.digits_around(point);
        Directions::from_fn(|direction| around[direction as usize] != 0)
    }

    /// The [bytes](Self::digit_rows) of the neighbours of `point`, inside the grid, in the order of
    /// [`Direction::ALL`].
    #[inline(always)]
    pub(crate) fn digits_around(&self, point: Point) -> [u8; 8] {
        self.around(&self.cells.bytes, point, 0)
    }

    /// The neighbours themselves, on a grid that has not [only digits](Self::has_only_digits).
    #[inline(always)]
    pub(crate) fn cells_around(&self, point: Point) -> [Cell; 8] {
        self.around(&self.cells.table, point, Cell::WALL)
    }

    #[inline(always)]
    fn around<T: Copy>(&self, items: &[T], point: Point, outside: T) -> [T; 8] {
        let (x, y, width) = (point.x as usize, point.y as usize, self.size.width());
        if x == 0 || y == 0 || x + 1 == width || y + 1 == self.size.height() {
            return self.around_edge(items, point, outside);
        }
        let row = |y: usize| &items[y * width + x - 1..][..3];
        let (above, own, below) = (row(y - 1), row(y), row(y + 1));
        [above[1], own[2], below[1], own[0], above[2], below[2], below[0], above[0]]
    }

    #[cold]
    fn around_edge<T: Copy>(&self, items: &[T], point: Point, outside: T) -> [T; 8] {
        Direction::ALL.map(|to| self.size.index(point.step(to)).map_or(outside, |at| items[at]))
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

    #[test]
    fn a_grid_is_the_same_whether_its_costs_were_given_at_once_or_by_edits() {
        let costs = [3.0, 0.5, 0.5, 250.25, 1.0, 0.75].map(|it| Cell::with_cost(it).unwrap());
        let size = Size::new(6, 1).unwrap();
        let (whole, mut edited) = (Grid::from_fn(size, |p| costs[p.x as usize]), Grid::new(size));
        size.points().for_each(|p| _ = edited.set(p, costs[p.x as usize]));
        for grid in [&whole, &edited, &edited.clone()] {
            assert_eq!((grid, Vec::from_iter(grid.rows().flatten())), (&whole, costs.to_vec()));
            assert_eq!((grid.cheapest(), grid.dearest()), (costs[1], costs[3]));
            assert_eq!(grid.cost_bounds(), whole.cost_bounds());
        }
        (1..4).for_each(|x| _ = edited.set(Point::new(x, 0), Cell::FREE));
        assert_eq!((edited.cheapest(), edited.dearest()), (costs[5], costs[0]));
        [0, 5].into_iter().for_each(|x| _ = edited.set(Point::new(x, 0), Cell::FREE));
        assert!(edited == Grid::new(size) && edited.has_only_digits() && !edited.has_terrain());
    }
}
