//! How a cell's g and h are worked out, as one would write it on paper.

use crate::grid::{Cell, Cost, Point, StepCosts};
use crate::pathfinding::{Accumulate, Distance, Heuristic, Measure, Moves, Settings, Weight};

/// The sum that gives a neighbour's g by way of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepSum {
    pub from: Point,
    pub to: Point,
    pub from_g: f64,
    /// What the step costs, with its ground and any turn.
    pub cost: f64,
    /// The cost of the ground that it enters.
    pub ground: f64,
    pub is_by_link: bool,
    pub steps: StepCosts,
    pub accumulate: Accumulate,
}

/// The sum that gives a cell's h.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EstimateSum {
    /// The columns and the rows to the goal.
    gap: [u32; 2],
    heuristic: Heuristic,
    weight: Weight,
    /// The least that a straight and a diagonal step can cost.
    steps: [Cost; 2],
}

/// `12` or `23.31`.
pub fn number(value: f64) -> String {
    rounded(value, 2)
}

/// A cost to some decimal places, or without any if it is whole but for floating point's error.
pub fn rounded(value: f64, decimals: usize) -> String {
    let is_whole = (value - value.round()).abs() < (value.abs() * 4.0 * f64::EPSILON).max(1e-9);
    format!("{value:.0$}", if is_whole { 0 } else { decimals })
}

impl StepSum {
    /// For a move of this cost from a cell whose g is `from_g`.
    pub fn new(
        moves: Moves,
        [from, to]: [Point; 2],
        (from_g, cost): (f64, f64),
        accumulate: Accumulate,
    ) -> Self {
        let ground = moves.grid.get(to).and_then(Cell::cost).unwrap_or(1.0);
        let (is_by_link, steps) = (moves.is_by_link(from, to), moves.rules.step_costs());
        Self { from, to, from_g, cost, ground, is_by_link, steps, accumulate }
    }

    pub fn g(self) -> f64 {
        match self.accumulate {
            Accumulate::Cost => self.from_g + self.cost,
            Accumulate::Steps => self.from_g + 1.0,
            Accumulate::Nothing => self.cost,
        }
    }

    pub fn is_diagonal(self) -> bool {
        self.from.x != self.to.x && self.from.y != self.to.y
    }

    /// What a straight or a diagonal step costs on plain ground.
    pub(super) fn length(self, is_diagonal: bool) -> f64 {
        if is_diagonal { self.steps.diagonal() } else { self.steps.straight() }.to_f64()
    }

    /// `14 + 10 = 24`.
    pub fn working(self) -> String {
        let [from, cost, g] = [self.from_g, self.cost, self.g()].map(number);
        match self.accumulate {
            Accumulate::Cost => format!("{from} + {cost} = {g}"),
            Accumulate::Steps => format!("{from} + 1 = {g}"),
            Accumulate::Nothing => format!("{g}, the last step alone"),
        }
    }

    /// The recipe, and what to do with it.
    pub fn instruction(self) -> String {
        let add = if self.accumulate == Accumulate::Cost { " Add the step to that g." } else { "" };
        self.recipe() + add
    }

    /// What to add to what, as a sentence that leaves the sum to the reader.
    pub fn recipe(self) -> String {
        let (from, g) = (self.from, number(self.from_g));
        let kind = if self.is_diagonal() { "diagonal" } else { "straight" };
        let length = number(self.length(self.is_diagonal()));
        let step = match self.ground {
            _ if self.is_by_link => format!("this link costs {}", number(self.cost)),
            1.0 => format!("a {kind} step costs {length}"),
            ground => {
                format!("a {kind} step onto this ground costs {length} × {}", number(ground))
            }
        };
        match self.accumulate {
            Accumulate::Cost => format!("{from} has g {g}, and {step}."),
            Accumulate::Steps => format!("{from} has g {g}, and every step counts as 1."),
            Accumulate::Nothing => format!("This search keeps only the last step, and {step}."),
        }
    }
}

impl EstimateSum {
    /// From `cell` to whichever of `goals` looks nearest. `settings` are effective. There is no such
    /// sum for a formula, which is its own working, or for an estimate that allows for links.
    pub fn new(cell: Point, goals: &[Point], moves: Moves, settings: Settings) -> Option<Self> {
        let (heuristic, weight) = (settings.heuristic(), settings.weight());
        let is_simple =
            !matches!(heuristic, Heuristic::Formula(_)) && moves.grid.links().is_empty();
        let goals =
            goals.iter().filter(|_| is_simple && settings.algorithm().priority().has_estimate());
        let images = goals.flat_map(|&goal| moves.wrap().images(goal, moves.grid.size()));
        let sums = images.map(|goal| {
            let gap = [cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y)];
            Self { gap, heuristic, weight, steps: moves.cheapest_steps() }
        });
        sums.min_by(|one, other| one.h().total_cmp(&other.h()))
    }

    pub fn h(self) -> f64 {
        let distance = match Measure::of(self.heuristic, self.steps) {
            Measure::Distance(distance) => distance,
            Measure::Formula(_) => Distance::ZERO,
        };
        self.weight.weigh(distance.across(self.gap.map(u64::from))).to_f64()
    }

    /// The h that another heuristic would give.
    pub(super) fn by(self, heuristic: Heuristic) -> f64 {
        Self { heuristic, ..self }.h()
    }

    /// What a straight step costs.
    pub(super) fn unit(self) -> f64 {
        self.steps[0].to_f64()
    }

    /// `3 columns and 1 row`.
    pub fn gap(self) -> String {
        let count = |n: u32, noun: &str| format!("{n} {noun}{}", if n == 1 { "" } else { "s" });
        format!("{} and {}", count(self.gap[0], "column"), count(self.gap[1], "row"))
    }

    /// `1×14 + 2×10 = 34`.
    pub fn working(self) -> String {
        let [dx, dy] = self.gap;
        let (long, short) = (dx.max(dy), dx.min(dy));
        let diagonal = number(self.steps[1].to_f64());
        let unit =
            if self.unit() == 1.0 { String::new() } else { format!("×{}", number(self.unit())) };
        let sum = match self.heuristic {
            _ if long == 0 => return "0".to_owned(),
            Heuristic::Zero => return "0".to_owned(),
            Heuristic::Manhattan if unit.is_empty() => format!("{dx} + {dy}"),
            Heuristic::Manhattan => format!("({dx} + {dy}){unit}"),
            Heuristic::Euclidean => format!("√({dx}×{dx} + {dy}×{dy}){unit}"),
            Heuristic::Chebyshev => format!("max({dx}, {dy}){unit}"),
            _ if short == 0 => format!("{long}{unit}"),
            _ if short == long => format!("{short}×{diagonal}"),
            _ => format!("{short}×{diagonal} + {}{unit}", long - short),
        };
        let h = number(self.h());
        match self.weight == Weight::default() {
            true if sum == h => h,
            true => format!("{sum} = {h}"),
            false => format!("{}×({sum}) = {h}", self.weight),
        }
    }

    /// How to work it out, as a sentence that leaves the sum to the reader.
    pub fn recipe(self) -> String {
        let [unit, diagonal] = [self.unit(), self.steps[1].to_f64()].map(number);
        let each = if unit == "1" { String::new() } else { format!(", at {unit} a cell") };
        let how = match self.heuristic {
            Heuristic::Zero => return "This search has no estimate, so h is always 0.".to_owned(),
            Heuristic::Manhattan => format!("add the two{each}"),
            Heuristic::Euclidean => format!("measure the straight line{each}"),
            Heuristic::Chebyshev => format!("take the larger{each}"),
            _ => format!(
                "go diagonally while that helps, at {diagonal} a step, then straight, at {unit}"
            ),
        };
        let weight = match self.weight == Weight::default() {
            true => String::new(),
            false => format!(", and multiply by {}", self.weight),
        };
        format!("The goal is {} away: {how}{weight}.", self.gap())
    }
}
