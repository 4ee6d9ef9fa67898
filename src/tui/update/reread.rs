//! Showing a map that has been read again, with whatever was chosen on screen.

use std::collections::HashSet;
use std::sync::Arc;

use super::maps;
use crate::formats::Question;
use crate::grid::{Point, Rules};
use crate::pathfinding::Endpoint;
use crate::tui::app::{App, Camera, Dialog, Shelved, UndoStep};
use crate::tui::document::{Document, Ends};
use crate::tui::reading::{Loaded, Reading};

/// The endpoints to show once a file has changed. If it marks no start or no goal any more, `loaded`
/// is given those that it marked before.
pub fn ends_after_change(app: &App, loaded: &mut Loaded) -> Option<Ends> {
    let (old, new) = (app.document.reading.as_ref()?, loaded.reading.as_mut()?);
    new.ends.start = new.ends.start.or(old.ends.start);
    if new.ends.goals.is_empty() {
        new.ends.goals.clone_from(&old.ends.goals);
    }
    merged_ends(app, old, loaded)
}

/// Shows what a file holds since it changed, and gives a note on any endpoint that was left out.
pub fn after_change(app: &mut App, mut loaded: Loaded) -> Option<String> {
    let old = Arc::clone(app.document.reading.as_ref()?);
    let wanted = ends_after_change(app, &mut loaded)?;
    let shelved = show(app, &old, loaded, wanted.clone());
    let is_as_it_was = shelved.document.revision() == app.document.revision()
        && shelved.document.ends == app.document.ends
        && shelved.rules.is_none();
    if !is_as_it_was {
        app.history.record(UndoStep::Map(shelved));
    }
    left_out(&wanted, &app.document)
}

/// Shows the map under a new legend, and gives back what was shown. An endpoint that the legend has
/// just marked replaces a picked one.
pub fn under_legend(app: &mut App, loaded: Loaded) -> Option<Box<Shelved>> {
    let (old, new) = (Arc::clone(app.document.reading.as_ref()?), &loaded.reading.as_ref()?.ends);
    let mut wanted = merged_ends(app, &old, &loaded)?;
    if new.start != old.ends.start {
        wanted.start = new.start.or(wanted.start);
    }
    if new.goals != old.ends.goals && !new.goals.is_empty() {
        wanted.goals.clone_from(&new.goals);
    }
    Some(show(app, &old, loaded, wanted))
}

fn show(app: &mut App, old: &Reading, loaded: Loaded, wanted_ends: Ends) -> Box<Shelved> {
    let cursor = moved(app.cursor, &app.document, &loaded);
    let Loaded { map, file, origin, reading, .. } = loaded;
    let (new_rules, new_question) = (map.rules(), map.question());
    let mut document = Document::opened(file, map, app.document.recipe.density);
    if !app.document.is_unsaved() && document.grid == app.document.grid {
        // It is the same drawing, so its search still holds and plays on.
        (document.id, document.version) = app.document.revision();
        (document.saved_version, document.grid) = (document.version, app.document.grid.clone());
    }
    document.ends = wanted_ends.on(&document.grid);
    document.provenance = app.document.provenance;
    document.chosen_size = app.document.chosen_size;
    if let Some(reading) = reading {
        app.following.known.update(&reading.stamps);
        document.reading = Some(Arc::new(Reading { wanted_ends, ..reading }));
    }
    app.origins.extend((!app.origins.contains(&origin)).then_some(origin));

    let is_resized = document.grid.size() != app.document.grid.size();
    let camera = match is_resized && app.camera.is_fitted() {
        true => Camera::fitted_to_ground(&document.grid),
        false => app.camera,
    };
    let pane = app.panes.focused();
    let asked = Question { settings: pane.settings, has_tie_rule: app.learner.has_tie_rule };
    let question = new_question.filter(|&new| new != asked && old.question == Some(asked));
    let rules = (new_rules != old.rules).then_some(pane.rules);
    let merge = |shown| merged_rules(shown, old.rules, new_rules);
    let merged = Vec::from_iter(app.panes.iter().map(|pane| merge(pane.rules)));

    // These would go with another map, but this is the same one.
    let kept = (app.given.take(), app.playback, app.chosen_speed);
    let cursor = document.clamp(cursor);
    let shelved =
        maps::swap(app, Shelved { document, cursor, camera, rules, question, is_other_map: true });
    (app.given, app.playback, app.chosen_speed) = kept;
    app.panes.iter_mut().zip(merged).for_each(|(pane, rules)| pane.rules = rules);
    keep_selection(app, old);
    shelved
}

/// Keeps the legend panel, if it is open, on the value of the same name.
fn keep_selection(app: &mut App, old: &Reading) {
    let Some(Dialog::Values(panel)) = &mut app.dialog else { return };
    let Some(new) = app.document.legend() else { return app.dialog = None };
    let name = old.values[panel.selected].name();
    let has_name = |index: &usize| new.values.get(*index).is_some_and(|it| it.name() == name);
    // A level may have several values of one name.
    match [panel.selected].into_iter().chain(0..new.values.len()).find(has_name) {
        Some(index) => panel.selected = index,
        None => (panel.selected, panel.typed) = (0, String::new()),
    }
}

/// What the file now says, unless something else was chosen on screen.
fn merged<T: PartialEq>(shown: T, old: T, new: T) -> T {
    if shown == old { new } else { shown }
}

fn merged_rules(shown: Rules, old: Rules, new: Rules) -> Rules {
    macro_rules! each {
        ($($rule:ident),*) => { Rules { $($rule: merged(shown.$rule, old.$rule, new.$rule)),* } };
    }
    each!(
        diagonal,
        step_costs,
        turn_cost,
        facing,
        body,
        inflation,
        wrap,
        is_smooth,
        range,
        is_every_goal
    )
}

/// The file's endpoints where the screen had the file's, and otherwise those that were picked.
fn merged_ends(app: &App, old: &Reading, loaded: &Loaded) -> Option<Ends> {
    let (shown, new) = (&app.document.ends, &loaded.reading.as_ref()?.ends);
    let moved = |cell| moved(cell, &app.document, loaded);
    // An endpoint that a wall covered comes back, unless another has been picked since.
    let valid = old.wanted_ends.on(&app.document.grid);
    let start = merged(shown.start, valid.start, old.wanted_ends.start);
    let goals = merged(&shown.goals, &valid.goals, &old.wanted_ends.goals);

    let start = if start == old.ends.start { new.start } else { start.map(moved) };
    if *goals == old.ends.goals {
        return Some(Ends::new(start, new.goals.clone()));
    }
    let [before, now] = [&old.ends.goals, goals].map(HashSet::<&Point>::from_iter);
    let is_kept = |goal: &&Point| now.contains(goal) || !before.contains(goal);
    let from_file = new.goals.iter().filter(is_kept).filter(|_| !before.is_disjoint(&now));
    let picked = goals.iter().filter(|goal| !before.contains(goal)).map(|&goal| moved(goal));
    let mut seen = HashSet::new();
    let goals = from_file.copied().chain(picked).filter(|&goal| seen.insert(goal)).collect();
    Some(Ends::new(start, goals))
}

/// The same place on the new map. A robot's map and an infinite level grow in any direction, so
/// there it goes by metres or by pixels. Tiles of another size leave each cell where it was.
fn moved(cell: Point, old: &Document, Loaded { map, .. }: &Loaded) -> Point {
    match (old.frame.zip(map.frame()), old.pixel_frame.zip(map.pixel_frame())) {
        (Some((from, to)), _) => to.cell_at(from.centre(cell, old.grid.size()), map.grid().size()),
        (_, Some((from, to))) if from.tile() == to.tile() => to.cell_at(from.centre(cell)),
        _ => cell,
    }
}

fn left_out(wanted: &Ends, document: &Document) -> Option<String> {
    let start = wanted.start.map(|cell| (Endpoint::Start, cell));
    let mut all = start.into_iter().chain(wanted.goals.iter().map(|&cell| (Endpoint::Goal, cell)));
    let grid = &document.grid;
    let (endpoint, cell) = all.find(|&(endpoint, cell)| {
        !grid.is_free(cell) || endpoint == Endpoint::Goal && wanted.start == Some(cell)
    })?;
    let place = match grid.get(cell) {
        None => "off the map",
        Some(ground) if ground.is_wall() => "on a wall",
        Some(_) => "on the start",
    };
    Some(format!("the {endpoint} {cell} is now {place}"))
}
