//! The keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use textwrap::core::display_width;

use super::paint::{BOLD, DIM, indented};
use crate::tui::app::App;
use crate::tui::keymap;

pub fn draw(app: &App, row: Rect, buffer: &mut Buffer) {
    let (row, mut keys) = (indented(row), keymap::footer(app));
    let width = |keys: &[(&str, &str)]| {
        keys.iter().map(|(key, word)| display_width(key) + word.len() + 3).sum::<usize>()
    };
    while width(&keys) > usize::from(row.width) + 2 {
        let spare = (0..keys.len()).max_by_key(|&index| keymap::rank(keys[index].0));
        keys.remove(spare.unwrap_or(0));
    }
    let spans = |(key, word)| [Span::styled(key, BOLD), Span::styled(format!(" {word}  "), DIM)];
    keys.into_iter().flat_map(spans).collect::<Line>().render(row, buffer);
}
