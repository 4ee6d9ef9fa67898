//! Without a side panel: one colour key under the maps, and the words for each map under that.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{BOLD, PLAIN, joined, shortened, wrapped};
use super::section::{self, Section};
use super::{cell, colour_key, guide, result, side, step};
use crate::tui::app::{App, Pane};
use crate::tui::layout::{Layout, take_top};

/// The least width of a column of sections, with the gap after it.
const COLUMN: u16 = 31;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let mut words = layout.below;
    if words.height > 1 {
        let left = layout.column(0, words).x;
        let width = words.width.saturating_sub(left + 1);
        let lines = colour_key::flowing(app, width);
        let rows = take_top(&mut words, (lines.len() as u16).min(layout.below.height / 10 + 1));
        Paragraph::new(lines).render(Rect { x: left, width, ..rows }, buffer);
        // A blank row sets it apart, unless the words need the room.
        let is_roomy = words.height > if app.playback.is_some() { 8 } else { 7 };
        take_top(&mut words, is_roomy.into());
    }
    for (index, pane) in app.panes.iter().enumerate() {
        let area = layout.column(index, words);
        if area.height < 4 {
            Paragraph::new(summary(app, pane, area)).render(area, buffer);
        } else if index == 0 || pane.is_asked() {
            draw_sections(app, pane, area, buffer);
        }
    }
}

/// Under a single map the sections stand side by side, and the last column takes any left over.
fn draw_sections(app: &App, pane: &Pane, area: Rect, buffer: &mut Buffer) {
    let count = if app.panes.is_split() { 1 } else { (area.width / COLUMN).clamp(1, 3) };
    let pitch = (area.width + 3) / count;
    let mut sections = side::about_search(app, pane, pitch - 3).into_iter();
    for index in 0..count {
        let area = Rect { x: area.x + index * pitch, width: pitch - 3, ..area };
        let taken = if index + 1 == count { usize::MAX } else { 1 };
        let mut column: Vec<Section> = sections.by_ref().take(taken).collect();
        if index + 1 == count {
            section::add_if_room(&mut column, guide::extras(app, pane, area.width), area.height);
        }
        section::stack(column, app.theme, area, buffer);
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
        _ if pane.is_asked() => {
            let text = line(&result::brief(app, pane)).to_string();
            let (first, rest) = text.split_at(text.find(" · ").unwrap_or(text.len()));
            vec![Line::from_iter([Span::styled(first.to_owned(), BOLD), rest.to_owned().into()])]
        }
        _ => Vec::new(),
    };
    lines.push(line(&cell::brief(app, pane)));
    lines
}
