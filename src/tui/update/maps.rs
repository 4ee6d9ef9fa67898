//! Replacing the whole map, in a way that can be undone.

use std::sync::Arc;

use pathlight::Choice;
use pathlight::generate::Generator;
use pathlight::grid::{Cell, Diagonal, Grid, Size};
use rand::RngExt;

use super::{search, start_job};
use crate::tui::app::{App, Camera, Change, Shelved, fill_size};
use crate::tui::document::{Document, Recipe};
use crate::tui::task::Work;

/// The same kind of map with a new seed.
pub fn another(app: &mut App) {
    let Recipe { generator, density, seed } = app.document.recipe;
    let generator = if generator == Generator::Empty { Generator::Random } else { generator };
    let seed = (seed % Recipe::SEEDS + app.seeds.random_range(1..Recipe::SEEDS)) % Recipe::SEEDS;
    generate(app, Recipe { generator, density, seed });
}

pub fn generate(app: &mut App, recipe: Recipe) {
    generate_at(app, recipe, app.document.chosen_size);
}

fn generate_at(app: &mut App, recipe: Recipe, chosen: Option<Size>) {
    let (size, is_chosen) = (chosen.unwrap_or_else(|| fill_size(app.area)), chosen.is_some());
    let doing = format!("Making a {} map", recipe.generator.name());
    start_job(app, doing, Work::Generate { recipe, size, is_chosen });
}

pub fn show_generated(app: &mut App, document: Document) {
    let keeps_camera =
        app.document.is_generated && document.chosen_size == Some(app.document.grid.size());
    let camera = match (app.panes.is_split(), keeps_camera) {
        (_, true) => app.camera,
        (true, false) => Camera::FITTED,
        (false, false) => Camera::NORMAL,
    };
    let generator = document.recipe.generator.name();
    let cursor = document.clamp(app.cursor);
    replace(app, Shelved { document, cursor, camera, rule: None, is_other_map: true });
    app.tell(format!("New {generator} map; u undoes it"));
}

/// A generated map is made again at the new size. Any other is cropped, or padded with free cells.
pub fn resize(app: &mut App, chosen: Option<Size>) {
    let size = chosen.unwrap_or_else(|| fill_size(app.area));
    if size == app.document.grid.size() {
        app.document.chosen_size = chosen;
        return;
    } else if app.document.is_as_generated() {
        return generate_at(app, app.document.recipe, chosen);
    }
    let old = &app.document.grid;
    redraw(app, Grid::from_fn(size, |cell| old.get(cell).unwrap_or(Cell::FREE)));
    app.document.chosen_size = chosen;
    app.tell("Resized; u undoes it");
}

/// Gives the same document other cells.
pub fn redraw(app: &mut App, grid: Grid) {
    let (ends, version) = (app.document.ends.on(&grid), app.history.new_version());
    let document = Document { grid: Arc::new(grid), ends, version, ..app.document.clone() };
    let cursor = document.clamp(app.cursor);
    replace(app, Shelved { document, cursor, camera: app.camera, rule: None, is_other_map: false });
}

pub fn replace(app: &mut App, new: Shelved) {
    let old = swap(app, new);
    app.history.record(Change::Map(old));
}

/// Shows `new`, and gives back what was shown.
pub fn swap(app: &mut App, new: Shelved) -> Box<Shelved> {
    app.lift_pen();
    search::forget(app);
    app.playback = None;
    app.chosen_speed = None;
    let set_rule = |rule: Diagonal| {
        let old = app.panes.focused().rule;
        app.panes.iter_mut().for_each(|pane| pane.rule = rule);
        old
    };
    Box::new(Shelved {
        is_other_map: new.is_other_map,
        rule: new.rule.map(set_rule),
        document: std::mem::replace(&mut app.document, new.document),
        cursor: std::mem::replace(&mut app.cursor, new.cursor),
        camera: std::mem::replace(&mut app.camera, new.camera),
    })
}
