//! A solver that owns its map, for a game or a robot to keep.

use std::{borrow::Cow, fmt};

use super::derived::Connectivity;
use super::search::{Progress, Run, Workspace};
use super::{
    Endpoint, EndpointError, Field, InRange, Observer, Outcome, Path, Regions, Search, Settings,
    Solver, Verdict, Waypoints,
};
use crate::grid::{Cell, Cost, Grid, Link, LinkError, Point, Rules};
use crate::memory::{OutOfMemory, or_abort};

/// Owns a map and its rules, and answers questions about them as they change. It can live in a
/// struct, or be sent to another thread.
///
/// ```
/// use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::{Planner, Settings};
///
/// let mut planner = Planner::new(Grid::new(Size::new(3, 1)?), Diagonal::Never.into());
/// let (hero, door, exit) = (Point::new(0, 0), Point::new(1, 0), Point::new(2, 0));
/// assert!(planner.solve(hero, exit, Settings::default())?.path().is_some());
///
/// planner.set(door, Cell::WALL);
/// assert!(!planner.is_connected(hero, exit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Planner {
    solver: Solver<'static>,
    connectivity: Connectivity,
    has_answered: bool,
    paused: Option<Paused>,
    /// The paused search has memory of its own, so that other questions do not disturb it.
    paused_workspace: Workspace,
}

/// The search that [`Planner::begin`] asked for.
struct Paused {
    start: Point,
    goals: Vec<Point>,
    settings: Settings,
    /// `None` after a change, until the search starts again.
    run: Option<Run>,
}

impl Planner {
    /// A planner for `grid` under these rules.
    pub fn new(grid: Grid, rules: Rules) -> Self {
        or_abort(Self::try_new(grid, rules))
    }

    /// [`Self::new`], unless memory runs out.
    pub fn try_new(grid: Grid, rules: Rules) -> Result<Self, OutOfMemory> {
        let solver = Solver::over(Cow::Owned(grid), rules)?;
        let (connectivity, paused_workspace) = Default::default();
        Ok(Self { solver, connectivity, has_answered: false, paused: None, paused_workspace })
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        self.solver.grid()
    }

    /// The map, owned.
    pub fn into_grid(self) -> Grid {
        self.solver.world.grid.into_owned()
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.solver.rules()
    }

    /// Replaces the cell at `point` and returns the old one, as [`Grid::set`] does.
    pub fn set(&mut self, point: Point, cell: Cell) -> Option<Cell> {
        let Solver { world, workspace } = &mut self.solver;
        let (old, flipped) = world.set(point, cell)?;
        for &cell in &flipped {
            workspace.update_around(world.clearance(), cell);
            self.paused_workspace.update_around(world.clearance(), cell);
        }
        self.connectivity.update(world.moves(), &flipped);
        self.restart_paused();
        Some(old)
    }

    /// Replaces the links, as [`Grid::set_links`] does.
    pub fn set_links(&mut self, links: impl IntoIterator<Item = Link>) -> Result<(), LinkError> {
        self.solver.world.set_links(links)?;
        self.connectivity = Connectivity::default();
        self.restart_paused();
        Ok(())
    }

    /// Replaces the rules. If memory runs out, the old ones stay.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), OutOfMemory> {
        let old = self.rules();
        self.solver.world.set_rules(rules)?;
        let connections = |rules: Rules| (rules.diagonal(), rules.body(), rules.wrap());
        if connections(rules) != connections(old) {
            (self.solver.workspace, self.paused_workspace, self.connectivity) = Default::default();
        }
        if rules != old {
            self.restart_paused();
        }
        Ok(())
    }

    fn restart_paused(&mut self) {
        if let Some(paused) = &mut self.paused {
            paused.run = None;
        }
    }

    /// Searches from `start` to `goal`.
    pub fn solve(
        &mut self,
        start: Point,
        goal: Point,
        settings: Settings,
    ) -> Result<Outcome, EndpointError> {
        self.solve_any(start, &[goal], settings)
    }

    /// Searches from `start` to whichever of `goals` is the cheapest to reach. After its first answer, a
    /// planner checks [whether any can be reached](Self::is_connected), and if not expands no cell.
    pub fn solve_any(
        &mut self,
        start: Point,
        goals: &[Point],
        settings: Settings,
    ) -> Result<Outcome, EndpointError> {
        let mut run = self.solver.world.run(start, goals, settings)?;
        // The check is only a shortcut, so the search goes ahead if there is no memory for it.
        if std::mem::replace(&mut self.has_answered, true)
            && self.connects(start, goals) == Ok(false)
        {
            run.progress = Progress::NoPath;
        }
        Ok(Search { solver: &mut self.solver, run }.finish(&mut ()))
    }

    /// A shortest path to `goal` or, if that is sealed off, a wall or off the map, to the nearest
    /// cell that `start` can reach. If that is `start` itself, the path has no steps.
    pub fn path_towards(&mut self, start: Point, goal: Point) -> Result<Path, EndpointError> {
        self.solver.check(Endpoint::Start, start)?;
        let nearest = match self.is_connected(start, goal) {
            true => vec![goal],
            false => self.regions().closest_within_reach(start, goal),
        };
        let outcome = self.solver.solve_any(start, &nearest, Settings::default());
        let path = outcome.ok().and_then(Outcome::into_path);
        Ok(path.unwrap_or_else(|| Path::new(self.solver.moves(), vec![start])))
    }

    /// Whether a path leads from one cell to the other.
    ///
    /// At first the planner looks only as far as it must. Once that has cost as much as finding the
    /// [regions](Self::regions), it finds them, and keeps them up to date through later edits. With
    /// links or joined edges it finds them at once, and again whenever a wall has changed.
    pub fn is_connected(&mut self, from: Point, to: Point) -> bool {
        or_abort(self.connects(from, &[to]))
    }

    fn connects(&mut self, start: Point, goals: &[Point]) -> Result<bool, OutOfMemory> {
        self.connectivity.connects(self.solver.moves(), start, goals)
    }

    /// The connected parts of the map.
    pub fn regions(&mut self) -> &Regions {
        or_abort(self.connectivity.regions(self.solver.moves()))
    }

    /// The field that leads any number of units to the nearest of `goals`.
    pub fn field(&mut self, goals: &[Point]) -> Result<Field, EndpointError> {
        self.solver.field(goals)
    }

    /// See [`Solver::in_range`].
    pub fn in_range(&mut self, start: Point, limit: Cost) -> Result<InRange, EndpointError> {
        self.solver.in_range(start, limit)
    }

    /// See [`Solver::goal_costs`].
    pub fn goal_costs(
        &mut self,
        start: Point,
        goals: &[Point],
    ) -> Result<Vec<Option<f64>>, EndpointError> {
        self.solver.goal_costs(start, goals)
    }

    /// See [`Solver::verdict`].
    pub fn verdict(&mut self, outcome: &Outcome) -> Verdict {
        self.solver.verdict(outcome)
    }

    /// See [`Solver::smooth`].
    pub fn smooth(&self, path: &Path) -> Waypoints {
        self.solver.smooth(path)
    }

    /// The planner's own solver, for whatever else a [`Solver`] can do, such as reporting a lack of
    /// memory.
    pub fn solver(&mut self) -> &mut Solver<'static> {
        &mut self.solver
    }

    /// Begins a search that [`Self::advance`] runs a little at a time, in place of any earlier one.
    pub fn begin(
        &mut self,
        start: Point,
        goals: &[Point],
        settings: Settings,
    ) -> Result<(), EndpointError> {
        let run = Some(self.solver.world.run(start, goals, settings)?);
        self.paused = Some(Paused { start, goals: goals.to_vec(), settings, run });
        Ok(())
    }

    /// Whether a search has been begun, and has yet to end.
    pub fn is_searching(&self) -> bool {
        self.paused.is_some()
    }

    /// Takes up to `steps` more cells of the search that was begun, and gives its outcome once.
    ///
    /// After an edit or a change of rules the search starts again, so that its outcome is for the
    /// map as it stands.
    ///
    /// # Errors
    ///
    /// Such a change has blocked an endpoint. That ends the search.
    pub fn advance(
        &mut self,
        steps: u64,
        observer: &mut dyn Observer,
    ) -> Result<Option<Outcome>, EndpointError> {
        let Some(mut paused) = self.paused.take() else { return Ok(None) };
        let (world, workspace) = (&self.solver.world, &mut self.paused_workspace);
        let run = match &mut paused.run {
            Some(run) => run,
            none => none.insert(world.run(paused.start, &paused.goals, paused.settings)?),
        };
        or_abort(run.advance(world.moves(), workspace, steps, observer));
        let outcome = or_abort(Outcome::of(run, world, workspace));
        self.paused = outcome.is_none().then_some(paused);
        Ok(outcome)
    }
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("solver", &self.solver).finish_non_exhaustive()
    }
}
