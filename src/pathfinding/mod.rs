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
//! # Order
//!
//! Neighbours are tried up, right, down, left, then up-right, down-right, down-left, up-left.
//! Among open cells of equal rank, the one opened or improved last is taken first; breadth-first
//! search alone takes the oldest. A closed cell is not reopened. The same query therefore gives the
//! same path on every run and platform.

mod algorithm;
mod bidirectional;
mod blockage;
mod cost;
mod expand;
mod frontier;
mod given;
mod heuristic;
mod labels;
mod observer;
mod open;
mod outcome;
mod path;
mod search;
mod settings;
mod solver;
mod strategy;
mod verdict;

pub use algorithm::Algorithm;
pub use blockage::Blockage;
pub use cost::Cost;
pub use given::Misstep;
pub use heuristic::{Heuristic, Weight, WeightError};
pub use observer::{Observer, Side, Visit};
pub use outcome::Outcome;
pub use path::Path;
pub use search::Search;
pub use settings::Settings;
pub use solver::{Endpoint, EndpointError, Solver};
pub use verdict::{Cause, Detour, Verdict};
