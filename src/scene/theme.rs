//! The list of themes. `palette` has their colours, and `ink` their glyphs.

use crate::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    Colorblind,
    /// Plain ASCII in the terminal's own colours. Pictures are grey.
    Mono,
}

impl Choice for Theme {
    const ALL: &'static [Self] = &[Self::Classic, Self::Dark, Self::Colorblind, Self::Mono];

    fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Dark => "dark",
            Self::Colorblind => "colorblind",
            Self::Mono => "mono",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Classic => "White ground, red walls, a green path",
            Self::Dark => "Dark ground, red walls, a green path",
            Self::Colorblind => "White ground, dark grey walls, a blue path",
            Self::Mono => "Plain ASCII, without colour",
        }
    }
}
