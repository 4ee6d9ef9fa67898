//! What a reader has to say, and the options that would change it.

use std::fmt;

use super::Meaning;

/// One of the [`ReadOptions`](super::ReadOptions) that would mend an error, or change what a note
/// tells of. A program puts it in its own words, such as a flag or a menu item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Giving these values this meaning.
    Legend(Meaning, String),
    /// Reading each number as its cell's cost.
    CostsAsWritten,
    /// Naming the lines that hold the grid, with the first and the last if they are likely.
    Lines(Option<[usize; 2]>),
    /// Naming a layer or a list.
    Layer,
    /// Naming a level.
    Level,
    /// Setting the grey below which a pixel is dark, with a likely one.
    Threshold(Option<u8>),
    /// Setting the side of a cell in pixels, with a likely one.
    CellSize(Option<u32>),
    /// Making the light pixels the walls.
    Invert,
    /// Reading pairs of numbers as row, then column.
    RowColumn,
}

/// A convention that a reader followed, or something that it skipped. It prints as one line, free
/// of control characters and without its remedies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: String,
    remedies: Vec<(Remedy, &'static str)>,
}

impl Note {
    /// The options that would change it, each with words for its effect, such as `swaps them`.
    pub fn remedies(&self) -> &[(Remedy, &'static str)] {
        &self.remedies
    }

    pub(super) fn with_remedy(mut self, remedy: Remedy, effect: &'static str) -> Self {
        self.remedies.push((remedy, effect));
        self
    }
}

impl From<&str> for Note {
    fn from(text: &str) -> Self {
        Self { text: crate::printable(text), remedies: Vec::new() }
    }
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
