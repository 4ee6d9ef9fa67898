//! The flags for the rules, which say what a path costs.

use clap::Args;

use super::values::{choice, choice_or_none};
use crate::grid::{Body, Cost, Diagonal, Direction, RuleError, Rules, StepCosts, Wrap};
use crate::pathfinding::{Conventions, Preset};
use crate::planning::{InflationSpec, LinkSpec, Radius, StepOverrides, or_none};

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

    /// A course's diagonal rule, order, ties and way of counting; other flags override it
    #[arg(long, value_name = "COURSE", value_parser = choice::<Preset>())]
    preset: Option<Preset>,
}

impl RuleFlags {
    /// The flags, over the preset.
    pub fn overrides(&self) -> StepOverrides {
        let Self { diagonal, step_costs, turn_cost, facing, preset } = *self;
        let diagonal = diagonal.or(preset.map(Preset::diagonal));
        StepOverrides { diagonal, step_costs, turn_cost, facing }
    }

    /// `rules` with the preset applied, and then the flags.
    pub fn apply(&self, rules: Rules) -> Rules {
        self.overrides().apply(rules)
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
    pub agent_size: Option<Body>,

    /// Keep further than this from every wall: cells, such as 1.5, or metres, such as 0.22m
    #[arg(long, value_name = "R", conflicts_with = "agent_size", allow_hyphen_values = true)]
    pub radius: Option<Radius>,

    /// Join the waypoints by straight lines at any angle, as few as line of sight allows
    #[arg(long)]
    pub smooth: bool,

    /// Keep to the grid's steps, on a map that was saved with --smooth
    #[arg(long, overrides_with = "smooth")]
    pub no_smooth: bool,
}

fn square(text: &str) -> Result<Body, RuleError> {
    Body::square(text.trim().parse().map_err(|_| RuleError::AgentSize)?)
}

#[derive(Args)]
pub struct GroundFlags {
    /// Make cells within R of a wall cost up to 3, falling off at the rate K, as Nav2 does: in
    /// cells, such as 4,0.5, or in metres, such as 0.7m,3; none turns a saved one off
    #[arg(long, value_name = "R,K", allow_hyphen_values = true)]
    #[arg(value_parser = or_none::<InflationSpec>)]
    pub inflation: Option<std::option::Option<InflationSpec>>,

    /// Join two cells by a step that costs 1, both ways. An end is a cell, metres, pixels or the
    /// name of a level's object. May be repeated
    #[arg(long, value_name = "X,Y:X,Y", allow_hyphen_values = true)]
    #[arg(value_parser = LinkSpec::portal)]
    pub portal: Vec<LinkSpec>,

    /// The same in one direction only, as a ledge is, at a cost of COST or else 1
    #[arg(long, value_name = "X,Y:X,Y[:COST]", allow_hyphen_values = true)]
    #[arg(value_parser = LinkSpec::one_way)]
    pub link: Vec<LinkSpec>,

    /// Leave out the portals and links that the map was saved with
    #[arg(long)]
    pub no_links: bool,

    /// Which edges of the map join [default: the map's, else none]
    #[arg(long, value_name = "EDGES", value_parser = choice::<Wrap>())]
    pub wrap: Option<Wrap>,
}
