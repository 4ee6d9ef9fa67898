//! Marking a search that someone wrote down, so that one slip is one mistake.
//!
//! A [`Follower`] drives the real loop with the writer's cells, and a ledger checks the numbers
//! beside them. What follows a slip depends on what the slip was: a wrong g may have been only
//! miscopied, or used from then on, and a wrong cell may be a misprint or a row left out. So each
//! mistake has a few [`Slip`]s that could explain it, and the answer is followed again under each.
//! The account with the fewest mistakes stands.

mod fault;
mod follower;
mod ledger;

use anyhow::{Context, Result};

pub use fault::{Kind, WrongStep};
pub use follower::Event;
pub(super) use follower::{Course, Followed, Follower, Writer};

use super::Problem;
use super::model::{Model, check_followable};
use crate::formats::{Naming, Question, WrittenSearch};
use crate::grid::{Cost, Point};
use crate::pathfinding::Solver;

/// A longer answer is no work by hand, and is marked only as far as its first mistake.
const MOST_ROWS: usize = 2000;
/// How many rows may be followed in the search for the fairest account of one answer.
const PATIENCE: usize = 100_000;

/// What may lie behind a mistake in one row. Without one, a wrong number was only miscopied, and a
/// wrong cell was really taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    /// The cell had this parent and this g from the moment that the parent was taken.
    Way { parent: Point, g: Cost },
    /// The cell was ranked as if this were its h.
    Estimate(Cost),
    /// This cell was taken first, and its row is missing or comes later.
    Skipped(Point),
    /// The row is about this cell.
    Misnamed(Point),
    /// The row stands for no step.
    Stray,
}

/// Slips, each with its row from 0.
pub(super) type Account = [(usize, Slip)];

pub struct Marking {
    /// Whether the search was carried to its end.
    pub is_complete: bool,
    /// The share of the steps that are there and wholly right, from 0 to 1.
    pub score: f64,
    pub mistakes: Vec<Mistake>,
    /// The entries that the answer gives.
    pub columns: Vec<Kind>,
}

pub struct Mistake {
    /// From 1, which is the start, whether or not the answer lists it.
    pub step: usize,
    pub kind: Kind,
    pub reason: String,
}

impl Marking {
    pub fn new(
        problem: Problem,
        question: Question,
        naming: Naming,
        answer: &WrittenSearch,
    ) -> Result<Self> {
        let (start, goals) = problem.ends(&[]).context("the question has no start or no goal")?;
        let model = Model::new(problem.rules, check_followable(problem, question.settings)?, None);
        let solver = Solver::try_new(problem.grid, problem.rules)?;
        let (grid, has_tie_rule) = (solver.clearance(), question.has_tie_rule);
        let course = Course { grid, model, start, goals: &goals, has_tie_rule };
        let followed = fairest(course, answer)?;

        let unlisted = usize::from(followed.omits_start);
        let mut wrong_rows = Vec::from_iter(followed.mistakes.iter().map(|wrong| wrong.number));
        wrong_rows.dedup();
        let share = |rows: usize, steps: usize| {
            rows.saturating_sub(wrong_rows.len()) as f64 / steps.max(1) as f64
        };
        let mut score = share(followed.rows, followed.rows + followed.steps_left);
        if followed.mistakes.iter().any(|wrong| wrong.kind() == Kind::Cell) {
            // Neither leaving cells out nor wandering over the map may earn marks.
            let key = follow(course, &WrittenSearch::default(), &[])?.steps_left;
            let key = key.saturating_sub(unlisted);
            score = score.min(share(followed.rows.min(key), key));
        }
        let priority = model.method.priority;
        let mistakes = followed.mistakes.iter().map(|&wrong| {
            let wrong = WrongStep { number: wrong.number + unlisted, ..wrong };
            let reason = wrong.sentence(priority, naming) + ".";
            Mistake { step: wrong.number, kind: wrong.kind(), reason }
        });
        Ok(Self {
            is_complete: followed.steps_left == 0,
            score,
            mistakes: mistakes.collect(),
            columns: ledger::columns(answer, priority),
        })
    }
}

fn follow(course: Course, answer: &WrittenSearch, account: &Account) -> Result<Followed> {
    let writer = Writer::Student { stops_at_mistake: answer.cells.len() > MOST_ROWS };
    Ok(Follower::follow(&course, answer, writer, account, &mut |_| {})?)
}

/// Adds whichever slip explains the most, until none explains anything more.
fn fairest(course: Course, answer: &WrittenSearch) -> Result<Followed> {
    // Of two equal accounts, the one that finds a wrong entry behind a wrong cell says more.
    let blame = |it: &Followed| {
        let cells = it.mistakes.iter().filter(|wrong| wrong.kind() == Kind::Cell).count();
        (it.mistakes.len() + usize::from(it.steps_left > 0), cells)
    };
    let (mut account, mut best) = (Vec::new(), follow(course, answer, &[])?);
    let mut tries = if answer.cells.len() > MOST_ROWS { 0 } else { PATIENCE };
    while blame(&best) > (1, 0) {
        let mut better = None;
        for slip in std::mem::take(&mut best.suspects) {
            if tries > 0 && !account.contains(&slip) {
                let other = follow(course, answer, &[&account[..], &[slip]].concat())?;
                tries = tries.saturating_sub(other.rows + other.steps_left);
                if blame(&other) < blame(&best) {
                    (best, better) = (other, Some(slip));
                }
            }
        }
        let Some(slip) = better else { break };
        account.push(slip);
    }
    Ok(best)
}
