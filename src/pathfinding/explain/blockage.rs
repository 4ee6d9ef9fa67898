//! Why there is no path.

use std::cmp::Ordering;

use super::flood::{Flood, Reach};
use crate::grid::{Body, Diagonal, Grid, Point, Rules};
use crate::pathfinding::search::Targets;
use crate::pathfinding::{
    Algorithm, Interrupted, Moves, Observer, Regions, Settings, Solver, Visit,
};

/// What keeps a start from its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blockage {
    reach: Reach,
    reachable: usize,
    nearest: Point,
    walls: Vec<Point>,
    looser_rule: Option<Diagonal>,
    largest_body: Option<Body>,
}

impl Blockage {
    /// Whether the start can reach `cell`.
    pub fn reaches(&self, cell: Point) -> bool {
        self.reach.contains(cell)
    }

    /// How many cells the start can reach, itself included.
    pub fn reachable(&self) -> usize {
        self.reachable
    }

    /// The reachable cell closest to a goal in a straight line; among equals, the cheapest.
    pub fn nearest(&self) -> Point {
        self.nearest
    }

    /// A smallest set of walls whose removal opens a path, in the order that it meets them.
    ///
    /// For a body larger than a cell, these are the walls that block the fewest positions on the
    /// way, row by row. Removing them opens a path, but a smaller set may do so too.
    pub fn walls_to_remove(&self) -> &[Point] {
        &self.walls
    }

    /// A diagonal rule under which the goal can be reached as the map stands.
    pub fn looser_rule(&self) -> Option<Diagonal> {
        self.looser_rule
    }

    /// The largest body of the same shape that has a path, if a smaller one has. A radius is given
    /// to a hundredth of a cell.
    pub fn largest_body(&self) -> Option<Body> {
        self.largest_body
    }
}

impl Solver<'_> {
    /// No goal can be reached, though the body fits on all the endpoints.
    pub(super) fn blockage(
        &mut self,
        start: Point,
        goals: &[Point],
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Blockage, Interrupted> {
        let (rules, body) = (self.rules(), self.rules().body());
        // `one-free` and `both-free` only shorten what straight steps can do already, so as far as
        // reaching goes there are two rules: `always`, and the rest.
        let is_looser = rules.diagonal() != Diagonal::Always
            && connects(self.clearance(), rules.with_diagonal(Diagonal::Always), start, goals)?;

        let mut flood = Flood::new(self.moves(), start)?;
        let (mut reachable, mut nearest) = (0, Nearest::to(goals));
        let count = |cell| {
            reachable += 1;
            nearest.consider(cell);
        };
        flood.spread(count, keep_going)?;
        let mut walls = flood.fewest_walls_to(goals, keep_going)?;
        if !body.is_cell() {
            walls = body.walls_under(self.grid(), rules.wrap(), &walls)?;
        }
        Ok(Blockage {
            reach: flood.into_reach(),
            reachable,
            walls,
            looser_rule: is_looser.then_some(Diagonal::Always),
            largest_body: self.largest_body(start, goals, keep_going)?,
            nearest: self.cheapest(start, goals, &nearest.cells, keep_going)?,
        })
    }

    /// A binary search over the smaller bodies: a square's sides, or a disc's radii in hundredths.
    fn largest_body(
        &self,
        start: Point,
        goals: &[Point],
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Body>, Interrupted> {
        let body = self.rules().body();
        let (mut low, mut high) = match body.radius() {
            Some(radius) => (0, (radius * 100.0).ceil() as usize),
            None => (1, body.side().unwrap_or(1)),
        };
        let mut largest = None;
        while low < high {
            Interrupted::unless(keep_going())?;
            let middle = low.midpoint(high);
            let smaller = match body.radius() {
                Some(_) => Body::disc(middle as f64 / 100.0),
                None => Body::square(middle),
            };
            let smaller = smaller.unwrap_or_default();
            let rules = self.rules().with_body(smaller).with_inflation(None);
            if connects(&rules.clearance(self.grid())?, rules, start, goals)? {
                (largest, low) = (Some(smaller), middle + 1);
            } else {
                high = middle;
            }
        }
        Ok(largest)
    }

    /// Of some reachable cells, the one that Dijkstra's search for the goals takes first.
    fn cheapest(
        &mut self,
        start: Point,
        goals: &[Point],
        cells: &[Point],
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Point, Interrupted> {
        struct First(Targets, Option<Point>);
        impl Observer for First {
            fn taken(&mut self, visit: Visit) {
                self.1 = self.1.or(self.0.contains(visit.cell()).then_some(visit.cell()));
            }
        }

        let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
        let mut first = First(Targets::new(cells), None);
        if let ([_, _, ..], Ok(mut search)) = (cells, self.search_any(start, goals, dijkstra)) {
            while search.try_advance(1 << 12, &mut first)?.is_none() && first.1.is_none() {
                Interrupted::unless(keep_going())?;
            }
        }
        Ok(first.1.unwrap_or(cells[0]))
    }
}

fn connects(grid: &Grid, rules: Rules, start: Point, goals: &[Point]) -> Result<bool, Interrupted> {
    Ok(Regions::new(Moves { grid, rules: &rules })?.connects_any(start, goals))
}

/// The cells seen so far that are closest to a goal.
struct Nearest {
    goals: Targets,
    squared_distance: u64,
    cells: Vec<Point>,
}

impl Nearest {
    fn to(goals: &[Point]) -> Self {
        Self { goals: Targets::new(goals), squared_distance: u64::MAX, cells: Vec::new() }
    }

    fn consider(&mut self, cell: Point) {
        let further = self.squared_distance.saturating_add(1);
        let squared_distance = self.goals.least(cell, further, |[dx, dy]| dx * dx + dy * dy);
        match squared_distance.cmp(&self.squared_distance) {
            Ordering::Greater => return,
            Ordering::Less => self.cells.clear(),
            Ordering::Equal => {}
        }
        self.squared_distance = squared_distance;
        self.cells.push(cell);
    }
}
