//! Playback.

use std::time::Duration;

use super::{navigate, search};
use crate::scene::{Replay, words};
use crate::tui::action::{Nudge, Watch};
use crate::tui::app::{App, Pane, Playback};

pub fn act(app: &mut App, watch: Watch) {
    if app.document.ends.both().is_none() {
        return app.refuse("There is no search to watch yet: pick a start and a goal with Enter");
    }
    if search::retry(app) && watch == Watch::PlayOrPause {
        return;
    }
    let (step, last) = (app.playback.map(|playback| playback.step), app.steps());
    let playback = match watch {
        Watch::Speed(nudge) => {
            app.chosen_speed = Some(Playback::next_speed(app.speed(), nudge, last));
            return app.tell(format!("{} a second", words::count(app.speed(), "step")));
        }
        Watch::PlayOrPause if app.is_playing() => Playback::paused(step.unwrap_or(0)),
        Watch::PlayOrPause => Playback::playing(
            step.filter(|&step| step < last.unwrap_or(Playback::END)).unwrap_or(0),
        ),
        Watch::Neighbour(nudge) => by_neighbour(app, nudge),
        // From part of the way through a step, on is to its end.
        Watch::Step(Nudge::Up) => {
            let is_partway =
                app.partway(app.panes.focused()).is_some_and(|(all, tried)| tried < all.0.len());
            Playback::paused(step.unwrap_or(0).saturating_add((!is_partway).into()))
        }
        Watch::Step(Nudge::Down) => {
            Playback::paused(step.or(last).unwrap_or(Playback::END).saturating_sub(1))
        }
        Watch::First => Playback::paused(0),
        Watch::Last => Playback::paused(Playback::END),
    };
    app.follows_search |= app.playback.is_none() || playback.step == 0;
    if app.playback.is_none() {
        app.chosen_overlay.take_if(|overlay| !overlay.shows_explored());
    }
    seek(app, playback);
}

/// The place one neighbour on or back. A step begins with its cell taken and no neighbour tried.
fn by_neighbour(app: &App, nudge: Nudge) -> Playback {
    let count =
        |step| app.panes.iter().filter_map(|pane| Some(app.expansion(pane, step)?.0.len())).max();
    let Playback { step, tried, .. } = app.playback.unwrap_or(Playback::paused(0));
    let place = |step, tried| match count(step) {
        Some(count) if step > 0 => Playback::partway(step, count.min(tried)),
        _ => Playback::paused(step),
    };
    match (nudge, tried) {
        (Nudge::Up, Some(tried)) if Some(tried) < count(step) => place(step, tried + 1),
        (Nudge::Up, _) => place(step.saturating_add(1), 0),
        (Nudge::Down, Some(0)) => place(step.saturating_sub(1), usize::MAX),
        (Nudge::Down, tried) => place(step, tried.map_or(usize::MAX, |tried| tried - 1)),
    }
}

/// Goes to a place on the timeline. Until the user moves the cursor, it goes to that step's cell.
pub fn seek(app: &mut App, playback: Playback) {
    app.playback = Some(playback);
    // Side by side, the other search is followed once the one with the focus has ended.
    let is_running = |pane: &&Pane| pane.recording().is_some_and(|it| it.steps() >= playback.step);
    let running = [app.panes.focused()].into_iter().chain(app.panes.iter()).find(is_running);
    let pane = running.unwrap_or(app.panes.focused());
    let (scene, partway) = (app.scene(pane), app.partway(pane));
    let neighbour = partway.and_then(|(expansion, tried)| Some(expansion.latest(tried)?.cell));
    let cell = neighbour.or(scene.moment.and_then(|it| Some(it.current()?.cell))).or(scene.start);
    if let Some(cell) = cell.filter(|_| app.follows_search && !app.pen.is_down) {
        navigate::follow_search(app, cell);
    }
}

pub fn tick(app: &mut App, elapsed: Duration) {
    let (speed, is_recorded) = (app.speed(), app.steps().is_some());
    if let Some(mut playback) = app.playback.filter(|p| p.is_playing && is_recorded) {
        playback.advance(elapsed, speed);
        seek(app, playback);
    }
}

/// Stops at the last step, and leaves playback if there is nothing to play.
pub fn stay_on_timeline(app: &mut App) {
    let Some(playback) = app.playback else { return };
    let is_too_long = (app.panes.iter().filter_map(|pane| pane.solution()))
        .any(|solution| matches!(solution.replay, Replay::TooLong));
    if is_too_long {
        app.playback = None;
        app.refuse(
            "There is not enough memory to replay this search. Pick endpoints closer together",
        );
    } else if app.document.ends.both().is_none() {
        app.playback = None;
    } else if let Some(last) = app.steps().filter(|&last| playback.step >= last)
        && (playback.tried.is_none() || playback.step > last)
    {
        app.playback = Some(Playback::paused(last));
    }
}
