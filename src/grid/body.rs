//! The size of whatever moves.

use std::fmt;

use super::{RuleError, Size};

/// The size of whatever moves: one cell (the default), a square of cells, or a disc.
///
/// The free cells on which a larger body does not fit are its *margin*. [`Body::clearance`] gives
/// the grid in which they are walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Body(pub(super) Shape);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    #[default]
    Cell,
    /// The side, from 2.
    Square(u32),
    /// The radius in millionths of a cell, above 0. Rounding to that makes 0.15 m at 0.05 m a cell
    /// exactly 3 cells.
    Disc(u64),
}

pub(super) const MILLION: u64 = 1_000_000;

impl Body {
    /// A square of `side` by `side` cells, whose position is its top left cell. All of it must be
    /// on free cells of the map.
    pub fn square(side: usize) -> Result<Self, RuleError> {
        match side {
            1 => Ok(Self::default()),
            2..=Size::MAX_SIDE => Ok(Self(Shape::Square(side as u32))),
            _ => Err(RuleError::AgentSize),
        }
    }

    /// A disc with this radius in cells. As in Nav2, a cell is blocked if its centre is at most
    /// that far from a wall's centre. The map's edge and unknown space block only themselves.
    pub fn disc(radius: f64) -> Result<Self, RuleError> {
        if !(0.0..=Size::MAX_SIDE as f64).contains(&radius) {
            return Err(RuleError::Radius);
        }
        Ok(match (radius * MILLION as f64).round() as u64 {
            0 => Self::default(),
            millionths => Self(Shape::Disc(millionths)),
        })
    }

    /// The side of a square larger than one cell.
    pub fn side(self) -> Option<usize> {
        if let Shape::Square(side) = self.0 { Some(side as usize) } else { None }
    }

    /// The radius of a disc, in cells.
    pub fn radius(self) -> Option<f64> {
        if let Shape::Disc(radius) = self.0 { Some(radius as f64 / MILLION as f64) } else { None }
    }

    /// Whether the body is a single cell, which fits on every free cell.
    pub fn is_cell(self) -> bool {
        self.0 == Shape::Cell
    }
}

/// `size 2` or `radius 4.4`.
impl fmt::Display for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.radius() {
            Some(radius) => f.pad(&format!("radius {radius}")),
            None => f.pad(&format!("size {}", self.side().unwrap_or(1))),
        }
    }
}
