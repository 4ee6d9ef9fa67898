//! The cells under an object: those whose centres are inside it.

use super::canvas::{Brush, Canvas};
use crate::formats::ReadError;

/// An object's outline, measured in cells from the top left of the canvas.
pub(super) struct Outline(pub Vec<[f64; 2]>);

impl Outline {
    pub fn rectangle(width: f64, height: f64) -> Self {
        Self(vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]])
    }

    pub fn ellipse(width: f64, height: f64) -> Self {
        let angles = (0..360).map(|degrees| f64::from(degrees).to_radians().sin_cos());
        Self(angles.map(|(y, x)| [(1.0 + x) * width / 2.0, (1.0 + y) * height / 2.0]).collect())
    }

    pub fn map(self, change: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }

    /// Paints the cells under the outline, or only the middle one for a brush that marks a point.
    pub fn paint(&self, canvas: &mut Canvas, brush: Brush) -> Result<(), ReadError> {
        let extent = |axis: usize| {
            let values = || self.0.iter().map(|corner| corner[axis]);
            (values().fold(f64::INFINITY, f64::min), values().fold(f64::NEG_INFINITY, f64::max))
        };
        let ((left, right), (top, bottom)) = (extent(0), extent(1));
        if brush.is_point {
            let (x, y) = (left.midpoint(right).floor(), top.midpoint(bottom).floor());
            return canvas.paint(x as i64, y as i64, brush);
        }
        let centres = |from: f64, to: f64, side: usize| {
            let first = |edge: f64| ((edge - 0.5).ceil() as i64).clamp(0, side as i64);
            first(from)..first(to)
        };
        // Along each row of centres, the inside lies between alternate crossings of the outline.
        for y in centres(top, bottom, canvas.size.height()) {
            let level = y as f64 + 0.5;
            let edges = self.0.iter().zip(self.0.iter().cycle().skip(1));
            let edges = edges.filter(|(a, b)| (a[1] <= level) != (b[1] <= level));
            let mut crossings = Vec::from_iter(
                edges.map(|(a, b)| a[0] + (level - a[1]) / (b[1] - a[1]) * (b[0] - a[0])),
            );
            crossings.sort_by(f64::total_cmp);
            canvas.spend(self.0.len())?;
            for &[from, to] in crossings.as_chunks().0 {
                let columns = centres(from, to, canvas.size.width());
                canvas.spend(columns.clone().count())?;
                columns.into_iter().try_for_each(|x| canvas.paint(x, y, brush))?;
            }
        }
        Ok(())
    }
}
