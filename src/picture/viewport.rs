//! Where each cell lies in a picture.

use super::Area;
use super::area::PixelPoint;
use crate::grid::Point;

/// Any part of a map, shown in an area of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Area,
    /// The place on the map, in cells, that is at the area's top left.
    pub origin: [f32; 2],
    /// A cell's width and height in pixels, which may be less than one.
    pub cell: [f32; 2],
}

impl Viewport {
    /// The shorter side of a cell.
    pub(super) fn side(self) -> f32 {
        self.cell[0].min(self.cell[1])
    }

    /// The place in the picture of a place on the map.
    pub(super) fn place(self, [x, y]: [f32; 2]) -> PixelPoint {
        let [left, top] = self.area.at(0.0, 0.0);
        [left + (x - self.origin[0]) * self.cell[0], top + (y - self.origin[1]) * self.cell[1]]
    }

    pub(super) fn centre(self, cell: Point) -> PixelPoint {
        self.place([cell.x as f32 + 0.5, cell.y as f32 + 0.5])
    }

    /// The pixels of a cell.
    pub(super) fn area_of(self, cell: Point) -> Area {
        let corner = |more: f32| {
            self.place([cell.x as f32 + more, cell.y as f32 + more]).map(|at| at.round() as usize)
        };
        let ([x, y], [right, bottom]) = (corner(0.0), corner(1.0));
        Area { x, y, width: right - x, height: bottom - y }
    }

    /// Whether any part of a cell is in view.
    pub(super) fn shows(self, cell: Point) -> bool {
        let (first, last) = self.corners();
        (first.x..=last.x).contains(&cell.x) && (first.y..=last.y).contains(&cell.y)
    }

    /// The top left and bottom right cells in view.
    pub(super) fn corners(self) -> (Point, Point) {
        let pixels = [self.area.width, self.area.height];
        let [right, bottom] = [0, 1].map(|axis| {
            (self.origin[axis] + (pixels[axis] as f32 - 0.01) / self.cell[axis]) as i32
        });
        (Point::new(self.origin[0] as i32, self.origin[1] as i32), Point::new(right, bottom))
    }

    /// The width of a line that is bold in a picture of this size, however small the cells.
    pub(super) fn bold_width(self) -> f32 {
        2.8 + self.area.width.max(self.area.height) as f32 / 250.0
    }
}
