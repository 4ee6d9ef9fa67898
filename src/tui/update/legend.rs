//! The panel that says what an imported map's values mean.

use std::collections::BTreeSet;

use super::{reread, start_blocking};
use crate::formats::{Meaning, Value};
use crate::grid::Cell;
use crate::planning::advice::LegendFlags;
use crate::scene::words;
use crate::tui::action::Nudge;
use crate::tui::app::{App, Dialog, LegendPanel, UndoStep};
use crate::tui::reading::{Loaded, Reading};
use crate::tui::task::Work;

/// No cost needs more characters.
const LONGEST_COST: usize = 9;

/// It opens on the value whose cost the cursor is on, if there is one.
pub fn open_panel(app: &mut App) {
    let Some(Reading { values, .. }) = app.document.legend() else {
        return app.refuse("Only a map in another program's format has a legend: f opens one");
    };
    let under_cursor = app.document.grid.get(app.cursor).map(Meaning::Cost);
    let selected = values.iter().position(|value| Some(value.meaning()) == under_cursor);
    app.dialog = Some(Dialog::Values(LegendPanel::at(selected.unwrap_or(0))));
}

/// The map follows each character, once those so far make a cost.
pub fn type_cost(app: &mut App, symbol: Option<char>) {
    let Some(Dialog::Values(LegendPanel { typed, .. })) = &mut app.dialog else { return };
    match symbol {
        Some(_) if typed.len() == LONGEST_COST => {}
        Some(symbol) => typed.push(if symbol == ',' { '.' } else { symbol }),
        None => _ = typed.pop(),
    }
    let is_only_begun = matches!(typed.trim_start_matches('0'), "" | ".");
    match typed.parse() {
        Ok(Cell::FREE) => read_with(app, Meaning::Floor),
        Ok(cost) => read_with(app, Meaning::Cost(cost)),
        Err(_) if is_only_begun => {}
        Err(error) => {
            typed.pop();
            app.refuse(words::capitalised(error));
        }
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
    let own = if let Meaning::Cost(cost) = value.meaning() { Some(cost) } else { None };
    let costs = BTreeSet::from_iter((1..=9).filter_map(Cell::with_cost).chain(own));
    let costs = costs
        .into_iter()
        .map(|it| if it == Cell::FREE { Meaning::Floor } else { Meaning::Cost(it) });
    let ends = can_start.then_some(Meaning::Start).into_iter().chain([Meaning::Goal]);
    [Meaning::Wall].into_iter().chain(costs).chain(ends).collect()
}

/// Gives the selected value this meaning, in place of any cost that was being typed.
pub fn set(app: &mut App, meaning: Meaning) {
    if let Some(Dialog::Values(panel)) = &mut app.dialog {
        panel.typed.clear();
    }
    read_with(app, meaning);
}

/// Reads the map again, under the flags that give the selected value this meaning.
fn read_with(app: &mut App, meaning: Meaning) {
    let Some((reading, selected)) = selection(app) else { return };
    let flags = LegendFlags::after_change(&reading.values, Some((selected, meaning)));
    let mut reader = Box::new(reading.reader.clone());
    reader.options = flags.apply(&reader.options, &reading.values);
    match meaning {
        Meaning::Start => reader.overrides.start = None,
        Meaning::Goal => reader.overrides.goals.clear(),
        _ => {}
    }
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
