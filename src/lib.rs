//! Shortest paths on a grid: the library behind the `pathlight` visualiser.
//!
//! ```
//! use pathlight::formats::{self, ReadOptions};
//! use pathlight::pathfinding::{Settings, Solver};
//!
//! let map = formats::read("S.#\n..G".as_bytes(), &ReadOptions::default())?.into_map();
//! let (start, goal) = map.start().zip(map.goal()).ok_or("no endpoints")?;
//!
//! let mut solver = Solver::new(map.grid(), map.diagonal());
//! let outcome = solver.solve(start, goal, Settings::default())?;
//! assert_eq!(outcome.path().map(|path| path.steps()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! All are on by default. Depend on the library with `default-features = false` to leave out the
//! program's crates.
//!
//! | Feature | Adds |
//! |---|---|
//! | `images` | Maps from PNG, PGM, PBM, JPEG and BMP files |
//! | `levels` | Tiled and `LDtk` levels |
//! | `yaml` | Posthoc traces in YAML |
//! | `ros` | ROS and Nav2 maps |
//! | `cli` | The `pathlight` program |

// What only the program calls is private, and so unused in a build without it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod choice;
pub mod formats;
pub mod generate;
pub mod grid;
mod memory;
pub mod pathfinding;
mod printable;

// The program, which is no part of the library's interface.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod function;
#[cfg(feature = "cli")]
mod learn;
#[cfg(feature = "cli")]
mod picture;
#[cfg(feature = "cli")]
mod planning;
#[cfg(feature = "cli")]
mod review;
#[cfg(feature = "cli")]
mod scene;
#[cfg(feature = "cli")]
mod tui;

pub use choice::Choice;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use memory::OutOfMemory;
pub use printable::printable;

/// The examples of the manual run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}
