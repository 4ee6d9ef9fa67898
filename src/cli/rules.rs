//! The flags for the rules, which say what a path costs.

use anyhow::Result;
use clap::Args;

use super::values::{choice, choice_or_none};
use crate::grid::{Body, Cost, Diagonal, Direction, Frame, RuleError, Rules, StepCosts};
use crate::pathfinding::{Conventions, Preset};
use crate::planning::Radius;

#[derive(Args)]
pub struct RuleFlags {
    /// When a diagonal step is allowed [default: the map's rule, else always]
    #[arg(long, value_name = "RULE", value_parser = choice::<Diagonal>())]
    diagonal: Option<Diagonal>,

    /// What a straight and a diagonal step cost, such as 10,14 [default: the map's, else 1,sqrt2]
    #[arg(long, value_name = "S,D", allow_hyphen_values = true)]
    step_costs: Option<StepCosts>,

    /// What each 90° turned between two steps costs [default: the map's, else 0]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    turn_cost: Option<Cost>,

    /// The heading at the start; with none, the first step turns for free [default: the map's]
    #[arg(long, value_name = "DIRECTION", value_parser = choice_or_none::<Direction>())]
    facing: Option<std::option::Option<Direction>>,

    /// A course's diagonal rule, order, ties and way of counting; any other flag beats it
    #[arg(long, value_name = "COURSE", value_parser = choice::<Preset>())]
    preset: Option<Preset>,
}

impl RuleFlags {
    /// `rules` with the preset applied, and then the flags.
    pub fn apply(&self, rules: Rules) -> Rules {
        rules
            .with_diagonal(
                self.diagonal.or(self.preset.map(Preset::diagonal)).unwrap_or(rules.diagonal()),
            )
            .with_step_costs(self.step_costs.unwrap_or(rules.step_costs()))
            .with_turn_cost(self.turn_cost.unwrap_or(rules.turn_cost()))
            .with_facing(self.facing.unwrap_or(rules.facing()))
    }

    /// The preset's conventions, if there is a preset.
    pub fn conventions(&self) -> Option<Conventions> {
        self.preset.map(Preset::conventions)
    }
}

#[derive(Args)]
pub struct BodyFlags {
    /// Plan for a square of N by N cells, whose position is its top left cell
    #[arg(long, value_name = "N", value_parser = square, allow_hyphen_values = true)]
    agent_size: Option<Body>,

    /// Keep further than this from every wall: cells, such as 1.5, or metres, such as 0.22m
    #[arg(long, value_name = "R", conflicts_with = "agent_size", allow_hyphen_values = true)]
    radius: Option<Radius>,

    /// Join the waypoints by straight lines at any angle, as few as line of sight allows
    #[arg(long)]
    smooth: bool,

    /// Keep to the grid's steps, on a map that was saved with --smooth
    #[arg(long, overrides_with = "smooth")]
    no_smooth: bool,
}

fn square(text: &str) -> Result<Body, RuleError> {
    Body::square(text.trim().parse().map_err(|_| RuleError::AgentSize)?)
}

impl BodyFlags {
    pub fn apply(&self, rules: Rules, frame: Option<Frame>) -> Result<Rules> {
        let disc = self.radius.map(|radius| radius.body(frame)).transpose()?;
        let is_smooth = self.smooth || rules.is_smooth() && !self.no_smooth;
        Ok(rules
            .with_body(self.agent_size.or(disc).unwrap_or(rules.body()))
            .with_smoothing(is_smooth))
    }
}
