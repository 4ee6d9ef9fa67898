//! When to stop trying the cases on which a program hangs, each of which takes a whole timeout.

use super::{Answer, Case, Reply};
use crate::OutOfMemory;

const MOST_HANGS: usize = 3;

/// After three hangs on unreachable goals, no more of those are tried. The program may follow a
/// stricter diagonal rule than the judge, so a goal that only such a rule cuts off is a kind of
/// its own. After three hangs on goals that every rule reaches, nothing more is tried.
#[derive(Clone, Debug, Default)]
pub struct Patience {
    /// The [`Case::openness`] of each case that hung.
    hangs: Vec<usize>,
}

impl Patience {
    pub fn note(&mut self, answer: &Answer) -> Result<(), OutOfMemory> {
        if answer.reply == Reply::Timeout {
            self.hangs.push(answer.case.openness()?);
        }
        Ok(())
    }

    pub fn skips(&self, case: &Case) -> Result<bool, OutOfMemory> {
        if self.hangs.len() < MOST_HANGS {
            return Ok(false);
        }
        let openness = case.openness()?;
        Ok(self.hangs.iter().filter(|&&hang| hang >= openness).count() >= MOST_HANGS)
    }
}
