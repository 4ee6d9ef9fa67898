//! How to search, and what that guarantees.

use std::fmt;

use super::{Conventions, Heuristic, Stop, Ties, Weight};
use crate::grid::{Diagonal, Grid, Rules, Wrap};
use crate::pathfinding::{Accumulate, Algorithm, Cause, Method, Moves, Priority, Reopen, Revisit};

/// An algorithm with its heuristic, weight and conventions. The default is A* that finds the
/// shortest path.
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
    conventions: Conventions,
}

/// What an algorithm cannot honour, so that A* runs in its place. `Display` gives a noun phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unsupported {
    /// Cells that cost more or less than 1.
    Terrain,
    /// A cost near walls.
    Inflation,
    /// Portals or one-way links.
    Links,
    /// Edges that join.
    Wrap,
    /// A cost for turning.
    TurnCost,
    /// These costs for a straight and a diagonal step.
    StepCosts,
    /// More than one goal.
    SeveralGoals,
    /// A heuristic that may not be consistent.
    Formula,
    /// Opening a closed cell again.
    Reopening,
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Terrain => "terrain",
            Self::Inflation => "inflation",
            Self::Links => "portals and links",
            Self::Wrap => "edges that join",
            Self::TurnCost => "a turn cost",
            Self::StepCosts => "these step costs",
            Self::SeveralGoals => "several goals",
            Self::Formula => "a formula",
            Self::Reopening => "reopening",
        })
    }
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

    /// These settings with other conventions.
    #[must_use]
    pub fn with_conventions(self, conventions: Conventions) -> Self {
        Self { conventions, ..self }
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

    /// The conventions.
    pub fn conventions(self) -> Conventions {
        self.conventions
    }

    /// Which of several open cells of equal rank is taken: as the conventions say, unless the open
    /// list is a queue or a stack.
    pub(crate) fn ties(self) -> Ties {
        match self.algorithm.priority() {
            Priority::Oldest => Ties::Oldest,
            Priority::Newest | Priority::NewestWithF => Ties::Newest,
            _ => self.conventions.ties(),
        }
    }

    /// When an open cell gets a new parent.
    pub(crate) fn revisit(self) -> Revisit {
        match self.algorithm.method().revisit {
            Revisit::Always if self.conventions.pushes_once => Revisit::Never,
            revisit => revisit,
        }
    }

    /// What keeps the algorithm from searching `grid` under `rules` for this many goals.
    pub(crate) fn unsupported(
        self,
        grid: &Grid,
        rules: Rules,
        goals: usize,
    ) -> Option<Unsupported> {
        let jumps = self.algorithm.jumps();
        let is_special = jumps || self.algorithm.is_two_sided();
        // Jumps skip the paths that a diagonal step or two straight ones would beat.
        let (straight, diagonal) = (rules.step_costs().straight(), rules.step_costs().diagonal());
        let has_ties = rules.diagonal() != Diagonal::Never
            && (diagonal == straight || diagonal == straight.times(2));
        let reasons = [
            (jumps && rules.inflation().is_some(), Unsupported::Inflation),
            (jumps && grid.has_terrain(), Unsupported::Terrain),
            (jumps && !grid.links().is_empty(), Unsupported::Links),
            (jumps && rules.wrap().on(grid.size()) != Wrap::None, Unsupported::Wrap),
            (is_special && rules.has_turn_cost(), Unsupported::TurnCost),
            (is_special && matches!(self.heuristic, Heuristic::Formula(_)), Unsupported::Formula),
            (is_special && self.conventions.reopens(), Unsupported::Reopening),
            (jumps && has_ties, Unsupported::StepCosts),
            (jumps && goals > 1, Unsupported::SeveralGoals),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// What really runs on `grid`, for this many goals: A* in place of an algorithm that meets
    /// something [unsupported](Self::unsupported), the heuristic that `auto` stands for, and the
    /// algorithm's own heuristic at weight 1 if it takes none from the settings.
    #[must_use]
    pub(crate) fn effective(self, grid: &Grid, rules: Rules, goals: usize) -> Self {
        let is_supported = self.unsupported(grid, rules, goals).is_none();
        let algorithm = if is_supported { self.algorithm } else { Algorithm::AStar };
        let (heuristic, weight) =
            match (algorithm.uses_heuristic(), algorithm.priority().has_estimate()) {
                (true, _) if self.heuristic != Heuristic::Auto => (self.heuristic, self.weight),
                (true, _) => (Moves { grid, rules: &rules }.safe_heuristic(), self.weight),
                (false, true) => (Heuristic::Manhattan, Weight::default()),
                (false, false) => (Heuristic::Zero, Weight::default()),
            };
        Self { algorithm, heuristic, weight, ..self }
    }

    /// Why a path found with these settings may not be the shortest, or `None` if it must be.
    pub fn flaw(self, grid: &Grid, rules: impl Into<Rules>) -> Option<Cause> {
        let rules = rules.into();
        let settings = self.effective(grid, rules, 1);
        let (method, steps) = (settings.method(), rules.step_costs());
        let steps_cost_the_same = !grid.has_terrain()
            && rules.inflation().is_none()
            && grid.links().iter().all(|link| link.cost() == steps.straight())
            && !rules.has_turn_cost()
            && (rules.diagonal() == Diagonal::Never || steps.straight() == steps.diagonal());
        let overestimates = settings.heuristic.overestimates(rules) && !settings.is_blind();
        let is_weighted = settings.weight.get() > 1.0 && !settings.is_blind();
        match method.priority {
            Priority::Oldest => (!steps_cost_the_same).then_some(Cause::CountsSteps),
            Priority::Newest if !method.deepens => Some(Cause::FirstFound),
            Priority::Newest => (!steps_cost_the_same).then_some(Cause::BoundsSteps),
            Priority::LowestH => Some(Cause::IgnoresCost),
            _ if method.accumulate == Accumulate::Nothing => Some(Cause::ForgetsCost),
            _ if matches!(settings.heuristic, Heuristic::Formula(_)) => Some(Cause::Formula),
            _ if overestimates && is_weighted => Some(Cause::OverestimateAndWeight),
            _ if overestimates => Some(Cause::Overestimate),
            _ if is_weighted => Some(Cause::Weight),
            _ => (method.stop == Stop::Opened).then_some(Cause::StopsEarly),
        }
    }

    /// Whether every estimate is 0.
    pub(crate) fn is_blind(self) -> bool {
        self.heuristic == Heuristic::Zero || self.weight.get() == 0.0
    }

    pub(crate) fn method(self) -> Method {
        let (own, conventions) = (self.algorithm.method(), self.conventions);
        let reopens = conventions.reopens() && self.algorithm == Algorithm::AStar;
        Method {
            revisit: self.revisit(),
            reopen: if reopens { Reopen::Always } else { own.reopen },
            stop: conventions.stop(),
            order: conventions.order(),
            ties: self.ties(),
            ..own
        }
    }
}
