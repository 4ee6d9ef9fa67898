//! The rules for diagonal steps.

use super::{Direction, Directions};
use crate::Choice;

/// When a diagonal step is allowed, judged by the two cells that it passes between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonal {
    /// Even between two walls that touch at a corner.
    #[default]
    Always,
    /// Past one wall, but not between two.
    OneFree,
    /// Only when neither cell is a wall.
    BothFree,
    /// Not at all.
    Never,
}

impl Diagonal {
    /// Whether two free cells that touch only at a corner are connected. Under any other rule, a
    /// diagonal step goes only where two straight ones can.
    pub(crate) fn connects_corners(self) -> bool {
        self == Self::Always
    }

    /// The steps that a flood needs to reach every cell that a path can.
    pub(crate) fn connecting_directions(self) -> &'static [Direction] {
        &Direction::ALL[..if self.connects_corners() { 8 } else { 4 }]
    }

    /// The legal moves of a cell whose neighbours in `free` are not walls.
    #[inline]
    pub(crate) fn legal_moves(self, free: Directions) -> Directions {
        // Diagonal number `4 + i` passes between the straight directions `i` and `(i + 1) % 4`.
        let straight = free.0 & 0x0f;
        let next_straight = straight >> 1 | (straight & 1) << 3;
        let passable = match self {
            Self::Always => 0x0f,
            Self::OneFree => straight | next_straight,
            Self::BothFree => straight & next_straight,
            Self::Never => 0,
        };
        Directions(straight | free.0 & passable << 4)
    }
}

impl Choice for Diagonal {
    const ALL: &'static [Self] = &[Self::Always, Self::OneFree, Self::BothFree, Self::Never];

    fn name(self) -> &'static str {
        match self {
            Self::Always => "always",
            Self::OneFree => "one-free",
            Self::BothFree => "both-free",
            Self::Never => "never",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Always => "A diagonal step may pass even between two walls",
            Self::OneFree => "A diagonal step may cut one corner, but not pass between two walls",
            Self::BothFree => "A diagonal step may not cut a corner",
            Self::Never => "Only up, down, left and right",
        }
    }
}
