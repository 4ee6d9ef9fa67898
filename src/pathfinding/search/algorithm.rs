//! The table of searches. Each is the same loop, and differs from A* in a few entries.

use super::units::Units;
use crate::Choice;
use crate::pathfinding::{Order, Stop, Ties};

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Takes the cell with the lowest cost so far plus estimate.
    #[default]
    AStar,
    /// Takes the cell with the lowest cost so far. It is also called uniform-cost search.
    Dijkstra,
    /// A* from both ends in turn.
    Bidirectional,
    /// A* that queues only the cells where a shortest path may turn. Where that does not work, as
    /// on a map with terrain, A* runs instead.
    JumpPoint,
    /// Takes cells in the order that they were found.
    BreadthFirst,
    /// Takes the cell that was found last.
    DepthFirst,
    /// Takes the cell with the lowest estimate.
    Greedy,
    /// The A* of many tutorials, faults included: it ranks a cell by its last step alone plus the
    /// Manhattan distance, and a cell keeps its first parent.
    Naive,
    /// Depth-first search that goes at most so many steps, and starts again with one more.
    IterativeDeepening,
    /// Depth-first search that keeps f within a bound, and starts again with the next higher f.
    IdaStar,
}

/// Which open cell a search takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Priority {
    /// The one with the lowest f = g + h.
    LowestF,
    /// The one with the lowest cost so far. There is no estimate.
    LowestG,
    /// The one with the lowest estimate.
    LowestH,
    /// The oldest, as from a queue. There is no estimate, and g counts steps.
    Oldest,
    /// The newest, as from a stack. There is no estimate, and g counts steps.
    Newest,
    /// The newest too, but cells have a cost and an estimate, whose sum is held to a bound.
    NewestWithF,
}

/// When an open cell gets a new parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Revisit {
    /// If that lowers its g.
    IfCheaper,
    /// Never: it keeps its first.
    Never,
    /// Each time that it is seen, which also moves it to the top of the stack.
    Always,
}

/// What becomes of a closed cell when a cheaper way to it is found. With a consistent heuristic
/// that never happens, so programs differ here without being wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reopen {
    /// It stays as it is.
    Never,
    /// It takes the cheaper parent, but is not expanded again.
    ParentOnly,
    /// It takes the cheaper parent, and is opened again.
    Always,
}

/// What g adds up along a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accumulate {
    Cost,
    Steps,
    /// g is the cost of the last step alone.
    Nothing,
}

impl Accumulate {
    /// The g of a cell that is one step, of this cost, from a parent with the g `so_far`.
    #[inline(always)]
    pub(super) fn g<C: Units>(self, so_far: C, step: C) -> C {
        match self {
            Self::Cost => so_far + step,
            Self::Steps => so_far + C::ONE,
            Self::Nothing => step,
        }
    }
}

/// The choices that the loop makes differently from one search to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    pub priority: Priority,
    pub accumulate: Accumulate,
    pub revisit: Revisit,
    pub reopen: Reopen,
    /// Whether it searches in rounds, each within a higher bound.
    pub deepens: bool,
    pub stop: Stop,
    pub order: Order,
    pub ties: Ties,
}

impl Method {
    pub const A_STAR: Self = Self::new(Priority::LowestF, Accumulate::Cost, Revisit::IfCheaper);

    /// Whether the search compares the costs of two ways to a cell, and keeps the cheaper.
    pub fn compares_costs(self) -> bool {
        self.accumulate == Accumulate::Cost && self.revisit == Revisit::IfCheaper
    }

    const fn new(priority: Priority, accumulate: Accumulate, revisit: Revisit) -> Self {
        let (reopen, stop, order, ties) = (Reopen::Never, Stop::Taken, Order::USUAL, Ties::Newest);
        Self { priority, accumulate, revisit, reopen, deepens: false, stop, order, ties }
    }

    /// A cell is expanded again in a round only for a lower g, so no round takes exponential time.
    const fn deepening(priority: Priority, accumulate: Accumulate) -> Self {
        let method = Self::new(priority, accumulate, Revisit::IfCheaper);
        Self { reopen: Reopen::Always, deepens: true, ..method }
    }
}

struct Row {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    method: Method,
}

impl Algorithm {
    fn row(self) -> Row {
        match self {
            Self::AStar => Row {
                name: "astar",
                title: "A*",
                summary: "Takes the lowest f: the cost so far, g, plus an estimate, h",
                method: Method::A_STAR,
            },
            Self::Dijkstra => Row {
                name: "dijkstra",
                title: "Dijkstra",
                summary: "Takes the lowest cost so far, so it spreads evenly (also called ucs)",
                method: Method { priority: Priority::LowestG, ..Method::A_STAR },
            },
            Self::Bidirectional => Row {
                name: "bidirectional",
                title: "Bidirectional A*",
                summary: "A* from both ends, until no cheaper meeting is possible",
                method: Method::A_STAR,
            },
            Self::JumpPoint => Row {
                name: "jps",
                title: "Jump point",
                summary: "A* that jumps over open ground to the cells where a path may turn",
                method: Method::A_STAR,
            },
            Self::BreadthFirst => Row {
                name: "bfs",
                title: "Breadth-first",
                summary: "Takes cells in the order found, so it finds the fewest steps",
                method: Method::new(Priority::Oldest, Accumulate::Steps, Revisit::Never),
            },
            Self::DepthFirst => Row {
                name: "dfs",
                title: "Depth-first",
                summary: "Follows the newest cell until it is stuck",
                method: Method::new(Priority::Newest, Accumulate::Steps, Revisit::Always),
            },
            Self::Greedy => Row {
                name: "greedy",
                title: "Greedy",
                summary: "Takes the cell that looks nearest the goal",
                method: Method::new(Priority::LowestH, Accumulate::Cost, Revisit::Never),
            },
            Self::Naive => Row {
                name: "naive",
                title: "Naive A*",
                summary: "The tutorials' A*: Manhattan distance, and g is never added up",
                method: Method::new(Priority::LowestF, Accumulate::Nothing, Revisit::Never),
            },
            Self::IterativeDeepening => Row {
                name: "iddfs",
                title: "Iterative deepening",
                summary: "Depth-first search to a bound, which grows by one step each round",
                method: Method::deepening(Priority::Newest, Accumulate::Steps),
            },
            Self::IdaStar => Row {
                name: "idastar",
                title: "IDA*",
                summary: "Depth-first search with a bound on f, which grows each round",
                method: Method::deepening(Priority::NewestWithF, Accumulate::Cost),
            },
        }
    }

    pub(crate) fn method(self) -> Method {
        self.row().method
    }

    /// The name as prose writes it, such as `A*`.
    pub(crate) fn title(self) -> &'static str {
        self.row().title
    }

    /// Which open cell it takes next.
    pub(crate) fn priority(self) -> Priority {
        self.method().priority
    }

    /// Whether the heuristic and the weight of the settings apply to this search.
    pub(crate) fn uses_heuristic(self) -> bool {
        self.priority().has_estimate() && self != Self::Naive
    }

    /// Whether it searches in rounds, each within a higher bound.
    pub(crate) fn deepens(self) -> bool {
        self.method().deepens
    }

    /// Whether it also searches backwards from the goal.
    pub(crate) fn is_two_sided(self) -> bool {
        self == Self::Bidirectional
    }

    /// Whether a cell's parent may be many steps away.
    pub(crate) fn jumps(self) -> bool {
        self == Self::JumpPoint
    }
}

impl Priority {
    /// Whether cells have an h.
    pub fn has_estimate(self) -> bool {
        self.has_f() || self == Self::LowestH
    }

    /// Whether cells have an f = g + h.
    pub fn has_f(self) -> bool {
        matches!(self, Self::LowestF | Self::NewestWithF)
    }

    /// Whether the open list is a queue or a stack, and g counts steps instead of cost.
    pub fn counts_steps(self) -> bool {
        matches!(self, Self::Oldest | Self::Newest)
    }
}

impl Choice for Algorithm {
    const ALL: &'static [Self] = &[
        Self::AStar,
        Self::Dijkstra,
        Self::Bidirectional,
        Self::JumpPoint,
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::Greedy,
        Self::Naive,
        Self::IterativeDeepening,
        Self::IdaStar,
    ];

    fn name(self) -> &'static str {
        self.row().name
    }

    fn alias(self) -> Option<&'static str> {
        (self == Self::Dijkstra).then_some("ucs")
    }

    fn summary(self) -> &'static str {
        self.row().summary
    }
}
