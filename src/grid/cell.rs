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

    /// A bit for each cell, the first one lowest, which is set unless that cell is a wall.
    #[inline]
    pub(super) fn free_bits(cells: &[Self; 64]) -> u64 {
        const ONES: u64 = u64::MAX / 0xff;
        // Multiplying by this gathers the lowest bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (eights, _) = cells.as_chunks::<8>();
        u64::from_le_bytes(std::array::from_fn(|at| {
            let bytes = u64::from_le_bytes(eights[at].map(|cell| cell.0));
            // Adding 0x7f carries into the top bit of every byte but a wall's.
            let is_free = (bytes + 0x7f * ONES) >> 7 & ONES;
            (is_free.wrapping_mul(GATHER) >> 56) as u8
        }))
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
