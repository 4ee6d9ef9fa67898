//! The few rules in which the classic searches differ from A*.

use super::{Cost, labels::Revisit};

/// The defaults are A*'s.
pub(super) trait Strategy {
    /// When an open cell takes a new parent.
    const REVISIT: Revisit = Revisit::IfCheaper;

    /// The g of a cell one step beyond a parent.
    #[inline]
    fn g(parent: Cost, step: Cost) -> Cost {
        parent + step
    }

    /// What the open list is sorted by.
    #[inline]
    fn rank(g: Cost, h: Cost) -> Cost {
        g + h
    }
}

/// Also Dijkstra (where h is 0), jump point search, and each half of a bidirectional search.
pub(super) struct AStar;

impl Strategy for AStar {}

pub(super) struct Greedy;

impl Strategy for Greedy {
    const REVISIT: Revisit = Revisit::Never;

    fn rank(_g: Cost, h: Cost) -> Cost {
        h
    }
}

pub(super) struct Naive;

impl Strategy for Naive {
    const REVISIT: Revisit = Revisit::Never;

    fn g(_parent: Cost, step: Cost) -> Cost {
        step
    }
}

/// Breadth-first search on a queue or, if `DEEP`, depth-first search on a stack.
pub(super) struct Unranked<const DEEP: bool>;

impl<const DEEP: bool> Strategy for Unranked<DEEP> {
    // Moving a cell to the top of the stack each time it is seen is what makes the order truly
    // depth-first.
    const REVISIT: Revisit = if DEEP { Revisit::Always } else { Revisit::Never };

    fn g(parent: Cost, _step: Cost) -> Cost {
        parent + Cost::STRAIGHT
    }

    fn rank(_g: Cost, _h: Cost) -> Cost {
        Cost::ZERO
    }
}
