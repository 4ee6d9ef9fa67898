//! Two searches, one from each end, that stop only when their best meeting cannot be beaten.

use super::{
    Cost, Observer, Visit,
    expand::Expander,
    frontier::{Frontier, Progress},
    labels::Labels,
    open::OpenList,
    strategy::AStar,
};
use crate::grid::Point;

/// What the two searches know together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Meeting {
    /// The cheapest path so far, and the cell where its halves join.
    best: Option<(Cost, Point)>,
    /// The f that each side took last. No path through that side's open cells is cheaper.
    floors: [Cost; 2],
}

impl Meeting {
    /// Gives the two sides a step in turn. `blind` says that neither has an estimate.
    pub fn run<O: OpenList>(
        &mut self,
        [forward, backward]: &mut [Frontier<'_, AStar, O>; 2],
        expanders: &mut [impl Expander; 2],
        blind: bool,
        steps: u64,
        observer: &mut impl Observer,
    ) -> Progress {
        for _ in 0..steps {
            let turn = usize::from(forward.counts.expanded > backward.counts.expanded);
            let (this, other) =
                if turn == 0 { (&mut *forward, &*backward) } else { (&mut *backward, &*forward) };
            let Some(current) = this.take(observer) else {
                return self.best.map_or(Progress::NoPath, |(_, cell)| Progress::Found(cell));
            };
            self.floors[turn] = this.visit(current.place.cell, current.g).rank;
            // Without estimates each f covers only its own half of a path, so the two add up.
            let [ahead, behind] = self.floors;
            let floor = if blind { ahead + behind } else { ahead.max(behind) };
            match self.best {
                Some((cost, cell)) if cost <= floor => return Progress::Found(cell),
                _ => {
                    let best = &mut self.best;
                    let lookout = &mut Lookout { other: other.labels, best, observer };
                    this.expand(current, &mut expanders[turn], lookout);
                }
            }
        }
        Progress::Paused
    }
}

/// Notices when one side reaches a cell that the other has seen.
struct Lookout<'a, O> {
    other: &'a Labels,
    best: &'a mut Option<(Cost, Point)>,
    observer: &'a mut O,
}

impl<O> Lookout<'_, O> {
    #[inline]
    fn look(&mut self, visit: Visit) {
        let Some(theirs) = self.other.get(visit.cell) else { return };
        let cost = visit.g + theirs.g;
        if self.best.is_none_or(|(best, _)| cost < best) {
            *self.best = Some((cost, visit.cell));
        }
    }
}

impl<O: Observer> Observer for Lookout<'_, O> {
    #[inline]
    fn opened(&mut self, visit: Visit) {
        self.look(visit);
        self.observer.opened(visit);
    }

    #[inline]
    fn improved(&mut self, visit: Visit) {
        self.look(visit);
        self.observer.improved(visit);
    }
}
