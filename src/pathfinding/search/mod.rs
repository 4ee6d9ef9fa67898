//! The search loop and its parts.
//!
//! | File | Its job |
//! |---|---|
//! | [`astar`] | The loop |
//! | [`algorithm`] | How each algorithm differs from A* |
//! | [`labels`], [`open`], [`successors`], [`goal`] | The four parts that the loop is given |
//! | [`storage`] | Whether a search gets the fast parts or the general ones |
//! | [`run`] | A search that takes its cells from its own open list |
//! | [`stepper`] | A search that is told which cell to take |

mod algorithm;
mod astar;
mod bidirectional;
mod bound;
mod goal;
mod jumps;
mod labels;
mod observer;
mod open;
mod run;
mod shortcuts;
mod stepper;
mod storage;
mod successors;
mod targets;
mod units;

pub use algorithm::Algorithm;
pub(crate) use algorithm::{Accumulate, Method, Priority, Reopen, Revisit};
pub(super) use astar::{Counts, Progress};
pub(super) use goal::Goals;
pub use jumps::jumped_cells;
pub use observer::{Observer, Side, Visit};
pub(super) use run::Run;
pub(crate) use stepper::{Label, LabelId, Stepper};
pub(super) use storage::{Tree, Workspace};
pub(super) use targets::Targets;
