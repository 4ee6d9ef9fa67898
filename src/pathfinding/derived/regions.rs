//! The connected parts of a map.

use crate::OutOfMemory;
use crate::grid::{Diagonal, Grid, Point};
use crate::pathfinding::Solver;

/// The parts of a map within which every cell can reach every other.
///
/// ```
/// use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::Solver;
///
/// let mut grid = Grid::new(Size::new(4, 1)?);
/// grid.set(Point::new(1, 0), Cell::WALL);
///
/// let regions = Solver::new(&grid, Diagonal::Always).regions()?;
/// assert_eq!((regions.count(), regions.of(Point::new(3, 0))), (2, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    /// Where each row's spans begin, and then where the last row's end.
    rows: Vec<u32>,
    spans: Vec<Span>,
    count: usize,
}

/// Free cells side by side in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    start: u16,
    end: u16,
    /// While the regions are being found, an earlier span of the same region, or the span itself.
    region: u32,
}

impl Solver<'_> {
    /// The connected parts of the map, under the diagonal rule and for the body.
    pub fn regions(&self) -> Result<Regions, OutOfMemory> {
        Regions::new(self.clearance(), self.rules().diagonal())
    }
}

impl Regions {
    /// Joins the spans that touch, by union-find.
    pub(crate) fn new(grid: &Grid, rule: Diagonal) -> Result<Self, OutOfMemory> {
        let corner = u16::from(rule.connects_corners());
        let (mut rows, mut spans) = (vec![0], Vec::<Span>::new());
        for y in 0..grid.size().height() {
            let (mut above, first) = (rows[y.saturating_sub(1)] as usize, spans.len());
            add_spans(grid, y as i32, &mut spans)?;
            rows.push(spans.len() as u32);
            // Go along this row and the one above together, always leaving the span that ends first.
            let mut this = first;
            while above < first && this < spans.len() {
                let (upper, lower) = (spans[above], spans[this]);
                if upper.start < lower.end + corner && lower.start < upper.end + corner {
                    let (one, other) = (root(&mut spans, above), root(&mut spans, this));
                    spans[one.max(other)].region = one.min(other) as u32;
                }
                above += usize::from(upper.end <= lower.end);
                this += usize::from(upper.end > lower.end);
            }
        }
        let mut count = 0;
        for index in 0..spans.len() {
            let earlier = spans[index].region as usize;
            spans[index].region =
                if earlier == index { count as u32 } else { spans[earlier].region };
            count += usize::from(earlier == index);
        }
        Ok(Self { rows, spans, count })
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The region of a cell, or `None` where the body does not fit. Regions are numbered from 0,
    /// in the order that they are met row by row.
    pub fn of(&self, cell: Point) -> Option<usize> {
        let row = self.row(usize::try_from(cell.y).ok()?)?;
        let span = row.get(row.partition_point(|span| i32::from(span.end) <= cell.x))?;
        (i32::from(span.start) <= cell.x).then_some(span.region as usize)
    }

    /// Whether a path leads from one cell to the other.
    pub fn connects(&self, one: Point, other: Point) -> bool {
        self.of(one).is_some_and(|region| self.of(other) == Some(region))
    }

    /// The cells that `start` can reach which are closest to `target` in a straight line.
    pub(crate) fn closest_within_reach(&self, start: Point, target: Point) -> Vec<Point> {
        let region = self.of(start);
        let candidates = || {
            (0..self.rows.len()).flat_map(move |y| {
                let spans = self
                    .row(y)
                    .into_iter()
                    .flatten()
                    .filter(move |span| Some(span.region as usize) == region);
                spans.map(move |span| {
                    Point::new(target.x.clamp(span.start.into(), i32::from(span.end) - 1), y as i32)
                })
            })
        };
        let squared = |cell: &Point| {
            u128::from(cell.x.abs_diff(target.x)).pow(2)
                + u128::from(cell.y.abs_diff(target.y)).pow(2)
        };
        let least = candidates().map(|cell| squared(&cell)).min();
        candidates().filter(|cell| Some(squared(cell)) == least).collect()
    }

    fn row(&self, y: usize) -> Option<&[Span]> {
        self.spans.get(*self.rows.get(y)? as usize..*self.rows.get(y + 1)? as usize)
    }
}

/// Adds the spans of row `y`, each as a region of its own.
fn add_spans(grid: &Grid, y: i32, spans: &mut Vec<Span>) -> Result<(), OutOfMemory> {
    let width = grid.size().width();
    spans.try_reserve(width.div_ceil(2))?;
    let (mut start, mut last_is_free) = (0, 0);
    for x in (0..=width as u16).step_by(64) {
        let free = grid.free_bits(Point::new(x.into(), y));
        // The cells that differ from the one before them.
        let mut edges = free ^ (free << 1 | last_is_free);
        last_is_free = free >> 63;
        while edges != 0 {
            let bit = edges.trailing_zeros() as u16;
            edges &= edges - 1;
            if free >> bit & 1 == 1 {
                start = x + bit;
            } else {
                spans.push(Span { start, end: x + bit, region: spans.len() as u32 });
            }
        }
    }
    Ok(())
}

/// The first span of a span's region so far. It shortens the way there for next time.
fn root(spans: &mut [Span], mut index: usize) -> usize {
    while spans[index].region as usize != index {
        spans[index].region = spans[spans[index].region as usize].region;
        index = spans[index].region as usize;
    }
    index
}
