//! Calling the user's function on the map that is shown.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::review::{Feedback, ReviewRequest, SubmissionFeedback};
use crate::function::{Call, Function, Overrides};
use crate::grid::{Grid, Rules, Wrap};
use crate::pathfinding::{Algorithm, Settings, Side};
use crate::review::Review;
use crate::review::judge::{Case, Effort, Reply, expansions};
use crate::scene::{Event, GivenPath, Recorder, Recording, Replay, given, words};

const TIMEOUT: Duration = Duration::from_secs(5);

/// The function in a file, which is loaded when it is first called.
pub struct SolverFile {
    pub file: PathBuf,
    overrides: Overrides,
    function: Mutex<Option<Function>>,
}

impl SolverFile {
    /// Loads it now, and gives `rules` with the diagonal rule and step costs that it follows.
    pub fn open(file: PathBuf, overrides: Overrides, rules: Rules) -> Result<(Self, Rules)> {
        let mut function = Function::open(&file, &overrides, TIMEOUT)?;
        let rules = function.own_rules(rules)?;
        Ok((Self { file, overrides, function: Mutex::new(Some(function)) }, rules))
    }

    /// The same file, to be read again.
    pub fn saved(&self) -> Self {
        Self {
            file: self.file.clone(),
            overrides: self.overrides.clone(),
            function: Mutex::default(),
        }
    }

    fn call(&self, case: &Case) -> Result<Call> {
        let mut slot = self.function.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || Function::open(&self.file, &self.overrides, TIMEOUT);
        let function = slot.take().map_or_else(load, Ok)?;
        slot.insert(function).call(case)
    }

    /// A file that cannot be called is no error here, since the next save may mend it.
    pub fn review(&self, grid: &Grid, request: &ReviewRequest) -> Result<SubmissionFeedback> {
        let Some((start, goal)) = request.ends.both() else {
            return Ok(SubmissionFeedback::default());
        };
        let case = Case { grid: grid.clone(), start, goal, rules: request.rules };
        let call = self.call(&case).with_context(|| self.file.display().to_string());
        let recording = record(&case, call.as_ref().ok())?;
        let told = |sentence: String| Feedback {
            marks: GivenPath::default(),
            is_right: false,
            sentence: words::printable(sentence),
        };
        let feedback = match &call {
            Err(error) => told(format!("{error:#}")),
            Ok(call) => match (&call.reply, call.breakdown()) {
                (Reply::Cells(cells), _) => {
                    let review = Review::new(case.problem(), cells.clone())?;
                    let (is_right, marks) = (review.finding.is_right(), GivenPath::from(&review));
                    let is_legal = cells.is_empty() || review.finding.path().is_some();
                    let (verdict, marks) = match untold(&case).filter(|_| is_legal && !is_right) {
                        Some(rule) => (
                            format!("It cannot be judged, since a function is not told of {rule}"),
                            GivenPath { fault: None, ..marks },
                        ),
                        None => (given::verdict(&review), marks),
                    };
                    let sentence = format!("{verdict}. {}", effort(&case, call)?);
                    Feedback { marks, is_right, sentence }
                }
                (_, breakdown) => told(
                    Vec::from_iter(breakdown.iter().chain(call.lines.last()).cloned())
                        .join(", at "),
                ),
            },
        };
        let playing =
            told("These are the cells that your function reads, in its own order".to_owned());
        let path = Feedback {
            marks: feedback.marks.clone(),
            sentence: feedback.sentence.clone(),
            ..feedback
        };
        Ok(SubmissionFeedback {
            path: Some(path),
            trace: Some((feedback, recording)),
            playing: Some(playing),
        })
    }
}

/// A rule that changes the best path, and that the map which a function is given cannot show.
fn untold(Case { grid, rules, .. }: &Case) -> Option<&'static str> {
    let all = [
        (!grid.links().is_empty(), "portals and links"),
        (rules.wrap().on(grid.size()) != Wrap::None, "edges that join"),
        (rules.inflation().is_some(), "inflation"),
    ];
    all.into_iter().find_map(|(is_on, rule)| is_on.then_some(rule))
}

/// How much of the map it read, as a sentence.
fn effort(case: &Case, call: &Call) -> Result<String> {
    let mut effort = Effort::default();
    effort.add(case, HashSet::<_>::from_iter(&call.reads).len())?;
    Ok(match expansions(case, &call.reads).is_empty() {
        true => "It copies the map or never indexes it, so only its path is shown".to_owned(),
        false => format!(
            "It read {}, and A* reads {}",
            words::count(effort.read, "cell"),
            words::grouped(effort.by_astar)
        ),
    })
}

/// Its reads as a search. Its own g and h are unknown, so a cell only has its count of steps.
fn record(case: &Case, call: Option<&Call>) -> Result<Arc<Recording>> {
    let settings = Settings::default().with_algorithm(Algorithm::BreadthFirst);
    let mut recorder = Recorder::new(case.grid.size(), case.rules.diagonal().into(), settings);
    let event = |cell, g| Event { side: Side::Forward, cell, heading: None, g, h: 0.0, rank: g };
    let mut steps = HashMap::from([(case.start, 0.0)]);
    recorder.open(event(case.start, 0.0));
    for expansion in call.into_iter().flat_map(|call| expansions(case, &call.reads)) {
        let g = steps[&expansion.cell];
        recorder.take(event(expansion.cell, g));
        for cell in expansion.found {
            steps.insert(cell, g + 1.0);
            recorder.open(event(cell, g + 1.0));
        }
    }
    let Replay::Recorded(recording) = recorder.finish() else {
        bail!("there is not enough memory to replay the function");
    };
    Ok(recording.into())
}
