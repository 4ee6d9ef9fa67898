//! The cases that a program is given, and what its answer to each is worth.

mod answer;
mod case;
mod patience;
mod series;
mod shrink;

pub use answer::{Answer, Fault, Reply};
pub use case::Case;
pub use patience::Patience;
pub use series::Series;
pub use shrink::shrink;
