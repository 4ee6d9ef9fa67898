//! Finding the jumps from a cell.
//!
//! A jump is some trunk steps followed by some branch steps (see [`pruning`]). It ends on the goal
//! or on a cell with a forced turn. The cell where it leaves the trunk is not queued.

use super::{boards::Boards, pruning, shape::Shape};
use crate::grid::{Direction, Directions, Grid, Point};
use crate::pathfinding::State;

/// The rectangle around the cells that a scan passed or stopped at. Its jumps depend on those cells
/// and their neighbours, and on no others.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    pub first: Point,
    pub last: Point,
}

pub(super) struct Scan<'a> {
    grid: &'a Grid,
    boards: &'a mut Boards,
    from: Point,
    goal: Point,
    bounds: Bounds,
}

impl<'a> Scan<'a> {
    #[inline(always)]
    pub fn new(grid: &'a Grid, boards: &'a mut Boards, from: Point, goal: Point) -> Self {
        Self { grid, boards, from, goal, bounds: Bounds { first: from, last: from } }
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Adds the end of each jump in these directions to `found`, with the direction of its last
    /// step.
    #[inline(always)]
    pub fn jumps(&mut self, directions: Directions, found: &mut Vec<State>) {
        directions.unrolled(
            #[inline(always)]
            |direction| match pruning::branches(self.boards.rule(), direction) {
                Some(branches) => self.trunk(direction, branches, found),
                None => _ = self.straight(self.from, direction, found),
            },
        );
    }

    /// Runs from `from` to the goal or a forced turn, unless a wall comes first. It says whether
    /// the first cell on the way is free.
    #[inline(always)]
    fn straight(&mut self, from: Point, direction: Direction, found: &mut Vec<State>) -> bool {
        let run = self.boards.run(self.grid, from, direction);
        let end = from.jump(direction, run.steps);
        self.bounds.stretch(end, direction);

        let (dx, dy) = direction.delta();
        let (right, down) = (self.goal.x - from.x, self.goal.y - from.y);
        if right * dy == down * dx && (1..=run.steps).contains(&(right * dx + down * dy)) {
            found.push(State::entered(self.goal, direction));
        } else if run.has_turn {
            found.push(State::entered(end, direction));
        }
        run.has_turn | (run.steps > 1)
    }

    /// Follows a trunk as far as it goes, and its two branches from each cell.
    #[inline(always)]
    fn trunk(&mut self, direction: Direction, branches: [Direction; 2], found: &mut Vec<State>) {
        let (grid, rule, mut cell) = (self.grid, self.boards.rule(), self.from);
        loop {
            cell = cell.step(direction);
            if cell == self.goal || pruning::has_trunk_turn(grid, rule, cell, direction) {
                found.push(State::entered(cell, direction));
                break;
            }
            // The branches pass the two cells that the next diagonal step would go between.
            let free = Directions::NONE
                .with_if(branches[0], self.straight(cell, branches[0], found))
                .with_if(branches[1], self.straight(cell, branches[1], found))
                .with_if(direction, grid.is_free(cell.step(direction)));
            if !rule.legal_moves(free).contains(direction) {
                break;
            }
        }
        self.bounds.stretch(cell, direction);
    }

    /// Whether a jump might end on the goal. It cannot if its last leg is obstructed.
    #[inline(never)]
    pub fn may_meet_goal(&mut self) -> bool {
        let branch = Shape::new(self.boards.rule(), self.from, self.goal).branch;
        Direction::between(Point::default(), branch.delta.into()).is_none_or(|direction| {
            self.grid.is_free(branch.from)
                && self.boards.run(self.grid, branch.from, direction).steps >= branch.steps as i32
        })
    }
}

impl Bounds {
    /// Takes in `cell`, which was reached by going in `direction`.
    #[inline(always)]
    fn stretch(&mut self, cell: Point, direction: Direction) {
        let stretch = |first: &mut i32, last: &mut i32, at: i32, delta: i32| match delta {
            -1 => *first = at.min(*first),
            1 => *last = at.max(*last),
            _ => {}
        };
        let (dx, dy) = direction.delta();
        stretch(&mut self.first.x, &mut self.last.x, cell.x, dx);
        stretch(&mut self.first.y, &mut self.last.y, cell.y, dy);
    }

    #[inline(always)]
    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.first.x <= x) & (x <= self.last.x) & (self.first.y <= y) & (y <= self.last.y)
    }
}
