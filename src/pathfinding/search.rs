//! Running a search: to its end, or a few steps at a time.

use std::fmt;

use super::{EndpointError, Observer, Outcome, Settings, Solver, job::Job};
use crate::grid::Point;
use crate::memory::{OutOfMemory, or_abort};

/// A search that runs as far as it is asked to. [`Observer`] has an example.
pub struct Search<'s, 'g> {
    pub(super) solver: &'s mut Solver<'g>,
    pub(super) job: Job,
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
    pub(super) fn unless(keep_going: bool) -> Result<(), Self> {
        if keep_going { Ok(()) } else { Err(Self::Cancelled) }
    }

    /// The result unless it was cancelled, for a function that cannot report a lack of memory.
    pub(super) fn ok<T>(result: Result<T, Self>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(Self::Cancelled) => None,
            Err(Self::OutOfMemory(error)) => or_abort(Err(error)),
        }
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
        Ok(Search { job: self.world.job(start, goals, settings)?, solver: self })
    }
}

impl Search<'_, '_> {
    /// Takes up to `steps` more cells from the open list, and gives the outcome once there is one.
    pub fn advance(&mut self, steps: u64, observer: &mut impl Observer) -> Option<Outcome> {
        or_abort(self.try_advance(steps, observer))
    }

    /// [`Self::advance`], unless memory runs out.
    pub fn try_advance(
        &mut self,
        steps: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Outcome>, OutOfMemory> {
        let Solver { world, workspace, .. } = self.solver;
        self.job.advance(world.clearance(), workspace, steps, observer)?;
        Outcome::of(&self.job, world, workspace)
    }

    /// Runs to the end.
    pub fn finish(mut self, observer: &mut impl Observer) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(u64::MAX, observer) {
                return outcome;
            }
        }
    }

    /// Runs to the end, unless `keep_going`, asked about once a millisecond, says no.
    pub fn finish_while(
        self,
        observer: &mut impl Observer,
        keep_going: impl FnMut() -> bool,
    ) -> Option<Outcome> {
        Interrupted::ok(self.try_finish(observer, keep_going))
    }

    /// [`Self::finish_while`], unless memory runs out.
    pub fn try_finish(
        mut self,
        observer: &mut impl Observer,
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
        f.debug_struct("Search").field("progress", &self.job.progress).finish_non_exhaustive()
    }
}
