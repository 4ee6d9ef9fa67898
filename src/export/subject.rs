//! What is exported.

use anyhow::{Context, Result};
use pathlight::Choice;
use pathlight::formats::Map;
use pathlight::grid::Diagonal;
use pathlight::pathfinding::Settings;

use super::{CANCELLED, Options};
use crate::picture::Panel;
use crate::scene::{GivenPath, Overlay, Query, Scene, Solution, Theme};

/// A map, the search between its endpoints under its rule, and how to show them.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub map: &'a Map,
    pub settings: Settings,
    /// A second search with its own rule, which a picture shows beside the first.
    pub versus: Option<(Settings, Diagonal)>,
    pub theme: Theme,
    /// With [`Overlay::None`] a still picture has no explored cells. An animation always has them.
    pub overlay: Overlay,
    pub options: Options,
    pub given: Option<&'a GivenPath>,
}

impl<'a> Subject<'a> {
    fn searches(&self) -> impl Iterator<Item = (Settings, Diagonal)> {
        [(self.settings, self.map.diagonal())].into_iter().chain(self.versus)
    }

    /// Runs each search. There are none unless the map has both endpoints.
    pub(super) fn solve(
        &self,
        record: bool,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Vec<Solution>> {
        let Some((start, goal)) = self.map.start().zip(self.map.goal()) else {
            return Ok(Vec::new());
        };
        let solve = |(settings, rule)| {
            let query = Query { start, goal, rule, settings };
            query.solve_while(self.map.grid(), record, |_| keep_going())?.context(CANCELLED)
        };
        self.searches().map(solve).collect()
    }

    /// A panel for each solution, or one for the bare map.
    pub(super) fn panels(&self, solutions: &'a [Solution]) -> Vec<Panel<'a>> {
        let panel = |(index, (_, rule)): (usize, (Settings, Diagonal))| Panel {
            scene: self.scene(solutions.get(index)),
            rules: rule.summary().to_owned(),
        };
        self.searches().enumerate().take(solutions.len().max(1)).map(panel).collect()
    }

    /// Whether a still picture shows anything of the search besides its result.
    pub(super) fn shows_steps(&self) -> bool {
        self.overlay != Overlay::None
            || self.options.step.is_some()
            || self.options.numbers.is_some()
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
            moment: recording.map(|recording| recording.at(self.options.step.unwrap_or(u32::MAX))),
            overlay: self.overlay,
            given: self.given,
            ..Scene::new(self.map.grid())
        }
    }
}
