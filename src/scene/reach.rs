//! What the start can reach, apart from any search.

use crate::grid::Point;
use crate::pathfinding::InRange;

/// The answers to the rules that ask for more than a path.
pub struct Reach {
    /// The cells within range, if the rules give one.
    pub range: Option<InRange>,
    /// If the rules ask for every goal: each one, with its cost unless it cannot be reached.
    pub goals: Vec<(Point, Option<f64>)>,
}

impl Reach {
    /// The goals that cannot be reached.
    pub fn lost_goals(&self) -> impl Iterator<Item = Point> {
        self.goals.iter().filter(|(_, cost)| cost.is_none()).map(|&(goal, _)| goal)
    }

    /// The cost from the start to a cell that is within range.
    pub fn cost(&self, cell: Point) -> Option<f64> {
        self.range.as_ref()?.cost(cell)
    }
}
