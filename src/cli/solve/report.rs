//! What `solve --format json` prints.

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::waypoints::{self, metres, pixels};
use crate::Choice;
use crate::cli::reach;
use crate::formats::Map;
use crate::grid::{Body, Point};
use crate::pathfinding::{Blockage, HeuristicFaults, Outcome, Solver, Waypoints};
use crate::scene::{Scene, Solution};

#[derive(Serialize)]
pub struct Report<'a> {
    status: Option<&'static str>,
    cost: Option<f64>,
    metres: Option<f64>,
    goal: Option<[i32; 2]>,
    path: Cells<'a>,
    waypoints: Vec<[i32; 2]>,
    waypoints_metres: Option<Vec<[f64; 2]>>,
    waypoints_length: Option<f64>,
    expanded: Option<u64>,
    generated: Option<u64>,
    rounds: Option<u64>,
    optimal: Option<bool>,
    optimal_cost: Option<f64>,
    reason: Option<String>,
    algorithm: Option<&'static str>,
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
    path_pixels: Option<Vec<[f64; 2]>>,
    waypoints_pixels: Option<Vec<[f64; 2]>>,
    waypoints_via: Option<Vec<&'static str>>,
    #[serde(flatten)]
    reach: reach::Fields<'a>,
}

impl<'a> Report<'a> {
    pub fn new(map: &Map, scene: &Scene<'a>) -> Result<Self> {
        let (outcome, verdict) = scene.solution.map(|it| (&it.outcome, &it.verdict)).unzip();
        let (path, settings) = (outcome.and_then(Outcome::path), outcome.map(Outcome::settings));
        let detour = verdict.and_then(|verdict| verdict.detour());
        let blockage = verdict.and_then(|verdict| verdict.blockage());
        let (grid, body) = (map.grid(), map.rules().body());
        let estimating = settings.filter(|settings| settings.algorithm().uses_heuristic());
        let waypoints = scene.solution.and_then(Solution::waypoints);
        let steps = path.map_or(&[][..], |path| path.cells());
        let largest = blockage.and_then(Blockage::largest_body);
        let cells = waypoints.as_ref().map_or(&[][..], Waypoints::cells);
        let faults = scene.solution.filter(|_| estimating.is_some()).map(|it| faults(map, it));
        let faults = faults.transpose()?;
        let in_pixels = |cells: &[Point]| {
            map.pixel_frame().map(|_| cells.iter().filter_map(|&cell| pixels(map, cell)).collect())
        };
        Ok(Self {
            status: map.goal().map(|_| if path.is_some() { "found" } else { "no-path" }),
            cost: path.map(|path| path.cost()),
            metres: path.zip(map.frame()).map(|(path, frame)| path.length() * frame.resolution()),
            goal: path.and(outcome).map(|outcome| outcome.goal().into()),
            path: Cells(steps),
            waypoints: cells.iter().map(|&cell| cell.into()).collect(),
            waypoints_metres: map
                .frame()
                .map(|_| cells.iter().filter_map(|&cell| metres(map, cell)).collect()),
            waypoints_length: waypoints.as_ref().map(Waypoints::length),
            expanded: outcome.map(Outcome::expanded),
            generated: outcome.map(Outcome::generated),
            rounds: outcome.and_then(Outcome::rounds),
            optimal: path.and(verdict).map(|verdict| verdict.is_shortest()),
            optimal_cost: detour.map(|detour| detour.shortest()).or(path).map(|path| path.cost()),
            reason: detour.map(|detour| detour.cause().to_string()),
            algorithm: settings.map(|settings| settings.algorithm().name()),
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
            path_pixels: in_pixels(steps),
            waypoints_pixels: in_pixels(cells),
            waypoints_via: waypoints::via(scene, waypoints.as_ref()),
            reach: reach::Fields::new(scene.reach),
        })
    }
}

/// At least one cell for each kind of fault that the search's heuristic has on this map.
fn faults(
    map: &Map,
    Solution { outcome, formula_faults, .. }: &Solution,
) -> Result<HeuristicFaults> {
    if let Some(known) = formula_faults {
        return Ok(known.clone());
    }
    let mut solver = Solver::try_new(map.grid(), map.rules())?;
    Ok(solver.heuristic_faults(outcome.goals(), outcome.settings(), 1, &mut || true)?)
}

/// Cells as `[[x,y],…]`, without a copy of what may be millions.
struct Cells<'a>(&'a [Point]);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| [cell.x, cell.y]))
    }
}
