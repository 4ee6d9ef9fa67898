//! Successors: where a search can go from a state, and what that costs.

mod jump_cache;
mod jump_table;
mod jumps;
mod neighbours;
mod pruning;
mod scan;

pub(super) use jumps::{JumpMemory, Jumps};
pub(super) use neighbours::{FlatNeighbours, Neighbours, TerrainNeighbours};

use super::labels::{Labels, Node, State};
use crate::grid::Directions;

pub(super) trait Successors<L: Labels> {
    /// The directions worth following from `node`.
    fn directions(&self, node: Node<L::Cost>, labels: &mut L) -> Directions;

    /// Offers each state that lies in those directions, with the cost of getting there. `offer`
    /// says whether it was accepted.
    fn for_each(
        &mut self,
        from: State,
        directions: Directions,
        offer: impl FnMut(State, L::Cost) -> bool,
    );
}
