//! Every key by task, and the order in which the search tries neighbours and breaks ties.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::paint::{BOLD, DIM, Tone, accent, boxed};
use crate::tui::app::App;
use crate::tui::help::{self, Piece};

pub fn draw(app: &App, scroll: usize, buffer: &mut Buffer) {
    let help::HelpPage { area, rows, conventions, hidden } = help::page(app);
    let spans = |piece| match piece {
        Piece::Heading(title) => vec![Span::styled(title, accent(app.theme, Tone::Heading))],
        Piece::Key(label, help) => vec![Span::styled(label, BOLD), help.into()],
    };
    let mut lines: Vec<Line> =
        rows.into_iter().map(|row| row.into_iter().flat_map(spans).collect()).collect();
    lines.push(Line::default());
    lines.extend(conventions.into_iter().map(|line| Line::styled(line, DIM)));

    // Slivers of the screen around a box that nearly fills it would only be clutter.
    if area.height + 4 > app.area.height {
        Clear.render(Rect { height: app.area.height.saturating_sub(1), ..app.area }, buffer);
    }
    let inner = boxed(if scroll < hidden { "Keys (↓ for more)" } else { "Keys" }, area, buffer);
    Paragraph::new(lines).scroll((scroll.min(hidden) as u16, 0)).render(inner, buffer);
}
