//! What a search looks for, and its estimate of the cost that remains.

use super::targets::{Targets, gap};
use super::units::{Ticks, Units};
use super::{Heuristic, Mistake, Settings};
use crate::grid::{Cost, Point, Size, StepCosts};

pub(super) trait Goal<C> {
    fn is_at(&self, cell: Point) -> bool;

    /// The weighted heuristic, h.
    fn estimate(&self, cell: Point) -> C;

    /// The same `estimate`, without any rounding to the search's own units.
    fn unrounded(&self, cell: Point, estimate: C) -> Cost;
}

/// A heuristic and its weight, under any step costs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimator {
    /// `None` is the squared distance.
    heuristic: Option<Heuristic>,
    steps: StepCosts,
    /// In millionths, so that a weight such as 1.1 keeps ties exact.
    weight: u128,
}

impl Estimator {
    const MILLION: u128 = 1_000_000;

    pub fn new(settings: Settings, steps: StepCosts) -> Self {
        let is_squared = settings.mistake() == Some(Mistake::SquaredDistance);
        // At a weight of a billion, the estimate already decides every comparison.
        let weight = (settings.weight().get().min(1e9) * Self::MILLION as f64).round() as u128;
        Self { heuristic: (!is_squared).then_some(settings.heuristic()), steps, weight }
    }

    /// The estimate across a gap of this many columns and rows. It never falls as either grows.
    #[inline(always)]
    pub fn across(&self, dx: u64, dy: u64) -> Cost {
        const ROOT_BITS: u32 = 36;
        let (straight, diagonal) = (self.steps.straight(), self.steps.diagonal());
        let distance = match self.heuristic {
            Some(Heuristic::Auto | Heuristic::Octile) => {
                straight.times(dx.abs_diff(dy)) + diagonal.times(dx.min(dy))
            }
            Some(Heuristic::Manhattan) => straight.times(dx + dy),
            Some(Heuristic::Chebyshev) => straight.times(dx.max(dy)),
            Some(Heuristic::Euclidean) => {
                let root = ((dx * dx + dy * dy) as f64).sqrt() * (1u64 << ROOT_BITS) as f64;
                Cost(straight.times(root as u64).0 >> ROOT_BITS)
            }
            Some(Heuristic::Zero) => Cost::ZERO,
            None => straight.times(dx * dx + dy * dy),
        };
        if self.weight == Self::MILLION {
            return distance;
        }
        Cost(distance.0.saturating_mul(self.weight) / Self::MILLION)
    }
}

/// Any number of goals, under any rules. The estimate is to the nearest.
pub(super) struct AnyGoal<'a> {
    pub targets: &'a Targets,
    pub estimator: Estimator,
}

impl Goal<Cost> for AnyGoal<'_> {
    #[inline(always)]
    fn is_at(&self, cell: Point) -> bool {
        self.targets.contains(cell)
    }

    #[inline(always)]
    fn estimate(&self, cell: Point) -> Cost {
        self.targets.least(cell, |dx, dy| self.estimator.across(dx, dy)).unwrap_or_default()
    }

    #[inline(always)]
    fn unrounded(&self, _: Point, estimate: Cost) -> Cost {
        estimate
    }
}

/// One goal under the default rules. The estimate is rounded down to whole ticks, which keeps it
/// consistent.
#[derive(Clone, Copy, Debug)]
pub(super) struct OneGoal {
    simple: SimpleGoal,
    is_euclidean: bool,
    /// The weight in fixed point.
    scale: u64,
    exact: Estimator,
}

impl OneGoal {
    const SCALE_BITS: u32 = 24;
    /// Keeps g + h within 64 bits. At this weight the estimate already decides every comparison.
    const MAX_WEIGHT: f64 = (1u64 << 36) as f64;

    /// Without a target, the search runs until its open list is empty.
    pub fn new(settings: Settings, target: Option<Point>) -> Self {
        let (straight, diagonal) = (Ticks::STRAIGHT.0, Ticks::DIAGONAL.0);
        let (long, short) = match settings.heuristic() {
            Heuristic::Auto | Heuristic::Octile => (straight, diagonal - straight),
            Heuristic::Manhattan => (straight, straight),
            Heuristic::Chebyshev => (straight, 0),
            Heuristic::Euclidean | Heuristic::Zero => (0, 0),
        };
        let weight = settings.weight().get().min(Self::MAX_WEIGHT);
        Self {
            simple: SimpleGoal { target: target.unwrap_or(Point::new(-1, -1)), long, short },
            is_euclidean: settings.heuristic() == Heuristic::Euclidean,
            scale: (weight * f64::from(1 << Self::SCALE_BITS)) as u64,
            exact: Estimator::new(settings, StepCosts::default()),
        }
    }

    /// The same goal in a form that is quicker, if it has one.
    pub fn simplified(self) -> Option<SimpleGoal> {
        (!self.is_euclidean && !self.is_weighted()).then_some(self.simple)
    }

    #[inline(always)]
    fn is_weighted(&self) -> bool {
        self.scale != 1 << Self::SCALE_BITS
    }
}

impl Goal<Ticks> for OneGoal {
    #[inline(always)]
    fn is_at(&self, cell: Point) -> bool {
        self.simple.is_at(cell)
    }

    #[inline(always)]
    fn estimate(&self, cell: Point) -> Ticks {
        let distance = if self.is_euclidean {
            let [dx, dy] = gap(cell, self.simple.target);
            // The square is below 2^52, where a float's root rounds down to the exact integer root.
            (((dx * dx + dy * dy) * Ticks::STRAIGHT.0.pow(2)) as f64).sqrt() as u64
        } else {
            self.simple.estimate(cell).0
        };
        if !self.is_weighted() {
            return Ticks(distance);
        }
        Ticks(((u128::from(distance) * u128::from(self.scale)) >> Self::SCALE_BITS) as u64)
    }

    #[inline(always)]
    fn unrounded(&self, cell: Point, estimate: Ticks) -> Cost {
        let [dx, dy] = gap(cell, self.simple.target);
        if self.is_euclidean || self.is_weighted() {
            self.exact.across(dx, dy)
        } else {
            estimate.to_cost()
        }
    }
}

/// [`OneGoal`] where the estimate is neither weighted nor Euclidean, as it nearly always is. With
/// those cases left out, the loop is shorter and keeps more in registers.
#[derive(Clone, Copy, Debug)]
pub(super) struct SimpleGoal {
    target: Point,
    /// What each cell costs along the longer side of the gap, and along the shorter.
    long: u64,
    short: u64,
}

impl Goal<Ticks> for SimpleGoal {
    #[inline(always)]
    fn is_at(&self, cell: Point) -> bool {
        cell == self.target
    }

    #[inline(always)]
    fn estimate(&self, cell: Point) -> Ticks {
        let dx = u64::from((cell.x - self.target.x).unsigned_abs());
        let dy = u64::from((cell.y - self.target.y).unsigned_abs());
        Ticks(self.long * dx.max(dy) + self.short * dx.min(dy))
    }

    #[inline(always)]
    fn unrounded(&self, _: Point, estimate: Ticks) -> Cost {
        estimate.to_cost()
    }
}

impl Settings {
    /// The weighted estimate, h, from one cell to another, exactly as a search with these
    /// [effective](Self::effective) settings ranks by it under the default rules. Gaps count up to
    /// the largest map's side.
    pub fn estimate(self, from: Point, to: Point) -> Cost {
        let gap = |a: i32, b: i32| a.abs_diff(b).min(Size::MAX_SIDE as u32) as i32;
        let goal = OneGoal::new(self, Some(Point::default()));
        goal.estimate(Point::new(gap(from.x, to.x), gap(from.y, to.y))).to_cost()
    }

    /// [`Self::estimate`] in the units of these step costs, and with no rounding.
    pub fn estimate_under(self, steps: StepCosts, from: Point, to: Point) -> Cost {
        let gap = |a: i32, b: i32| u64::from(a.abs_diff(b)).min(Size::MAX_SIDE as u64);
        Estimator::new(self, steps).across(gap(from.x, to.x), gap(from.y, to.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pathfinding::Weight;

    #[test]
    fn estimates_scale_with_the_step_costs() {
        let estimate = |heuristic, weight, steps: &str| {
            let settings = Settings::default().with_weight(Weight::new(weight).unwrap());
            let estimator =
                Estimator::new(settings.with_heuristic(heuristic), steps.parse().unwrap());
            format!("{:.6}", estimator.across(2, 4))
        };
        assert_eq!(estimate(Heuristic::Octile, 1.0, "1,sqrt2"), "4.828427");
        assert_eq!(estimate(Heuristic::Octile, 1.1, "10,14"), "52.800000");
        assert_eq!(estimate(Heuristic::Manhattan, 1.0, "10,14"), "60.000000");
        assert_eq!(estimate(Heuristic::Euclidean, 1.0, "1,sqrt2"), "4.472136");
        assert_eq!(estimate(Heuristic::Chebyshev, 1.5, "1,1"), "6.000000");
        assert_eq!(estimate(Heuristic::Zero, f64::MAX, "1,1"), "0.000000");
    }
}
