//! Keeping the feedback on the user's own path and trace in step with the map.

use std::sync::Arc;

use super::start;
use crate::formats::Question;
use crate::tui::app::{App, Background, Given};
use crate::tui::task::{ReviewRequest, Work};

/// Judges them again if the cells, the endpoints, the rules or the search have changed.
pub fn refresh(app: &mut App) {
    let (ends, revision) = (&app.document.ends, app.document.revision());
    // A new start is the beginning of another problem altogether.
    app.given.take_if(|given| given.review.request.ends.both().is_some() && ends.both().is_none());
    let (Some(Given { submission, review }), Some(pane)) =
        (&mut app.given, app.panes.iter().next())
    else {
        return;
    };
    let question = Question { settings: pane.settings, has_tie_rule: app.learner.has_tie_rule };
    let naming = app.document.naming();
    let request = ReviewRequest { ends: ends.clone(), rules: pane.rules, question, naming };
    if review.is_stale(revision, Some(&request)) {
        let (grid, submission) = (Arc::clone(&app.document.grid), Arc::clone(submission));
        let ticket =
            start(&mut app.effects, Work::Review { grid, request: request.clone(), submission });
        *review = Background {
            value: review.value.take(),
            ..Background::new(revision, request, Some(ticket))
        };
    }
}
