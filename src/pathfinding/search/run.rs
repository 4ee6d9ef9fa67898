//! One search from its first step to its path: which parts it is made of, and where it has got to.

use super::astar::{AStar, Counts, Progress};
use super::bidirectional::Meeting;
use super::bound::Bound;
use super::goal::{FastGoals, Goal, Goals};
use super::jumps::{self, CachedJumps, JumpMemory};
use super::labels::Labels;
use super::open::{FastList, OpenList};
use super::storage::{General, Packed, Sparse, Storage, Tree, Workspace, get_or_make};
use super::successors::{AnyCost, Digits, FastSuccessors, Flat, GeneralSuccessors, Successors};
use super::units::Scale;
use super::{Method, Observer, Priority, Side};
use crate::grid::{Point, Rules};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::{Moves, Order, Path, Settings, State, Stop};

/// Memory is reserved for this many steps at a time, so that the loop itself cannot run out.
const SLICE: u64 = 1 << 10;

/// A search apart from its grid and its workspace, which are lent to it for each run of steps.
pub(crate) struct Run {
    pub rules: Rules,
    /// The settings that really run.
    pub settings: Settings,
    /// The start and the goals. A field has no start.
    pub ends: [Vec<State>; 2],
    /// What each side looks for.
    goals: [Goals; 2],
    /// Where a search with one side spreads from.
    side: Side,
    storage: Storage,
    pub counts: [Counts; 2],
    meeting: Meeting,
    pub bound: Option<Bound>,
    pub progress: Progress,
}

impl Run {
    /// The ends are cells where the body fits. A search that spreads backwards needs no start.
    pub fn new(
        moves: Moves,
        settings: Settings,
        side: Side,
        (start, goals): (Option<Point>, &[Point]),
    ) -> Self {
        let settings = settings.effective(moves.grid, *moves.rules, goals.len());
        let estimator = moves.estimator(settings.heuristic(), settings.weight());
        let sought = if side == Side::Forward { goals } else { &[] };
        let sought = [(sought, Side::Forward), (start.as_slice(), Side::Backward)]
            .map(|(cells, side)| Goals::new(cells, estimator, side));
        let first_bound = |cell| Bound::new(moves.start(cell), (&sought[0]).estimate(cell));
        Self {
            bound: start.filter(|_| settings.algorithm().deepens()).map(first_bound),
            rules: *moves.rules,
            settings,
            ends: [
                Vec::from_iter(start.map(|cell| moves.start(cell))),
                goals.iter().copied().map(State::at).collect(),
            ],
            goals: sought,
            side,
            storage: Storage::choose(moves, settings, goals.len()),
            counts: Default::default(),
            meeting: Meeting::default(),
            progress: Progress::Paused,
        }
    }

    /// Takes up to `steps` more cells from the open list.
    pub fn advance(
        &mut self,
        moves: Moves,
        workspace: &mut Workspace,
        mut steps: u64,
        observer: &mut dyn Observer,
    ) -> Result<(), OutOfMemory> {
        while self.progress == Progress::Paused {
            if let Storage::Packed(scale) = self.storage
                && self.counts[0].opened > moves.grid.size().area() as u64 / 256
            {
                self.goals[0].tabulate(&self.ends[1], moves.grid.size(), scale);
            }
            let Self { settings, ref ends, ref goals, side, .. } = *self;
            let slice = Slice {
                moves,
                settings,
                ends,
                goals,
                side,
                counts: &mut self.counts,
                meeting: &mut self.meeting,
                bound: self.bound.as_mut(),
                steps: steps.min(SLICE),
                observer: if observer.is_watching() { Some(observer) } else { None },
            };
            self.progress = match self.storage {
                Storage::Packed(scale) => slice.packed(workspace, scale)?,
                Storage::Sparse(scale) => slice.sparse(workspace, scale)?,
                Storage::General => slice.general(workspace)?,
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
        moves: Moves,
        workspace: &Workspace,
        state: State,
    ) -> Result<Path, OutOfMemory> {
        let half = |side: usize, cells: &mut Vec<Point>| {
            let mut push = |cell| memory::push(cells, cell);
            let Workspace { packed, general, sparse, .. } = workspace;
            let parent = |&state: &State| match self.storage {
                Storage::General => general[side].as_ref()?.labels.parent(state),
                _ => packed[side].as_ref()?.labels.parent(state),
            };
            match (self.storage, sparse) {
                (Storage::Sparse(_), Some(it)) => it.labels.ancestors(state).try_for_each(push),
                _ => std::iter::successors(Some(state), parent).try_for_each(|it| push(it.cell)),
            }
        };
        let mut cells = Vec::new();
        half(0, &mut cells)?;
        cells.reverse();
        if self.settings.algorithm().is_two_sided() {
            cells.pop();
            half(1, &mut cells)?;
        } else if self.settings.algorithm().jumps() {
            cells = jumps::fill_in(self.rules.diagonal(), &cells)?;
        }
        Ok(Path::new(moves, cells))
    }

    /// Takes what the search has found out of its workspace. It has run, and does not jump.
    pub fn into_tree(self, workspace: &mut Workspace) -> Tree {
        let tree = match self.storage {
            Storage::General => workspace.general[0].take().map(|it| Tree::General(it.labels)),
            _ => workspace.packed[0].take().map(|it| Tree::Packed(it.labels)),
        };
        tree.expect("the search has run")
    }
}

/// A few steps of a run, waiting to be given labels, an open list, successors and a goal.
struct Slice<'a> {
    moves: Moves<'a>,
    settings: Settings,
    ends: &'a [Vec<State>; 2],
    goals: &'a [Goals; 2],
    side: Side,
    counts: &'a mut [Counts; 2],
    meeting: &'a mut Meeting,
    bound: Option<&'a mut Bound>,
    steps: u64,
    observer: Option<&'a mut dyn Observer>,
}

const SIDES: [Side; 2] = [Side::Forward, Side::Backward];

impl Slice<'_> {
    fn general(mut self, workspace: &mut Workspace) -> Result<Progress, OutOfMemory> {
        let Self { moves, settings, goals, side, .. } = self;
        let (method, [first, second]) = (settings.method(), &mut workspace.general);
        let parts = |slot, side: Side, jumps| {
            let General { labels, heap, found } = General::get(slot, moves, method)?;
            let successors = GeneralSuccessors { moves, method, side, jumps, found };
            Ok::<_, OutOfMemory>((labels, heap, successors, &goals[side as usize]))
        };
        if settings.algorithm().is_two_sided() {
            return self.two_sided([parts(first, SIDES[0], None)?, parts(second, SIDES[1], None)?]);
        }
        let jumps = settings.algorithm().jumps().then(|| self.jumps(&mut workspace.jumps));
        let (labels, heap, successors, goal) = parts(first, side, jumps.transpose()?)?;
        let observer = &mut self.observer.take();
        self.one_sided(labels, heap, (successors, goal, || method), observer)
    }

    fn sparse(mut self, workspace: &mut Workspace, scale: Scale) -> Result<Progress, OutOfMemory> {
        let (grid, goals, observer) = (self.moves.grid, self.goals, &mut self.observer.take());
        let make = || Sparse::new(grid.size(), scale);
        let Sparse { labels, heap } = get_or_make(&mut workspace.sparse, make)?;
        labels.scale = scale;
        let (memory, goal) = self.jumps(&mut workspace.jumps)?;
        let (heap, jumps) =
            (heap.with_ties(self.settings.ties()), CachedJumps { grid, memory, goal, scale });
        match goals[0].in_ticks(scale) {
            FastGoals { simple: Some(goal), .. } if observer.is_none() => {
                self.one_sided(labels, heap, (jumps, goal, a_star), &mut ())
            }
            goal => self.one_sided(labels, heap, (jumps, goal, a_star), observer),
        }
    }

    fn packed(mut self, workspace: &mut Workspace, scale: Scale) -> Result<Progress, OutOfMemory> {
        let Self { moves, settings, ends, goals, side, .. } = self;
        let (method, [first, second]) = (settings.method(), &mut workspace.packed);
        let is_consistent = settings.flaw(moves.grid, *moves.rules).is_none();
        let parts = |slot, side: Side| {
            let make = || Packed::new(moves.grid.size(), scale);
            let Packed { labels, lists } = get_or_make(slot, make)?;
            labels.scale = scale;
            let is_level = is_consistent && (ends[side as usize].len() == 1 || settings.is_blind());
            let open = lists.choose(method, is_level, moves.grid, scale);
            let successors = FastSuccessors::new(moves, scale, method, side);
            Ok::<_, OutOfMemory>((labels, open, successors, goals[side as usize].in_ticks(scale)))
        };
        if settings.algorithm().is_two_sided() {
            let mut sides = [parts(first, SIDES[0])?, parts(second, SIDES[1])?];
            return self.two_sided(sides.each_mut().map(|it| (&mut *it.0, &mut it.1, it.2, it.3)));
        }
        let (labels, mut open, successors, goal) = parts(first, side)?;
        // Nearly every search is A* or Dijkstra's as it comes, with nobody watching. With those
        // choices as constants, the compiler makes a much faster loop.
        let is_usual = matches!(method.priority, Priority::LowestF | Priority::LowestG)
            && method.order == Order::USUAL
            && self.observer.is_none();
        match (&mut open, goal.simple.filter(|_| is_usual)) {
            (FastList::Buckets(open), Some(goal)) if moves.grid.has_terrain() => self.one_sided(
                labels,
                *open,
                (successors.assuming::<Digits>(), goal, a_star),
                &mut (),
            ),
            (FastList::Buckets(open), Some(goal)) => self.one_sided(
                labels,
                *open,
                (successors.assuming::<Flat>(), goal, a_star),
                &mut (),
            ),
            (FastList::Radix(open), Some(goal)) => self.one_sided(
                labels,
                *open,
                (successors.assuming::<AnyCost>(), goal, a_star),
                &mut (),
            ),
            (open, _) => {
                let observer = &mut self.observer.take();
                self.one_sided(labels, open, (successors, goal, || method), observer)
            }
        }
    }

    /// How many states these steps may open: the starts, eight neighbours a step, and one for each
    /// way through a link under each heading.
    fn room(&self) -> usize {
        let backward = self.side == Side::Backward || self.settings.algorithm().is_two_sided();
        let starts = if backward { self.ends[1].len() } else { 1 };
        starts + 8 * self.steps as usize + 9 * self.moves.hops(self.side).all().len()
    }

    /// The memory of jump point search, and its one goal.
    fn jumps<'m>(
        &self,
        slot: &'m mut Option<JumpMemory>,
    ) -> Result<(&'m mut JumpMemory, Point), OutOfMemory> {
        let make = || JumpMemory::new(self.moves.grid, self.moves.rules.diagonal());
        Ok((get_or_make(slot, make)?, self.ends[1][0].cell))
    }

    /// Each copy of the loop gets a function, and so the registers, to itself. The method comes as
    /// a function, so that it can be a constant there.
    #[inline(never)]
    fn one_sided<L: Labels>(
        self,
        labels: &mut L,
        open: &mut impl OpenList<L::Cost>,
        (successors, goal, method): (impl Successors<L>, impl Goal<L::Cost>, impl Fn() -> Method),
        observer: &mut impl Observer,
    ) -> Result<Progress, OutOfMemory> {
        let room = self.room();
        let Self { side, ends, steps, counts: [counts, _], mut bound, .. } = self;
        bound.iter_mut().try_for_each(|bound| bound.reserve(room))?;
        labels.reserve(room).and(open.reserve(room))?;
        let mut search = AStar { labels, open, counts, bound, goal, method: method(), side };
        search.begin(&ends[side as usize], observer);
        Ok(search.run(steps, successors, observer))
    }

    fn two_sided<L: Labels>(
        self,
        parts: [(&mut L, &mut impl OpenList<L::Cost>, impl Successors<L>, impl Goal<L::Cost>); 2],
    ) -> Result<Progress, OutOfMemory> {
        let room = self.room();
        let Self { settings, ends, steps, mut observer, meeting, counts, .. } = self;
        // It is the meeting, and not either side, that decides when to stop.
        let method = Method { stop: Stop::Taken, ..settings.method() };
        let ([forward, backward], [ahead, behind]) = (parts, counts);
        let sides = [(SIDES[0], forward, ahead), (SIDES[1], backward, behind)];
        let [forward, backward] = sides.map(|(side, (labels, open, successors, goal), counts)| {
            labels.reserve(room).and(open.reserve(room))?;
            let mut search = AStar { labels, open, counts, bound: None, goal, method, side };
            search.begin(&ends[side as usize], &mut observer);
            Ok::<_, OutOfMemory>((search, successors))
        });
        Ok(meeting.run([forward?, backward?], settings, steps, &mut observer))
    }
}

#[inline(always)]
fn a_star() -> Method {
    Method::A_STAR
}
