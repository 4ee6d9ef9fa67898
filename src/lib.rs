//! Shortest paths on a grid: the library behind the `pathlight` visualiser.

mod choice;
pub mod formats;
pub mod generate;
pub mod grid;
pub mod pathfinding;

pub use choice::Choice;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}
