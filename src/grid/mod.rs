//! Cells, points, costs, and which moves are legal.
//!
//! A cell is a wall or costs 1 to 9 to enter. A step costs its length (1, or √2 diagonally) times
//! the cost of the cell entered.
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

mod cell;
mod diagonal;
mod direction;
mod point;
mod size;

pub use cell::Cell;
pub use diagonal::Diagonal;
pub(crate) use direction::{Direction, Directions};
pub use point::{ParsePointError, Point};
pub use size::{Size, SizeError};

/// A rectangle of cells. Everything outside it counts as wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
    // Both counts are kept current, so that no query has to scan the map.
    walls: usize,
    terrain: usize,
}

impl Grid {
    /// A grid of free cells.
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Cell::FREE; size.area()], walls: 0, terrain: 0 }
    }

    /// A grid whose cells are given by `cell`, called row by row from the top left.
    pub fn from_fn(size: Size, cell: impl FnMut(Point) -> Cell) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.points().map(cell));
        Self::from_cells(size, cells)
    }

    /// `cells` holds exactly one cell for each point of `size`, row by row.
    pub(crate) fn from_cells(size: Size, cells: Vec<Cell>) -> Self {
        assert_eq!(cells.len(), size.area(), "one cell for each point");
        let walls = cells.iter().filter(|cell| cell.is_wall()).count();
        let terrain = cells.iter().filter(|cell| cell.is_terrain()).count();
        Self { size, cells, walls, terrain }
    }

    /// The width and height.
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
        let old = std::mem::replace(&mut self.cells[self.size.index(point)?], cell);
        self.walls = self.walls + usize::from(cell.is_wall()) - usize::from(old.is_wall());
        self.terrain =
            self.terrain + usize::from(cell.is_terrain()) - usize::from(old.is_terrain());
        Some(old)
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

    /// How many cells are walls.
    pub fn walls(&self) -> usize {
        self.walls
    }

    /// Whether any cell costs more than 1 to enter.
    pub fn has_terrain(&self) -> bool {
        self.terrain > 0
    }

    /// The cells that one legal step from `from` can enter, in the order that searches try them:
    /// up, right, down, left, then up-right, down-right, down-left, up-left.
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
    #[inline]
    pub(crate) fn free_around(&self, point: Point) -> Directions {
        let (x, y, width) = (point.x as usize, point.y as usize, self.size.width());
        if x == 0 || y == 0 || x + 1 == width || y + 1 == self.size.height() {
            return Directions::from_fn(|direction| self.is_free(point.step(direction)));
        }
        let rows = [y - 1, y, y + 1].map(|y| &self.cells[y * width + x - 1..][..3]);
        Directions::from_fn(|direction| {
            let (dx, dy) = direction.delta();
            !rows[(dy + 1) as usize][(dx + 1) as usize].is_wall()
        })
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
