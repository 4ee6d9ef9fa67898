//! Searches, what they report, and the verdict on a path.
//!
//! ```
//! use pathlight::grid::{Cell, Diagonal, Grid, Point, Size};
//! use pathlight::pathfinding::{Settings, Solver};
//!
//! let mut grid = Grid::new(Size::new(3, 2)?);
//! grid.set(Point::new(1, 0), Cell::WALL);
//!
//! let mut solver = Solver::new(&grid, Diagonal::BothFree);
//! let outcome = solver.solve(Point::new(0, 0), Point::new(2, 0), Settings::default())?;
//!
//! assert_eq!(outcome.path().map(|path| path.cost()), Some(4.0));
//! assert!(solver.verdict(&outcome).is_shortest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] borrows its map, and a [`Planner`] owns one that it can edit. The
//! [`Rules`](crate::grid::Rules) say what a path costs, and the [`Settings`] say how to search.
//!
//! # Order
//!
//! By default, neighbours are tried up, right, down, left, then up-right, down-right, down-left,
//! up-left. Among open cells of equal rank, the one opened or improved last is taken first;
//! breadth-first search alone takes the oldest. [`Conventions`] change these. A closed cell is not
//! reopened unless they say so. The same query gives the same path on every run and platform.

// Begin with `moves`, which says what a step is, and then `search::astar`, which is the loop.
#[cfg(test)]
mod agreement;
mod derived;
mod explain;
mod moves;
mod planner;
mod query;
mod running;
mod search;
mod solver;
mod world;

pub use derived::{Field, InRange, Regions, Waypoints};
pub(crate) use explain::HeuristicFaults;
pub use explain::{Blockage, Cause, Detour, Misstep, Verdict};
pub(crate) use moves::{Crossing, Move, Moves, State};
pub use planner::Planner;
pub use query::{
    Conventions, Endpoint, EndpointError, Formula, FormulaError, Heuristic, HeuristicError, Order,
    OrderError, Outcome, Path, Preset, Settings, Stop, Ties, Weight, WeightError,
};
pub(crate) use query::{Distance, Estimator, Measure};
pub use running::{Interrupted, Search};
pub(crate) use search::{Accumulate, Label, LabelId, Method, Priority, Reopen, Revisit, Stepper};
pub use search::{Algorithm, Observer, Side, Visit, jumped_cells};
pub use solver::Solver;

pub use crate::grid::Cost;
