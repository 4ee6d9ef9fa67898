//! `pathlight solve`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use pathlight::Choice;
use pathlight::formats::Map;
use pathlight::grid::Point;
use serde::{Serialize, Serializer};

use super::flags::{MapArguments, SearchFlags, TextOrJson, ThemeFlag};
use super::{Answer, output};
use crate::scene::{self, Role, Scene, Solution, TextStyle, words};

/// Find a path on a map, and say whether it is the shortest
#[derive(Args)]
#[command(
    after_help = "Example:\n  pathlight solve maze.txt --start 1,1 --goal 39,19 --format json"
)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArguments,

    #[command(flatten)]
    search: SearchFlags,

    /// The map with a summary, or one JSON object
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    theme: ThemeFlag,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let (map, _) = arguments.map.load()?;
    let solution = arguments.search.query(&map)?.solve(map.grid(), false)?;
    match arguments.format {
        TextOrJson::Json => output::print_json(&Report::new(&map, &solution))?,
        TextOrJson::Text => {
            let style = output::text_style(arguments.theme.for_terminal());
            output::print(|out| {
                scene::write_text(out, &Scene::solved(map.grid(), &solution), style)?;
                write_summary(out, &map, &solution, style)
            })?;
        }
    }
    Ok(solution.outcome.path().is_some().into())
}

fn write_summary(
    out: &mut impl Write,
    map: &Map,
    Solution { outcome, verdict, .. }: &Solution,
    style: TextStyle,
) -> io::Result<()> {
    let (search, rule) = (words::search(outcome.settings()), map.diagonal().name());
    let (start, goal) = (outcome.start(), outcome.goal());
    writeln!(out, "\n{search} · diagonals {rule} · from {start} to {goal}")?;
    if let Some(path) = outcome.path() {
        let metres = map.metres_per_cell().map(|side| format!(" ({:.2} m)", side * path.length()));
        writeln!(out, "{}{}", words::cost(path), metres.unwrap_or_default())?;
        if let Some(detour) = verdict.detour() {
            let shortest = detour.shortest().cost();
            writeln!(out, "{}: {}", words::excess(path.cost(), shortest), detour.cause())?;
            let (drawn, fork) = (style.sample(Role::Shortest), detour.fork());
            writeln!(out, "The shortest ({drawn}) costs {shortest:.2}; they part at {fork}")?;
        } else {
            writeln!(out, "Shortest path")?;
        }
    }
    if let Some(blockage) = verdict.blockage() {
        writeln!(out, "No path. {}", words::remedy(blockage))?;
        let walls = blockage.walls_to_remove();
        let listed: Vec<String> = walls.iter().take(12).map(Point::to_string).collect();
        let more = if walls.len() > listed.len() { " …" } else { "" };
        writeln!(
            out,
            "Walls to remove ({}): {}{more}",
            style.sample(Role::Breach),
            listed.join(" ")
        )?;
        let (shade, nearest) = (style.sample(Role::Reachable), blockage.nearest());
        let reachable = words::count(blockage.reachable(), "cell");
        writeln!(out, "The start reaches {reachable} ({shade}); nearest the goal is {nearest}")?;
    }
    let (expanded, generated) = (outcome.expanded(), outcome.generated());
    writeln!(out, "Expanded {} · generated {}", words::grouped(expanded), words::grouped(generated))
}

#[derive(Serialize)]
struct Report<'a> {
    status: &'static str,
    cost: Option<f64>,
    metres: Option<f64>,
    path: Cells<'a>,
    expanded: u64,
    generated: u64,
    optimal: Option<bool>,
    optimal_cost: Option<f64>,
    reason: Option<String>,
    algorithm: &'static str,
    heuristic: Option<&'static str>,
    weight: Option<f64>,
    diagonal: &'static str,
    width: usize,
    height: usize,
    walls: usize,
    nearest: Option<[i32; 2]>,
    walls_to_remove: Option<Cells<'a>>,
    looser_diagonal: Option<&'static str>,
}

impl<'a> Report<'a> {
    fn new(map: &Map, Solution { outcome, verdict, .. }: &'a Solution) -> Self {
        let (path, detour, blockage) = (outcome.path(), verdict.detour(), verdict.blockage());
        let (grid, settings) = (map.grid(), outcome.settings());
        let steered = settings.algorithm().is_steered().then_some(settings);
        Self {
            status: if path.is_some() { "found" } else { "no-path" },
            cost: path.map(|path| path.cost()),
            metres: path.zip(map.metres_per_cell()).map(|(path, side)| path.length() * side),
            path: Cells(path.map_or(&[], |path| path.cells())),
            expanded: outcome.expanded(),
            generated: outcome.generated(),
            optimal: path.map(|_| verdict.is_shortest()),
            optimal_cost: detour.map(|detour| detour.shortest()).or(path).map(|path| path.cost()),
            reason: detour.map(|detour| detour.cause().to_string()),
            algorithm: settings.algorithm().name(),
            heuristic: steered.map(|settings| settings.heuristic().name()),
            weight: steered.map(|settings| settings.weight().get()),
            diagonal: map.diagonal().name(),
            width: grid.size().width(),
            height: grid.size().height(),
            walls: grid.walls(),
            nearest: blockage.map(|blockage| blockage.nearest()).map(|cell| [cell.x, cell.y]),
            walls_to_remove: blockage.map(|blockage| Cells(blockage.walls_to_remove())),
            looser_diagonal: blockage.and_then(|blockage| blockage.looser_rule()).map(Choice::name),
        }
    }
}

/// Cells as `[[x,y],…]`, without a copy of what may be millions.
struct Cells<'a>(&'a [Point]);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| [cell.x, cell.y]))
    }
}
