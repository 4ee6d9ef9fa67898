//! Hills from two layers of value noise.

use super::Chance;
use crate::grid::{Grid, Point, Size};
use crate::memory::{self, OutOfMemory};

/// Heights and weights are fractions of this.
const ONE: i32 = 1024;
/// The share of the map, in percent, that is plain and that is peak. The slopes between them cost
/// 2 to 9, by height.
const PLAIN_PERCENT: usize = 35;
const PEAK_PERCENT: usize = 7;

/// Random heights at every `spacing` cells, blended smoothly in between.
struct Noise {
    spacing: usize,
    columns: usize,
    heights: Vec<i16>,
    /// For each offset from one height, the weight of the next.
    weights: Vec<i32>,
}

impl Noise {
    fn new(size: Size, spacing: usize, chance: &mut Chance) -> Result<Self, OutOfMemory> {
        let (columns, rows) = (size.width() / spacing + 2, size.height() / spacing + 2);
        let mut heights = memory::with_capacity(columns * rows)?;
        heights.extend((0..columns * rows).map(|_| chance.below(ONE) as i16));
        let span = spacing as i32;
        // Smoothstep, 3t² − 2t³, has no crease where two patches meet.
        let weights = (0..span).map(|t| ONE * t * t * (3 * span - 2 * t) / span.pow(3)).collect();
        Ok(Self { spacing, columns, heights, weights })
    }

    fn at(&self, point: Point) -> i32 {
        let split =
            |at: i32| (at as usize / self.spacing, self.weights[at as usize % self.spacing]);
        let ((column, across), (row, down)) = (split(point.x), split(point.y));
        let blend = |a: i32, b: i32, weight: i32| a + (b - a) * weight / ONE;
        let along = |row: usize| {
            let pair = &self.heights[row * self.columns + column..];
            blend(pair[0].into(), pair[1].into(), across)
        };
        blend(along(row), along(row + 1), down)
    }
}

pub(super) fn generate(size: Size, chance: &mut Chance) -> Result<Grid, OutOfMemory> {
    let (hills, bumps) = (Noise::new(size, 9, chance)?, Noise::new(size, 4, chance)?);
    let mut heights = memory::with_capacity(size.area())?;
    heights.extend(size.points().map(|p| ((3 * hills.at(p) + bumps.at(p)) * 64 / ONE) as u8));

    // Levels come from the map's own heights, so that every seed has both plains and peaks.
    let mut counts = [0_usize; 256];
    for &height in &heights {
        counts[usize::from(height)] += 1;
    }
    let level = |percent: usize| {
        let share = (size.area() as u64 * percent as u64 / 100) as usize;
        let totals = counts.iter().scan(0, |total, count| {
            *total += count;
            Some(*total)
        });
        totals.take_while(|&total| total <= share).count()
    };
    let (plain, peak) = (level(PLAIN_PERCENT), level(100 - PEAK_PERCENT));
    let digits: [u8; 256] = std::array::from_fn(|height| match height {
        _ if height <= plain => 1,
        _ if height > peak => 0,
        _ => (2 + 8 * (height - plain - 1) / (peak - plain)) as u8,
    });
    heights.iter_mut().for_each(|height| *height = digits[usize::from(*height)]);
    Ok(Grid::from_digits(size, heights))
}
