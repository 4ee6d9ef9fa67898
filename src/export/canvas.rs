//! A scene as indexed pixels, for PNG and GIF.

use std::collections::HashMap;

use zeno::{Cap, Join, Mask, Scratch, Stroke};

use super::figures::{Figure, Pen, figures};
use super::layout::Layout;
use crate::scene::{Raster, Scene, Theme, rgb};

/// A figure covers a pixel in this many grades. Few grades keep the palette small.
const GRADES: u32 = 4;

pub(super) struct Canvas {
    layout: Layout,
    theme: Theme,
    palette: Palette,
}

impl Canvas {
    /// An index that no pixel has.
    pub const UNUSED: u8 = 0;

    pub fn new(layout: Layout, theme: Theme) -> Self {
        Self { layout, theme, palette: Palette { colours: vec![[0; 3]], found: HashMap::new() } }
    }

    /// Red, green and blue for each index so far. An index keeps its colour from one picture to
    /// the next.
    pub fn palette(&self) -> &[u8] {
        self.palette.colours.as_flattened()
    }

    /// The palette index of each pixel, row by row.
    pub fn paint(&mut self, scene: &Scene) -> Vec<u8> {
        let Self { layout, theme, .. } = *self;
        let raster = Raster::new(scene, layout.window);
        let mut pixels = Vec::with_capacity(layout.width() * layout.height());
        let mut indices = [None; 256];
        for roles in raster.rows() {
            let top = pixels.len();
            for square in roles {
                let colour = theme.colour(square.role);
                let index = indices[usize::from(colour)]
                    .get_or_insert_with(|| self.palette.index(rgb(colour)));
                pixels.resize(pixels.len() + layout.tile, *index);
            }
            for _ in 1..layout.tile {
                pixels.extend_from_within(top..top + layout.width());
            }
        }
        for figure in figures(scene, &raster, layout, theme) {
            self.draw(&figure, &mut pixels);
        }
        pixels
    }

    fn draw(&mut self, figure: &Figure, pixels: &mut [u8]) {
        let coverage = self.coverage(figure);
        let mut blends = [[None; GRADES as usize + 1]; 256];
        // Most of a mask is empty, and can be skipped many pixels at a time.
        const RUN: usize = 64;
        let runs = pixels.chunks_mut(RUN).zip(coverage.chunks(RUN));
        for (pixels, coverage) in runs.filter(|(_, coverage)| **coverage != [0; RUN]) {
            for (pixel, &covered) in pixels.iter_mut().zip(coverage) {
                let grade = (u32::from(covered) * GRADES + 127) / 255;
                *pixel = *blends[usize::from(*pixel)][grade as usize]
                    .get_or_insert_with(|| self.palette.blend(*pixel, rgb(figure.colour), grade));
            }
        }
    }

    /// How much of each pixel the figure covers. The rasteriser's time grows with the square of
    /// the edges that cross a row, so it is given one subpath at a time.
    fn coverage(&self, figure: &Figure) -> Vec<u8> {
        let (width, height) = (self.layout.width(), self.layout.height());
        let (mut coverage, mut scratch) = (vec![0; width * height], Scratch::new());
        for subpath in figure.data.split('M').skip(1) {
            let data = format!("M{subpath}");
            let mut mask = Mask::with_scratch(data.as_str(), &mut scratch);
            if let Pen::Stroke(width) = figure.pen {
                mask.style(*Stroke::new(width).cap(Cap::Round).join(Join::Round));
            }
            let (patch, place) = mask.render();
            // A line may reach past the picture's edge.
            let (left, cut) = (place.left.max(0) as usize, (-place.left).max(0) as usize);
            let rows = coverage.chunks_mut(width).skip(place.top.max(0) as usize);
            let patch =
                patch.chunks(place.width.max(1) as usize).skip((-place.top).max(0) as usize);
            for (row, patch) in rows.zip(patch) {
                for (covered, &more) in row.iter_mut().skip(left).zip(patch.iter().skip(cut)) {
                    *covered = more.max(*covered);
                }
            }
        }
        coverage
    }
}

/// The colours in use, after a first one that is kept free.
struct Palette {
    colours: Vec<[u8; 3]>,
    found: HashMap<[u8; 3], u8>,
}

impl Palette {
    /// Blends stop being added at this size, which leaves room for every colour of a theme.
    const BLENDS_UNTIL: usize = 192;

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        self.find_or_add(colour, 256)
    }

    /// `colour` laid over the colour at `under`, by `grade` parts in [`GRADES`].
    fn blend(&mut self, under: u8, colour: [u8; 3], grade: u32) -> u8 {
        let under = self.colours[usize::from(under)];
        let mix = |channel: usize| {
            let (under, over) = (u32::from(under[channel]), u32::from(colour[channel]));
            ((under * (GRADES - grade) + over * grade) / GRADES) as u8
        };
        let room = if grade == GRADES { 256 } else { Self::BLENDS_UNTIL };
        self.find_or_add(std::array::from_fn(mix), room)
    }

    /// Once the palette has `room` colours, a new one gets the nearest of them.
    fn find_or_add(&mut self, colour: [u8; 3], room: usize) -> u8 {
        if let Some(&index) = self.found.get(&colour) {
            return index;
        }
        if self.colours.len() < room {
            let index = self.colours.len() as u8;
            self.colours.push(colour);
            self.found.insert(colour, index);
            return index;
        }
        let distance = |&index: &usize| -> u32 {
            let channels = self.colours[index].iter().zip(colour);
            channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        (1..self.colours.len()).min_by_key(distance).unwrap_or(1) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blends_never_crowd_out_a_solid_colour() {
        let mut palette = Palette { colours: vec![[0; 3]], found: HashMap::new() };
        let black = palette.index([0; 3]);
        for colour in 16..=255 {
            assert_ne!(palette.blend(black, rgb(colour), 1), Canvas::UNUSED);
        }
        let green = palette.index([1, 250, 3]);
        assert_eq!(palette.colours[usize::from(green)], [1, 250, 3]);
        assert_eq!(palette.colours.len(), Palette::BLENDS_UNTIL + 1);
    }
}
