//! Whether a theory could have given an answer.
//!
//! The program's order of neighbours and its ties are unknown. So the theory's search is run with
//! every tie decided in favour of the program's path, and fits if it then finds that very path.

use super::BugKind;
use super::faulty::{FaultySearch, PLAIN_TIES, Play, Ranking, orders};
use super::theory::Theory;
use crate::OutOfMemory;
use crate::grid::{Cell, Direction, Grid, Point};
use crate::pathfinding::{Label, Order, Reopen, Revisit, Solver};
use crate::review::judge::Case;

/// When a tied cell is taken decides the g of others, so several orders are tried: four ways to
/// break ties, first with the path's cells ahead of the rest, and then with them taking their turn.
const ORDERS: u32 = 8;
/// If an open cell's parent depends on who came first or last, far more depends on the ties.
/// Those orders are then tried again, and others too, with each cell choosing among its tied parents.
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
    /// It is wrong if `correct` could not have given it.
    pub fn new(case: Case, cells: Vec<Point>, correct: &Theory) -> Result<Self, OutOfMemory> {
        let size = case.grid.size();
        let mut parents = vec![None; size.area()];
        for pair in cells.windows(2) {
            size.index(pair[1]).into_iter().for_each(|index| parents[index] = Some(pair[0]));
        }
        let flat = case.grid.has_terrain().then(|| flattened(&case.grid));
        let mut evidence = Self { case, cells, is_wrong: false, flat, parents };
        evidence.is_wrong = !evidence.fits(correct)?;
        Ok(evidence)
    }

    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.cells.windows(2).filter_map(|step| Direction::between(step[0], step[1]))
    }

    /// The grid as the theory sees it.
    pub fn ground(&self, theory: &Theory) -> &Grid {
        self.flat.as_ref().filter(|_| theory.ignores_terrain).unwrap_or(&self.case.grid)
    }

    pub fn fits(&self, theory: &Theory) -> Result<bool, OutOfMemory> {
        let grid = self.ground(theory);
        if self.cells.is_empty() {
            return Ok(theory.shortest(grid, &self.case)?.is_empty());
        }
        let solver = Solver::try_new(grid, theory.rules)?;
        let Ok(path) = solver.path(&self.cells) else { return Ok(false) };
        if theory.search.is_none() {
            let least = theory.shortest(grid, &self.case)?;
            return Ok(!least.is_empty()
                && solver.path(&least).is_ok_and(|it| it.exact_cost() == path.exact_cost()));
        }
        let search = theory.search_in(Order::default());
        // A stack could follow any path if it chose among the neighbours afresh at each cell.
        if let Ranking::Newest = search.ranking {
            for order in orders() {
                if theory.search_in(order).path(grid, &self.case, 0)? == self.cells {
                    return Ok(true);
                }
            }
            return Ok(false);
        }
        let has = |kind| theory.bugs.contains(&kind);
        // A mistaken formula ties many cells too. With fewer tries than a theory that adds a bug in
        // the parents, it would lose to that one.
        let is_sensitive = matches!(search.ranking, Ranking::Misestimate(_))
            || has(BugKind::ParentOverwritten)
            || has(BugKind::OpenNotImproved) && !has(BugKind::SquaredDistance);
        let margin = theory.rules.step_costs().straight().to_f64() * 1e-5;
        for order in 0..ORDERS + if is_sensitive { LENIENT_ORDERS } else { 0 } {
            let ties = FriendlyTies { evidence: self, search: &search, order, margin };
            if ties.find_the_path(grid)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a label is on the path, but has another parent than the path gives it.
    fn is_astray(&self, play: &Play, label: Label) -> bool {
        let parent = || play.stepper.parent(label).map(Label::cell);
        self.parent(label.cell()).is_some_and(|wanted| Some(wanted) != parent())
    }

    fn parent(&self, cell: Point) -> Option<Point> {
        self.parents[self.case.grid.size().index(cell)?]
    }
}

/// Decides every tie in favour of the program's path.
struct FriendlyTies<'a> {
    evidence: &'a Evidence,
    search: &'a FaultySearch,
    order: u32,
    /// Ranks this close are tied, since the program rounds in its own way.
    margin: f64,
}

impl FriendlyTies<'_> {
    fn find_the_path(&self, grid: &Grid) -> Result<bool, OutOfMemory> {
        let Evidence { case, cells, .. } = self.evidence;
        let mut play = Play::new(self.search, grid, case)?;
        let is_final = self.search.model.closes_for_good();
        while let Some(label) = play.choose(|play, label| self.turn(play, label)) {
            if is_final && self.evidence.is_astray(&play, label) {
                break;
            }
            let is_lenient = self.search.overwrites_parents() && self.order >= ORDERS;
            let before = if is_lenient { play.families(label) } else { Vec::new() };
            if let Some(goal) = play.step(label)? {
                // Parents can form a circle if g is not added up, but the comparison ends anyway.
                let back = play.stepper.ancestors(goal).map(Label::cell);
                return Ok(back.eq(cells.iter().rev().copied()));
            }
            match self.search.overwrites_parents() {
                true => self.restore_parents(&mut play, label, before),
                false => self.settle_parents(&mut play, label),
            }
        }
        Ok(false)
    }

    /// A label's delay and its tie. A cell of the path goes last until it has its parent on the path.
    fn turn(&self, play: &Play, label: Label) -> (f64, u32) {
        let delay = match self.evidence.parent(label.cell()) {
            Some(_) if self.evidence.is_astray(play, label) => 2.0 * self.margin,
            Some(_) if self.order % 8 < 4 => 0.0,
            _ => self.margin,
        };
        let way = match self.order {
            order if order < 2 * ORDERS => order % 4,
            order if order % 4 < 2 && order < 3 * ORDERS => PLAIN_TIES - 1 - order % 2,
            order => order,
        };
        (delay, play.tie(label, way))
    }

    fn are_tied(&self, play: &Play, one: Label, other: Label) -> bool {
        (play.rank(one) - play.rank(other)).abs() <= self.margin
    }

    /// Gives a cell of the path back the parent that `taken` replaced, if that might have come last.
    fn restore_parents(&self, play: &mut Play, taken: Label, before: Vec<(Label, Label)>) {
        for (child, parent) in before {
            let is_wanted = self.evidence.parent(child.cell()) == Some(parent.cell());
            if is_wanted && self.are_tied(play, parent, taken) {
                let has_own_cost = self.search.model.method.revisit == Revisit::IfCheaper;
                let g = if has_own_cost { play.stepper.label(child.id()).g } else { child.g };
                play.set_parent(child, parent, g);
            }
        }
    }

    /// Gives the neighbours of `taken` the parents that another order of ties would have.
    fn settle_parents(&self, play: &mut Play, taken: Label) {
        let method = self.search.model.method;
        let keeps_first = method.revisit == Revisit::Never;
        let is_on_path = self.evidence.parent(taken.cell()).is_some() || taken.age == 1;
        let may_differ = if keeps_first { self.order >= ORDERS } else { is_on_path };
        if !may_differ {
            return;
        }
        // Its g may have changed as it was taken.
        let taken = play.stepper.label(taken.id());
        let accepted = Vec::from_iter(play.stepper.offers(taken).filter(|offer| {
            let Some(label) = offer.label else { return false };
            let Some(first) = play.stepper.parent(label).filter(|it| it.id() != taken.id()) else {
                return false;
            };
            let is_wanted = self.evidence.parent(label.cell()).map(|cell| cell == taken.cell());
            if !keeps_first {
                let may_change = label.is_open || method.reopen != Reopen::Never;
                return may_change && offer.g == label.g && is_wanted == Some(true);
            }
            // `taken` might have come before the first parent. A cell that is not on the path
            // chooses the more expensive of the two, which keeps it out of the path's way.
            label.is_open
                && self.are_tied(play, first, taken)
                && is_wanted.unwrap_or(offer.g > label.g)
        }));
        accepted.into_iter().for_each(|offer| play.stepper.accept(offer));
    }
}

/// The grid with all its ground costing 1.
pub(super) fn flattened(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |cell| if grid.is_free(cell) { Cell::FREE } else { Cell::WALL })
}
