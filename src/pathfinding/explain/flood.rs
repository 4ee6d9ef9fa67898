//! A flood fill from the start, which passes one more wall each time that it is stuck.

use std::collections::{HashMap, VecDeque};

use crate::grid::{Direction, Point, Size};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::{Interrupted, Moves};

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
    moves: Moves<'a>,
    start: Point,
    /// The flood stays up and left of this cell.
    last: Point,
    reach: Reach,
    /// For each cell that was entered through a link, where that began.
    linked: HashMap<Point, Point>,
    queue: VecDeque<Point>,
    /// The walls that the flood has touched but not passed.
    boundary: VecDeque<Point>,
    has_passed_a_wall: bool,
}

impl<'a> Flood<'a> {
    pub fn new(moves: Moves<'a>, start: Point) -> Result<Self, OutOfMemory> {
        let size = moves.grid.size();
        let last = moves.rules.body().last_position(size, moves.wrap());
        let mut reach = Reach { size, marks: memory::zeroed(size.area())? };
        size.index(start).into_iter().for_each(|index| reach.marks[index] = SEEN);
        let (queue, (linked, boundary, has_passed_a_wall)) = ([start].into(), Default::default());
        Ok(Self { moves, start, last, reach, linked, queue, boundary, has_passed_a_wall })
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
        let (moves, flag) = (self.moves, if self.has_passed_a_wall { 0 } else { REACHABLE });
        let room = 8 * SLICE + moves.grid.outgoing().all().len();
        for step in 0.. {
            if step % SLICE == 0 {
                Interrupted::unless(keep_going())?;
                self.queue.try_reserve(room).map_err(OutOfMemory::from)?;
                self.boundary.try_reserve(room).map_err(OutOfMemory::from)?;
            }
            let Some(cell) = self.queue.pop_front() else { break };
            let Reach { size, marks } = &mut self.reach;
            size.index(cell).into_iter().for_each(|index| marks[index] |= flag);
            visit(cell);
            for &direction in moves.rules.diagonal().connecting_directions() {
                self.touch(moves.neighbour(cell, direction), direction as u8);
            }
            // A link that a wall shuts is followed too, since that wall could be removed.
            for hop in moves.grid.outgoing().at(cell) {
                if self.touch(hop.there, 0) {
                    self.linked.insert(hop.there, cell);
                }
            }
        }
        Ok(())
    }

    /// Lists `cell` if it has not been seen, and says whether it did.
    #[inline(always)]
    fn touch(&mut self, cell: Point, direction: u8) -> bool {
        let Reach { size, marks } = &mut self.reach;
        let index = size.index(cell).filter(|_| cell.x <= self.last.x && cell.y <= self.last.y);
        let Some(index) = index.filter(|&index| marks[index] == 0) else { return false };
        marks[index] = SEEN | direction;
        let list = if self.moves.grid.is_free(cell) { &mut self.queue } else { &mut self.boundary };
        list.push_back(cell);
        true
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
            walls.extend((!self.moves.grid.is_free(cell)).then_some(cell));
            let back = Direction::from_index(self.reach.mark(cell).into()).opposite();
            cell = self.linked.get(&cell).copied().unwrap_or(self.moves.neighbour(cell, back));
        }
        walls.reverse();
        Ok(walls)
    }
}
