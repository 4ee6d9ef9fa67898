//! A step of a search, and a cell's numbers, in words that fit the algorithm.

use std::collections::HashSet;

use crate::grid::{Point, Rules};
use crate::pathfinding::{Moves, Outcome, Priority, Revisit, Side, State, Stop, Ties};
use crate::scene::words::number;
use crate::scene::{Change, Label, Moment, Numbers, Scene};

/// `g 9.24 + h 14.07 = f 23.31`, or as much of it as the algorithm has.
pub fn numbers(moment: Moment, label: Label) -> String {
    let Numbers { g, h, f } = moment.numbers(label);
    match (number(g), h.map(number), f.map(number)) {
        (g, ..) if moment.is_unsorted() => format!("depth {g}"),
        (g, Some(h), Some(f)) => format!("g {g} + h {h} = f {f}"),
        (g, Some(h), None) => format!("h {h} (g {g} unused)"),
        (g, None, _) => format!("g {g}"),
    }
}

/// `closed, reached from 11,6`.
pub fn standing(moment: Moment, label: Label) -> String {
    let state = if label.closed { "closed" } else { "open" };
    match (moment.parent(label), label.side) {
        (Some(parent), Side::Backward) => format!("{state}, G's side, from {}", parent.cell),
        (Some(parent), _) => format!("{state}, reached from {}", parent.cell),
        (None, Side::Backward) => format!("{state}, the goal"),
        (None, _) => format!("{state}, the start"),
    }
}

/// What the step did, a sentence each: the cell taken and why, then what became of its neighbours.
pub fn step(scene: &Scene, outcome: &Outcome, moment: Moment) -> Vec<String> {
    let (settings, is_two_sided) = (moment.settings(), moment.algorithm().is_two_sided());
    let Some(current) = moment.current() else {
        let start = outcome.start();
        let beginning = match is_two_sided {
            true => format!("The start {start} and the goal each begin an open list."),
            false => format!("The open list begins with the start, {start}."),
        };
        let conventions = crate::scene::words::conventions(settings, outcome.rules());
        return [beginning].into_iter().chain(conventions).collect();
    };
    let mut sentences = vec![taken(moment, current)];
    let changes: Vec<Change> = moment.changes().collect();
    sentences.extend(changed(moment, &changes));

    let has_path = outcome.path().is_some();
    if !(moment.is_last() && has_path) {
        if !moment.algorithm().jumps() {
            sentences.extend(unchanged(scene, outcome.rules(), moment, current));
            let next = moment.recording().at(moment.step() + 1);
            let ends_round = !moment.is_last() && next.begins_round();
            sentences.extend(ends_round.then(|| "Nothing is open, so this round ends.".to_owned()));
        } else if changes.is_empty() {
            sentences.push("No jump found a new or cheaper jump point.".to_owned());
        }
    }
    if moment.is_last() {
        let ending = match (has_path, is_two_sided, settings.conventions().stop()) {
            (false, ..) => "The open list is empty.",
            (true, false, Stop::Opened) => "The goal has been opened, so the search stops.",
            (true, false, _) => "That is the goal.",
            (true, true, Stop::Opened) => "The searches have touched, so they stop.",
            (true, true, _) => "The searches have met, and no open cell promises better.",
        };
        sentences.push(ending.to_owned());
    }
    sentences
}

/// The same for a step of someone else's search, whose way of breaking ties is unknown.
pub fn traced_step(scene: &Scene, rules: Rules, moment: Moment) -> Vec<String> {
    let Some(current) = moment.current() else {
        return vec!["The open list begins with the start.".to_owned()];
    };
    if current.expanded_at() != Some(moment.step()) {
        return vec![format!("Took {} again, which changes nothing.", current.name())];
    }
    let changes: Vec<Change> = moment.changes().collect();
    let taken = format!("Took {}: {}.", current.name(), numbers(moment, current));
    let rest = changed(moment, &changes).chain(unchanged(scene, rules, moment, current));
    [taken].into_iter().chain(rest).collect()
}

/// The cell that the step took, and why.
pub fn taken(moment: Moment, current: Label) -> String {
    let (line, waiting) = moment.recording().at(moment.step() - 1).open_list(current.side, 2);
    let (measure, rank) = moment.numbers(current).rank();
    let position = moment.position(current);
    let rival = line.get(1).filter(|&&rival| moment.position(rival).rank == position.rank);
    let lowest = format!("lowest {}, {}", measure.letter(), number(rank));
    let why = match (moment.algorithm().priority(), rival) {
        _ if moment.begins_round() => "the start, again with a higher bound".to_owned(),
        _ if waiting == 1 => "the only open cell".to_owned(),
        (Priority::Oldest, _) => "the oldest in the queue".to_owned(),
        (Priority::Newest | Priority::NewestWithF, _) => "the top of the stack".to_owned(),
        (_, None) => lowest,
        (_, Some(&rival)) => {
            let advantage = match moment.settings().ties() {
                Ties::Newest => "newer",
                _ if position.h < moment.position(rival).h => "its h is lower",
                _ => "older",
            };
            format!("{lowest}; tied with {}, but {advantage}", rival.name())
        }
    };
    let who = match (moment.algorithm().is_two_sided(), current.side) {
        (true, Side::Backward) => "The goal's side took",
        (true, _) => "The start's side took",
        (false, _) => "Took",
    };
    format!("{who} {}: {why}.", current.name())
}

fn changed(moment: Moment, changes: &[Change]) -> impl Iterator<Item = String> {
    let opened = changes.iter().filter(|change| change.old.is_none());
    let verb = if moment.algorithm().jumps() { "Jumped to" } else { "Opened" };
    let opened = list(opened.map(|change| change.label.cell)).map(|list| format!("{verb} {list}."));

    let again = changes.iter().filter_map(|change| Some((change.label, change.old?)));
    let again = if moment.settings().revisit() == Revisit::Always {
        list(again.map(|(label, _)| label.cell)).map(|list| format!("Moved {list} to the top."))
    } else {
        list(
            again.map(|(new, old)| format!("{} (g {}→{})", new.cell, number(old.g), number(new.g))),
        )
        .map(|list| format!("Improved {list}."))
    };
    opened.into_iter().chain(again)
}

/// The neighbours that the step did not change, and why.
fn unchanged(scene: &Scene, rules: Rules, moment: Moment, current: Label) -> Option<String> {
    let moves = Moves { grid: scene.clearance.unwrap_or(scene.grid), rules: &rules };
    let (from, order) =
        (State::new(current.cell, current.heading), moment.settings().conventions().order());
    let mut reached: Vec<State> = match current.side {
        Side::Backward => moves.predecessors(from, order).map(|it| it.to).collect(),
        _ => moves.successors(from, order).map(|it| it.to).collect(),
    };
    // A link and a step may lead to one cell.
    let mut seen = HashSet::new();
    reached.retain(|state| seen.insert(state.cell));
    let (closed, open): (Vec<Label>, Vec<Label>) = (reached.iter())
        .filter_map(|&state| moment.label_of_state(current.side, state))
        .filter(|&label| moment.parent(label) != Some(current))
        .partition(|label| label.closed);
    let why_open = match moment.settings().revisit() {
        Revisit::Never => "already open",
        _ => "no cheaper",
    };
    let describe = |(labels, why): (Vec<Label>, &str)| {
        Some(format!("{} ({why})", list(labels.iter().map(|label| label.cell))?))
    };
    let mut groups: Vec<String> =
        [(open, why_open), (closed, "closed")].into_iter().filter_map(describe).collect();
    let is_beyond = |&cell: &Point| moment.round().is_some() && moment.label(cell).is_none();
    let beyond = list(reached.iter().map(|state| state.cell).filter(is_beyond));
    groups.extend(beyond.map(|cells| format!("{cells} (beyond the bound)")));
    (!groups.is_empty()).then(|| format!("Left alone {}.", groups.join(", ")))
}

/// The items separated by spaces, if there are any.
fn list(items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    (!items.is_empty()).then(|| items.join(" "))
}
