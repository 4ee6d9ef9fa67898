//! `pathlight export`.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use clap::{Args, ValueHint};

use super::files::is_standard_stream;
use super::flags::{MapArguments, SearchFlags, ThemeFlag};
use super::{Answer, output, reach, values};
use crate::Choice;
use crate::export::{self, Options, Subject};
use crate::pathfinding::{Algorithm, Heuristic, HeuristicError, Settings};
use crate::scene::{Overlay, TextStyle};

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
    /// table, or the costs of a field or a range), .trace.json (for Posthoc), .txt or .map (the map itself); - prints the table
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    theme: ThemeFlag,

    /// What a picture shows under the path; with field, a .csv file has each cell's cost to the goal
    /// [default: explored]
    #[arg(long, value_name = "NAME", value_parser = values::choice::<Overlay>())]
    overlay: Option<Overlay>,

    /// Show a second search beside the first, which differs only in this algorithm or heuristic
    #[arg(long, value_name = "NAME|FORMULA")]
    versus: Option<Rival>,

    #[command(flatten)]
    options: Options,
}

/// What the second of two searches does differently.
#[derive(Clone, Copy)]
enum Rival {
    Algorithm(Algorithm),
    Heuristic(Heuristic),
}

impl FromStr for Rival {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (Algorithm::from_name(text), text.parse()) {
            (Some(algorithm), _) => Ok(Self::Algorithm(algorithm)),
            (_, Ok(heuristic)) => Ok(Self::Heuristic(heuristic)),
            (_, Err(error @ HeuristicError::Unknown)) => {
                let names = Vec::from_iter(Algorithm::ALL.iter().map(|algorithm| algorithm.name()));
                Err(format!("the algorithms are {}; for a heuristic, {error}", names.join(", ")))
            }
            (_, Err(error)) => Err(error.to_string()),
        }
    }
}

impl Rival {
    fn apply(self, settings: Settings) -> Settings {
        match self {
            Self::Algorithm(algorithm) => settings.with_algorithm(algorithm),
            Self::Heuristic(heuristic) => settings.with_heuristic(heuristic),
        }
    }
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let Arguments { map: input, output: path, search, theme, overlay, versus, options } = arguments;
    let is_printed = is_standard_stream(&path);
    if !is_printed {
        export::check_name(&path)?;
    }
    let (map, origin) = input.load()?;
    origin.protect(&path, export::map_format(&path))?;

    let question = search.question(&map, &input.route.rules);
    let (settings, has_theme) = (question.unwrap_or_default().settings, theme.is_given());
    let theme = theme.for_picture();
    // A saved map keeps the search that the flags ask for.
    let map = if export::map_format(&path).is_some() { map.with_question(question) } else { map };
    let versus = versus.map(|rival| (rival.apply(settings), map.rules()));
    let subject = Subject {
        map: &map,
        settings,
        versus,
        theme,
        overlay: overlay.unwrap_or(Overlay::Explored),
        options,
        given: None,
        student: None,
    };
    let name = if is_printed { Path::new(export::PRINTED_LIKE) } else { &path };
    let is_map = export::map_format(name).is_some();
    if !is_map {
        reach::is_range_alone(&map)?;
    }
    let shows_heuristic = subject.overlay == Overlay::Heuristic && export::is_picture(name);
    // This gives the notes on ignored flags, and names the flag for a missing endpoint.
    if export::shows_search(name, &subject) || is_map && map.start().and(map.goal()).is_some() {
        search.query(&map, &input.route.rules)?;
    } else if !is_map && !shows_heuristic {
        search.note_unused();
    }
    // An export cannot tell these from its defaults.
    if has_theme && !export::has_theme(name) {
        output::note("--theme is ignored, since only a picture or a trace has colours");
    }
    if matches!(overlay, Some(Overlay::None | Overlay::Explored)) && !export::is_picture(name) {
        output::note("--overlay is ignored, since it is for a picture");
    }
    let exported = if is_printed {
        let width = match output::text_style(theme) {
            TextStyle::Terminal { columns, .. } => columns,
            TextStyle::Plain => 120,
        };
        export::print_table(&subject, width, |write| output::print(|out| write(out)))?
    } else {
        export::export(&path, &subject, || true)?
    };
    exported.note.iter().for_each(output::note);
    if exported.no_path {
        output::note("there is no path from the start to the goal");
    }
    Ok((!exported.no_path && !exported.has_lost_goal).into())
}
