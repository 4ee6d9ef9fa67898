//! The cases that a program is given, and what its answer to each is worth.

mod answer;
mod case;
mod effort;
mod patience;
mod reads;
mod rules;
mod series;
mod shrink;

pub use answer::{Answer, Fault, Reply};
pub use case::Case;
pub use effort::Effort;
pub use patience::Patience;
pub use reads::expansions;
pub use rules::{rule_cases, strictest_rule, with_fitting_costs};
pub use series::Series;
pub use shrink::shrink;

pub use super::misprint::Misprint;
