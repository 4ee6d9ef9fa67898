//! Successors a jump away: the expander of jump point search.
//!
//! A jump is some trunk steps followed by some branch steps (see [`pruning`]). The cell where it
//! turns is not queued.

use std::cell::Cell;

use super::{Cost, Expander, JumpTable, Labels, Node, Successor, pruning};
use crate::{
    grid::{Diagonal, Direction, Directions, Point},
    pathfinding::open::Packed,
};

#[derive(Clone, Copy)]
pub(in crate::pathfinding) struct Jumps<'a> {
    pub table: &'a JumpTable,
    /// The cell that each jump point was reached from.
    pub parents: &'a [Cell<u32>],
    pub goal: Point,
}

impl Jumps<'_> {
    /// The steps from `from` straight to the goal or a forced turn, unless a wall comes first.
    #[inline(always)]
    fn straight(self, from: Point, direction: Direction) -> Option<i32> {
        let (dx, dy) = direction.delta();
        let (right, down) = (self.goal.x - from.x, self.goal.y - from.y);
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

    /// Follows a trunk to its end, and each branch that leads somewhere.
    #[inline(always)]
    fn trunk(
        self,
        from: Point,
        direction: Direction,
        branches: [Direction; 2],
        mut found: impl FnMut(Successor),
    ) {
        // The table does not know the goal, so the trunk also stops where it draws level with it.
        let (dx, dy) = direction.delta();
        let (across, along) = ((self.goal.x - from.x) * dx, (self.goal.y - from.y) * dy);
        let level = if dx == 0 { along } else { along.min(across) };
        let (mut cell, mut steps) = (from, 0);
        loop {
            let run = self.table.run(cell, direction);
            if steps < level && level <= steps + run.steps() {
                steps = level;
            } else if run.ends_at_wall() {
                return;
            } else {
                steps += run.steps();
            }
            cell = from.jump(direction, steps);
            let cost = Cost::of_step(direction).times(steps as u64);
            if cell == self.goal || self.table.has_forced_turn(cell, direction) {
                return found(Successor { cell, cost, entered: direction });
            }
            for branch in branches {
                if let Some(steps) = self.straight(cell, branch) {
                    let cost = cost + Cost::STRAIGHT.times(steps as u64);
                    found(Successor { cell: cell.jump(branch, steps), cost, entered: branch });
                }
            }
        }
    }

    /// Every cell from the goal back to `start`.
    pub fn retrace(self, start: Point) -> Vec<Point> {
        let mut cells = vec![self.goal];
        let mut cell = self.goal;
        while cell != start {
            let parent = Point::from(Packed(self.parents[self.table.index(cell)].get()));
            let (right, down) = (cell.x - parent.x, cell.y - parent.y);
            let turn = if self.table.rule == Diagonal::Never {
                Point::new(parent.x, cell.y)
            } else {
                let trunk = right.abs().min(down.abs());
                Point::new(parent.x + right.signum() * trunk, parent.y + down.signum() * trunk)
            };
            cells.extend(line(cell, turn));
            cells.extend(line(turn, parent));
            cell = parent;
        }
        cells
    }
}

/// The cells after `from` up to `to`, which lies straight or diagonally from it.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let steps = 1..right.abs().max(down.abs()) + 1;
    steps.map(move |step| Point::new(from.x + right.signum() * step, from.y + down.signum() * step))
}

impl Expander for Jumps<'_> {
    #[inline(always)]
    fn directions(self, node: Node, _labels: &mut Labels) -> Directions {
        self.table.onward(node.place.cell, (node.g != Cost::ZERO).then_some(node.entered))
    }

    #[inline(always)]
    fn follow(self, from: Point, direction: Direction, mut found: impl FnMut(Successor)) {
        if let Some(branches) = pruning::branches(self.table.rule, direction) {
            self.trunk(from, direction, branches, found);
        } else if let Some(steps) = self.straight(from, direction) {
            let cost = Cost::STRAIGHT.times(steps as u64);
            found(Successor { cell: from.jump(direction, steps), cost, entered: direction });
        }
    }

    #[inline(always)]
    fn adopt(self, cell: Point, parent: Point) {
        self.parents[self.table.index(cell)].set(Packed::from(parent).0);
    }
}
