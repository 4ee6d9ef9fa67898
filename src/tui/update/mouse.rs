//! Clicks, drags and the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{dialogs, edit, navigate, pick, study, watch};
use crate::grid::{Cell, Point};
use crate::tui::action::Nudge;
use crate::tui::app::{App, Drag, Mode, Playback, UndoStep};

pub fn handle(app: &mut App, event: MouseEvent) {
    let place = Position::new(event.column, event.row);
    match (app.mode(), event.kind) {
        (Mode::Map, MouseEventKind::Down(button)) => {
            app.notice = None;
            app.drag = press(app, button, place);
            app.follows_search &= matches!(app.drag, None | Some(Drag::Timeline));
            drag(app, place);
        }
        (Mode::Map, MouseEventKind::Drag(_)) => drag(app, place),
        (Mode::Map, MouseEventKind::Up(_)) => {
            // A terminal may report no motion between a press here and a release there.
            drag(app, place);
            if let Some(Drag::Press(_, cell)) = app.drag.take() {
                app.cursor = cell;
                pick::pick(app);
            }
        }
        (Mode::Map, MouseEventKind::ScrollUp) => navigate::zoom(app, Nudge::Up),
        (Mode::Map, MouseEventKind::ScrollDown) => navigate::zoom(app, Nudge::Down),
        (Mode::Lessons | Mode::Quiz, MouseEventKind::Down(MouseButton::Left)) => {
            app.notice = None;
            study::click(app, place);
        }
        (_, MouseEventKind::ScrollUp) => dialogs::select(app, -1),
        (_, MouseEventKind::ScrollDown) => dialogs::select(app, 1),
        _ => {}
    }
}

fn press(app: &mut App, button: MouseButton, place: Position) -> Option<Drag> {
    if app.playback.is_some() && app.layout().timeline_parts()[1].contains(place) {
        return Some(Drag::Timeline);
    } else if app.minimap().is_some_and(|minimap| minimap.area.contains(place)) {
        return Some(Drag::Minimap);
    }
    let (pane, projection) = (0..2)
        .filter_map(|pane| Some((pane, app.projection(pane)?)))
        .find(|(_, projection)| projection.area.contains(place))?;
    let cell = projection.cell_at(place);
    if button != MouseButton::Right {
        return (button == MouseButton::Left).then_some(Drag::Press(pane, cell));
    }
    // A stroke that begins on what it would draw erases instead.
    let brush = match app.pen.brush {
        brush if app.document.grid.get(cell) != Some(brush) => brush,
        Cell::FREE => Cell::WALL,
        _ => Cell::FREE,
    };
    Some(begin_stroke(app, pane, cell, brush))
}

fn begin_stroke(app: &mut App, pane: usize, cell: Point, brush: Cell) -> Drag {
    app.history.end_stroke();
    app.cursor = cell;
    Drag::Paint(pane, brush)
}

fn drag(app: &mut App, place: Position) {
    let cell_in = |app: &App, pane| app.projection(pane).map_or(app.cursor, |p| p.cell_at(place));
    match app.drag {
        None => {}
        Some(Drag::Press(pane, cell)) if cell_in(app, pane) == cell => {}
        Some(Drag::Press(pane, cell)) => {
            app.drag = Some(grab(app, pane, cell));
            drag(app, place);
        }
        Some(Drag::Endpoint(pane, from)) => {
            app.drag = Some(Drag::Endpoint(pane, pick::drag(app, from, cell_in(app, pane))));
        }
        Some(Drag::Paint(pane, brush)) => edit::draw_to(app, cell_in(app, pane), brush),
        Some(Drag::Pan(pane, cell)) => {
            let Some(projection) = app.projection(pane) else { return };
            app.cursor = cell;
            app.camera.put(projection, cell, place);
        }
        Some(Drag::Timeline) => seek(app, place),
        Some(Drag::Minimap) => {
            let Some(minimap) = app.minimap() else { return };
            app.cursor = minimap.cell_at(place);
            app.camera.centre(app.stage(), app.cursor);
        }
    }
}

/// What a left drag from `cell` does.
fn grab(app: &mut App, pane: usize, cell: Point) -> Drag {
    let (zoom, ends) = (app.zoom(), &app.document.ends);
    let mut all = ends.goals.iter().copied().chain(ends.start);
    if let Some(end) = all.find(|&end| zoom.tile(end) == zoom.tile(cell)) {
        app.history.record(UndoStep::Ends(ends.clone()));
        Drag::Endpoint(pane, end)
    } else if app.pen.is_down {
        begin_stroke(app, pane, cell, app.pen.brush)
    } else {
        Drag::Pan(pane, cell)
    }
}

fn seek(app: &mut App, place: Position) {
    let (bar, Some(steps)) = (app.layout().timeline_parts()[1], app.steps()) else { return };
    let share = f64::from(place.x.saturating_sub(bar.x)) / f64::from(bar.width.max(2) - 1);
    watch::seek(app, Playback::paused((share * f64::from(steps)).round() as u32));
}
