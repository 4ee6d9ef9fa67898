//! Several squares in one character, which has only two colours.

use super::{Ink, Role, Square, Theme};

/// The block with each set of quarters filled: bit 0 is the top left, then the top right, the
/// bottom left and the bottom right.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

impl Theme {
    /// Two squares, one above the other. The map's last row may have none below.
    pub fn half_blocks(self, top: Square, bottom: Option<Square>) -> Ink {
        let ink = self.quarter_blocks([top, top, bottom.unwrap_or(top), bottom.unwrap_or(top)]);
        let is_half = bottom.is_none() && ink.ground.is_some() && ink.symbol == ' ';
        if is_half { Ink { symbol: '▀', ground: None, ..ink } } else { ink }
    }

    /// Four squares in reading order. They are exact if they have two colours. Otherwise marks are
    /// kept first, and then walls.
    pub fn quarter_blocks(self, squares: [Square; 4]) -> Ink {
        let greatest = squares.into_iter().fold(squares[0], Square::greater);
        let link_end = squares.into_iter().find(|square| square.is_link_end());
        if let Some(end) = link_end.filter(|_| greatest.role < Role::Cursor) {
            return self.cell(end)[0];
        } else if self == Self::Mono {
            return self.ink(greatest, ascii(squares, greatest));
        } else if greatest.role.is_lettered() {
            return self.cell(greatest)[0];
        }
        // At this size a chequer would only be noise.
        let colour = |square| self.colour(Square { is_odd: false, ..square });
        let colours = squares.map(colour);
        if colours == [colours[0]; 4] {
            let colour = Some(colours[0]);
            return Ink { symbol: ' ', text: colour, ground: colour, bold: false };
        }
        let is_in_front = in_front(squares, colours, greatest);
        // Of three, the middle one; of two, the one that covers the other.
        let typical = |side: bool| {
            let mut order = [0, 1, 2, 3];
            order.sort_by_key(|&index| (is_in_front[index] != side, squares[index].role));
            colours[order[is_in_front.iter().filter(|&&is| is == side).count() / 2]]
        };
        // In many fonts a block stops short of the character's top, so the top left is background.
        let (text, ground) = (Some(typical(!is_in_front[0])), Some(typical(is_in_front[0])));
        let symbol = QUARTERS[bits(is_in_front.map(|is| is != is_in_front[0]))];
        Ink { symbol, text, ground, bold: false }
    }
}

/// Divides squares of more than one colour into two groups, neither of them empty.
fn in_front(squares: [Square; 4], colours: [u8; 4], greatest: Square) -> [bool; 4] {
    let walls = squares.map(|square| if square.role == Role::Wall { 255 } else { square.walls });
    let (least, most) = (walls.into_iter().fold(255, u8::min), walls.into_iter().fold(0, u8::max));
    let by_role = squares.map(|square| square.role == greatest.role);
    let by_walls = walls.map(|share| share > least.midpoint(most));
    let by_colour = colours.map(|colour| colour == colours[0]);
    let has_two_colours = {
        let mut others = colours.into_iter().filter(|&colour| colour != colours[0]);
        others.next().is_some_and(|second| others.all(|colour| colour == second))
    };
    let choices = match (has_two_colours, greatest.role.is_mark()) {
        (true, _) => [by_colour; 2],
        (false, true) => [by_role, by_walls],
        (false, false) => [by_walls, by_role],
    };
    let divides = |groups: &[bool; 4]| groups.contains(&true) && groups.contains(&false);
    choices.into_iter().find(divides).unwrap_or(by_colour)
}

/// Without colour a character shows its greatest role, and which half of it is wall. The floor is
/// blank, since its dots would hide the corridors.
fn ascii(squares: [Square; 4], greatest: Square) -> char {
    match squares.map(|square| square.role == Role::Wall) {
        _ if greatest.role.is_mark() => Theme::Mono.cell(greatest)[0].symbol,
        [true, true, false, false] => '"',
        [false, false, true, true] => '_',
        _ if greatest.role == Role::Free => ' ',
        _ => Theme::Mono.cell(greatest)[0].symbol,
    }
}

fn bits(quarters: [bool; 4]) -> usize {
    quarters.into_iter().rfold(0, |bits, is_set| bits << 1 | usize::from(is_set))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The colour that each quarter of a character is drawn in.
    fn drawn(roles: [Role; 4]) -> [u8; 4] {
        let ink = Theme::Classic.quarter_blocks(roles.map(Square::from));
        let filled = QUARTERS.iter().position(|&symbol| symbol == ink.symbol).unwrap();
        [0, 1, 2, 3].map(|bit| if filled >> bit & 1 == 1 { ink.text } else { ink.ground }.unwrap())
    }

    #[test]
    fn two_colours_are_exact_and_of_more_the_path_and_then_the_walls_are() {
        let roles = [Role::Free, Role::Wall, Role::Closed, Role::Path];
        let colour = |role| Theme::Classic.colour(role);
        for choice in 0..256 {
            let quarters = [0, 2, 4, 6].map(|shift| roles[choice >> shift & 3]);
            let kept = if quarters.contains(&Role::Path) { Role::Path } else { Role::Wall };
            let is_kept = drawn(quarters).map(|drawn| drawn == colour(kept));
            assert_eq!(is_kept, quarters.map(|role| role == kept), "{quarters:?}");
            if roles.iter().filter(|role| quarters.contains(role)).count() <= 2 {
                assert_eq!(drawn(quarters), quarters.map(colour));
            }
        }
    }
}
