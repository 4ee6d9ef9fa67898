//! How many of a random map's cells are walls.

use std::{fmt, str::FromStr};

/// Each cell's chance of being a wall, from 0 to 100 percent. The default is 20.
///
/// It prints as the bare number, and is parsed with or without a `%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Density(u8);

impl Density {
    /// This density, if `percent` is at most 100.
    pub const fn new(percent: u8) -> Option<Self> {
        if percent <= 100 { Some(Self(percent)) } else { None }
    }

    /// The chance in percent.
    pub const fn percent(self) -> u8 {
        self.0
    }
}

impl Default for Density {
    fn default() -> Self {
        Self(20)
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not a density.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole percentage from 0 to 100, such as 20")]
#[non_exhaustive]
pub struct ParseDensityError;

impl FromStr for Density {
    type Err = ParseDensityError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let number = text.strip_suffix('%').unwrap_or(text);
        number.parse().ok().and_then(Self::new).ok_or(ParseDensityError)
    }
}
