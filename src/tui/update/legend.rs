//! The panel that says what an imported map's values mean.

use super::{reread, start_blocking};
use crate::formats::{Meaning, Value};
use crate::planning::advice::LegendFlags;
use crate::tui::action::Nudge;
use crate::tui::app::{App, Dialog, LegendPanel, UndoStep};
use crate::tui::reading::{Loaded, Reader, Reading};
use crate::tui::task::Work;

pub fn open_panel(app: &mut App) {
    match app.document.legend() {
        Some(_) => app.dialog = Some(Dialog::Values(LegendPanel::at(0))),
        None => app.refuse("Only a map in another program's format has a legend: f opens one"),
    }
}

/// Gives the selected value the next meaning, or the one before.
pub fn adjust(app: &mut App, nudge: Nudge) {
    let Some((reading, selected)) = selection(app) else { return };
    let value = &reading.values[selected];
    let meanings = meanings(value);
    let now = meanings.iter().position(|&meaning| meaning == value.meaning()).unwrap_or(0);
    let step = if nudge == Nudge::Up { 1 } else { meanings.len() - 1 };
    set(app, meanings[(now + step) % meanings.len()]);
}

/// The meanings that a value can take, in the order that the arrows go through them.
fn meanings(value: &Value) -> Vec<Meaning> {
    // A colour may start from a spot of several pixels.
    let can_start = value.count() == 1 || value.name().len() == 7 && value.name().starts_with('#');
    let first = [Meaning::Wall, Meaning::Floor]
        .into_iter()
        .chain((2..=9).map(crate::grid::Cell::from_digit).map(Meaning::Cost));
    first.chain(can_start.then_some(Meaning::Start)).chain([Meaning::Goal]).collect()
}

/// Reads the map again, under the flags that give the selected value this meaning.
pub fn set(app: &mut App, meaning: Meaning) {
    let Some((reading, selected)) = selection(app) else { return };
    let flags = LegendFlags::after_change(&reading.values, Some((selected, meaning)));
    let reader = Reader { options: flags.apply(&reading.reader.options), ..reading.reader.clone() };
    start_blocking(app, "Reading the map".to_owned(), Work::Reread(reader));
}

fn selection(app: &App) -> Option<(&Reading, usize)> {
    let Some(Dialog::Values(panel)) = &app.dialog else { return None };
    Some((app.document.legend()?, panel.selected))
}

/// Shows the map under its new legend. One undo takes back all the changes made in the panel.
pub fn show(app: &mut App, loaded: Loaded) {
    let Some(Dialog::Values(panel)) = &mut app.dialog else { return };
    let is_first_change = !std::mem::replace(&mut panel.has_changed, true);
    if app.document.is_unsaved() {
        app.tell("The map was read again without your edits; u brings them back");
    }
    if let Some(old) = reread::under_legend(app, loaded).filter(|_| is_first_change) {
        app.history.record(UndoStep::Map(old));
    }
}
