//! `pathlight check`.

mod input;
mod json;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args, ValueHint};

pub(super) use self::input::{hint_on_pixels, read_path, read_trace};
use self::json::Report;
pub(super) use self::text::{Backdrop, draw, write_path};
use super::files::check_one_pipe;
use super::flags::{MapArguments, SearchFlags, TextOrJson, ThemeFlag};
use super::{Answer, output, reach};
use crate::review::{Problem, Review, TraceReview};
use crate::scene::{given, words};

/// Say what is wrong with your own program's path or search
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight check maze.txt --path path.txt")]
#[command(group(ArgGroup::new("given").args(["path", "trace"]).required(true).multiple(true)))]
pub struct Arguments {
    /// The cells, as JSON, a Python list, or x,y on each line; - reads standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    path: Option<PathBuf>,

    /// The cells in the order that your search took them, written like a path, as a table of
    /// cell, parent, g, h and f, or as a Posthoc trace
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    trace: Option<PathBuf>,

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
    let files = [&arguments.map.map].into_iter().chain(&arguments.path).chain(&arguments.trace);
    check_one_pipe(files.map(PathBuf::as_path))?;
    let (mut map, _) = arguments.map.load()?;
    let axes = arguments.map.read.axes();
    let question = arguments.search.question(&map, &arguments.map.route.rules).unwrap_or_default();

    let mut path = None;
    if let Some(file) = &arguments.path {
        let problem = Problem::from(&map);
        let review = Review::new(problem, read_path(file, axes, &map)?)?;
        let hint = review.hint(problem, axes)?.or_else(|| hint_on_pixels(&review.cells, &map));
        map = map.with_start(Some(review.start)).with_goals(review.goals.clone());
        path = Some((review, hint));
    }
    let mut trace = None;
    if let Some(file) = &arguments.trace {
        let mut notes = words::notes(question.settings, map.grid(), map.rules(), map.goals().len());
        let cells;
        (map, cells) = read_trace(file, axes, map, &mut notes)?;
        notes.iter().for_each(output::note);
        let review = TraceReview::new(Problem::from(&map), question, map.naming(), cells)?;
        let fits = given::other_fits(&review.other_fits(map.grid())?, map.rules());
        trace = Some((review, fits));
    }

    let reach = reach::of(&map)?;
    let backdrop = Backdrop { problem: Problem::from(&map), reach: reach.as_ref() };
    match arguments.format {
        TextOrJson::Json => output::print_json(&Report::new(&map, &path, &trace, reach.as_ref()))?,
        TextOrJson::Text => {
            let style = output::text_style(arguments.theme.for_terminal());
            let mut out = Vec::new();
            if let Some((review, hint)) = &path {
                write_path(&mut out, backdrop, review, hint.as_deref(), style)?;
            }
            if let Some((review, fits)) = &trace {
                out.extend(path.is_some().then_some(b'\n'));
                text::write_trace(&mut out, backdrop, review, fits.as_deref(), style)?;
            }
            reach.iter().try_for_each(|reach| reach::write(&mut out, &map, reach, style))?;
            output::print_report(|stdout| std::io::Write::write_all(stdout, &out))?;
        }
    }
    let is_path_right = path.is_none_or(|(review, _)| review.finding.is_right());
    let is_trace_right = trace.is_none_or(|(review, _)| review.wrong_step.is_none());
    let has_lost_goal = reach.is_some_and(|reach| reach.lost_goals().next().is_some());
    Ok((is_path_right && is_trace_right && !has_lost_goal).into())
}
