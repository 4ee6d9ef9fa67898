//! The cells that a shape blocks: those whose centres are inside it and, where it is too thin to
//! hold a centre, those in which it lies between two.

use std::f64::consts::PI;
use std::ops::Range;

use super::canvas::Budget;
use crate::formats::ReadError;

/// What a corner or a crossing costs, in the time that it takes to paint one cell.
const POINT_WORK: usize = 32;

/// Some cells of one row.
pub(super) type Run = (i64, Range<i64>);

/// The corners of a polygon or of a line.
#[derive(Clone)]
pub(super) struct Outline {
    corners: Vec<[f64; 2]>,
    is_line: bool,
}

/// The cells along one axis whose centres lie between two edges.
fn centres(from: f64, to: f64) -> Range<i64> {
    // Rounding must not decide for a centre that is on an edge.
    let first = |edge: f64| (edge - 0.5 - 1e-9).ceil() as i32;
    first(from).into()..first(to).into()
}

/// The same or, if there is none, the cell that is midway.
pub(super) fn covered(from: f64, to: f64) -> Range<i64> {
    let middle = i64::from(from.midpoint(to).floor() as i32);
    Some(centres(from, to)).filter(|cells| !cells.is_empty()).unwrap_or(middle..middle + 1)
}

impl Outline {
    pub fn polygon(corners: Vec<[f64; 2]>) -> Self {
        Self { corners, is_line: false }
    }

    /// A line has no inside, even if it ends where it began.
    pub fn line(corners: Vec<[f64; 2]>) -> Self {
        Self { corners, is_line: true }
    }

    pub fn rectangle([width, height]: [f64; 2]) -> Self {
        Self::polygon(vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]])
    }

    /// A rectangle whose corners are quarters of an ellipse with these radii.
    pub fn rounded(size: [f64; 2], radii: [f64; 2]) -> Self {
        let corner = |step: u8| {
            let (y, x) = ((f64::from(step) + 0.5) * PI / 64.0).sin_cos();
            let along = |axis: usize, part: f64| {
                size[axis] / 2.0
                    + (size[axis] / 2.0 - radii[axis]) * part.signum()
                    + radii[axis] * part
            };
            [along(0, x), along(1, y)]
        };
        Self::polygon((0..128).map(corner).collect())
    }

    pub fn map(mut self, change: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        self.corners.iter_mut().for_each(|corner| *corner = change(*corner));
        self
    }

    /// The least and the greatest value on each axis.
    pub fn bounds(&self) -> [[f64; 2]; 2] {
        [0, 1].map(|axis| {
            let values = || self.corners.iter().map(|corner| corner[axis]);
            [values().fold(f64::INFINITY, f64::min), values().fold(f64::NEG_INFINITY, f64::max)]
        })
    }

    /// The cell at its middle, if it is measured in cells.
    pub fn middle(&self) -> [i64; 2] {
        self.bounds().map(|[from, to]| (from.midpoint(to).floor() as i32).into())
    }

    pub fn work(&self) -> usize {
        POINT_WORK * self.corners.len()
    }

    fn edges(&self) -> impl Iterator<Item = ([f64; 2], [f64; 2])> + Clone {
        let next =
            self.corners.iter().skip(1).chain(self.corners.first().filter(|_| !self.is_line));
        self.corners.iter().copied().zip(next.copied())
    }

    /// Whether it is convex and either compact or over a cell wide, so that it has no thin part.
    fn is_stout(&self) -> bool {
        let sides = self.edges().map(|(a, b)| [b[0] - a[0], b[1] - a[1]]);
        let cross = |(a, b): ([f64; 2], [f64; 2])| a[0] * b[1] - a[1] * b[0];
        let area = self.edges().map(cross).sum::<f64>() / 2.0;
        let length: f64 = sides.clone().map(|[x, y]| x.hypot(y)).sum();
        let mut turns = sides.clone().zip(sides.cycle().skip(1)).map(cross);
        !self.is_line
            && turns.all(|turn| turn * area.signum() >= -1e-9)
            && area.abs() > (length / 2.0).min(length * length / 28.0)
    }

    /// The cells that it blocks, if it is measured in cells. Those outside `window`, which has the
    /// columns and then the rows, may be left out.
    pub fn cells(
        &self,
        window: &[Range<i64>; 2],
        budget: &mut Budget,
    ) -> Result<Vec<Run>, ReadError> {
        budget.spend(self.work())?;
        let cell = |x: i64, y| (y, x..x + 1);
        let (mut runs, mut thin) = (Vec::new(), Vec::new());
        for (y, [from, to]) in self.chords(1, &window[1], budget)? {
            match centres(from, to) {
                inside if inside.is_empty() => thin.push((from.midpoint(to), y, true)),
                inside => runs.push((y, inside)),
            }
        }
        if !runs.is_empty() && self.is_stout() {
            return Ok(runs);
        }
        let columns = self.chords(0, &window[0], budget)?.into_iter();
        let columns = columns.filter(|&(_, [from, to])| centres(from, to).is_empty());
        thin.extend(columns.map(|(x, [from, to])| (from.midpoint(to), x, false)));
        if runs.is_empty() && thin.is_empty() && self.bounds().iter().all(|[a, b]| b - a < 1.0) {
            let [x, y] = self.middle();
            runs.push(cell(x, y));
        }
        // A line along the edge of the map stops nobody.
        thin.retain(|&(at, _, is_row)| at > window[usize::from(!is_row)].start as f64 + 1e-9);
        runs.extend(thin.into_iter().map(|(at, line, is_row)| {
            let at = i64::from((at + 1e-9).floor() as i32);
            if is_row { cell(at, line) } else { cell(line, at) }
        }));
        Ok(runs)
    }

    /// Where each of these `lines` of centres is inside it. They are rows if `axis` is 1.
    fn chords(
        &self,
        axis: usize,
        lines: &Range<i64>,
        budget: &mut Budget,
    ) -> Result<Vec<(i64, [f64; 2])>, ReadError> {
        let mut crossings = Vec::new();
        for (a, b) in self.edges() {
            let crossed = centres(a[axis].min(b[axis]), a[axis].max(b[axis]));
            let crossed = crossed.start.max(lines.start)..crossed.end.min(lines.end);
            budget.spend(POINT_WORK * crossed.clone().count())?;
            crossings.extend(crossed.map(|line| {
                let share = ((line as f64 + 0.5 - a[axis]) / (b[axis] - a[axis])).clamp(0.0, 1.0);
                (line, a[1 - axis] + share * (b[1 - axis] - a[1 - axis]))
            }));
        }
        if self.is_line {
            return Ok(crossings.into_iter().map(|(line, at)| (line, [at; 2])).collect());
        }
        // The inside lies between alternate crossings.
        crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        Ok(crossings
            .as_chunks()
            .0
            .iter()
            .map(|&[(line, from), (_, to)]| (line, [from, to]))
            .collect())
    }
}
