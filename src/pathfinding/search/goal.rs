//! What a search looks for, and its estimate of the cost that remains.

use super::Side;
use super::shortcuts::Shortcuts;
use super::targets::{Targets, gap};
use super::units::{Scale, Ticks, Units};
use crate::grid::{Cost, Point, Size};
use crate::memory;
use crate::pathfinding::query::Expression;
use crate::pathfinding::{Distance, Estimator, Measure, State, Weight};

/// The goal of a search that runs until its open list is empty.
const NOWHERE: Point = Point::new(-1, -1);

pub(crate) trait Goal<C> {
    fn is_at(&self, cell: Point) -> bool;

    /// The weighted heuristic, h.
    fn estimate(&self, cell: Point) -> C;

    /// The exact h, if `estimate` has to round it.
    #[inline(always)]
    fn unrounded(&self, _cell: Point) -> Option<Cost> {
        None
    }
}

/// Any number of goals, under any rules. The estimate is to the nearest.
pub(crate) struct Goals {
    targets: Targets,
    estimate: Estimate,
    weight: Weight,
    /// Each cell's unweighted estimate in ticks, row by row, and the width of a row.
    table: Option<(Vec<u32>, usize)>,
}

enum Estimate {
    Zero,
    Distance(Distance),
    /// The distance, where edges join or there are links.
    ByShortcuts(Distance, Box<Shortcuts>),
    /// A formula may not grow with the gap, so it is tried for each of the goals.
    Formula(Expression, Vec<Point>),
}

impl Goals {
    /// The goals of a search that spreads from this side.
    pub fn new(
        cells: &[Point],
        Estimator { moves, measure, weight }: Estimator,
        side: Side,
    ) -> Self {
        let targets = Targets::new(cells);
        let estimate = match measure {
            Measure::Formula(formula) => Estimate::Formula(formula.expression(), cells.to_vec()),
            Measure::Distance(it) if it == Distance::ZERO || weight.get() == 0.0 => Estimate::Zero,
            Measure::Distance(distance) if moves.is_plain() => Estimate::Distance(distance),
            Measure::Distance(distance) => Estimate::ByShortcuts(
                distance,
                Shortcuts::new(moves, side, &targets, distance).into(),
            ),
        };
        Self { targets, estimate, weight, table: None }
    }

    /// The formula's least value for any goal, or the first that is no estimate: a negative one, or
    /// `None` where it has no value at all.
    pub fn formula_at(&self, cell: Point) -> Result<f64, Option<f64>> {
        let Estimate::Formula(expression, goals) = &self.estimate else { return Ok(0.0) };
        goals.iter().try_fold(f64::MAX, |least, &goal| {
            let [dx, dy] = gap(cell, goal).map(|cells| cells as f64);
            let value = expression.value([dx, dy, cell.x.into(), cell.y.into()]);
            // A value that should be 0 may fall just short of it through rounding.
            Ok(least.min(value.filter(|&value| value > -1e-9).ok_or(value)?))
        })
    }

    /// Works out the estimate of every cell of the map, in two sweeps. Among many goals, that is
    /// quicker than finding the nearest to even one cell in a hundred.
    pub fn tabulate(&mut self, goals: &[State], size: Size, scale: Scale) {
        let FastGoals { rates: Some(Rates { long, short }), .. } = self.in_ticks(scale) else {
            return;
        };
        let fits = (long + short) * (size.width() + size.height()) as u64 <= (u32::MAX / 2).into();
        if matches!(self.targets, Targets::Few(_)) || long == 0 || !fits || self.table.is_some() {
            return;
        }
        // The table is only a shortcut, so the search goes on if there is no memory for it.
        let Ok(mut table) = memory::with_capacity(size.area()) else { return };
        table.resize(size.area(), u32::MAX / 2 + 1);
        goals.iter().filter_map(|goal| size.index(goal.cell)).for_each(|at| table[at] = 0);
        let (straight, diagonal) = (long as u32, (long + short) as u32);
        // The first sweep has nothing to carry until it meets a goal.
        let top = goals.iter().map(|goal| goal.cell.y as usize).min().unwrap_or(0);
        for skipped in [top, 0] {
            let mut above: &[u32] = &[];
            for row in table.chunks_exact_mut(size.width()).skip(skipped) {
                let lower = |row: &mut [u32], others: &[u32], step: u32| {
                    row.iter_mut().zip(others).for_each(|(h, other)| *h = (other + step).min(*h));
                };
                lower(row, above, straight);
                lower(&mut row[1..], above, diagonal);
                lower(row, above.get(1..).unwrap_or_default(), diagonal);
                let mut left = row[0];
                for h in row.iter_mut() {
                    *h = (left + straight).min(*h);
                    left = *h;
                }
                above = row;
            }
            // Turning the map half way round makes the next sweep go up and to the left.
            table.reverse();
        }
        self.table = Some((table, size.width()));
    }

    pub fn in_ticks(&self, scale: Scale) -> FastGoals<'_> {
        let rates = match self.estimate {
            Estimate::Zero => Some([Cost::ZERO; 2]),
            Estimate::Distance(Distance::Rates(rates)) => Some(rates),
            _ => None,
        };
        let rates = rates.map(|rates| {
            let [long, short] = rates.map(|rate| (rate.0 / scale.tick.0) as u64);
            Rates { long, short }
        });
        let weight = (self.weight != Weight::default()).then(|| {
            let weight = self.weight.get().min(FastGoals::MAX_WEIGHT);
            (weight * f64::from(1 << FastGoals::WEIGHT_BITS)) as u64
        });
        let target = match &self.targets {
            Targets::Few(cells) if cells.len() <= 1 => Some(*cells.first().unwrap_or(&NOWHERE)),
            _ => None,
        };
        let simple = target.zip(rates).filter(|_| weight.is_none());
        let simple = simple.map(|(target, rates)| OneGoal { target, rates });
        FastGoals { goals: self, simple, rates, straight: scale.straight.0, weight }
    }
}

impl Estimator<'_> {
    /// The estimate from any cell to the nearest of `goals`.
    pub fn towards(self, goals: &[Point]) -> impl Fn(Point) -> Cost + use<> {
        let goals = Goals::new(goals, self, Side::Forward);
        move |cell| (&goals).estimate(cell)
    }
}

impl Goal<Cost> for &Goals {
    #[inline(always)]
    fn is_at(&self, cell: Point) -> bool {
        self.targets.contains(cell)
    }

    #[inline(always)]
    fn estimate(&self, cell: Point) -> Cost {
        self.weight.weigh(match &self.estimate {
            Estimate::Zero => return Cost::ZERO,
            Estimate::Distance(it) => self.targets.least(cell, Cost::MAX, |gap| it.across(gap)),
            Estimate::ByShortcuts(it, shortcuts) => shortcuts.estimate(cell, &self.targets, *it),
            Estimate::Formula(..) => Cost::nearest(self.formula_at(cell).unwrap_or_default()),
        })
    }
}

/// [`Distance::Rates`] in ticks.
#[derive(Clone, Copy)]
struct Rates {
    long: u64,
    short: u64,
}

impl Rates {
    #[inline(always)]
    fn across(self, [dx, dy]: [u64; 2]) -> u64 {
        self.long * dx.max(dy) + self.short * dx.min(dy)
    }
}

/// [`Goals`] for the fast storage. A Euclidean or weighted estimate is rounded down to whole ticks,
/// which keeps it consistent.
#[derive(Clone, Copy)]
pub(crate) struct FastGoals<'a> {
    goals: &'a Goals,
    /// The same goal in a form that is quicker, if it has one.
    pub simple: Option<OneGoal>,
    /// `None` is the Euclidean distance.
    rates: Option<Rates>,
    straight: u64,
    /// In fixed point, unless it is 1.
    weight: Option<u64>,
}

impl FastGoals<'_> {
    const WEIGHT_BITS: u32 = 24;
    /// Keeps g + h within 64 bits. At this weight the estimate already decides every comparison.
    const MAX_WEIGHT: f64 = (1u64 << 36) as f64;
}

impl Goal<Ticks> for FastGoals<'_> {
    #[inline(always)]
    fn is_at(&self, cell: Point) -> bool {
        self.simple.map_or_else(|| self.goals.targets.contains(cell), |goal| goal.is_at(cell))
    }

    #[inline(always)]
    fn estimate(&self, cell: Point) -> Ticks {
        if let Some(goal) = self.simple {
            return goal.estimate(cell);
        }
        let Goals { targets, table, .. } = self.goals;
        let distance = match (table, self.rates) {
            (Some((table, width)), _) => table[cell.y as usize * width + cell.x as usize].into(),
            (_, Some(Rates { long: 0, .. })) => 0,
            (_, Some(rates)) => targets.least(cell, u64::MAX, |gap| rates.across(gap)),
            (_, None) => {
                let square = targets.least(cell, u64::MAX, |[dx, dy]| dx * dx + dy * dy);
                // This is below 2^52, where a float's root rounds down to the exact integer root.
                ((square * self.straight.pow(2)) as f64).sqrt() as u64
            }
        };
        Ticks(self.weight.map_or(distance, |weight| {
            ((u128::from(distance) * u128::from(weight)) >> Self::WEIGHT_BITS) as u64
        }))
    }

    #[inline(always)]
    fn unrounded(&self, cell: Point) -> Option<Cost> {
        (self.rates.is_none() || self.weight.is_some()).then(|| self.goals.estimate(cell))
    }
}

/// At most one goal, and an estimate that is neither weighted nor Euclidean, as nearly always. With
/// the other cases left out, the loop is shorter and keeps more in registers.
#[derive(Clone, Copy)]
pub(crate) struct OneGoal {
    target: Point,
    rates: Rates,
}

impl Goal<Ticks> for OneGoal {
    #[inline(always)]
    fn is_at(&self, cell: Point) -> bool {
        cell == self.target
    }

    #[inline(always)]
    fn estimate(&self, cell: Point) -> Ticks {
        Ticks(self.rates.across(gap(cell, self.target)))
    }
}
