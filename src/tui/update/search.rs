//! Keeping each pane's search in step with the map and the settings.

use std::sync::Arc;

use super::start;
use crate::pathfinding::{Algorithm, Settings};
use crate::scene::{Overlay, Replay};
use crate::tui::app::{App, Background, Playback};
use crate::tui::task::{Work, is_short};

/// Starts whatever search the screen now needs.
pub fn refresh(app: &mut App) {
    let (grid, revision) = (&app.document.grid, app.document.revision());
    // Recording a large search triples its time and memory, so that waits until it is asked for.
    let is_watched = app.playback.is_some() || app.overlay().shows_explored();
    for pane in app.panes.iter_mut() {
        let query = pane.query(&app.document.ends);
        if pane.search.take_if(|search| search.is_stale(revision, query.as_ref())).is_some() {
            // A search that has changed shows its result at once, even in playback.
            app.playback = app.playback.map(|_| Playback::paused(Playback::END));
        }
        let Some(query) = query else { continue };
        let record = is_watched || is_short(grid, &query);
        let is_unrecorded = pane.progress().is_none()
            && pane.solution().is_some_and(|it| matches!(it.replay, Replay::NotRecorded));
        if pane.search.is_none() || record && is_unrecorded {
            let work = Work::Search { grid: Arc::clone(grid), query: query.clone(), record };
            let search = pane.search.get_or_insert(Background::new(revision, query, None));
            search.ticket = Some(start(&mut app.effects, work));
        }
    }
}

pub fn cancel(app: &mut App) {
    for search in app.panes.iter_mut().filter_map(|pane| pane.search.as_mut()) {
        search.ticket = None;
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
        pane.search = None;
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
