//! `pathlight generate`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::files::is_standard_stream;
use super::flags::GeneratorFlags;
use super::route::{self, RouteFlags};
use super::{Answer, output};
use crate::export;
use crate::formats::{self, Map};
use crate::grid::Size;
use crate::planning::make_solvable;
use crate::tui::Recipe;

/// Make a map
#[derive(Args)]
#[command(
    after_help = "Example:\n  pathlight generate --size 41x21 --generator maze --seed 7 -o maze.txt"
)]
pub struct Arguments {
    /// Columns and rows, such as 40x20
    #[arg(long, value_name = "WxH")]
    size: Size,

    /// The same seed gives the same map [default: a new one, given in a note]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    generator: GeneratorFlags,

    #[command(flatten)]
    route: RouteFlags,

    /// Give the map a start, a goal and a path between them, removing walls only if need be
    #[arg(long)]
    solvable: bool,

    /// Where to write it; a name ending in .map gets Moving AI format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let file = arguments.output.as_deref().filter(|path| !is_standard_stream(path));
    file.map_or(Ok(()), export::check_map_target)?;
    let GeneratorFlags { generator, density } = arguments.generator;
    arguments.generator.note().iter().for_each(output::note);
    let seed = arguments.seed.unwrap_or_else(|| {
        let seed = rand::random_range(0..Recipe::SEEDS);
        output::note(format_args!("--seed {seed} makes this map again"));
        seed
    });
    let grid = generator.try_generate(arguments.size, seed, density);
    let grid = grid.with_context(|| format!("cannot make a {} map", arguments.size))?;
    arguments.route.check_no_values()?;
    let mut map = arguments.route.apply_unchecked(Map::new(grid))?;
    if arguments.solvable {
        map = make_solvable(map)?;
    }
    route::check_endpoints(&map)?;
    match file {
        Some(path) => export::save_map(path, &map)?.iter().for_each(output::note),
        None => output::print(|out| Ok(formats::write_native(&map, out)?))?,
    }
    Ok(Answer::Yes)
}
