//! Successors: where a search can go from a state, and what that costs. Those here are one step
//! away, and those of [jump point search](super::jumps) are further.

use super::labels::{Labels, Node, PackedLabels, PlainLabels, State};
use super::{Settings, Side, units::Ticks};
use crate::grid::{Cell, Cost, Diagonal, Direction, Directions, Grid, Point, Rules};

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
    grid: &'a Grid,
    rule: Diagonal,
    order: [Direction; 8],
    /// For each direction, a bit for its place in the order.
    places: [u8; 8],
    side: Side,
    /// Whether to leave out the steps that do not lower a g, because the search would skip them.
    only_cheaper: bool,
    /// What a step in each direction costs on plain ground.
    lengths: [Cost; 8],
    /// What it costs to turn to each direction, from each heading and then from none.
    turns: [[Cost; 8]; 9],
    /// What each step costs from the state that was selected last.
    costs: [Cost; 8],
}

impl<'a> Neighbours<'a> {
    pub fn new(grid: &'a Grid, rules: Rules, settings: Settings, side: Side) -> Self {
        let order = settings.conventions().order().directions();
        let mut places = [0; 8];
        (0..8).for_each(|place| places[order[place] as usize] = 1 << place);
        let turns =
            |heading| Direction::ALL.map(|to| rules.turn(Direction::ALL.get(heading).copied(), to));
        Self {
            grid,
            rule: rules.diagonal(),
            order,
            places,
            side,
            only_cheaper: settings.method().compares_costs(),
            lengths: Direction::ALL.map(|direction| rules.step_costs().of(direction)),
            turns: std::array::from_fn(turns),
            costs: [Cost::ZERO; 8],
        }
    }
}

impl Successors<PlainLabels> for Neighbours<'_> {
    /// A bit for each place in the order.
    type Selection = u8;

    /// Deciding without a branch is far cheaper than mispredicting a few.
    #[inline(always)]
    fn select(&mut self, Node { state: from, g }: Node<Cost>, labels: &mut PlainLabels) -> u8 {
        let turns = &self.turns[from.heading.map_or(8, |heading| heading as usize)];
        let mut selection = 0;
        for direction in self.grid.moves(from.cell, self.rule) {
            let (to, at) = (from.step(direction), direction as usize);
            let length = match self.grid.has_terrain() {
                true => self.lengths[at].times(ground(self.grid, self.side, from.cell, to.cell)),
                false => self.lengths[at],
            };
            self.costs[at] = length + turns[at];
            let is_useful = !self.only_cheaper | labels.is_improved_by(to, g + self.costs[at]);
            selection |= self.places[at] * u8::from(is_useful);
        }
        selection
    }

    #[inline(always)]
    fn for_each(&mut self, from: State, mut selection: u8, mut offer: impl FnMut(State, Cost)) {
        while selection != 0 {
            let direction = self.order[selection.trailing_zeros() as usize];
            offer(from.step(direction), self.costs[direction as usize]);
            selection &= selection - 1;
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

/// [`TerrainNeighbours`] for A*. It leaves out the steps that A* would skip anyway.
pub(super) struct UsefulNeighbours<'a, const HAS_TERRAIN: bool>(pub TerrainNeighbours<'a>);

impl<const HAS_TERRAIN: bool> Successors<PackedLabels> for UsefulNeighbours<'_, HAS_TERRAIN> {
    /// The directions, and the cost of a step in each of the eight.
    type Selection = (Directions, [Ticks; 8]);

    #[inline(always)]
    fn select(&mut self, node: Node<Ticks>, labels: &mut PackedLabels) -> Self::Selection {
        let (grid, cell) = (self.0.grid, node.state.cell);
        let ground = match self.0.side {
            _ if !HAS_TERRAIN => [Cell::FREE; 8],
            Side::Forward => grid.around(cell),
            Side::Backward => [grid.get(cell).unwrap_or(Cell::WALL); 8],
        };
        let costs = std::array::from_fn(|at| {
            Ticks::of_step(Direction::ALL[at]).times(ground[at].cost().unwrap_or(0).into())
        });
        (self.0.select(node, labels) & labels.improvable(node, costs), costs)
    }

    #[inline(always)]
    fn for_each(
        &mut self,
        from: State,
        (useful, costs): Self::Selection,
        mut offer: impl FnMut(State, Ticks),
    ) {
        useful.unrolled(
            #[inline(always)]
            |direction| offer(from.step(direction), costs[direction as usize]),
        );
    }
}
