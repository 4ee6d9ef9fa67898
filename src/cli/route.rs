//! The flags that override a map's endpoints and rules.

use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::rules::{BodyFlags, RuleFlags};
use super::values::choice;
use crate::formats::{CellNames, Map, Meaning, Naming, Note, Opened, ReadOptions, Remedy};
use crate::grid::Point;
use crate::pathfinding::{Endpoint, EndpointError, Solver};
use crate::planning::{Location, describe_bad_endpoint};
use crate::scene::words;

/// An endpoint as a flag gives it: a position, or the value that marks it in the map's file. A
/// value that the file lacks may be a cell's name, such as `B3`.
#[derive(Clone)]
pub enum EndpointFlag {
    At(Location),
    Value(String),
}

impl FromStr for EndpointFlag {
    type Err = &'static str;

    /// A position has a comma, and a value has none. `3 12` is a mistyped position, and not a name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = Vec::from_iter(text.split([' ', ';']).filter(|word| !word.is_empty()));
        let is_pair = words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok());
        match text.is_empty() || is_pair || text.len() > 1 && text.contains(',') {
            true => text.parse().map(Self::At),
            false => Ok(Self::Value(text.to_owned())),
        }
    }
}

impl EndpointFlag {
    fn location(&self) -> Option<Location> {
        if let Self::At(location) = self { Some(*location) } else { None }
    }

    fn named(&self, naming: Naming) -> Option<Point> {
        if let Self::Value(name) = self { naming.cell(name) } else { None }
    }
}

#[derive(Args)]
pub struct RouteFlags {
    /// The start: column and row from 0,0 at the top left, a name such as B3, metres as -2m,0.5m, or the symbol,
    /// number, colour or object that marks it in the file [default: the map's]
    #[arg(long, value_name = "X,Y|VALUE", allow_hyphen_values = true)]
    start: Option<EndpointFlag>,

    /// The goal; given several times, the path goes to the cheapest to reach [default: the map's]
    #[arg(long, value_name = "X,Y|VALUE", allow_hyphen_values = true)]
    goal: Vec<EndpointFlag>,

    /// What cells are called in sheets, keys, answers and these flags [default: the map's, else xy]
    #[arg(long, value_name = "STYLE", value_parser = choice::<CellNames>())]
    cell_names: Option<CellNames>,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    body: BodyFlags,
}

impl RouteFlags {
    /// `options` with the endpoints that these flags name, which replace the file's own.
    pub fn legend(&self, options: ReadOptions) -> ReadOptions {
        let cells = self.start.iter().chain(&self.goal).filter_map(|endpoint| match endpoint {
            EndpointFlag::At(Location::Cell(cell)) => Some(*cell),
            _ => None,
        });
        let options = cells.fold(options.with_cell_names(), ReadOptions::with_endpoint);
        let options = match &self.start {
            Some(EndpointFlag::Value(value)) => options.with(Meaning::Start, value),
            Some(EndpointFlag::At(_)) => options.without_start(),
            None => options,
        };
        self.goal.iter().fold(options, |options, goal| match goal {
            EndpointFlag::Value(value) => options.with(Meaning::Goal, value),
            EndpointFlag::At(_) => options.without_goals(),
        })
    }

    /// Refuses an endpoint that is named by a value, since a generated map has none.
    pub fn check_no_values(&self) -> Result<()> {
        match self
            .start
            .iter()
            .chain(&self.goal)
            .all(|place| place.location().is_some() || place.named(Naming::default()).is_some())
        {
            true => Ok(()),
            false => bail!("a new map has no symbols to name; give --start and --goal as X,Y"),
        }
    }

    /// The map with the flags applied. Whatever endpoints it then has are valid.
    pub fn apply(&self, opened: Opened) -> Result<Map> {
        let remedies = opened.notes().iter().flat_map(Note::remedies);
        let remedies = Vec::from_iter(remedies.map(|(remedy, _)| remedy.clone()));
        let map = self.apply_unchecked(opened.into_map())?;
        check_read_endpoints(&map, &remedies)?;
        Ok(map)
    }

    /// The same, with endpoints that may be on a wall or off the map.
    pub fn apply_unchecked(&self, map: Map) -> Result<Map> {
        let style = self.cell_names.unwrap_or(map.naming().style);
        let map = map.with_cell_names(style);
        let cell = |endpoint: Endpoint, location: Location| -> Result<Point> {
            location.on(map.grid().size(), map.frame()).with_context(|| format!("--{endpoint}"))
        };
        let start = self.start.as_ref().and_then(EndpointFlag::location);
        let start = start.map(|start| cell(Endpoint::Start, start)).transpose()?.or(map.start());
        let start = start.or_else(|| self.start.as_ref()?.named(map.naming()));
        // The goals that values name are on the map already.
        let has_values = self.goal.iter().any(|goal| goal.location().is_none());
        let mut goals = if has_values { map.goals().to_vec() } else { Vec::new() };
        let named = self.goal.iter().filter_map(|goal| goal.named(map.naming()));
        let named = named.filter(|_| map.goals().is_empty()).map(Location::Cell);
        for goal in self.goal.iter().filter_map(EndpointFlag::location).chain(named) {
            let goal = cell(Endpoint::Goal, goal)?;
            goals.extend((!goals.contains(&goal)).then_some(goal));
        }
        let rules =
            self.body.apply(self.rules.apply(map.rules()), map.frame()).context("--radius")?;
        let map = map.with_start(start).with_rules(rules);
        Ok(if goals.is_empty() { map } else { map.with_goals(goals) })
    }
}

/// Refuses an endpoint that cannot be searched, and names the flag that would correct it.
pub fn check_endpoints(map: &Map) -> Result<()> {
    check_read_endpoints(map, &[])
}

/// The same, for a map whose reader offered these ways to read it otherwise.
fn check_read_endpoints(map: &Map, remedies: &[Remedy]) -> Result<()> {
    let solver = Solver::try_new(map.grid(), map.rules())?;
    let goals = map.goals().iter().map(|&goal| (Endpoint::Goal, goal));
    for (endpoint, cell) in
        map.start().map(|start| (Endpoint::Start, start)).into_iter().chain(goals)
    {
        let other_readings = || {
            let (mut advice, swapped) = (String::new(), Point::new(cell.y, cell.x));
            if map.frame().is_none() && solver.check(endpoint, swapped).is_ok() {
                advice = format!("; with x and y swapped, --{endpoint} {swapped} is free");
                if remedies.contains(&Remedy::RowColumn) {
                    advice += ", and --row-col swaps those in the file";
                }
            }
            let is_wall = matches!(solver.check(endpoint, cell), Err(EndpointError::OnWall(..)));
            if is_wall && remedies.contains(&Remedy::Legend(Meaning::Wall, "0".into())) {
                advice += "; if 1 is floor in this file, give --walls 0";
            }
            advice
        };
        match solver.check(endpoint, cell) {
            Ok(()) => {}
            Err(error @ EndpointError::Outside(..)) => {
                bail!(
                    "{error}{}; give --{endpoint} a free cell, as column,row{}",
                    extent_in_metres(map),
                    other_readings()
                )
            }
            Err(error) => {
                let advice =
                    if map.grid().is_unknown(cell) { ", or give --free unknown" } else { "" };
                let clearance = (!map.rules().body().is_cell()).then(|| solver.clearance());
                bail!(
                    describe_bad_endpoint(map.grid(), clearance, &error, |free| format!(
                        "--{endpoint} {}{advice}",
                        words::place(free, map.grid().size(), map.frame())
                    )) + &other_readings()
                )
            }
        }
    }
    if let Some(start) = map.start().filter(|start| map.goals().contains(start)) {
        bail!("{}; give --goal another", EndpointError::Same(start));
    }
    Ok(())
}

/// ` (x from 0 to 30.2 m, y from 0 to 15.35 m)`, on a map with a resolution.
fn extent_in_metres(map: &Map) -> String {
    let (size, Some(frame)) = (map.grid().size(), map.frame()) else { return String::new() };
    let span = |from: f64, cells: usize| {
        format!("from {from:.2} to {:.2} m", from + cells as f64 * frame.resolution())
    };
    let [x, y] = frame.origin();
    format!(" (x {}, y {})", span(x, size.width()), span(y, size.height()))
}
