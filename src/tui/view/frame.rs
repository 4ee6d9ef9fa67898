//! The border around a map.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Widget};

use super::paint::{BOLD, DIM, PLAIN, heading, joined, put};
use super::{cell, result};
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
    let room = area.width.saturating_sub(4);

    if let Zoom::Blocks(scale) = projection.zoom {
        // One character is easily lost among many, so the edges point at it.
        if let Some(cursor) = projection.place_of(app.cursor) {
            put(buffer, (cursor.x, area.y), '▼', BOLD);
            put(buffer, (area.x, cursor.y), '▶', BOLD);
        }
        if !app.panes.is_split() {
            heading(
                &format!("{scale}×{} cells a character; + zooms in", 2 * scale),
                bottom,
                PLAIN,
                buffer,
            );
        }
    }
    // Side by side there is no panel, so the border says what it would.
    if app.panes.is_split() {
        heading(&joined(&result::brief(app, pane), room), top, BOLD, buffer);
        let mut facts = cell::brief(app, pane);
        facts[0] = app.cursor.to_string();
        heading(&joined(&facts, room), bottom, PLAIN, buffer);
    }
}
