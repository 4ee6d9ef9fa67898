//! What is exported.

use anyhow::{Context, Result};
use pathlight::formats::Map;
use pathlight::pathfinding::Settings;

use super::CANCELLED;
use crate::scene::{GivenPath, Overlay, Query, Scene, Solution, Theme};

/// A map, the search between its endpoints under its rule, and how to show them.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub map: &'a Map,
    pub settings: Settings,
    pub theme: Theme,
    /// With [`Overlay::None`] a still picture has no explored cells. An animation always has them.
    pub overlay: Overlay,
    /// The last step that is shown; `None` is the end of the search.
    pub step: Option<u32>,
    pub given: Option<&'a GivenPath>,
}

impl<'a> Subject<'a> {
    /// Runs the search, if the map has both endpoints.
    pub(super) fn solve(
        &self,
        record: bool,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Option<Solution>> {
        let Some((start, goal)) = self.map.start().zip(self.map.goal()) else { return Ok(None) };
        let query = Query { start, goal, rule: self.map.diagonal(), settings: self.settings };
        query.solve_while(self.map.grid(), record, |_| keep_going())?.context(CANCELLED).map(Some)
    }

    /// Whether a still picture shows anything of the search besides its result.
    pub(super) fn shows_steps(&self) -> bool {
        self.overlay != Overlay::None || self.step.is_some()
    }

    /// What keeps a search from running.
    pub(super) fn missing_endpoints(&self) -> &'static str {
        match (self.map.start(), self.map.goal()) {
            (None, None) => "start or goal",
            (None, Some(_)) => "start",
            (Some(_), _) => "goal",
        }
    }

    pub(super) fn scene(&self, solution: Option<&'a Solution>) -> Scene<'a> {
        let recording = solution.and_then(Solution::recording);
        Scene {
            start: self.map.start(),
            goal: self.map.goal(),
            solution,
            moment: recording.map(|recording| recording.at(self.step.unwrap_or(u32::MAX))),
            overlay: self.overlay,
            given: self.given,
            ..Scene::new(self.map.grid())
        }
    }
}
