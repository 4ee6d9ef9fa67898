//! Work that is slow or touches files. `update` describes it and the runtime runs it.

mod complete;
mod function;
mod paste;
mod planner;
mod progress;
mod rank;
mod review;
mod ticket;
mod write;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
pub use complete::Completion;
pub use function::SolverFile;
pub use rank::Ranked;
pub use review::{Feedback, ReviewRequest, Submission, SubmissionFeedback, review};
pub use ticket::{Claim, Ticket};
pub use write::{Conflict, Content, ExportSettings, Saved, Write};

use crate::formats::{Map, ReadOptions};
use crate::grid::{Grid, Point, Rules, Size};
use crate::pathfinding::Planner;
use crate::pathfinding::Settings;
use crate::planning::{Overrides, Query, ReachQuery, advice, overlay_layer};
use crate::scene::{Layer, Overlay, Reach, Solution, words::printable};
use crate::tui::document::{Document, File, Recipe};
use crate::tui::file_watch::Stamps;
use crate::tui::reading::{self, Loaded, Reader};

/// Any search of a map of this many cells ends within a frame.
pub const SMALL_MAP: usize = 1 << 16;

pub struct Task {
    pub work: Work,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Search,
    Layer,
    Reach,
    Review,
    Rank,
    Generate,
    Read,
    Write,
}

pub enum Work {
    Search {
        grid: Arc<Grid>,
        query: Query,
        record: bool,
    },
    Layer {
        grid: Arc<Grid>,
        request: LayerRequest,
    },
    Reach {
        grid: Arc<Grid>,
        query: ReachQuery,
    },
    /// The user's own path and trace.
    Review {
        grid: Arc<Grid>,
        request: ReviewRequest,
        submission: Arc<Submission>,
    },
    /// Every algorithm on one query.
    Rank {
        grid: Arc<Grid>,
        query: Query,
    },
    Generate {
        recipe: Recipe,
        size: Size,
        /// Whether the user asked for that size, rather than the window.
        is_chosen: bool,
    },
    Open {
        path: PathBuf,
        options: ReadOptions,
        overrides: Box<Overrides>,
    },
    /// Reads an imported map again, under another legend.
    Reread(Box<Reader>),
    /// Reads a map again, since its files have become as these stamps say.
    Reload {
        reader: Box<Reader>,
        stamps: Stamps,
    },
    ReadPaste {
        text: String,
        options: ReadOptions,
    },
    Write(Box<Write>),
    /// Notes that a lesson has been finished.
    Remember {
        file: PathBuf,
        lesson: &'static str,
    },
    /// The file names that begin with this text.
    Complete(String),
}

/// Everything besides the cells that decides a layer.
#[derive(Clone, PartialEq)]
pub struct LayerRequest {
    pub overlay: Overlay,
    pub rules: Rules,
    pub settings: Settings,
    pub goals: Vec<Point>,
}

pub struct Finished {
    pub claim: Claim,
    pub done: Box<Done>,
}

pub enum Done {
    Searched(Arc<Solution>),
    Layered(Layer),
    Reached(Reach),
    Reviewed(Arc<SubmissionFeedback>),
    Ranked(Vec<Ranked>),
    Generated(Box<Document>),
    /// With no file, it was pasted.
    Opened(Box<Loaded>),
    Reread(Box<Loaded>),
    /// The error says why the files cannot be read.
    Reloaded(Result<Box<Loaded>, String>),
    Saved(Box<Saved>),
    Exported(PathBuf, Option<String>),
    /// Nothing was written, since the user must first agree to replace the file.
    Unconfirmed(Box<Write>, Conflict),
    Completed(Completion),
    /// Why a finished lesson could not be noted.
    Forgotten(String),
    Failed(String),
}

impl Task {
    /// Whether to run it at once rather than on a thread, so that the next key sees its result.
    pub fn is_quick(&self) -> bool {
        match &self.work {
            Work::Search { grid, query, .. } => is_short(grid, query),
            Work::Rank { grid, query } => is_small(grid, query.rules),
            Work::Layer { grid, request } => is_small(grid, request.rules),
            Work::Reach { grid, query } => is_small(grid, query.rules),
            Work::Review { grid, request, submission } => {
                submission.solver.is_none() && is_small(grid, request.rules)
            }
            Work::Generate { size, .. } => size.area() <= SMALL_MAP,
            Work::Remember { .. } => true,
            _ => false,
        }
    }

    pub fn kind(&self) -> Kind {
        match self.work {
            Work::Search { .. } => Kind::Search,
            Work::Layer { .. } => Kind::Layer,
            Work::Reach { .. } => Kind::Reach,
            Work::Review { .. } => Kind::Review,
            Work::Rank { .. } => Kind::Rank,
            Work::Generate { .. } => Kind::Generate,
            Work::Write(_) | Work::Remember { .. } => Kind::Write,
            Work::Open { .. }
            | Work::Reread(_)
            | Work::Reload { .. }
            | Work::ReadPaste { .. }
            | Work::Complete(_) => Kind::Read,
        }
    }

    /// Does the work. There is no result if it was given up for want of a [`Ticket`]. A search
    /// reuses `planner`, or leaves a new one there.
    pub fn run(self, planner: &mut Option<Planner>) -> Option<Finished> {
        let done = match self.work.run(&self.claim, planner) {
            Ok(done) => done?,
            Err(error) => Done::Failed(printable(format_args!("{error:#}"))),
        };
        Some(Finished { claim: self.claim, done: Box::new(done) })
    }
}

impl Work {
    fn run(self, claim: &Claim, planner: &mut Option<Planner>) -> Result<Option<Done>> {
        Ok(match self {
            Self::Search { grid, query, record } => {
                let planner = planner::synchronise(planner, &grid, query.rules)?;
                // While this shares the cells, an edit has to copy them.
                drop(grid);
                let solution =
                    query.solve_with(planner.solver(), record, |cells| claim.report(cells))?;
                solution.map(|solution| Done::Searched(solution.into()))
            }
            Self::Layer { grid, request: LayerRequest { overlay, rules, settings, goals } } => {
                overlay_layer(&grid, (rules, settings), &goals, overlay, || claim.is_wanted())?
                    .map(Done::Layered)
            }
            Self::Reach { grid, query } => {
                query.solve(&grid, || claim.is_wanted())?.map(Done::Reached)
            }
            Self::Review { grid, request, submission } => {
                Some(Done::Reviewed(review(&grid, &request, &submission)?.into()))
            }
            Self::Rank { grid, query } => rank::rank(&grid, &query, claim)?.map(Done::Ranked),
            Self::Generate { recipe, size, is_chosen } => {
                let grid =
                    recipe.generate(size).with_context(|| format!("cannot make a {size} map"))?;
                let mut document = Document::generated(recipe, Map::new(grid));
                document.chosen_size = is_chosen.then_some(size);
                Some(Done::Generated(document.into()))
            }
            Self::Open { path, options, overrides } => {
                let path = complete::expand_home(&path);
                let command = format!("pathlight {}", advice::shell_word(&path.to_string_lossy()));
                let open = || -> Result<Loaded> {
                    let parsed = reading::open_later(&path, &options)
                        .map_err(|error| advice::with_advice(error, &command))?;
                    let file = Some(File::opened(path.clone(), parsed.opened.format()));
                    Ok(Loaded { file, ..parsed.load(*overrides)? })
                };
                let loaded = open().with_context(|| format!("cannot open {}", path.display()))?;
                Some(Done::Opened(loaded.into()))
            }
            Self::Reread(reader) => {
                Some(Done::Reread(reader.load().context("Nothing changed")?.into()))
            }
            Self::Reload { reader, stamps } => {
                let result = reader.reload().map_err(|error| printable(format_args!("{error:#}")));
                // If another save has begun, this may be half of each. That save will be told of.
                (stamps.now() == stamps).then(|| Done::Reloaded(result.map(Box::new)))
            }
            Self::ReadPaste { text, options } => {
                let overrides = Box::default();
                if let Some(path) = paste::file(&text) {
                    return Self::Open { path, options, overrides }.run(claim, planner);
                }
                Some(Done::Opened(paste::read(&text, &options)?.load(*overrides)?.into()))
            }
            Self::Write(write) => Some(write.run(claim)?),
            Self::Remember { file, lesson } => {
                progress::remember(&file, lesson).err().map(|error| {
                    Done::Forgotten(printable(format_args!(
                        "Your progress cannot be kept in {}: {error}",
                        file.display()
                    )))
                })
            }
            Self::Complete(typed) => Some(Done::Completed(complete::complete(&typed))),
        })
    }
}

/// Whether any search ends within a frame. A turn cost multiplies the states, and makes each slower.
fn is_small(grid: &Grid, rules: Rules) -> bool {
    grid.size().area() * if rules.has_turn_cost() { 16 } else { 1 } <= SMALL_MAP
}

/// Whether a search is sure to be over at once. One that deepens may expand a cell in each of many
/// rounds.
pub fn is_short(grid: &Grid, query: &Query) -> bool {
    let is_tiny = grid.size().area().pow(2) <= SMALL_MAP;
    is_small(grid, query.rules) && (is_tiny || !query.settings.algorithm().deepens())
}
