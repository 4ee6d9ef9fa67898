//! The flags that override a map's endpoints and rules.

use anyhow::{Context, Result, bail};
use clap::Args;
use pathlight::formats::Map;
use pathlight::grid::Point;
use pathlight::pathfinding::{Endpoint, EndpointError, Solver};

use super::rules::{BodyFlags, RuleFlags};
use crate::planning::{Location, describe_bad_endpoint};

#[derive(Args)]
#[command(next_help_heading = "Map")]
pub struct RouteFlags {
    /// The start: column and row from 0,0 at the top left, or metres as -2m,0.5m [default: the map's]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<Location>,

    /// The goal; given several times, the path goes to the cheapest to reach [default: the map's]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    goal: Vec<Location>,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    body: BodyFlags,
}

impl RouteFlags {
    /// The map with the flags applied. Whatever endpoints it then has are valid.
    pub fn apply(&self, map: Map) -> Result<Map> {
        let map = self.apply_unchecked(map)?;
        check_endpoints(&map)?;
        Ok(map)
    }

    /// The same, with endpoints that may be on a wall or off the map.
    pub fn apply_unchecked(&self, map: Map) -> Result<Map> {
        let cell = |endpoint: Endpoint, location: Location| -> Result<Point> {
            location.on(map.grid().size(), map.frame()).with_context(|| format!("--{endpoint}"))
        };
        let start =
            self.start.map(|start| cell(Endpoint::Start, start)).transpose()?.or(map.start());
        let mut goals = Vec::new();
        for &goal in &self.goal {
            let goal = cell(Endpoint::Goal, goal)?;
            goals.extend((!goals.contains(&goal)).then_some(goal));
        }
        let rules =
            self.body.apply(self.rules.apply(map.rules()), map.frame()).context("--radius")?;
        let map = map.with_start(start).with_rules(rules);
        Ok(if goals.is_empty() { map } else { map.with_goals(goals) })
    }
}

/// Refuses an endpoint that cannot be searched, and names the flag that would mend it.
pub fn check_endpoints(map: &Map) -> Result<()> {
    let solver = Solver::try_with_rules(map.grid(), map.rules())?;
    let goals = map.goals().iter().map(|&goal| (Endpoint::Goal, goal));
    for (endpoint, cell) in
        map.start().map(|start| (Endpoint::Start, start)).into_iter().chain(goals)
    {
        match solver.check(endpoint, cell) {
            Ok(()) => {}
            Err(error @ EndpointError::Outside(..)) => {
                bail!("{error}; give --{endpoint} a free cell, as column,row")
            }
            Err(error) => {
                let advice =
                    if map.grid().is_unknown(cell) { ", or give --free unknown" } else { "" };
                let clearance = (!map.rules().body().is_cell()).then(|| solver.clearance());
                bail!(describe_bad_endpoint(map.grid(), clearance, &error, |free| format!(
                    "--{endpoint} {free}{advice}"
                )))
            }
        }
    }
    if let Some(start) = map.start().filter(|start| map.goals().contains(start)) {
        bail!("{}; give --goal another", EndpointError::Same(start));
    }
    Ok(())
}
