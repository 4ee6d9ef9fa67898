//! How large a picture is, and where each cell lies in it.

use pathlight::grid::{Point, Size};

use crate::scene::Window;

/// Lengths of a picture's long side, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// Cells grow by whole pixels as long as the picture stays within this.
    pub wanted: usize,
    /// Past this, several cells share a pixel.
    pub most: usize,
}

/// A picture as a grid of tiles. A tile is one cell or, on a very large map, a block of cells.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub window: Window,
    /// The side of a tile in pixels.
    pub tile: usize,
}

impl Layout {
    pub fn new(size: Size, bounds: Bounds) -> Self {
        let long_side = size.width().max(size.height());
        let window = Window::whole(size, long_side.div_ceil(bounds.most));
        Self { window, tile: (bounds.wanted / long_side).max(1) }
    }

    pub fn width(self) -> usize {
        self.window.columns * self.tile
    }

    pub fn height(self) -> usize {
        self.window.rows * self.tile
    }

    /// The middle of a cell, in pixels.
    pub fn centre(self, cell: Point) -> [f32; 2] {
        let side = self.tile as f32 / self.window.scale as f32;
        [cell.x, cell.y].map(|along| (along as f32 + 0.5) * side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_grows_to_what_is_wanted_and_shrinks_only_past_the_most() {
        for (map, picture) in [
            ((40, 20), (1600, 800)),
            ((1, 3), (533, 1599)),
            ((512, 512), (1536, 1536)),
            ((4096, 2), (4096, 2)),
            ((16_384, 1), (4096, 1)),
        ] {
            let size = Size::new(map.0, map.1).unwrap();
            let layout = Layout::new(size, Bounds { wanted: 1600, most: 4096 });
            assert_eq!((layout.width(), layout.height()), picture);
        }
    }
}
