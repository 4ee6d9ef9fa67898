//! The user's own path and trace, and the feedback on them for the map as it stands.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::{App, Background, Pane, Playback};
use crate::formats::{Map, Question};
use crate::grid::Point;
use crate::scene::Recording;
use crate::tui::document::{Ends, Revision};
use crate::tui::task::{Feedback, ReviewRequest, Submission, SubmissionFeedback, review};

/// It is shown until it is dismissed. A path or a trace also goes when a new start is picked or
/// another map is shown, but a function is then called again.
pub struct Given {
    pub submission: Arc<Submission>,
    /// Its last value stays on screen while a task works out the next.
    pub review: Background<ReviewRequest, SubmissionFeedback>,
    /// Whether a function has been put beside pathlight's own search.
    pub is_beside_ours: bool,
}

impl Given {
    /// Judges a submission for the first time.
    pub fn new(map: &Map, question: Question, submission: Submission) -> Result<Self> {
        let request = ReviewRequest {
            ends: Ends::of(map),
            rules: map.rules(),
            question,
            naming: map.naming(),
        };
        let value = Some(review(map.grid(), &request, &submission)?.into());
        let review = Background { value, ..Background::new(Revision::default(), request, None) };
        Ok(Self { submission: submission.into(), review, is_beside_ours: false })
    }

    /// The file of the user's function, if that is what was given.
    pub fn solver_file(&self) -> Option<&Path> {
        Some(&self.submission.solver.as_ref()?.file)
    }

    fn path(&self) -> Option<&Feedback> {
        self.review.value.as_ref()?.path.as_ref()
    }

    pub fn trace(&self) -> Option<&(Feedback, Arc<Recording>)> {
        self.review.value.as_ref()?.trace.as_ref()
    }

    /// The wrong cell that is shown first.
    pub fn fault(&self) -> Option<Point> {
        self.trace().map(|(feedback, _)| feedback).or(self.path())?.marks.fault
    }
}

impl App {
    /// The feedback on the user's path.
    pub fn given_path(&self) -> Option<&Feedback> {
        self.given.as_ref()?.path()
    }

    /// The user's search, if `pane` is playing it in place of its own. Only the first pane does.
    pub fn trace(&self, pane: &Pane) -> Option<&(Feedback, Arc<Recording>)> {
        let is_first = self.panes.iter().take(1).any(|first| std::ptr::eq(first, pane));
        self.given.as_ref().filter(|_| is_first && self.playback.is_some())?.trace()
    }

    /// The file whose function `pane` is playing.
    pub fn solver_file(&self, pane: &Pane) -> Option<&Path> {
        self.trace(pane).and(self.given.as_ref()?.solver_file())
    }

    /// The search that is on the timeline for `pane`.
    pub fn recording<'a>(&'a self, pane: &'a Pane) -> Option<&'a Recording> {
        self.trace(pane).map(|(_, recording)| &**recording).or(pane.recording())
    }

    /// The feedback that `pane` shows: the trace's at the end of its timeline, or else the path's.
    pub fn feedback(&self, pane: &Pane) -> Option<&Feedback> {
        let step = self.playback.map_or(Playback::END, |playback| playback.step);
        match self.trace(pane) {
            Some((feedback, recording)) if step >= recording.steps() => Some(feedback),
            Some(_) => self.given.as_ref()?.review.value.as_ref()?.playing.as_ref(),
            // Beside a function, the other side is pathlight's alone.
            None if self.panes.iter().any(|other| self.solver_file(other).is_some()) => None,
            None => self.given_path(),
        }
    }
}
