//! Picking and dragging the start and the goal.

use pathlight::grid::Point;
use pathlight::pathfinding::Endpoint;

use crate::tui::app::App;
use crate::tui::document::Ends;

/// The start, then the goal, then a new start.
pub fn pick(app: &mut App) {
    let ends = app.document.ends;
    let wanted = if ends.start.is_some() && ends.goal.is_none() { "goal" } else { "start" };
    let Some(cell) = free_cell_at(app, app.cursor) else {
        if app.document.free_cells() == 0 {
            return app
                .refuse("This map has no free cell. Press r for a new map, or c to clear it");
        }
        return app.refuse(format!("{} is a wall: pick a free cell as the {wanted}", app.cursor));
    };
    app.document.ends = match (ends.start, ends.goal) {
        (Some(taken), None) | (None, Some(taken)) if taken == cell => {
            let other = if ends.start.is_some() { "start" } else { "goal" };
            return app.refuse(format!("That is the {other}: pick another cell as the {wanted}"));
        }
        (Some(_), None) => Ends { goal: Some(cell), ..ends },
        (None, _) => Ends { start: Some(cell), ..ends },
        (Some(_), Some(_)) => Ends { start: Some(cell), goal: None },
    };
    app.cursor = cell;
    app.playback = None;
}

/// Moves an endpoint to the tile of `cell`, unless there is no room for it there.
pub fn drag(app: &mut App, endpoint: Endpoint, cell: Point) {
    let free = free_cell_at(app, cell).filter(|&free| app.document.ends.at(free).is_none());
    let ends = &mut app.document.ends;
    let end = if endpoint == Endpoint::Start { &mut ends.start } else { &mut ends.goal };
    *end = free.or(*end);
    app.cursor = free.unwrap_or(cell);
}

/// The free cell nearest `cell` among those that its tile shows.
fn free_cell_at(app: &App, cell: Point) -> Option<Point> {
    let (grid, zoom) = (&app.document.grid, app.camera.zoom(app.stage()));
    if grid.is_free(cell) {
        return Some(cell);
    }
    let ([column, row], [width, height]) = (zoom.tile(cell), zoom.cells());
    let last = app.document.clamp(Point::new((column + 1) * width - 1, (row + 1) * height - 1));
    let rows = row * height..=last.y;
    rows.flat_map(|y| (column * width..=last.x).map(move |x| Point::new(x, y)))
        .filter(|&other| grid.is_free(other))
        .min_by_key(|other| (other.x - cell.x).pow(2) + (other.y - cell.y).pow(2))
}
