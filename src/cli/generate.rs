//! `pathlight generate`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint, value_parser};

use super::class_set::{ClassSet, NO_IMPROVEMENT, SheetFormat};
use super::files::is_standard_stream;
use super::flags::{GeneratorFlags, SearchFlags, ThemeFlag};
use super::route::{self, RouteFlags};
use super::{Answer, output};
use crate::export;
use crate::formats::{self, Map, Question};
use crate::generate::Generator;
use crate::grid::{Cell, Size};
use crate::planning::{Exercise, make_solvable};
use crate::scene::words;
use crate::tui::Recipe;

/// Make a map, an exercise, or exercises for a class
#[derive(Args)]
#[command(
    after_help = "Example:\n  pathlight generate --size 41x21 --generator maze --seed 7 -o maze.txt",
    mut_arg("theme", |theme| theme.requires("class").help("The colours of a class set [default: classic]"))
)]
pub struct Arguments {
    /// Columns and rows, such as 40x20 [default for an exercise: what suits its length]
    #[arg(long, value_name = "WxH", required_unless_present = "exercise")]
    size: Option<Size>,

    /// The same seed gives the same map [default: a new one, given in a note, or 0 for a class]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    generator: GeneratorFlags,

    #[command(flatten)]
    route: RouteFlags,

    /// Give the map a start, a goal and a path between them, removing walls only if need be
    #[arg(long)]
    solvable: bool,

    /// Make a question on which the search expands exactly N cells, from 4 to 1000, and has to
    /// turn aside
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(4..=1000))]
    exercise: Option<u64>,

    /// Make a question, a sheet and a key for each name in this list, in the folder that -o names
    #[arg(long, value_name = "FILE", requires_all = ["exercise", "output"], value_hint = ValueHint::FilePath)]
    class: Option<PathBuf>,

    /// The format of a class's sheets and keys [default: png]
    #[arg(long, value_enum, requires = "class")]
    format: Option<SheetFormat>,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    theme: ThemeFlag,

    /// Where to write it; a name ending in .map gets Moving AI format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let file = arguments.output.as_deref().filter(|path| !is_standard_stream(path));
    arguments.generator.note().iter().for_each(output::note);
    arguments.route.check_no_values()?;
    let exercise = arguments.exercise.map(|expanded| arguments.exercise(expanded)).transpose()?;
    if let Some((list, exercise)) = arguments.class.as_deref().zip(exercise.as_ref()) {
        let folder = file.context("a class set is a folder; give its name to -o")?;
        let (seed, format) = (arguments.seed.unwrap_or(0), arguments.format.unwrap_or_default());
        ClassSet { exercise, seed, folder, format, theme: arguments.theme.for_picture() }
            .write(list)?;
        return Ok(Answer::Yes);
    }
    file.map_or(Ok(()), export::check_map_target)?;
    let seed = arguments.seed.unwrap_or_else(|| {
        let seed = rand::random_range(0..Recipe::SEEDS);
        output::note(format_args!("--seed {seed} makes this map again"));
        seed
    });
    let map = match exercise {
        Some(exercise) => {
            let made = exercise.make(seed, |_| false)?;
            made.lacks_improvement.then(|| output::note(NO_IMPROVEMENT));
            made.map
        }
        None => {
            let size = arguments.size.context("give --size")?;
            let map = arguments.map(arguments.generator.generator, size, seed)?;
            if arguments.solvable { make_solvable(with_open_links(map))? } else { map }
        }
    };
    arguments.route.check(&map)?.iter().for_each(output::note);
    match file {
        Some(path) => export::save_map(path, &map)?.iter().for_each(output::note),
        None => output::print(|out| Ok(formats::write_native(&map, out)?))?,
    }
    Ok(Answer::Yes)
}

/// The map with no wall on an end of a link.
fn with_open_links(map: Map) -> Map {
    let ends = map.grid().links().iter().flat_map(|link| [link.from(), link.to()]);
    let blocked = Vec::from_iter(ends.filter(|&end| !map.grid().is_free(end)));
    if blocked.is_empty() {
        return map;
    }
    let mut grid = map.grid().clone();
    for end in blocked {
        grid.set(end, Cell::FREE);
    }
    map.with_grid(grid)
}

impl Arguments {
    /// A new map with the flags applied.
    fn map(&self, generator: Generator, size: Size, seed: u64) -> Result<Map> {
        let grid = generator.try_generate(size, seed, self.generator.density);
        let grid = grid.with_context(|| format!("cannot make a {size} map"))?;
        let map = self.route.apply_unchecked(Map::new(grid))?;
        let question = self.search.question(&map, &self.route.rules);
        Ok(map.with_question(question))
    }

    /// An exercise always has a rule for ties, since its length depends on that.
    fn exercise(&self, expanded: u64) -> Result<Exercise> {
        let size = self.size.map_or_else(|| Exercise::usual_size(expanded), Ok)?;
        let empty = self.map(Generator::Empty, size, 0)?;
        route::check_endpoints(&empty)?;
        ensure!(
            empty.grid().links().is_empty(),
            "an exercise has no portals or links, since its walls are random; \
             make it without them, and add them with `pathlight export`"
        );
        let settings = empty.settings().unwrap_or_default();
        words::notes(settings, empty.grid(), empty.rules(), 1).iter().for_each(output::note);
        let template = empty.with_question(Some(Question { settings, has_tie_rule: true }));
        let GeneratorFlags { generator, density } = self.generator;
        Ok(Exercise { template, generator, density, expanded })
    }
}
