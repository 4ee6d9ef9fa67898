//! Successors one step away.

use super::{Cost, Expander, Labels, Node, Successor};
use crate::{
    grid::{Cell, Diagonal, Directions, Grid, Point},
    pathfinding::Side,
};

/// Every legal step, at the cost of the ground.
#[derive(Clone, Copy)]
pub(in crate::pathfinding) struct Neighbours<'a> {
    pub grid: &'a Grid,
    pub rule: Diagonal,
    pub side: Side,
}

impl Expander for Neighbours<'_> {
    #[inline(always)]
    fn directions(&self, node: Node, labels: &mut Labels) -> Directions {
        labels.moves(node.place, || self.grid.moves(node.place.cell, self.rule))
    }

    #[inline(always)]
    fn follow(
        &mut self,
        from: Point,
        directions: Directions,
        mut offer: impl FnMut(Successor) -> bool,
    ) {
        for direction in directions {
            let cell = from.step(direction);
            // A backward search retraces a step that entered the cell it is leaving.
            let entered = if self.side == Side::Forward { cell } else { from };
            let ground = self.grid.get(entered).and_then(Cell::cost).unwrap_or(1);
            let cost = Cost::of_step(direction).times(ground.into());
            offer(Successor { cell, cost, entered: direction });
        }
    }
}

/// [`Neighbours`] for A* on a map without terrain. It leaves out the steps that A* would decline.
pub(in crate::pathfinding) struct PlainNeighbours<'a>(pub Neighbours<'a>);

impl Expander for PlainNeighbours<'_> {
    #[inline(always)]
    fn directions(&self, node: Node, labels: &mut Labels) -> Directions {
        self.0.directions(node, labels) & labels.improvable(node)
    }

    #[inline(always)]
    fn follow(
        &mut self,
        from: Point,
        directions: Directions,
        mut offer: impl FnMut(Successor) -> bool,
    ) {
        directions.unrolled(
            #[inline(always)]
            |direction| {
                let (cell, cost) = (from.step(direction), Cost::of_step(direction));
                offer(Successor { cell, cost, entered: direction });
            },
        );
    }
}
