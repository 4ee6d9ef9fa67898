//! Two searches, one from each end, that stop only when their best meeting cannot be beaten.

use super::astar::{AStar, Progress};
use super::goal::Goal;
use super::labels::Labels;
use super::open::OpenList;
use super::successors::Successors;
use super::{Observer, Visit};
use crate::grid::{Cost, Point};
use crate::pathfinding::{Settings, State, Stop};

/// What the two searches know together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Meeting {
    /// The cheapest path so far, and the cell where its halves join.
    best: Option<(Cost, Point)>,
    /// The f that each side took last. No path through that side's open cells is cheaper.
    lower_bounds: [Cost; 2],
}

impl Meeting {
    /// Gives the two sides a step in turn.
    pub fn run<L: Labels, O: OpenList<L::Cost>, G: Goal<L::Cost>>(
        &mut self,
        [mut forward, mut backward]: [(AStar<'_, L, O, G>, impl Successors<L>); 2],
        settings: Settings,
        steps: u64,
        observer: &mut impl Observer,
    ) -> Progress {
        let found = |(_, cell): (Cost, Point)| Progress::Found(State::at(cell));
        for _ in 0..steps {
            let turn = usize::from(forward.0.counts.taken > backward.0.counts.taken);
            let ((this, successors), (other, _)) =
                if turn == 0 { (&mut forward, &backward) } else { (&mut backward, &forward) };
            let Some(current) = this.take(observer) else {
                return self.best.map_or(Progress::NoPath, found);
            };
            let f = this.rank(current.g, this.goal.estimate(current.state.cell));
            self.lower_bounds[turn] = this.labels.to_cost(f);
            // Without estimates each f covers only its own half of a path, so the two add up.
            let [ahead, behind] = self.lower_bounds;
            let bound = if settings.is_blind() { ahead + behind } else { ahead.max(behind) };
            if let Some(best) = self.best.filter(|&(cost, _)| cost <= bound) {
                return found(best);
            }
            let watcher =
                &mut MeetingWatcher { other: &*other.labels, best: &mut self.best, observer };
            this.expand(current, successors, watcher);
            if let Some(first) = self.best.filter(|_| settings.conventions().stop() == Stop::Opened)
            {
                return found(first);
            }
        }
        Progress::Paused
    }
}

/// Notices when one side reaches a cell that the other has seen.
struct MeetingWatcher<'a, L, O> {
    other: &'a L,
    best: &'a mut Option<(Cost, Point)>,
    observer: &'a mut O,
}

impl<L: Labels, O> MeetingWatcher<'_, L, O> {
    #[inline]
    fn check(&mut self, visit: Visit) {
        let Some(theirs) = self.other.best(visit.cell) else { return };
        let cost = visit.g + self.other.to_cost(theirs.g);
        if self.best.is_none_or(|(best, _)| cost < best) {
            *self.best = Some((cost, visit.cell));
        }
    }
}

impl<L: Labels, O: Observer> Observer for MeetingWatcher<'_, L, O> {
    #[inline]
    fn opened(&mut self, visit: Visit) {
        self.check(visit);
        self.observer.opened(visit);
    }

    #[inline]
    fn improved(&mut self, visit: Visit) {
        self.check(visit);
        self.observer.improved(visit);
    }
}
