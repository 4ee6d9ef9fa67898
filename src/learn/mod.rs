//! Questions about a search, why an answer is wrong, and the lessons. Nothing here does any I/O or
//! knows of a terminal.
//!
//! A [`Session`] is a quiz, or a lesson page by page. Each page is an [`Exercise`]: questions
//! about a [`HandSearch`], which is the library's own loop with the learner choosing the cells.
//! What a wrong answer means comes from [`review::mistake`](crate::review::mistake).

mod exercise;
mod lesson;
mod marking;
mod neighbour;
mod practice;
mod progress;
pub mod pseudocode;
mod search;
mod session;
#[cfg(test)]
mod tests;
mod wording;

pub use exercise::{Answer, Exercise, Question, Reply, Verdict};
pub use lesson::{Detail, LESSONS};
pub use neighbour::{Expansion, Fate};
pub use practice::practice;
pub use progress::Progress;
pub use search::{HandSearch, Setup};
pub use session::{Quiz, Session};
