//! Replacing the whole map, in a way that can be undone.

use std::sync::Arc;

use rand::RngExt;

use super::start_blocking;
use crate::Choice;
use crate::formats::Question;
use crate::generate::Generator;
use crate::grid::{Cell, Frame, Grid, Rules, Size};
use crate::scene::words;
use crate::tui::action::{Action, Effect, ListSetting, PromptKind};
use crate::tui::app::{App, Camera, Dialog, Setting, Shelved, UndoStep, fill_size};
use crate::tui::document::{Document, Provenance, Recipe};
use crate::tui::recovery::DrawingId;
use crate::tui::task::Work;

/// The same kind of map with a new seed.
pub fn another(app: &mut App) {
    let Recipe { generator, density, seed } = app.newest_request().0;
    let generator = if generator == Generator::Empty { Generator::Random } else { generator };
    let seed = (seed % Recipe::SEEDS + app.seeds.random_range(1..Recipe::SEEDS)) % Recipe::SEEDS;
    generate(app, Recipe { generator, density, seed });
}

pub fn generate(app: &mut App, recipe: Recipe) {
    generate_at(app, recipe, app.newest_request().1);
}

/// Whether `action` asks for another map while one is being made. It then need not wait, since
/// only the newest request matters.
pub fn replaces_request(app: &App, action: Action) -> bool {
    let is_on_recipe = matches!(
        app.dialog,
        Some(Dialog::Settings(
            Setting::Chosen(ListSetting::Generator)
                | Setting::Typed(PromptKind::Density | PromptKind::Seed)
        ))
    );
    let asks_for_map = match action {
        Action::NewMap | Action::Next(ListSetting::Generator) => true,
        Action::Adjust(_) => is_on_recipe,
        _ => false,
    };
    asks_for_map && app.blocking.as_ref().is_some_and(|task| task.making.is_some())
}

fn generate_at(app: &mut App, recipe: Recipe, chosen: Option<Size>) {
    let (size, is_chosen) =
        (chosen.unwrap_or_else(|| fill_size(app.area, app.panes.is_split())), chosen.is_some());
    let doing = format!("Making a {} map", recipe.generator.name());
    start_blocking(app, doing, Work::Generate { recipe, size, is_chosen });
}

pub fn show_generated(app: &mut App, document: Document) {
    let keeps_camera = app.document.provenance == Provenance::Generated
        && document.chosen_size == Some(app.document.grid.size());
    let camera = match (app.panes.is_split(), keeps_camera) {
        (_, true) => app.camera,
        (true, false) => Camera::FITTED,
        (false, false) => Camera::NORMAL,
    };
    let generator = document.recipe.generator.name();
    let cursor = document.clamp(app.cursor);
    replace(
        app,
        Shelved { document, cursor, camera, rules: None, question: None, is_other_map: true },
    );
    if !keeps_camera {
        super::navigate::grow(app);
    }
    app.tell(format!("New {generator} map; u undoes it"));
}

/// A generated map is made again at the new size. Any other is cropped, or padded with free cells.
pub fn resize(app: &mut App, chosen: Option<Size>) {
    let size = chosen.unwrap_or_else(|| fill_size(app.area, app.panes.is_split()));
    if size == app.document.grid.size() {
        app.document.chosen_size = chosen;
        return;
    } else if app.document.is_as_generated() && app.document.grid.links().is_empty() {
        return generate_at(app, app.document.recipe, chosen);
    }
    let old = &app.document.grid;
    let mut grid = match Grid::try_from_fn(size, |cell| old.get(cell).unwrap_or(Cell::FREE)) {
        Ok(grid) => grid,
        Err(error) => return app.refuse_for_memory(error),
    };
    if old.has_unknown() {
        size.points()
            .filter(|&cell| old.is_unknown(cell))
            .for_each(|cell| _ = grid.set_unknown(cell));
    }
    let links = old.links().iter().filter(|it| size.contains(it.from()) && size.contains(it.to()));
    let links = Vec::from_iter(links.copied());
    let lost = match old.links().len() - links.len() {
        0 => String::new(),
        lost => format!(", without the {} that left the map", words::count(lost, "link")),
    };
    if let Err(error) = grid.set_links(links) {
        return app.refuse(words::capitalised(error));
    }
    // The origin is the bottom left corner, so it moves for the cells to keep their place in the world.
    let added_rows = size.height() as f64 - old.size().height() as f64;
    let frame = app.document.frame.and_then(|frame| {
        let [x, y] = frame.origin();
        Frame::new(frame.resolution(), [x, y - added_rows * frame.resolution()])
    });
    redraw(app, grid);
    app.document.frame = frame;
    app.document.chosen_size = chosen;
    app.tell(format!("Resized{lost}; u undoes it"));
}

/// Walls, costs, portals and links all go.
pub fn clear(app: &mut App) {
    match Grid::try_from_fn(app.document.grid.size(), |_| Cell::FREE) {
        Ok(grid) => redraw(app, grid),
        Err(error) => return app.refuse_for_memory(error),
    }
    app.document.cleared_version = Some(app.document.version);
    app.tell("Cleared; u undoes it");
}

/// Gives the same document other cells. They are a new drawing, so that they do not take the place
/// of the old cells in their recovery file.
fn redraw(app: &mut App, grid: Grid) {
    let (ends, version) = (app.document.ends.on(&grid), app.history.new_version());
    let (id, grid) = (DrawingId::random(), Arc::new(grid));
    let mut document = Document { id, grid, ends, version, ..app.document.clone() };
    document.predecessors.extend(app.document.needs_recovery().then_some(app.document.id));
    let (cursor, camera) = (document.clamp(app.cursor), app.camera);
    replace(
        app,
        Shelved { document, cursor, camera, rules: None, question: None, is_other_map: false },
    );
}

pub fn replace(app: &mut App, new: Shelved) {
    let old = swap(app, new);
    app.history.record(UndoStep::Map(old));
}

/// Shows `new`, and gives back what was shown.
pub fn swap(app: &mut App, new: Shelved) -> Box<Shelved> {
    if new.document.id != app.document.id {
        let (leaving, rules) = (Box::new(app.document.clone()), app.panes.focused().rules);
        app.effects.push(Effect::Shelve(leaving, rules));
    }
    app.lift_pen();
    app.given.take_if(|given| given.solver_file().is_none());
    app.playback = None;
    app.chosen_speed = None;
    let set_rules = |rules: Rules| {
        let old = app.panes.focused().rules;
        app.panes.iter_mut().for_each(|pane| pane.rules = rules);
        old
    };
    let rules = new.rules.map(set_rules);
    let question = new.question.map(|Question { settings, has_tie_rule }| Question {
        settings: std::mem::replace(&mut app.panes.focused_mut().settings, settings),
        has_tie_rule: std::mem::replace(&mut app.learner.has_tie_rule, has_tie_rule),
    });
    Box::new(Shelved {
        question,
        is_other_map: new.is_other_map,
        rules,
        document: std::mem::replace(&mut app.document, new.document),
        cursor: std::mem::replace(&mut app.cursor, new.cursor),
        camera: std::mem::replace(&mut app.camera, new.camera),
    })
}
