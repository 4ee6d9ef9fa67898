//! `pathlight check`.

mod finding;
mod hints;
mod priced;
mod review;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use pathlight::Choice;
use pathlight::formats::{self, Axes, Map};
use pathlight::grid::Point;
use serde::Serialize;

pub(super) use self::review::Review;
use super::flags::{MapArguments, TextOrJson, ThemeFlag, check_one_pipe, name_of, open_input};
use super::{Answer, output};
use crate::scene::{GivenPath, words};

/// Say whether a path from your own program is legal and the shortest, and why not
#[derive(Args)]
#[command(after_help = "Example:\n  python3 my_astar.py | pathlight check maze.txt --path -")]
pub struct Arguments {
    #[command(flatten)]
    map: MapArguments,

    /// The cells, as JSON, a Python list, or x,y on each line; - reads standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    path: PathBuf,

    /// The path gives each cell as row, then column
    #[arg(long)]
    row_col: bool,

    /// The map with a summary, or one JSON object
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    theme: ThemeFlag,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    check_one_pipe([&*arguments.map.map, &arguments.path])?;
    let (map, _) = arguments.map.load()?;
    let review = review(&map, &arguments.path, arguments.row_col)?;
    match arguments.format {
        TextOrJson::Json => output::print_json(&Report::new(&map, &review))?,
        TextOrJson::Text => {
            let style = output::text_style(arguments.theme.for_terminal());
            output::print(|out| review.write(out, &map, style))?;
        }
    }
    Ok(review.finding.is_right().into())
}

/// A path from a file, with what the screen shows of it.
pub(super) struct Examined {
    pub given: GivenPath,
    /// An end that the map lacks is the path's own, which may be on a wall or off the map.
    pub start: Point,
    pub goal: Point,
    pub is_right: bool,
    /// The verdict on one line, with any hint.
    pub sentence: String,
}

/// Reads the path in `file`, and judges it on `map`.
pub(super) fn examine(map: &Map, file: &Path, row_col: bool) -> Result<Examined> {
    let review = review(map, file, row_col)?;
    let is_right = review.finding.is_right();
    let cost = review.finding.path().filter(|_| !is_right).map(words::cost);
    let sentence = [cost, Some(review.verdict()), review.hint].into_iter().flatten();
    let sentence = sentence.collect::<Vec<_>>().join(". ");
    Ok(Examined { given: review.given, start: review.start, goal: review.goal, is_right, sentence })
}

pub(super) fn axes(row_col: bool) -> Axes {
    if row_col { Axes::RowColumn } else { Axes::ColumnRow }
}

fn review(map: &Map, file: &Path, row_col: bool) -> Result<Review> {
    let axes = axes(row_col);
    let read = |reader| formats::read_path(reader, axes);
    let cells = open_input(file).map_err(Into::into).and_then(read);
    Review::new(map, cells.with_context(|| name_of(file))?, axes)
}

#[derive(Serialize)]
struct Report<'a> {
    verdict: &'static str,
    cost: Option<f64>,
    optimal_cost: Option<f64>,
    index: Option<usize>,
    cell: Option<[i32; 2]>,
    reason: Option<String>,
    hint: Option<&'a str>,
    start: [i32; 2],
    goal: [i32; 2],
    diagonal: &'static str,
}

impl<'a> Report<'a> {
    fn new(map: &Map, review: &'a Review) -> Self {
        let pair = |cell: Point| [cell.x, cell.y];
        Self {
            verdict: review.finding.name(),
            cost: review.finding.path().map(|path| path.cost()),
            optimal_cost: review.shortest.as_ref().map(|path| path.cost()),
            index: review.finding.index(),
            cell: review.given.fault.map(pair),
            reason: review.reason(),
            hint: review.hint.as_deref(),
            start: pair(review.start),
            goal: pair(review.goal),
            diagonal: map.diagonal().name(),
        }
    }
}
