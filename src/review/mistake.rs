//! The mistakes that people make in a search by hand: what they probably thought, and a sentence
//! that explains it without giving the answer away.
//!
//! There is a type for each thing that can be wrong: the cell that is taken, a g, an h, an f and a
//! parent. `Display` gives the explanation, in whole sentences that call the cell "it".
//!
//! A quiz, a trace and a written table are all corrected from this one list. A number is judged
//! against a sum that the caller gives, so marking can go on from someone's own earlier numbers.

use std::fmt;

use super::working::{EstimateSum, StepSum, number};
use crate::Choice;
use crate::grid::{Cost, Grid, Point};
use crate::pathfinding::{Accumulate, Heuristic, Label, Method, Priority, Revisit, Stepper, Ties};

/// A cell that the search could not have taken next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongTake {
    Outside,
    Wall,
    Closed,
    NotOpen,
    /// The goal was taken, or the search stopped, as soon as the goal was seen.
    StoppedOnSight(Priority),
    LowestH {
        g: f64,
        h: f64,
    },
    LowestG {
        g: f64,
        h: f64,
        priority: Priority,
    },
    /// It is as good as the best, but a rule for ties is in force.
    LostTie(Ties),
    NotFirst {
        rank: f64,
        priority: Priority,
    },
}

/// A wrong g by way of one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongG {
    StepAlone(StepSum),
    OldG(StepSum),
    OtherStep(StepSum),
    GroundIgnored(StepSum),
    OtherG(StepSum),
}

/// A wrong estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongH {
    CellsCounted(EstimateSum),
    OtherHeuristic(EstimateSum, Heuristic),
    OtherH(EstimateSum),
}

/// An f that is not the sum of this g and this h.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongF {
    g: f64,
    h: f64,
}

/// A parent that was changed, kept or followed wrongly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongParent {
    CheaperWayMissed {
        old: f64,
        new: f64,
    },
    NoCheaper {
        old: f64,
        new: f64,
    },
    FirstParentStays,
    NewestParentWins,
    /// In following the parents back, another cell than the parent of this one.
    NotTheParent(Point),
}

/// Whether a number that someone wrote is the right one. One of up to one decimal place must be
/// exact. Any other may be rounded, and a long one also worked out with 1.41 for √2.
pub(super) fn agrees(given: f64, right: f64) -> bool {
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-7;
    let slack: f64 = match [right * 10.0, right * 100.0].map(is_whole) {
        [true, _] => 0.0,
        [false, true] => 0.05,
        [false, false] => 0.1,
    };
    (given - right).abs() < slack.min(right / 20.0) + 1e-9
}

impl StepSum {
    /// Whether a g that someone wrote is this sum. It may be worked out from the numbers as they are
    /// shown, which on very costly ground is far from exact: 1.41 × 250 is out by more than 1.
    pub fn gives(self, given: f64) -> bool {
        let shown = |number: f64| (number * 100.0).round() / 100.0;
        let length = self.length(self.is_diagonal());
        let turn = self.cost - length * self.ground;
        let sum = shown(self.from_g) + shown(length) * shown(self.ground) + turn;
        let is_as_shown = (given - sum).abs() < 0.0051;
        agrees(given, self.g())
            || is_as_shown && self.accumulate == Accumulate::Cost && !self.is_by_link
    }
}

impl WrongTake {
    /// Why someone may have taken `cell`, which `search` could not have taken next.
    pub fn of(
        cell: Point,
        search: &Stepper,
        grid: &Grid,
        goals: &[Point],
        Method { priority, ties, .. }: Method,
    ) -> Self {
        let open = search.labels_at(cell).filter(|label| label.is_open);
        let Some(label) = open.min_by_key(|label| label.rank) else {
            return match search.labels_at(cell).next() {
                Some(_) => Self::Closed,
                None if grid.is_free(cell) => Self::NotOpen,
                None if grid.size().contains(cell) => Self::Wall,
                None => Self::Outside,
            };
        };
        let is_lowest = |of: fn(Label) -> Cost| search.open_labels().all(|it| of(it) >= of(label));
        let [g, h, rank] = [label.g, label.h, label.rank].map(Cost::to_f64);
        match priority {
            _ if search.candidates().contains(&label) => Self::LostTie(ties),
            _ if goals.contains(&cell) => Self::StoppedOnSight(priority),
            Priority::LowestF if is_lowest(|it| it.h) => Self::LowestH { g, h },
            Priority::LowestF | Priority::LowestH if is_lowest(|it| it.g) => {
                Self::LowestG { g, h, priority }
            }
            _ => Self::NotFirst { rank, priority },
        }
    }
}

impl fmt::Display for WrongTake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Outside => "It is outside the map.".to_owned(),
            Self::Wall => "It is a wall, and no step can enter a wall.".to_owned(),
            Self::Closed => {
                "It is closed: the search has taken it already. Only an open cell can be taken."
                    .to_owned()
            }
            Self::NotOpen => "It is not open yet. A cell opens when one of its neighbours is \
                              taken, and only an open cell can be taken."
                .to_owned(),
            Self::StoppedOnSight(priority) if priority.counts_steps() => {
                "The goal is open, but it waits for its turn like any other cell.".to_owned()
            }
            Self::StoppedOnSight(priority) => format!(
                "Seeing the goal is not enough. Another open cell has a lower {}, and may still \
                 lead to a cheaper way there.",
                letter(priority)
            ),
            Self::LowestH { g, h } => format!(
                "It looks nearest the goal, with h {}, but it cost g {} to get there. Add the \
                 two: another open cell has an f below {}.",
                number(h),
                number(g),
                number(g + h)
            ),
            Self::LowestG { g, h, priority: Priority::LowestF } => format!(
                "It is the cheapest to reach, with g {}, but it has h {} still to go. Add the \
                 two: another open cell has an f below {}.",
                number(g),
                number(h),
                number(g + h)
            ),
            Self::LowestG { h, .. } => format!(
                "It is the cheapest to reach, but this search goes by h alone, and another open \
                 cell has an h below {}.",
                number(h)
            ),
            Self::LostTie(ties) => format!("It ties for first place. {}.", ties.summary()),
            Self::NotFirst { rank, priority: Priority::Oldest } => format!(
                "It is {} steps from the start, and a nearer open cell has waited longer.",
                number(rank)
            ),
            Self::NotFirst { priority: Priority::Newest, .. } => {
                "Another cell was opened after it, and this search takes the newest.".to_owned()
            }
            Self::NotFirst { rank, priority } => {
                let letter = letter(priority);
                format!(
                    "Its {letter} is {}, and another open cell has a lower {letter}.",
                    number(rank)
                )
            }
        })
    }
}

impl WrongG {
    /// What is wrong, if anything, with a g by way of one step. The cell may have had an `old` g.
    pub fn of(given: f64, sum: StepSum, old: Option<f64>) -> Option<Self> {
        let (ground, is_diagonal) = (sum.ground, sum.is_diagonal());
        let is_from = |cost: f64| {
            sum.accumulate != Accumulate::Steps
                && !sum.is_by_link
                && agrees(given, StepSum { cost, ..sum }.g())
        };
        let thoughts = [
            (old.is_some_and(|old| agrees(given, old)), Self::OldG(sum)),
            (agrees(given, sum.g() - sum.from_g), Self::StepAlone(sum)),
            (is_from(sum.length(is_diagonal)), Self::GroundIgnored(sum)),
            (is_from(sum.length(!is_diagonal) * ground), Self::OtherStep(sum)),
        ];
        let thought = thoughts.into_iter().find_map(|(fits, thought)| fits.then_some(thought));
        (!sum.gives(given)).then(|| thought.unwrap_or(Self::OtherG(sum)))
    }
}

impl fmt::Display for WrongG {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::StepAlone(sum) => {
                format!(
                    "That is the last step alone, and g is the whole way from the start. {}",
                    sum.recipe()
                )
            }
            Self::OldG(sum) => {
                format!("That is the g that it has now, by its old parent. {}", sum.recipe())
            }
            Self::OtherStep(sum) => {
                let other = if sum.is_diagonal() { "straight" } else { "diagonal" };
                format!("That is the price of a {other} step. {}", sum.recipe())
            }
            Self::GroundIgnored(sum) => {
                format!("That leaves out the cost of the ground. {}", sum.recipe())
            }
            Self::OtherG(sum) => sum.instruction(),
        })
    }
}

impl WrongH {
    pub fn of(given: f64, sum: EstimateSum) -> Option<Self> {
        let others =
            [Heuristic::Manhattan, Heuristic::Chebyshev, Heuristic::Octile, Heuristic::Euclidean];
        Some(match others.into_iter().find(|&other| agrees(given, sum.by(other))) {
            _ if agrees(given, sum.h()) => return None,
            Some(other) => Self::OtherHeuristic(sum, other),
            None if agrees(given * sum.unit(), sum.h()) => Self::CellsCounted(sum),
            None => Self::OtherH(sum),
        })
    }
}

impl fmt::Display for WrongH {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::CellsCounted(sum) => {
                format!("That counts steps, and h is a cost. {}", sum.recipe())
            }
            Self::OtherHeuristic(sum, other) => {
                let thought = match other {
                    Heuristic::Manhattan => "adds the columns and the rows",
                    Heuristic::Chebyshev => "counts only the longer side",
                    Heuristic::Euclidean => "is the straight line",
                    _ => "uses diagonal steps",
                };
                format!("That {thought}. {}", sum.recipe())
            }
            Self::OtherH(sum) => format!("h ignores walls and costly ground. {}", sum.recipe()),
        })
    }
}

impl WrongF {
    pub fn of(given: f64, g: f64, h: f64) -> Option<Self> {
        (!agrees(given, g + h)).then_some(Self { g, h })
    }
}

impl fmt::Display for WrongF {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "f is g plus h, and here g is {} and h is {}.", number(self.g), number(self.h))
    }
}

impl WrongParent {
    /// What is wrong, if anything, with giving an open cell a new parent or leaving its old one,
    /// when a way of cost `new` is found to it.
    pub fn of(is_changed: bool, old: f64, new: f64, revisit: Revisit) -> Option<Self> {
        let (is_due, mistake) = match revisit {
            Revisit::Never => (false, Self::FirstParentStays),
            Revisit::Always => (true, Self::NewestParentWins),
            Revisit::IfCheaper if new < old - 1e-9 => (true, Self::CheaperWayMissed { old, new }),
            Revisit::IfCheaper => (false, Self::NoCheaper { old, new }),
        };
        (is_changed != is_due).then_some(mistake)
    }
}

impl fmt::Display for WrongParent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::CheaperWayMissed { old, new } => format!(
                "The new way costs {}, and the old one {}. An open cell always keeps the cheaper.",
                number(new),
                number(old)
            ),
            Self::NoCheaper { old, new } => format!(
                "The new way costs {}, and the old one {}. Only a cheaper way changes a parent.",
                number(new),
                number(old)
            ),
            Self::FirstParentStays => {
                "In this search a cell keeps its first parent, whatever a later way costs."
                    .to_owned()
            }
            Self::NewestParentWins => {
                "In this search an open cell takes a new parent each time that it is seen."
                    .to_owned()
            }
            Self::NotTheParent(child) => {
                format!(
                    "The arrow in {child} points to its parent, the cell that it was reached from."
                )
            }
        })
    }
}

/// The number that the open list goes by.
fn letter(priority: Priority) -> &'static str {
    match priority {
        Priority::LowestF => "f",
        Priority::LowestH => "h",
        _ => "g",
    }
}
