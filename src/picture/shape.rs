//! A picture as a list of shapes. Lengths are in pixels, from the top left.

use super::area::PixelPoint;
use super::{Area, Mosaic, font};
use crate::scene::Rgb;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// The colour where there is no shape.
    pub paper: Rgb,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    Mosaic(Mosaic),
    /// The opacity is from 0 to 1.
    Rectangle {
        area: Area,
        colour: Rgb,
        opacity: f32,
    },
    /// A line through the points, with round ends and corners. One point makes a disc.
    Line {
        points: Vec<PixelPoint>,
        width: f32,
        colour: Rgb,
    },
    Text(Text),
}

pub struct Text {
    pub words: String,
    /// A point on the baseline.
    pub place: PixelPoint,
    pub anchor: Anchor,
    /// The font's size.
    pub size: f32,
    pub is_bold: bool,
    pub colour: Rgb,
}

/// Which part of a text is at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Picture {
    pub fn new(width: usize, height: usize, paper: Rgb) -> Self {
        Self { width, height, paper, shapes: Vec::new() }
    }

    pub(super) fn fill(&mut self, area: Area, colour: Rgb) {
        self.shapes.push(Shape::Rectangle { area, colour, opacity: 1.0 });
    }

    /// A border just inside the area.
    pub(super) fn outline(&mut self, area: Area, thickness: usize, colour: Rgb) {
        let thickness = thickness.min(area.width).min(area.height);
        let (level, upright) =
            (Area { height: thickness, ..area }, Area { width: thickness, ..area });
        let (x, y) = (area.x + area.width - thickness, area.y + area.height - thickness);
        for side in [level, Area { y, ..level }, upright, Area { x, ..upright }] {
            self.fill(side, colour);
        }
    }

    pub(super) fn line(&mut self, points: Vec<PixelPoint>, width: f32, colour: Rgb) {
        if !points.is_empty() {
            self.shapes.push(Shape::Line { points, width, colour });
        }
    }

    pub(super) fn disc(&mut self, centre: PixelPoint, diameter: f32, colour: Rgb) {
        self.line(vec![centre], diameter, colour);
    }

    /// An arrowhead `size` across, which points along `direction`.
    pub(super) fn chevron(
        &mut self,
        centre: PixelPoint,
        direction: PixelPoint,
        size: f32,
        colour: Rgb,
    ) {
        let points = [[-0.25, -0.36], [0.3, 0.0], [-0.25, 0.36]];
        self.line(turned(&points, centre, direction, size), (size * 0.22).max(1.0), colour);
    }

    /// A solid arrowhead `size` across, which points along `direction`.
    pub(super) fn arrowhead(
        &mut self,
        centre: PixelPoint,
        direction: PixelPoint,
        size: f32,
        colour: Rgb,
    ) {
        // A thick line around a small triangle fills it.
        let points = [[-0.26, -0.27], [0.3, 0.0], [-0.26, 0.27], [-0.26, -0.27], [-0.05, 0.0]];
        self.line(turned(&points, centre, direction, size), size * 0.26, colour);
    }

    /// An arrow `size` long, which points along `direction`.
    pub(super) fn arrow(
        &mut self,
        centre: PixelPoint,
        direction: PixelPoint,
        size: f32,
        colour: Rgb,
    ) {
        let tip = [0.5, 0.0];
        let points = [[-0.5, 0.0], tip, [0.14, -0.3], tip, [0.14, 0.3]];
        self.line(
            turned(&points, centre, direction, size),
            (size * 0.09).max((size * 0.16).min(3.0)),
            colour,
        );
    }

    pub(super) fn write(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }
}

/// The points of a figure that faces right, scaled, turned to face `direction`, and moved.
fn turned(
    points: &[PixelPoint],
    [x, y]: PixelPoint,
    [right, down]: PixelPoint,
    size: f32,
) -> Vec<PixelPoint> {
    let (sin, cos) = down.atan2(right).sin_cos();
    let place =
        |&[u, v]: &PixelPoint| [x + size * (u * cos - v * sin), y + size * (u * sin + v * cos)];
    points.iter().map(place).collect()
}

impl Text {
    /// A text whose capitals and digits are centred on a place.
    pub(super) fn centred(
        words: impl Into<String>,
        [x, y]: PixelPoint,
        size: f32,
        colour: Rgb,
    ) -> Self {
        let place = [x, y + size * font::CAP_HEIGHT / 2.0];
        Self { words: words.into(), place, anchor: Anchor::Middle, size, is_bold: false, colour }
    }

    pub(super) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(super) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub(super) fn width(&self) -> f32 {
        font::width(&self.words, self.is_bold) * self.size
    }

    /// The text, made smaller if it is wider than `room`.
    pub(super) fn within(self, room: f32) -> Self {
        Self { size: self.size * (room / self.width()).min(1.0), ..self }
    }
}
