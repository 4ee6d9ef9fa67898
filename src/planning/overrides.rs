//! What the flags say about a map's endpoints, rules and links. The screen keeps them, so that it
//! can apply them again whenever it reads the file anew.

use anyhow::{Context, Result, bail};

use super::links::{self, LinkSpec};
use super::location::{InflationSpec, Location, Radius, Spot, check_inflation};
use crate::formats::words::quote;
use crate::formats::{CellNames, Map, Meaning, ReadOptions, Value};
use crate::grid::{Body, Cost, Diagonal, Direction, Frame, Rules, StepCosts, Wrap};
use crate::pathfinding::Endpoint;

/// The rules for a step that are to replace a map's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StepOverrides {
    pub diagonal: Option<Diagonal>,
    pub step_costs: Option<StepCosts>,
    pub turn_cost: Option<Cost>,
    pub facing: Option<Option<Direction>>,
}

impl StepOverrides {
    pub fn apply(self, rules: Rules) -> Rules {
        rules
            .with_diagonal(self.diagonal.unwrap_or(rules.diagonal()))
            .with_step_costs(self.step_costs.unwrap_or(rules.step_costs()))
            .with_turn_cost(self.turn_cost.unwrap_or(rules.turn_cost()))
            .with_facing(self.facing.unwrap_or(rules.facing()))
    }
}

/// What is to replace a map's own. `None` keeps what the map has, and `Some(None)` turns it off.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub start: Option<Spot>,
    pub goals: Vec<Spot>,
    pub cell_names: Option<CellNames>,
    pub steps: StepOverrides,
    pub agent_size: Option<Body>,
    pub radius: Option<Radius>,
    pub is_smooth: Option<bool>,
    pub inflation: Option<Option<InflationSpec>>,
    pub wrap: Option<Wrap>,
    pub range: Option<Option<Cost>>,
    pub is_every_goal: Option<bool>,
    /// These are added to the map's own, unless `drops_links` says otherwise.
    pub links: Vec<LinkSpec>,
    pub drops_links: bool,
}

impl Overrides {
    /// `options` with the values that mark the endpoints, which replace the file's own, and with
    /// the objects that the links name, or that must all be reached.
    pub fn legend(&self, options: ReadOptions) -> ReadOptions {
        let cells = self.start.iter().chain(&self.goals).filter_map(|endpoint| match endpoint {
            Spot::At(Location::Cell(cell)) => Some(*cell),
            _ => None,
        });
        let options = cells.fold(options.with_cell_names(), ReadOptions::with_endpoint);
        let objects = self.links.iter().flat_map(LinkSpec::names).chain(self.required_objects());
        let options = objects.fold(options, ReadOptions::with_landmark);
        let options = match &self.start {
            Some(Spot::Named(value)) => options.with(Meaning::Start, value),
            Some(Spot::At(_)) => options.without_start(),
            None => options,
        };
        self.goals.iter().fold(options, |options, goal| match goal {
            Spot::Named(value) => options.with(Meaning::Goal, value),
            Spot::At(_) => options.without_goals(),
        })
    }

    /// A map that was read with [`Self::legend`], with these applied. `values` are those of its
    /// file. Its endpoints may be on a wall or off the map, and its links on a wall.
    pub fn apply(&self, map: Map, values: &[Value]) -> Result<Map> {
        let style = self.cell_names.unwrap_or(map.naming().style);
        let rules = self.rules(map.rules(), map.frame())?;
        let map = self.with_endpoints(map.with_cell_names(style).with_rules(rules), values)?;
        self.check_required_objects(&map)?;
        if self.links.is_empty() && !self.drops_links {
            return Ok(map);
        }
        let kept = if self.drops_links { Vec::new() } else { map.grid().links().to_vec() };
        links::with_links(map, kept, &self.links)
    }

    /// Refuses a link of these that ends on a wall of `map`, and gives a note for each that the
    /// body is too large to use.
    pub fn check_links(&self, map: &Map) -> Result<Vec<String>> {
        links::check(map, &self.links)
    }

    /// A note if the inflation was more likely meant in metres.
    pub fn inflation_note(&self, map: &Map) -> Option<String> {
        self.inflation.flatten()?.note(map.frame())
    }

    /// The names of the goals, if every goal is to be reached.
    fn required_objects(&self) -> impl Iterator<Item = &str> {
        self.goals.iter().filter_map(Spot::name).filter(|_| self.is_every_goal == Some(true))
    }

    /// Refuses a level that has one of them off the map, where its reader leaves it out.
    fn check_required_objects(&self, map: &Map) -> Result<()> {
        let size = map.grid().size();
        for name in self.required_objects() {
            if let Some(cell) = map.landmarks(name).iter().find(|&&cell| !size.contains(cell)) {
                bail!(
                    "--every-goal: the goal {} at {cell} is outside the map, whose cells run from \
                     0,0 to {}; move it or remove it in the level's editor",
                    crate::printable(quote(name)),
                    size.last()
                );
            }
        }
        Ok(())
    }

    fn rules(&self, rules: Rules, frame: Option<Frame>) -> Result<Rules> {
        let disc = self.radius.map(|radius| radius.body(frame)).transpose().context("--radius")?;
        if let (Some(Radius::Metres(radius)), Some(Some(spec)), Some(frame)) =
            (self.radius, self.inflation, frame)
        {
            spec.check_unit(radius, frame).context("--inflation")?;
        }
        let inflation = match self.inflation {
            Some(spec) => spec.map(|it| it.in_cells(frame)).transpose().context("--inflation")?,
            None => rules.inflation(),
        };
        let rules = (self.steps.apply(rules))
            .with_body(self.agent_size.or(disc).unwrap_or(rules.body()))
            .with_smoothing(self.is_smooth.unwrap_or(rules.is_smooth()))
            .with_inflation(inflation)
            .with_wrap(self.wrap.unwrap_or(rules.wrap()))
            .with_range(self.range.unwrap_or(rules.range()))
            .with_every_goal(self.is_every_goal.unwrap_or(rules.is_every_goal()));
        if let Some(Some(spec)) = self.inflation {
            spec.check(rules, frame).context("--inflation")?;
        } else if self.radius.is_some() {
            check_inflation(rules, frame).context("--inflation")?;
        }
        Ok(rules)
    }

    fn with_endpoints(&self, map: Map, values: &[Value]) -> Result<Map> {
        let cell = |endpoint: Endpoint, location: Location| {
            location.on_map(&map).with_context(|| format!("--{endpoint}"))
        };
        let start = self.start.as_ref().and_then(Spot::location);
        let start = start.map(|start| cell(Endpoint::Start, start)).transpose()?.or(map.start());
        let start = start.or_else(|| self.start.as_ref()?.cell_of_name(map.naming()));
        // The goals that values name are on the map already.
        let has_values = self.goals.iter().any(|goal| goal.location().is_none());
        let mut goals = if has_values { map.goals().to_vec() } else { Vec::new() };
        let is_value = |name: &str| values.iter().any(|value| value.is_called(name));
        let named = self.goals.iter().filter(|goal| !goal.name().is_some_and(is_value));
        let named = named.filter_map(|goal| goal.cell_of_name(map.naming())).map(Location::Cell);
        for goal in self.goals.iter().filter_map(Spot::location).chain(named) {
            let goal = cell(Endpoint::Goal, goal)?;
            goals.extend((!goals.contains(&goal)).then_some(goal));
        }
        let map = map.with_start(start);
        Ok(if goals.is_empty() { map } else { map.with_goals(goals) })
    }
}
