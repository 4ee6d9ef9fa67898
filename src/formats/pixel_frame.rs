//! Where a level's cells lie in the game, in pixels.

use crate::grid::Point;

/// The size of a level's tiles and the position of the top left corner of cell 0,0, in the pixels
/// by which its editor places objects. In them, y grows downwards.
///
/// ```
/// use pathlight::formats::PixelFrame;
/// use pathlight::grid::Point;
///
/// let frame = PixelFrame::new([16.0, 16.0], [-32.0, 0.0]).unwrap();
/// assert_eq!(frame.cell_at([24.0, 56.0]), Point::new(3, 3));
/// assert_eq!(frame.centre(Point::new(0, 0)), [-24.0, 8.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelFrame {
    tile: [f64; 2],
    origin: [f64; 2],
}

impl PixelFrame {
    /// `None` unless every number is finite and both sides of the tile are above 0.
    pub fn new(tile: [f64; 2], origin: [f64; 2]) -> Option<Self> {
        let is_finite = tile.iter().chain(&origin).all(|value| value.is_finite());
        (is_finite && tile.iter().all(|&side| side > 0.0)).then_some(Self { tile, origin })
    }

    /// The width and the height of a cell.
    pub fn tile(self) -> [f64; 2] {
        self.tile
    }

    /// The top left corner of cell 0,0.
    pub fn origin(self) -> [f64; 2] {
        self.origin
    }

    /// The cell that holds a position. It may be outside the grid.
    pub fn cell_at(self, position: [f64; 2]) -> Point {
        let [x, y] = [0, 1].map(|axis| (position[axis] - self.origin[axis]) / self.tile[axis]);
        Point::new(x.floor() as i32, y.floor() as i32)
    }

    /// The position of a cell's centre.
    pub fn centre(self, cell: Point) -> [f64; 2] {
        let cells = [cell.x, cell.y].map(f64::from);
        [0, 1].map(|axis| self.origin[axis] + (cells[axis] + 0.5) * self.tile[axis])
    }
}
