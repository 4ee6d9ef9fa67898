//! Why a search can miss the shortest path.

use std::fmt;

/// Why a search can miss the shortest path. `Display` says it in a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The heuristic overestimates under the rules.
    Overestimate,
    /// The weight is above 1.
    Weight,
    /// Both of those.
    OverestimateAndWeight,
    /// Greedy search ignores the cost so far.
    IgnoresCost,
    /// Breadth-first search counts steps, which differ in cost.
    CountsSteps,
    /// Depth-first search keeps the first path that it finds.
    FirstFound,
    /// Naive A* never adds up g.
    ForgetsCost,
    /// The search stops when it opens the goal, instead of when it takes it.
    StopsEarly,
    /// Iterative deepening counts steps, which differ in cost.
    BoundsSteps,
    /// A [`Formula`](crate::pathfinding::Formula) can be above the true cost.
    Formula,
    /// A formula is admissible but not consistent, and a closed cell is not opened again.
    Inconsistent,
    /// The map or the rules have changed since the search.
    Changed,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overestimate => "the heuristic overestimates once diagonal steps are allowed",
            Self::Weight => "a weight above 1 trusts the estimate too much",
            Self::OverestimateAndWeight => {
                "the heuristic overestimates diagonal steps, and the weight adds to that"
            }
            Self::IgnoresCost => "greedy search ignores the cost so far",
            Self::CountsSteps => "breadth-first search counts steps, not what they cost",
            Self::FirstFound => "depth-first search keeps the first path that it finds",
            Self::ForgetsCost => "naive A* never adds up the cost so far",
            Self::StopsEarly => {
                "the search stops when the goal is opened, before a cheaper way to it is found"
            }
            Self::BoundsSteps => "iterative deepening counts steps, not what they cost",
            Self::Formula => "the formula can be above the true cost",
            Self::Inconsistent => {
                "the formula is not consistent, and closed cells are not reopened"
            }
            Self::Changed => "the map or its rules have changed since the search",
        })
    }
}
