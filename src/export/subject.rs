//! What is exported.

use anyhow::{Context, Result};

use super::{CANCELLED, Options};
use crate::Choice;
use crate::formats::Map;
use crate::grid::{Grid, Rules};
use crate::pathfinding::{Settings, Solver};
use crate::picture::Panel;
use crate::planning::{Query, ReachQuery, overlay_layer};
use crate::scene::{self, GivenPath, Layer, Overlay, Reach, Scene, Solution, Theme, words};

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
    pub reach: Option<Reach>,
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
            let solution = match query.clone().map(|query| Query { settings, rules, ..query }) {
                Some(query) if !query.has_no_open_goal(grid)? => {
                    let solver = &mut Solver::try_new(grid, rules)?;
                    Some(query.solve_with(solver, record, |_| keep_going())?.context(CANCELLED)?)
                }
                _ => None,
            };
            Ok(Part { solution, ..self.unsearched((rules, settings), &mut keep_going)? })
        };
        searches.map(part).collect()
    }

    /// All of a part but its search.
    pub(super) fn unsearched(
        &self,
        (rules, settings): (Rules, Settings),
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Part> {
        let (grid, goals) = (self.map.grid(), self.map.goals());
        let reach = ReachQuery::new(self.map.start(), goals, rules);
        let reach = reach.map(|query| query.solve(grid, &mut keep_going)?.context(CANCELLED));
        Ok(Part {
            rules,
            solution: None,
            reach: reach.transpose()?,
            clearance: scene::clearance(grid, rules)?,
            layer: overlay_layer(grid, (rules, settings), goals, self.overlay, keep_going)?,
        })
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

    /// Whether there is a range to show, and no goal to search for.
    pub(super) fn is_range_alone(&self) -> bool {
        self.map.rules().range().and(self.map.start()).is_some() && self.map.goals().is_empty()
    }

    /// What keeps a search from running.
    pub(super) fn missing_endpoints(&self) -> &'static str {
        match (self.map.start(), self.map.goal()) {
            (None, None) => "start or goal",
            (None, Some(_)) => "start",
            (Some(_), None) => "goal",
            (Some(_), Some(_)) => "goal that the agent can be on",
        }
    }

    pub(super) fn scene(&self, part: &'a Part) -> Scene<'a> {
        let solution = part.solution.as_ref();
        let recording = solution.and_then(Solution::recording);
        Scene {
            rules: part.rules,
            start: self.map.start(),
            goals: self.map.goals(),
            clearance: part.clearance.as_ref(),
            layer: part.layer.as_ref(),
            reach: part.reach.as_ref(),
            solution,
            moment: recording.map(|recording| recording.at(self.options.step.unwrap_or(u32::MAX))),
            overlay: self.overlay,
            given: self.given,
            grid: self.map.grid(),
        }
    }
}
