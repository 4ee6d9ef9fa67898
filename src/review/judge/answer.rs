//! What the program did on one case, and whether that was right.

use super::Case;
use crate::OutOfMemory;
use crate::grid::{Point, Rules};
use crate::pathfinding::Solver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// No cells is a claim that there is no path.
    Cells(Vec<Point>),
    /// It printed nothing, which also claims that there is no path.
    Silence,
    /// It printed words with no cells in them, which mean "no path" only where there is none.
    /// Elsewhere this error applies.
    Sentence(String),
    /// Its output gave this error.
    Unreadable(String),
    Crash,
    Flood,
    Timeout,
    /// It was stopped while it read the same cells again and again.
    Looping,
}

impl Reply {
    /// The cells, if the program ended normally and could be understood.
    pub fn cells(&self) -> Option<&[Point]> {
        match self {
            Self::Cells(cells) => Some(cells),
            Self::Silence | Self::Sentence(_) => Some(&[]),
            _ => None,
        }
    }
}

/// The way in which an answer is wrong. Shrinking keeps to one, so that it does not move on to
/// another bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Longer,
    Illegal,
    /// It gave no path, and there is one.
    Missed,
    Unreadable,
    Crash,
    Flood,
    Timeout,
}

impl Fault {
    /// The `kind` of the JSON report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Longer => "longer",
            Self::Illegal | Self::Missed => "illegal",
            Self::Unreadable => "unreadable",
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::Timeout => "timeout",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub case: Case,
    pub reply: Reply,
    /// `None` if the answer is right.
    pub fault: Option<Fault>,
}

impl Answer {
    pub fn new(case: Case, reply: Reply) -> Result<Self, OutOfMemory> {
        let shortest = || case.shortest(case.rules);
        let fault = match &reply {
            Reply::Unreadable(_) => Some(Fault::Unreadable),
            Reply::Crash => Some(Fault::Crash),
            Reply::Flood => Some(Fault::Flood),
            Reply::Timeout | Reply::Looping => Some(Fault::Timeout),
            Reply::Sentence(_) => shortest()?.map(|_| Fault::Unreadable),
            Reply::Cells(cells) if !cells.is_empty() => {
                match case.problem().walk(&Solver::try_new(&case.grid, case.rules)?, cells) {
                    Err(_) => Some(Fault::Illegal),
                    Ok(path) => shortest()?
                        .filter(|least| least.exact_cost() < path.exact_cost())
                        .map(|_| Fault::Longer),
                }
            }
            Reply::Cells(_) | Reply::Silence => shortest()?.map(|_| Fault::Missed),
        };
        Ok(Self { case, reply, fault })
    }

    /// The same reply, judged under other rules.
    pub fn under(&self, rules: Rules) -> Result<Self, OutOfMemory> {
        Self::new(Case { rules, ..self.case.clone() }, self.reply.clone())
    }
}
