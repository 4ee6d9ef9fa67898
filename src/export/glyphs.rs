//! Letters, digits and signs as pen strokes, so that a picture needs no font.

use crate::scene::Role;

/// SVG path data in a box from -10 to 10 each way, whose only commands are `M`, `L` and `C`, set
/// apart by spaces.
#[derive(Clone, Copy)]
pub(super) struct Glyph(&'static str);

impl Glyph {
    /// An arrow that points right.
    pub const ARROW: Self = Self("M -5,0 L 5,0 M 1.5,-3 L 5,0 L 1.5,3");
    pub const SQUARE: Self = Self("M -10,-10 L 10,-10 L 10,10 L -10,10 L -10,-10 L 10,-10");
    const RING: Self = Self("M -3.5,0 C -3.5,-4.7 3.5,-4.7 3.5,0 C 3.5,4.7 -3.5,4.7 -3.5,0");

    /// The sign that tells a mark apart without its colour.
    pub fn of(role: Role) -> Option<Self> {
        Some(match role {
            Role::Start => Self(
                "M 3.6,-4.2 C 1.5,-6.6 -3.8,-6.2 -3.8,-2.8 C -3.8,0.8 4,-0.8 4,2.8 \
                 C 4,6.4 -2,6.6 -4,4",
            ),
            Role::Goal => {
                Self("M 4,-4 C 1,-7.2 -5,-5.8 -5,0 C -5,5.6 1,6.8 4.6,4.4 L 4.6,0.6 L 0.8,0.6")
            }
            Role::Fork => Self("M -4,-5 L 0,0 L 4,-5 M 0,0 L 0,5"),
            Role::Nearest => Self("M -3.5,5 L -3.5,-5 L 3.5,5 L 3.5,-5"),
            Role::Breach => Self("M -4,-4 L 4,4 M 4,-4 L -4,4"),
            Role::Fault => Self("M 0,-5.5 L 0,1.5 M 0,5.2 L 0,5.5"),
            Role::Current => Self("M 0,-5 L 5,0 L 0,5 L -5,0 L 0,-5"),
            Role::Shortest | Role::Given => Self::RING,
            _ => return None,
        })
    }

    /// The digit of a cost from 2 to 9.
    pub fn of_cost(cost: u8) -> Option<Self> {
        const DIGITS: [&str; 8] = [
            "M -2.3,-2.6 C -1.5,-5 3,-4.6 2.2,-1.4 C 1.8,0 -1,2 -2.4,4 L 2.5,4",
            "M -2.2,-3.2 C 2,-6 4.4,-0.6 -0.4,-0.2 C 5,0 2.2,6.2 -2.4,3.2",
            "M 1.4,4 L 1.4,-4 L -2.8,1.8 L 2.8,1.8",
            "M 2.1,-4 L -1.7,-4 L -2,-0.5 C 4.4,-2.8 3.6,6.4 -2.3,3.4",
            "M 1.8,-3.8 C -3.8,-5.2 -3.6,4 0,4 C 4,4 3,-3.6 -2.4,0.4",
            "M -2.5,-4 L 2.5,-4 L -1,4",
            "M 0,-0.3 C -3,-0.6 -3,-4 0,-4 C 3,-4 3,-0.6 0,-0.3 C -3.4,0 -3.4,4 0,4 \
             C 3.4,4 3.4,0 0,-0.3",
            "M -1.8,3.8 C 3.8,5.2 3.6,-4 0,-4 C -4,-4 -3,3.6 2.4,-0.4",
        ];
        DIGITS.get(usize::from(cost).checked_sub(2)?).copied().map(Self)
    }

    /// Path data for the glyph in a square of `side` pixels, turned clockwise by `angle` radians.
    pub fn placed(self, [x, y]: [f32; 2], side: f32, angle: f32) -> String {
        let (sin, cos) = (angle.sin() * side / 20.0, angle.cos() * side / 20.0);
        let place = |word: &str| {
            let (u, v) = word.split_once(',')?;
            let (u, v): (f32, f32) = u.parse().ok().zip(v.parse().ok())?;
            Some(format!("{:.1},{:.1} ", x + u * cos - v * sin, y + u * sin + v * cos))
        };
        self.0.split(' ').map(|word| place(word).unwrap_or_else(|| word.to_owned())).collect()
    }
}
