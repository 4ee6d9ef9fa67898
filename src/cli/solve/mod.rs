//! `pathlight solve`.

mod report;
mod summary;

use anyhow::Result;
use clap::Args;

use super::flags::{MapArguments, SearchFlags, TextJsonOrCsv, ThemeFlag};
use super::{Answer, output};
use crate::scene::{self, Scene};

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
    let query = arguments.search.query(&map, &arguments.map.route.rules)?;
    let solution = query.solve(map.grid(), false)?;
    match arguments.format {
        TextJsonOrCsv::Json => output::print_json(&report::Report::new(&map, &solution)?)?,
        TextJsonOrCsv::Csv => {
            if let Some(blockage) = solution.verdict.blockage() {
                output::note(format_args!(
                    "there is no path. {}",
                    scene::words::remedy(blockage, map.frame())
                ));
            }
            output::print(|out| report::write_csv(out, &map, &solution))?;
        }
        TextJsonOrCsv::Text => {
            let style = output::text_style(arguments.theme.for_terminal());
            let clearance = scene::clearance(map.grid(), map.rules())?;
            let scene =
                Scene { clearance: clearance.as_ref(), ..Scene::solved(map.grid(), &solution) };
            output::print_report(|out| {
                scene::write_text(out, &scene, style)?;
                summary::write(out, &map, &solution, style)
            })?;
        }
    }
    Ok(solution.outcome.path().is_some().into())
}
