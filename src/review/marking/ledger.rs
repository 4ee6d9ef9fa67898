//! The parent, g, h and f beside each cell. Each is right if it follows either from the right
//! numbers or from those that the writer has already put down.

use std::collections::HashMap;

use super::fault::{Fault, Kind};
use super::{Course, Slip};
use crate::formats::{Row, WrittenSearch};
use crate::grid::{Cell, Cost, Direction, Point};
use crate::pathfinding::{Accumulate, Label, Priority, Revisit, Stepper};
use crate::review::mistake::{WrongF, WrongG, WrongH, WrongParent, agrees};
use crate::review::working::{EstimateSum, StepSum};

/// A cell, with its heading if each is a state of its own.
type Key = (Point, Option<Direction>);

/// A step from a cell that has been taken.
#[derive(Clone, Copy)]
pub struct Way {
    pub from: Label,
    /// How many cells had been taken before that one.
    taken_at: usize,
    sum: StepSum,
    cost: Cost,
    is_legal: bool,
}

pub struct Ledger<'a> {
    course: &'a Course<'a>,
    estimate: Box<dyn Fn(Point) -> Cost + 'a>,
    columns: Vec<Kind>,
    is_kept: bool,
    /// Each cell's label when it was last taken, and how many had been taken before.
    closed: HashMap<Point, (Label, usize)>,
    taken: usize,
    /// The way that the loop last gave each cell.
    ways: HashMap<Key, Way>,
    /// For each cell with a row: the g that was written, and the g that should have been.
    written: HashMap<Key, [f64; 2]>,
    /// The cell that a misprinted name stands for.
    renamed: HashMap<Point, Point>,
}

/// The columns that have an entry, of those that the search has a use for.
pub fn columns(answer: &WrittenSearch, priority: Priority) -> Vec<Kind> {
    let kinds = [Kind::Parent, Kind::G, Kind::H, Kind::F].into_iter().filter(|&kind| match kind {
        Kind::H => priority.has_estimate(),
        Kind::F => priority.has_f(),
        _ => true,
    });
    let given = kinds.filter(|&kind| answer.rows.iter().any(|row| has(row, kind)));
    [Kind::Cell].into_iter().chain(given).collect()
}

fn has(row: &Row, kind: Kind) -> bool {
    match kind {
        Kind::Cell => true,
        Kind::Parent => row.parent.is_some(),
        Kind::G => row.g.is_some(),
        Kind::H => row.h.is_some(),
        Kind::F => row.f.is_some(),
    }
}

fn key(label: Label) -> Key {
    (label.cell(), label.heading)
}

fn cost(number: f64) -> Cost {
    Cost::nearest(number)
}

/// `right` moved by as much as `given` is out. What is only rounding is left out, to keep ties exact.
fn shifted(right: Cost, given: f64) -> Cost {
    let error = given - right.to_f64();
    let error = if (error - error.round()).abs() < 0.02 { error.round() } else { error };
    Cost((right.0 + cost(error).0).saturating_sub(cost(-error).0))
}

impl Way {
    pub fn g(self) -> Cost {
        match self.sum.accumulate {
            Accumulate::Cost => self.from.g + self.cost,
            Accumulate::Steps => self.from.g + Cost::ONE,
            Accumulate::Nothing => self.cost,
        }
    }
}

impl<'a> Ledger<'a> {
    pub fn new(course: &'a Course<'a>, answer: &WrittenSearch, is_kept: bool) -> Self {
        let estimate = Box::new(course.model.estimate(course.grid, course.goals));
        let columns = columns(answer, course.model.method.priority);
        let (closed, taken, ways, written, renamed) = Default::default();
        Self { course, estimate, columns, is_kept, closed, taken, ways, written, renamed }
    }

    /// Notes that `label` was taken, and the ways that this gave to its neighbours.
    pub fn took(&mut self, label: Label, search: &Stepper) {
        if self.is_kept {
            self.closed.insert(label.cell(), (label, self.taken));
            self.taken += 1;
            for changed in search.changed() {
                let way =
                    search.parent(changed).and_then(|_| self.way(label.cell(), changed.cell()));
                match way {
                    Some(way) => self.ways.insert(key(changed), way),
                    None => self.ways.remove(&key(changed)),
                };
            }
        }
    }

    pub fn closed(&self, cell: Point) -> Option<Label> {
        self.closed.get(&cell).map(|&(label, _)| label)
    }

    pub fn rename(&mut self, written: Point, meant: Point) {
        self.renamed.insert(written, meant);
    }

    /// Opens a cell that no legal step has reached, from the parent that was written or else from
    /// its cheapest closed neighbour.
    pub fn force_open(&mut self, cell: Point, parent: Option<Point>, search: &mut Stepper) {
        let cheapest = || self.ways_to(cell).min_by_key(|way| way.g());
        if self.course.grid.size().contains(cell)
            && let Some(way) = parent.and_then(|parent| self.way(parent, cell)).or_else(cheapest)
        {
            search.open(cell, way.g(), way.from);
            let way = Way { is_legal: true, ..way };
            self.ways.extend(search.labels_at(cell).map(|label| (key(label), way)));
        }
    }

    /// The move from a closed cell through a link, or to a cell beside it whether or not the rules
    /// allow that step.
    fn way(&self, from: Point, to: Point) -> Option<Way> {
        let (&(label, taken_at), moves) = (self.closed.get(&from)?, self.course.moves());
        let legal = moves.between(label.state(), to);
        let ground = moves.grid.get(to).filter(|cell| !cell.is_wall()).unwrap_or(Cell::FREE);
        let forced = || Some(moves.rules.step_costs().onto(ground, moves.direction(from, to)?));
        let cost = legal.map(|step| step.cost).or_else(forced)?;
        let (costs, accumulate) =
            ((label.g.to_f64(), cost.to_f64()), self.course.model.method.accumulate);
        let sum = StepSum::new(moves, [from, to], costs, accumulate);
        Some(Way { from: label, taken_at, sum, cost, is_legal: legal.is_some() })
    }

    fn ways_to(&self, cell: Point) -> impl Iterator<Item = Way> {
        let moves = self.course.moves();
        let sides = Direction::ALL.into_iter().filter(move |_| moves.grid.size().contains(cell));
        let linked = moves.grid.incoming().at(cell).map(|hop| hop.there);
        let parents = sides.map(move |side| moves.neighbour(cell, side)).chain(linked);
        parents.filter_map(move |parent| self.way(parent, cell))
    }

    /// The sums that may give a g by this way. The first goes on from what was written.
    fn sums(&self, way: Way) -> [StepSum; 3] {
        let own = way.sum.from_g;
        let [written, due] = self.written.get(&key(way.from)).copied().unwrap_or([own; 2]);
        [written, due, own].map(|from_g| StepSum { from_g, ..way.sum })
    }

    fn gives(&self, way: Way, g: f64) -> bool {
        self.sums(way).iter().any(|sum| sum.gives(g))
    }

    /// What is wrong with the row of `label`, and the slips that may have outlived the row.
    pub fn check(&mut self, row: Row, label: Label) -> (Vec<Fault>, Vec<Slip>) {
        let (cell, right) = (label.cell(), self.ways.get(&key(label)).copied());
        let (mut faults, mut slips) = (Vec::new(), Vec::new());
        let blanks = self.columns.iter().filter(|&&kind| right.is_some() && !has(&row, kind));
        faults.extend(blanks.map(|&kind| Fault::Blank(kind)));

        let parent = row.parent.map(|given| match self.renamed.get(&given) {
            Some(&meant) if right.is_some_and(|right| right.from.cell() == meant) => meant,
            _ => given,
        });
        let other = parent.filter(|&it| right.map_or(cell, |way| way.from.cell()) != it);
        let claimed = other.and_then(|parent| self.way(parent, cell));
        faults.extend(other.and_then(|given| self.wrong_parent(given, claimed, right, row.g)));

        let sums = Vec::from_iter(claimed.into_iter().chain(right).flat_map(|way| self.sums(way)));
        let mut gs = Vec::from_iter(sums.iter().map(|sum| sum.g()));
        gs.extend(right.is_none().then_some(0.0));
        let (due, mut used) = (gs[0], claimed.or(right));
        let is_right = |given| {
            sums.iter().any(|sum| sum.gives(given)) || right.is_none() && agrees(given, 0.0)
        };
        if let Some(given) = row.g.filter(|&given| !is_right(given)) {
            let older = self.ways_to(cell).find(|&way| parent.is_none() && self.gives(way, given));
            let old = older.filter(|way| way.is_legal).map(|_| given);
            let why = sums.first().and_then(|&sum| Some((sum.from, WrongG::of(given, sum, old)?)));
            faults.push(Fault::G { given, right: due, why });
            used = older.or(used);
        }
        let own_way =
            |way: Way, g: f64| Slip::Way { parent: way.from.cell(), g: shifted(way.g(), g) };
        if let Some(way) = used.filter(|_| faults.iter().any(|it| !matches!(it, Fault::Blank(_)))) {
            slips.push(own_way(way, row.g.unwrap_or(due)));
        }
        let g = row.g.unwrap_or(due);
        self.written.insert(key(label), [g, due]);

        let (exact_h, has) = ((self.estimate)(cell), |kind| self.columns.contains(&kind));
        let (right_h, given_h) = (exact_h.to_f64(), row.h.filter(|_| has(Kind::H)));
        if let Some(given) = given_h.filter(|&given| !agrees(given, right_h)) {
            let Course { model, goals, .. } = self.course;
            let sum = EstimateSum::new(cell, goals, self.course.moves(), model.settings);
            let why = sum.and_then(|sum| WrongH::of(given, sum));
            faults.push(Fault::H { given, right: right_h, why });
            slips.push(Slip::Estimate(shifted(exact_h, given)));
        }
        let h = given_h.unwrap_or(right_h);
        if let Some(given) = row.f.filter(|_| has(Kind::F))
            && !gs.iter().chain([&g]).any(|g| agrees(given, g + h) || agrees(given, g + right_h))
            && let Some(why) = WrongF::of(given, g, h)
        {
            faults.push(Fault::F { given, right: g + h, why });
            slips.push(Slip::Estimate(shifted(exact_h, given - g)));
            // The slip may have been in a g that has no column, or be more than h can make up.
            slips.extend(used.map(|way| own_way(way, given - h)));
        }
        (faults, slips)
    }

    /// What is wrong, if anything, with a parent other than the loop's own.
    fn wrong_parent(
        &self,
        given: Point,
        claimed: Option<Way>,
        right: Option<Way>,
        g: Option<f64>,
    ) -> Option<Fault> {
        let fault = |why| Fault::Parent { given, right: right.map(|way| way.from.cell()), why };
        let Some((claimed, right)) = claimed.filter(|way| way.is_legal).zip(right) else {
            return Some(fault(None));
        };
        let revisit = self.course.model.method.revisit;
        let [by_claimed, by_right] = [claimed, right].map(|way| self.sums(way)[0].g());
        let is_tied = (claimed.sum.g() - right.sum.g()).abs() < 1e-9;
        // If a wrong sum made this way look the cheaper, the mistake is the sum.
        let is_missummed =
            g.is_some_and(|g| g < by_right && !self.gives(claimed, g) && !self.gives(right, g));
        if revisit == Revisit::IfCheaper && (is_missummed || is_tied && !self.course.has_tie_rule) {
            return None;
        }
        Some(fault(match claimed.taken_at > right.taken_at {
            true => WrongParent::of(true, by_right, by_claimed, revisit),
            false => WrongParent::of(false, by_claimed, by_right, revisit),
        }))
    }
}
