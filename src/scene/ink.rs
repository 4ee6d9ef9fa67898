//! The glyph of each role, and the characters that show it in a terminal.
//!
//! Every mark has a glyph as well as a colour, since red walls and a green path look alike to many.

use super::palette::{brightness, rgb};
use super::{CostSign, LinkEnd, Passage, Role, Square, Theme};
use crate::grid::Direction;

/// One character of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub symbol: char,
    /// For either colour, `None` leaves the terminal's own.
    pub text: Option<u8>,
    pub ground: Option<u8>,
    pub bold: bool,
}

/// A role's glyph in a colour theme, and in `mono`.
fn glyphs(role: Role) -> ([char; 2], [char; 2]) {
    const BLANK: [char; 2] = [' ', ' '];
    let both = |glyph| (glyph, glyph);
    match role {
        Role::Free => (BLANK, ['.', ' ']),
        Role::Terrain(cost) => both([char::from(b'0' + cost), ' ']),
        Role::Road => both(['=', '=']),
        Role::Costly(shade) => {
            let (coloured, plain) = cost_glyphs(CostSign::of_shade(shade));
            ([coloured, ' '], [plain, ' '])
        }
        Role::Inflated(shade) if shade < Role::INFLATION_SHADES / 2 => (['.', ' '], [',', ' ']),
        Role::Inflated(_) => ([':', ' '], [';', ' ']),
        Role::Joined => (['↔', ' '], ['<', '>']),
        Role::InRange => (['·', ' '], ['r', ' ']),
        Role::Portal => (['A', '◊'], ['A', '=']),
        Role::Entrance => (['B', '→'], ['B', '>']),
        Role::Exit => both(['b', ' ']),
        Role::ShutLink => (['C', '×'], ['C', 'x']),
        Role::LostGoal => (['G', '×'], ['U', ' ']),
        Role::SomeWalls(share) => (BLANK, [[',', ':', ';', '%'][usize::from(share)]; 2]),
        Role::Margin | Role::InflatedMargin => (BLANK, [':', ' ']),
        Role::Unknown => (BLANK, ['?', '?']),
        Role::Region(colour) => (BLANK, [char::from(b'a' + colour), ' ']),
        Role::Line => (['·', ' '], ['+', '+']),
        Role::Waypoint => (['◆', ' '], ['W', ' ']),
        Role::Wall => (BLANK, ['#', '#']),
        Role::ExploredWalls => (BLANK, ['=', '=']),
        Role::Heat(heat) => (BLANK, [char::from(b'a' + heat), ' ']),
        Role::Inconsistent => both(['v', ' ']),
        Role::TooHigh => both(['^', ' ']),
        Role::Reachable | Role::Closed => (BLANK, ['-', ' ']),
        Role::Open => (BLANK, ['+', ' ']),
        Role::ClosedBackward => (BLANK, ['_', ' ']),
        Role::OpenBackward => (BLANK, ['x', ' ']),
        Role::Jump => (['·', ' '], ['~', ' ']),
        Role::Trail | Role::Path => (['•', ' '], ['*', '*']),
        Role::Current => both(['@', ' ']),
        Role::Start => both(['S', ' ']),
        Role::Goal => both(['G', ' ']),
        Role::Cursor => both(['[', ']']),
        Role::Shortest => (['○', ' '], ['o', 'o']),
        Role::Given => (['◇', ' '], ['o', 'o']),
        Role::WallToRemove => (['>', '<'], ['X', 'X']),
        Role::Fork => both(['Y', ' ']),
        Role::Nearest => both(['N', ' ']),
        Role::Fault => both(['!', '!']),
    }
}

/// A cost's sign in a colour theme, and in `mono`.
fn cost_glyphs(sign: CostSign) -> (char, char) {
    match sign {
        CostSign::Road => ('=', '='),
        CostSign::Digit(digit) => (char::from(b'0' + digit), char::from(b'0' + digit)),
        CostSign::Band(band) => [('-', '~'), ('~', 'n'), ('≈', 'm'), ('≡', 'M')][usize::from(band)],
    }
}

/// A square as one ASCII character.
pub(super) fn plain(square: Square) -> char {
    Theme::Mono.symbols(square)[0]
}

impl Theme {
    /// A character written on a square.
    pub fn ink(self, square: impl Into<Square>, symbol: char) -> Ink {
        let square = square.into();
        // Digits and arrows on the ground cover whole maps, and would otherwise outshout the path.
        let is_faint = symbol != ' ' && !square.role.is_mark();
        let text = || if is_faint { self.faint_colour(square) } else { self.text_colour(square) };
        let colours = (self != Self::Mono).then(|| (text(), self.colour(square)));
        let (text, ground) = colours.unzip();
        Ink { symbol, text, ground, bold: square.role >= Role::Path }
    }

    /// The cursor, where it does not keep the colour of what is under it.
    pub fn cursor(self) -> Ink {
        self.ink(Role::Cursor, ' ')
    }

    /// An arrow two characters wide that points right and down by these signs, unless it would
    /// hide the role: a letter or, without colour, any mark.
    pub fn arrow(self, role: Role, way: (i32, i32)) -> Option<[char; 2]> {
        if role.is_lettered() || self == Self::Mono && role.is_mark() {
            return None;
        }
        let (arrow, ascii) = arrows(way);
        Some(if self == Self::Mono { ascii } else { [arrow, ' '] })
    }

    /// A cell two characters wide. In colour, a path points to the next cell.
    pub fn cell(self, square: impl Into<Square>) -> [Ink; 2] {
        let square = square.into();
        let [left, right] = self.symbols(square);
        // Under a path, a link's letter keeps the link's colour.
        let under = match square.passage {
            Some(Passage::Link(_, end)) if !square.role.is_lettered() => end.role().into(),
            _ => square,
        };
        [self.ink(under, left), self.ink(square, right)]
    }

    /// The character that stands for a cost.
    pub fn cost_symbol(self, sign: CostSign) -> char {
        self.choose(cost_glyphs(sign))
    }

    /// A role's glyph, with what the square adds: a heading, a cost or a passage.
    #[inline]
    fn symbols(self, square: Square) -> [char; 2] {
        let (role, is_mono) = (square.role, self == Self::Mono);
        let own = self.choose(glyphs(role));
        let first = match (role, square.heading, square.sign) {
            (Role::Path | Role::Trail, Some(heading), _) if !is_mono => arrows(heading.delta()).0,
            (Role::Costly(_), _, Some(sign)) => self.cost_symbol(sign),
            (Role::InRange, _, Some(sign)) if !is_mono => self.cost_symbol(sign),
            _ => own[0],
        };
        match square.passage {
            Some(passage) => self.with_passage([first, own[1]], role, passage),
            None => [first, own[1]],
        }
    }

    /// A link's letter shows even on a path, so that the two ends of a hop can be matched.
    fn with_passage(self, own: [char; 2], role: Role, passage: Passage) -> [char; 2] {
        let letter = passage.letter().unwrap_or(' ');
        match passage {
            Passage::Edge(_) if role.is_mark() => own,
            Passage::Edge(out) => {
                let both_ways = if out.delta().0 == 0 { '↕' } else { '↔' };
                let sign = self.choose((both_ways, arrows(out.delta()).1[0]));
                if role == Role::Joined { [sign, ' '] } else { [own[0], sign] }
            }
            Passage::Link(..) if role.is_lettered() => [own[0], letter],
            // Without colour, only its glyph says that a path takes the link.
            Passage::Link(..) if self == Self::Mono && role > Role::Portal => [letter, own[1]],
            Passage::Link(_, LinkEnd::Entrance(way)) if self != Self::Mono => {
                [letter, arrows(way.delta()).0]
            }
            Passage::Link(_, end) => [letter, self.choose(glyphs(end.role()))[1]],
        }
    }

    fn choose<T>(self, (coloured, plain): (T, T)) -> T {
        if self == Self::Mono { plain } else { coloured }
    }

    /// A cell for a colour key. One that could pass for the terminal's background gets an edge.
    pub fn swatch(self, square: impl Into<Square>) -> [Ink; 2] {
        let heading = Some(Direction::Right);
        let [left, right] = self.cell(Square { heading, ..square.into() });
        let stands_out = |colour| (70..230).contains(&brightness(rgb(colour)));
        if left.symbol != ' ' || left.ground.is_none_or(stands_out) {
            return [left, right];
        }
        ['▏', '▕'].map(|symbol| Ink { symbol, text: Some(244), ..left })
    }
}

/// The arrow that points right and down by these signs, and its two characters of ASCII.
fn arrows((right, down): (i32, i32)) -> (char, [char; 2]) {
    match (right.signum(), down.signum()) {
        (0, -1) => ('↑', ['^', ' ']),
        (1, -1) => ('↗', ['/', '^']),
        (1, 0) => ('→', ['>', ' ']),
        (1, 1) => ('↘', ['\\', 'v']),
        (0, _) => ('↓', ['v', ' ']),
        (_, 1) => ('↙', ['v', '/']),
        (_, 0) => ('←', ['<', ' ']),
        _ => ('↖', ['^', '\\']),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_swatch_shows_on_a_dark_and_on_a_light_terminal() {
        use Role::*;
        let ground = [Free, Terrain(2), Terrain(9), Margin, Reachable, SomeWalls(1), Unknown, Wall];
        let explored = [Closed, ClosedBackward, Jump, Open, OpenBackward, Trail, Current];
        let marks =
            [Shortest, Given, Path, Line, Waypoint, Cursor, Fork, WallToRemove, Nearest, Fault];
        let costs = [Road, Costly(1), Costly(7), Role::NEAR_WALL, InflatedMargin, InRange];
        let ends = [Joined, Portal, Entrance, Exit, ShutLink, Start, Goal, LostGoal];
        for role in [&ground[..], &explored, &marks, &costs, &ends].concat() {
            assert_ne!(Theme::Mono.swatch(role)[0].symbol, ' ', "{role:?}");
            for theme in [Theme::Classic, Theme::Dark, Theme::Colorblind] {
                let [ink, _] = theme.swatch(role);
                let colours = [ink.ground, ink.text.filter(|_| ink.symbol != ' ')];
                for terminal in [0, 30, 255] {
                    let contrast = |colour: &u8| brightness(rgb(*colour)).abs_diff(terminal);
                    let most = colours.iter().flatten().map(contrast).max();
                    assert!(most > Some(25), "{role:?} in {theme:?} on {terminal}");
                }
            }
        }
    }
}
