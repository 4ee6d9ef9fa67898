//! The A* loop. Every algorithm runs it, on screen and in benchmarks alike.
//!
//! ```text
//!  1  put the start on the open list, with g = 0
//!  2  while the open list is not empty:
//!  3      take the open cell with the lowest f = g + h, and close it
//!  4      if it is the goal, follow the parents back to the start, and stop
//!  5      for each of its neighbours:
//!  6          g = the cell's g + the cost of the step
//!  7          if the neighbour is closed, or is open with a g that is no higher, skip it
//!  8          give the neighbour this g, and the cell as its parent
//!  9          put it on the open list, with f = g + h
//! 10  there is no path
//! ```
//!
//! The numbers in the code below refer to these lines. The other algorithms change lines 3, 6 and
//! 7, as their [`Method`] says, and jump point search has other neighbours in line 5. In a
//! [`Stepper`](super::Stepper), a trace or a person chooses the cell in line 3. A search that
//! deepens also skips a neighbour beyond its [`Bound`] in line 7, and begins again in line 10.

use super::algorithm::{Method, Priority, Reopen, Revisit};
use super::bound::Bound;
use super::goal::Goal;
use super::labels::{Labels, Node};
use super::open::OpenList;
use super::successors::Successors;
use super::units::Units;
use super::{Observer, Side, Visit};
use crate::pathfinding::{State, Stop};

/// How a run of steps ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Paused,
    /// The path runs through this state: the goal, or where two searches meet.
    Found(State),
    NoPath,
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub taken: u64,
    pub opened: u64,
    /// How many times a closed cell was put back on the open list.
    pub reopened: u64,
}

/// One search in one direction, over memory that the solver lends it. Every method is inlined: one
/// call that is not would keep the fields in memory, and cost the usual search a fifth of its speed.
pub(crate) struct AStar<'a, L, O, G> {
    pub labels: &'a mut L,
    pub open: &'a mut O,
    pub counts: &'a mut Counts,
    pub bound: Option<&'a mut Bound>,
    pub goal: G,
    pub method: Method,
    pub side: Side,
}

impl<L: Labels, O: OpenList<L::Cost>, G: Goal<L::Cost>> AStar<'_, L, O, G> {
    /// Forgets the last search and opens the start, unless this search has begun already. A search
    /// that runs backwards starts from every goal.
    #[inline(always)]
    pub fn begin(&mut self, starts: &[State], observer: &mut impl Observer) {
        if self.counts.opened == 0 {
            self.restart(starts, observer);
        }
    }

    #[inline(always)]
    fn restart(&mut self, starts: &[State], observer: &mut impl Observer) {
        self.bound.iter().for_each(|bound| observer.round(bound.limit));
        self.labels.clear();
        self.open.clear();
        for &start in starts {
            // 1
            let start = self.labels.identify(start);
            self.relax(start, L::Cost::ZERO, None, observer);
        }
    }

    /// Takes up to `steps` cells from the open list.
    #[inline(always)]
    pub fn run(
        &mut self,
        steps: u64,
        mut successors: impl Successors<L>,
        observer: &mut impl Observer,
    ) -> Progress {
        for _ in 0..steps {
            // 2, 3
            let Some(current) = self.take(observer) else {
                // 10
                return Progress::NoPath;
            };
            // 4
            if self.goal.is_at(current.state.cell) {
                return Progress::Found(current.state.with_id(()));
            }
            // 5 to 9
            if let Some(goal) = self.expand(current, &mut successors, observer) {
                return Progress::Found(goal);
            }
        }
        Progress::Paused
    }

    /// Line 3: takes the best open cell, and closes it.
    #[inline(always)]
    pub fn take(&mut self, observer: &mut impl Observer) -> Option<Node<L::Cost, L::Id>> {
        // An improved cell is on the list twice. Its older entry finds it closed already.
        let current = loop {
            match self.open.pop() {
                Some(key) if let Some(node) = self.labels.close(key) => break node,
                None if !(self.method.deepens && self.deepen(observer)) => return None,
                _ => {}
            }
        };
        self.counts.taken += 1;
        if observer.is_watching() {
            observer.taken(self.visit(current, self.goal.estimate(current.state.cell)));
        }
        Some(current)
    }

    /// Offers `current` as a parent to each of its neighbours. A search that stops as soon as it
    /// opens the goal gives that goal.
    #[inline(always)]
    pub fn expand(
        &mut self,
        current: Node<L::Cost, L::Id>,
        successors: &mut impl Successors<L>,
        observer: &mut impl Observer,
    ) -> Option<State> {
        let mut opened_goal = None;
        let selection = successors.select(current, self.labels);
        // 5
        successors.for_each(
            current.state,
            selection,
            #[inline(always)]
            |neighbour, step_cost| {
                // 6
                let g = self.method.accumulate.g(current.g, step_cost);
                let is_accepted = opened_goal.is_none()
                    && self.relax(neighbour, g, Some(current.state), observer);
                if is_accepted
                    && self.method.stop == Stop::Opened
                    && self.goal.is_at(neighbour.cell)
                {
                    opened_goal = Some(neighbour.with_id(()));
                }
            },
        );
        opened_goal
    }

    /// Opens or improves `state` with the cost `g`, and says whether it did.
    #[inline(always)]
    fn relax(
        &mut self,
        state: State<L::Id>,
        g: L::Cost,
        parent: Option<State<L::Id>>,
        observer: &mut impl Observer,
    ) -> bool {
        // 7
        let is_new = self.labels.is_unseen(state);
        let is_accepted = match self.method.revisit {
            Revisit::IfCheaper => self.labels.is_improved_by(state, g),
            Revisit::Never => is_new,
            Revisit::Always => !self.labels.is_closed(state),
        };
        if !is_accepted || self.method.deepens && !self.is_within_bound(state, g) {
            return false;
        }
        let reopens = self.method.reopen == Reopen::Always && self.labels.is_closed(state);
        self.counts.reopened += u64::from(reopens);
        // 8, 9
        let h = self.open(state, g, parent);
        self.counts.opened += u64::from(is_new);
        if observer.is_watching() {
            let visit = self.visit(Node { state, g }, h);
            if is_new { observer.opened(visit) } else { observer.improved(visit) }
        }
        true
    }

    #[inline(always)]
    fn is_within_bound(&mut self, state: State<L::Id>, g: L::Cost) -> bool {
        let f = self.labels.to_cost(g + self.goal.estimate(state.cell));
        self.bound.as_mut().is_none_or(|bound| bound.admits(state.with_id(()), f))
    }

    /// Begins the next round, if the one that has ended was stopped anywhere by its bound.
    #[inline(always)]
    pub fn deepen(&mut self, observer: &mut impl Observer) -> bool {
        let Some(bound) = &mut self.bound else { return false };
        let (has_next, start) = (bound.raise(self.labels), bound.start);
        if has_next {
            self.restart(&[start], observer);
        }
        has_next
    }

    /// Lines 8 and 9. It gives the cell's h.
    #[inline(always)]
    pub fn open(
        &mut self,
        state: State<L::Id>,
        g: L::Cost,
        parent: Option<State<L::Id>>,
    ) -> L::Cost {
        let key = self.labels.open(state, g, parent);
        let h = self.goal.estimate(state.cell);
        self.open.push(self.rank(g, h), h, key);
        h
    }

    /// What the open list is sorted by.
    #[inline(always)]
    pub fn rank(&self, g: L::Cost, h: L::Cost) -> L::Cost {
        match self.method.priority {
            Priority::LowestF => g + h,
            Priority::LowestG => g,
            Priority::LowestH => h,
            Priority::Oldest | Priority::Newest | Priority::NewestWithF => L::Cost::ZERO,
        }
    }

    /// What an observer is told.
    #[inline(always)]
    fn visit(&self, Node { state, g }: Node<L::Cost, L::Id>, h: L::Cost) -> Visit {
        Visit {
            side: self.side,
            cell: state.cell,
            heading: state.heading.filter(|_| self.labels.has_headings()),
            g: self.labels.to_cost(g),
            h: self.goal.unrounded(state.cell).unwrap_or_else(|| self.labels.to_cost(h)),
            rank: self.labels.to_cost(self.rank(g, h)),
        }
    }
}
