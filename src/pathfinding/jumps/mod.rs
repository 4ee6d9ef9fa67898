//! Jump point search: A* whose neighbours are a jump away.
//!
//! | File | Its job |
//! |---|---|
//! | [`pruning`] | Which turns a shortest path may have to take |
//! | [`shape`] | The cells that a jump passes over |
//! | [`boards`] | Where a straight run ends, found 64 cells at a time |
//! | [`scan`] | The jumps from one cell |
//! | [`cache`] | The jumps that earlier searches found |
//!
//! Nothing is worked out before a search needs it, and an edit spoils only what depended on the
//! cells around it.

mod boards;
mod cache;
mod pruning;
mod scan;
mod shape;

pub(super) use shape::fill_in;
pub use shape::jumped_cells;

use std::ops::Range;

use boards::Boards;
use cache::{Cache, Jump};
use scan::Scan;
use shape::Shape;

use super::labels::{Labels, Node, Number, PlainLabels, SparseLabels, State};
use super::{Order, successors::Successors, units::Ticks};
use crate::OutOfMemory;
use crate::grid::{Cost, Diagonal, Directions, Grid, Point, StepCosts};

/// What jump point search has learnt about one map under one diagonal rule.
pub(super) struct JumpMemory {
    boards: Boards,
    cache: Cache,
}

impl JumpMemory {
    pub fn new(grid: &Grid, rule: Diagonal) -> Result<Self, OutOfMemory> {
        Ok(Self { boards: Boards::new(grid.size(), rule)?, cache: Cache::new(grid.size()) })
    }

    /// Takes note that `cell` of `grid` has become a wall or stopped being one.
    pub fn update_around(&mut self, grid: &Grid, cell: Point) {
        self.boards.update_around(grid, cell);
        self.cache.spoil_around(cell);
    }
}

/// The jumps under any step costs and in any order. Each is scanned when it is needed.
pub(super) struct AnyJumps<'a> {
    pub grid: &'a Grid,
    pub memory: &'a mut JumpMemory,
    pub goal: Point,
    pub steps: StepCosts,
    pub order: Order,
}

impl Successors<PlainLabels> for AnyJumps<'_> {
    type Selection = Directions;

    fn select(&mut self, node: Node<Cost>, _: &mut PlainLabels) -> Directions {
        let State { cell, heading, .. } = node.state;
        pruning::onward(self.memory.boards.rule(), heading, self.grid.free_around(cell))
    }

    fn for_each(&mut self, from: State, onward: Directions, mut offer: impl FnMut(State, Cost)) {
        let rule = self.memory.boards.rule();
        let mut found = Vec::new();
        let mut scan = Scan::new(self.grid, &mut self.memory.boards, from.cell, self.goal);
        for direction in self.order.directions() {
            scan.jumps(onward & Directions::NONE.with(direction), &mut found);
        }
        for to in found {
            let (straight, diagonal) = Shape::new(rule, from.cell, to.cell).steps();
            offer(
                to,
                self.steps.straight().times(straight) + self.steps.diagonal().times(diagonal),
            );
        }
    }
}

/// [`AnyJumps`] at the default costs and in the default order, from the cache where it has them.
pub(super) struct CachedJumps<'a> {
    pub grid: &'a Grid,
    pub memory: &'a mut JumpMemory,
    pub goal: Point,
}

impl CachedJumps<'_> {
    /// Scans the jumps from `from`, and gives their places in the cache.
    #[inline(never)]
    fn scan(&mut self, from: State<Number>, labels: &mut SparseLabels) -> Range<usize> {
        let JumpMemory { boards, cache } = self.memory;
        let rule = boards.rule();
        let onward = pruning::onward(rule, from.heading, self.grid.free_around(from.cell));
        let mut scan = Scan::new(self.grid, boards, from.cell, self.goal);
        let found = &mut std::mem::take(&mut cache.found);
        scan.jumps(onward, found);

        // A list that ends on the goal would be wrong for a search with another.
        let is_reusable = found.iter().all(|to| to.cell != self.goal);
        let places = cache.add(found.drain(..).map(|to| {
            let (straight, diagonal) = Shape::new(rule, from.cell, to.cell).steps();
            let cost = Ticks::STRAIGHT.times(straight) + Ticks::DIAGONAL.times(diagonal);
            Jump::new(labels.identify(to), cost)
        }));
        // A lone search never comes back to a jump point, so only later ones fill the cache.
        if is_reusable && labels.searches() > 1 {
            cache.keep(from, scan.bounds());
        }
        cache.found = std::mem::take(found);
        places
    }
}

impl Successors<SparseLabels> for CachedJumps<'_> {
    type Selection = Range<usize>;

    #[inline(always)]
    fn select(&mut self, node: Node<Ticks, Number>, labels: &mut SparseLabels) -> Range<usize> {
        let JumpMemory { boards, cache } = self.memory;
        // Cached jumps pass over the goal, so they serve only where none could meet it.
        match cache.get(node.state) {
            Some(list)
                if !list.bounds.contains(self.goal)
                    || !Scan::new(self.grid, boards, node.state.cell, self.goal)
                        .may_meet_goal() =>
            {
                list.places()
            }
            _ => self.scan(node.state, labels),
        }
    }

    #[inline(always)]
    fn for_each(
        &mut self,
        _: State<Number>,
        places: Range<usize>,
        mut offer: impl FnMut(State<Number>, Ticks),
    ) {
        for jump in self.memory.cache.jumps(places) {
            offer(jump.state(), jump.cost());
        }
    }
}
