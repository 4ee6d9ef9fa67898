//! What a finished search found, and the work that it took.

use super::{Path, Settings, frontier::Counts};
use crate::grid::Point;

/// The result of one search.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub(super) start: Point,
    pub(super) goal: Point,
    pub(super) settings: Settings,
    pub(super) path: Option<Path>,
    pub(super) counts: Counts,
}

impl Outcome {
    /// The path, or `None` if the goal cannot be reached.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The path, owned.
    pub fn into_path(self) -> Option<Path> {
        self.path
    }

    /// Where the search began.
    pub fn start(&self) -> Point {
        self.start
    }

    /// What it looked for.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// The settings that really ran: see [`Settings::effective`].
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How many cells were taken from the open list, start and goal included.
    pub fn expanded(&self) -> u64 {
        self.counts.expanded
    }

    /// How many cells were put on the open list for the first time, the start included.
    pub fn generated(&self) -> u64 {
        self.counts.generated
    }
}
