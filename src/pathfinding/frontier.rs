//! The A* loop. Every algorithm runs it, on screen and in benchmarks alike.

use std::marker::PhantomData;

use super::{
    Cost, Observer, Side, Visit,
    expand::{Expander, Successor},
    heuristic::Estimator,
    labels::{Labels, Node, Offer},
    open::OpenList,
    strategy::Strategy,
};
use crate::grid::{Direction, Point};

/// How a run of steps ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Paused,
    /// The path runs through this cell: the goal, or where two searches meet.
    Found(Point),
    NoPath,
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub expanded: u64,
    pub generated: u64,
}

/// One search spreading from one source, over memory that the solver lends it.
pub(super) struct Frontier<'a, S, O> {
    pub labels: &'a mut Labels,
    pub open: &'a mut O,
    pub counts: &'a mut Counts,
    pub estimator: Estimator,
    pub side: Side,
    pub strategy: PhantomData<S>,
}

impl<S: Strategy, O: OpenList> Frontier<'_, S, O> {
    /// Takes up to `steps` cells from the open list, stopping at the target.
    pub fn run(
        &mut self,
        steps: u64,
        mut expander: impl Expander,
        observer: &mut impl Observer,
    ) -> Progress {
        for _ in 0..steps {
            let Some(current) = self.take(observer) else {
                return Progress::NoPath;
            };
            if current.place.cell == self.estimator.target() {
                return Progress::Found(current.place.cell);
            }
            self.expand(current, &mut expander, observer);
        }
        Progress::Paused
    }

    /// Forgets the last search and opens `source`, unless this search has begun already.
    pub fn begin(&mut self, source: Point, observer: &mut impl Observer) {
        if self.counts.generated > 0 {
            return;
        }
        self.labels.forget();
        self.open.clear();
        self.relax(source, Cost::ZERO, Direction::Up, observer);
    }

    /// Closes the best open cell.
    #[inline(always)]
    pub fn take(&mut self, observer: &mut impl Observer) -> Option<Node> {
        let current = loop {
            if let Some(node) = self.labels.close(self.open.pop()?) {
                break node;
            }
        };
        self.counts.expanded += 1;
        observer.taken(self.visit(current.place.cell, current.g));
        Some(current)
    }

    /// Offers `current` as a parent to each of its successors.
    #[inline(always)]
    pub fn expand(
        &mut self,
        current: Node,
        expander: &mut impl Expander,
        observer: &mut impl Observer,
    ) {
        let directions = expander.directions(current, self.labels);
        expander.follow(
            current.place.cell,
            directions,
            #[inline(always)]
            |Successor { cell, cost, entered }| {
                self.relax(cell, S::g(current.g, cost), entered, observer)
            },
        );
    }

    /// Opens or improves `cell` with the cost `g`, and says whether it did.
    #[inline(always)]
    fn relax(
        &mut self,
        cell: Point,
        g: Cost,
        entered: Direction,
        observer: &mut impl Observer,
    ) -> bool {
        let offer = self.labels.offer(cell, g, entered, S::REVISIT);
        if offer == Offer::Declined {
            return false;
        }
        let visit = self.visit(cell, g);
        self.open.push(visit.rank, cell);
        self.counts.generated += u64::from(offer == Offer::Opened);
        if offer == Offer::Opened {
            observer.opened(visit);
        } else {
            observer.improved(visit);
        }
        true
    }

    #[inline(always)]
    pub fn visit(&self, cell: Point, g: Cost) -> Visit {
        Visit { side: self.side, cell, g, rank: S::rank(g, self.estimator.estimate(cell)) }
    }
}
