//! The memory that searches work in, and which kind of it a search gets.

use super::jumps::JumpMemory;
use super::labels::{GeneralLabels, Labels, MAX_G, Node, PackedLabels, SparseLabels};
use super::open::{FastLists, Heap};
use super::units::{Scale, Ticks};
use super::{Method, Reopen};
use crate::OutOfMemory;
use crate::grid::{Cell, Cost, CostBounds, Grid, Point, Rules, Size, StepCosts};
use crate::pathfinding::{Heuristic, Move, Moves, Order, Settings, State, Stop, Ties, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    /// Fast: one word for each cell.
    Packed(Scale),
    /// Fast: one word for each jump point.
    Sparse(Scale),
    /// A list of states with exact costs, which serves whatever [`Moves`] defines.
    General,
}

impl Storage {
    /// The fastest storage that can run these effective settings.
    pub fn choose(moves: Moves, settings: Settings, goals: usize) -> Self {
        // Every rule is named, so that a new one cannot be left out of this choice. The facing
        // matters only with a turn cost, and the body and the inflation are in the grid already.
        // Smoothing, the range and the cost of every goal are worked out apart from the search.
        let Rules {
            diagonal: _,
            step_costs,
            turn_cost,
            facing: _,
            body: _,
            inflation: _,
            wrap: _,
            is_smooth: _,
            range: _,
            is_every_goal: _,
        } = *moves.rules;
        let Method { priority, accumulate: _, revisit: _, reopen, deepens, stop, order, ties } =
            settings.method();
        let (steps, ground) = match (priority.counts_steps(), moves.grid.cost_bounds()) {
            (true, ground) => (StepCosts::default(), CostBounds { unit: Cell::GRAINS, ..ground }),
            (false, ground) => (step_costs, ground),
        };
        let Some(scale) = Scale::of(steps, ground) else { return Self::General };

        // Rounding h to ticks can change which cells tie. That is harmless under the defaults, but
        // whoever sets a rule or a convention is comparing with a calculation of their own.
        let is_whole =
            settings.heuristic() != Heuristic::Euclidean && settings.weight() == Weight::default();
        let may_round = moves.grid.has_only_digits()
            && (steps, order, ties, goals) == (StepCosts::default(), Order::USUAL, Ties::Newest, 1);
        let fits = moves.is_plain()
            && turn_cost == Cost::ZERO
            && reopen == Reopen::Never
            && !deepens
            && !matches!(settings.heuristic(), Heuristic::Formula(_))
            && scale.longest.0 <= MAX_G
            && (is_whole || may_round);
        match settings.algorithm().jumps() {
            false if fits => Self::Packed(scale),
            true if fits && order == Order::USUAL && stop == Stop::Taken => Self::Sparse(scale),
            _ => Self::General,
        }
    }
}

/// It is for one grid, one diagonal rule and one margin. Each part is made when it is first needed,
/// and then reused. Only bidirectional search needs both sides.
#[derive(Default)]
pub(crate) struct Workspace {
    pub(super) packed: [Option<Packed>; 2],
    pub(super) general: [Option<General>; 2],
    pub(super) sparse: Option<Sparse>,
    /// Its cache refers to the labels of `sparse`.
    pub(super) jumps: Option<JumpMemory>,
}

pub(super) struct Packed {
    pub labels: PackedLabels,
    pub lists: FastLists,
}

pub(super) struct Sparse {
    pub labels: SparseLabels,
    pub heap: Heap<Ticks>,
}

pub(super) struct General {
    pub labels: GeneralLabels,
    pub heap: Heap<Cost>,
    /// Room for the moves from one state.
    pub found: Vec<Move>,
}

/// The costs and parents that a search with one side has left, taken out of its workspace.
pub(crate) enum Tree {
    Packed(PackedLabels),
    General(GeneralLabels),
}

impl Workspace {
    /// Takes note that `cell` of `grid` has become a wall or stopped being one.
    pub fn update_around(&mut self, grid: &Grid, cell: Point) {
        for packed in self.packed.iter_mut().flatten() {
            packed.labels.forget_moves_around(cell);
        }
        if let Some(jumps) = &mut self.jumps {
            jumps.update_around(grid, cell);
        }
    }
}

impl Packed {
    pub fn new(size: Size, scale: Scale) -> Result<Self, OutOfMemory> {
        Ok(Self { labels: PackedLabels::new(size, scale)?, lists: FastLists::default() })
    }
}

impl Sparse {
    pub fn new(size: Size, scale: Scale) -> Result<Self, OutOfMemory> {
        Ok(Self { labels: SparseLabels::new(size, scale)?, heap: Heap::default() })
    }
}

impl General {
    pub fn get<'a>(
        slot: &'a mut Option<Self>,
        moves: Moves,
        method: Method,
    ) -> Result<&'a mut Self, OutOfMemory> {
        slot.take_if(|general| !general.labels.suits(moves, method));
        let general = get_or_make(slot, || {
            let labels = GeneralLabels::new(moves, method)?;
            Ok(Self { labels, heap: Heap::default(), found: Vec::new() })
        })?;
        general.heap.with_ties(method.ties);
        Ok(general)
    }
}

impl Tree {
    /// Each state on `cell` that was reached, with its cost. `cell` is on the map.
    pub fn states(&self, cell: Point) -> impl Iterator<Item = (State, Cost)> {
        let (mut packed, mut general) = (None, None);
        match self {
            Self::Packed(it) => packed = it.best(cell).map(|node| (node.state, it.to_cost(node.g))),
            Self::General(it) => general = Some(it.keys(cell).map(|key| it.node(key))),
        }
        packed.into_iter().chain(general.into_iter().flatten().map(|Node { state, g }| (state, g)))
    }

    /// The parent of a state that was reached, unless the search started there.
    pub fn parent(&self, state: State) -> Option<State> {
        match self {
            Self::Packed(labels) => labels.parent(state),
            Self::General(labels) => labels.parent(state),
        }
    }
}

pub(super) fn get_or_make<T>(
    slot: &mut Option<T>,
    make: impl FnOnce() -> Result<T, OutOfMemory>,
) -> Result<&mut T, OutOfMemory> {
    match slot {
        Some(value) => Ok(value),
        None => Ok(slot.insert(make()?)),
    }
}
