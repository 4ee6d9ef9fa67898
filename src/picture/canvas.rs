//! Shapes as anti-aliased pixels.

use std::collections::HashMap;
use std::ops::Range;

use zeno::Placement;

use super::area::PixelPoint;
use super::{Anchor, Area, Picture, Shape, Text, filled, font};
use crate::OutOfMemory;
use crate::scene::{Rgb, mix};

#[derive(PartialEq, Eq)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub colours: Vec<Rgb>,
}

impl Picture {
    pub fn pixels(&self) -> Result<Pixels, OutOfMemory> {
        let Self { width, height, paper, .. } = *self;
        let pixels = Pixels { width, height, colours: filled(paper, width * height)? };
        let coverage = filled(0, width * height)?;
        let mut canvas = Canvas { pixels, coverage, covered: Vec::new(), glyphs: HashMap::new() };
        for shape in &self.shapes {
            match shape {
                Shape::Mosaic(mosaic) => mosaic.paint(canvas.pixels.rows(mosaic.area)),
                &Shape::Rectangle { area, colour, opacity } => {
                    let pixels = canvas.pixels.rows(area).flatten();
                    pixels.for_each(|pixel| *pixel = mix(*pixel, colour, opacity));
                }
                Shape::Line { points, width, colour } => canvas.line(points, *width, *colour),
                Shape::Text(text) => canvas.text(text),
            }
        }
        Ok(canvas.pixels)
    }
}

impl Pixels {
    /// The part of an area that is in the picture.
    pub fn cropped(&self, area: Area) -> Self {
        let columns = area.x.min(self.width)..(area.x + area.width).min(self.width);
        let rows = self.colours.chunks(self.width.max(1)).skip(area.y).take(area.height);
        let rows: Vec<&[Rgb]> = rows.map(|row| &row[columns.clone()]).collect();
        Self { width: columns.len(), height: rows.len(), colours: rows.concat() }
    }

    /// The rows of the part of an area that is in the picture.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [Rgb]> {
        let columns = area.x.min(self.width)..(area.x + area.width).min(self.width);
        let rows = self.colours.chunks_mut(self.width.max(1)).skip(area.y).take(area.height);
        rows.map(move |row| &mut row[columns.clone()])
    }
}

/// A character, whether it is bold, the bits of its size, and its shift in quarters of a pixel.
type GlyphKey = (char, bool, u32, u8);

struct Canvas {
    pixels: Pixels,
    /// How much of each pixel the line being drawn covers. Its segments overlap, so each pixel is
    /// blended only once all of them are known.
    coverage: Vec<u8>,
    /// The pixels whose coverage is not 0.
    covered: Vec<usize>,
    glyphs: HashMap<GlyphKey, (Vec<u8>, Placement)>,
}

impl Canvas {
    fn line(&mut self, points: &[PixelPoint], width: f32, colour: Rgb) {
        if let [centre] = *points {
            self.cover(centre, centre, width / 2.0);
        }
        for segment in points.windows(2) {
            self.cover(segment[0], segment[1], width / 2.0);
        }
        for index in self.covered.drain(..) {
            let share = f32::from(std::mem::take(&mut self.coverage[index])) / 255.0;
            self.pixels.colours[index] = mix(self.pixels.colours[index], colour, share);
        }
    }

    /// Covers the pixels within `radius` of a segment. A general rasteriser takes seconds over the
    /// thousands of turns in a maze's path; this takes time only for the pixels that it covers.
    fn cover(&mut self, [x0, y0]: PixelPoint, [x1, y1]: PixelPoint, radius: f32) {
        let (dx, dy, reach) = (x1 - x0, y1 - y0, radius + 0.5);
        let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
        for row in span(y0, y1, reach, self.pixels.height) {
            let down = row as f32 + 0.5 - y0;
            // The ends of the part of the segment that is within reach of this row.
            let x_at = |down: f32| x0 + dx * (down / dy).clamp(0.0, 1.0);
            let (one, other) =
                if dy == 0.0 { (x0, x1) } else { (x_at(down - reach), x_at(down + reach)) };
            for column in span(one, other, reach, self.pixels.width) {
                let right = column as f32 + 0.5 - x0;
                let along = ((right * dx + down * dy) / length_squared).clamp(0.0, 1.0);
                let distance = ((right - along * dx).powi(2) + (down - along * dy).powi(2)).sqrt();
                let coverage = ((reach - distance) * 255.0) as u8;
                let index = row * self.pixels.width + column;
                if self.coverage[index] == 0 && coverage > 0 {
                    self.covered.push(index);
                }
                self.coverage[index] = self.coverage[index].max(coverage);
            }
        }
    }

    fn text(&mut self, text: &Text) {
        let Text { place: [x, y], size, is_bold, colour, .. } = *text;
        let mut pen = match text.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - text.width() / 2.0,
            Anchor::End => x - text.width(),
        };
        let Pixels { width, height, colours } = &mut self.pixels;
        for character in text.words.chars() {
            let quarters = (pen.rem_euclid(1.0) * 4.0) as u8;
            let (coverage, placement) =
                self.glyphs.entry((character, is_bold, size.to_bits(), quarters)).or_insert_with(
                    || font::coverage(character, is_bold, size, f32::from(quarters) / 4.0),
                );
            let (left, top) =
                (pen.floor() as i32 + placement.left, y.round() as i32 + placement.top);
            for (row, coverage) in (top..).zip(coverage.chunks(placement.width.max(1) as usize)) {
                for (column, &covered) in (left..).zip(coverage) {
                    if (0..*width as i32).contains(&column) && (0..*height as i32).contains(&row) {
                        let pixel = &mut colours[row as usize * *width + column as usize];
                        *pixel = mix(*pixel, colour, f32::from(covered) / 255.0);
                    }
                }
            }
            pen += font::advance(character, is_bold) * size;
        }
    }
}

/// The pixels, of the first `length`, that are between two coordinates or within `reach` of them.
fn span(one: f32, other: f32, reach: f32, length: usize) -> Range<usize> {
    (one.min(other) - reach) as usize..((one.max(other) + reach + 1.0) as usize).min(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The area, in pixels, that a white line covers in a black picture of 100 by 100.
    fn ink(points: &[PixelPoint], width: f32) -> f32 {
        let mut picture = Picture::new(100, 100, [0; 3]);
        picture.line(points.to_vec(), width, [255; 3]);
        picture.pixels().unwrap().colours.iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum()
    }

    #[test]
    fn a_line_covers_its_area_at_any_angle_and_is_cut_at_the_edges() {
        let ends = std::f32::consts::PI * 9.0;
        for (points, area) in [
            (&[[50.3, 50.0]][..], ends),
            (&[[20.0, 20.5], [70.0, 20.5]], 300.0 + ends),
            (&[[20.0, 60.0], [50.0, 20.0]], 300.0 + ends),
            (&[[20.0, 60.0], [50.0, 20.0], [20.0, 60.0]], 300.0 + ends),
            (&[[50.0, -9000.0], [50.0, 9000.0]], 600.0),
        ] {
            assert!((ink(points, 6.0) / area - 1.0).abs() < 0.02, "{points:?}");
        }
        assert_eq!(ink(&[[-50.0, -50.0], [-10.0, 300.0]], 6.0), 0.0);
    }
}
