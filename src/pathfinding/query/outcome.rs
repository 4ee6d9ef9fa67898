//! What a finished search found, and the work that it took.

use super::{Path, Settings, Stop};
use crate::OutOfMemory;
use crate::grid::{Point, Revision, Rules};
use crate::pathfinding::search::{Counts, Progress, Run, Workspace};
use crate::pathfinding::world::World;

/// The result of one search.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    start: Point,
    /// There is at least one.
    goals: Vec<Point>,
    rules: Rules,
    settings: Settings,
    path: Option<Path>,
    counts: Counts,
    rounds: Option<u64>,
    revision: Revision,
}

impl Outcome {
    /// The outcome of a run that has a start, once it has ended.
    pub(crate) fn of(
        run: &Run,
        world: &World,
        workspace: &Workspace,
    ) -> Result<Option<Self>, OutOfMemory> {
        let path = match run.progress {
            Progress::Paused => return Ok(None),
            Progress::NoPath => None,
            Progress::Found(state) => Some(run.retrace(world.moves(), workspace, state)?),
        };
        let [ahead, behind] = run.counts;
        Ok(Some(Self {
            start: run.ends[0][0].cell,
            goals: run.ends[1].iter().map(|goal| goal.cell).collect(),
            rules: run.rules,
            settings: run.settings,
            path,
            counts: Counts {
                taken: ahead.taken + behind.taken,
                opened: ahead.opened + behind.opened,
                reopened: ahead.reopened,
            },
            rounds: run.bound.as_ref().map(|bound| bound.rounds),
            revision: world.grid.revision(),
        }))
    }

    /// Whether it was found on this very grid, with no edit since, and under these rules.
    pub(crate) fn is_current(&self, world: &World) -> bool {
        self.revision.is(world.grid.revision()) && self.rules == world.rules
    }

    /// The path, or `None` if no goal can be reached.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The path, owned.
    pub fn into_path(self) -> Option<Path> {
        self.path
    }

    /// Where the search began.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The goal that was reached or, if none was, the first.
    pub fn goal(&self) -> Point {
        self.path().map_or(self.goals[0], |path| path.cells()[path.steps()])
    }

    /// Every goal that it looked for.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// The rules that it ran under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The settings that really ran. They have A* in place of an algorithm that cannot honour the
    /// rules, and the heuristic that `auto` stood for.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How many cells were taken from the open list. That includes the start and, unless a
    /// [`Preset`](super::Preset) says otherwise, the goal. Where turning has a
    /// cost, each heading on a cell counts.
    pub fn expanded(&self) -> u64 {
        let conventions = self.settings.conventions();
        let took_goal = self.path.is_some()
            && conventions.stop() == Stop::Taken
            && !self.settings.algorithm().is_two_sided();
        self.counts.taken - u64::from(took_goal && !conventions.counts_goal())
    }

    /// How many cells were put on the open list for the first time, the start included.
    pub fn generated(&self) -> u64 {
        self.counts.opened
    }

    /// How many cells were still on the open list at the end.
    pub fn left_open(&self) -> u64 {
        self.counts.opened + self.counts.reopened - self.counts.taken
    }

    /// How many rounds a search that deepens took. The other counts add up all of them.
    pub fn rounds(&self) -> Option<u64> {
        self.rounds
    }
}
