//! From cells to characters, and back.

use pathlight::grid::{Point, Size};
use ratatui::layout::{Position, Rect};

use super::Zoom;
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
        let [width, height] = self.zoom.cells();
        Window {
            origin: Point::new(self.corner[0] * width, self.corner[1] * height),
            columns: self.visible[0] as usize,
            rows: (self.visible[1] * height / width) as usize,
            scale: width as usize,
        }
    }

    /// Whether several cells share the smallest part of a character that can have a colour.
    pub fn is_blurred(self) -> bool {
        self.window().scale > 1
    }

    /// The place on the map, in cells, of the area's top left, and a character's size in cells.
    pub fn extent(self) -> ([f32; 2], [f32; 2]) {
        let (cells, characters) = (self.zoom.cells(), self.zoom.characters());
        let origin = [0, 1].map(|axis| (self.corner[axis] * cells[axis]) as f32);
        (origin, [0, 1].map(|axis| cells[axis] as f32 / characters[axis] as f32))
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
        let (offset, cells, last) = (self.offset(place), self.zoom.cells(), self.map.last());
        let [x, y] = [0, 1].map(|axis| {
            let tile = self.corner[axis] + offset[axis].clamp(0, self.visible[axis] - 1);
            tile * cells[axis] + (cells[axis] - 1) / 2
        });
        Point::new(x.min(last.x), y.min(last.y))
    }
}
