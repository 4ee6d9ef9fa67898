//! A finished search, with everything that is shown of it.

use super::{Recording, Replay};
use crate::pathfinding::{HeuristicFaults, Outcome, Path, Verdict, Waypoints};

pub struct Solution {
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub replay: Replay,
    /// The path as straight lines at any angle, if the rules ask for that.
    pub smooth: Option<Waypoints>,
    /// If the heuristic is a formula: one cell for each kind of fault that it has on this map.
    pub formula_faults: Option<HeuristicFaults>,
}

impl Solution {
    pub fn recording(&self) -> Option<&Recording> {
        if let Replay::Recorded(recording) = &self.replay { Some(recording) } else { None }
    }

    /// The smooth waypoints or, without those, the path's ends and turns.
    pub fn waypoints(&self) -> Option<Waypoints> {
        self.smooth.clone().or_else(|| self.outcome.path().map(Path::waypoints))
    }
}
