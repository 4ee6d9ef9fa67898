//! The colours and glyph of each role.
//!
//! Colours are xterm's indexed 16 to 255, which look the same in every terminal and fit a GIF's
//! palette. Every mark has a glyph too, since red walls and a green path look alike to many.

use pathlight::Choice;

use super::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    Colorblind,
    /// Plain ASCII in the terminal's own colours. Pictures are grey.
    Mono,
}

/// One character of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub symbol: char,
    /// For either colour, `None` leaves the terminal's own.
    pub text: Option<u8>,
    pub ground: Option<u8>,
    pub bold: bool,
}

/// A role's colour in each theme, in [`Theme`]'s order.
fn colours(role: Role) -> [u8; 4] {
    let grade = |ramps: [&[u8]; 4], grade: u8| ramps.map(|ramp| ramp[usize::from(grade)]);
    match role {
        Role::Free => [231, 234, 231, 231],
        Role::Terrain(cost) => {
            let light = &[255, 254, 252, 251, 249, 248, 246, 245];
            grade([light, &[235, 236, 237, 238, 239, 240, 241, 242], light, light], cost - 2)
        }
        Role::SomeWalls(share) => {
            let grey = &[252, 249, 245, 241];
            grade([&[224, 217, 210, 167], &[237, 52, 52, 88], grey, grey], share)
        }
        Role::Wall => [160, 124, 237, 233],
        Role::ExploredWalls => [146, 60, 180, 248],
        Role::Heat(heat) => {
            let classic = &[195, 159, 153, 117, 111, 105, 99, 93];
            let dark = &[17, 18, 19, 55, 56, 92, 128, 164];
            let warm = &[230, 229, 223, 222, 216, 215, 173, 130];
            grade([classic, dark, warm, &[255, 254, 253, 252, 251, 250, 249, 248]], heat)
        }
        Role::Reachable | Role::Closed => [189, 17, 230, 254],
        Role::Open => [117, 25, 222, 251],
        Role::ClosedBehind => [225, 53, 225, 253],
        Role::OpenBehind => [177, 91, 182, 250],
        Role::Jump => [159, 23, 195, 253],
        Role::Trail => [120, 28, 117, 246],
        Role::Current => [27, 45, 20, 238],
        Role::Path | Role::Start { solved: true } | Role::Goal { solved: true } => {
            [40, 40, 32, 243]
        }
        Role::Start { solved: false } | Role::Goal { solved: false } => [226, 226, 226, 240],
        Role::Shortest => [33, 214, 208, 249],
        Role::Frame => [21, 51, 208, 238],
        Role::Given => [214, 214, 214, 249],
        Role::Breach => [214, 214, 208, 246],
        Role::Fork | Role::Nearest | Role::Fault => [129, 165, 125, 238],
    }
}

/// A role's glyph in a colour theme, and in `mono`.
fn glyphs(role: Role) -> ([char; 2], [char; 2]) {
    const BLANK: [char; 2] = [' ', ' '];
    let both = |glyph| (glyph, glyph);
    match role {
        Role::Free => (BLANK, ['.', ' ']),
        Role::Terrain(cost) => both([char::from(b'0' + cost), ' ']),
        Role::SomeWalls(share) => (BLANK, [[',', ':', ';', '%'][usize::from(share)]; 2]),
        Role::Wall => (BLANK, ['#', '#']),
        Role::ExploredWalls => (BLANK, ['=', '=']),
        Role::Heat(heat) => (BLANK, [char::from(b'a' + heat), ' ']),
        Role::Reachable | Role::Closed => (BLANK, ['-', ' ']),
        Role::Open => (BLANK, ['+', ' ']),
        Role::ClosedBehind => (BLANK, ['_', ' ']),
        Role::OpenBehind => (BLANK, ['x', ' ']),
        Role::Jump => (['·', ' '], ['~', ' ']),
        Role::Trail | Role::Path => (['•', ' '], ['*', '*']),
        Role::Current => both(['@', ' ']),
        Role::Start { .. } => both(['S', ' ']),
        Role::Goal { .. } => both(['G', ' ']),
        Role::Shortest | Role::Frame => (['○', ' '], ['o', 'o']),
        Role::Given => (['◇', ' '], ['o', 'o']),
        Role::Breach => (['>', '<'], ['X', 'X']),
        Role::Fork => both(['Y', ' ']),
        Role::Nearest => both(['N', ' ']),
        Role::Fault => both(['!', '!']),
    }
}

impl Theme {
    /// The colour that fills a cell.
    pub fn colour(self, role: Role) -> u8 {
        colours(role)[self as usize]
    }

    /// Black or white, whichever reads better on a cell.
    pub fn text_colour(self, role: Role) -> u8 {
        let [red, green, blue] = rgb(self.colour(role)).map(u32::from);
        if 299 * red + 587 * green + 114 * blue > 120_000 { 16 } else { 231 }
    }

    /// The colour of the lines between large cells.
    pub fn line_colour(self) -> u8 {
        if self == Self::Dark { 239 } else { 250 }
    }

    /// A character written on a cell.
    pub fn ink(self, role: Role, symbol: char) -> Ink {
        let colours = (self != Self::Mono).then(|| (self.text_colour(role), self.colour(role)));
        let (text, ground) = colours.unzip();
        Ink { symbol, text, ground, bold: role.is_lettered() }
    }

    /// The cursor, where it does not keep the colour of what is under it.
    pub fn cursor(self) -> Ink {
        let colours = [Some((231, 201)), Some((16, 231)), Some((231, 163)), None][self as usize];
        let (text, ground) = colours.unzip();
        Ink { symbol: ' ', text, ground, bold: true }
    }

    /// An arrow two characters wide that points right and down by these signs, unless it would
    /// hide the role: a letter or, without colour, any mark.
    pub fn arrow(self, role: Role, (right, down): (i32, i32)) -> Option<[char; 2]> {
        if role.is_lettered() || self == Self::Mono && role.is_mark() {
            return None;
        }
        let (arrow, ascii) = match (right.signum(), down.signum()) {
            (0, -1) => ('↑', ['^', ' ']),
            (1, -1) => ('↗', ['/', '^']),
            (1, 0) => ('→', ['>', ' ']),
            (1, 1) => ('↘', ['\\', 'v']),
            (0, _) => ('↓', ['v', ' ']),
            (_, 1) => ('↙', ['v', '/']),
            (_, 0) => ('←', ['<', ' ']),
            _ => ('↖', ['^', '\\']),
        };
        Some(if self == Self::Mono { ascii } else { [arrow, ' '] })
    }

    /// A cell two characters wide.
    pub fn cell(self, role: Role) -> [Ink; 2] {
        let (coloured, plain) = glyphs(role);
        if self == Self::Mono { plain } else { coloured }.map(|symbol| self.ink(role, symbol))
    }

    /// Two pixels, one above the other, in one character. The map's last row may have none below.
    pub fn half_blocks(self, top: Role, bottom: Option<Role>) -> Ink {
        let greater = bottom.map_or(top, |bottom| top.max(bottom)).unlettered();
        if self == Self::Mono || greater.is_lettered() {
            return self.cell(greater)[0];
        }
        let (text, ground) = (Some(self.colour(top)), bottom.map(|bottom| self.colour(bottom)));
        Ink { symbol: if text == ground { ' ' } else { '▀' }, text, ground, bold: false }
    }
}

/// The red, green and blue of an indexed colour. Those below 16 vary by terminal and are not used.
pub fn rgb(colour: u8) -> [u8; 3] {
    match colour {
        0..16 => [0; 3],
        16..232 => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((colour - 16) / place % 6)]),
        232.. => [8 + 10 * (colour - 232); 3],
    }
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
            Self::Colorblind => "White ground, black walls, a blue path",
            Self::Mono => "Plain ASCII, without colour",
        }
    }
}
