//! What is judged: a command, or a function in a file.

use std::collections::HashSet;

use anyhow::Result;

use super::runner::Runner;
use crate::function::{Call, Function};
use crate::review::judge::{Answer, Case, Patience, Reply};

pub enum Subject<'a> {
    Command(Runner<'a>),
    Function(Box<Function>, Patience),
}

/// An answer, and what else is known of the run that gave it.
pub type Trial = (Answer, Remarks);

#[derive(Default)]
pub struct Remarks {
    /// Why it gave no answer that could be reviewed, if it did not.
    pub breakdown: Option<String>,
    /// What it printed or returned, if that helps to see why it is wrong.
    pub output: String,
    /// The end of a command's standard error, or the lines at which a function failed.
    pub errors: String,
    /// How many different cells a function read.
    pub cells_read: usize,
}

impl Subject<'_> {
    /// Tells `each` of every case in order, with `None` for one that is skipped.
    pub fn run(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        mut each: impl FnMut(Option<Trial>),
    ) -> Result<()> {
        let (function, patience) = match self {
            Self::Command(runner) => return runner.run(cases, each),
            Self::Function(function, patience) => (function, patience),
        };
        for case in cases {
            let trial = (!patience.skips(&case)?).then(|| call(function, case)).transpose()?;
            trial.iter().try_for_each(|(answer, _)| patience.note(answer))?;
            each(trial);
        }
        Ok(())
    }

    pub fn function(&self) -> Option<&Function> {
        if let Self::Function(function, _) = self { Some(function) } else { None }
    }
}

fn call(function: &mut Function, case: Case) -> Result<Trial> {
    let call = function.call(&case)?;
    let breakdown = call.breakdown();
    let Call { reply, reads, shown, mut lines, .. } = call;
    let is_empty = reply.cells().is_some_and(<[_]>::is_empty);
    lines.extend((reply == Reply::Crash).then(|| shown.clone()));
    let remarks = Remarks {
        breakdown,
        output: if is_empty { shown } else { String::new() },
        errors: lines.join("\n"),
        cells_read: HashSet::<_>::from_iter(reads).len(),
    };
    Ok((Answer::new(case, reply)?, remarks))
}
