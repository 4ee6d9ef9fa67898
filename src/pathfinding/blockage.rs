//! Why there is no path.

use std::{cmp::Ordering, collections::VecDeque};

use super::{Algorithm, Observer, Settings, Solver, Visit};
use crate::grid::{Diagonal, Direction, Grid, Point, Size};

/// What keeps a start from its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blockage {
    size: Size,
    marks: Vec<u8>,
    reachable: usize,
    nearest: Point,
    walls: Vec<Point>,
    looser_rule: Option<Diagonal>,
}

impl Blockage {
    /// Whether the start can reach `cell`.
    pub fn reaches(&self, cell: Point) -> bool {
        self.size.index(cell).is_some_and(|index| self.marks[index] & REACHABLE != 0)
    }

    /// How many cells the start can reach, itself included.
    pub fn reachable(&self) -> usize {
        self.reachable
    }

    /// The reachable cell closest to the goal in a straight line; among equals, the cheapest.
    pub fn nearest(&self) -> Point {
        self.nearest
    }

    /// A smallest set of walls whose removal opens a path, in the order that it meets them.
    pub fn walls_to_remove(&self) -> &[Point] {
        &self.walls
    }

    /// A diagonal rule under which the goal can be reached as the map stands.
    pub fn looser_rule(&self) -> Option<Diagonal> {
        self.looser_rule
    }
}

impl Solver<'_> {
    /// `None` if `keep_going` says no.
    pub(super) fn blockage(
        &mut self,
        start: Point,
        goal: Point,
        mut keep_going: impl FnMut() -> bool,
    ) -> Option<Blockage> {
        let (grid, rule) = (self.grid, self.rule);
        // `one-free` and `both-free` only shorten what straight steps can do already, so as far as
        // reaching goes there are two rules: `always`, and the rest.
        let looser_rule = if rule == Diagonal::Always {
            None
        } else {
            let mut flood = Flood::new(grid, Diagonal::Always, start)?;
            flood.spread(REACHABLE, |_| {}, &mut keep_going)?;
            flood.has_seen(goal).then_some(Diagonal::Always)
        };

        let mut flood = Flood::new(grid, rule, start)?;
        let (mut reachable, mut nearest) = (0, Nearest::to(goal));
        let count = |cell| {
            reachable += 1;
            nearest.consider(cell);
        };
        flood.spread(REACHABLE, count, &mut keep_going)?;
        while !flood.has_seen(goal) && flood.breach() {
            flood.spread(0, |_| {}, &mut keep_going)?;
        }
        let walls = flood.walls_between(start, goal)?;
        let nearest = self.cheapest(start, goal, &nearest.cells, keep_going)?;
        let (size, marks) = (grid.size(), flood.marks);
        Some(Blockage { size, marks, reachable, nearest, walls, looser_rule })
    }

    /// Of some reachable cells, the one that Dijkstra's search for `goal` takes first.
    fn cheapest(
        &mut self,
        start: Point,
        goal: Point,
        cells: &[Point],
        mut keep_going: impl FnMut() -> bool,
    ) -> Option<Point> {
        struct First<'a>(&'a [Point], Option<Point>);
        impl Observer for First<'_> {
            fn taken(&mut self, visit: Visit) {
                self.1 = self.1.or(self.0.contains(&visit.cell).then_some(visit.cell));
            }
        }

        if let [only] = cells {
            return Some(*only);
        }
        let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
        let mut search = self.search(start, goal, dijkstra).ok()?;
        let mut first = First(cells, None);
        while keep_going() && search.advance(1 << 12, &mut first).is_none() && first.1.is_none() {}
        first.1
    }
}

/// The cells seen so far that are closest to the goal.
struct Nearest {
    goal: Point,
    squared_distance: i32,
    cells: Vec<Point>,
}

impl Nearest {
    fn to(goal: Point) -> Self {
        Self { goal, squared_distance: i32::MAX, cells: Vec::new() }
    }

    fn consider(&mut self, cell: Point) {
        let squared_distance = (cell.x - self.goal.x).pow(2) + (cell.y - self.goal.y).pow(2);
        match squared_distance.cmp(&self.squared_distance) {
            Ordering::Greater => return,
            Ordering::Less => self.cells.clear(),
            Ordering::Equal => {}
        }
        self.squared_distance = squared_distance;
        self.cells.push(cell);
    }
}

/// A mark holds these two flags and, in its low bits, the direction in which the cell was entered.
const SEEN: u8 = 1 << 3;
const REACHABLE: u8 = 1 << 4;

/// A flood from the start that passes one more wall each time it is stuck.
struct Flood<'a> {
    grid: &'a Grid,
    directions: &'static [Direction],
    marks: Vec<u8>,
    queue: VecDeque<Point>,
    /// The walls that the flood has touched but not passed.
    shore: VecDeque<Point>,
}

impl<'a> Flood<'a> {
    fn new(grid: &'a Grid, rule: Diagonal, start: Point) -> Option<Self> {
        let directions = &Direction::ALL[..if rule == Diagonal::Always { 8 } else { 4 }];
        let mut marks = vec![0; grid.size().area()];
        marks[grid.size().index(start)?] = SEEN;
        Some(Self { grid, directions, marks, queue: [start].into(), shore: VecDeque::new() })
    }

    fn has_seen(&self, cell: Point) -> bool {
        self.grid.size().index(cell).is_some_and(|index| self.marks[index] != 0)
    }

    /// Spreads over all the ground that needs no further wall, adding `flag` to its marks.
    fn spread(
        &mut self,
        flag: u8,
        mut visit: impl FnMut(Point),
        mut keep_going: impl FnMut() -> bool,
    ) -> Option<()> {
        let size = self.grid.size();
        for step in 0u64.. {
            if step % (1 << 15) == 0 && !keep_going() {
                return None;
            }
            let Some(cell) = self.queue.pop_front() else { break };
            self.marks[size.index(cell)?] |= flag;
            visit(cell);
            for &direction in self.directions {
                let next = cell.step(direction);
                if let Some(index) = size.index(next).filter(|&index| self.marks[index] == 0) {
                    self.marks[index] = SEEN | direction as u8;
                    let list =
                        if self.grid.is_free(next) { &mut self.queue } else { &mut self.shore };
                    list.push_back(next);
                }
            }
        }
        Some(())
    }

    /// Enters the walls touched so far, and says whether there were any.
    fn breach(&mut self) -> bool {
        std::mem::swap(&mut self.queue, &mut self.shore);
        !self.queue.is_empty()
    }

    fn walls_between(&self, start: Point, goal: Point) -> Option<Vec<Point>> {
        let (mut walls, mut cell) = (Vec::new(), goal);
        while cell != start {
            if !self.grid.is_free(cell) {
                walls.push(cell);
            }
            let mark = self.marks[self.grid.size().index(cell)?];
            cell = cell.step(Direction::from_index(mark.into()).opposite());
        }
        walls.reverse();
        Some(walls)
    }
}
