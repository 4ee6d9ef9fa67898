//! The connected parts of a map.

use std::collections::HashSet;

use crate::OutOfMemory;
use crate::grid::{Grid, Point};
use crate::pathfinding::{Moves, Solver};

/// The parts of a map within which every cell can reach every other. Joined edges and portals
/// merge parts. A one-way link does not: it leads from one part to another.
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
    /// Each pair of regions that a one-way link leads from and to, in order.
    onward: Vec<(usize, usize)>,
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
    /// The connected parts of the map, under the rules.
    pub fn regions(&self) -> Result<Regions, OutOfMemory> {
        Regions::new(self.moves())
    }
}

impl Regions {
    /// Joins the spans that touch, by union-find.
    pub(crate) fn new(moves: Moves) -> Result<Self, OutOfMemory> {
        let (grid, corner) = (moves.grid, u16::from(moves.rules.diagonal().connects_corners()));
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
                    merge(&mut spans, above, this);
                }
                above += usize::from(upper.end <= lower.end);
                this += usize::from(upper.end > lower.end);
            }
        }
        let mut regions = Self { rows, spans, count: 0, onward: Vec::new() };
        regions.merge_far_spans(moves);
        regions.number();
        let ends =
            grid.links().iter().map(|link| regions.of(link.from()).zip(regions.of(link.to())));
        regions.onward = ends.flatten().filter(|(from, to)| from != to).collect();
        regions.onward.sort_unstable();
        Ok(regions)
    }

    /// Joins the spans that touch across an edge, and those at the two ends of a portal.
    fn merge_far_spans(&mut self, moves: Moves) {
        let (last, wrap) = (moves.grid.size().last(), moves.wrap());
        let left = (0..=last.y).take_while(|_| wrap.joins_x()).map(|y| Point::new(0, y));
        let top = (0..=last.x).take_while(|_| wrap.joins_y()).map(|x| Point::new(x, 0));
        let directions = moves.rules.diagonal().connecting_directions();
        let across = left
            .chain(top)
            .flat_map(|cell| directions.iter().map(move |&to| (cell, moves.neighbour(cell, to))));
        let portals = moves.grid.links().iter().filter(|link| link.is_portal());
        for (one, other) in across.chain(portals.map(|link| (link.from(), link.to()))) {
            if let Some((one, other)) = self.span_of(one).zip(self.span_of(other)) {
                merge(&mut self.spans, one, other);
            }
        }
    }

    /// Gives each span the number of its region, in place of an earlier span.
    fn number(&mut self) {
        let Self { spans, count, .. } = self;
        for index in 0..spans.len() {
            let earlier = spans[index].region as usize;
            spans[index].region =
                if earlier == index { *count as u32 } else { spans[earlier].region };
            *count += usize::from(earlier == index);
        }
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The region of a cell, or `None` where the body does not fit. Regions are numbered from 0,
    /// in the order that they are met row by row.
    pub fn of(&self, cell: Point) -> Option<usize> {
        self.span_of(cell).map(|span| self.spans[span].region as usize)
    }

    fn span_of(&self, cell: Point) -> Option<usize> {
        let y = usize::try_from(cell.y).ok()?;
        let row = self.row(y)?;
        let place = row.partition_point(|span| i32::from(span.end) <= cell.x);
        (i32::from(row.get(place)?.start) <= cell.x).then(|| self.rows[y] as usize + place)
    }

    /// Whether a path leads from one cell to the other.
    pub fn connects(&self, from: Point, to: Point) -> bool {
        self.connects_any(from, &[to])
    }

    pub(crate) fn connects_any(&self, start: Point, goals: &[Point]) -> bool {
        let reaches = self.reached_from(start);
        goals.iter().any(|&goal| self.of(goal).is_some_and(&reaches))
    }

    /// Tells whether `start` can reach a region.
    fn reached_from(&self, start: Point) -> impl Fn(usize) -> bool {
        let (own, mut further, mut waiting) = (self.of(start), HashSet::new(), Vec::new());
        let mut next = own;
        while let Some(region) = next {
            let first = self.onward.partition_point(|&(from, _)| from < region);
            let onward = self.onward[first..].iter().take_while(|&&(from, _)| from == region);
            waiting.extend(onward.map(|&(_, to)| to).filter(|&to| further.insert(to)));
            next = waiting.pop();
        }
        move |region| own == Some(region) || further.contains(&region)
    }

    /// The cells that `start` can reach which are closest to `target` in a straight line.
    pub(crate) fn closest_within_reach(&self, start: Point, target: Point) -> Vec<Point> {
        let reaches = &self.reached_from(start);
        let candidates = || {
            (0..self.rows.len()).flat_map(move |y| {
                let spans = self
                    .row(y)
                    .into_iter()
                    .flatten()
                    .filter(move |span| reaches(span.region as usize));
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

fn merge(spans: &mut [Span], one: usize, other: usize) {
    let (one, other) = (root(spans, one), root(spans, other));
    spans[one.max(other)].region = one.min(other) as u32;
}

/// The first span of a span's region so far. It shortens the way there for next time.
fn root(spans: &mut [Span], mut index: usize) -> usize {
    while spans[index].region as usize != index {
        spans[index].region = spans[spans[index].region as usize].region;
        index = spans[index].region as usize;
    }
    index
}
