//! A step of a search, and a cell's numbers, in words that fit the algorithm.

use pathlight::grid::{Diagonal, Grid, Point};
use pathlight::pathfinding::{Algorithm, Side};

use crate::scene::{Change, Label, Moment, Numbers, Solution};

/// `g 9.24 + h 14.07 = f 23.31`, or as much of it as the algorithm has.
pub fn numbers(moment: Moment, label: Label) -> String {
    match moment.numbers(label) {
        Numbers { g, .. } if moment.is_unsorted() => format!("depth {g:.0}"),
        Numbers { g, h: Some(h), f: Some(f) } => format!("g {g:.2} + h {h:.2} = f {f:.2}"),
        Numbers { g, h: Some(h), f: None } => format!("h {h:.2} (g {g:.2} unused)"),
        Numbers { g, h: None, .. } => format!("g {g:.2}"),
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
pub fn step(grid: &Grid, rule: Diagonal, solution: &Solution, moment: Moment) -> Vec<String> {
    let is_two_sided = moment.algorithm() == Algorithm::Bidirectional;
    let Some(current) = moment.current() else {
        let (start, goal) = (solution.outcome.start(), solution.outcome.goal());
        return vec![if is_two_sided {
            format!("The start {start} and the goal {goal} each begin an open list.")
        } else {
            format!("The open list begins with the start, {start}.")
        }];
    };
    let mut sentences = vec![taken(moment, current)];
    let changes: Vec<Change> = moment.changes().collect();
    sentences.extend(changed(moment, &changes));

    let has_path = solution.outcome.path().is_some();
    if !(moment.is_last() && has_path) {
        if moment.algorithm() != Algorithm::JumpPoint {
            let is_changed = |cell: &Point| changes.iter().any(|change| change.label.cell == *cell);
            let others = grid.neighbours(current.cell, rule).filter(|cell| !is_changed(cell));
            sentences.extend(left(moment, current.side, others));
        } else if changes.is_empty() {
            sentences.push("No jump found a new or cheaper jump point.".to_owned());
        }
    }
    if moment.is_last() {
        let ending = match (has_path, is_two_sided) {
            (true, false) => "That is the goal.",
            (true, true) => "The searches have met, and no open cell promises better.",
            (false, _) => "The open list is empty.",
        };
        sentences.push(ending.to_owned());
    }
    sentences
}

fn taken(moment: Moment, current: Label) -> String {
    let (line, waiting) = moment.recording().at(moment.step() - 1).open_list(current.side, 2);
    let (measure, rank) = moment.numbers(current).rank();
    let rival = line.get(1).filter(|&&rival| moment.numbers(rival).rank().1 == rank);
    let letter = measure.letter();
    let why = match (moment.algorithm(), rival) {
        _ if waiting == 1 => "the only open cell".to_owned(),
        (Algorithm::BreadthFirst, _) => "the oldest in the queue".to_owned(),
        (Algorithm::DepthFirst, _) => "the top of the stack".to_owned(),
        (_, None) => format!("lowest {letter}, {rank:.2}"),
        (_, Some(rival)) => {
            format!("lowest {letter}, {rank:.2}; tied with {}, but newer", rival.cell)
        }
    };
    let who = match (moment.algorithm(), current.side) {
        (Algorithm::Bidirectional, Side::Backward) => "The goal's side took",
        (Algorithm::Bidirectional, _) => "The start's side took",
        _ => "Took",
    };
    format!("{who} {}: {why}.", current.cell)
}

fn changed(moment: Moment, changes: &[Change]) -> impl Iterator<Item = String> {
    let opened = changes.iter().filter(|change| change.old_g.is_none());
    let verb = if moment.algorithm() == Algorithm::JumpPoint { "Jumped to" } else { "Opened" };
    let opened = list(opened.map(|change| change.label.cell)).map(|list| format!("{verb} {list}."));

    let again = changes.iter().filter_map(|change| Some((change.label, change.old_g?)));
    let again = if moment.algorithm() == Algorithm::DepthFirst {
        list(again.map(|(label, _)| label.cell)).map(|list| format!("Moved {list} to the top."))
    } else {
        list(again.map(|(Label { cell, g: new, .. }, old)| format!("{cell} (g {old:.2}→{new:.2})")))
            .map(|list| format!("Improved {list}."))
    };
    opened.into_iter().chain(again)
}

/// The neighbours that the step did not change, and why.
fn left(moment: Moment, side: Side, cells: impl Iterator<Item = Point>) -> Option<String> {
    let (closed, open): (Vec<Point>, Vec<Point>) =
        cells.partition(|&cell| moment.label_of(side, cell).is_some_and(|label| label.closed));
    let why_open = match moment.algorithm() {
        Algorithm::BreadthFirst | Algorithm::Greedy | Algorithm::Naive => "already open",
        _ => "no cheaper",
    };
    let groups = [(open, why_open), (closed, "closed")].into_iter();
    let groups = groups.filter_map(|(cells, why)| Some(format!("{} ({why})", list(cells)?)));
    let groups: Vec<String> = groups.collect();
    (!groups.is_empty()).then(|| format!("Left alone {}.", groups.join(", ")))
}

/// The items parted by spaces, if there are any.
fn list(items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    (!items.is_empty()).then(|| items.join(" "))
}
