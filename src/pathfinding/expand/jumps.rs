//! Successors a jump away: the expander of jump point search.

use super::jump_cache::{JumpCache, Key};
use super::{Cost, Expander, Labels, Node, Successor, jump_table::JumpTable, pruning, scan::Scan};
use crate::{
    grid::{Diagonal, Directions, Grid, Point},
    pathfinding::open::Packed,
};

/// What jump point search keeps besides its labels.
pub(in crate::pathfinding) struct JumpMemory {
    table: JumpTable,
    cache: JumpCache,
    /// For each cell: the one that it was reached from, and its lists in the cache.
    cells: Vec<(Packed, Key)>,
}

pub(in crate::pathfinding) struct Jumps<'a> {
    pub memory: &'a mut JumpMemory,
    pub goal: Point,
}

impl JumpMemory {
    pub fn new(grid: &Grid, rule: Diagonal) -> Self {
        let cells = vec![Default::default(); grid.size().area()];
        Self { table: JumpTable::new(grid, rule), cache: JumpCache::new(), cells }
    }

    /// Every cell from `goal` back to `start`.
    pub fn retrace(&self, start: Point, goal: Point) -> Vec<Point> {
        let (mut cells, mut cell) = (vec![goal], goal);
        while cell != start {
            let parent = Point::from(self.cells[self.table.index(cell)].0);
            let (trunk, steps) = pruning::trunk(self.table.rule, parent, cell);
            let turn = parent.jump(trunk, steps);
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
    fn directions(&self, node: Node, _labels: &mut Labels) -> Directions {
        self.memory.table.onward(node.place.cell, (node.g != Cost::ZERO).then_some(node.entered))
    }

    #[inline(always)]
    fn follow(
        &mut self,
        from: Point,
        directions: Directions,
        mut offer: impl FnMut(Successor) -> bool,
    ) {
        let JumpMemory { table, cache, cells } = self.memory;
        let scan = Scan { table, goal: Some(self.goal) };
        let key = &mut cells[table.index(from)].1;
        let list = cache.get(*key, directions).or_else(|| cache.add(key, scan, from, directions));

        // Cached jumps pass over the goal, so they serve only where none could meet it.
        let (trunk, steps) = pruning::trunk(table.rule, from, self.goal);
        let may_meet =
            |reach: u16| (steps == 0) | directions.contains(trunk) & (steps <= reach.into());
        if let Some(list) = list.filter(|list| !may_meet(list.reach)) {
            for successor in cache.jumps(list) {
                if offer(successor) {
                    cells[table.index(successor.cell)].0 = from.into();
                }
            }
        } else {
            scan.jumps(from, directions, |successor| {
                if offer(successor) {
                    cells[table.index(successor.cell)].0 = from.into();
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Choice;
    use crate::grid::{Cell, Direction, Size};

    #[test]
    fn the_cache_gives_the_jumps_that_a_scan_does_wherever_the_goal_is() {
        let size = Size::new(17, 13).unwrap();
        let grid = Grid::from_fn(size, |Point { x, y }| {
            if (x * x + 7 * y * y + x * y) % 11 == 3 { Cell::WALL } else { Cell::FREE }
        });
        let free: Vec<Point> = size.points().filter(|&cell| grid.is_free(cell)).collect();
        for &rule in Diagonal::ALL {
            let mut memory = JumpMemory::new(&grid, rule);
            for (&from, &goal) in free.iter().flat_map(|a| free.iter().map(move |b| (a, b))) {
                let entered = Direction::from_index((goal.x + goal.y) as usize);
                let directions = memory.table.onward(from, Some(entered));
                let (mut scanned, mut followed) = (Vec::new(), Vec::new());
                let scan = Scan { table: &memory.table, goal: Some(goal) };
                scan.jumps(from, directions, |successor| scanned.push(successor));
                Jumps { memory: &mut memory, goal }.follow(from, directions, |successor| {
                    followed.push(successor);
                    false
                });
                assert_eq!(followed, scanned, "{rule:?} from {from} to {goal}");
            }
        }
    }
}
