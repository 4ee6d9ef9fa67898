//! `pathlight export`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use super::flags::{MapArguments, SearchFlags, ThemeFlag};
use super::{Answer, output, values};
use crate::export::{self, Options, Subject};
use crate::pathfinding::Algorithm;
use crate::scene::Overlay;

/// Write a picture, an animation, a step table or a trace
#[derive(Args)]
#[command(
    after_help = "Example:\n  pathlight export maze.txt --start 1,1 --goal 39,19 -o search.gif",
    mut_arg("theme", |theme| theme.help("The colours [default: classic]"))
)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArguments,

    /// Where to write: .png or .svg (a picture), .gif (an animation), .csv or .md (the step
    /// table), .trace.json (for Posthoc), .txt or .map (the map itself)
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    theme: ThemeFlag,

    /// What a picture shows under the path
    #[arg(long, value_name = "NAME", default_value = "explored")]
    #[arg(value_parser = values::choice::<Overlay>())]
    overlay: Overlay,

    /// Show this algorithm's search beside the first, with the same heuristic and weight
    #[arg(long, value_name = "NAME", value_parser = values::choice::<Algorithm>())]
    #[arg(hide_possible_values = true)]
    versus: Option<Algorithm>,

    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let Arguments { map: input, output: path, search, theme, overlay, versus, options } = arguments;
    export::check_name(&path)?;
    let (map, origin) = input.load()?;
    origin.protect(&path, export::map_format(&path))?;

    // This gives the notes on ignored flags, and names the flag for a missing endpoint.
    if export::needs_endpoints(&path) || map.start().and(map.goal()).is_some() {
        search.query(&map, &input.route.rules)?;
    }
    let (settings, theme) = (search.settings(&input.route.rules), theme.for_picture());
    let versus = versus.map(|algorithm| (settings.with_algorithm(algorithm), map.rules()));
    let subject = Subject { map: &map, settings, versus, theme, overlay, options, given: None };
    let exported = export::export(&path, &subject, || true)?;
    exported.note.iter().for_each(output::note);
    if exported.no_path {
        output::note("there is no path from the start to the goal");
    }
    Ok((!exported.no_path).into())
}
