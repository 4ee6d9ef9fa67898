//! A heuristic and its weight, as a function of the gap to a goal.

use super::{Expression, Heuristic, Weight};
use crate::grid::{Cost, StepCosts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimator {
    /// `None` is the squared distance.
    heuristic: Option<Heuristic>,
    steps: StepCosts,
    pub weight: Weight,
    /// The weight in millionths, so that one such as 1.1 keeps ties exact.
    millionths: u128,
}

impl Estimator {
    const MILLION: u128 = 1_000_000;

    pub fn new(heuristic: Heuristic, weight: Weight, steps: StepCosts) -> Self {
        // At a weight of a billion, the estimate already decides every comparison.
        let millionths = (weight.get().min(1e9) * Self::MILLION as f64).round() as u128;
        Self { heuristic: Some(heuristic), steps, weight, millionths }
    }

    /// dx² + dy² with no square root, which is a common bug.
    pub fn squared(self) -> Self {
        Self { heuristic: None, ..self }
    }

    /// The formula, if the heuristic is one. [`Self::across`] knows nothing of it.
    pub fn expression(&self) -> Option<Expression> {
        let Some(Heuristic::Formula(formula)) = &self.heuristic else { return None };
        Some(formula.expression())
    }

    /// Whether every estimate is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self.heuristic, Some(Heuristic::Zero)) || self.weight.get() == 0.0
    }

    /// What the unweighted estimate charges for each cell along the longer side of the gap, and
    /// along the shorter. A straight line cannot be written so.
    #[inline(always)]
    pub fn rates(&self) -> Option<[Cost; 2]> {
        let (straight, diagonal) = (self.steps.straight(), self.steps.diagonal());
        match self.heuristic.as_ref()? {
            Heuristic::Auto | Heuristic::Octile => Some([straight, Cost(diagonal.0 - straight.0)]),
            Heuristic::Manhattan => Some([straight, straight]),
            Heuristic::Chebyshev => Some([straight, Cost::ZERO]),
            Heuristic::Zero => Some([Cost::ZERO; 2]),
            Heuristic::Euclidean | Heuristic::Formula(_) => None,
        }
    }

    /// The estimate across a gap of this many columns and rows. It never falls as either grows.
    #[inline(always)]
    pub fn across(&self, dx: u64, dy: u64) -> Cost {
        const ROOT_BITS: u32 = 36;
        let (straight, square) = (self.steps.straight(), dx * dx + dy * dy);
        let distance = match self.rates() {
            Some([long, short]) => long.times(dx.max(dy)) + short.times(dx.min(dy)),
            None if self.heuristic.is_none() => straight.times(square),
            None => {
                let root = (square as f64).sqrt() * (1u64 << ROOT_BITS) as f64;
                Cost(straight.times(root as u64).0 >> ROOT_BITS)
            }
        };
        self.weigh(distance)
    }

    #[inline(always)]
    pub fn weigh(&self, distance: Cost) -> Cost {
        if self.millionths == Self::MILLION {
            return distance;
        }
        Cost(distance.0.saturating_mul(self.millionths) / Self::MILLION)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimates_scale_with_the_step_costs() {
        let estimate = |heuristic, weight, steps: &str| {
            let (weight, steps) = (Weight::new(weight).unwrap(), steps.parse().unwrap());
            format!("{:.6}", Estimator::new(heuristic, weight, steps).across(2, 4))
        };
        assert_eq!(estimate(Heuristic::Octile, 1.0, "1,sqrt2"), "4.828427");
        assert_eq!(estimate(Heuristic::Octile, 1.1, "10,14"), "52.800000");
        assert_eq!(estimate(Heuristic::Manhattan, 1.0, "10,14"), "60.000000");
        assert_eq!(estimate(Heuristic::Euclidean, 1.0, "1,sqrt2"), "4.472136");
        assert_eq!(estimate(Heuristic::Chebyshev, 1.5, "1,1"), "6.000000");
        assert_eq!(estimate(Heuristic::Zero, f64::MAX, "1,1"), "0.000000");
    }
}
