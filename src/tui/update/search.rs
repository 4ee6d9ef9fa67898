//! Keeping each pane's answer in step with its question.

use std::sync::Arc;

use super::start;
use crate::pathfinding::{Algorithm, Settings};
use crate::scene::{Overlay, Replay};
use crate::tui::app::{App, Attempt, Playback};
use crate::tui::task::{Work, is_small};

/// Drops every answer, since the cells have changed.
pub fn forget(app: &mut App) {
    app.panes.iter_mut().for_each(|pane| pane.attempt = None);
    app.given.iter_mut().for_each(|given| given.is_stale = true);
    show_result(app);
}

/// A search that has changed shows its result at once, even in playback.
fn show_result(app: &mut App) {
    app.playback = app.playback.map(|_| Playback::paused(Playback::END));
}

/// Starts whatever search the screen now needs.
pub fn refresh(app: &mut App) {
    let (grid, ends) = (Arc::clone(&app.document.grid), &app.document.ends);
    // Recording a large search triples its time and memory, so that waits until it is asked for.
    let is_watched = app.playback.is_some() || app.overlay().shows_explored();
    let mut has_changed = false;
    for pane in app.panes.iter_mut() {
        let (query, record) = (pane.query(ends), is_watched || is_small(&grid, pane.rules));
        has_changed |=
            pane.attempt.take_if(|attempt| Some(&attempt.query) != query.as_ref()).is_some();
        let Some(query) = query else { continue };
        let mut search = || {
            let (grid, query, planner) =
                (Arc::clone(&grid), query.clone(), Arc::clone(&app.planner));
            Some(start(&mut app.effects, Work::Search { grid, query, record, planner }))
        };
        match &mut pane.attempt {
            None => {
                pane.attempt =
                    Some(Attempt { ticket: search(), query, solution: None, problem: None });
            }
            Some(Attempt { solution: Some(solution), ticket: ticket @ None, .. })
                if record && matches!(solution.replay, Replay::NotRecorded) =>
            {
                *ticket = search();
            }
            Some(_) => {}
        }
    }
    if has_changed {
        show_result(app);
    }
}

pub fn cancel(app: &mut App) {
    for attempt in app.panes.iter_mut().filter_map(|pane| pane.attempt.as_mut()) {
        attempt.ticket = None;
    }
    // Either of these would ask for the recording again.
    app.playback = None;
    if app.overlay().shows_explored() {
        app.chosen_overlay = Some(Overlay::None);
    }
}

/// Starts the cancelled searches again, and says whether there were any.
pub fn retry(app: &mut App) -> bool {
    let any = app.panes.iter().any(|pane| pane.is_cancelled());
    for pane in app.panes.iter_mut().filter(|pane| pane.is_cancelled()) {
        pane.attempt = None;
    }
    any
}

/// Opens the second pane, or closes it.
pub fn compare(app: &mut App) {
    if let Some(camera) = app.panes.join() {
        app.camera = camera;
        return;
    }
    let showed_all = app.stage().shows_all(app.zoom());
    let is_dijkstra = app.panes.focused().settings.algorithm() == Algorithm::Dijkstra;
    let rival = if is_dijkstra { Algorithm::AStar } else { Algorithm::Dijkstra };
    let conventions = app.panes.focused().settings.conventions();
    app.panes
        .split(Settings::default().with_conventions(conventions).with_algorithm(rival), app.camera);
    if showed_all && !app.stage().shows_all(app.zoom()) {
        app.camera = app.camera.fitted();
    }
}
