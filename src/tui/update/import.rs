//! The panel that says what an imported map's values mean.

use std::sync::Arc;

use super::{maps, start_blocking};
use crate::formats::Meaning;
use crate::planning::advice::LegendFlags;
use crate::tui::action::Nudge;
use crate::tui::app::{App, Dialog, Shelved};
use crate::tui::document::Document;
use crate::tui::import::{self, Import, Loaded};
use crate::tui::task::Work;

pub fn open_panel(app: &mut App) {
    match app.document.import {
        Some(_) => app.dialog = Some(Dialog::Values { selected: 0, has_changed: false }),
        None => app.refuse("Only a map in another program's format has a legend: f opens one"),
    }
}

/// Gives the selected value the next meaning, or the one before.
pub fn adjust(app: &mut App, nudge: Nudge) {
    let Some((import, selected)) = selection(app) else { return };
    let value = &import.values[selected];
    let meanings = import::meanings(value);
    let now = meanings.iter().position(|&meaning| meaning == value.meaning()).unwrap_or(0);
    let step = if nudge == Nudge::Up { 1 } else { meanings.len() - 1 };
    set(app, meanings[(now + step) % meanings.len()]);
}

/// Reads the map again, under the flags that give the selected value this meaning.
pub fn set(app: &mut App, meaning: Meaning) {
    let Some((import, selected)) = selection(app) else { return };
    let flags = LegendFlags::after_change(&import.values, Some((selected, meaning)));
    let (input, options) = (import.input.clone(), flags.apply(&import.options));
    start_blocking(app, "Reading the map".to_owned(), Work::Reread { input, options });
}

fn selection(app: &App) -> Option<(Arc<Import>, usize)> {
    let Some(Dialog::Values { selected, .. }) = app.dialog else { return None };
    Some((Arc::clone(app.document.import.as_ref()?), selected))
}

/// Shows the map under its new legend. One undo takes back all the changes made in the panel.
pub fn show(app: &mut App, Loaded { opened, import }: Loaded) {
    let Some((old, selected)) = selection(app) else { return };
    let had_changed = matches!(app.dialog, Some(Dialog::Values { has_changed: true, .. }));
    let name = old.values[selected].name();
    let selected = opened.values().iter().position(|value| value.name() == name).unwrap_or(0);
    app.dialog = import.as_ref().map(|_| Dialog::Values { selected, has_changed: true });

    let (file, density) = (app.document.file.clone(), app.document.recipe.density);
    let mut document = Document::opened(file, opened.into_map(), density);
    (document.import, document.provenance) = (import, app.document.provenance);
    // Endpoints that were picked stay, unless a value marked them or now does.
    let was_marked = |meaning| old.values.iter().any(|value| value.meaning() == meaning);
    let mut ends = document.ends.clone();
    ends.start = ends.start.or(app.document.ends.start.filter(|_| !was_marked(Meaning::Start)));
    if ends.goals.is_empty() && !was_marked(Meaning::Goal) {
        ends.goals.clone_from(&app.document.ends.goals);
    }
    (document.ends, document.chosen_size) = (ends.on(&document.grid), app.document.chosen_size);
    if app.document.is_unsaved() {
        app.tell("The map was read again without your edits; u brings them back");
    }
    let (cursor, camera) = (document.clamp(app.cursor), app.camera);
    let new = Shelved { document, cursor, camera, rules: None, question: None, is_other_map: true };
    if had_changed {
        maps::swap(app, new);
    } else {
        maps::replace(app, new);
    }
}
