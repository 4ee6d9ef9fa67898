//! Work that is slow or touches files. `update` describes it and the runtime runs it.

mod complete;
mod paste;
mod planner;
mod rank;
mod review;
mod ticket;
mod write;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result};
pub use complete::Completion;
pub use planner::SharedPlanner;
pub use rank::Ranked;
pub use review::{ReviewQuestion, Submission, Verdict, Verdicts, review};
pub use ticket::{Claim, Ticket};
pub use write::{Conflict, Content, Picture, Write};

use crate::export::Origin;
use crate::formats::{Map, ReadOptions};
use crate::grid::{Grid, Point, Rules, Size};
use crate::planning::advice;
use crate::planning::{Query, survey};
use crate::scene::{Layer, Overlay, Solution, words::printable};
use crate::tui::document::{Document, File, Recipe};
use crate::tui::import::{self, Input, Loaded};

/// Any search of a map of this many cells ends within a frame.
pub const SMALL_MAP: usize = 1 << 16;

pub struct Task {
    pub work: Work,
    pub claim: Claim,
}

pub enum Work {
    Search {
        grid: Arc<Grid>,
        query: Query,
        record: bool,
        planner: SharedPlanner,
    },
    Survey {
        grid: Arc<Grid>,
        question: SurveyQuestion,
    },
    /// The user's own path and trace.
    Review {
        grid: Arc<Grid>,
        question: ReviewQuestion,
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
    },
    /// Reads an imported map again, under another legend.
    Reread {
        input: Input,
        options: ReadOptions,
    },
    ReadPaste {
        text: String,
        options: ReadOptions,
    },
    Write(Box<Write>),
    /// The file names that begin with this text.
    Complete(String),
}

/// Everything besides the cells that decides a layer.
#[derive(Clone, PartialEq)]
pub struct SurveyQuestion {
    pub overlay: Overlay,
    pub rules: Rules,
    pub goals: Vec<Point>,
}

pub struct Finished {
    pub claim: Claim,
    pub done: Box<Done>,
}

pub enum Done {
    Searched(Box<Solution>),
    Surveyed(Layer),
    Reviewed(Box<Verdicts>),
    Ranked(Vec<Ranked>),
    Generated(Document),
    /// With no file, it was pasted.
    Opened(Option<File>, Box<Loaded>, Origin),
    Reread(Box<Loaded>),
    /// The file, the version of the map that it holds, and what its format left out.
    Saved(File, u64, Option<String>),
    Exported(PathBuf, Option<String>),
    /// Nothing was written, since the user must first agree to replace the file.
    Unconfirmed(Box<Write>, Conflict),
    Completed(Completion),
    Failed(String),
}

impl Task {
    /// Whether to run it at once rather than on a thread, so that the next key sees its result.
    pub fn is_quick(&self) -> bool {
        match &self.work {
            Work::Search { grid, query, .. } | Work::Rank { grid, query } => {
                is_small(grid, query.rules)
            }
            Work::Survey { grid, question } => is_small(grid, question.rules),
            Work::Review { grid, question, .. } => is_small(grid, question.rules),
            Work::Generate { size, .. } => size.area() <= SMALL_MAP,
            Work::Open { .. }
            | Work::Reread { .. }
            | Work::ReadPaste { .. }
            | Work::Write(_)
            | Work::Complete(_) => false,
        }
    }

    pub fn writes(&self) -> bool {
        matches!(self.work, Work::Write(_))
    }

    /// Does the work. There is no result if it was given up for want of a [`Ticket`].
    pub fn run(self) -> Option<Finished> {
        let done = match self.work.run(&self.claim) {
            Ok(done) => done?,
            Err(error) => Done::Failed(printable(format_args!("{error:#}"))),
        };
        Some(Finished { claim: self.claim, done: Box::new(done) })
    }
}

impl Work {
    fn run(self, claim: &Claim) -> Result<Option<Done>> {
        Ok(match self {
            Self::Search { grid, query, record, planner } => {
                let Some(mut slot) = wait_turn(&planner, claim) else { return Ok(None) };
                let planner = planner::synchronise(&mut slot, &grid, query.rules);
                // While this shares the cells, an edit has to copy them.
                drop(grid);
                let solution =
                    query.solve_with(planner?.solver(), record, |cells| claim.report(cells));
                solution?.map(|solution| Done::Searched(Box::new(solution)))
            }
            Self::Survey { grid, question: SurveyQuestion { overlay, rules, goals } } => {
                survey(&grid, rules, &goals, overlay, || claim.report(0))?.map(Done::Surveyed)
            }
            Self::Review { grid, question, submission } => {
                static REVIEWS: Mutex<()> = Mutex::new(());
                let Some(_turn) = wait_turn(&REVIEWS, claim) else { return Ok(None) };
                Some(Done::Reviewed(Box::new(review(&grid, &question, &submission)?)))
            }
            Self::Rank { grid, query } => rank::rank(&grid, &query, claim)?.map(Done::Ranked),
            Self::Generate { recipe, size, is_chosen } => {
                static GENERATORS: Mutex<()> = Mutex::new(());
                let turn = (size.area() > SMALL_MAP).then(|| wait_turn(&GENERATORS, claim));
                if let Some(None) = turn {
                    return Ok(None);
                }
                let grid =
                    recipe.generate(size).with_context(|| format!("cannot make a {size} map"))?;
                let document = Document::generated(recipe, Map::new(grid));
                Some(Done::Generated(Document {
                    chosen_size: is_chosen.then_some(size),
                    ..document
                }))
            }
            Self::Open { path, options } => {
                let path = complete::expand_home(&path);
                let loaded = import::open_later(&path, &options)
                    .map_err(|error| advice::with_advice(error, "pathlight FILE"))
                    .with_context(|| format!("cannot open {}", path.display()))?;
                let file = File::opened(path, loaded.opened.format());
                let origin = Origin::of(&loaded.opened);
                Some(Done::Opened(Some(file), Box::new(loaded), origin))
            }
            Self::Reread { input, options } => {
                Some(Done::Reread(Box::new(input.load(&options).context("Nothing changed")?)))
            }
            Self::ReadPaste { text, options } => {
                let loaded = paste::read(&text, &options)?;
                let origin = Origin::of(&loaded.opened);
                Some(Done::Opened(None, Box::new(loaded), origin))
            }
            Self::Write(write) => Some(write.run(claim)?),
            Self::Complete(typed) => Some(Done::Completed(complete::complete(&typed))),
        })
    }
}

/// Whether any search ends within a frame. A turn cost multiplies the states, and makes each slower.
pub fn is_small(grid: &Grid, rules: Rules) -> bool {
    grid.size().area() * if rules.has_turn_cost() { 16 } else { 1 } <= SMALL_MAP
}

/// Work of one kind takes turns, so that what was abandoned cannot pile up its memory. `None` if
/// this work was abandoned as it waited.
fn wait_turn<'a, T>(shared: &'a Mutex<T>, claim: &Claim) -> Option<MutexGuard<'a, T>> {
    // Blocking on the lock would keep a thread alive for every request that was abandoned.
    while claim.report(0) {
        if let Ok(turn) = shared.try_lock() {
            return Some(turn);
        }
        std::thread::sleep(Duration::from_micros(250));
    }
    None
}
