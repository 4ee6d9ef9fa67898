//! Everything that decides how one square of a raster looks.

use super::{CostSign, Passage, Role};
use crate::grid::Direction;

/// One cell, or a block of cells, as a theme needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// What a terminal shows: a mark if there is one, and otherwise the ground and its walls.
    pub role: Role,
    /// What lies under any mark and, in a block, between the walls.
    pub ground: Role,
    /// The share of a block that is wall, from 0 to 255. It is 0 for a single cell.
    pub walls: u8,
    /// How costly the ground is, which darkens an explored cell: 0 for a road, 1 for floor, and so on
    /// up to 9.
    pub depth: u8,
    pub sign: Option<CostSign>,
    pub passage: Option<Passage>,
    /// How recently a closed cell was expanded, from 0 to [`Square::FRESHEST`].
    pub freshness: u8,
    /// Whether this is one of the chequer's darker squares.
    pub is_odd: bool,
    /// The step by which a path leaves the cell, unless it leaves through a link.
    pub heading: Option<Direction>,
}

impl Square {
    pub const FRESHEST: u8 = 7;

    /// Whether the two have one colour in a picture, which has no chequer.
    #[inline]
    pub fn is_tinted_like(&self, other: &Self) -> bool {
        let tinted = |it: &Self| (it.role, it.ground, it.walls, it.depth, it.freshness);
        tinted(self) == tinted(other)
    }

    /// Whether its cost darkens its colour. A heat keeps its colour, which stands for a value.
    pub fn shows_terrain(self) -> bool {
        self.role.is_explored() && !matches!(self.role, Role::Heat(_))
    }

    pub fn is_link_end(self) -> bool {
        matches!(self.passage, Some(Passage::Link(..)))
    }

    /// Whichever of the two has the role that covers the other's.
    pub fn greater(self, other: Self) -> Self {
        if other.role > self.role { other } else { self }
    }
}

/// The plainest square with this role, as a colour key shows it.
impl From<Role> for Square {
    #[inline]
    fn from(role: Role) -> Self {
        let ground = if role.is_mark() { Role::Free } else { role };
        let (sign, passage, heading) = (None, None, None);
        Self {
            role,
            ground,
            walls: 0,
            depth: 1,
            sign,
            passage,
            freshness: 0,
            is_odd: false,
            heading,
        }
    }
}
