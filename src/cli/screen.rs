//! `pathlight` without a command: the screen.

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::{ArgGroup, Args, ValueHint};

use super::files;
use super::flags::{GeneratorFlags, SearchFlags, ThemeFlag};
use super::read::{self, ReadFlags};
use super::route::RouteFlags;
use super::{Answer, check};
use crate::formats::{self, Map, Question, ReadError, ReadOptions};
use crate::generate::Generator;
use crate::grid::{Point, Size, Wrap};
use crate::learn::Quiz;
use crate::review::Problem;
use crate::scene::words;
use crate::tui::{
    self, File, Given, GraphicsMode, Input, Launch, Learner, Loaded, Opening, Parsed, Recipe,
    Source, Submission,
};

#[derive(Args)]
#[group(skip)]
#[command(group(ArgGroup::new("given").args(["path", "trace"]).multiple(true)))]
pub struct Arguments {
    /// A text maze, matrix, image, game level, Moving AI map or ROS map; - reads standard input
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

    /// Show this path of your own beside the shortest, with the cursor on its fault
    #[arg(long, value_name = "FILE", requires = "map", value_hint = ValueHint::FilePath)]
    path: Option<PathBuf>,

    /// Play your own search, given as the cells in the order taken, up to its first wrong step
    #[arg(long, value_name = "FILE", requires = "map", value_hint = ValueHint::FilePath)]
    trace: Option<PathBuf>,

    /// Take the steps of the search yourself, and be told why a wrong one is wrong
    #[arg(long, value_name = "WHAT", conflicts_with = "given")]
    #[arg(value_parser = super::values::choice::<Quiz>())]
    quiz: Option<Quiz>,

    /// Play the search function in this .py or .js file beside pathlight's, and again each time
    /// that the file is saved
    #[arg(long, value_name = "FILE", conflicts_with_all = ["given", "quiz"], value_hint = ValueHint::FilePath)]
    solver: Option<PathBuf>,

    /// When to draw a map in pixels if it is too large to show cell for cell
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(value_parser = super::values::choice::<GraphicsMode>())]
    graphics: GraphicsMode,

    /// Leave the mouse to the terminal, so that it selects text
    #[arg(long)]
    no_mouse: bool,

    #[command(flatten)]
    read: ReadFlags,

    #[command(flatten)]
    function: super::judge::FunctionFlags,
}

/// Everything that can be refused is, before the terminal is touched.
pub fn run(arguments: Arguments) -> Result<Answer> {
    files::check_one_pipe(
        arguments.map.iter().chain(&arguments.path).chain(&arguments.trace).map(PathBuf::as_path),
    )?;
    let (map, source, mut notes) = match &arguments.map {
        Some(path) => open(&arguments, path)?,
        None => generate(&arguments)?,
    };
    let question = arguments.search.question(&map, &arguments.route.rules).unwrap_or_default();
    let settings = question.settings;
    notes.extend(words::notes(settings, map.grid(), map.rules(), map.goals().len()));
    let (map, given) = read_given(&arguments, map, question, &mut notes)?;
    let opening = arguments.quiz.map(|quiz| quiz_opening(&arguments, &map, quiz)).transpose()?;
    let launch = Launch {
        map,
        source,
        settings,
        theme: arguments.theme.for_terminal(),
        size: arguments.size,
        given,
        read_options: arguments.read.options().lines(None),
        notes,
        entropy: rand::random(),
        learner: Learner { has_tie_rule: question.has_tie_rule, ..Learner::of_user() },
        opening,
    };
    tui::run(launch, !arguments.no_mouse, arguments.graphics)?;
    Ok(Answer::Yes)
}

/// A quiz needs a start and a goal. If nothing is said about the map, it makes a small one that has them.
fn quiz_opening(arguments: &Arguments, map: &Map, quiz: Quiz) -> Result<Opening> {
    let is_chosen = arguments.map.is_some() || arguments.size.is_some() || arguments.seed.is_some();
    match (map.start(), map.goal()) {
        (Some(_), Some(_)) => Ok(Opening::Quiz(quiz)),
        (None, None) if !is_chosen => Ok(Opening::Practice(quiz)),
        _ => bail!("a quiz needs a start and a goal: give --start X,Y and --goal X,Y"),
    }
}

/// The user's path and trace, if there is either, and the map with any ends that it takes from them.
fn read_given(
    arguments: &Arguments,
    mut map: Map,
    question: Question,
    notes: &mut Vec<String>,
) -> Result<(Map, Option<Given>)> {
    let axes = arguments.read.axes();
    if let Some(file) = &arguments.solver {
        let overrides = arguments.function.overrides(axes);
        let (solver, own) = tui::SolverFile::open(file.clone(), overrides, map.rules())
            .with_context(|| files::name_of(file))?;
        // The function's own rules hold, unless the map or a flag has set others.
        let of_steps = map.rules().with_inflation(None).with_wrap(Wrap::None);
        if of_steps.with_range(None).with_every_goal(false) == Default::default() {
            map = map.with_rules(arguments.route.rules.apply(own));
        }
        let given = Given::new(
            &map,
            question,
            Submission { solver: Some(solver), ..Submission::default() },
        )?;
        return Ok((map, Some(given)));
    }
    let path =
        arguments.path.as_ref().map(|file| check::read_path(file, axes, &map)).transpose()?;
    notes.extend(path.as_deref().and_then(|cells| check::hint_on_pixels(cells, &map)));
    let ends = path.as_deref().and_then(|cells: &[Point]| Problem::from(&map).ends(cells));
    let with_ends = |map: Map| match ends.clone() {
        Some((start, goals)) => map.with_start(Some(start)).with_goals(goals),
        None => map,
    };
    let mut trace = None;
    if let Some(file) = &arguments.trace {
        let cells;
        (map, cells) = check::read_trace(file, axes, with_ends(map), notes)?;
        trace = Some(cells);
    }
    let is_given = path.is_some() || trace.is_some();
    let given = is_given
        .then(|| Given::new(&map, question, Submission { path, trace, axes, solver: None }));
    Ok((with_ends(map), given.transpose()?))
}

fn open(arguments: &Arguments, path: &Path) -> Result<(Map, Source, Vec<String>)> {
    let options = arguments.route.legend(arguments.read.options());
    // A map whose values are in doubt opens with a panel to settle them, if there is a screen.
    let parsed = match std::io::stdout().is_terminal() {
        true => parse(path, &options).map_err(|error| read::explain(error, path))?,
        false => Parsed::once(read::open(path, &options)?),
    };
    let (opened, is_guessed) = (&parsed.opened, parsed.doubt.is_some());
    let file =
        (!files::is_standard_stream(path)).then(|| File::opened(path.to_owned(), opened.format()));
    let origin = files::origin(path, opened)
        .with_inputs(arguments.path.iter().chain(&arguments.trace).map(PathBuf::as_path));
    let name = || files::name_of(path);
    let overrides = arguments.route.overrides();
    let Loaded { map, mut notes, reading, .. } = parsed.load(overrides).with_context(name)?;
    if arguments.seed.is_some() || arguments.generator.generator != Generator::default() {
        notes.push("the seed and the generator are ignored, since a map was given".to_owned());
    }
    let (reading, density) = (reading.map(Arc::new), arguments.generator.density);
    let source = Source::Opened { file, reading, origin, density };
    match arguments.route.check(&map) {
        // A wrong guess may put a wall on an endpoint, and the panel is the place to correct that.
        Err(error) if is_guessed => notes.insert(0, format!("{error:#}")),
        checked => notes.extend(checked.with_context(name)?),
    }
    Ok((map, source, notes))
}

/// Reads a file, or keeps what is piped in so that it too can be read again under another legend.
fn parse(path: &Path, options: &ReadOptions) -> Result<Parsed, ReadError> {
    const MOST_KEPT: usize = 16 << 20;
    if !files::is_standard_stream(path) {
        return Input::File(path.to_owned()).parse(options);
    }
    let (mut bytes, mut input) = (Vec::new(), std::io::stdin().lock());
    if input.by_ref().take(MOST_KEPT as u64).read_to_end(&mut bytes)? < MOST_KEPT {
        return Input::Bytes(bytes.into()).parse(options);
    }
    Ok(Parsed::once(formats::read(bytes.chain(input), options)?))
}

/// Unless the seed is given, a few are tried for one that has no wall on an endpoint or a link.
fn generate(arguments: &Arguments) -> Result<(Map, Source, Vec<String>)> {
    arguments.route.check_no_values()?;
    let GeneratorFlags { generator, density } = arguments.generator;
    let size = arguments.size.map_or_else(tui::window_size, Ok)?;
    let mut tries = if arguments.seed.is_some() { 1 } else { 30 };
    loop {
        let seed = arguments.seed.unwrap_or_else(|| rand::random_range(0..Recipe::SEEDS));
        let recipe = Recipe { generator, density, seed };
        let grid = recipe.generate(size).with_context(|| format!("cannot make a {size} map"))?;
        tries -= 1;
        let map = arguments.route.apply_unchecked(Map::new(grid))?;
        let checked = arguments.route.check(&map);
        let is_inside = map.goals().iter().chain(&map.start()).all(|&end| size.contains(end));
        if tries == 0 || checked.is_ok() || !is_inside {
            let mut notes = checked.with_context(|| format!("the {size} map of seed {seed}"))?;
            notes.extend(arguments.generator.note());
            return Ok((map, Source::Generated(recipe), notes));
        }
    }
}
