//! A rectangle of coloured squares, drawn at any size.

use super::Area;
use crate::scene::Rgb;

/// Squares at least this many pixels wide have sharp edges, on the nearest whole pixel. Smaller
/// ones would look uneven that way, so a pixel is the average of the squares in it.
const SHARP: f32 = 4.0;

pub struct Mosaic {
    pub area: Area,
    /// Row by row. There is at least one square.
    pub colours: Vec<Rgb>,
    pub columns: usize,
    /// A square's width and height in pixels, each at least a half.
    pub square: [f32; 2],
    /// How far the first square begins before the area, in pixels.
    pub offset: [f32; 2],
}

/// The squares that a pixel holds along one axis, each with its weight. The weights add up to 256.
type Samples = [(usize, u16); 3];

impl Mosaic {
    /// Fills the rows of its area.
    pub(super) fn paint<'a>(&self, rows: impl Iterator<Item = &'a mut [Rgb]>) {
        let across: Vec<Samples> = self.samples(0, self.area.width, self.columns).collect();
        let down = self.samples(1, self.area.height, self.colours.len() / self.columns);
        let mut blended = vec![0; self.columns];
        let mut above: Option<(&[Rgb], Samples)> = None;
        for (row, samples) in rows.zip(down) {
            if let Some((same, _)) = above.filter(|&(_, earlier)| earlier == samples) {
                row.copy_from_slice(same);
                continue;
            }
            for (column, colour) in blended.iter_mut().enumerate() {
                *colour = average(samples, |row| spread(self.colours[row * self.columns + column]));
            }
            for (pixel, &samples) in row.iter_mut().zip(&across) {
                let colour = average(samples, |column| blended[column]);
                *pixel = [colour as u8, (colour >> 16) as u8, (colour >> 32) as u8];
            }
            above = Some((row, samples));
        }
    }

    fn samples(&self, axis: usize, pixels: usize, squares: usize) -> impl Iterator<Item = Samples> {
        let (side, offset) = (self.square[axis], self.offset[axis]);
        (0..pixels).map(move |pixel| {
            let start = pixel as f32 + offset;
            let first = (if side < SHARP { start } else { start + 0.5 } / side) as usize;
            // The weight of all the squares before each of the three, and after the last.
            let before = |next: usize| match next {
                0 => 0,
                _ if next == 3 || side >= SHARP => 256,
                _ => (((first + next) as f32 * side - start).min(1.0) * 256.0).round() as u16,
            };
            [0, 1, 2].map(|next| ((first + next).min(squares - 1), before(next + 1) - before(next)))
        })
    }
}

/// A colour with 16 bits for each channel, so that one multiplication weights all three.
fn spread([red, green, blue]: Rgb) -> u64 {
    u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32
}

/// The weighted average of [`spread`] colours.
fn average(samples: Samples, colour: impl Fn(usize) -> u64) -> u64 {
    let sum: u64 = samples.iter().map(|&(index, weight)| colour(index) * u64::from(weight)).sum();
    (sum + spread([128; 3])) >> 8 & spread([255; 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greys(squares: &[u8], side: f32, width: usize) -> Vec<u8> {
        let mosaic = Mosaic {
            area: Area { x: 0, y: 0, width, height: 1 },
            colours: squares.iter().map(|&grey| [grey; 3]).collect(),
            columns: squares.len(),
            square: [side, 1.0],
            offset: [0.0; 2],
        };
        let mut row = vec![[0; 3]; width];
        mosaic.paint([&mut row[..]].into_iter());
        row.iter().map(|pixel| pixel[0]).collect()
    }

    #[test]
    fn small_squares_are_averaged_and_large_ones_stay_sharp() {
        assert_eq!(greys(&[0, 200], 1.5, 3), [0, 100, 200]);
        assert_eq!(greys(&[0, 200, 255, 255], 0.5, 2), [100, 255]);
        assert_eq!(greys(&[0, 200], 4.4, 9), [0, 0, 0, 0, 200, 200, 200, 200, 200]);
    }
}
