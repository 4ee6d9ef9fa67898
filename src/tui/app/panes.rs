//! The search on screen, or the two that are side by side.

use std::sync::Arc;

use super::{Background, Camera};
use crate::Choice;
use crate::grid::{Grid, Rules};
use crate::pathfinding::{Preset, Settings};
use crate::planning::{Query, ReachQuery};
use crate::scene::{Layer, Reach, Recording, Solution};
use crate::tui::document::{Ends, Revision};
use crate::tui::task::LayerRequest;

/// One way of searching the map, and what came of it.
pub struct Pane {
    pub settings: Settings,
    pub rules: Rules,
    /// With neither a value nor a ticket, it failed or was cancelled. With both, it is being recorded.
    pub search: Option<Background<Query, Solution>>,
    /// What the overlay shows, if that is not the search.
    pub layer: Option<Background<LayerRequest, Layer>>,
    /// The range and the cost of every goal, if the rules ask for either.
    pub reach: Option<Background<ReachQuery, Reach>>,
    pub clearance: Option<Clearance>,
}

/// The [`Rules::clearance`] of the map.
pub struct Clearance {
    pub revision: Revision,
    pub rules: Rules,
    pub grid: Arc<Grid>,
}

pub struct Panes {
    first: Pane,
    second: Option<Second>,
}

struct Second {
    pane: Pane,
    has_focus: bool,
    /// To go back to when it closes.
    camera: Camera,
}

impl Pane {
    fn new(settings: Settings, rules: Rules) -> Self {
        Self { settings, rules, search: None, layer: None, reach: None, clearance: None }
    }

    pub fn query(&self, ends: &Ends) -> Option<Query> {
        let (start, _) = ends.both()?;
        Some(Query { start, goals: ends.goals.clone(), rules: self.rules, settings: self.settings })
    }

    pub fn clearance(&self) -> Option<&Grid> {
        self.clearance.as_ref().map(|clearance| &*clearance.grid)
    }

    /// Whether the endpoints and the rules call for a search or a range.
    pub fn is_asked(&self) -> bool {
        self.search.is_some() || self.reach.is_some()
    }

    pub fn reach(&self) -> Option<&Reach> {
        self.reach.as_ref()?.value.as_deref()
    }

    /// The preset whose conventions are in force.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL
            .iter()
            .copied()
            .find(|preset| preset.conventions() == self.settings.conventions())
    }

    pub fn problem(&self) -> Option<&str> {
        let of_reach = || self.reach.as_ref()?.error.as_deref();
        self.search.as_ref().and_then(|search| search.error.as_deref()).or_else(of_reach)
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.search.as_ref()?.value.as_deref()
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.solution()?.recording()
    }

    /// The cells expanded so far, while it is searching.
    pub fn progress(&self) -> Option<u64> {
        self.search.as_ref()?.progress()
    }

    pub fn is_cancelled(&self) -> bool {
        self.search.is_some() && self.solution().is_none() && self.progress().is_none()
    }
}

impl Panes {
    pub fn new(settings: Settings, rules: Rules) -> Self {
        Self { first: Pane::new(settings, rules), second: None }
    }

    pub fn is_split(&self) -> bool {
        self.second.is_some()
    }

    /// The index of the pane that settings apply to.
    pub fn focus(&self) -> usize {
        self.second.as_ref().is_some_and(|second| second.has_focus).into()
    }

    pub fn focused(&self) -> &Pane {
        self.second.as_ref().filter(|second| second.has_focus).map_or(&self.first, |s| &s.pane)
    }

    pub fn focused_mut(&mut self) -> &mut Pane {
        match &mut self.second {
            Some(second) if second.has_focus => &mut second.pane,
            _ => &mut self.first,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pane> {
        std::iter::once(&self.first).chain(self.second.as_ref().map(|second| &second.pane))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Pane> {
        std::iter::once(&mut self.first).chain(self.second.as_mut().map(|second| &mut second.pane))
    }

    /// The cells expanded so far, while any is searching.
    pub fn progress(&self) -> Option<u64> {
        self.iter().filter_map(Pane::progress).max()
    }

    pub fn split(&mut self, settings: Settings, camera: Camera) {
        let pane = Pane::new(settings, self.first.rules);
        self.second = Some(Second { pane, has_focus: false, camera });
    }

    /// Closes the second pane, and gives back the camera from before it opened.
    pub fn join(&mut self) -> Option<Camera> {
        self.second.take().map(|second| second.camera)
    }

    pub fn switch_focus(&mut self) {
        if let Some(second) = &mut self.second {
            second.has_focus = !second.has_focus;
        }
    }
}
