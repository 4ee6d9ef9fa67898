//! Which steps are legal, and what a path costs.

use std::{fmt, str::FromStr};

use super::{Body, Cell, Cost, Diagonal, Direction, Inflation, RuleError, Wrap};

/// What decides which paths are legal and what they cost. The default allows every diagonal step,
/// prices steps at 1 and √2, makes turning free, and moves a body of one cell.
///
/// ```
/// use pathlight::grid::{Cost, Diagonal, Direction, Rules};
///
/// let reindeer = Rules::from(Diagonal::Never)
///     .with_turn_cost(Cost::new(1000.0)?)
///     .with_facing(Some(Direction::Right));
/// assert_eq!(reindeer.turn(Some(Direction::Right), Direction::Left).to_f64(), 2000.0);
/// # Ok::<(), pathlight::grid::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) diagonal: Diagonal,
    pub(crate) step_costs: StepCosts,
    pub(crate) turn_cost: Cost,
    pub(crate) facing: Option<Direction>,
    pub(crate) body: Body,
    pub(crate) inflation: Option<Inflation>,
    pub(crate) wrap: Wrap,
    pub(crate) is_smooth: bool,
    pub(crate) range: Option<Cost>,
    pub(crate) is_every_goal: bool,
}

impl Rules {
    /// These rules with another rule for diagonal steps.
    #[must_use]
    pub fn with_diagonal(self, diagonal: Diagonal) -> Self {
        Self { diagonal, ..self }
    }

    /// These rules with other costs for a straight and a diagonal step.
    #[must_use]
    pub fn with_step_costs(self, step_costs: StepCosts) -> Self {
        Self { step_costs, ..self }
    }

    /// These rules with this cost for each 90° turned between two steps.
    #[must_use]
    pub fn with_turn_cost(self, turn_cost: Cost) -> Self {
        Self { turn_cost, ..self }
    }

    /// These rules with this heading at the start. With `None`, the first step turns for free.
    #[must_use]
    pub fn with_facing(self, facing: Option<Direction>) -> Self {
        Self { facing, ..self }
    }

    /// These rules for a body of another size.
    #[must_use]
    pub fn with_body(self, body: Body) -> Self {
        Self { body, ..self }
    }

    /// These rules with, or without, a cost near walls.
    #[must_use]
    pub fn with_inflation(self, inflation: Option<Inflation>) -> Self {
        Self { inflation, ..self }
    }

    /// These rules with other edges joined.
    #[must_use]
    pub fn with_wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// These rules with, or without, a [range](Self::range).
    #[must_use]
    pub fn with_range(self, range: Option<Cost>) -> Self {
        Self { range, ..self }
    }

    /// These rules for a map on which [every goal](Self::is_every_goal) matters, or only the nearest.
    #[must_use]
    pub fn with_every_goal(self, is_every_goal: bool) -> Self {
        Self { is_every_goal, ..self }
    }

    /// These rules for a body that can, or cannot, move in a straight line at any angle.
    #[must_use]
    pub fn with_smoothing(self, is_smooth: bool) -> Self {
        Self { is_smooth, ..self }
    }

    /// Whether the body can move at any angle. That changes no search and no cost: it says that
    /// a path is to be [smoothed](crate::pathfinding::Solver::smooth) before it is followed.
    pub fn is_smooth(self) -> bool {
        self.is_smooth
    }

    /// How much the body may spend on one move, as in a tactics game. That changes no search: it is
    /// the cost to give to [`Solver::in_range`](crate::pathfinding::Solver::in_range).
    pub fn range(self) -> Option<Cost> {
        self.range
    }

    /// Whether every goal should be within reach. That changes no search: it says that the goals
    /// are to be given to [`Solver::goal_costs`](crate::pathfinding::Solver::goal_costs).
    pub fn is_every_goal(self) -> bool {
        self.is_every_goal
    }

    /// The cost near walls.
    pub fn inflation(self) -> Option<Inflation> {
        self.inflation
    }

    /// Which edges join.
    #[inline]
    pub fn wrap(self) -> Wrap {
        self.wrap
    }

    /// When a diagonal step is allowed.
    pub fn diagonal(self) -> Diagonal {
        self.diagonal
    }

    /// What a straight and a diagonal step cost on plain ground.
    #[inline]
    pub fn step_costs(self) -> StepCosts {
        self.step_costs
    }

    /// What turning by 90° costs. Terrain does not multiply it.
    pub fn turn_cost(self) -> Cost {
        self.turn_cost
    }

    /// The heading at the start.
    pub fn facing(self) -> Option<Direction> {
        self.facing
    }

    /// The size of whatever moves.
    pub fn body(self) -> Body {
        self.body
    }

    /// Whether turning costs anything.
    pub(crate) fn has_turn_cost(self) -> bool {
        self.turn_cost != Cost::ZERO
    }

    /// What it costs to turn from `heading` to `direction`.
    #[inline]
    pub fn turn(self, heading: Option<Direction>, direction: Direction) -> Cost {
        let eighths = heading.map_or(0, |heading| heading.eighths_to(direction));
        Cost(self.turn_cost.0 / 2).times(eighths.into())
    }
}

impl From<Diagonal> for Rules {
    fn from(diagonal: Diagonal) -> Self {
        Self::default().with_diagonal(diagonal)
    }
}

/// What a straight and a diagonal step cost on plain ground: by default 1 and √2. Written and
/// parsed as `10,14`, and the default as `1,sqrt2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StepCosts {
    // Both are for one grain of ground, so that pricing a step takes no division.
    straight: Cost,
    diagonal: Cost,
}

impl StepCosts {
    /// Checks that a diagonal step costs from one to two straight ones. Outside that range the
    /// usual heuristics are wrong, since a zigzag would beat a straight line or two straight
    /// steps would beat every diagonal one.
    pub fn new(straight: Cost, diagonal: Cost) -> Result<Self, RuleError> {
        let steps = Self::unchecked(straight, diagonal);
        if steps.straight == Cost::ZERO || straight > Cost::ONE.times(1_000_000) {
            Err(RuleError::StepCosts)
        } else if (steps.straight..=steps.straight.times(2)).contains(&steps.diagonal) {
            Ok(steps)
        } else {
            Err(RuleError::DiagonalCost)
        }
    }

    const fn unchecked(straight: Cost, diagonal: Cost) -> Self {
        let grains = Cell::GRAINS as u128;
        Self { straight: Cost(straight.0 / grains), diagonal: Cost(diagonal.0 / grains) }
    }

    /// The cost of a step up, right, down or left.
    pub fn straight(self) -> Cost {
        self.total(Cell::GRAINS.into(), 0)
    }

    /// The cost of a diagonal step.
    pub fn diagonal(self) -> Cost {
        self.total(0, Cell::GRAINS.into())
    }

    /// The cost of a step in this direction onto this ground.
    #[inline]
    pub(crate) fn onto(self, ground: Cell, direction: Direction) -> Cost {
        let length = if direction.is_diagonal() { self.diagonal } else { self.straight };
        length.times(ground.grains().into())
    }

    /// The cost of straight steps onto so many grains of ground, and of diagonal ones onto so many.
    #[inline]
    pub(crate) fn total(self, straight: u64, diagonal: u64) -> Cost {
        self.straight.times(straight) + self.diagonal.times(diagonal)
    }
}

impl Default for StepCosts {
    fn default() -> Self {
        Self::unchecked(Cost::ONE, Cost::ROOT_TWO)
    }
}

impl fmt::Display for StepCosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagonal() {
            Cost::ROOT_TWO => f.pad(&format!("{},sqrt2", self.straight())),
            diagonal => f.pad(&format!("{},{diagonal}", self.straight())),
        }
    }
}

impl fmt::Debug for StepCosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StepCosts({self})")
    }
}

impl FromStr for StepCosts {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cost = |text: &str| match text.trim() {
            "sqrt2" | "sqrt(2)" | "√2" => Ok(Cost::ROOT_TWO),
            number => number.parse().map_err(|_| RuleError::StepCosts),
        };
        let (straight, diagonal) = text.split_once(',').ok_or(RuleError::StepCosts)?;
        Self::new(cost(straight)?, cost(diagonal)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn step_costs_parse_what_they_print_and_refuse_the_rest() {
        for text in ["10,14", "1,1", "1,2", "1,1.4", "0.5,0.7", "1,sqrt2"] {
            assert_eq!(text.parse::<StepCosts>().unwrap().to_string(), text);
        }
        assert_eq!("1, √2".parse(), Ok(StepCosts::default()));
        for text in ["10", "0,0", "-1,-1", "1,1,4", "a,b", "1,NaN", ""] {
            assert_eq!(text.parse::<StepCosts>(), Err(RuleError::StepCosts), "{text}");
        }
        for text in ["14,10", "1,2.000000001"] {
            assert_eq!(text.parse::<StepCosts>(), Err(RuleError::DiagonalCost), "{text}");
        }
    }

    #[test]
    fn a_turn_costs_by_its_angle() {
        let rules = Rules::default().with_turn_cost(Cost::new(0.3).unwrap());
        let costs = Direction::ALL.map(|to| rules.turn(Some(Direction::Up), to).to_f64());
        assert_eq!(costs, [0.0, 0.3, 0.6, 0.3, 0.15, 0.45, 0.45, 0.15]);
        assert_eq!(rules.turn(None, Direction::Down), Cost::ZERO);
    }
}
