//! The text of the help, laid out in as many columns as fit.

use ratatui::layout::{Constraint, Rect};
use textwrap::core::display_width;

use super::app::App;
use super::keymap::{self, Topic};
use crate::scene::words;

/// Without the box's border and padding, which take four columns.
const WIDEST: u16 = 84;
const LEAST_GAP: usize = 2;

pub struct HelpPage {
    /// With its border. It leaves only the footer uncovered.
    pub area: Rect,
    /// The rows of keys. A piece is padded to its column's width.
    pub rows: Vec<Vec<Piece>>,
    /// The order of neighbours and of ties that is in force, in lines.
    pub conventions: Vec<String>,
    /// How many lines do not fit, which is how far it scrolls.
    pub hidden: usize,
}

#[derive(Clone)]
pub enum Piece {
    Heading(String),
    /// A key, and what it does.
    Key(String, String),
}

pub fn page(app: &App) -> HelpPage {
    let room = Rect { height: app.area.height.saturating_sub(1), ..app.area };
    let width = room.width.saturating_sub(4).clamp(1, WIDEST);
    let rows = rows(width.into());
    let pane = app.panes.focused();
    let sentences = words::conventions(pane.settings, pane.rules).join(" ");
    let conventions = textwrap::wrap(&sentences, usize::from(width));
    let conventions = Vec::from_iter(conventions.into_iter().map(String::from));

    let height = rows.len() + 1 + conventions.len();
    let area = room.centered(Constraint::Length(width + 4), Constraint::Length(height as u16 + 2));
    let hidden = height.saturating_sub(area.height.saturating_sub(2).into());
    HelpPage { area, rows, conventions, hidden }
}

fn rows(width: usize) -> Vec<Vec<Piece>> {
    let widest = |column: &Vec<Piece>| column.iter().map(Piece::width).max().unwrap_or(0);
    let spare = |columns: &Vec<Vec<Piece>>| width.checked_sub(columns.iter().map(widest).sum());
    let fits = |columns: &Vec<_>| spare(columns) >= Some(LEAST_GAP * (columns.len() - 1));
    let columns = [3, 2].map(columns).into_iter().find(fits).unwrap_or_else(|| columns(1));
    let gap = spare(&columns).unwrap_or(0) / (columns.len() - 1).max(1);

    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let piece = |column: &Vec<Piece>, row: usize| {
        column.get(row).cloned().unwrap_or(Piece::BLANK).padded(widest(column) + gap)
    };
    (0..height).map(|row| columns.iter().map(|column| piece(column, row)).collect()).collect()
}

/// The topics in order, in at most `count` columns that are as short as they can be.
fn columns(count: usize) -> Vec<Vec<Piece>> {
    let topics = Topic::ALL.map(pieces);
    let filled_to = |height: usize| {
        let mut columns: Vec<Vec<Piece>> = Vec::new();
        for topic in topics.clone() {
            match columns.last_mut().filter(|column| column.len() + 1 + topic.len() <= height) {
                Some(column) => column.extend([Piece::BLANK].into_iter().chain(topic)),
                None => columns.push(topic),
            }
        }
        columns
    };
    (0..).map(filled_to).find(|columns| columns.len() <= count).unwrap_or_default()
}

fn pieces(topic: Topic) -> Vec<Piece> {
    let keys = keymap::listing(topic);
    let width = keys.iter().map(|(label, _)| display_width(label)).max().unwrap_or(0) + 1;
    let keys =
        keys.iter().map(|(label, help)| Piece::Key(format!("{label:width$}"), help.to_string()));
    [Piece::Heading(topic.title().to_owned())].into_iter().chain(keys).collect()
}

impl Piece {
    const BLANK: Self = Self::Heading(String::new());

    fn width(&self) -> usize {
        match self {
            Self::Heading(title) => display_width(title),
            Self::Key(label, help) => display_width(label) + display_width(help),
        }
    }

    fn padded(mut self, width: usize) -> Self {
        let padding = " ".repeat(width - self.width());
        let (Self::Heading(text) | Self::Key(_, text)) = &mut self;
        text.push_str(&padding);
        self
    }
}
