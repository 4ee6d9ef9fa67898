//! The keys that all dialogs share: up and down, Enter, and Esc.

use super::{files, follow, search, settings, study, submit};
use crate::tui::action::Effect;
use crate::tui::app::{App, Dialog, Setting};
use crate::tui::help;

pub fn toggle_help(app: &mut App) {
    let is_open = matches!(app.dialog, Some(Dialog::Help { .. }));
    app.dialog = (!is_open).then_some(Dialog::Help { scroll: 0 });
}

/// Lists wrap round; the help stops at its ends.
pub fn select(app: &mut App, lines: i32) {
    let moved =
        |index: usize, length: usize| (index as i32 + lines).rem_euclid(length as i32) as usize;
    let hidden = help::page(app).hidden;
    match &mut app.dialog {
        Some(Dialog::Help { scroll }) => {
            *scroll = scroll.saturating_add_signed(lines as isize).min(hidden);
        }
        Some(Dialog::Settings(setting)) => {
            let all = Setting::all();
            let index = all.iter().position(|other| other == setting).unwrap_or(0);
            *setting = all[moved(index, all.len())];
        }
        Some(Dialog::Values(panel)) => {
            let count = app.document.legend().map_or(1, |reading| reading.values.len());
            panel.selected = moved(panel.selected, count);
            panel.typed.clear();
        }
        Some(Dialog::Ranking { table, selected }) if let Some(table) = &table.value => {
            *selected = moved(*selected, table.len());
        }
        _ => {}
    }
}

pub fn confirm(app: &mut App) {
    let Some(dialog) = app.dialog.take() else { return };
    app.dialog = dialog.parent();
    match dialog {
        Dialog::Settings(setting) => settings::confirm(app, setting),
        Dialog::Ranking { ref table, selected } if let Some(table) = &table.value => {
            let pane = app.panes.focused_mut();
            pane.settings = pane.settings.with_algorithm(table[selected].algorithm);
            app.dialog = None;
        }
        Dialog::Values(_) => {}
        Dialog::ConfirmReload(loaded) => follow::show(app, *loaded),
        Dialog::Prompt(prompt) => submit::submit(app, prompt),
        Dialog::ConfirmQuit => discard_and_quit(app),
        Dialog::ConfirmOverwrite(mut write, _) => {
            write.confirmed = true;
            files::start_writing(app, write);
        }
        Dialog::Help { .. } | Dialog::Ranking { .. } => app.dialog = Some(dialog),
    }
}

fn discard_and_quit(app: &mut App) {
    // Otherwise the edits on screen would be kept again on the way out.
    app.document.saved_version = app.document.version;
    let drawings = app.history.abandoned().chain(app.document.drawings());
    app.effects.extend(drawings.map(Effect::Discard).chain([Effect::Quit]));
}

/// Ends the innermost thing that is going on.
pub fn cancel(app: &mut App) {
    if app.blocking.is_some() {
        if app.blocking.take_if(|task| task.can_cancel).is_some() {
            app.tell("Cancelled");
        }
    } else if let Some(dialog) = app.dialog.take() {
        app.dialog = dialog.parent();
    } else if app.study.is_some() {
        study::leave(app);
    } else if app.panes.progress().is_some() {
        search::cancel(app);
    } else if app.pen.is_down {
        app.lift_pen();
    } else if app.playback.is_some() {
        app.playback = None;
    } else if app.panes.is_split() {
        search::compare(app);
    } else {
        // Never a pick: an arrow key that arrives in two pieces looks like Esc first.
        app.given = None;
    }
}
