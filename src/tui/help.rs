//! The text of the help, laid out for a width.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{app::App, keymap};
use crate::scene::words;

const LABEL_WIDTH: usize = 11;
const TEXT_WIDTH: usize = 27;
/// The width that holds two columns.
const WIDTH: usize = 2 * (LABEL_WIDTH + TEXT_WIDTH);

pub struct Page {
    /// With its border. It leaves only the footer uncovered.
    pub area: Rect,
    pub lines: Vec<Line<'static>>,
    /// How many lines do not fit, which is how far it scrolls.
    pub hidden: usize,
}

pub fn page(app: &App) -> Page {
    let (terminal, pane) = (app.area, app.panes.focused());
    let room = Rect { height: terminal.height.saturating_sub(1), ..terminal };
    let width = room.width.min(WIDTH as u16 + 4);
    let lines =
        lines(width.saturating_sub(4).into(), words::conventions(pane.settings, pane.rules));
    let area = room.centered(Constraint::Length(width), Constraint::Length(lines.len() as u16 + 2));
    Page { area, hidden: lines.len().saturating_sub(area.height.saturating_sub(2).into()), lines }
}

fn lines(width: usize, conventions: [String; 2]) -> Vec<Line<'static>> {
    let listing = keymap::listing();
    let rows = if width >= WIDTH { listing.len().div_ceil(2) } else { listing.len() };
    let entry = |&(label, help): &(&str, &str), width: usize| -> [Span<'static>; 2] {
        [format!("{label:LABEL_WIDTH$}").bold(), format!("{help:width$}").into()]
    };
    let mut lines: Vec<Line> = (0..rows)
        .map(|row| {
            let left = entry(&listing[row], TEXT_WIDTH);
            let right = listing.get(rows + row).map(|right| entry(right, 0));
            left.into_iter().chain(right.into_iter().flatten()).collect()
        })
        .collect();
    let order = conventions.iter().flat_map(|text| textwrap::wrap(text, width.max(1)));
    lines.extend(order.map(|line| Line::from(line.into_owned())));
    lines
}
