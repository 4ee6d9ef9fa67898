//! What is wrong with someone else's path, trace or answers. Nothing here does any I/O.
//!
//! | Given | Judged by |
//! |---|---|
//! | One path | [`Review`] |
//! | The cells that one search took | [`TraceReview`] |
//! | A search done by hand | [`marking::Marking`], on the same code |
//! | A program's answers to many cases | [`judge::Answer`] for each, and [`diagnosis`] for all |

pub mod diagnosis;
mod finding;
mod hint;
pub mod judge;
pub mod marking;
mod misprint;
pub mod mistake;
mod model;
mod path;
mod problem;
mod trace;
pub mod working;

pub use finding::Finding;
pub use marking::Event as TraceEvent;
pub use model::{SearchBug, check_followable};
pub use path::Review;
pub use problem::Problem;
pub use trace::{Fit, TraceReview};
