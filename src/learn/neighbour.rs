//! One step of a recorded search, a neighbour at a time.
//!
//! A recording keeps only what changed. Why a neighbour was left alone is worked out here.

use super::pseudocode::Stage;
use crate::grid::{Direction, Point};
use crate::pathfinding::{Method, Move, Moves, Priority, Reopen, Revisit, Side, State, Stop};
use crate::review::working::{EstimateSum, StepSum, number};
use crate::scene::{Change, Label, Moment};

/// The neighbours of the cell that a step took, in the order that they were tried.
#[derive(Clone, Default)]
pub struct Expansion(pub Vec<Neighbour>);

#[derive(Clone, Copy)]
pub struct Neighbour {
    pub cell: Point,
    pub fate: Fate,
    pub step: StepSum,
    /// Its h, if it was opened or improved by a search that has one.
    pub h: Option<f64>,
    pub estimate: Option<EstimateSum>,
    method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Closed,
    /// It was open with this g, and stays as it was.
    Kept(f64),
    /// It was open with this g, and gets a new parent.
    Improved(f64),
    /// It was closed with this g, and is opened again.
    Reopened(f64),
    /// It is too far for this round of a search that deepens.
    Beyond,
    Opened,
}

impl Expansion {
    /// `moment` is a whole step of a search for `goals` from `start`.
    pub fn of(moment: Moment, moves: Moves, start: Point, goals: &[Point]) -> Self {
        let (settings, method) = (moment.settings(), moment.settings().method());
        let Some(current) = moment.current() else { return Self::default() };
        let targets = if current.side == Side::Forward { goals } else { &[start] };
        let changes = Vec::from_iter(moment.changes());
        if changes.is_empty() && targets.contains(&current.cell) {
            return Self::default();
        }
        let neighbour = |(cell, cost): (Point, f64)| {
            let change = changes.iter().find(|change| change.label.cell == cell);
            let fate = match change {
                Some(Change { old: None, .. }) => Fate::Opened,
                Some(Change { old: Some(old), .. })
                    if old.expanded_at().is_some_and(|step| step < moment.step()) =>
                {
                    Fate::Reopened(old.g)
                }
                Some(Change { old: Some(old), .. }) => Fate::Improved(old.g),
                None => {
                    match moment.label_after(current, Direction::between(current.cell, cell)?) {
                        Some(Label { closed: true, .. }) => Fate::Closed,
                        Some(Label { g, .. }) => Fate::Kept(g),
                        None => moment.round().map(|_| Fate::Beyond)?,
                    }
                }
            };
            let step =
                StepSum::new(moves, [current.cell, cell], (current.g, cost), method.accumulate);
            let h = change.and_then(|change| moment.numbers(change.label).h);
            let estimate = EstimateSum::new(cell, targets, moves, settings)
                .filter(|sum| h.is_some_and(|h| (sum.h() - h).abs() < 0.005));
            Some(Neighbour { cell, fate, step, h, estimate, method })
        };
        let state = State::new(current.cell, current.heading);
        let priced = |Move { to, cost }: Move| (to.cell, cost.to_f64());
        let steps: Vec<(Point, f64)> = match current.side {
            _ if settings.algorithm().jumps() => {
                changes.iter().map(|it| (it.label.cell, it.label.g - current.g)).collect()
            }
            Side::Backward => moves.predecessors(state, method.order).map(priced).collect(),
            _ => moves.successors(state, method.order).map(priced).collect(),
        };
        let mut neighbours = Vec::from_iter(steps.into_iter().filter_map(neighbour));
        let ends = |it: &Neighbour| method.stop == Stop::Opened && targets.contains(&it.cell);
        neighbours.truncate(neighbours.iter().position(ends).map_or(usize::MAX, |last| last + 1));
        Self(neighbours)
    }

    /// `moment` as it was when only so many neighbours had been tried.
    pub fn after<'a>(&self, moment: Moment<'a>, tried: usize) -> Moment<'a> {
        moment.after_changes(self.0.iter().take(tried).filter(|it| it.fate.is_change()).count())
    }

    /// The neighbour that was tried last, when so many have been.
    pub fn latest(&self, tried: usize) -> Option<&Neighbour> {
        self.0.get(tried.checked_sub(1)?)
    }
}

impl Fate {
    pub fn is_change(self) -> bool {
        matches!(self, Self::Improved(_) | Self::Reopened(_) | Self::Opened)
    }

    pub fn old_g(self) -> Option<f64> {
        if let Self::Kept(g) | Self::Improved(g) | Self::Reopened(g) = self {
            Some(g)
        } else {
            None
        }
    }
}

impl Neighbour {
    /// The line of the pseudocode that settles what becomes of it.
    pub fn stage(&self) -> Stage {
        match self.fate {
            Fate::Closed if self.method.reopen == Reopen::Never => Stage::SkipClosed,
            Fate::Closed | Fate::Kept(_) => Stage::SkipOpen,
            Fate::Beyond => Stage::SkipBeyond,
            Fate::Improved(_) | Fate::Reopened(_) => Stage::SetParent,
            Fate::Opened => Stage::Open,
        }
    }

    /// What becomes of it, and why.
    pub fn story(&self) -> String {
        let (cell, parent, g) = (self.cell, self.step.from, number(self.step.g()));
        match (self.fate, self.method.revisit) {
            (Fate::Beyond, _) => {
                format!("{cell} is beyond the bound, so it waits for a later round.")
            }
            (Fate::Reopened(old), _) => format!(
                "{cell} is closed with g {}. Through here it is only {g}, so it opens again.",
                number(old)
            ),
            (Fate::Closed, _) if self.method.reopen != Reopen::Never => {
                format!("{cell} is closed, and this way to it is no cheaper, so it is skipped.")
            }
            (Fate::Closed, _) => format!("{cell} is closed, so it is skipped."),
            (Fate::Kept(old), Revisit::IfCheaper) => format!(
                "{cell} is open with g {}. Through here it would be {g}, so it keeps its parent.",
                number(old)
            ),
            (Fate::Kept(_), _) => format!("{cell} is open already, so it keeps its parent."),
            (Fate::Improved(old), Revisit::IfCheaper) => format!(
                "{cell} is open with g {}. Through here it is only {g}, so {parent} becomes its parent.",
                number(old)
            ),
            (Fate::Improved(_), _) => {
                format!(
                    "{cell} is open already. It becomes the newest, with {parent} as its parent."
                )
            }
            (Fate::Opened, _) => {
                format!("{cell} is new, so it opens with {parent} as its parent.{}", self.sums())
            }
        }
    }

    /// How its numbers were worked out, with a space before each sentence.
    fn sums(&self) -> String {
        let (g, priority) = (self.step.working(), self.method.priority);
        let h = match (self.estimate, self.h) {
            (Some(sum), _) => format!("The goal is {} away, so h is {}", sum.gap(), sum.working()),
            (None, h) => format!("Its h is {}", number(h.unwrap_or_default())),
        };
        match priority {
            Priority::Oldest | Priority::Newest => String::new(),
            Priority::LowestG => format!(" Its g is {g}."),
            Priority::LowestH => format!(" {h}."),
            Priority::LowestF | Priority::NewestWithF => {
                let f = number(self.step.g() + self.h.unwrap_or_default());
                format!(" Its g is {g}. {h}, and f is {f}.")
            }
        }
    }
}
