//! Picking and dragging the start and the goal.

use crate::grid::Point;
use crate::pathfinding::{Endpoint, EndpointError};
use crate::planning::describe_bad_endpoint;
use crate::scene::words;
use crate::tui::app::{App, UndoStep};
use crate::tui::document::Ends;

/// The start, then the goal, then a new start.
pub fn pick(app: &mut App) {
    let ends = &app.document.ends;
    let wanted = if ends.start.is_some() && ends.goals.is_empty() {
        Endpoint::Goal
    } else {
        Endpoint::Start
    };
    let Some(cell) = cell_for(app, wanted) else { return };
    let ends = &mut app.document.ends;
    match (ends.both(), ends.at(cell)) {
        (Some(_), _) => *ends = Ends::new(Some(cell), Vec::new()),
        (None, Some(other)) => {
            return app.refuse(format!("That is the {other}: pick another cell as the {wanted}"));
        }
        (None, None) if wanted == Endpoint::Goal => ends.goals.push(cell),
        (None, None) => ends.start = Some(cell),
    }
    app.cursor = cell;
    app.playback = None;
}

/// Adds a further goal at the cursor, or removes the one that is there.
pub fn toggle_goal(app: &mut App) {
    let (zoom, before) = (app.zoom(), app.document.ends.clone());
    if let Some(index) =
        before.goals.iter().position(|&goal| zoom.tile(goal) == zoom.tile(app.cursor))
    {
        app.document.ends.goals.remove(index);
    } else if let Some(index) = before.covered.iter().position(|&goal| goal == app.cursor) {
        app.document.ends.covered.remove(index);
    } else {
        let Some(cell) = cell_for(app, Endpoint::Goal) else { return };
        if before.start == Some(cell) {
            return app.refuse("That is the start: pick another cell as a goal");
        }
        app.document.ends.goals.push(cell);
        app.cursor = cell;
    }
    app.history.record(UndoStep::Ends(before));
    if let goals @ 2.. = app.document.ends.goals.len() {
        app.tell(format!(
            "{} goals: the path goes to the cheapest to reach",
            words::grouped(goals)
        ));
    }
}

/// The cell at the cursor that can be an endpoint. If there is none, the hint line says why.
fn cell_for(app: &mut App, wanted: Endpoint) -> Option<Point> {
    let (cell, cursor, grid) = (free_cell_at(app, app.cursor), app.cursor, &app.document.grid);
    let problem = match app.panes.focused().clearance() {
        _ if cell.is_some() => return cell,
        _ if app.document.free_cells() == 0 => {
            "This map has no free cell. Press r for a new map, or c to clear it".to_owned()
        }
        Some(clearance) if grid.is_free(cursor) => {
            let error = EndpointError::InMargin(wanted, cursor);
            words::capitalised(describe_bad_endpoint(grid, Some(clearance), &error, |cell| {
                cell.to_string()
            }))
        }
        _ if grid.is_unknown(cursor) => {
            format!("{cursor} is unknown space: pick a free cell as the {wanted}")
        }
        _ => format!("{cursor} is a wall: pick a free cell as the {wanted}"),
    };
    app.refuse(problem);
    None
}

/// Moves the endpoint on `from` to the tile of `cell`, unless there is no room for it there. It
/// gives the cell that the endpoint is then on.
pub fn drag(app: &mut App, from: Point, cell: Point) -> Point {
    let free = free_cell_at(app, cell).filter(|&free| app.document.ends.at(free).is_none());
    let Ends { start, goals, .. } = &mut app.document.ends;
    for end in goals.iter_mut().chain(start).filter(|end| **end == from) {
        *end = free.unwrap_or(from);
    }
    app.cursor = free.unwrap_or(cell);
    free.unwrap_or(from)
}

/// The cell nearest `cell` where the body fits, among those that its tile shows.
fn free_cell_at(app: &App, cell: Point) -> Option<Point> {
    let (grid, zoom) = (app.panes.focused().clearance().unwrap_or(&app.document.grid), app.zoom());
    if grid.is_free(cell) {
        return Some(cell);
    }
    let tile = zoom.tile(cell);
    let (first, last) = (zoom.first_cell(tile), app.document.clamp(zoom.last_cell(tile)));
    (first.y..=last.y)
        .flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x, y)))
        .filter(|&other| grid.is_free(other))
        .min_by_key(|other| (other.x - cell.x).pow(2) + (other.y - cell.y).pow(2))
}
