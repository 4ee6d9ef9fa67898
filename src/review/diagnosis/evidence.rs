//! Whether a theory could have given an answer.
//!
//! The program's order of neighbours and its ties are unknown. So the theory's search is run with
//! every tie decided in favour of the program's path, and fits if it then finds that very path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Cause;
use super::theory::Theory;
use crate::OutOfMemory;
use crate::grid::{Cell, Grid, Point};
use crate::pathfinding::{Label, LabelId, Reopen, Revisit, Solver, Stepper};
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
        let mut solver = Solver::try_new(grid, theory.rules)?;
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
        let margin = model.rules.step_costs().straight().to_f64() * 1e-5;
        let mut ties = FriendlyTies { evidence: self, order, margin, open: BinaryHeap::new() };
        let mut search = model.begin(grid, self.case.start, &[self.case.goal])?;
        let is_final = model.closes_for_good();
        while let Some(label) = ties.choose(&search) {
            if is_final && self.is_astray(&search, label) {
                return Ok(false);
            }
            if let Some(goal) = search.step(label)? {
                // Parents can form a circle if g is not added up, but the comparison ends anyway.
                let back = search.ancestors(goal).map(Label::cell);
                return Ok(back.eq(self.cells.iter().rev().copied()));
            }
            ties.settle_parents(&mut search, label, &model);
        }
        Ok(false)
    }

    /// Whether a label is on the path, but has another parent than the path gives it.
    fn is_astray(&self, search: &Stepper, label: Label) -> bool {
        let parent = || search.parent(label).map(Label::cell);
        self.parent(label.cell()).is_some_and(|wanted| Some(wanted) != parent())
    }

    fn parent(&self, cell: Point) -> Option<Point> {
        self.parents[self.case.grid.size().index(cell)?]
    }
}

/// Decides every tie in favour of the program's path.
struct FriendlyTies<'a> {
    evidence: &'a Evidence,
    order: u32,
    /// Ranks this close are tied, since the program rounds in its own way.
    margin: f64,
    /// Each label's rank as the bits of a float, its tie and its age.
    open: BinaryHeap<Reverse<(u64, u32, u32, LabelId)>>,
}

impl FriendlyTies<'_> {
    /// The label to take next. A cell of the path goes last until it has its parent on the path.
    fn choose(&mut self, search: &Stepper) -> Option<Label> {
        for label in search.changed().filter(|label| label.is_open) {
            let delay = match self.evidence.parent(label.cell()) {
                Some(_) if self.evidence.is_astray(search, label) => 2.0 * self.margin,
                Some(_) if self.order % 8 < 4 => 0.0,
                _ => self.margin,
            };
            let (h, age) = ((label.h.to_f64() as f32).to_bits(), label.age);
            let tie = match self.order {
                order if order < 2 * ORDERS => [age, !age, h, !h][order as usize % 4],
                seed => Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(age))
                    .next_u32(),
            };
            self.open.push(Reverse((
                (label.rank.to_f64() + delay).to_bits(),
                tie,
                age,
                label.id(),
            )));
        }
        let entries = std::iter::from_fn(|| self.open.pop());
        let mut labels = entries.map(|Reverse((.., age, id))| (search.label(id), age));
        labels.find(|&(label, age)| label.is_open && label.age == age).map(|(label, _)| label)
    }

    /// Gives the neighbours of `taken` the parents that another order of ties would have.
    fn settle_parents(&self, search: &mut Stepper, taken: Label, model: &Model) {
        let keeps_first = model.method.revisit == Revisit::Never;
        let is_on_path = self.evidence.parent(taken.cell()).is_some() || taken.age == 1;
        let may_differ = if keeps_first { self.order >= ORDERS } else { is_on_path };
        if !may_differ {
            return;
        }
        let accepted = Vec::from_iter(search.offers(taken).filter(|offer| {
            let Some(label) = offer.label else { return false };
            let Some(first) = search.parent(label).filter(|it| it.id() != taken.id()) else {
                return false;
            };
            let is_wanted = self.evidence.parent(label.cell()).map(|cell| cell == taken.cell());
            if !keeps_first {
                let may_change = label.is_open || model.method.reopen != Reopen::Never;
                return may_change && offer.g == label.g && is_wanted == Some(true);
            }
            // `taken` might have come before the first parent. A cell that is not on the path
            // chooses the more expensive of the two, which keeps it out of the path's way.
            label.is_open
                && (first.rank.to_f64() - taken.rank.to_f64()).abs() <= self.margin
                && is_wanted.unwrap_or(offer.g > label.g)
        }));
        accepted.into_iter().for_each(|offer| search.accept(offer));
    }
}

/// The grid with all its ground costing 1.
pub(super) fn flattened(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |cell| if grid.is_free(cell) { Cell::FREE } else { Cell::WALL })
}
