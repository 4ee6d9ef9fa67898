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

use boards::Boards;
use cache::{Cache, Jump};
use scan::Scan;
pub(crate) use shape::fill_in;
pub use shape::jumped_cells;

use super::labels::{Labels, Node, Number, SparseLabels};
use super::successors::Successors;
use super::units::{Scale, Ticks};
use crate::OutOfMemory;
use crate::grid::{Cell, Diagonal, Directions, Grid, Point};
use crate::pathfinding::{Move, Moves, Order, State};

/// What jump point search has learnt about one map under one diagonal rule.
pub(crate) struct JumpMemory {
    boards: Boards,
    cache: Cache,
    // Room for the jumps from one cell: as they are scanned, as they are cached, and those of them
    // that are worth offering.
    found: Vec<State>,
    packed: Vec<Jump>,
    useful: Vec<(State<Number>, Ticks)>,
}

impl JumpMemory {
    pub fn new(grid: &Grid, rule: Diagonal) -> Result<Self, OutOfMemory> {
        let (boards, cache) = (Boards::new(grid.size(), rule)?, Cache::new(grid.size()));
        Ok(Self { boards, cache, found: Vec::new(), packed: Vec::new(), useful: Vec::new() })
    }

    /// Takes note that `cell` of `grid` has become a wall or stopped being one.
    pub fn update_around(&mut self, grid: &Grid, cell: Point) {
        self.boards.update_around(grid, cell);
        self.cache.spoil_around(cell);
    }

    /// The jumps from `from` under any step costs and in any order, scanned afresh.
    pub fn jumps<'a>(
        &'a mut self,
        Moves { grid, rules }: Moves<'a>,
        from: State,
        goal: Point,
        order: Order,
    ) -> impl Iterator<Item = Move> + 'a {
        let onward = pruning::onward(rules.diagonal(), from.heading, grid.free_around(from.cell));
        let mut scan = Scan::new(grid, &mut self.boards, from.cell, goal);
        for direction in order.directions() {
            scan.jumps(onward & Directions::NONE.with(direction), &mut self.found);
        }
        self.found.drain(..).map(move |to| {
            let (straight, diagonal) = shape::steps(rules.diagonal(), from.cell, to.cell);
            Move {
                to,
                cost: rules.step_costs().total(straight, diagonal).times(Cell::GRAINS.into()),
            }
        })
    }
}

/// The jumps in ticks and in the default order, from the cache where it has them.
pub(crate) struct CachedJumps<'a> {
    pub grid: &'a Grid,
    pub memory: &'a mut JumpMemory,
    pub goal: Point,
    pub scale: Scale,
}

impl CachedJumps<'_> {
    /// Scans the jumps from `from` into `packed`, and caches them if that may pay.
    #[inline(never)]
    fn scan(&mut self, from: State<Number>, labels: &mut SparseLabels) {
        let JumpMemory { boards, cache, found, packed, .. } = self.memory;
        let onward = pruning::onward(boards.rule(), from.heading, self.grid.free_around(from.cell));
        let mut scan = Scan::new(self.grid, boards, from.cell, self.goal);
        scan.jumps(onward, found);

        // A lone search never comes back to a jump point, so only later ones fill the cache. A jump
        // that ends on the goal would be wrong for a search with another.
        let is_reusable = labels.searches() > 1 && found.iter().all(|to| to.cell != self.goal);
        packed.clear();
        for to in found.drain(..) {
            packed.push(cache::pack(labels.identify(to)));
        }
        if is_reusable {
            cache.keep(from, scan.bounds(), packed);
        }
    }
}

impl Successors<SparseLabels> for CachedJumps<'_> {
    /// How many of the jumps in `useful` count.
    type Selection = usize;

    #[inline(always)]
    fn select(&mut self, from: Node<Ticks, Number>, labels: &mut SparseLabels) -> usize {
        let (grid, goal, cell) = (self.grid, self.goal, from.state.cell);
        // Cached jumps pass over the goal, so they serve only where none could meet it.
        let cached = self.memory.cache.get(from.state).filter(|(bounds, _)| {
            !bounds.contains(goal)
                || !Scan::new(grid, &mut self.memory.boards, cell, goal).may_meet_goal()
        });
        let jumps = match cached {
            Some((_, jumps)) => jumps,
            None => {
                self.scan(from.state, labels);
                &self.memory.packed
            }
        };

        // Most jumps improve nothing. Leaving them out without a branch is far cheaper than
        // mispredicting a few, and lets the processor fetch all their labels at once.
        let (rule, useful, mut count) = (self.memory.boards.rule(), &mut self.memory.useful, 0);
        if useful.len() < jumps.len() {
            useful.resize(jumps.len(), (from.state, from.g));
        }
        for &jump in jumps {
            let (number, direction) = cache::unpack(jump);
            let to = State::entered(labels.cell(number), direction).with_id(number);
            let (straight, diagonal) = shape::steps(rule, cell, to.cell);
            let cost = self.scale.straight.times(straight) + self.scale.diagonal.times(diagonal);
            useful[count] = (to, cost);
            count += usize::from(labels.is_improved_by(to, from.g + cost));
        }
        count
    }

    #[inline(always)]
    fn for_each(
        &mut self,
        _: State<Number>,
        count: usize,
        mut offer: impl FnMut(State<Number>, Ticks),
    ) {
        for &(to, cost) in &self.memory.useful[..count] {
            offer(to, cost);
        }
    }
}
