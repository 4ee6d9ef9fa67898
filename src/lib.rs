//! Shortest paths on a grid: the library behind the `pathlight` visualiser.

mod choice;
pub mod formats;
pub mod grid;

pub use choice::Choice;
