//! Judging the user's own path and trace.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::SolverFile;
use crate::formats::{Axes, Naming, Question, WrittenSearch};
use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::Side;
use crate::review::{Problem, Review, TraceEvent, TraceReview};
use crate::scene::{Event, GivenPath, Recorder, Recording, Replay, given, words};
use crate::tui::document::Ends;

/// What was read from the user's files.
#[derive(Default)]
pub struct Submission {
    pub path: Option<Vec<Point>>,
    pub trace: Option<WrittenSearch>,
    pub axes: Axes,
    /// A function that gives both, for whichever map is shown.
    pub solver: Option<SolverFile>,
}

/// Everything besides the cells that decides the feedback.
#[derive(Clone, PartialEq)]
pub struct ReviewRequest {
    pub ends: Ends,
    pub rules: Rules,
    pub question: Question,
    pub naming: Naming,
}

#[derive(Default)]
pub struct SubmissionFeedback {
    pub path: Option<Feedback>,
    pub trace: Option<(Feedback, Arc<Recording>)>,
    /// What is said before the end of the timeline, if the steps have no numbers to explain.
    pub playing: Option<Feedback>,
}

pub struct Feedback {
    pub marks: GivenPath,
    pub is_right: bool,
    pub sentence: String,
}

pub fn review(
    grid: &Grid,
    request: &ReviewRequest,
    submission: &Submission,
) -> Result<SubmissionFeedback> {
    if let Some(solver) = &submission.solver {
        return solver.review(grid, request);
    }
    let ReviewRequest { ref ends, rules, question, naming } = *request;
    let problem = Problem { grid, rules, start: ends.start, goals: &ends.goals };
    let sentence =
        |parts: [Option<String>; 3]| Vec::from_iter(parts.into_iter().flatten()).join(". ");

    let path = |cells: Vec<Point>| -> Result<_> {
        let review = Review::new(problem, cells)?;
        let (is_right, hint) = (review.finding.is_right(), review.hint(problem, submission.axes)?);
        let cost = review.finding.path().filter(|_| !is_right).map(words::cost);
        let sentence = sentence([cost, Some(given::verdict(&review)), hint]);
        Ok(Feedback { marks: (&review).into(), is_right, sentence })
    };
    let trace = |written: WrittenSearch| -> Result<_> {
        let review = TraceReview::new(problem, question, naming, written)?;
        let mut recorder = Recorder::new(grid.size(), rules, review.settings());
        review.play(grid, &mut |seen| {
            let TraceEvent { cell, heading, g, h, rank, is_taken } = seen;
            let event = Event { side: Side::Forward, cell, heading, g, h, rank };
            if is_taken { recorder.take(event) } else { recorder.open(event) }
        })?;
        let Replay::Recorded(recording) = recorder.finish() else {
            bail!("there is not enough memory to replay the trace");
        };
        let is_renumbered = review.wrong_step.is_some_and(|wrong| {
            recording.steps() as usize + usize::from(wrong.rank.is_none()) != wrong.number
        });
        let sentence = sentence([
            Some(given::trace_verdict(&review)),
            given::other_fits(&review.other_fits(grid)?, rules),
            is_renumbered
                .then(|| "The timeline adds the steps that the trace leaves out".to_owned()),
        ]);
        let is_right = review.wrong_step.is_none();
        Ok((Feedback { marks: (&review).into(), is_right, sentence }, recording.into()))
    };
    let Submission { path: path_cells, trace: trace_cells, .. } = submission;
    Ok(SubmissionFeedback {
        path: path_cells.clone().map(path).transpose()?,
        trace: trace_cells.clone().map(trace).transpose()?,
        playing: None,
    })
}
