//! The ends of a path, and why a cell cannot be one.

use std::fmt;

use crate::grid::{Cell, Grid, Point, Size};

/// One end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Endpoint {
    /// Where it begins.
    Start,
    /// Where it ends.
    Goal,
}

/// Why a start and a goal cannot be searched. An unreachable goal is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndpointError {
    /// An endpoint is off the map, which has this size.
    #[error("the {0} {1} is outside the map, whose cells run from 0,0 to {last}", last = .2.last())]
    Outside(Endpoint, Point, Size),
    /// An endpoint is on a wall.
    #[error("the {0} {1} is on a wall")]
    OnWall(Endpoint, Point),
    /// An endpoint is on a free cell where the [`Body`](crate::grid::Body) does not fit.
    #[error("the agent does not fit at the {0} {1}")]
    InMargin(Endpoint, Point),
    /// The start and a goal are both this cell.
    #[error("the start and the goal are the same cell, {0}")]
    Same(Point),
    /// The list of goals is empty.
    #[error("there is no goal")]
    NoGoal,
    /// A [`Formula`](super::Formula) has no value at this free cell.
    #[error(
        "the formula gives no number at {0}, where it divides by 0 or takes the root of a \
         negative number"
    )]
    NoEstimate(Point),
    /// A [`Formula`](super::Formula) is negative at this free cell.
    #[error("the formula is negative at {0}, which no cost can be; put it inside max(0, ...)")]
    NegativeEstimate(Point),
    /// A [`Formula`](super::Formula) would have to be worked out too many times.
    #[error(
        "a formula is worked out for every cell and every goal, and the limit is 100 million \
         pairs; use fewer goals, or a heuristic with a name"
    )]
    TooManyEstimates,
}

impl Endpoint {
    /// Checks that this end of a path can be at `point`, for a body of one cell.
    pub fn check(self, grid: &Grid, point: Point) -> Result<(), EndpointError> {
        match grid.get(point) {
            None => Err(EndpointError::Outside(self, point, grid.size())),
            Some(Cell::WALL) => Err(EndpointError::OnWall(self, point)),
            Some(_) => Ok(()),
        }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}
