//! A map that was read, and how.

use std::{fmt, path::PathBuf};

use super::{Map, Note, Value};

/// The kinds of file that hold a map. Each prints as a few words, such as `Moving AI map`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// pathlight's own format, with its header.
    Native,
    /// Rows of symbols with no header, as people type them.
    Text,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// Numbers: CSV and its kin, JSON, or a Python or `numpy` print-out.
    Matrix,
    /// A PNG, PGM, PBM, JPEG or BMP image.
    Image,
    /// A ROS or Nav2 map: a YAML file that names an image.
    Ros,
    /// A map of the Tiled editor, as XML or JSON.
    Tiled,
    /// A project or a level of the `LDtk` editor.
    Ldtk,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Native => "pathlight map",
            Self::Text => "text maze",
            Self::MovingAi => "Moving AI map",
            Self::Matrix => "matrix",
            Self::Image => "image",
            Self::Ros => "ROS map",
            Self::Tiled => "Tiled map",
            Self::Ldtk => "LDtk level",
        })
    }
}

/// A map, with the format that it was in and what its reader should be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub(super) map: Box<Map>,
    pub(super) format: Format,
    pub(super) notes: Vec<Note>,
    pub(super) files: Vec<PathBuf>,
    pub(super) values: Vec<Value>,
}

impl Opened {
    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map, without a copy.
    pub fn into_map(self) -> Map {
        *self.map
    }

    /// The format, as recognised from the content.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The conventions that were followed, and what was skipped or ignored.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The files that the map is made of: the one that was named, then those it names.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The values that the file holds, the most common first.
    pub fn values(&self) -> &[Value] {
        &self.values
    }
}
