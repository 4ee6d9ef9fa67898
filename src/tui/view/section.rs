//! A titled group of lines, and how several share a column.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{DIM, Tone, accent};
use crate::scene::Theme;

pub struct Section {
    title: String,
    lines: Vec<Line<'static>>,
    /// The lines that it gets before any later section gets one.
    needed: usize,
}

impl Section {
    pub fn new(title: impl Into<String>, lines: Vec<Line<'static>>) -> Self {
        Self { title: title.into(), needed: lines.len(), lines }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Padded to `height`, so that what is below it stays still.
    pub fn at_least(mut self, height: usize) -> Self {
        self.lines.resize(self.lines.len().max(height), Line::default());
        Self { needed: self.lines.len(), ..self }
    }

    /// Its lines after the first `needed` show only if the other sections leave room.
    pub fn needing(self, needed: usize) -> Self {
        Self { needed: needed.min(self.lines.len()), ..self }
    }
}

/// Adds each of `extras` for which every section still shows in full, with a blank row between them.
pub fn add_if_room(sections: &mut Vec<Section>, extras: Vec<Section>, height: u16) {
    for extra in extras {
        let rows: usize = sections.iter().chain([&extra]).map(|each| each.lines.len() + 2).sum();
        sections.extend((rows <= usize::from(height) + 1).then_some(extra));
    }
}

/// Draws the sections from the top of `area`. Those at the end are cut if there is no room.
pub fn stack(sections: Vec<Section>, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let needed: usize = sections.iter().map(|section| section.needed + 1).sum();
    let spare = usize::from(area.height).saturating_sub(needed);
    // Blank rows between the sections are worth less than the first few optional lines.
    let optional: usize = sections.iter().map(|section| section.lines.len() - section.needed).sum();
    let gaps = sections.len().saturating_sub(1);
    let gap = usize::from(spare >= gaps + optional.min(3));
    let mut spare = spare - gap * gaps;

    let mut column = Vec::new();
    for Section { title, lines, needed } in sections {
        if column.len() + 2 > area.height.into() {
            break;
        }
        let extra = spare.min(lines.len() - needed);
        spare -= extra;
        column.push(heading(title, theme, area.width));
        column.extend(lines.into_iter().take(needed + extra));
        column.resize(column.len() + gap, Line::default());
    }
    Paragraph::new(column).render(area, buffer);
}

/// A title, and a rule from it to the column's edge.
pub fn heading(title: String, theme: Theme, width: u16) -> Line<'static> {
    let rule = format!(" {}", "─".repeat(width.into()));
    Line::from_iter([Span::styled(title, accent(theme, Tone::Heading)), Span::styled(rule, DIM)])
}
