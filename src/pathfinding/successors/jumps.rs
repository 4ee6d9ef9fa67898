//! Successors a jump away: the successors of jump point search.

use super::jump_cache::{JumpCache, Key};
use super::scan::{Scan, Successor};
use super::{Node, State, Successors, jump_table::JumpTable, pruning};
use crate::grid::{Diagonal, Directions, Grid, Point};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::{labels::PackedLabels, open::Packed, units::Ticks};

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
    pub fn new(grid: &Grid, rule: Diagonal) -> Result<Self, OutOfMemory> {
        let mut cells = memory::with_capacity(grid.size().area())?;
        cells.resize(grid.size().area(), Default::default());
        Ok(Self { table: JumpTable::new(grid, rule)?, cache: JumpCache::new(), cells })
    }

    /// Every cell from `goal` back to `start`.
    pub fn ancestors(&self, start: Point, goal: Point) -> impl Iterator<Item = Point> {
        let parent = |cell: Point| Point::from(self.cells[self.table.index(cell)].0);
        let jump_points = std::iter::successors(Some(goal), move |&cell| Some(parent(cell)));
        let jumps = jump_points.take_while(move |&cell| cell != start).flat_map(move |cell| {
            let (trunk, steps) = pruning::trunk(self.table.rule, parent(cell), cell);
            let turn = parent(cell).jump(trunk, steps);
            line(cell, turn).chain(line(turn, parent(cell)))
        });
        std::iter::once(goal).chain(jumps)
    }
}

/// The cells after `from` up to `to`, which lies straight or diagonally from it.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let steps = 1..right.abs().max(down.abs()) + 1;
    steps.map(move |step| Point::new(from.x + right.signum() * step, from.y + down.signum() * step))
}

impl Successors<PackedLabels> for Jumps<'_> {
    #[inline(always)]
    fn directions(&self, node: Node<Ticks>, _: &mut PackedLabels) -> Directions {
        self.memory.table.onward(node.state.cell, node.state.heading)
    }

    #[inline(always)]
    fn for_each(
        &mut self,
        State { cell: from, .. }: State,
        directions: Directions,
        mut offer: impl FnMut(State, Ticks) -> bool,
    ) {
        let mut offer =
            |Successor { cell, cost, entered }| offer(State { cell, heading: Some(entered) }, cost);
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
            let mut memory = JumpMemory::new(&grid, rule).unwrap();
            for (&from, &goal) in free.iter().flat_map(|a| free.iter().map(move |b| (a, b))) {
                let entered = Direction::from_index((goal.x + goal.y) as usize);
                let directions = memory.table.onward(from, Some(entered));
                let (mut scanned, mut followed) = (Vec::new(), Vec::new());
                let scan = Scan { table: &memory.table, goal: Some(goal) };
                scan.jumps(from, directions, |successor| scanned.push(successor));
                Jumps { memory: &mut memory, goal }.for_each(
                    State::at(from),
                    directions,
                    |state, cost| {
                        followed.push(Successor {
                            cell: state.cell,
                            cost,
                            entered: state.heading.unwrap(),
                        });
                        false
                    },
                );
                assert_eq!(followed, scanned, "{rule:?} from {from} to {goal}");
            }
        }
    }
}
