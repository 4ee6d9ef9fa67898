//! The whole map in miniature, with a frame around the part in view.

use pathlight::grid::Point;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::map::draw_blocks;
use crate::scene::{Raster, Role, Scene, Window};
use crate::tui::app::App;

pub fn draw(app: &App, area: Rect, window: Window, buffer: &mut Buffer) {
    let Some(view) = app.projection(0).map(|projection| projection.window()) else { return };
    let past = view.cell(view.columns, view.rows);
    let last = app.document.clamp(Point::new(past.x - 1, past.y - 1));
    let Some(((left, top), (right, bottom))) = window.pixel(view.origin).zip(window.pixel(last))
    else {
        return;
    };
    // Explored cells are left out: they would say little at this size, and cost much.
    let scene = app.scene(app.panes.focused());
    let raster = Raster::new(&Scene { solution: scene.result(), moment: None, ..scene }, window);
    let pixel = |column: usize, row: usize| {
        let is_inside = (left..=right).contains(&column) && (top..=bottom).contains(&row);
        let is_edge = column == left || column == right || row == top || row == bottom;
        // Letters would hide the frame, and a quarter of a small minimap.
        let role = raster.get(column, row)?.role.min(Role::Path);
        Some(if is_inside && is_edge { Role::Frame } else { role }.into())
    };
    draw_blocks(area, app.theme, pixel, buffer);
}
