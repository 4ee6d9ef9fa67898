//! What `solve` prints for a script: JSON, or the waypoints as CSV.

use std::io::{self, Write};

use anyhow::Result;
use serde::{Serialize, Serializer};

use crate::Choice;
use crate::formats::Map;
use crate::grid::{Body, Point};
use crate::pathfinding::{Blockage, HeuristicFaults, Solver, Waypoints};
use crate::scene::Solution;

#[derive(Serialize)]
pub struct Report<'a> {
    status: &'static str,
    cost: Option<f64>,
    metres: Option<f64>,
    goal: Option<[i32; 2]>,
    path: Cells<'a>,
    waypoints: Vec<[i32; 2]>,
    waypoints_metres: Option<Vec<[f64; 2]>>,
    waypoints_length: Option<f64>,
    expanded: u64,
    generated: u64,
    rounds: Option<u64>,
    optimal: Option<bool>,
    optimal_cost: Option<f64>,
    reason: Option<String>,
    algorithm: &'static str,
    heuristic: Option<String>,
    weight: Option<f64>,
    admissible: Option<bool>,
    consistent: Option<bool>,
    diagonal: &'static str,
    width: usize,
    height: usize,
    walls: usize,
    nearest: Option<[i32; 2]>,
    walls_to_remove: Option<Cells<'a>>,
    looser_diagonal: Option<&'static str>,
    largest_agent_size: Option<usize>,
    largest_radius: Option<f64>,
}

impl<'a> Report<'a> {
    pub fn new(map: &Map, solution: &'a Solution) -> Result<Self> {
        let Solution { outcome, verdict, .. } = solution;
        let (path, detour, blockage) = (outcome.path(), verdict.detour(), verdict.blockage());
        let (grid, settings, body) = (map.grid(), outcome.settings(), map.rules().body());
        let estimating = settings.algorithm().uses_heuristic().then_some(settings);
        let (waypoints, largest) =
            (solution.waypoints(), blockage.and_then(Blockage::largest_body));
        let cells = waypoints.as_ref().map_or(&[][..], Waypoints::cells);
        let check = |settings| {
            Solver::try_new(grid, map.rules())?.heuristic_faults(
                outcome.goals(),
                settings,
                1,
                &mut || true,
            )
        };
        let faults = match &solution.formula_faults {
            None => estimating.map(check).transpose()?,
            known => known.clone(),
        };
        Ok(Self {
            status: if path.is_some() { "found" } else { "no-path" },
            cost: path.map(|path| path.cost()),
            metres: path.zip(map.frame()).map(|(path, frame)| path.length() * frame.resolution()),
            goal: path.map(|_| outcome.goal().into()),
            path: Cells(path.map_or(&[], |path| path.cells())),
            waypoints: cells.iter().map(|&cell| cell.into()).collect(),
            waypoints_metres: map
                .frame()
                .map(|_| cells.iter().filter_map(|&cell| metres(map, cell)).collect()),
            waypoints_length: waypoints.as_ref().map(Waypoints::length),
            expanded: outcome.expanded(),
            generated: outcome.generated(),
            rounds: outcome.rounds(),
            optimal: path.map(|_| verdict.is_shortest()),
            optimal_cost: detour.map(|detour| detour.shortest()).or(path).map(|path| path.cost()),
            reason: detour.map(|detour| detour.cause().to_string()),
            algorithm: settings.algorithm().name(),
            heuristic: estimating.map(|settings| settings.heuristic().to_string()),
            admissible: faults.as_ref().map(HeuristicFaults::is_admissible),
            consistent: faults.as_ref().map(HeuristicFaults::is_consistent),
            weight: estimating.map(|settings| settings.weight().get()),
            diagonal: map.diagonal().name(),
            width: grid.size().width(),
            height: grid.size().height(),
            walls: grid.walls(),
            nearest: blockage.map(|blockage| blockage.nearest().into()),
            walls_to_remove: blockage.map(|blockage| Cells(blockage.walls_to_remove())),
            looser_diagonal: blockage.and_then(Blockage::looser_rule).map(Choice::name),
            largest_agent_size: body.side().and(largest).map(|body| body.side().unwrap_or(1)),
            largest_radius: body
                .radius()
                .and(largest)
                .map(|body: Body| body.radius().unwrap_or(0.0)),
        })
    }
}

/// A cell's centre in the world, to a nanometre, which drops the noise of floating point.
fn metres(map: &Map, cell: Point) -> Option<[f64; 2]> {
    Some(
        map.frame()?
            .centre(cell, map.grid().size())
            .map(|metres| (metres * 1e9).round() / 1e9 + 0.0),
    )
}

pub fn write_csv(out: &mut impl Write, map: &Map, solution: &Solution) -> io::Result<()> {
    writeln!(out, "x,y{}", if map.frame().is_some() { ",x_metres,y_metres" } else { "" })?;
    for &cell in solution.waypoints().iter().flat_map(Waypoints::cells) {
        match metres(map, cell) {
            Some([x, y]) => writeln!(out, "{cell},{x},{y}")?,
            None => writeln!(out, "{cell}")?,
        }
    }
    Ok(())
}

/// Cells as `[[x,y],…]`, without a copy of what may be millions.
struct Cells<'a>(&'a [Point]);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| [cell.x, cell.y]))
    }
}
