//! Drawing on the map, and taking it back.

use std::sync::Arc;

use line_drawing::WalkGrid;

use super::{layer, maps};
use crate::OutOfMemory;
use crate::grid::{Cell, Grid, Point};
use crate::tui::action::{Edit, Effect};
use crate::tui::app::{App, UndoStep};

pub fn act(app: &mut App, edit: Edit) {
    match edit {
        Edit::ToggleWall => toggle_wall(app),
        Edit::Cost(cost) => {
            app.pen.brush = Cell::with_cost(cost).unwrap_or(Cell::FREE);
            dab(app, app.pen.brush);
        }
        Edit::Pen if app.pen.is_down => app.lift_pen(),
        Edit::Pen => {
            app.history.end_stroke();
            app.pen.is_down = true;
            dab(app, app.pen.brush);
        }
        Edit::Clear => maps::clear(app),
        Edit::Undo | Edit::Redo if let Err(error) = prepare_cells(app, edit) => {
            app.refuse_for_memory(error);
        }
        Edit::Undo => {
            let Some(change) = app.history.pop_undo() else { return app.refuse("Nothing to undo") };
            app.tell("Undone; Ctrl-R redoes it");
            let undone = matches!(&change, UndoStep::Map(shelved) if !shelved.is_other_map)
                .then_some(Effect::Discard(app.document.id));
            let reverse = apply(app, change);
            app.effects.extend(undone);
            app.history.push_redo(reverse);
        }
        Edit::Redo => {
            let Some(change) = app.history.pop_redo() else { return app.refuse("Nothing to redo") };
            app.tell("Redone");
            let reverse = apply(app, change);
            app.history.push_undo(reverse);
        }
    }
}

/// Makes any copy of the cells that an undo or a redo needs, before the history is touched.
fn prepare_cells(app: &mut App, edit: Edit) -> Result<(), OutOfMemory> {
    let change = if edit == Edit::Undo { app.history.next_undo() } else { app.history.next_redo() };
    if let Some(UndoStep::Cells(..)) = change {
        app.document.grid_mut()?;
    }
    Ok(())
}

fn toggle_wall(app: &mut App) {
    if let Some(endpoint) = app.document.ends.at(app.cursor) {
        app.pen.brush = Cell::WALL;
        return app.refuse(format!("The {endpoint} cannot be a wall"));
    }
    let cell = if app.document.grid.is_free(app.cursor) { Cell::WALL } else { Cell::FREE };
    // With the pen down, taking a wall away turns it into an eraser.
    app.pen.brush = if app.pen.is_down { cell } else { Cell::WALL };
    dab(app, cell);
}

/// Paints the cursor's cell: a stroke of its own, unless the pen is down.
fn dab(app: &mut App, cell: Cell) {
    if !app.pen.is_down {
        app.history.end_stroke();
    }
    paint(app, app.cursor, cell);
}

/// Paints from the cursor to `to` without a diagonal step, so that no path slips through.
pub fn draw_to(app: &mut App, to: Point, brush: Cell) {
    for (x, y) in WalkGrid::new((app.cursor.x, app.cursor.y), (to.x, to.y)) {
        paint(app, Point::new(x, y), brush);
    }
    app.cursor = to;
}

fn paint(app: &mut App, point: Point, cell: Cell) {
    let document = &mut app.document;
    let was = known(&document.grid, point);
    if was == Some(cell)
        || !document.grid.size().contains(point)
        || cell.is_wall() && document.ends.at(point).is_some()
    {
        return;
    }
    match document.grid_mut() {
        Ok(grid) => grid.set(point, cell),
        Err(error) => return app.refuse_for_memory(error),
    };
    app.history.record_cell(point, was, document.version);
    document.version = app.history.new_version();
    if document.ends.covered.contains(&point) {
        document.ends = document.ends.on(&document.grid);
    }
    layer::follow_edit(app, point);
}

/// The cell, unless it is unknown space.
fn known(grid: &Grid, point: Point) -> Option<Cell> {
    grid.get(point).filter(|_| !grid.is_unknown(point))
}

/// Applies a change, and gives the one that reverses it.
fn apply(app: &mut App, change: UndoStep) -> UndoStep {
    app.lift_pen();
    let document = &mut app.document;
    let reverse = match change {
        UndoStep::Cells(cells, version) => {
            let grid = Arc::make_mut(&mut document.grid);
            let restore = |(point, cell): (Point, Option<Cell>)| {
                let was = known(grid, point);
                match cell {
                    Some(cell) => grid.set(point, cell),
                    None => grid.set_unknown(point),
                };
                (point, was)
            };
            let cells = cells.into_iter().rev().map(restore).collect();
            UndoStep::Cells(cells, std::mem::replace(&mut document.version, version))
        }
        UndoStep::Ends(ends) => UndoStep::Ends(std::mem::replace(&mut document.ends, ends)),
        UndoStep::Map(shelved) => UndoStep::Map(maps::swap(app, *shelved)),
    };
    let ends = app.document.ends.on(&app.document.grid);
    let old = std::mem::replace(&mut app.document.ends, ends);
    if old.goals.iter().chain(&old.start).any(|&cell| !app.document.grid.is_free(cell)) {
        app.tell("A picked cell is a wall again, so the pick was dropped");
    }
    reverse
}
