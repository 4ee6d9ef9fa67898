//! The border around a map.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Widget};

use super::paint::{BOLD, DIM, PLAIN, heading, joined, put};
use super::result;
use crate::tui::app::{App, Pane, Projection, Zoom};

pub fn draw(
    app: &App,
    index: usize,
    pane: &Pane,
    area: Rect,
    projection: Projection,
    buffer: &mut Buffer,
) {
    let has_focus = app.panes.is_split() && index == app.panes.focus();
    Block::bordered().border_style(if has_focus { PLAIN } else { DIM }).render(area, buffer);
    let (top, bottom) =
        (Rect { height: 1, ..area }, Rect { y: area.bottom() - 1, height: 1, ..area });

    if app.panes.is_split() {
        heading(
            &joined(&result::brief(app, pane), area.width.saturating_sub(4)),
            top,
            BOLD,
            buffer,
        );
    } else if let Zoom::Blocks(scale) = projection.zoom {
        let text = format!("{scale}×{} cells a character; + zooms in", 2 * scale);
        heading(&text, bottom, PLAIN, buffer);
    }
    // One character is easily lost among many, so the edges point at it.
    if let Some(cursor) = projection.place_of(app.cursor).filter(|cursor| cursor.width == 1) {
        let (y, symbol) = if app.panes.is_split() { (bottom.y, '▲') } else { (top.y, '▼') };
        put(buffer, (cursor.x, y), symbol, BOLD);
        put(buffer, (area.x, cursor.y), '▶', BOLD);
    }
}
