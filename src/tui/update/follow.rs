//! Following the map's files as another program changes them.

use std::collections::HashSet;
use std::sync::Arc;

use super::{reread, start};
use crate::formats::Value;
use crate::grid::{Cell, Grid, Point};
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
fn checked(app: &App, mut loaded: Box<Loaded>) -> Result<Box<Loaded>, String> {
    let wanted = reread::ends_after_change(app, &mut loaded);
    let (Some(old), Some(new), Some(wanted)) = (&app.document.reading, &loaded.reading, wanted)
    else {
        return Err("it is no longer an ordinary file".to_owned());
    };
    if let Some(doubt) = &new.doubt {
        return Err(format!("{}. f opens it with its legend", words::printable(doubt)));
    }
    let (before, after) = (&app.document.grid, loaded.map.grid());
    let size = after.size();
    let falls_off = |cell| before.size().contains(cell) && !size.contains(cell);
    let is_written = new.values.iter().any(Value::is_written);
    let is_part = || {
        let is_cut = is_prefix(after, before, is_written) || is_first_number(after, before);
        is_cut && !has_new_endpoint(&new.ends, &old.ends)
    };
    let loses_endpoint = || size.height() < before.size().height() && cells(&wanted).any(falls_off);
    if new.can_be_cut_short() && (is_part() || loses_endpoint()) {
        return Err(format!("it seems cut short. f opens the new map, which is {size}"));
    }
    Ok(loaded)
}

/// Whether `part` is what the file of `whole` would hold if it ended early. `is_written` says that
/// the costs are the file's own numbers.
fn is_prefix(part: &Grid, whole: &Grid, is_written: bool) -> bool {
    let (size, all) = (part.size(), whole.size());
    let is_cut = size.width() == all.width() || size.height() == 1 && size.width() < all.width();
    let pairs = part.rows().flatten().zip(whole.rows().flatten());
    let mut rest = pairs.enumerate().skip_while(|(_, (new, old))| new == old);
    match rest.next() {
        _ if !is_cut || size.area() > all.area() => false,
        None => size != all,
        // Only the last digits of the last number can be missing.
        Some((index, (new, old))) if size == all => {
            is_written && index + 1 == size.area() && old.to_string().starts_with(&new.to_string())
        }
        // A last number may be cut, and a short last row is padded with floor.
        Some((index, (new, _))) => {
            let is_padding = new == Cell::FREE && rest.all(|(_, (new, _))| new == Cell::FREE);
            index + 1 == size.area() || is_padding && index > size.area() - size.width()
        }
    }
}

/// Whether `part` is the first cost of `whole`, which alone in a file reads as a row of digits.
fn is_first_number(part: &Grid, whole: &Grid) -> bool {
    let first = whole.get(Point::new(0, 0)).map(|cell| cell.to_string()).unwrap_or_default();
    let digit = |cell: Cell| char::from(b'0' + cell.digit().unwrap_or(0));
    part.size().area() <= first.len()
        && first.starts_with(&String::from_iter(part.rows().flatten().map(digit)))
}

fn has_new_endpoint(new: &Ends, old: &Ends) -> bool {
    let goals = HashSet::<&Point>::from_iter(&old.goals);
    new.start != old.start || new.goals.iter().any(|goal| !goals.contains(goal))
}

fn cells(ends: &Ends) -> impl Iterator<Item = Point> {
    ends.start.into_iter().chain(ends.goals.iter().copied())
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
