//! Work that is slow or touches files. `update` describes it and the runtime runs it.

mod complete;
mod rank;
mod ticket;
mod write;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
pub use complete::Completion;
use pathlight::formats::{self, Opened, ReadOptions};
use pathlight::grid::{Grid, Size};
pub use rank::Ranked;
pub use ticket::{Claim, Ticket};
pub use write::{Content, Picture, Write};

use crate::export::Origin;
use crate::scene::{Query, Solution, words::printable};
use crate::tui::document::{File, Recipe};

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
    },
    /// Every algorithm on one query.
    Rank {
        grid: Arc<Grid>,
        query: Query,
    },
    Generate {
        recipe: Recipe,
        size: Size,
    },
    Open {
        path: PathBuf,
        options: ReadOptions,
    },
    Write(Box<Write>),
    /// The file names that begin with this text.
    Complete(String),
}

pub struct Finished {
    pub claim: Claim,
    pub done: Box<Done>,
}

pub enum Done {
    Searched(Solution),
    Ranked(Vec<Ranked>),
    Generated(Recipe, Grid),
    Opened(File, Opened, Origin),
    /// The file, the version of the map that it holds, and what its format left out.
    Saved(File, u64, Option<String>),
    Exported(PathBuf, Option<String>),
    /// Nothing was written, since another file has the name.
    Exists(Box<Write>),
    Completed(Completion),
    Failed(String),
}

impl Task {
    /// Whether to run it at once rather than on a thread, so that the next key sees its result.
    pub fn is_quick(&self) -> bool {
        match &self.work {
            Work::Search { grid, .. } | Work::Rank { grid, .. } => grid.size().area() <= SMALL_MAP,
            Work::Generate { size, .. } => size.area() <= SMALL_MAP,
            Work::Open { .. } | Work::Write(_) | Work::Complete(_) => false,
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
            Self::Search { grid, query, record } => {
                // Large searches take turns, so that abandoned ones cannot pile up their memory.
                static TURN: Mutex<()> = Mutex::new(());
                let _turn = (grid.size().area() > SMALL_MAP).then(|| TURN.lock());
                if !claim.report(0) {
                    return Ok(None);
                }
                query.solve_while(&grid, record, |cells| claim.report(cells))?.map(Done::Searched)
            }
            Self::Rank { grid, query } => rank::rank(&grid, query, claim)?.map(Done::Ranked),
            Self::Generate { recipe, size } => Some(Done::Generated(recipe, recipe.generate(size))),
            Self::Open { path, options } => {
                let path = complete::expand_home(&path);
                let opened = formats::open(&path, &options)
                    .with_context(|| format!("cannot open {}", path.display()))?;
                let (file, origin) = (File::opened(path, opened.format()), Origin::of(&opened));
                Some(Done::Opened(file, opened, origin))
            }
            Self::Write(write) => Some(write.run(claim)?),
            Self::Complete(typed) => Some(Done::Completed(complete::complete(&typed))),
        })
    }
}
