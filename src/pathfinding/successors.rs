//! Successors: where a search can go from a state, and what that costs. Those here are one step
//! away, and those of [jump point search](super::jumps) are further.

use super::labels::{Labels, Node, PackedLabels, PlainLabels, State};
use super::{Order, Side, units::Ticks};
use crate::grid::{Cell, Cost, Diagonal, Directions, Grid, Point, Rules};

pub(super) trait Successors<L: Labels> {
    /// Names some successors, such as by their directions.
    type Selection;

    /// The successors of `node` that are worth offering.
    fn select(&mut self, node: Node<L::Cost, L::Id>, labels: &mut L) -> Self::Selection;

    /// Offers each of them, with the cost of getting there.
    fn for_each(
        &mut self,
        from: State<L::Id>,
        selection: Self::Selection,
        offer: impl FnMut(State<L::Id>, L::Cost),
    );
}

/// What the ground multiplies a step's cost by. A backward search retraces a step that entered the
/// cell it is leaving.
#[inline(always)]
fn ground(grid: &Grid, side: Side, from: Point, to: Point) -> u64 {
    let entered = if side == Side::Forward { to } else { from };
    grid.get(entered).and_then(Cell::cost).unwrap_or(1).into()
}

/// Every legal step, under any rules and in any order.
pub(super) struct Neighbours<'a> {
    pub grid: &'a Grid,
    pub rules: Rules,
    pub order: Order,
    pub side: Side,
}

impl Successors<PlainLabels> for Neighbours<'_> {
    type Selection = Directions;

    #[inline(always)]
    fn select(&mut self, node: Node<Cost>, _: &mut PlainLabels) -> Directions {
        self.grid.moves(node.state.cell, self.rules.diagonal())
    }

    #[inline(always)]
    fn for_each(&mut self, from: State, legal: Directions, mut offer: impl FnMut(State, Cost)) {
        for direction in self.order.directions().into_iter().filter(|&one| legal.contains(one)) {
            let to = from.step(direction);
            let ground = ground(self.grid, self.side, from.cell, to.cell);
            let step = self.rules.step_costs().of(direction).times(ground);
            offer(to, step + self.rules.turn(from.heading, direction));
        }
    }
}

/// [`Neighbours`] at the default costs and in the default order.
#[derive(Clone, Copy)]
pub(super) struct TerrainNeighbours<'a> {
    pub grid: &'a Grid,
    pub rule: Diagonal,
    pub side: Side,
}

impl Successors<PackedLabels> for TerrainNeighbours<'_> {
    type Selection = Directions;

    #[inline(always)]
    fn select(&mut self, node: Node<Ticks>, labels: &mut PackedLabels) -> Directions {
        labels.moves(node.state.cell, || self.grid.moves(node.state.cell, self.rule))
    }

    #[inline(always)]
    fn for_each(&mut self, from: State, legal: Directions, mut offer: impl FnMut(State, Ticks)) {
        for direction in legal {
            let to = from.step(direction);
            offer(
                to,
                Ticks::of_step(direction).times(ground(self.grid, self.side, from.cell, to.cell)),
            );
        }
    }
}

/// [`TerrainNeighbours`] for A* on a map without terrain. It leaves out the steps that A* would
/// skip anyway.
pub(super) struct FlatNeighbours<'a>(pub TerrainNeighbours<'a>);

impl Successors<PackedLabels> for FlatNeighbours<'_> {
    type Selection = Directions;

    #[inline(always)]
    fn select(&mut self, node: Node<Ticks>, labels: &mut PackedLabels) -> Directions {
        self.0.select(node, labels) & labels.improvable(node)
    }

    #[inline(always)]
    fn for_each(&mut self, from: State, useful: Directions, mut offer: impl FnMut(State, Ticks)) {
        useful.unrolled(
            #[inline(always)]
            |direction| offer(from.step(direction), Ticks::of_step(direction)),
        );
    }
}
