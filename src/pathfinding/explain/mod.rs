//! Whether a path is legal and the shortest, why not, and what is in the way if there is none.

mod admissibility;
mod blockage;
mod cause;
mod flood;
mod misstep;
mod verdict;
mod waste;

pub(crate) use admissibility::HeuristicFaults;
pub use blockage::Blockage;
pub use cause::Cause;
pub use misstep::Misstep;
pub use verdict::{Detour, Verdict};
