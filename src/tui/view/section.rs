//! A titled part of the side panel.

use ratatui::text::Line;

pub struct Section {
    pub title: String,
    pub lines: Vec<Line<'static>>,
}

impl Section {
    /// Padded to `height`, so that what is below it stays still.
    pub fn at_least(mut self, height: usize) -> Self {
        self.lines.resize(self.lines.len().max(height), Line::default());
        self
    }

    /// With its title.
    pub fn height(&self) -> usize {
        self.lines.len() + 1
    }
}
