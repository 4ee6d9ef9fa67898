//! What is asked of a search, and what it answers.

mod conventions;
mod endpoint;
mod estimator;
mod formula;
mod heuristic;
mod outcome;
mod path;
mod settings;

pub use conventions::{Conventions, Order, OrderError, Preset, Stop, Ties};
pub use endpoint::{Endpoint, EndpointError};
pub(crate) use estimator::{Distance, Estimator, Measure};
pub(super) use formula::Expression;
pub use formula::{Formula, FormulaError};
pub use heuristic::{Heuristic, HeuristicError, Weight, WeightError};
pub use outcome::Outcome;
pub use path::Path;
pub(super) use path::length_of;
pub use settings::Settings;
