//! Moving the cursor and the camera.

use pathlight::grid::Point;
use ratatui::layout::Rect;

use super::edit;
use crate::tui::action::Turn;
use crate::tui::app::App;

/// The tiles kept in view ahead of the cursor.
const MARGIN: i32 = 2;

pub fn step(app: &mut App, tiles: [i32; 2]) {
    let [width, height] = app.camera.zoom(app.stage()).cells();
    let cell = Point::new(app.cursor.x + tiles[0] * width, app.cursor.y + tiles[1] * height);
    move_to(app, app.document.clamp(cell));
    app.camera.follow(app.stage(), app.cursor, MARGIN);
}

/// Goes to a cell of the map, and centres it if it was out of view.
pub fn go_to(app: &mut App, cell: Point) {
    move_to(app, cell);
    if app.projection(0).and_then(|projection| projection.place_of(cell)).is_none() {
        app.camera.centre(app.stage(), cell);
    }
}

fn move_to(app: &mut App, cell: Point) {
    if app.pen.is_down {
        edit::draw_to(app, cell, app.pen.brush);
    }
    app.cursor = cell;
}

pub fn zoom(app: &mut App, turn: Turn) {
    if !app.camera.turn(app.stage(), turn, app.cursor) {
        app.tell(match turn {
            Turn::Up => "This is the closest zoom",
            Turn::Down => "The whole map is in view",
        });
    }
}

pub fn resize(app: &mut App, area: Rect) {
    let is_first = std::mem::replace(&mut app.area, area).is_empty();
    if is_first {
        app.camera.centre(app.stage(), app.cursor);
    }
}
