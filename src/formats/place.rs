//! A position in a text.

/// A line and a column of a text, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const FIRST: Self = Self { line: 1, column: 1 };

    /// Where `text` ends, if it begins here.
    pub fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            None => Self { column: self.column + text.chars().count(), ..self },
            Some((_, last)) => Self {
                line: self.line + text.matches('\n').count(),
                column: last.chars().count() + 1,
            },
        }
    }
}
