//! Following the map's files as another program changes them.

use std::sync::Arc;

use super::{reread, start};
use crate::grid::{Cell, Grid};
use crate::scene::words;
use crate::tui::action::Effect;
use crate::tui::app::{App, Dialog, Mode, Reload};
use crate::tui::document::Ends;
use crate::tui::file_watch::{Stamps, Watched};
use crate::tui::reading::Loaded;
use crate::tui::task::{Claim, Work};

/// Starts reading files that have changed and come to rest.
pub fn changed(app: &mut App, stamps: Stamps) {
    // The news may be of an earlier map, or of the program's own save.
    let is_news = stamps.as_in(&app.following.known) != stamps;
    let reading = app.document.reading.as_ref();
    if let Some(reading) = reading.filter(|it| is_news && it.stamps.has_same_files(&stamps)) {
        let work = Work::Reload { reader: reading.reader.clone().into(), stamps: stamps.clone() };
        app.following.change = Some((stamps, Reload::Running(start(&mut app.effects, work))));
    }
}

pub fn finish(app: &mut App, claim: &Claim, result: Result<Box<Loaded>, String>) {
    if let Some((_, reload)) = &mut app.following.change
        && matches!(reload, Reload::Running(ticket) if ticket.is_for(claim))
    {
        *reload = Reload::Ready(result);
    }
}

/// Deals with a change that has been read, once that would disturb nothing.
pub fn refresh(app: &mut App) {
    watch(app);
    let is_free = matches!(app.mode(), Mode::Map | Mode::Help | Mode::Settings | Mode::Values);
    // A question would take the place of the open panel.
    let can_ask = app.dialog.is_none() || !app.document.is_unsaved();
    if is_free
        && can_ask
        && app.drag.is_none()
        && let Some((stamps, Reload::Ready(result))) =
            app.following.change.take_if(|(_, reload)| matches!(reload, Reload::Ready(_)))
    {
        app.following.known.update(&stamps);
        match result.and_then(|loaded| checked(app, loaded)) {
            Ok(loaded) if app.document.is_unsaved() => {
                app.dialog = Some(Dialog::ConfirmReload(loaded));
            }
            Ok(loaded) => show(app, *loaded),
            Err(cause) => app.refuse(format!(
                "{} has changed but cannot be read, so this is the old map: {cause}",
                name(app)
            )),
        }
        watch(app);
    }
}

/// Has the files of the map on screen watched, in place of any others.
fn watch(app: &mut App) {
    let (reading, following) = (&app.document.reading, &mut app.following);
    if reading.as_ref().map(Arc::as_ptr) != following.reading.as_ref().map(Arc::as_ptr) {
        (following.reading, following.change) = (reading.clone(), None);
        let watched = reading.as_ref().filter(|it| !it.stamps.is_empty()).map(|reading| Watched {
            known: reading.stamps.as_in(&following.known),
            is_wary: reading.can_be_cut_short(),
        });
        app.effects.push(Effect::Watch(watched));
    }
}

/// Refuses what would be a guess, or is more likely the top of a map than all of it.
fn checked(app: &App, loaded: Box<Loaded>) -> Result<Box<Loaded>, String> {
    let Some((old, new)) = app.document.reading.as_ref().zip(loaded.reading.as_ref()) else {
        return Err("it is no longer an ordinary file".to_owned());
    };
    match &new.doubt {
        Some(doubt) => Err(format!("{}. f opens it with its legend", words::printable(doubt))),
        None if new.can_be_cut_short()
            && let Some(lost) =
                lost_with_rows((&app.document.grid, &old.ends), (loaded.map.grid(), &new.ends)) =>
        {
            Err(format!("it seems cut short, having lost its last rows and {lost}. f opens it"))
        }
        None => Ok(loaded),
    }
}

/// What a map has lost with its last rows that someone who shortened it would have kept.
fn lost_with_rows(old: (&Grid, &Ends), new: (&Grid, &Ends)) -> Option<&'static str> {
    let [before, after] = [old.0.size(), new.0.size()];
    (after.height() < before.height() && after.width() == before.width()).then_some(())?;
    let count = |ends: &Ends| ends.goals.len() + usize::from(ends.start.is_some());
    let has_wall = |grid: &Grid| grid.rows().last().is_some_and(|mut row| row.all(Cell::is_wall));
    match count(new.1) < count(old.1) {
        true => Some("an endpoint"),
        false => (has_wall(old.0) && !has_wall(new.0)).then_some("its bottom wall"),
    }
}

/// Shows the map that is now in the file.
pub fn show(app: &mut App, mut loaded: Loaded) {
    let had_edits = app.document.is_unsaved();
    let mut news = vec![format!("Read {} again", name(app))];
    news.extend(had_edits.then(|| "u brings back your edits".to_owned()));
    news.append(&mut loaded.notes);
    news.extend(reread::after_change(app, loaded));
    app.tell(news.join("; "));
}

fn name(app: &App) -> String {
    app.document.file.as_ref().map(|file| words::printable(file.name())).unwrap_or_default()
}
