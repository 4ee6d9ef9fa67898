//! What the panels share: inks, emphasis, and text that fits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};
use textwrap::core::display_width;

use crate::scene::{Ink, Role, Theme, words::printable};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const DIM: Style = Style::new().add_modifier(Modifier::DIM);
pub const SELECTED: Style = Style::new().add_modifier(Modifier::REVERSED);

#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Warning,
    Bad,
    /// For what points at the cursor.
    Cursor,
    /// For headings and the timeline.
    Heading,
}

/// Bold text in a colour that reads on both a dark and a light background.
pub fn accent(theme: Theme, tone: Tone) -> Style {
    let colour = match tone {
        Tone::Good => 35,
        Tone::Warning => 172,
        Tone::Bad => 167,
        Tone::Cursor => 170,
        Tone::Heading => 68,
    };
    if theme == Theme::Mono { BOLD } else { BOLD.fg(Color::Indexed(colour)) }
}

pub fn style_of(ink: Ink) -> Style {
    let style = if ink.bold { BOLD } else { PLAIN };
    Style { fg: ink.text.map(Color::Indexed), bg: ink.ground.map(Color::Indexed), ..style }
}

/// Replaces one character, if it is on screen.
pub fn put(buffer: &mut Buffer, place: impl Into<Position>, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(place) {
        cell.reset();
        cell.set_char(symbol).set_style(style);
    }
}

/// A cell as the map shows it.
pub fn swatch(theme: Theme, role: Role) -> [Span<'static>; 2] {
    theme.swatch(role).map(|ink| Span::styled(ink.symbol.to_string(), style_of(ink)))
}

/// All text that may hold a file's name or content comes through here, and is made harmless.
pub fn wrapped(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let text = printable(text);
    let lines = textwrap::wrap(&text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// The first text that fits, or else the last.
pub fn fitting(texts: impl IntoIterator<Item = String>, width: u16) -> String {
    let mut texts = texts.into_iter().peekable();
    while let Some(text) = texts.next() {
        if display_width(&text) <= width.into() || texts.peek().is_none() {
            return text;
        }
    }
    String::new()
}

/// As many of `parts` as fit, from the first, separated by dots.
pub fn joined(parts: &[String], width: u16) -> String {
    fitting((1..=parts.len()).rev().map(|count| parts[..count].join(" · ")), width)
}

/// Cut at a space, with an ellipsis, so that half a number is never shown as a whole one.
pub fn shortened(text: &str, width: u16) -> String {
    let cuts = text.rmatch_indices(' ').map(|(end, _)| format!("{} …", &text[..end]));
    fitting(std::iter::once(text.to_owned()).chain(cuts), width)
}

/// A row without its first and last column.
pub fn indented(row: Rect) -> Rect {
    row.inner(Margin::new(1, 0))
}

/// Draws `lines` so that the last is on `row`, over whatever is above it.
pub fn upwards(lines: Vec<Line>, row: Rect, buffer: &mut Buffer) {
    let height = (lines.len() as u16).min(row.bottom()) * row.height;
    let area = Rect { y: row.bottom() - height, height, ..row };
    Clear.render(area, buffer);
    Paragraph::new(lines).render(indented(area), buffer);
}

/// Draws an empty box over whatever was there, and gives the room inside it.
pub fn boxed(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(DIM)
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    heading(title, Rect { height: area.height.min(1), ..area }, BOLD, buffer);
    inner
}

/// A line across a box, on row `y`.
pub fn divider(title: &str, area: Rect, y: u16, buffer: &mut Buffer) {
    let row = Rect { y, height: 1, ..area }.intersection(area);
    let line = format!("├{}┤", "─".repeat(row.width.saturating_sub(2).into()));
    Line::styled(line, DIM).render(row, buffer);
    heading(title, row, BOLD, buffer);
}

/// Writes on the edge of a box.
pub fn heading(title: &str, edge: Rect, style: Style, buffer: &mut Buffer) {
    if !title.is_empty() {
        let style = style.remove_modifier(Modifier::DIM);
        Span::styled(format!(" {title} "), style).render(indented(edge), buffer);
    }
}
