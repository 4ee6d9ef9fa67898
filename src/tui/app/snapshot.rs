//! A pane's scene in a form that another thread can keep.

use std::sync::Arc;

use super::{App, Pane};
use crate::grid::{Grid, Rules};
use crate::scene::{GivenPath, Layer, Overlay, Reach, Recording, Scene, Solution};
use crate::tui::document::Ends;

pub struct Snapshot {
    grid: Arc<Grid>,
    rules: Rules,
    ends: Ends,
    clearance: Option<Arc<Grid>>,
    layer: Option<Arc<Layer>>,
    reach: Option<Arc<Reach>>,
    solution: Option<Arc<Solution>>,
    /// The user's search, if that is shown in place of the solution.
    trace: Option<Arc<Recording>>,
    step: Option<u32>,
    overlay: Overlay,
    given: Option<GivenPath>,
}

impl App {
    pub fn snapshot(&self, pane: &Pane) -> Snapshot {
        let scene = self.scene(pane);
        Snapshot {
            grid: Arc::clone(&self.document.grid),
            rules: pane.rules,
            ends: self.document.ends.clone(),
            clearance: pane.clearance.as_ref().map(|clearance| Arc::clone(&clearance.grid)),
            layer: pane.layer.as_ref().and_then(|layer| layer.value.clone()),
            reach: pane.reach.as_ref().and_then(|reach| reach.value.clone()),
            solution: pane.search.as_ref().and_then(|search| search.value.clone()),
            trace: self.trace(pane).map(|(_, recording)| Arc::clone(recording)),
            step: scene.moment.map(|moment| moment.step()),
            overlay: scene.overlay,
            given: scene.given.cloned(),
        }
    }
}

impl Snapshot {
    /// What [`App::scene`] gave when the snapshot was taken.
    pub fn scene(&self) -> Scene<'_> {
        let solution = self.solution.as_deref().filter(|_| self.trace.is_none());
        let recording = self.trace.as_deref().or(solution.and_then(Solution::recording));
        Scene {
            grid: &self.grid,
            rules: self.rules,
            reach: self.reach.as_deref(),
            start: self.ends.start,
            goals: &self.ends.goals,
            clearance: self.clearance.as_deref(),
            layer: self.layer.as_deref(),
            solution,
            moment: recording.zip(self.step).map(|(recording, step)| recording.at(step)),
            overlay: self.overlay,
            given: self.given.as_ref(),
        }
    }
}
