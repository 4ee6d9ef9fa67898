//! One square of a grid.

/// A wall, or ground that costs 1 to 9 to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self(0);
    /// Ground that costs 1.
    pub const FREE: Self = Self(1);
    pub(crate) const MAX_COST: u8 = 9;

    /// Ground with this cost, if it is from 1 to 9.
    #[inline]
    pub const fn with_cost(cost: u8) -> Option<Self> {
        if matches!(cost, 1..=Self::MAX_COST) { Some(Self(cost)) } else { None }
    }

    /// What entering the cell costs, or `None` for a wall.
    #[inline]
    pub const fn cost(self) -> Option<u8> {
        if self.is_wall() { None } else { Some(self.0) }
    }

    /// Whether the cell is a wall.
    #[inline]
    pub const fn is_wall(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn is_terrain(self) -> bool {
        self.0 > 1
    }

    /// The cell as the map format writes it: `#`, `.`, or a cost from `2` to `9`.
    #[inline]
    pub const fn symbol(self) -> char {
        match self.0 {
            0 => '#',
            1 => '.',
            cost => (b'0' + cost) as char,
        }
    }
}
