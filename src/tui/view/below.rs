//! Without a side panel: the words under each map, and one legend under them all.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{PLAIN, joined, shortened, wrapped};
use super::{cell, legend, result, section, side, step};
use crate::tui::app::{App, Pane};
use crate::tui::layout::{Layout, take_bottom};

/// Longer lines than this are hard to read.
const WIDEST_SECTION: u16 = 64;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let mut words = layout.below;
    if words.height > 1 {
        let left = layout.column(0, words).x;
        let width = words.width.saturating_sub(left + 1);
        let lines = legend::flowing(app, width);
        let rows = take_bottom(&mut words, (lines.len() as u16).min(layout.below.height / 10 + 1));
        Paragraph::new(lines).render(Rect { x: left, width, ..rows }, buffer);
        // A blank row sets it apart, unless a step needs the room.
        let is_roomy = words.height > if app.playback.is_some() { 10 } else { 4 };
        take_bottom(&mut words, is_roomy.into());
    }
    for (index, pane) in app.panes.iter().enumerate() {
        let area = layout.column(index, words);
        if area.height < 4 {
            Paragraph::new(summary(app, pane, area)).render(area, buffer);
        } else if index == 0 || pane.attempt.is_some() {
            let area = Rect { width: area.width.min(WIDEST_SECTION), ..area };
            section::stack(side::about_search(app, pane, area.width), app.theme, area, buffer);
        }
    }
}

/// The step or the result and, if a line is left, the cell under the cursor.
fn summary(app: &App, pane: &Pane, area: Rect) -> Vec<Line<'static>> {
    let line = |parts: &[String]| Line::from(shortened(&joined(parts, area.width), area.width));
    let mut lines = match step::sentences(app, pane) {
        Some((_, sentences)) if app.scene(pane).result().is_none() => {
            let text = sentences.join(" ");
            if area.height > 1 { wrapped(&text, PLAIN, area.width) } else { vec![line(&[text])] }
        }
        _ if pane.attempt.is_some() => vec![line(&result::brief(app, pane))],
        _ => Vec::new(),
    };
    lines.push(line(&cell::brief(app, pane)));
    lines
}
