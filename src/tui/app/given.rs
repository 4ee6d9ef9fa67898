//! The user's own path and trace, and the verdicts on them for the map as it stands.

use std::sync::Arc;

use anyhow::Result;

use super::{App, Pane, Playback};
use crate::formats::Map;
use crate::grid::Point;
use crate::pathfinding::Settings;
use crate::scene::Recording;
use crate::tui::document::Ends;
use crate::tui::task::{ReviewQuestion, Submission, Ticket, Verdict, Verdicts, review};

/// It is shown until it is dismissed, a new start is picked, or another map is shown.
pub struct Given {
    pub submission: Arc<Submission>,
    pub question: ReviewQuestion,
    /// Whether the cells have changed since the question was asked.
    pub is_stale: bool,
    /// The last verdicts stay on screen while this task works out the next.
    pub ticket: Option<Ticket>,
    pub verdicts: Verdicts,
}

impl Given {
    /// Judges a submission for the first time.
    pub fn new(map: &Map, settings: Settings, submission: Submission) -> Result<Self> {
        let ends = Ends { start: map.start(), goals: map.goals().to_vec() };
        let question = ReviewQuestion { ends, rules: map.rules(), settings };
        let verdicts = review(map.grid(), &question, &submission)?;
        Ok(Self {
            submission: submission.into(),
            question,
            is_stale: false,
            ticket: None,
            verdicts,
        })
    }

    /// The wrong cell that is shown first.
    pub fn fault(&self) -> Option<Point> {
        let Verdicts { path, trace } = &self.verdicts;
        trace.as_ref().map(|(verdict, _)| verdict).or(path.as_ref())?.marks.fault
    }
}

impl App {
    /// The verdict on the user's path.
    pub fn given_path(&self) -> Option<&Verdict> {
        self.given.as_ref()?.verdicts.path.as_ref()
    }

    /// The user's search, if `pane` is playing it in place of its own. Only the first pane does.
    pub fn trace(&self, pane: &Pane) -> Option<&(Verdict, Arc<Recording>)> {
        let is_first = self.panes.iter().take(1).any(|first| std::ptr::eq(first, pane));
        self.given.as_ref().filter(|_| is_first && self.playback.is_some())?.verdicts.trace.as_ref()
    }

    /// The search that is on the timeline for `pane`.
    pub fn recording<'a>(&'a self, pane: &'a Pane) -> Option<&'a Recording> {
        self.trace(pane).map(|(_, recording)| &**recording).or(pane.recording())
    }

    /// The verdict that `pane` shows: the trace's at the end of its timeline, or else the path's.
    pub fn verdict(&self, pane: &Pane) -> Option<&Verdict> {
        let step = self.playback.map_or(Playback::END, |playback| playback.step);
        match self.trace(pane) {
            Some((verdict, recording)) => (step >= recording.steps()).then_some(verdict),
            None => self.given_path(),
        }
    }
}
