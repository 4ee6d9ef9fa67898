//! Whether a theory could have given an answer.
//!
//! The program's order of neighbours and its ties are unknown. So the theory's search is run with
//! every tie decided in favour of the program's path, and fits if it then finds that very path.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Cause;
use super::theory::Theory;
use crate::OutOfMemory;
use crate::grid::{Cell, Cost, Grid, Point};
use crate::pathfinding::{Solver, Stop};
use crate::review::follower::{Follower, Label, Ties};
use crate::review::judge::Case;
use crate::review::model::Model;
use crate::review::problem::shortest;

/// When a tied cell is taken decides the g of others, so several orders are tried: four ways to
/// break ties, first with the path's cells ahead of the rest, and then with them taking their turn.
const ORDERS: u32 = 8;
/// If an open cell is never improved and the heuristic is consistent, far more depends on the ties.
/// Those orders are then tried again, and shuffled ones too, with each cell choosing among its
/// tied parents.
const LENIENT_ORDERS: u32 = 24;

/// A walk from the start to the goal, or a claim that there is none, on a case as the program saw it.
pub(super) struct Evidence {
    pub case: Case,
    pub cells: Vec<Point>,
    pub is_wrong: bool,
    /// The grid without its terrain, if it has any.
    flat: Option<Grid>,
    /// For each cell of the path but the first, the one before it.
    parents: Vec<Option<Point>>,
}

impl Evidence {
    pub fn new(case: Case, cells: Vec<Point>) -> Result<Self, OutOfMemory> {
        let size = case.grid.size();
        let mut parents = vec![None; size.area()];
        for pair in cells.windows(2) {
            size.index(pair[1]).into_iter().for_each(|index| parents[index] = Some(pair[0]));
        }
        let flat = case.grid.has_terrain().then(|| flattened(&case.grid));
        let mut evidence = Self { case, cells, is_wrong: false, flat, parents };
        evidence.is_wrong = !evidence.fits(&Theory::correct(evidence.case.rules))?;
        Ok(evidence)
    }

    pub fn fits(&self, theory: &Theory) -> Result<bool, OutOfMemory> {
        let grid = self.flat.as_ref().filter(|_| theory.ignores_terrain).unwrap_or(&self.case.grid);
        if self.cells.is_empty() {
            return Ok(!self.case.has_path(theory.rules.diagonal())?);
        }
        let mut solver = Solver::try_with_rules(grid, theory.rules)?;
        let Ok(path) = solver.path(&self.cells) else { return Ok(false) };
        let Some(model) = theory.search else {
            let least = shortest(&mut solver, self.case.start, &[self.case.goal])?;
            return Ok(least.is_some_and(|least| least.exact_cost() == path.exact_cost()));
        };
        let has = |cause| theory.causes.contains(&cause);
        let is_sensitive = has(Cause::OpenNotImproved)
            && !has(Cause::Overestimate)
            && !has(Cause::SquaredDistance);
        for order in 0..ORDERS + if is_sensitive { LENIENT_ORDERS } else { 0 } {
            if self.is_found_by(grid, model, order)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_found_by(&self, grid: &Grid, model: Model, order: u32) -> Result<bool, OutOfMemory> {
        let (goals, straight) = ([self.case.goal], model.rules.step_costs().straight());
        let ties = Favour { evidence: self, order, margin: straight.to_f64() * 1e-5 };
        let mut search = Follower::new(grid, self.case.start, &goals, model, ties)?;
        let stops_early = model.settings.conventions().stop() == Stop::Opened;
        let is_final = model.closes_for_good();
        while let Some(id) = search.best() {
            let label = search.labels[id];
            let parent = label.parent.map(|parent| search.labels[parent].cell);
            if is_final && self.parent(label.cell).is_some_and(|wanted| Some(wanted) != parent) {
                return Ok(false);
            }
            let goal = if label.cell == goals[0] {
                Some(id)
            } else {
                search.take(id)?;
                search.labels_at(goals[0]).next().filter(|_| stops_early)
            };
            if goal.is_some() {
                // Parents can form a cycle if g is not added up, but the comparison ends anyway.
                let back = std::iter::successors(goal, |&id| search.labels[id].parent);
                return Ok(back.map(|id| &search.labels[id].cell).eq(self.cells.iter().rev()));
            }
        }
        Ok(false)
    }

    fn parent(&self, cell: Point) -> Option<Point> {
        self.parents[self.case.grid.size().index(cell)?]
    }
}

/// Ties that favour the program's path.
struct Favour<'a> {
    evidence: &'a Evidence,
    order: u32,
    /// Ranks this close are tied, since the program rounds in its own way.
    margin: f64,
}

impl Ties for Favour<'_> {
    fn prefers(&self, cell: Point, parent: Point) -> bool {
        self.evidence.parent(cell) == Some(parent)
    }

    /// A cell of the path chooses its parent on the path. Any other chooses the most expensive,
    /// which keeps it out of the path's way.
    fn reorders(&self, label: &Label, g: Cost, first: &Label, parent: &Label) -> bool {
        let wanted = self.evidence.parent(label.cell);
        self.order >= ORDERS
            && (first.rank - parent.rank).abs() <= self.margin
            && wanted.map_or(g > label.g, |wanted| wanted == parent.cell)
    }

    /// A cell of the path goes last until it has its parent on the path.
    fn key(&self, label: &Label, parent: Option<Point>, entry: u32) -> (f64, u32) {
        let delay = match self.evidence.parent(label.cell) {
            Some(wanted) if Some(wanted) != parent => 2.0 * self.margin,
            Some(_) if self.order % 8 < 4 => 0.0,
            _ => self.margin,
        };
        let h = (label.h.to_f64() as f32).to_bits();
        let tie = match self.order {
            order if order < 2 * ORDERS => [entry, !entry, h, !h][self.order as usize % 4],
            seed => Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(entry))
                .next_u32(),
        };
        (label.rank + delay, tie)
    }
}

/// The grid with all its ground costing 1.
pub(super) fn flattened(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |cell| if grid.is_free(cell) { Cell::FREE } else { Cell::WALL })
}
