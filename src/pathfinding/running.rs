//! Running a search: to its end, or a few steps at a time.

use std::fmt;

use super::search::Run;
use super::{EndpointError, Observer, Outcome, Settings, Solver};
use crate::grid::Point;
use crate::memory::{OutOfMemory, or_abort};

/// A search that runs as far as it is asked to. [`Observer`] has an example.
pub struct Search<'s, 'g> {
    pub(super) solver: &'s mut Solver<'g>,
    pub(super) run: Run,
}

/// Why long work ended without its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Interrupted {
    /// The caller said to stop.
    #[error("the search was cancelled")]
    Cancelled,
    /// Memory ran out.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}

impl Interrupted {
    /// `Cancelled`, unless the caller wants to keep going.
    pub(crate) fn unless(keep_going: bool) -> Result<(), Self> {
        if keep_going { Ok(()) } else { Err(Self::Cancelled) }
    }

    /// The result of work that nothing cancels, for a function that cannot report a lack of memory.
    pub(crate) fn or_abort<T>(result: Result<T, Self>) -> T {
        or_abort(result.map_err(|_| OutOfMemory))
    }
}

impl<'g> Solver<'g> {
    /// Searches from `start` to `goal`.
    pub fn solve(
        &mut self,
        start: Point,
        goal: Point,
        settings: Settings,
    ) -> Result<Outcome, EndpointError> {
        self.solve_any(start, &[goal], settings)
    }

    /// Searches once from `start` to whichever of `goals` is the cheapest to reach.
    pub fn solve_any(
        &mut self,
        start: Point,
        goals: &[Point],
        settings: Settings,
    ) -> Result<Outcome, EndpointError> {
        Ok(self.search_any(start, goals, settings)?.finish(&mut ()))
    }

    /// Begins a search that can be watched and paused.
    pub fn search(
        &mut self,
        start: Point,
        goal: Point,
        settings: Settings,
    ) -> Result<Search<'_, 'g>, EndpointError> {
        self.search_any(start, &[goal], settings)
    }

    /// [`Self::search`] for whichever of `goals` is the cheapest to reach.
    pub fn search_any(
        &mut self,
        start: Point,
        goals: &[Point],
        settings: Settings,
    ) -> Result<Search<'_, 'g>, EndpointError> {
        Ok(Search { run: self.world.run(start, goals, settings)?, solver: self })
    }
}

impl Search<'_, '_> {
    /// Takes up to `steps` more cells from the open list, and gives the outcome once there is one.
    pub fn advance(&mut self, steps: u64, observer: &mut dyn Observer) -> Option<Outcome> {
        or_abort(self.try_advance(steps, observer))
    }

    /// [`Self::advance`], unless memory runs out.
    pub fn try_advance(
        &mut self,
        steps: u64,
        observer: &mut dyn Observer,
    ) -> Result<Option<Outcome>, OutOfMemory> {
        let Solver { world, workspace, .. } = self.solver;
        self.run.advance(world.moves(), workspace, steps, observer)?;
        Outcome::of(&self.run, world, workspace)
    }

    /// Runs to the end.
    pub fn finish(self, observer: &mut dyn Observer) -> Outcome {
        Interrupted::or_abort(self.try_finish(observer, || true))
    }

    /// [`Self::finish`], unless memory runs out or `keep_going`, asked about once a millisecond,
    /// says no.
    pub fn try_finish(
        mut self,
        observer: &mut dyn Observer,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Outcome, Interrupted> {
        loop {
            Interrupted::unless(keep_going())?;
            if let Some(outcome) = self.try_advance(1 << 14, observer)? {
                return Ok(outcome);
            }
        }
    }
}

impl fmt::Debug for Search<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("progress", &self.run.progress).finish_non_exhaustive()
    }
}
