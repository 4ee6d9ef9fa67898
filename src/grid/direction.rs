//! The eight directions, alone and as a set.

use crate::Choice;

/// One of the eight steps, in the order that searches try them by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the next column.
    Right,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// Up and right.
    UpRight,
    /// Down and right.
    DownRight,
    /// Down and left.
    DownLeft,
    /// Up and left.
    UpLeft,
}

impl Direction {
    /// Every direction, the straight ones first.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Right,
        Self::Down,
        Self::Left,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
        Self::UpLeft,
    ];

    /// The direction numbered by the low three bits of `index`.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        match index % 8 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            3 => Self::Left,
            4 => Self::UpRight,
            5 => Self::DownRight,
            6 => Self::DownLeft,
            _ => Self::UpLeft,
        }
    }

    /// How far the step goes right, and how far down.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 8] =
            &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        DELTAS[self as usize]
    }

    /// Whether the step changes both the column and the row.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// This direction turned clockwise by `eighths` of a full turn.
    #[inline]
    pub(crate) const fn turn(self, eighths: i32) -> Self {
        let compass = (self.bearing() + eighths).rem_euclid(8) as usize;
        Self::from_index(compass / 2 + compass % 2 * 4)
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }

    /// The smaller angle to `other`, in eighths of a full turn: from 0 to 4.
    pub(crate) fn eighths_to(self, other: Self) -> u32 {
        let clockwise = self.bearing().abs_diff(other.bearing());
        clockwise.min(8 - clockwise)
    }

    /// Eighths of a full turn, clockwise from up.
    #[inline]
    const fn bearing(self) -> i32 {
        self as i32 % 4 * 2 + self as i32 / 4
    }
}

impl Choice for Direction {
    const ALL: &'static [Self] = &Self::ALL;

    fn name(self) -> &'static str {
        ["up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"]
            [self as usize]
    }

    fn summary(self) -> &'static str {
        ["North", "East", "South", "West", "North-east", "South-east", "South-west", "North-west"]
            [self as usize]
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
        each!(Up Right Down Left UpRight DownRight DownLeft UpLeft);
    }

    #[inline]
    pub fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    #[inline]
    pub fn with_if(self, direction: Direction, belongs: bool) -> Self {
        Self(self.0 | u8::from(belongs) << direction as u8)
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
        assert_eq!(Direction::Up.turn(-1), Direction::UpLeft);
        for direction in Direction::ALL {
            let (dx, dy) = direction.delta();
            assert_eq!(direction.turn(2).delta(), (-dy, dx));
            assert_eq!(direction.opposite().delta(), (-dx, -dy));
        }
    }
}
