//! Someone else's search, described up to its order of neighbours and its ties.

use anyhow::{Result, ensure};

use super::Problem;
use crate::grid::{Cost, Grid, Point, Rules, StepCosts};
use crate::pathfinding::{
    Accumulate, Heuristic, Method, Moves, Reopen, Revisit, Settings, Stepper, Weight,
};
use crate::{Choice, OutOfMemory};

/// The estimates that people write, other than none.
pub(super) const HEURISTICS: [Heuristic; 4] =
    [Heuristic::Octile, Heuristic::Manhattan, Heuristic::Euclidean, Heuristic::Chebyshev];

/// A bug that is common in hand-written A*, and that no setting of the library gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchBug {
    /// The estimate is dx² + dy², with no square root, whatever the heuristic.
    SquaredDistance,
    /// A cell's g is the cost of its last step alone.
    CostNotAdded,
    /// An open cell keeps its first parent, even when a cheaper way to it is found.
    OpenNotImproved,
}

impl SearchBug {
    pub(super) const ALL: [Self; 3] =
        [Self::SquaredDistance, Self::CostNotAdded, Self::OpenNotImproved];
}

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

/// The settings that really run, unless they are of a search whose steps cannot be checked.
pub fn check_followable(problem: Problem, settings: Settings) -> Result<Settings> {
    let settings = settings.effective(problem.grid, problem.rules, problem.goals.len().max(1));
    let algorithm = settings.algorithm();
    ensure!(
        !algorithm.jumps() && !algorithm.is_two_sided(),
        "a trace of {} cannot be followed, since it can be written in more than one way; \
         give its result to `check --path`",
        algorithm.name()
    );
    Ok(settings)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Model {
    pub rules: Rules,
    /// These are effective, and neither jump nor search from both ends.
    pub settings: Settings,
    /// The settings' own method, unless a bug or a habit changes it.
    pub method: Method,
    pub squares_distance: bool,
    /// The step costs that the heuristic assumes, which may not be the ones that g adds up.
    pub estimate_steps: StepCosts,
}

impl Model {
    /// The search as the library would run it, if it had this bug.
    pub fn new(rules: Rules, settings: Settings, bug: Option<SearchBug>) -> Self {
        let mut method = settings.method();
        match bug {
            Some(SearchBug::CostNotAdded) => method.accumulate = Accumulate::Nothing,
            Some(SearchBug::OpenNotImproved) => method.revisit = Revisit::Never,
            Some(SearchBug::SquaredDistance) | None => {}
        }
        let squares_distance = bug == Some(SearchBug::SquaredDistance);
        Self { rules, settings, method, squares_distance, estimate_steps: rules.step_costs() }
    }

    /// The same search, with other habits when it finds another way to a cell that it has seen.
    pub fn updating(self, revisit: Revisit, reopen: Reopen) -> Self {
        Self { method: Method { revisit, reopen, ..self.method }, ..self }
    }

    /// Whether g is only the cost of the last step.
    pub fn forgets_cost(&self) -> bool {
        self.method.accumulate == Accumulate::Nothing
    }

    /// Whether a cell that has been taken never changes again.
    pub fn closes_for_good(&self) -> bool {
        self.method.reopen == Reopen::Never
            && !(self.rules.has_turn_cost() && self.method.compares_costs())
    }

    /// The search before its first step. `grid` has a wall wherever the body does not fit.
    pub fn begin<'a>(
        &'a self,
        grid: &'a Grid,
        start: Point,
        goals: &[Point],
    ) -> Result<Stepper<'a>, OutOfMemory> {
        let moves = Moves { grid, rules: &self.rules };
        Stepper::new(moves, start, goals, self.method, self.estimate(grid, goals))
    }

    /// Each cell's h.
    pub fn estimate(&self, grid: &Grid, goals: &[Point]) -> impl Fn(Point) -> Cost + use<> {
        let assumed = Moves { grid, rules: &self.rules.with_step_costs(self.estimate_steps) };
        let estimator = assumed.estimator(self.settings.heuristic(), self.settings.weight());
        if self.squares_distance { estimator.squared() } else { estimator }.towards(goals)
    }

    /// How far apart two ranks may be and still count as tied. Sums of steps are exact, but a square
    /// root or a weight is rounded, in the library to 1/2378 of a step.
    pub fn tolerance(&self) -> f64 {
        let is_exact =
            !matches!(self.settings.heuristic(), Heuristic::Euclidean | Heuristic::Formula(_))
                && self.settings.weight() == Weight::default();
        if is_exact { 0.0 } else { self.rules.step_costs().straight().to_f64() / 2000.0 }
    }
}
