//! `pathlight` without a command: the screen.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use pathlight::grid::{Grid, Size};
use pathlight::pathfinding::{Endpoint, EndpointError, Settings, Solver};

use super::Answer;
use super::flags::{self, GeneratorFlags, ReadFlags, RouteFlags, SearchFlags, ThemeFlag};
use crate::scene::words;
use crate::tui::{self, Ends, Launch, Recipe, Source};

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// A text maze, matrix, image, Moving AI map or ROS map; - reads standard input
    /// [default: a new map]
    #[arg(value_hint = ValueHint::FilePath)]
    map: Option<PathBuf>,

    /// Columns and rows of a new map, such as 40x20 [default: what fills the window]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// The same seed and size give the same map [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    generator: GeneratorFlags,

    #[command(flatten)]
    route: RouteFlags,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    theme: ThemeFlag,

    /// Leave the mouse to the terminal, so that it selects text
    #[arg(long)]
    no_mouse: bool,

    #[command(flatten)]
    read: ReadFlags,
}

/// Everything that can be refused is, before the terminal is touched.
pub fn run(arguments: Arguments) -> Result<Answer> {
    let RouteFlags { start, goal, diagonal } = arguments.route;
    let (mut ends, mut rule) = (Ends { start, goal }, diagonal.unwrap_or_default());
    let (settings, mut notes) = (arguments.search.settings(), Vec::new());
    let source = if let Some(path) = &arguments.map {
        let opened = arguments.read.open(path)?;
        let map = opened.map();
        ends = Ends { start: start.or(map.start()), goal: goal.or(map.goal()) };
        rule = diagonal.unwrap_or(map.diagonal());
        check(map.grid(), ends).with_context(|| flags::name_of(path))?;
        notes.extend_from_slice(opened.notes());
        notes.extend(arguments.seed.map(|_| "the seed is ignored, since a map was given".into()));
        notes.extend(words::notes(settings, map.grid(), rule));
        let path = Some(path.clone()).filter(|path| !flags::is_standard_stream(path));
        Source::Opened(path, opened, arguments.generator.density)
    } else {
        let (recipe, grid) = generate(&arguments, ends)?;
        notes.extend(arguments.generator.note());
        notes.extend(words::notes(settings, &grid, rule));
        Source::Generated(recipe, grid)
    };
    let launch = Launch {
        source,
        ends,
        rule,
        settings,
        theme: arguments.theme.for_terminal(),
        size: arguments.size,
        given: None,
        read_options: arguments.read.options(),
        notes,
        entropy: rand::random(),
    };
    tui::run(launch, !arguments.no_mouse)?;
    Ok(Answer::Yes)
}

/// Unless the seed is given, a few are tried for one that has no wall on an endpoint.
fn generate(arguments: &Arguments, ends: Ends) -> Result<(Recipe, Grid)> {
    let GeneratorFlags { generator, density } = arguments.generator;
    let size = arguments.size.map_or_else(tui::window_size, Ok)?;
    let mut tries = if arguments.seed.is_some() { 1 } else { 30 };
    loop {
        let seed = arguments.seed.unwrap_or_else(|| rand::random_range(0..Recipe::SEEDS));
        let recipe = Recipe { generator, density, seed };
        let grid = recipe.generate(size);
        tries -= 1;
        match check(&grid, ends) {
            Ok(()) => return Ok((recipe, grid)),
            Err(EndpointError::OnWall(..)) if tries > 0 => {}
            Err(error) => return Err(error).context(format!("the {size} map of seed {seed}")),
        }
    }
}

fn check(grid: &Grid, ends: Ends) -> Result<(), EndpointError> {
    match (ends.start, ends.goal) {
        (Some(start), Some(goal)) => {
            Solver::new(grid, Default::default()).search(start, goal, Settings::default()).map(drop)
        }
        (Some(start), None) => Endpoint::Start.check(grid, start),
        (None, Some(goal)) => Endpoint::Goal.check(grid, goal),
        (None, None) => Ok(()),
    }
}
