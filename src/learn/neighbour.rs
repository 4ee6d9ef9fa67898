//! One step of a recorded search, a neighbour at a time.
//!
//! A recording keeps only what changed. Why a neighbour was left alone is worked out here.

use super::pseudocode::Stage;
use crate::grid::Point;
use crate::pathfinding::{
    Crossing, Method, Move, Moves, Priority, Reopen, Revisit, Side, State, Stop,
};
use crate::review::working::{EstimateSum, StepSum, number};
use crate::scene::{Change, Label, Moment};

/// The neighbours of the cell that a step took, in the order that they were tried.
#[derive(Clone, Default)]
pub struct Expansion(pub Vec<Neighbour>);

#[derive(Clone, Copy)]
pub struct Neighbour {
    pub cell: Point,
    pub way: Option<Crossing>,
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
        let mut changes = Vec::from_iter(moment.changes());
        // Two searches that have met stop on taking a cell, as one search does at its goal.
        let has_met = moment.is_last() && moment.algorithm().is_two_sided();
        if changes.is_empty() && (has_met || targets.contains(&current.cell)) {
            return Self::default();
        }
        let (ways, mut neighbours) = (ways_on(moment, moves, current), Vec::new());
        for (index, &(to, cost, way)) in ways.iter().enumerate() {
            let cell = to.cell;
            let step =
                StepSum::new(moves, [current.cell, cell], (current.g, cost), method.accumulate);
            let step = StepSum { is_by_link: way == Some(Crossing::Link), ..step };
            let is_there = |label: Label, state: State| {
                label.cell == state.cell
                    && (label.heading.is_none() || label.heading == state.heading)
            };
            // A link and a step may lead to one cell, and only the g tells which made a change.
            let next = changes.iter().position(|change| is_there(change.label, to));
            let is_own = |&at: &usize| {
                let label = changes[at].label;
                (label.g - step.g()).abs() <= 1e-6 * label.g
                    || !ways[index + 1..].iter().any(|later| is_there(label, later.0))
            };
            let change = next.filter(is_own).map(|at| changes.remove(at));
            let unchanged = || match next {
                Some(at) => Some(changes[at].old.map_or(Fate::Beyond, |old| Fate::Kept(old.g))),
                None => match moment.label_of_state(current.side, to) {
                    Some(Label { closed: true, .. }) => Some(Fate::Closed),
                    Some(Label { g, .. }) => Some(Fate::Kept(g)),
                    None => moment.round().map(|_| Fate::Beyond),
                },
            };
            let Some(fate) = change.map(|change| Fate::of(change, moment)).or_else(unchanged)
            else {
                continue;
            };
            let h = change.and_then(|change| moment.numbers(change.label).h);
            let estimate = EstimateSum::new(cell, targets, moves, settings)
                .filter(|sum| h.is_some_and(|h| (sum.h() - h).abs() < 0.005));
            neighbours.push(Neighbour { cell, way, fate, step, h, estimate, method });
        }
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

/// Where each move from the cell that was taken leads, and what it costs, in the order of trying.
fn ways_on(moment: Moment, moves: Moves, current: Label) -> Vec<(State, f64, Option<Crossing>)> {
    if moment.algorithm().jumps() {
        let jump = |Change { label, .. }| {
            (State::new(label.cell, label.heading), label.g - current.g, None)
        };
        return moment.changes().map(jump).collect();
    }
    let (state, order) =
        (State::new(current.cell, current.heading), moment.settings().method().order);
    let steps: Vec<Move> = match current.side {
        Side::Backward => moves.steps_into(state, order).collect(),
        _ => moves.steps_from(state, order).collect(),
    };
    let edge = |to: State| to.heading.filter(|&way| current.cell.step(way) != to.cell);
    let steps = steps.into_iter().map(|step| (step, edge(step.to).map(Crossing::Edge)));
    let links = moves.through_links(state, current.side).map(|link| (link, Some(Crossing::Link)));
    steps.chain(links).map(|(Move { to, cost }, way)| (to, cost.to_f64(), way)).collect()
}

impl Fate {
    fn of(change: Change, moment: Moment) -> Self {
        match change.old {
            None => Self::Opened,
            Some(old) if old.expanded_at().is_some_and(|step| step < moment.step()) => {
                Self::Reopened(old.g)
            }
            Some(old) => Self::Improved(old.g),
        }
    }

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

    /// How it is got to, unless that is plain to see, with a space after it.
    pub fn approach(&self) -> String {
        match self.way {
            None => String::new(),
            Some(Crossing::Edge(_)) => format!("A step round the edge leads to {}. ", self.cell),
            Some(Crossing::Link) => format!("A link joins {} and {}. ", self.step.from, self.cell),
        }
    }

    /// What becomes of it, and why.
    pub fn story(&self) -> String {
        self.approach() + &self.outcome()
    }

    fn outcome(&self) -> String {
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
