//! The ways of showing explored cells, or something about the whole map.

use super::{Label, Measure, Moment, Role, Square};
use crate::{Choice, grid::Point, pathfinding::Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    Explored,
    Heat(Measure),
    /// Open and closed cells, each with an arrow to its parent where there is room for one.
    Parents,
    /// The connected parts of the map.
    Regions,
    /// Each cell's cost to the nearest goal, with an arrow that way.
    Field,
    /// The cells at which the heuristic is not admissible, or not consistent.
    Heuristic,
}

impl Overlay {
    /// Whether it shows the cells that a search explored, and so needs the search recorded.
    pub fn shows_explored(self) -> bool {
        matches!(self, Self::Explored | Self::Heat(_) | Self::Parents)
    }

    /// Whether it shows something of the whole map that depends on the goals.
    pub fn needs_goal(self) -> bool {
        matches!(self, Self::Field | Self::Heuristic)
    }

    /// How an explored cell shows. A heat that the algorithm has no number for shows as open and
    /// closed.
    #[inline(always)]
    pub(super) fn square(self, moment: Moment, cell: Point) -> Option<Square> {
        if !self.shows_explored() {
            return None;
        }
        let label = moment.label(cell)?;
        if let Self::Heat(measure) = self
            && let Some(value) = moment.numbers(label).get(measure)
            && let Some((low, high)) = moment.range(measure)
        {
            return Some(Role::heat((value - low) / (high - low)).into());
        }
        let role = match (label.closed, label.side == Side::Backward) {
            (false, false) => Role::Open,
            (false, true) => Role::OpenBackward,
            (true, false) => Role::Closed,
            (true, true) => Role::ClosedBackward,
        };
        Some(Square { freshness: freshness(moment, label), ..role.into() })
    }
}

/// A closed cell fades over the latest third of the steps so far, so that the search looks like a
/// wave of the same proportions on any map. Once the search has ended, every cell has faded.
fn freshness(moment: Moment, label: Label) -> u8 {
    let Some(expanded_at) = label.expanded_at().filter(|_| !moment.is_last()) else { return 0 };
    let grades = u64::from(Square::FRESHEST);
    let (age, span) = (u64::from(moment.step() - expanded_at), u64::from(moment.step() / 3));
    grades.saturating_sub(age * grades / span.max(grades)) as u8
}

impl Choice for Overlay {
    const ALL: &'static [Self] = &[
        Self::None,
        Self::Explored,
        Self::Heat(Measure::G),
        Self::Heat(Measure::H),
        Self::Heat(Measure::F),
        Self::Parents,
        Self::Regions,
        Self::Field,
        Self::Heuristic,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Explored => "explored",
            Self::Heat(measure) => measure.letter(),
            Self::Parents => "parents",
            Self::Regions => "regions",
            Self::Field => "field",
            Self::Heuristic => "heuristic",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::None => "No explored cells",
            Self::Explored => "Open and closed cells",
            Self::Heat(Measure::G) => "The heat of g, the cost from the start",
            Self::Heat(Measure::H) => "The heat of h, the estimate to the goal",
            Self::Heat(Measure::F) => "The heat of f = g + h",
            Self::Parents => "An arrow from each cell to its parent",
            Self::Regions => "A colour for each connected part of the map",
            Self::Field => "Every cell's cost to the nearest goal, with an arrow that way",
            Self::Heuristic => "The cells at which h is too high, or is not consistent",
        }
    }
}
