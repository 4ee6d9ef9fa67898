//! The numbers that a search keeps for a cell: g, h and f.

use crate::pathfinding::Priority;

/// One of a cell's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    G,
    H,
    F,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::G, Self::H, Self::F];

    pub fn letter(self) -> &'static str {
        match self {
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
        }
    }
}

/// A cell's numbers. An algorithm that does not use h or f has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub g: f64,
    pub h: Option<f64>,
    pub f: Option<f64>,
}

impl Numbers {
    pub(super) fn new(priority: Priority, g: f64, h: Option<f64>) -> Self {
        Self { g, h, f: h.filter(|_| priority.has_f()).map(|h| g + h) }
    }

    pub fn get(self, measure: Measure) -> Option<f64> {
        match measure {
            Measure::G => Some(self.g),
            Measure::H => self.h,
            Measure::F => self.f,
        }
    }

    /// The number that a sorted open list goes by.
    pub fn rank(self) -> (Measure, f64) {
        let (f, h) = (self.f.map(|f| (Measure::F, f)), self.h.map(|h| (Measure::H, h)));
        f.or(h).unwrap_or((Measure::G, self.g))
    }
}
