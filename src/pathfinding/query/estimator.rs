//! A heuristic and its weight, in the units of one map's moves.

use super::{Formula, Heuristic, Weight};
use crate::grid::Cost;
use crate::pathfinding::Moves;

#[derive(Clone, Copy)]
pub(crate) struct Estimator<'a> {
    pub moves: Moves<'a>,
    pub measure: Measure,
    pub weight: Weight,
}

/// Where an unweighted estimate comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Distance(Distance),
    Formula(Formula),
}

/// An estimate that depends only on the columns and the rows between two cells, and never falls as
/// either grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Distance {
    /// So much for each cell along the longer side of the gap, and so much along the shorter.
    Rates([Cost; 2]),
    /// The straight line, at this cost a cell.
    Line(Cost),
    /// Its square, which is a common bug.
    Squared(Cost),
}

impl Estimator<'_> {
    /// dx² + dy² with no square root, in place of the heuristic.
    pub fn squared(self) -> Self {
        let [straight, _] = self.moves.cheapest_steps();
        Self { measure: Measure::Distance(Distance::Squared(straight)), ..self }
    }
}

impl Measure {
    /// The measure of a heuristic where a straight and a diagonal step cost at least this much.
    pub fn of(heuristic: Heuristic, [straight, diagonal]: [Cost; 2]) -> Self {
        Self::Distance(match heuristic {
            Heuristic::Auto | Heuristic::Octile => {
                Distance::Rates([straight, Cost(diagonal.0 - straight.0)])
            }
            Heuristic::Manhattan => Distance::Rates([straight, straight]),
            Heuristic::Chebyshev => Distance::Rates([straight, Cost::ZERO]),
            Heuristic::Zero => Distance::ZERO,
            Heuristic::Euclidean => Distance::Line(straight),
            Heuristic::Formula(formula) => return Self::Formula(formula),
        })
    }
}

impl Distance {
    pub const ZERO: Self = Self::Rates([Cost::ZERO; 2]);

    /// The estimate across a gap of this many columns and rows.
    #[inline(always)]
    pub fn across(&self, [dx, dy]: [u64; 2]) -> Cost {
        const ROOT_BITS: u32 = 36;
        match *self {
            Self::Rates([long, short]) => long.times(dx.max(dy)) + short.times(dx.min(dy)),
            Self::Line(rate) => {
                let root = ((dx * dx + dy * dy) as f64).sqrt() * (1u64 << ROOT_BITS) as f64;
                Cost(rate.times(root as u64).0 >> ROOT_BITS)
            }
            Self::Squared(rate) => rate.times(dx * dx + dy * dy),
        }
    }
}

impl Weight {
    /// `distance` times the weight. That is taken in millionths, so that one such as 1.1 keeps ties
    /// exact.
    #[inline(always)]
    pub(crate) fn weigh(self, distance: Cost) -> Cost {
        const MILLION: u64 = 1_000_000;
        if self == Self::default() {
            return distance;
        }
        // At a weight of a billion, the estimate already decides every comparison.
        let millionths = (self.get().min(1e9) * MILLION as f64 + 0.5) as u64;
        Cost(distance.0.saturating_mul(millionths.into()) / u128::from(MILLION))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Grid, Point, Rules, Size};

    #[test]
    fn estimates_scale_with_the_step_costs_and_with_a_road() {
        let estimate = |heuristic, weight, steps: &str, ground: f64| {
            let grid =
                Grid::from_fn(Size::new(5, 5).unwrap(), |_| Cell::with_cost(ground).unwrap());
            let rules = Rules::default().with_step_costs(steps.parse().unwrap());
            let moves = Moves { grid: &grid, rules: &rules };
            let estimator = moves.estimator(heuristic, Weight::new(weight).unwrap());
            format!("{:.6}", estimator.towards(&[Point::new(2, 4)])(Point::new(0, 0)))
        };
        assert_eq!(estimate(Heuristic::Octile, 1.0, "1,sqrt2", 1.0), "4.828427");
        assert_eq!(estimate(Heuristic::Octile, 1.1, "10,14", 7.0), "52.800000");
        assert_eq!(estimate(Heuristic::Manhattan, 1.0, "10,14", 1.0), "60.000000");
        assert_eq!(estimate(Heuristic::Manhattan, 1.0, "10,14", 0.25), "15.000000");
        assert_eq!(estimate(Heuristic::Euclidean, 1.0, "1,sqrt2", 1.0), "4.472136");
        assert_eq!(estimate(Heuristic::Chebyshev, 1.5, "1,1", 1.0), "6.000000");
        assert_eq!(estimate(Heuristic::Zero, f64::MAX, "1,1", 1.0), "0.000000");
    }
}
