//! Successors: where a search can go from a state, and what that costs.

use super::jumps::JumpMemory;
use super::labels::{GeneralLabels, Labels, Node, PackedLabels};
use super::units::{Scale, Ticks};
use super::{Method, Side};
use crate::grid::{Cell, Cost, Diagonal, Direction, Directions, Grid, Point};
use crate::pathfinding::{Move, Moves, State};

pub(crate) trait Successors<L: Labels> {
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

/// The steps that [`Moves`] defines, under any rules.
pub(crate) struct GeneralSuccessors<'a> {
    pub moves: Moves<'a>,
    pub method: Method,
    pub side: Side,
    /// In jump point search, the jumps towards this goal take the place of the steps.
    pub jumps: Option<(&'a mut JumpMemory, Point)>,
    pub found: &'a mut Vec<Move>,
}

impl Successors<GeneralLabels> for GeneralSuccessors<'_> {
    /// How many of the moves in `found` count.
    type Selection = usize;

    #[inline(always)]
    fn select(&mut self, from: Node<Cost>, labels: &mut GeneralLabels) -> usize {
        let Self { moves, method, .. } = *self;
        let (found, order) = (&mut *self.found, method.order);
        let is_useful = |step: Move| {
            labels.is_improved_by(step.to, from.g + step.cost) | !method.compares_costs()
        };
        match (&mut self.jumps, self.side) {
            (Some((memory, goal)), _) => {
                keep(memory.jumps(moves, from.state, *goal, order), is_useful, found)
            }
            (_, Side::Forward) => keep(moves.successors(from.state, order), is_useful, found),
            (_, Side::Backward) => keep(moves.predecessors(from.state, order), is_useful, found),
        }
    }

    #[inline(always)]
    fn for_each(&mut self, _: State, count: usize, mut offer: impl FnMut(State, Cost)) {
        self.found[..count].iter().for_each(|step| offer(step.to, step.cost));
    }
}

/// Puts the useful moves at the front of `found`, and counts them. Leaving out those that the loop
/// would skip takes no branch here, which is far cheaper than mispredicting a few there.
#[inline(always)]
fn keep(
    moves: impl Iterator<Item = Move>,
    is_useful: impl Fn(Move) -> bool,
    found: &mut Vec<Move>,
) -> usize {
    let mut count = 0;
    for step in moves {
        if count == found.len() {
            found.push(step);
        }
        found[count] = step;
        count += usize::from(is_useful(step));
    }
    count
}

/// The same steps in ticks, for packed labels. `IS_FLAT` promises that there is no terrain, and
/// `IS_USUAL` that the method is A*'s own. They let the compiler leave the other cases out.
#[derive(Clone, Copy)]
pub(crate) struct FastSuccessors<'a, const IS_FLAT: bool, const IS_USUAL: bool> {
    grid: &'a Grid,
    rule: Diagonal,
    scale: Scale,
    side: Side,
    only_cheaper: bool,
    order: [Direction; 8],
}

impl<'a, const IS_FLAT: bool, const IS_USUAL: bool> FastSuccessors<'a, IS_FLAT, IS_USUAL> {
    #[inline(always)]
    pub fn new(moves: Moves<'a>, scale: Scale, method: Method, side: Side) -> Self {
        let (only_cheaper, order) = (method.compares_costs(), method.order.directions());
        Self { grid: moves.grid, rule: moves.rules.diagonal(), scale, side, only_cheaper, order }
    }
}

impl<const IS_FLAT: bool, const IS_USUAL: bool> Successors<PackedLabels>
    for FastSuccessors<'_, IS_FLAT, IS_USUAL>
{
    /// The directions, and the cost of a step in each of the eight.
    type Selection = (Directions, [Ticks; 8]);

    #[inline(always)]
    fn select(&mut self, node: Node<Ticks>, labels: &mut PackedLabels) -> Self::Selection {
        let (grid, cell) = (self.grid, node.state.cell);
        // A backward search retraces a step that entered the cell it is leaving.
        let ground = match self.side {
            _ if IS_FLAT || !IS_USUAL && !grid.has_terrain() => [Cell::FREE; 8],
            Side::Forward => grid.around(cell),
            Side::Backward => [grid.get(cell).unwrap_or(Cell::WALL); 8],
        };
        let costs = std::array::from_fn(|at| {
            self.scale.step(Direction::ALL[at]).times(ground[at].cost().unwrap_or(0).into())
        });
        let legal = labels.moves(cell, || grid.moves(cell, self.rule));
        match IS_USUAL || self.only_cheaper {
            true => (legal & labels.improvable(node, costs), costs),
            false => (legal & labels.unclosed(cell), costs),
        }
    }

    #[inline(always)]
    fn for_each(
        &mut self,
        from: State,
        (useful, costs): Self::Selection,
        mut offer: impl FnMut(State, Ticks),
    ) {
        if IS_USUAL {
            return useful.unrolled(
                #[inline(always)]
                |direction| offer(from.step(direction), costs[direction as usize]),
            );
        }
        for place in Directions::from_fn(|place| useful.contains(self.order[place as usize])) {
            let direction = self.order[place as usize];
            offer(from.step(direction), costs[direction as usize]);
        }
    }
}
