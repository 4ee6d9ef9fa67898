//! Expanders: where a search can go from a cell.

mod jump_cache;
mod jump_table;
mod jumps;
mod neighbours;
mod pruning;
mod scan;

pub(super) use jumps::{JumpMemory, Jumps};
pub(super) use neighbours::{Neighbours, PlainNeighbours};

use super::{
    Cost,
    labels::{Labels, Node},
};
use crate::grid::{Direction, Directions, Point};

/// A cell that can be reached from the one being expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Successor {
    pub cell: Point,
    pub cost: Cost,
    /// The direction of the last step to it.
    pub entered: Direction,
}

pub(super) trait Expander {
    /// The directions worth following from `node`.
    fn directions(&self, node: Node, labels: &mut Labels) -> Directions;

    /// Offers each successor that lies in those directions, and is told whether it was taken.
    fn follow(&mut self, from: Point, directions: Directions, offer: impl FnMut(Successor) -> bool);
}
