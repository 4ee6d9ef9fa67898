//! How large a cell is drawn.
//!
//! The unit of drawing and scrolling is the *tile*: one cell when zoomed in, and the block of cells
//! under one character when zoomed out.

use crate::grid::Point;
use crate::scene::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Each cell is this many characters wide and high.
    Cells(u16, u16),
    /// Each character is two square pixels, one above the other.
    Halves(Scale),
    /// Each character is four pixels, with these scales across and down.
    Quarters(Scale, Scale),
}

impl Zoom {
    pub const NORMAL: Self = Self::Cells(2, 1);
    pub const HALVES: Self = Self::Halves(Scale::ONE);
    /// The furthest zoom that is cell for cell. Its cells are twice as high as they are wide.
    pub const QUARTERS: Self = Self::Quarters(Scale::ONE, Scale::ONE);
    /// The zooms that have square cells and show each one, closest first.
    pub const SQUARE: [Self; 5] =
        [Self::Cells(8, 4), Self::Cells(6, 3), Self::Cells(4, 2), Self::NORMAL, Self::HALVES];

    /// The closer zooms to which a small map grows to fill its pane, closest first.
    pub const GROWN: [Self; 4] =
        [Self::Cells(16, 8), Self::Cells(14, 7), Self::Cells(12, 6), Self::Cells(10, 5)];

    /// The zoom at which a character is `scale` cells wide, and the map keeps its proportions.
    pub fn reduced(scale: Scale) -> Self {
        scale.halved().map_or(Self::Halves(scale), |half| Self::Quarters(half, half.doubled()))
    }

    /// The zooms that `+` and `-` stop at on any map, closest first.
    pub fn ladder() -> impl Iterator<Item = Self> {
        // 2, 3, 4, 6, 8, 12 …
        let scales = (0..14).flat_map(|power| [2 << power, 3 << power]);
        Self::SQUARE.into_iter().chain(scales.map(Scale::whole).map(Self::reduced))
    }

    /// A tile's width and height in characters.
    pub fn characters(self) -> [i32; 2] {
        if let Self::Cells(width, height) = self { [width.into(), height.into()] } else { [1, 1] }
    }

    /// A tile's width and height in pixels.
    pub fn pixels(self) -> [i32; 2] {
        match self {
            Self::Cells(..) => [1, 1],
            Self::Halves(_) => [1, 2],
            Self::Quarters(..) => [2, 2],
        }
    }

    /// A pixel's width and height in cells.
    pub fn scale(self) -> [Scale; 2] {
        match self {
            Self::Cells(..) => [Scale::ONE; 2],
            Self::Halves(scale) => [scale; 2],
            Self::Quarters(across, down) => [across, down],
        }
    }

    /// A character's width and height in cells.
    pub fn cells_per_character(self) -> [f32; 2] {
        let (scale, pixels, characters) = (self.scale(), self.pixels(), self.characters());
        [0, 1].map(|axis| scale[axis].to_f32() * pixels[axis] as f32 / characters[axis] as f32)
    }

    /// The cells under one character, which is greater for a zoom that is further out.
    pub fn distance(self) -> f32 {
        self.cells_per_character().iter().product()
    }

    /// Whether several cells share a pixel.
    pub fn is_blurred(self) -> bool {
        self.scale() != [Scale::ONE; 2]
    }

    /// Whether a cell has room for its numbers.
    pub fn is_large(self) -> bool {
        self.characters()[1] > 1
    }

    /// The column and row of the tile that holds a cell.
    pub fn tile(self, cell: Point) -> [i32; 2] {
        let (scale, pixels, cell) = (self.scale(), self.pixels(), [cell.x, cell.y]);
        [0, 1].map(|axis| scale[axis].pixel(cell[axis]).div_euclid(pixels[axis]))
    }

    /// The top left cell of a tile.
    pub fn first_cell(self, tile: [i32; 2]) -> Point {
        let [x, y] = [0, 1].map(|axis| self.scale()[axis].cell(tile[axis] * self.pixels()[axis]));
        Point::new(x, y)
    }

    /// The bottom right cell of a tile, which may be outside the map.
    pub fn last_cell(self, tile: [i32; 2]) -> Point {
        let next = self.first_cell(tile.map(|place| place + 1));
        Point::new(next.x - 1, next.y - 1)
    }
}
