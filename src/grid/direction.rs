//! The eight directions, alone and as a set.

/// One of the eight steps, in the order that searches try them. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];

    /// The direction numbered by the low three bits of `index`.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index % 8 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            3 => Self::West,
            4 => Self::NorthEast,
            5 => Self::SouthEast,
            6 => Self::SouthWest,
            _ => Self::NorthWest,
        }
    }

    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 8] =
            &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        DELTAS[self as usize]
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// This direction turned clockwise by `eighths` of a full turn.
    #[inline]
    pub const fn turn(self, eighths: i32) -> Self {
        let compass = (self as i32 % 4 * 2 + self as i32 / 4 + eighths).rem_euclid(8) as usize;
        Self::from_index(compass / 2 + compass % 2 * 4)
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }
}

/// A set of directions, one bit each. As an iterator it yields them in [`Direction`]'s order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Directions(pub u8);

impl Directions {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn from_fn(mut belongs: impl FnMut(Direction) -> bool) -> Self {
        let mut bits = 0;
        for direction in Direction::ALL {
            bits |= u8::from(belongs(direction)) << direction as u8;
        }
        Self(bits)
    }

    /// `for_each`, written out so that each copy of `visit` knows its direction. The processor can
    /// then run ahead on a guess, where a loop has to wait for the set.
    #[inline(always)]
    pub fn unrolled(self, mut visit: impl FnMut(Direction)) {
        macro_rules! each {
            ($($direction:ident)*) => {
                $(if self.contains(Direction::$direction) { visit(Direction::$direction) })*
            };
        }
        each!(North East South West NorthEast SouthEast SouthWest NorthWest);
    }

    #[inline]
    pub fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }
}

impl std::ops::BitAnd for Directions {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let first = Direction::from_index(self.0.trailing_zeros() as usize);
        self.0 &= self.0 - 1;
        Some(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_agree_with_the_steps() {
        assert_eq!(Direction::North.turn(-1), Direction::NorthWest);
        for direction in Direction::ALL {
            let (dx, dy) = direction.delta();
            assert_eq!(direction.turn(2).delta(), (-dy, dx));
            assert_eq!(direction.opposite().delta(), (-dx, -dy));
        }
    }
}
