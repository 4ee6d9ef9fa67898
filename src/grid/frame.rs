//! Where a grid lies in the world, in metres.

use super::{Point, Size};

/// The side of a cell and the position of a grid's bottom left corner, in metres, as in a ROS map.
/// In the world, y grows upwards.
///
/// ```
/// use pathlight::grid::{Frame, Point, Size};
///
/// let (frame, size) = (Frame::new(0.5, [-1.0, 0.0]).unwrap(), Size::new(4, 4)?);
/// assert_eq!(frame.cell_at([0.1, 0.1], size), Point::new(2, 3));
/// assert_eq!(frame.centre(Point::new(2, 3), size), [0.25, 0.25]);
/// # Ok::<(), pathlight::grid::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    resolution: f64,
    origin: [f64; 2],
}

impl Frame {
    /// `None` unless every number is finite and the resolution is above 0.
    pub fn new(resolution: f64, origin: [f64; 2]) -> Option<Self> {
        let is_finite = resolution.is_finite() && origin.iter().all(|value| value.is_finite());
        (is_finite && resolution > 0.0).then_some(Self { resolution, origin })
    }

    /// The side of a cell in metres.
    pub fn resolution(self) -> f64 {
        self.resolution
    }

    /// The outer corner of the bottom left cell.
    pub fn origin(self) -> [f64; 2] {
        self.origin
    }

    /// The cell that holds a position, on a grid of this size. It may be outside the grid.
    pub fn cell_at(self, [x, y]: [f64; 2], size: Size) -> Point {
        // Rounding must not move a position on a cell's edge, such as 0.3 / 0.1, to the cell before.
        let cells = |metres: f64| (metres / self.resolution + 1e-6).floor() as i32;
        let (column, rows_up) = (cells(x - self.origin[0]), cells(y - self.origin[1]));
        Point::new(column, size.last().y.saturating_sub(rows_up))
    }

    /// The position of a cell's centre, on a grid of this size.
    pub fn centre(self, cell: Point, size: Size) -> [f64; 2] {
        let (column, rows_up) =
            (f64::from(cell.x) + 0.5, size.height() as f64 - f64::from(cell.y) - 0.5);
        [self.origin[0] + column * self.resolution, self.origin[1] + rows_up * self.resolution]
    }
}
