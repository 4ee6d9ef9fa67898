//! Replacing the whole map, in a way that can be undone.

use std::sync::Arc;

use pathlight::Choice;
use pathlight::formats::Map;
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
    let size = app.chosen_size.unwrap_or_else(|| fill_size(app.area));
    start_job(
        app,
        format!("Making a {} map", recipe.generator.name()),
        Work::Generate { recipe, size },
    );
}

pub fn show_generated(app: &mut App, recipe: Recipe, grid: Grid) {
    let keeps_camera =
        app.document.is_generated && app.chosen_size == Some(app.document.grid.size());
    let camera = match (app.panes.is_split(), keeps_camera) {
        (_, true) => app.camera,
        (true, false) => Camera::FITTED,
        (false, false) => Camera::NORMAL,
    };
    let document = Document::generated(recipe, Map::new(grid));
    let cursor = document.clamp(app.cursor);
    replace(app, Shelved { document, cursor, camera, rule: None, is_other_map: true });
    app.tell(format!("New {} map; u undoes it", recipe.generator.name()));
}

/// A generated map is made again at the new size. Any other is cropped, or padded with free cells.
pub fn resize(app: &mut App, chosen: Option<Size>) {
    app.chosen_size = chosen;
    let size = chosen.unwrap_or_else(|| fill_size(app.area));
    if size == app.document.grid.size() {
        return;
    } else if app.document.is_as_generated() {
        return generate(app, app.document.recipe);
    }
    let old = &app.document.grid;
    redraw(app, Grid::from_fn(size, |cell| old.get(cell).unwrap_or(Cell::FREE)));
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
