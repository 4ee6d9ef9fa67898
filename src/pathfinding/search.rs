//! A search in progress: which parts an algorithm is made of, and pausing.

use std::{fmt, marker::PhantomData};

use super::{
    Algorithm, Cost, Observer, Outcome, Path, Settings, Side, Solver,
    bidirectional::Meeting,
    expand::{Expander, JumpMemory, Jumps, Neighbours, PlainNeighbours},
    frontier::{Counts, Frontier, Progress},
    labels::Labels,
    open::OpenList,
    solver::Memory,
    strategy::{AStar, Greedy, Naive, Strategy, Unranked},
};
use crate::grid::Point;

/// A search that runs as far as it is asked to. [`Observer`] has an example.
pub struct Search<'s, 'g> {
    solver: &'s mut Solver<'g>,
    query: Query,
    progress: Progress,
}

/// The part of a search's state that is not borrowed from the solver.
struct Query {
    /// The start and the goal, which are the sources of the two sides.
    ends: [Point; 2],
    settings: Settings,
    counts: [Counts; 2],
    meeting: Meeting,
}

impl<'s, 'g> Search<'s, 'g> {
    /// The ends are valid and the settings effective.
    pub(super) fn new(solver: &'s mut Solver<'g>, ends: [Point; 2], settings: Settings) -> Self {
        let (counts, meeting) = Default::default();
        Self {
            solver,
            query: Query { ends, settings, counts, meeting },
            progress: Progress::Paused,
        }
    }

    /// Takes up to `steps` more cells from the open list, and gives the outcome once there is one.
    pub fn advance(&mut self, steps: u64, observer: &mut impl Observer) -> Option<Outcome> {
        if self.progress == Progress::Paused {
            self.progress = self.run(steps, observer);
        }
        let path = match self.progress {
            Progress::Paused => return None,
            Progress::NoPath => None,
            Progress::Found(cell) => Some(self.retrace(cell)),
        };
        let Query { ends: [start, goal], settings, counts: [ahead, behind], .. } = self.query;
        let counts = Counts {
            expanded: ahead.expanded + behind.expanded,
            generated: ahead.generated + behind.generated,
        };
        Some(Outcome { start, goal, settings, path, counts })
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
        mut self,
        observer: &mut impl Observer,
        mut keep_going: impl FnMut() -> bool,
    ) -> Option<Outcome> {
        while keep_going() {
            if let Some(outcome) = self.advance(1 << 14, observer) {
                return Some(outcome);
            }
        }
        None
    }

    /// Puts together the algorithm's strategy, expander and open list, and runs them.
    fn run(&mut self, steps: u64, observer: &mut impl Observer) -> Progress {
        let (grid, rule) = (self.solver.grid, self.solver.rule);
        let around = |side| Neighbours { grid, rule, side };
        let mut run = Run { query: &mut self.query, steps, observer };
        let forward = around(Side::Forward);
        let Solver { sides: [ahead, behind], jumps, .. } = self.solver;
        let Memory { labels, buckets, heap, queue, stack } =
            ahead.get_or_insert_with(|| Memory::new(grid));

        // Only a search that is sure of the shortest path has the steady f that buckets need.
        let steady = run.query.settings.flaw(grid, rule).is_none();
        match run.query.settings.algorithm() {
            Algorithm::AStar | Algorithm::Dijkstra => match (steady, grid.has_terrain()) {
                (true, false) => run.one::<AStar>(labels, buckets, PlainNeighbours(forward)),
                (true, true) => run.one::<AStar>(labels, buckets, forward),
                (false, _) => run.one::<AStar>(labels, heap, forward),
            },
            Algorithm::Bidirectional => {
                let behind = behind.get_or_insert_with(|| Memory::new(grid));
                let labels = [labels, &mut behind.labels];
                if steady {
                    run.two(labels, [buckets, &mut behind.buckets], around)
                } else {
                    run.two(labels, [heap, &mut behind.heap], around)
                }
            }
            Algorithm::JumpPoint => {
                let memory = jumps.get_or_insert_with(|| JumpMemory::new(grid, rule));
                let expander = Jumps { memory, goal: run.query.ends[1] };
                run.one::<AStar>(labels, heap, expander)
            }
            Algorithm::BreadthFirst => run.one::<Unranked<false>>(labels, queue, forward),
            Algorithm::DepthFirst => run.one::<Unranked<true>>(labels, stack, forward),
            Algorithm::Greedy => run.one::<Greedy>(labels, heap, forward),
            Algorithm::Naive => run.one::<Naive>(labels, heap, forward),
        }
    }

    /// The path through `cell`, from the parents that the search left.
    fn retrace(&self, cell: Point) -> Path {
        let [start, goal] = self.query.ends;
        let mut cells = match &self.solver.jumps {
            Some(memory) if self.query.settings.algorithm() == Algorithm::JumpPoint => {
                memory.retrace(start, goal)
            }
            _ => self.ancestors(Side::Forward, cell).collect(),
        };
        cells.reverse();
        if cell != goal {
            cells.extend(self.ancestors(Side::Backward, cell).skip(1));
        }
        Path::new(self.solver.grid, cells)
    }

    /// `cell`, its parent, and so on to the side's source.
    fn ancestors(&self, side: Side, cell: Point) -> impl Iterator<Item = Point> {
        let memory = self.solver.sides[side as usize].as_ref();
        std::iter::successors(Some(cell), move |&cell| {
            let node = memory?.labels.get(cell)?;
            (node.g != Cost::ZERO).then(|| cell.step(node.entered.opposite()))
        })
    }
}

impl fmt::Debug for Search<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("progress", &self.progress).finish_non_exhaustive()
    }
}

/// One call of [`Search::advance`], waiting to be given its parts.
struct Run<'a, V> {
    query: &'a mut Query,
    steps: u64,
    observer: &'a mut V,
}

impl<V: Observer> Run<'_, V> {
    // Each loop gets a function, and so the registers, to itself.
    #[inline(never)]
    fn one<S: Strategy>(
        &mut self,
        labels: &mut Labels,
        open: &mut impl OpenList,
        expander: impl Expander,
    ) -> Progress {
        let Query { ends: [start, goal], settings, counts: [counts, _], .. } = self.query;
        let (estimator, side) = (settings.aimed_at(*goal), Side::Forward);
        let mut frontier =
            Frontier { labels, open, counts, estimator, side, strategy: PhantomData::<S> };
        frontier.begin(*start, self.observer);
        frontier.run(self.steps, expander, self.observer)
    }

    fn two<E: Expander, O: OpenList>(
        &mut self,
        [labels_ahead, labels_behind]: [&mut Labels; 2],
        [open_ahead, open_behind]: [&mut O; 2],
        expander: impl Fn(Side) -> E,
    ) -> Progress {
        let Query { ends: [start, goal], settings, counts: [ahead, behind], meeting } = self.query;
        let parts = [
            (Side::Forward, labels_ahead, open_ahead, ahead, *start, *goal),
            (Side::Backward, labels_behind, open_behind, behind, *goal, *start),
        ];
        let mut frontiers = parts.map(|(side, labels, open, counts, source, target)| {
            let estimator = settings.aimed_at(target);
            let mut frontier =
                Frontier { labels, open, counts, estimator, side, strategy: PhantomData };
            frontier.begin(source, self.observer);
            frontier
        });
        let mut expanders = [Side::Forward, Side::Backward].map(expander);
        meeting.run(&mut frontiers, &mut expanders, settings.is_blind(), self.steps, self.observer)
    }
}
