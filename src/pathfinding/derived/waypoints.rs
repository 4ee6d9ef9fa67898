//! A path as a few points joined by straight lines.

use crate::grid::{Cell, Diagonal, Grid, Point};
use crate::pathfinding::query::length_of;
use crate::pathfinding::{Path, Solver};

/// On a path of up to this many cells, every pair is tried. That takes cubic time.
const SHORT: usize = 128;

/// Cells whose centres are joined by straight lines, from a start to a goal.
///
/// ```
/// use pathlight::grid::{Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::{Settings, Solver};
///
/// let grid = Grid::new(Size::new(5, 4)?);
/// let mut solver = Solver::new(&grid, Diagonal::Always);
/// let outcome = solver.solve(Point::new(0, 0), Point::new(4, 3), Settings::default())?;
///
/// let smooth = solver.smooth(outcome.path().unwrap());
/// assert_eq!((smooth.cells().len(), smooth.length()), (2, 5.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waypoints {
    cells: Vec<Point>,
    /// The place in `cells` after the end of each leg.
    ends: Vec<usize>,
    /// How many straight and how many diagonal steps cross a joined edge.
    steps_over_edges: [usize; 2],
}

impl Waypoints {
    /// Those that `pick` gives for each leg of a path.
    fn of<'a, I: Iterator<Item = Point>>(path: &'a Path, pick: impl Fn(&'a [Point]) -> I) -> Self {
        let (mut cells, mut ends) = (Vec::new(), Vec::new());
        for leg in path.legs() {
            cells.extend(pick(leg));
            ends.push(cells.len());
        }
        Self { cells, ends, steps_over_edges: path.steps_over_edges() }
    }

    /// The cells, both ends included.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// The cells of each of the path's [legs](Path::legs). No line joins one leg to the next.
    pub fn legs(&self) -> impl Iterator<Item = &[Point]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.cells[start..end])
    }

    /// The length of the lines, and of any steps across a joined edge, in cells.
    pub fn length(&self) -> f64 {
        let lines = self.legs().flat_map(|leg| leg.windows(2));
        lines.map(|pair| distance(pair[0], pair[1])).sum::<f64>() + length_of(self.steps_over_edges)
    }
}

impl Path {
    /// The two ends of each [leg](Self::legs), and each cell where the path turns.
    pub fn waypoints(&self) -> Waypoints {
        let step = |from: Point, to: Point| (to.x - from.x, to.y - from.y);
        Waypoints::of(self, |leg| {
            let turns = leg.windows(3).filter(|at| step(at[0], at[1]) != step(at[1], at[2]));
            leg[..1].iter().chain(turns.map(|at| &at[1])).chain(leg[1..].last()).copied()
        })
    }
}

impl Solver<'_> {
    /// A few of the path's cells, joined at any angle. On a path of up to 128 cells they are as few
    /// as line of sight allows, and on a longer one nearly so.
    ///
    /// A line enters no cell where the body does not fit, and passes a wall's corner only where
    /// the diagonal rule would let a step do so. Over terrain it costs no more than the steps
    /// that it replaces, with both priced by the length that lies in each cell.
    pub fn smooth(&self, path: &Path) -> Waypoints {
        Waypoints::of(path, |leg| {
            let sight = Sight::new(self.clearance(), self.rules().diagonal(), leg);
            let is_short = path.cells().len() <= SHORT;
            let mut places = if is_short { sight.fewest() } else { sight.few() };
            sight.shorten(&mut places, is_short);
            places.into_iter().map(|place| leg[place])
        })
    }
}

/// Which cells of a path can be joined by a line. They are named by their places in the path.
struct Sight<'a> {
    grid: &'a Grid,
    /// How many of the two cells beside a corner must be free for a line to pass through it.
    free_beside_corner: usize,
    cells: &'a [Point],
    /// The cost from the start to each cell.
    costs: Vec<f64>,
}

impl<'a> Sight<'a> {
    fn new(grid: &'a Grid, rule: Diagonal, cells: &'a [Point]) -> Self {
        let ground = |cell| grid.get(cell).and_then(Cell::cost).unwrap_or(1.0);
        let steps = cells.windows(2).scan(0.0, |cost, pair| {
            *cost += distance(pair[0], pair[1]) * (ground(pair[0]) + ground(pair[1])) / 2.0;
            Some(*cost)
        });
        let free_beside_corner = match rule {
            Diagonal::Always => 0,
            Diagonal::OneFree => 1,
            Diagonal::BothFree | Diagonal::Never => 2,
        };
        Self { grid, free_beside_corner, cells, costs: std::iter::once(0.0).chain(steps).collect() }
    }

    /// A breadth-first search over the lines between the path's cells.
    fn fewest(&self) -> Vec<usize> {
        let last = self.cells.len() - 1;
        let (mut parents, mut level) = (vec![None; last + 1], vec![0]);
        while parents[last].is_none() && last > 0 {
            let mut next = Vec::new();
            for (to, parent) in parents.iter_mut().enumerate().filter(|(_, it)| it.is_none()) {
                *parent = level.iter().copied().rfind(|&from| from < to && self.joins(from, to));
                next.extend(parent.and(Some(to)));
            }
            level = next;
        }
        let mut places: Vec<usize> = std::iter::successors(Some(last), |&at| parents[at]).collect();
        places.reverse();
        places
    }

    /// Goes from each waypoint as far as it can see, looking twice as far each time and then
    /// halving the gap. A waypoint is dropped if the one before it sees the next.
    fn few(&self) -> Vec<usize> {
        let (last, mut places, mut from) = (self.cells.len() - 1, vec![0], 0);
        while from < last {
            let (mut seen, mut hidden) = (from + 1, last + 1);
            while seen + 1 < hidden {
                let to =
                    if hidden > last { last.min(2 * seen - from) } else { seen.midpoint(hidden) };
                *if self.joins(from, to) { &mut seen } else { &mut hidden } = to;
            }
            if matches!(places[..], [.., before, _] if self.joins(before, seen)) {
                places.pop();
            }
            places.push(seen);
            from = seen;
        }
        places
    }

    /// Slides each waypoint along the path to where its two lines are shorter.
    fn shorten(&self, places: &mut [usize], is_short: bool) {
        for middle in 1..places.len().saturating_sub(1) {
            let (from, to) = (places[middle - 1], places[middle + 1]);
            let length = |via: usize| {
                distance(self.cells[from], self.cells[via])
                    + distance(self.cells[via], self.cells[to])
            };
            let better = |best: usize, via: usize| {
                let is_better =
                    length(via) < length(best) && self.joins(via, to) && self.joins(from, via);
                if is_better { via } else { best }
            };
            places[middle] = if is_short {
                (from + 1..to).fold(places[middle], better)
            } else {
                // It went as far as it could see, so it can only go back.
                let strides = (0..=(places[middle] - from).ilog2()).rev().map(|power| 1 << power);
                strides
                    .fold(places[middle], |at, by| better(at, at.saturating_sub(by).max(from + 1)))
            };
        }
    }

    fn joins(&self, from: usize, to: usize) -> bool {
        // What hides a cell is usually near it, so the line is followed from that end.
        let most = (self.costs[to] - self.costs[from]) * (1.0 + 1e-9);
        to == from + 1
            || self.line_cost(self.cells[to], self.cells[from]).is_some_and(|cost| cost <= most)
    }

    /// The length of the line in each cell times that cell's cost, unless it is blocked.
    fn line_cost(&self, from: Point, to: Point) -> Option<f64> {
        let (columns, rows) = (i64::from(from.x.abs_diff(to.x)), i64::from(from.y.abs_diff(to.y)));
        let (right, down) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        // The line leaves its nth column after (2n + 1) / 2 columns, and likewise its rows. These
        // are those places as whole numbers, out of `end`.
        let (per_column, per_row) = (2 * rows.max(1), 2 * columns.max(1));
        let end = 2 * columns.max(1) * rows.max(1);
        let mut next_column = if columns > 0 { per_column / 2 } else { end };
        let mut next_row = if rows > 0 { per_row / 2 } else { end };
        let (mut cell, mut done, mut sum) = (from, 0, 0);
        while done < end {
            let exit = next_column.min(next_row).min(end);
            sum +=
                (exit - done) * i64::from(self.grid.get(cell).filter(|it| !it.is_wall())?.grains());
            done = exit;
            let (beside, below) =
                (Point::new(cell.x + right, cell.y), Point::new(cell.x, cell.y + down));
            if exit < end && next_column == next_row {
                let free =
                    [beside, below].into_iter().filter(|&side| self.grid.is_free(side)).count();
                (free >= self.free_beside_corner).then_some(())?;
            }
            if next_column == exit {
                (cell.x, next_column) = (beside.x, next_column + per_column);
            }
            if next_row == exit {
                (cell.y, next_row) = (below.y, next_row + per_row);
            }
        }
        Some(distance(from, to) * sum as f64 / (end * i64::from(Cell::GRAINS)) as f64)
    }
}

fn distance(from: Point, to: Point) -> f64 {
    f64::from((to.x - from.x).pow(2) + (to.y - from.y).pow(2)).sqrt()
}
