//! What a file cannot say about itself.

/// How to read files that leave it open which cells are walls.
///
/// An option that does not apply to a file's format is ignored, with a note.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) walls: Option<String>,
    pub(super) invert: bool,
}

impl ReadOptions {
    /// Names the walls of a matrix or a text maze: numbers or symbols, parted by commas or spaces,
    /// such as `0`, `-1,100` or `T*`. The usual wall symbols, such as `#`, remain walls.
    #[must_use]
    pub fn walls(self, values: &str) -> Self {
        Self { walls: Some(values.to_owned()), ..self }
    }

    /// Whether the light pixels of an image are its walls, and not the dark ones.
    #[must_use]
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }
}
