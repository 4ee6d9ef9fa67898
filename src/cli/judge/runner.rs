//! Putting cases to the program, several at a time.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use anyhow::{Context, Result};

use super::program::{Ending, Program, Ran};
use super::signals::{Held, Signals};
use super::subject::{Remarks, Trial};
use crate::formats::{self, Axes, ReadErrorKind};
use crate::review::judge::{Answer, Case, Patience, Reply};

pub struct Runner<'a> {
    program: Program<'a>,
    axes: Axes,
    jobs: usize,
    signals: Signals,
    patience: Patience,
}

impl<'a> Runner<'a> {
    pub fn new(program: Program<'a>, axes: Axes, jobs: usize) -> Result<Self> {
        let signals = Signals::new().context("cannot watch for Ctrl-C")?;
        Ok(Self { program, axes, jobs, signals, patience: Patience::default() })
    }

    /// Tells `each` of every case in order, with `None` for one that is skipped. What it is told
    /// does not depend on the number of jobs. An error is the judge's own, such as a program that
    /// cannot be started.
    pub fn run(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        mut each: impl FnMut(Option<Trial>),
    ) -> Result<()> {
        let Self { ref program, axes, jobs, ref signals, ref mut patience } = *self;
        let held = signals.hold();
        let jobs = jobs.min(cases.size_hint().1.unwrap_or(jobs));
        // The jobs learn of hangs in the order that they happen, and `patience` in the cases' order.
        let shared = Mutex::new((cases.enumerate(), patience.clone()));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || {
            let (cases, patience) = &mut *lock();
            let (number, case) = cases.next().filter(|_| !held.is_wanted())?;
            Some((number, patience.skips(&case), case))
        };
        let answer = |case| -> Result<Trial> {
            let trial = attempt(program, case, axes, &held)?;
            lock().1.note(&trial.0)?;
            Ok(trial)
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(0);
            for sender in std::iter::repeat_n(sender, jobs) {
                let work = move || {
                    while let Some((number, skips, case)) = next() {
                        let skips = skips.map_err(anyhow::Error::from);
                        let trial =
                            skips.and_then(|skips| (!skips).then(|| answer(case)).transpose());
                        if sender.send((number, trial)).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new().spawn_scoped(scope, work).context("give fewer --jobs")?;
            }
            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (number, trial) in results {
                waiting.insert(number, trial?);
                while let Some(trial) = waiting.remove(&due) {
                    due += 1;
                    match trial {
                        Some(trial) if !patience.skips(&trial.0.case)? => {
                            patience.note(&trial.0)?;
                            each(Some(trial));
                        }
                        _ => each(None),
                    }
                }
            }
            Ok(())
        })
    }
}

fn attempt(program: &Program, case: Case, axes: Axes, held: &Held) -> Result<Trial> {
    let ran = program.run(case.input(), held)?;
    let reply = match ran.ending {
        Ending::Flooded(_) => Reply::Flood,
        Ending::TimedOut(_) => Reply::Timeout,
        Ending::Exited(status) if !status.success() => Reply::Crash,
        Ending::Exited(_) if ran.output.trim_ascii().is_empty() => Reply::Silence,
        Ending::Exited(_) => match formats::read_path_from(&*ran.output, axes, Some(case.start)) {
            Ok(cells) => Reply::Cells(cells),
            Err(error) if error.kind() == ReadErrorKind::NoCells => {
                Reply::Sentence(error.to_string())
            }
            Err(error) => Reply::Unreadable(error.to_string()),
        },
    };
    let remarks = remarks(ran, &reply);
    Ok((Answer::new(case, reply)?, remarks))
}

fn remarks(ran: Ran, reply: &Reply) -> Remarks {
    let mut remarks = Remarks::default();
    remarks.breakdown = match (ran.ending, reply) {
        (Ending::Flooded(megabytes), _) => {
            Some(format!("The program flooded its output with over {megabytes} MB"))
        }
        (Ending::TimedOut(limit), _) => {
            Some(format!("The program timed out after {} s", limit.as_secs_f64()))
        }
        (Ending::Exited(status), Reply::Crash) => Some(format!("The program crashed: {status}")),
        (_, Reply::Sentence(error) | Reply::Unreadable(error)) => {
            remarks.output = String::from_utf8_lossy(&ran.output).into_owned();
            Some(format!("The program's output is unreadable: {error}"))
        }
        _ => None,
    };
    Remarks { errors: String::from_utf8_lossy(&ran.errors).into_owned(), ..remarks }
}
