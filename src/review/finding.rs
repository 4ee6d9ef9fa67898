//! The verdict on one list of cells.

use crate::pathfinding::Path;

pub enum Finding {
    Optimal(Path),
    /// No path was given, and there is none.
    Unreachable,
    /// The cell at `index` is the first that no shortest path would go on to.
    Longer {
        path: Path,
        index: usize,
    },
    Illegal {
        index: usize,
        reason: String,
    },
    /// No path was given, but there is one.
    Missed,
}

impl Finding {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Optimal(_) | Self::Unreachable)
    }

    /// The `verdict` of the JSON report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Optimal(_) | Self::Unreachable => "optimal",
            Self::Longer { .. } => "longer",
            Self::Illegal { .. } | Self::Missed => "illegal",
        }
    }

    /// The cells as a path, if they are one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Optimal(path) | Self::Longer { path, .. } => Some(path),
            _ => None,
        }
    }

    /// The place of the first wrong cell.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::Longer { index, .. } | Self::Illegal { index, .. } => Some(*index),
            _ => None,
        }
    }
}
