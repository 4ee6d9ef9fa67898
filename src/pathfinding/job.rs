//! One search from its first step to its path: which parts it is made of, and where it has got to.

use super::algorithm::Method;
use super::astar::{AStar, Counts, Progress};
use super::bidirectional::Meeting;
use super::goal::{AnyGoal, Estimator, Goal, OneGoal};
use super::jumps::{self, AnyJumps, CachedJumps, JumpMemory};
use super::labels::{Labels, State};
use super::open::OpenList;
use super::successors::{Neighbours, Successors, TerrainNeighbours, UsefulNeighbours};
use super::targets::Targets;
use super::units::Ticks;
use super::workspace::{Plain, Sparse, Tuned, Workspace, get_or_make};
use super::{Observer, Path, Priority, Settings, Side, Stop};
use crate::grid::{Grid, Point, Rules};
use crate::memory::{self, OutOfMemory};

/// Memory is reserved for this many steps at a time, so that the loop itself cannot run out.
const SLICE: u64 = 1 << 10;

/// A search apart from its grid and its workspace, which are lent to it for each run of steps.
pub(super) struct Job {
    pub rules: Rules,
    /// The settings that really run.
    pub settings: Settings,
    /// The start and the goals. A field has no start.
    pub ends: [Vec<State>; 2],
    /// The cells of `ends`, for the plain loop to estimate the way to.
    targets: Option<[Targets; 2]>,
    /// Where a search with one side spreads from.
    side: Side,
    pub counts: [Counts; 2],
    meeting: Meeting,
    pub progress: Progress,
}

impl Job {
    /// The ends are cells where the body fits. Without a start, the search spreads backwards from
    /// the goals over all that reaches them.
    pub fn new(rules: Rules, settings: Settings, start: Option<State>, goals: &[Point]) -> Self {
        let is_tuned = settings.is_tuned(rules) && (goals.len() == 1 || start.is_none());
        let start_cell = start.map(|start| start.cell);
        // The way that the start faces matters only where turning has a cost.
        let start = start
            .map(|start| State::new(start.cell, start.heading.filter(|_| rules.has_turn_cost())));
        Self {
            rules,
            settings,
            ends: [Vec::from_iter(start), goals.iter().copied().map(State::at).collect()],
            targets: (!is_tuned).then(|| [start_cell.as_slice(), goals].map(Targets::new)),
            side: if start.is_some() { Side::Forward } else { Side::Backward },
            counts: Default::default(),
            meeting: Meeting::default(),
            progress: Progress::Paused,
        }
    }

    /// The same search, spreading from the goals towards the start.
    pub fn backwards(self) -> Self {
        Self { side: Side::Backward, ..self }
    }

    /// Whether it runs on packed labels.
    pub fn is_tuned(&self) -> bool {
        self.targets.is_none()
    }

    /// Takes up to `steps` more cells from the open list. `grid` has walls wherever the body does
    /// not fit.
    pub fn advance(
        &mut self,
        grid: &Grid,
        workspace: &mut Workspace,
        mut steps: u64,
        observer: &mut impl Observer,
    ) -> Result<(), OutOfMemory> {
        while self.progress == Progress::Paused {
            let Self { rules, settings, ref ends, ref targets, side, ref mut counts, .. } = *self;
            let meeting = &mut self.meeting;
            let slice = Slice {
                grid,
                rules,
                settings,
                ends,
                side,
                counts,
                meeting,
                steps: steps.min(SLICE),
                observer,
            };
            self.progress = match targets {
                None => slice.tuned(workspace)?,
                Some(targets) => slice.plain(workspace, targets)?,
            };
            steps = steps.saturating_sub(SLICE);
            if steps == 0 {
                break;
            }
        }
        Ok(())
    }

    /// The path through `state`, from the parents that the search left.
    pub fn retrace(
        &self,
        grid: &Grid,
        workspace: &Workspace,
        state: State,
    ) -> Result<Path, OutOfMemory> {
        let algorithm = self.settings.algorithm();
        let half = |side: usize, cells: &mut Vec<Point>| {
            let push = |cell| memory::push(cells, cell);
            match (&workspace.tuned[side], &workspace.plain[side], &workspace.sparse) {
                (_, _, Some(sparse)) if self.is_tuned() && algorithm.jumps() => {
                    sparse.labels.ancestors(state).try_for_each(push)
                }
                (Some(tuned), ..) if self.is_tuned() => {
                    tuned.labels.ancestors(state).try_for_each(push)
                }
                (_, Some(plain), _) => plain.labels.ancestors(state).try_for_each(push),
                _ => Ok(()),
            }
        };
        let mut cells = Vec::new();
        half(0, &mut cells)?;
        cells.reverse();
        if algorithm.is_two_sided() {
            cells.pop();
            half(1, &mut cells)?;
        } else if algorithm.jumps() {
            cells = jumps::fill_in(self.rules.diagonal(), &cells)?;
        }
        Ok(Path::new(grid, self.rules, cells))
    }
}

/// A few steps of a job, waiting to be given labels, an open list, successors and a goal.
struct Slice<'a, V> {
    grid: &'a Grid,
    rules: Rules,
    settings: Settings,
    ends: &'a [Vec<State>; 2],
    side: Side,
    counts: &'a mut [Counts; 2],
    meeting: &'a mut Meeting,
    steps: u64,
    observer: &'a mut V,
}

impl<V: Observer> Slice<'_, V> {
    /// Any rules and conventions.
    #[inline(never)]
    fn plain(
        self,
        workspace: &mut Workspace,
        targets: &[Targets; 2],
    ) -> Result<Progress, OutOfMemory> {
        let Self { grid, rules, settings, side, .. } = self;
        let (method, order) = (settings.method(), settings.conventions().order());
        // A search that never compares the costs of two ways to a cell has no use for headings.
        let has_headings = rules.has_turn_cost() && method.compares_costs();
        let parts = |slot| {
            let Plain { labels, heap } = Plain::get(slot, grid, has_headings)?;
            heap.ties = settings.ties();
            Ok::<_, OutOfMemory>((labels, heap))
        };
        let estimator = Estimator::new(settings, rules.step_costs());
        let goal = |side: Side| AnyGoal { targets: &targets[1 - side as usize], estimator };
        let neighbours = |side| Neighbours::new(grid, rules, settings, side);

        let [first, second] = &mut workspace.plain;
        if settings.algorithm().is_two_sided() {
            return self.two_sided([parts(first)?, parts(second)?], neighbours, goal);
        }
        if settings.algorithm().jumps() {
            let memory =
                get_or_make(&mut workspace.jumps, || JumpMemory::new(grid, rules.diagonal()))?;
            let (steps, end) = (rules.step_costs(), self.ends[1][0].cell);
            let jumps = AnyJumps { grid, memory, goal: end, steps, order };
            return self.one_sided(parts(first)?, jumps, goal(side), method);
        }
        self.one_sided(parts(first)?, neighbours(side), goal(side), method)
    }

    /// The default rules and conventions, and one goal.
    fn tuned(self, workspace: &mut Workspace) -> Result<Progress, OutOfMemory> {
        let Self { grid, rules, settings, side, ends, .. } = self;
        let (algorithm, rule) = (settings.algorithm(), rules.diagonal());
        let goal = |side: Side| {
            OneGoal::new(settings, ends[1 - side as usize].first().map(|end| end.cell))
        };
        if algorithm.jumps() {
            let Sparse { labels, heap } = Sparse::get(&mut workspace.sparse, grid)?;
            let memory = get_or_make(&mut workspace.jumps, || JumpMemory::new(grid, rule))?;
            let jumps = CachedJumps { grid, memory, goal: ends[1][0].cell };
            return self.a_star(labels, heap, jumps, goal(side));
        }
        let neighbours = |side| TerrainNeighbours { grid, rule, side };
        // Buckets need an f that never falls, which a consistent heuristic gives.
        let is_consistent = settings.flaw_under(grid, rules).is_none();
        let priority = algorithm.priority();
        let is_a_star = is_consistent && matches!(priority, Priority::LowestF | Priority::LowestG);

        let [first, second] = &mut workspace.tuned;
        let Tuned { labels, lists } = Tuned::get(first, grid)?;
        if algorithm.is_two_sided() {
            let second = Tuned::get(second, grid)?;
            let forward = &mut lists.choose(priority, is_consistent, grid);
            let backward = &mut second.lists.choose(priority, is_consistent, grid);
            self.two_sided([(labels, forward), (&mut second.labels, backward)], neighbours, goal)
        } else if let Some(goal) = goal(side).simplified().filter(|_| is_a_star) {
            let (open, neighbours) = (lists.buckets(grid), neighbours(side));
            match grid.has_terrain() {
                true => self.a_star(labels, open, UsefulNeighbours::<true>(neighbours), goal),
                false => self.a_star(labels, open, UsefulNeighbours::<false>(neighbours), goal),
            }
        } else {
            let open = &mut lists.choose(priority, is_consistent, grid);
            self.one_sided((labels, open), neighbours(side), goal(side), settings.method())
        }
    }

    /// The loop with A*'s own method as a constant, so that the compiler leaves the others out.
    /// Each copy gets a function, and so the registers, to itself.
    #[inline(never)]
    fn a_star<L: Labels<Cost = Ticks>>(
        self,
        labels: &mut L,
        open: &mut impl OpenList<Ticks>,
        successors: impl Successors<L>,
        goal: impl Goal<Ticks>,
    ) -> Result<Progress, OutOfMemory> {
        self.one_sided((labels, open), successors, goal, Method::A_STAR)
    }

    #[inline(always)]
    fn one_sided<L: Labels>(
        self,
        (labels, open): (&mut L, &mut impl OpenList<L::Cost>),
        successors: impl Successors<L>,
        goal: impl Goal<L::Cost>,
        method: Method,
    ) -> Result<Progress, OutOfMemory> {
        let Self { side, ends, steps, observer, counts: [counts, _], .. } = self;
        reserve(labels, open, steps, &ends[side as usize])?;
        let mut search = AStar { labels, open, counts, goal, method, side };
        search.begin(&ends[side as usize], observer);
        Ok(search.run(steps, successors, observer))
    }

    fn two_sided<L: Labels, O: OpenList<L::Cost>, S: Successors<L>, G: Goal<L::Cost>>(
        self,
        mut parts: [(&mut L, &mut O); 2],
        successors: impl Fn(Side) -> S,
        goal: impl Fn(Side) -> G,
    ) -> Result<Progress, OutOfMemory> {
        let Self { settings, ends, steps, observer, meeting, counts: [ahead, behind], .. } = self;
        for ((labels, open), starts) in parts.iter_mut().zip(ends) {
            reserve(*labels, *open, steps, starts)?;
        }
        // It is the meeting, and not either side, that decides when to stop.
        let (method, [forward, backward]) =
            (Method { stop: Stop::Taken, ..settings.method() }, parts);
        let sides = [(Side::Forward, forward, ahead), (Side::Backward, backward, behind)];
        let mut searches = sides.map(|(side, (labels, open), counts)| {
            let mut search = AStar { labels, open, counts, goal: goal(side), method, side };
            search.begin(&ends[side as usize], observer);
            search
        });
        let successors = &mut [Side::Forward, Side::Backward].map(successors);
        Ok(meeting.run(&mut searches, successors, settings, steps, observer))
    }
}

/// Makes room for the starts, and for eight neighbours a step.
fn reserve<L: Labels>(
    labels: &mut L,
    open: &mut impl OpenList<L::Cost>,
    steps: u64,
    starts: &[State],
) -> Result<(), OutOfMemory> {
    let states = 8 * steps as usize + starts.len();
    labels.reserve(states)?;
    open.reserve(states)
}
