//! `pathlight solve`.

mod csv;
mod report;
mod summary;
mod waypoints;

use anyhow::Result;
use clap::Args;

use super::flags::{MapArguments, SearchFlags, TextJsonOrCsv, ThemeFlag};
use super::{Answer, output, reach};
use crate::formats::Map;
use crate::planning::Query;
use crate::scene::{self, Scene, words};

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

    /// The map with a summary, one JSON object, or the waypoints as CSV
    #[arg(long, value_enum, default_value = "text")]
    format: TextJsonOrCsv,

    #[command(flatten)]
    theme: ThemeFlag,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let (map, _) = arguments.map.load()?;
    let (grid, rules, query) = (map.grid(), map.rules(), query(&arguments, &map)?);
    let solution = query.as_ref().map(|query| query.solve(grid, false)).transpose()?;
    let reach = reach::of(&map)?;
    let is_drawn = arguments.format == TextJsonOrCsv::Text;
    let clearance = if is_drawn { scene::clearance(grid, rules)? } else { None };
    let scene = Scene {
        rules,
        start: map.start(),
        goals: map.goals(),
        clearance: clearance.as_ref(),
        reach: reach.as_ref(),
        solution: solution.as_ref(),
        ..Scene::new(grid)
    };
    match arguments.format {
        TextJsonOrCsv::Json => output::print_json(&report::Report::new(&map, &scene)?)?,
        TextJsonOrCsv::Csv => {
            csv::notes(&map, &scene).iter().for_each(output::note);
            output::print(|out| csv::write(out, &map, &scene))?;
        }
        TextJsonOrCsv::Text => {
            let style = output::text_style(arguments.theme.for_terminal());
            let hand_over =
                query.and_then(|it| words::hand_over(it.settings, grid, rules, it.goals.len()));
            output::print_report(|out| {
                scene::write_text(out, &scene, style)?;
                summary::write(out, &map, &scene, hand_over, style)
            })?;
        }
    }
    let has_lost_goal = reach.is_some_and(|reach| reach.lost_goals().next().is_some());
    Ok((!has_lost_goal && solution.is_none_or(|it| it.outcome.path().is_some())).into())
}

/// There is no search for a range alone, or if every goal is asked for and all are on walls.
fn query(arguments: &Arguments, map: &Map) -> Result<Option<Query>> {
    if reach::is_range_alone(map)? {
        arguments.search.note_unused();
        return Ok(None);
    }
    let query = arguments.search.query(map, &arguments.map.route.rules)?;
    Ok((!query.has_no_open_goal(map.grid())?).then_some(query))
}
