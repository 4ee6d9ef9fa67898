//! What is wrong with someone else's path, trace or answers. Nothing here does any I/O.
//!
//! | Given | Judged by |
//! |---|---|
//! | One path | [`Review`] |
//! | The cells that one search took | [`TraceReview`] |
//! | A program's answers to many cases | [`judge::Answer`] for each, and [`diagnosis`] for all |

pub mod diagnosis;
mod finding;
mod hint;
pub mod judge;
mod misprint;
pub mod mistake;
mod model;
mod path;
mod problem;
mod trace;
pub mod working;

pub use finding::Finding;
pub use model::SearchBug;
pub use path::Review;
pub use problem::Problem;
pub use trace::{Event as TraceEvent, Fit, TraceReview};
