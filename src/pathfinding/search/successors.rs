//! Successors: where a search can go from a state, and what that costs.

use std::marker::PhantomData;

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

/// The moves that [`Moves`] defines, under any rules.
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
        let steps = match (&mut self.jumps, self.side) {
            (Some((memory, goal)), _) => {
                keep(memory.jumps(moves, from.state, *goal, order), is_useful, found)
            }
            (_, Side::Forward) => keep(moves.steps_from(from.state, order), is_useful, found),
            (_, Side::Backward) => keep(moves.steps_into(from.state, order), is_useful, found),
        };
        if moves.grid.links().is_empty() { steps } else { self.add_links(from.state, steps) }
    }

    #[inline(always)]
    fn for_each(&mut self, _: State, count: usize, mut offer: impl FnMut(State, Cost)) {
        self.found[..count].iter().for_each(|step| offer(step.to, step.cost));
    }
}

impl GeneralSuccessors<'_> {
    /// Puts the ways through links after the first `steps` moves, and counts them all.
    #[inline(never)]
    fn add_links(&mut self, from: State, steps: usize) -> usize {
        self.found.truncate(steps);
        self.found.extend(self.moves.through_links(from, self.side));
        self.found.len()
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

/// What a copy of the loop may assume, so that the compiler can leave the other cases out.
pub(crate) trait Case: Copy {
    /// Whether the method is A*'s own.
    const IS_USUAL: bool = true;
    const HAS_TERRAIN: bool = true;
    /// Whether one cell tends to open the same neighbours as the last, so that a branch for each
    /// direction is guessed right.
    const IS_PREDICTABLE: bool = true;

    /// What each neighbour of `cell` costs, in the units of `scale`.
    fn ground(grid: &Grid, cell: Point, scale: Scale) -> [u64; 8];
}

/// The usual search, with no terrain.
#[derive(Clone, Copy)]
pub(crate) struct Flat;

/// The usual search, with costs from 1 to 9.
#[derive(Clone, Copy)]
pub(crate) struct Digits;

/// The usual search, with some other cost.
#[derive(Clone, Copy)]
pub(crate) struct AnyCost;

/// Any search on any ground.
#[derive(Clone, Copy)]
pub(crate) struct Unusual;

impl Case for Flat {
    const HAS_TERRAIN: bool = false;

    #[inline(always)]
    fn ground(_: &Grid, _: Point, _: Scale) -> [u64; 8] {
        [1; 8]
    }
}

impl Case for Digits {
    #[inline(always)]
    fn ground(grid: &Grid, cell: Point, _: Scale) -> [u64; 8] {
        let digits = grid.digits_around(cell);
        std::array::from_fn(|at| digits[at].into())
    }
}

impl Case for AnyCost {
    const IS_PREDICTABLE: bool = false;

    #[inline(always)]
    fn ground(grid: &Grid, cell: Point, scale: Scale) -> [u64; 8] {
        let cells = grid.cells_around(cell);
        std::array::from_fn(|at| scale.units(cells[at]))
    }
}

impl Case for Unusual {
    const IS_USUAL: bool = false;

    #[inline(always)]
    fn ground(grid: &Grid, cell: Point, scale: Scale) -> [u64; 8] {
        match (grid.has_terrain(), grid.has_only_digits()) {
            (false, _) => Flat::ground(grid, cell, scale),
            (true, true) => Digits::ground(grid, cell, scale),
            (true, false) => AnyCost::ground(grid, cell, scale),
        }
    }
}

/// The same steps in ticks, for packed labels.
#[derive(Clone, Copy)]
pub(crate) struct FastSuccessors<'a, C> {
    grid: &'a Grid,
    rule: Diagonal,
    scale: Scale,
    side: Side,
    only_cheaper: bool,
    order: [Direction; 8],
    case: PhantomData<C>,
}

impl<'a> FastSuccessors<'a, Unusual> {
    #[inline(always)]
    pub fn new(moves: Moves<'a>, scale: Scale, method: Method, side: Side) -> Self {
        let (only_cheaper, order) = (method.compares_costs(), method.order.directions());
        let (grid, rule) = (moves.grid, moves.rules.diagonal());
        Self { grid, rule, scale, side, only_cheaper, order, case: PhantomData }
    }

    #[inline(always)]
    pub fn assuming<C: Case>(self) -> FastSuccessors<'a, C> {
        let Self { grid, rule, scale, side, only_cheaper, order, .. } = self;
        FastSuccessors { grid, rule, scale, side, only_cheaper, order, case: PhantomData }
    }
}

impl<C: Case> Successors<PackedLabels> for FastSuccessors<'_, C> {
    /// The directions, and the cost of a step in each of the eight.
    type Selection = (Directions, [Ticks; 8]);

    #[inline(always)]
    fn select(&mut self, node: Node<Ticks>, labels: &mut PackedLabels) -> Self::Selection {
        let (grid, cell, scale) = (self.grid, node.state.cell, self.scale);
        // A backward search retraces a step that entered the cell it is leaving.
        let ground = match self.side {
            Side::Backward if C::HAS_TERRAIN => {
                [scale.units(grid.get(cell).unwrap_or(Cell::WALL)); 8]
            }
            _ => C::ground(grid, cell, scale),
        };
        let costs = std::array::from_fn(|at| scale.step(Direction::ALL[at]).times(ground[at]));
        let legal = labels.moves(cell, || grid.moves(cell, self.rule));
        match C::IS_USUAL || self.only_cheaper {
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
        if !C::IS_PREDICTABLE {
            for direction in useful {
                offer(from.step(direction), costs[direction as usize]);
            }
            return;
        }
        if C::IS_USUAL {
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
