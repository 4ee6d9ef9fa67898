//! Keeping the feedback on the user's own path, trace or function in step with the map.

use std::sync::Arc;

use super::{search, start};
use crate::formats::Question;
use crate::tui::app::{App, Background, Given, Playback};
use crate::tui::task::{ReviewRequest, Submission, Work};

/// Judges them again if the cells, the endpoints, the rules or the search have changed.
pub fn refresh(app: &mut App) {
    let (ends, revision) = (&app.document.ends, app.document.revision());
    // A new start is the beginning of another problem altogether.
    app.given.take_if(|given| {
        let has_new_start = given.review.request.ends.both().is_some() && ends.both().is_none();
        has_new_start && given.solver_file().is_none()
    });
    let (Some(given), Some(pane)) = (&mut app.given, app.panes.iter().next()) else { return };
    let question = Question { settings: pane.settings, has_tie_rule: app.learner.has_tie_rule };
    let naming = app.document.naming();
    let request = ReviewRequest { ends: ends.clone(), rules: pane.rules, question, naming };
    if given.review.is_stale(revision, Some(&request)) {
        // What a function read may not even fit the map that is now shown.
        if given.solver_file().is_some() {
            given.review.value = None;
            given.is_beside_ours &= request.ends.both().is_some();
        }
        review_again(app, request);
    }
    show_beside_ours(app);
}

/// Calls the user's function again.
pub fn solver_saved(app: &mut App) {
    let Some(given) = &mut app.given else { return };
    let Some(solver) = &given.submission.solver else { return };
    given.submission = Submission { solver: Some(solver.saved()), ..Submission::default() }.into();
    (given.review.value, given.is_beside_ours) = (None, false);
    let request = given.review.request.clone();
    review_again(app, request);
}

fn review_again(app: &mut App, request: ReviewRequest) {
    let Some(Given { submission, review, .. }) = &mut app.given else { return };
    let (grid, submission) = (Arc::clone(&app.document.grid), Arc::clone(submission));
    let work = Work::Review { grid, request: request.clone(), submission };
    let waiting =
        Background::new(app.document.revision(), request, Some(start(&mut app.effects, work)));
    *review = Background { value: review.value.take(), ..waiting };
}

/// Plays a function that has just given its answer, with pathlight's search on the other side.
fn show_beside_ours(app: &mut App) {
    let is_due = |given: &&mut Given| {
        given.solver_file().is_some() && !given.is_beside_ours && given.trace().is_some()
    };
    let Some(given) = app.given.as_mut().filter(is_due) else { return };
    given.is_beside_ours = true;
    if !app.panes.is_split() {
        let settings = app.panes.focused().settings;
        search::compare(app);
        app.panes.iter_mut().for_each(|pane| pane.settings = settings);
    }
    app.playback = Some(Playback::playing(0));
    search::refresh(app);
}
