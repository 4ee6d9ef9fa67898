//! Someone else's search, described up to its order of neighbours and its ties.

use crate::grid::{Cost, Point, Rules, StepCosts};
use crate::pathfinding::{Algorithm, Heuristic, Mistake, Priority, Revisit, Settings, Weight};

/// The estimates that people write, other than none.
pub(super) const HEURISTICS: [Heuristic; 4] =
    [Heuristic::Octile, Heuristic::Manhattan, Heuristic::Euclidean, Heuristic::Chebyshev];

pub(super) const MISTAKES: [Mistake; 3] =
    [Mistake::SquaredDistance, Mistake::CostNotAdded, Mistake::OpenNotImproved];

/// The weights above 1 that people choose, the roundest first.
pub(super) fn common_weights() -> impl Iterator<Item = Weight> {
    let round = [2.0, 1.5, 3.0, 5.0, 10.0, 4.0, 2.5, 1.01, 1.001, 3.5, 7.0];
    let fine = (21..40).filter(|&twentieths| twentieths != 30).map(|n| f64::from(n) / 20.0);
    round.into_iter().chain(fine).filter_map(|factor| Weight::new(factor).ok())
}

/// The step costs that people choose.
pub(super) fn common_step_costs() -> impl Iterator<Item = StepCosts> {
    ["1,sqrt2", "1,1", "1,1.4", "1,1.5", "1,2"].into_iter().filter_map(|text| text.parse().ok())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Model {
    pub rules: Rules,
    /// These are effective, and neither jump nor search from both ends.
    pub settings: Settings,
    /// The step costs that the heuristic assumes, which may not be the ones that g adds up.
    pub estimate_steps: StepCosts,
    pub update: Update,
}

/// What a search does when it finds another way to a cell that it has seen. With a consistent
/// heuristic a closed cell is never improved, so programs differ here without being wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Update {
    /// The cell keeps its first parent.
    Never,
    /// An open cell takes a cheaper parent. This is what the library's A* does.
    Open,
    /// A closed cell takes a cheaper parent too, but is not expanded again.
    Closed,
    /// A closed cell takes a cheaper parent, and is opened again.
    Reopen,
    /// An open cell takes the newest parent, as on the stack of depth-first search.
    Newest,
}

impl Model {
    /// The search as the library would run it.
    pub fn new(rules: Rules, settings: Settings) -> Self {
        let update = match settings.revisit() {
            Revisit::Never => Update::Never,
            Revisit::Always => Update::Newest,
            _ => Update::Open,
        };
        Self { rules, settings, estimate_steps: rules.step_costs(), update }
    }

    pub fn with_update(self, update: Update) -> Self {
        Self { update, ..self }
    }

    pub fn priority(&self) -> Priority {
        self.settings.algorithm().priority()
    }

    /// Whether g is only the cost of the last step.
    pub fn forgets_cost(&self) -> bool {
        self.settings.mistake() == Some(Mistake::CostNotAdded)
            || self.settings.algorithm() == Algorithm::Naive
    }

    /// Whether a cell has a label for each heading, as in the library.
    pub fn has_headings(&self) -> bool {
        self.rules.has_turn_cost()
            && !self.forgets_cost()
            && !matches!(self.update, Update::Never | Update::Newest)
    }

    /// Whether a cell that has been taken never changes again.
    pub fn closes_for_good(&self) -> bool {
        matches!(self.update, Update::Never | Update::Open) && !self.has_headings()
    }

    /// The estimate to the nearest goal.
    pub fn estimate(&self, cell: Point, goals: &[Point]) -> Cost {
        let to = |&goal: &Point| self.settings.estimate_under(self.estimate_steps, cell, goal);
        goals.iter().map(to).min().unwrap_or_default()
    }
}
