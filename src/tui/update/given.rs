//! Keeping the verdicts on the user's own path and trace in step with the map.

use std::sync::Arc;

use super::start;
use crate::scene::words;
use crate::tui::app::{App, Playback};
use crate::tui::task::ReviewQuestion;
use crate::tui::task::{Claim, Done, Work};

/// Judges them again if the cells, the endpoints, the rules or the search have changed.
pub fn refresh(app: &mut App) {
    let ends = &app.document.ends;
    // A new start is the beginning of another question altogether.
    app.given.take_if(|given| given.question.ends.both().is_some() && ends.both().is_none());
    let (Some(given), Some(pane)) = (&mut app.given, app.panes.iter().next()) else { return };
    let question =
        ReviewQuestion { ends: ends.clone(), rules: pane.rules, settings: pane.settings };
    if given.is_stale || given.question != question {
        (given.is_stale, given.question) = (false, question.clone());
        let (grid, submission) = (Arc::clone(&app.document.grid), Arc::clone(&given.submission));
        given.ticket = Some(start(&mut app.effects, Work::Review { grid, question, submission }));
    }
}

pub fn is_waiting_for(app: &App, claim: &Claim) -> bool {
    let ticket = app.given.as_ref().and_then(|given| given.ticket.as_ref());
    ticket.is_some_and(|ticket| ticket.is_for(claim))
}

pub fn finish(app: &mut App, done: Done) {
    let Some(given) = &mut app.given else { return };
    given.ticket = None;
    match done {
        Done::Reviewed(verdicts) => {
            if verdicts.trace.is_some() {
                app.playback = app.playback.map(|_| Playback::paused(Playback::END));
            }
            given.verdicts = *verdicts;
        }
        // Another setting may let a trace be followed again, so it is kept.
        Done::Failed(problem) => {
            (given.verdicts.path, given.verdicts.trace) = (None, None);
            app.refuse(words::capitalised(problem));
        }
        _ => {}
    }
}
