//! The flags that override a map's endpoints and rules.

use anyhow::{Result, bail};
use clap::Args;

use super::rules::{BodyFlags, GroundFlags, RuleFlags};
use super::values::{choice, switch};
use crate::formats::words::list;
use crate::formats::{CellNames, Map, Meaning, Naming, Note, Opened, ReadOptions, Remedy, Value};
use crate::grid::{Cost, Point};
use crate::pathfinding::{Endpoint, EndpointError, Solver};
use crate::planning::{Overrides, Spot, describe_bad_endpoint, or_none};
use crate::scene::words;

#[derive(Args)]
pub struct RouteFlags {
    /// The start: column and row from 0,0 at the top left, a name such as B3, metres as
    /// -2m,0.5m, a level's pixels as 24px,56px, or the symbol, number, colour or object that
    /// marks it in the file [default: the map's]
    #[arg(long, value_name = "X,Y|VALUE", allow_hyphen_values = true)]
    start: Option<Spot>,

    /// The goal; given several times, the path goes to the cheapest to reach [default: the map's]
    #[arg(long, value_name = "X,Y|VALUE", allow_hyphen_values = true)]
    goal: Vec<Spot>,

    /// Find every cell within this cost of the start, which needs no goal; none turns a saved range
    /// off
    #[arg(long, value_name = "COST", allow_hyphen_values = true, value_parser = or_none::<Cost>)]
    range: Option<std::option::Option<Cost>>,

    /// Give the cost of each goal, and fail if any cannot be reached
    #[arg(long)]
    every_goal: bool,

    /// Go only to the cheapest goal, on a map that was saved with --every-goal
    #[arg(long, overrides_with = "every_goal")]
    no_every_goal: bool,

    /// What cells are called in sheets, keys, answers and these flags [default: the map's, else xy]
    #[arg(long, value_name = "STYLE", value_parser = choice::<CellNames>())]
    cell_names: Option<CellNames>,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    body: BodyFlags,

    #[command(flatten)]
    ground: GroundFlags,
}

impl RouteFlags {
    pub fn overrides(&self) -> Overrides {
        let BodyFlags { agent_size, radius, smooth, no_smooth } = self.body;
        let GroundFlags { inflation, portal, link, no_links, wrap } = &self.ground;
        Overrides {
            start: self.start.clone(),
            goals: self.goal.clone(),
            cell_names: self.cell_names,
            steps: self.rules.overrides(),
            agent_size,
            radius,
            is_smooth: switch(smooth, no_smooth),
            inflation: *inflation,
            wrap: *wrap,
            range: self.range,
            is_every_goal: switch(self.every_goal, self.no_every_goal),
            links: portal.iter().chain(link).cloned().collect(),
            drops_links: *no_links,
        }
    }

    /// `options` with the endpoints and the objects that these flags name.
    pub fn legend(&self, options: ReadOptions) -> ReadOptions {
        self.overrides().legend(options)
    }

    /// Refuses an endpoint that is named by a value, since a generated map has none.
    pub fn check_no_values(&self) -> Result<()> {
        let is_value =
            |it: &Spot| it.name().is_some() && it.cell_of_name(Naming::default()).is_none();
        if self.start.iter().chain(&self.goal).any(is_value) {
            bail!("a new map has no symbols to name; give --start and --goal as X,Y");
        }
        Ok(())
    }

    /// The map with the flags applied and checked, and the notes of [`Self::check`].
    pub fn apply(&self, opened: Opened) -> Result<(Map, Vec<String>)> {
        let remedies = opened.notes().iter().flat_map(Note::remedies);
        let remedies = Vec::from_iter(remedies.map(|(remedy, _)| remedy.clone()));
        let values = opened.values().to_vec();
        let map = self.overrides().apply(opened.into_map(), &values)?;
        let mut notes = self.check_read(&map, &remedies)?;
        notes.extend(note_on_start(&map, &values));
        Ok((map, notes))
    }

    /// A generated map with the flags applied. Its endpoints may be on a wall or off the map.
    pub fn apply_unchecked(&self, map: Map) -> Result<Map> {
        self.overrides().apply(map, &[])
    }

    /// Refuses an endpoint that cannot be searched, or a link of these flags that ends on a wall.
    /// The notes tell of goals and links that the agent cannot stand on, and of a doubtful unit.
    pub fn check(&self, map: &Map) -> Result<Vec<String>> {
        self.check_read(map, &[])
    }

    fn check_read(&self, map: &Map, remedies: &[Remedy]) -> Result<Vec<String>> {
        let goals = check_read_endpoints(map, remedies)?;
        let overrides = self.overrides();
        let notes = goals.into_iter().chain(overrides.inflation_note(map));
        Ok(notes.chain(overrides.check_links(map)?).collect())
    }
}

/// Puzzles on a matrix of costs often count the first cell, which a path does not enter.
fn note_on_start(map: &Map, values: &[Value]) -> Option<String> {
    let cell = map.grid().get(map.start()?)?;
    (cell.is_terrain() && values.iter().any(Value::is_written)).then(|| {
        format!("a path's cost leaves out the start's own {cell}; add it if the first cell counts")
    })
}

/// Refuses an endpoint that cannot be searched, and names the flag that would correct it.
pub fn check_endpoints(map: &Map) -> Result<()> {
    check_read_endpoints(map, &[]).map(drop)
}

/// The same, for a map whose reader offered these ways to read it otherwise. Where every goal is to
/// be reported on, those that are blocked are no error, and get a note.
fn check_read_endpoints(map: &Map, remedies: &[Remedy]) -> Result<Option<String>> {
    let mut blocked = Vec::new();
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
                    extent(map),
                    other_readings()
                )
            }
            Err(error) if endpoint == Endpoint::Goal && map.rules().is_every_goal() => {
                blocked.push(error.to_string());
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
    Ok((!blocked.is_empty()).then(|| format!("counted as out of reach: {}", list(blocked, 3))))
}

/// ` (x from 0 to 30.2 m, y from 0 to 15.35 m)` on a map with a resolution, or the same in pixels.
fn extent(map: &Map) -> String {
    let ([x, y], [width, height], unit, decimals) = match (map.frame(), map.pixel_frame()) {
        (Some(frame), _) => (frame.origin(), [frame.resolution(); 2], "m", 2),
        (None, Some(frame)) => (frame.origin(), frame.tile(), "px", 0),
        (None, None) => return String::new(),
    };
    let span = |from: f64, side: f64, cells: usize| {
        format!("from {from:.decimals$} to {:.decimals$} {unit}", from + cells as f64 * side)
    };
    let size = map.grid().size();
    format!(" (x {}, y {})", span(x, width, size.width()), span(y, height, size.height()))
}
