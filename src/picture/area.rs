//! Places and rectangles in a picture, in pixels.

/// A place in a picture: right, then down.
pub type PixelPoint = [f32; 2];

/// A rectangle of whole pixels or cells, whose edges are therefore sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    /// The place at these shares of the width and the height.
    pub(super) fn at(self, across: f32, down: f32) -> PixelPoint {
        [self.x as f32 + across * self.width as f32, self.y as f32 + down * self.height as f32]
    }
}
