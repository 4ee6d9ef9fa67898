//! Expanders: where a search can go from a cell.

mod jump_table;
mod jumps;
mod neighbours;
mod pruning;

pub(super) use jump_table::JumpTable;
pub(super) use jumps::Jumps;
pub(super) use neighbours::{Neighbours, PlainNeighbours};

use super::{
    Cost,
    labels::{Labels, Node},
};
use crate::grid::{Direction, Directions, Point};

/// A cell that can be reached from the one being expanded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Successor {
    pub cell: Point,
    pub cost: Cost,
    /// The direction of the last step to it.
    pub entered: Direction,
}

pub(super) trait Expander: Copy {
    /// The directions worth following from `node`.
    fn directions(self, node: Node, labels: &mut Labels) -> Directions;

    /// Calls `found` with each successor that lies in `direction`.
    fn follow(self, from: Point, direction: Direction, found: impl FnMut(Successor));

    /// Notes a cell's new parent. The label says as much when that is a neighbour.
    #[inline]
    fn adopt(self, _cell: Point, _parent: Point) {}
}
