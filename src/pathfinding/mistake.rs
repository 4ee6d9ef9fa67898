//! Common bugs, which a search can make on purpose.

/// A bug that is common in hand-written A*. A search that makes it on purpose shows what a program
/// with that bug would answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The estimate is dx² + dy², with no square root, whatever the heuristic.
    SquaredDistance,
    /// A cell's g is the cost of its last step alone.
    CostNotAdded,
    /// An open cell keeps its first parent, even when a cheaper way to it is found.
    OpenNotImproved,
}
