//! The list of searches.

use crate::Choice;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Takes the cell with the lowest cost so far plus estimate.
    #[default]
    AStar,
    /// Takes the cell with the lowest cost so far.
    Dijkstra,
    /// A* from both ends in turn.
    Bidirectional,
    /// A* that queues only the cells where a shortest path may turn. On a map with terrain, where
    /// that does not hold, A* runs instead.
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
}

impl Algorithm {
    /// Whether the heuristic and the weight of [`Settings`](super::Settings) steer this search.
    pub fn is_steered(self) -> bool {
        matches!(self, Self::AStar | Self::Bidirectional | Self::JumpPoint | Self::Greedy)
    }

    /// The name as prose writes it, such as `A*`. The wording may change.
    pub fn title(self) -> &'static str {
        match self {
            Self::AStar => "A*",
            Self::Dijkstra => "Dijkstra",
            Self::Bidirectional => "Bidirectional A*",
            Self::JumpPoint => "Jump point",
            Self::BreadthFirst => "Breadth-first",
            Self::DepthFirst => "Depth-first",
            Self::Greedy => "Greedy",
            Self::Naive => "Naive A*",
        }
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
    ];

    fn name(self) -> &'static str {
        match self {
            Self::AStar => "astar",
            Self::Dijkstra => "dijkstra",
            Self::Bidirectional => "bidirectional",
            Self::JumpPoint => "jps",
            Self::BreadthFirst => "bfs",
            Self::DepthFirst => "dfs",
            Self::Greedy => "greedy",
            Self::Naive => "naive",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::AStar => "Takes the lowest f: the cost so far, g, plus an estimate, h",
            Self::Dijkstra => "Takes the lowest cost so far, so it spreads evenly",
            Self::Bidirectional => "A* from both ends, until no cheaper meeting is possible",
            Self::JumpPoint => "A* that jumps over open ground to the cells where a path may turn",
            Self::BreadthFirst => "Takes cells in the order found, so it finds the fewest steps",
            Self::DepthFirst => "Follows the newest cell until it is stuck",
            Self::Greedy => "Takes the cell that looks nearest the goal",
            Self::Naive => "The tutorials' A*: Manhattan distance, and g is never added up",
        }
    }
}
