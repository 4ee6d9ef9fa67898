//! The screen.
//!
//! A key press becomes a frame in four moves: [`keymap`] turns the event into an `Action`,
//! [`update`] changes the [`App`](app::App) without any I/O, [`runtime`] carries out the effects
//! that it asked for, and [`view`] draws it.

mod action;
mod app;
mod document;
mod dropped;
mod explain;
mod file_watch;
mod graphics;
mod help;
mod keymap;
mod layout;
mod reading;
mod recovery;
mod runtime;
mod study_layout;
mod task;
#[cfg(test)]
mod tests;
mod update;
mod view;

pub use app::{Given, Launch, Learner, Opening, Source};
pub use document::{File, Recipe};
pub use graphics::GraphicsMode;
pub use reading::{Input, Loaded, Parsed};
pub use runtime::{is_dumb_terminal, run, window_size};
pub use task::{SolverFile, Submission};
