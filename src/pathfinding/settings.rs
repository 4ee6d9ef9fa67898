//! How to search, and what that guarantees.

use super::{Algorithm, Cause, Cost, Heuristic, Weight, heuristic::Estimator};
use crate::grid::{Diagonal, Grid, Point, Size};

/// An algorithm with its heuristic and weight. The default is A* that finds the shortest path.
///
/// ```
/// use pathlight::grid::{Diagonal, Grid, Size};
/// use pathlight::pathfinding::{Cause, Heuristic, Settings};
///
/// let grid = Grid::new(Size::new(9, 9)?);
/// let manhattan = Settings::default().with_heuristic(Heuristic::Manhattan);
///
/// assert_eq!(manhattan.flaw(&grid, Diagonal::Never), None);
/// assert_eq!(manhattan.flaw(&grid, Diagonal::Always), Some(Cause::Overestimate));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    algorithm: Algorithm,
    heuristic: Heuristic,
    weight: Weight,
}

impl Settings {
    /// These settings with another algorithm.
    #[must_use]
    pub fn with_algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// These settings with another heuristic.
    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// These settings with another weight.
    #[must_use]
    pub fn with_weight(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    /// The algorithm.
    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    /// The heuristic.
    pub fn heuristic(self) -> Heuristic {
        self.heuristic
    }

    /// The weight.
    pub fn weight(self) -> Weight {
        self.weight
    }

    /// What really runs on `grid`: A* in place of jump point search on terrain, the heuristic that
    /// `auto` stands for, and an unsteered algorithm's own heuristic at weight 1.
    #[must_use]
    pub fn effective(self, grid: &Grid, rule: Diagonal) -> Self {
        let algorithm = match self.algorithm {
            Algorithm::JumpPoint if grid.has_terrain() => Algorithm::AStar,
            other => other,
        };
        let (heuristic, weight) = match algorithm {
            steered if steered.is_steered() => (self.heuristic.under(rule), self.weight),
            Algorithm::Naive => (Heuristic::Manhattan, Weight::default()),
            _ => (Heuristic::Zero, Weight::default()),
        };
        Self { algorithm, heuristic, weight }
    }

    /// Why a path found with these settings may not be the shortest, or `None` if it must be.
    pub fn flaw(self, grid: &Grid, rule: Diagonal) -> Option<Cause> {
        let settings = self.effective(grid, rule);
        match settings.algorithm {
            Algorithm::BreadthFirst => {
                (rule != Diagonal::Never || grid.has_terrain()).then_some(Cause::CountsSteps)
            }
            Algorithm::DepthFirst => Some(Cause::FirstFound),
            Algorithm::Greedy => Some(Cause::IgnoresCost),
            Algorithm::Naive => Some(Cause::ForgetsCost),
            _ if settings.is_blind() => None,
            _ => match (settings.heuristic.overestimates(rule), settings.weight.get() > 1.0) {
                (false, false) => None,
                (false, true) => Some(Cause::Weight),
                (true, false) => Some(Cause::Overestimate),
                (true, true) => Some(Cause::OverestimateAndWeight),
            },
        }
    }

    /// The weighted estimate, h, from one cell to another, exactly as a search with these
    /// [effective](Self::effective) settings makes it. Gaps count up to the largest map's side.
    pub fn estimate(self, from: Point, to: Point) -> Cost {
        let gap = |a: i32, b: i32| a.abs_diff(b).min(Size::MAX_SIDE as u32) as i32;
        self.aimed_at(Point::default()).estimate(Point::new(gap(from.x, to.x), gap(from.y, to.y)))
    }

    /// Whether every estimate is 0.
    pub(super) fn is_blind(self) -> bool {
        self.heuristic == Heuristic::Zero || self.weight.get() == 0.0
    }

    pub(super) fn aimed_at(self, target: Point) -> Estimator {
        Estimator::new(self.heuristic, self.weight, target)
    }
}
