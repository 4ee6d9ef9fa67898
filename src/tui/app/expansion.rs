//! The step on the timeline, a neighbour at a time.

use super::{App, Pane, Playback};
use crate::learn::Expansion;
use crate::pathfinding::Moves;
use crate::scene::Moment;

impl App {
    /// The neighbours of the cell that a pane's own search takes in this step, if it has one.
    pub fn expansion(&self, pane: &Pane, step: u32) -> Option<Expansion> {
        let recording =
            pane.recording().filter(|it| step <= it.steps() && self.trace(pane).is_none())?;
        let (grid, ends) = (pane.clearance().unwrap_or(&self.document.grid), &self.document.ends);
        let moves = Moves { grid, rules: &pane.rules };
        Some(Expansion::of(recording.at(step), moves, ends.start?, &ends.goals))
    }

    /// Part of the way through a step: its neighbours, and how many of them have been tried.
    pub fn partway(&self, pane: &Pane) -> Option<(Expansion, usize)> {
        let Playback { step, tried, .. } = self.playback?;
        let (tried, expansion) = (tried?, self.expansion(pane, step)?);
        let tried = tried.min(expansion.0.len());
        Some((expansion, tried))
    }

    /// What the timeline has reached in `pane`.
    pub(super) fn moment<'a>(&'a self, pane: &'a Pane) -> Option<Moment<'a>> {
        let step = self.playback.map_or(Playback::END, |playback| playback.step);
        let moment = self.recording(pane)?.at(step);
        Some(self.partway(pane).map_or(moment, |(expansion, tried)| expansion.after(moment, tried)))
    }
}
