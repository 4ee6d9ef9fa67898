//! Where a pane's picture goes on screen, and which parts of it nothing covers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::export::rectangles;
use crate::picture::{Area, Viewport};
use crate::tui::app::{App, Projection};
use crate::tui::view::RESERVED;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The characters that the map has.
    pub area: Rect,
    /// The picture's pixels. The map may end part of the way through its last characters.
    pub pixels: Area,
    /// The rectangles that are left once panels have been drawn over the map. A terminal cannot
    /// put text above a picture, so each is sent as a picture of its own.
    pub pieces: Vec<Rect>,
}

/// The viewport that puts each cell in the character that the mouse and the cursor take it to be in.
pub fn viewport(app: &App, projection: Projection, character: [u16; 2]) -> Viewport {
    let (origin, cells) = projection.extent();
    let (map, area) = (app.document.grid.size(), projection.area);
    let cell = [0, 1].map(|axis| f32::from(character[axis]) / cells[axis]);
    let length = |axis: usize, characters: u16, map: usize| {
        let to_the_edge = ((map as f32 - origin[axis]) * cell[axis]).round() as usize;
        to_the_edge.clamp(1, usize::from(characters) * usize::from(character[axis]))
    };
    let (width, height) =
        (length(0, area.width, map.width()), length(1, area.height, map.height()));
    Viewport { area: Area { x: 0, y: 0, width, height }, origin, cell }
}

impl Placement {
    /// Finds the characters of `area` that the view has left reserved.
    pub fn find(area: Rect, pixels: Area, buffer: &Buffer) -> Self {
        let is_reserved = |place| buffer.cell(place).is_some_and(|cell| cell.symbol() == RESERVED);
        let reserved: Vec<bool> = area.positions().map(is_reserved).collect();
        let piece = |Area { x, y, width, height }| {
            Rect::new(area.x + x as u16, area.y + y as u16, width as u16, height as u16)
        };
        let rows = reserved.chunks(area.width.max(1).into());
        let pieces = rectangles(rows, |&is_reserved| is_reserved).map(piece).collect();
        Self { area, pixels, pieces }
    }

    /// The part of the picture that a piece shows.
    pub fn pixels_of(&self, piece: Rect, character: [u16; 2]) -> Area {
        let [across, down] = character.map(usize::from);
        Area {
            x: usize::from(piece.x - self.area.x) * across,
            y: usize::from(piece.y - self.area.y) * down,
            width: usize::from(piece.width) * across,
            height: usize::from(piece.height) * down,
        }
    }
}
