//! Every key, and the order in which a search breaks ties.

use ratatui::buffer::Buffer;
use ratatui::widgets::{Paragraph, Widget};

use super::paint::boxed;
use crate::tui::app::App;
use crate::tui::help;

pub fn draw(app: &App, scroll: usize, buffer: &mut Buffer) {
    let help::Page { area, lines, hidden } = help::page(app);
    let inner = boxed(if scroll < hidden { "Keys (↓ for more)" } else { "Keys" }, area, buffer);
    Paragraph::new(lines).scroll((scroll.min(hidden) as u16, 0)).render(inner, buffer);
}
