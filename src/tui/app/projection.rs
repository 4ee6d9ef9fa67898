//! From cells to characters, and back.

use ratatui::layout::{Position, Rect};

use super::Zoom;
use crate::grid::{Point, Size};
use crate::scene::Window;

/// How the map lies in one pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Projection {
    /// The characters that the map covers.
    pub area: Rect,
    pub zoom: Zoom,
    /// The top left tile, and the tiles in view.
    pub(super) corner: [i32; 2],
    pub(super) visible: [i32; 2],
    pub(super) map: Size,
}

impl Projection {
    /// The part of the map in view.
    pub fn window(self) -> Window {
        let [columns, rows] =
            [0, 1].map(|axis| (self.visible[axis] * self.zoom.pixels()[axis]) as usize);
        Window { origin: self.bounds()[0], columns, rows, scale: self.zoom.scale() }
    }

    /// The top left and the bottom right cell in view.
    pub fn bounds(self) -> [Point; 2] {
        let last = [0, 1].map(|axis| self.corner[axis] + self.visible[axis] - 1);
        [self.zoom.first_cell(self.corner), self.inside(self.zoom.last_cell(last))]
    }

    /// Whether several cells share the smallest part of a character that can have a colour.
    pub fn is_blurred(self) -> bool {
        self.zoom.is_blurred()
    }

    /// The place on the map, in cells, of the area's top left, and a character's size in cells.
    pub fn extent(self) -> ([f32; 2], [f32; 2]) {
        let (cells, characters) = (self.zoom.cells_per_character(), self.zoom.characters());
        ([0, 1].map(|axis| (self.corner[axis] * characters[axis]) as f32 * cells[axis]), cells)
    }

    /// The characters that show `cell`, if it is in view.
    pub fn place_of(self, cell: Point) -> Option<Rect> {
        let (tile, [width, height]) = (self.zoom.tile(cell), self.zoom.characters());
        let [column, row] = [0, 1].map(|axis| tile[axis] - self.corner[axis]);
        let x = self.area.x.checked_add(u16::try_from(column * width).ok()?)?;
        let y = self.area.y.checked_add(u16::try_from(row * height).ok()?)?;
        let place = Rect::new(x, y, width as u16, height as u16).intersection(self.area);
        (!place.is_empty()).then_some(place)
    }

    /// The tiles from the top left one to the one at `place`, which may be outside the area.
    pub(super) fn offset(self, place: Position) -> [i32; 2] {
        let along =
            |place: u16, edge: u16, side| (i32::from(place) - i32::from(edge)).div_euclid(side);
        let [width, height] = self.zoom.characters();
        [along(place.x, self.area.x, width), along(place.y, self.area.y, height)]
    }

    /// The middle cell of the tile in view that is nearest `place`.
    pub fn cell_at(self, place: Position) -> Point {
        let offset = self.offset(place);
        let tile =
            [0, 1].map(|axis| self.corner[axis] + offset[axis].clamp(0, self.visible[axis] - 1));
        let (first, last) = (self.zoom.first_cell(tile), self.zoom.last_cell(tile));
        self.inside(Point::new(first.x.midpoint(last.x), first.y.midpoint(last.y)))
    }

    fn inside(self, cell: Point) -> Point {
        Point::new(cell.x.min(self.map.last().x), cell.y.min(self.map.last().y))
    }
}
