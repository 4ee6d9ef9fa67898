//! Moving the cursor and the camera.

use ratatui::layout::{Position, Rect};

use super::edit;
use crate::grid::Point;
use crate::tui::action::Nudge;
use crate::tui::app::{App, Camera, Zoom};

/// The tiles kept in view ahead of the cursor.
const MARGIN: i32 = 2;

/// Moves by cells where each can be seen, and otherwise by characters.
pub fn step(app: &mut App, [right, down]: [i32; 2]) {
    let (zoom, from) = (app.zoom(), app.cursor);
    let to = if zoom.is_blurred() {
        let [column, row] = zoom.tile(from);
        let cell = zoom.first_cell([column + right, row + down]);
        Point::new(
            if right == 0 { from.x } else { cell.x },
            if down == 0 { from.y } else { cell.y },
        )
    } else {
        Point::new(from.x + right, from.y + down)
    };
    move_to(app, app.document.clamp(to));
    app.camera.follow(app.stage(), app.cursor, MARGIN);
}

/// Goes to a cell of the map, and centres it if it was out of view.
pub fn go_to(app: &mut App, cell: Point) {
    move_to(app, cell);
    reveal(app, cell);
}

/// Puts the cursor on the cell that playback has reached, and keeps its neighbours in view.
pub fn follow_search(app: &mut App, cell: Point) {
    app.cursor = cell;
    reveal(app, cell);
    app.camera.follow(app.stage(), cell, 1);
}

fn reveal(app: &mut App, cell: Point) {
    if app.projection(0).and_then(|projection| projection.place_of(cell)).is_none() {
        app.camera.centre(app.stage(), cell);
    }
}

fn move_to(app: &mut App, cell: Point) {
    if app.pen.is_down {
        edit::draw_to(app, cell, app.pen.brush);
    }
    app.cursor = cell;
    app.follows_search = false;
}

/// Zooms one level, with the cursor kept where it is on screen.
pub fn zoom(app: &mut App, nudge: Nudge) {
    let (now, levels) = (app.zoom().distance(), levels(app).into_iter());
    let (next, limit) = match nudge {
        Nudge::Up => (levels.rev().find(|zoom| zoom.distance() < now), "This is the closest zoom"),
        Nudge::Down => ({ levels }.find(|zoom| zoom.distance() > now), "The whole map is in view"),
    };
    let Some(next) = next else { return app.tell(limit) };
    if next == app.fitted_zoom() {
        app.camera = app.camera.fitted();
        return;
    }
    let tile = app.projection(0).and_then(|projection| projection.place_of(app.cursor));
    app.camera.set_zoom(next);
    if let Some((tile, projection)) = tile.zip(app.projection(0)) {
        let middle = Position::new(tile.x + tile.width / 2, tile.y + tile.height / 2);
        app.camera.put(projection, app.cursor, middle);
    }
}

/// Every zoom for this map and this terminal, closest first.
fn levels(app: &App) -> Vec<Zoom> {
    let fitting = [app.fitted_zoom(), app.furthest_zoom()];
    // A step to a blurred zoom of nearly the same scale would seem to do nothing.
    let is_near =
        |zoom: Zoom, other: Zoom| (0.7..1.4).contains(&(zoom.distance() / other.distance()));
    let mut levels: Vec<Zoom> = Zoom::ladder()
        .take_while(|zoom| zoom.distance() < fitting[1].distance())
        .filter(|&zoom| !(zoom.is_blurred() && fitting.iter().any(|&other| is_near(zoom, other))))
        .chain(fitting)
        .collect();
    levels.sort_by(|closer, further| closer.distance().total_cmp(&further.distance()));
    levels
}

/// Lets a generated map fill its pane, if it is so small that its cells then have room for numbers.
pub fn grow(app: &mut App) {
    if app.camera == Camera::NORMAL && app.fitted_zoom().is_large() {
        app.camera = Camera::FITTED;
    }
}

pub fn resize(app: &mut App, area: Rect) {
    let is_first = std::mem::replace(&mut app.area, area).is_empty();
    if is_first {
        grow(app);
        app.camera.centre(app.stage(), app.cursor);
    }
}
