//! A flood fill from the start, which passes one more wall each time that it is stuck.

use std::collections::VecDeque;

use crate::grid::{Diagonal, Direction, Grid, Point, Size};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::Interrupted;

/// A mark holds these two flags and, in its low bits, the direction in which the cell was entered.
const SEEN: u8 = 1 << 3;
const REACHABLE: u8 = 1 << 4;

/// The cells that the start reaches without passing a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reach {
    size: Size,
    marks: Vec<u8>,
}

impl Reach {
    pub fn contains(&self, cell: Point) -> bool {
        self.mark(cell) & REACHABLE != 0
    }

    fn mark(&self, cell: Point) -> u8 {
        self.size.index(cell).map_or(0, |index| self.marks[index])
    }
}

pub(super) struct Flood<'a> {
    grid: &'a Grid,
    directions: &'static [Direction],
    start: Point,
    /// The flood stays up and left of this cell.
    last: Point,
    reach: Reach,
    queue: VecDeque<Point>,
    /// The walls that the flood has touched but not passed.
    boundary: VecDeque<Point>,
    has_passed_a_wall: bool,
}

impl<'a> Flood<'a> {
    pub fn new(
        grid: &'a Grid,
        rule: Diagonal,
        start: Point,
        last: Point,
    ) -> Result<Self, OutOfMemory> {
        let directions = rule.connecting_directions();
        let mut reach = Reach { size: grid.size(), marks: memory::zeroed(grid.size().area())? };
        grid.size().index(start).into_iter().for_each(|index| reach.marks[index] = SEEN);
        let (queue, boundary) = ([start].into(), VecDeque::new());
        Ok(Self { grid, directions, start, last, reach, queue, boundary, has_passed_a_wall: false })
    }

    pub fn into_reach(self) -> Reach {
        self.reach
    }

    /// Spreads over all the ground that needs no further wall to be passed.
    pub fn spread(
        &mut self,
        mut visit: impl FnMut(Point),
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<(), Interrupted> {
        const SLICE: usize = 1 << 13;
        let Reach { size, marks } = &mut self.reach;
        let flag = if self.has_passed_a_wall { 0 } else { REACHABLE };
        for step in 0.. {
            if step % SLICE == 0 {
                Interrupted::unless(keep_going())?;
                self.queue.try_reserve(8 * SLICE).map_err(OutOfMemory::from)?;
                self.boundary.try_reserve(8 * SLICE).map_err(OutOfMemory::from)?;
            }
            let Some(cell) = self.queue.pop_front() else { break };
            size.index(cell).into_iter().for_each(|index| marks[index] |= flag);
            visit(cell);
            for &direction in self.directions {
                let next = cell.step(direction);
                let index =
                    size.index(next).filter(|_| next.x <= self.last.x && next.y <= self.last.y);
                if let Some(index) = index.filter(|&index| marks[index] == 0) {
                    marks[index] = SEEN | direction as u8;
                    let list =
                        if self.grid.is_free(next) { &mut self.queue } else { &mut self.boundary };
                    list.push_back(next);
                }
            }
        }
        Ok(())
    }

    /// Goes on through walls until it meets a goal, and gives the walls on the way to it.
    pub fn fewest_walls_to(
        &mut self,
        goals: &[Point],
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Point>, Interrupted> {
        self.has_passed_a_wall = true;
        let mut cell = loop {
            match goals.iter().find(|&&goal| self.reach.mark(goal) != 0) {
                Some(&goal) => break goal,
                None if self.boundary.is_empty() => return Ok(Vec::new()),
                None => std::mem::swap(&mut self.queue, &mut self.boundary),
            }
            self.spread(|_| {}, keep_going)?;
        };
        let mut walls = Vec::new();
        while cell != self.start {
            walls.extend((!self.grid.is_free(cell)).then_some(cell));
            cell = cell.step(Direction::from_index(self.reach.mark(cell).into()).opposite());
        }
        walls.reverse();
        Ok(walls)
    }
}
