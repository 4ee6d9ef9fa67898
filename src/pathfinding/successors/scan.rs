//! Finding the jumps from a cell.
//!
//! A jump is some trunk steps followed by some branch steps (see [`pruning`]). The cell where it
//! turns is not queued.

use super::{jump_table::JumpTable, pruning};
use crate::grid::{Direction, Directions, Point};
use crate::pathfinding::units::Ticks;

/// The cell at the end of a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Successor {
    pub cell: Point,
    pub cost: Ticks,
    /// The direction of the last step to it.
    pub entered: Direction,
}

#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub table: &'a JumpTable,
    /// Jumps end here too, if they pass it.
    pub goal: Option<Point>,
}

impl Scan<'_> {
    /// Calls `found` with each jump in these directions, and gives the longest trunk's steps.
    #[inline(always)]
    pub fn jumps(
        self,
        from: Point,
        directions: Directions,
        mut found: impl FnMut(Successor),
    ) -> i32 {
        let mut reach = 0;
        for direction in directions {
            if let Some(branches) = pruning::branches(self.table.rule, direction) {
                reach = reach.max(self.trunk(from, direction, branches, &mut found));
            } else if let Some(steps) = self.straight(from, direction) {
                let cost = Ticks::STRAIGHT.times(steps as u64);
                found(Successor { cell: from.jump(direction, steps), cost, entered: direction });
            }
        }
        reach
    }

    /// How far right of `from` the goal is, and how far down. Without one, nothing is ahead.
    #[inline(always)]
    fn gap(self, from: Point) -> (i32, i32) {
        self.goal.map_or((0, 0), |goal| (goal.x - from.x, goal.y - from.y))
    }

    /// The steps from `from` straight to the goal or a forced turn, unless a wall comes first.
    #[inline(always)]
    fn straight(self, from: Point, direction: Direction) -> Option<i32> {
        let ((dx, dy), (right, down)) = (direction.delta(), self.gap(from));
        let to_goal = if right * dy == down * dx { right * dx + down * dy } else { 0 };
        let mut steps = 0;
        loop {
            let run = self.table.run(from.jump(direction, steps), direction);
            steps += run.steps();
            if 0 < to_goal && to_goal <= steps {
                return Some(to_goal);
            } else if run.stops() {
                return Some(steps);
            } else if run.ends_at_wall() {
                return None;
            }
        }
    }

    /// Follows a trunk, and each branch that leads somewhere. Gives the steps to the trunk's end.
    #[inline(always)]
    fn trunk(
        self,
        from: Point,
        direction: Direction,
        branches: [Direction; 2],
        mut found: impl FnMut(Successor),
    ) -> i32 {
        // The table does not know the goal, so the trunk also stops where it draws level with it.
        let ((dx, dy), (right, down)) = (direction.delta(), self.gap(from));
        let level = if dx == 0 { down * dy } else { (down * dy).min(right * dx) };
        let (mut cell, mut steps) = (from, 0);
        loop {
            let run = self.table.run(cell, direction);
            if steps < level && level <= steps + run.steps() {
                steps = level;
            } else if run.ends_at_wall() {
                return steps + run.steps();
            } else {
                steps += run.steps();
            }
            cell = from.jump(direction, steps);
            let cost = Ticks::of_step(direction).times(steps as u64);
            if Some(cell) == self.goal || self.table.has_forced_turn(cell, direction) {
                found(Successor { cell, cost, entered: direction });
                return steps;
            }
            for branch in branches {
                if let Some(steps) = self.straight(cell, branch) {
                    let cost = cost + Ticks::STRAIGHT.times(steps as u64);
                    found(Successor { cell: cell.jump(branch, steps), cost, entered: branch });
                }
            }
        }
    }
}
