//! What is exported.

use anyhow::{Context, Result};

use super::{CANCELLED, Options};
use crate::Choice;
use crate::formats::Map;
use crate::grid::{Grid, Rules};
use crate::pathfinding::{Settings, Solver};
use crate::picture::Panel;
use crate::planning::{Query, overlay_layer};
use crate::scene::{self, GivenPath, Layer, Overlay, Scene, Solution, Theme, words};

/// A map, the search between its endpoints under its rules, and how to show them.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub map: &'a Map,
    pub settings: Settings,
    /// A second search with its own rules, which a picture shows beside the first.
    pub versus: Option<(Settings, Rules)>,
    pub theme: Theme,
    /// With [`Overlay::None`] a still picture has no explored cells. An animation always has them.
    pub overlay: Overlay,
    pub options: Options,
    pub given: Option<&'a GivenPath>,
    /// Whose sheet or key it is.
    pub student: Option<&'a str>,
}

/// What has been worked out for one of the searches.
pub(super) struct Part {
    rules: Rules,
    /// There is none unless the map has both endpoints.
    pub solution: Option<Solution>,
    clearance: Option<Grid>,
    layer: Option<Layer>,
}

impl<'a> Subject<'a> {
    /// Runs each search. Without endpoints there is one part, for the bare map.
    pub(super) fn solve(
        &self,
        record: bool,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Vec<Part>> {
        let (grid, query) = (self.map.grid(), Query::of(self.map, self.settings));
        let searches =
            [(self.settings, self.map.rules())].into_iter().chain(query.as_ref().and(self.versus));
        let part = |(settings, rules)| {
            let solve = |query| {
                Query { settings, rules, ..query }
                    .solve_with(&mut Solver::try_new(grid, rules)?, record, |_| keep_going())?
                    .context(CANCELLED)
            };
            Ok(Part {
                rules,
                solution: query.clone().map(solve).transpose()?,
                clearance: scene::clearance(grid, rules)?,
                layer: overlay_layer(
                    grid,
                    (rules, settings),
                    self.map.goals(),
                    self.overlay,
                    &mut keep_going,
                )?,
            })
        };
        searches.map(part).collect()
    }

    pub(super) fn panels(&self, parts: &'a [Part]) -> Vec<Panel<'a>> {
        let panel = |part: &'a Part| {
            let diagonals = part.rules.diagonal().summary().to_owned();
            let rules =
                [vec![diagonals], words::unusual_rules(part.rules, self.map.frame())].concat();
            Panel { scene: self.scene(part), rules: rules.join("; ") }
        };
        parts.iter().map(panel).collect()
    }

    /// Whether a still picture shows anything of the search besides its result.
    pub(super) fn shows_steps(&self) -> bool {
        self.overlay.shows_explored()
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

    pub(super) fn scene(&self, part: &'a Part) -> Scene<'a> {
        let solution = part.solution.as_ref();
        let recording = solution.and_then(Solution::recording);
        Scene {
            start: self.map.start(),
            goals: self.map.goals(),
            clearance: part.clearance.as_ref(),
            layer: part.layer.as_ref(),
            solution,
            moment: recording.map(|recording| recording.at(self.options.step.unwrap_or(u32::MAX))),
            overlay: self.overlay,
            given: self.given,
            grid: self.map.grid(),
        }
    }
}
