//! The choices among equal answers, in which one textbook or course differs from another.

use std::{fmt, str::FromStr};

use crate::Choice;
use crate::grid::{Diagonal, Direction};

/// The order of neighbours, how ties break, when a search stops, whether it reopens a closed cell,
/// and how it counts.
///
/// ```
/// use pathlight::pathfinding::{Conventions, Settings, Ties};
///
/// let on_paper = Conventions::default().with_order("left,down".parse()?).with_ties(Ties::Oldest);
/// let settings = Settings::default().with_conventions(on_paper);
/// assert_eq!(settings.conventions().order().to_string(), "left,down");
/// # Ok::<(), pathlight::pathfinding::OrderError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Conventions {
    order: Order,
    ties: Ties,
    stop: Stop,
    reopens: bool,
    /// The goal is not counted as expanded.
    omits_goal: bool,
    /// Depth-first search does not push an open cell again.
    pub(crate) pushes_once: bool,
}

impl Conventions {
    /// These conventions with another order of neighbours.
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// These conventions with another way to break ties.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// These conventions with another moment to stop.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// These conventions for an A* that opens a closed cell again when it finds a cheaper way to it,
    /// or that does not. One that does finds the shortest path with any admissible heuristic.
    #[must_use]
    pub fn with_reopen(self, reopens: bool) -> Self {
        Self { reopens, ..self }
    }

    /// Whether A* opens a closed cell again when it finds a cheaper way to it.
    pub fn reopens(self) -> bool {
        self.reopens
    }

    /// The order in which neighbours are tried.
    pub fn order(self) -> Order {
        self.order
    }

    /// Which of several open cells of equal rank is taken.
    pub fn ties(self) -> Ties {
        self.ties
    }

    /// When the search stops.
    pub fn stop(self) -> Stop {
        self.stop
    }

    #[must_use]
    pub(crate) fn with_goal_counted(self, is_counted: bool) -> Self {
        Self { omits_goal: !is_counted, ..self }
    }

    #[must_use]
    pub(crate) fn with_one_push(self, pushes_once: bool) -> Self {
        Self { pushes_once, ..self }
    }

    /// Whether taking the goal counts as expanding it. Only a [`Preset`] turns this off.
    pub(crate) fn counts_goal(self) -> bool {
        !self.omits_goal
    }
}

/// The order in which neighbours are tried. It is written and parsed as the first few directions,
/// such as `up,down`. The rest follow in the order of [`Direction::ALL`], which is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 8]);

/// The directions are not an [`Order`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// A word is not a direction.
    #[error(
        "expected directions separated by commas, from up, right, down, left, up-right, \
         down-right, down-left and up-left"
    )]
    Unknown,
    /// This direction is given twice.
    #[error("{} is given twice; name each direction at most once", .0.name())]
    Repeated(Direction),
}

impl Order {
    pub(crate) const USUAL: Self = Self(Direction::ALL);

    /// The order that begins with these directions.
    pub fn new(first: &[Direction]) -> Result<Self, OrderError> {
        match first.iter().enumerate().find(|&(index, one)| first[..index].contains(one)) {
            Some((_, &repeated)) => Err(OrderError::Repeated(repeated)),
            None => Ok(Self::beginning_with(first)),
        }
    }

    fn beginning_with(first: &[Direction]) -> Self {
        let mut all = Direction::ALL;
        all.sort_by_key(|one| first.iter().position(|named| named == one).unwrap_or(first.len()));
        Self(all)
    }

    /// The order of a program that forgot these steps: another is tried again in their places.
    pub(crate) fn without(self, missing: &[Direction]) -> Self {
        let other = self.0.into_iter().find(|step| !missing.contains(step)).unwrap_or(self.0[0]);
        Self(self.0.map(|step| if missing.contains(&step) { other } else { step }))
    }

    /// All eight directions, in order.
    #[inline]
    pub fn directions(self) -> [Direction; 8] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::USUAL
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needed = (1..8).find(|&count| Self::beginning_with(&self.0[..count]) == *self);
        let names: Vec<_> = self.0[..needed.unwrap_or(8)].iter().map(|one| one.name()).collect();
        f.pad(&names.join(","))
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let first: Option<Vec<_>> =
            words.map(|word| Direction::from_name(&word.to_lowercase())).collect();
        Self::new(&first.filter(|first| !first.is_empty()).ok_or(OrderError::Unknown)?)
    }
}

/// Which of several open cells of equal rank is taken. An improved cell counts as newly put in.
/// Breadth-first and depth-first search keep their own order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The one that was put in last.
    #[default]
    Newest,
    /// The one that was put in first.
    Oldest,
    /// The one with the lowest estimate, and then the oldest.
    LowestH,
}

impl Choice for Ties {
    const ALL: &'static [Self] = &[Self::Newest, Self::Oldest, Self::LowestH];

    fn name(self) -> &'static str {
        match self {
            Self::Newest => "newest",
            Self::Oldest => "oldest",
            Self::LowestH => "lowest-h",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Newest => "Of tied cells, the one opened or improved last is taken",
            Self::Oldest => "Of tied cells, the one opened or improved first is taken",
            Self::LowestH => "Of tied cells, the one with the lowest h is taken, then the oldest",
        }
    }
}

/// When a search stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// When the goal is taken from the open list.
    #[default]
    Taken,
    /// As soon as the goal is put on the open list, or two searches first touch.
    Opened,
}

impl Choice for Stop {
    const ALL: &'static [Self] = &[Self::Taken, Self::Opened];

    fn name(self) -> &'static str {
        match self {
            Self::Taken => "taken",
            Self::Opened => "opened",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Taken => "The search stops when it takes the goal from the open list",
            Self::Opened => "The search stops as soon as it sees the goal, which can be too soon",
        }
    }
}

/// The diagonal rule and the conventions of a course, under which its published counts come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The Pacman projects of UC Berkeley's CS 188.
    Cs188,
    /// The mazes of Harvard's CS50 AI.
    Cs50,
}

impl Preset {
    /// The course's diagonal rule.
    pub fn diagonal(self) -> Diagonal {
        Diagonal::Never
    }

    /// The course's conventions.
    pub fn conventions(self) -> Conventions {
        use Direction::{Down, Left, Right, Up};
        let usual = Conventions::default();
        match self {
            Self::Cs188 => {
                let order = Order::beginning_with(&[Up, Down, Right, Left]);
                Conventions { order, ties: Ties::Oldest, omits_goal: true, ..usual }
            }
            Self::Cs50 => {
                let order = Order::beginning_with(&[Up, Down, Left, Right]);
                Conventions { order, pushes_once: true, ..usual }
            }
        }
    }
}

impl Choice for Preset {
    const ALL: &'static [Self] = &[Self::Cs188, Self::Cs50];

    fn name(self) -> &'static str {
        match self {
            Self::Cs188 => "cs188",
            Self::Cs50 => "cs50",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Cs188 => {
                "Berkeley's Pacman: no diagonals; up, down, right, left; oldest first; the goal is not counted"
            }
            Self::Cs50 => {
                "Harvard's mazes: no diagonals; up, down, left, right; depth-first search pushes a cell once"
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_that_are_not_named_follow_in_the_usual_order() {
        let order: Order = "Down-Left, left".parse().unwrap();
        let names = order.directions().map(Choice::name).join(" ");
        assert_eq!(names, "down-left left up right down up-right down-right up-left");
        assert_eq!(order.to_string().parse(), Ok(order));
        assert_eq!("up,left,up".parse::<Order>(), Err(OrderError::Repeated(Direction::Up)));
        for text in ["", ",", "up,sideways"] {
            assert_eq!(text.parse::<Order>(), Err(OrderError::Unknown), "{text}");
        }
    }
}
