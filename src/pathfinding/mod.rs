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
//! reopened. The same query gives the same path on every run and platform.

// The loop and its parts. Begin with `astar`.
mod astar;
mod bidirectional;
mod goal;
mod job;
mod jumps;
mod labels;
mod open;
mod successors;
mod targets;
mod units;
mod workspace;

// What to ask.
mod algorithm;
mod conventions;
mod endpoint;
mod heuristic;
mod mistake;
mod observer;
mod planner;
mod search;
mod settings;
mod solver;
mod world;

// The answers.
mod blockage;
mod cause;
mod connectivity;
mod field;
mod flood;
mod given;
mod outcome;
mod path;
mod probe;
mod regions;
mod verdict;
mod waste;
mod waypoints;

pub use algorithm::{Algorithm, Priority, Revisit};
pub use blockage::Blockage;
pub use cause::Cause;
pub use conventions::{Conventions, Order, OrderError, Preset, Stop, Ties};
pub use endpoint::{Endpoint, EndpointError};
pub use field::Field;
pub use given::Misstep;
pub use heuristic::{Heuristic, Weight, WeightError};
pub use jumps::jumped_cells;
pub use mistake::Mistake;
pub use observer::{Observer, Side, Visit};
pub use outcome::Outcome;
pub use path::Path;
pub use planner::Planner;
pub use regions::Regions;
pub use search::{Interrupted, Search};
pub use settings::{Settings, Unsupported};
pub use solver::Solver;
pub use verdict::{Detour, Verdict};
pub use waypoints::Waypoints;

pub use crate::grid::Cost;
