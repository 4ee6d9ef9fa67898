//! Each algorithm in a dozen short lines, and which of them is running.

use crate::pathfinding::{Accumulate, Priority, Reopen, Revisit, Settings, Stop};

/// What a line does. Not every algorithm has a line for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Begin,
    Loop,
    Take,
    Stop,
    Neighbours,
    SkipClosed,
    AddStep,
    SkipOpen,
    SkipBeyond,
    SetParent,
    Open,
    Deepen,
    NoPath,
}

pub struct Line {
    pub stage: Stage,
    /// How many loops it is in.
    pub depth: usize,
    pub text: &'static str,
}

/// The lines of the search with these settings, which are effective.
pub fn lines(settings: Settings) -> Vec<Line> {
    let (algorithm, method) = (settings.algorithm(), settings.method());
    let (is_two_sided, stops_early) = (algorithm.is_two_sided(), method.stop == Stop::Opened);
    let uses_g = method.priority.has_f() || method.priority == Priority::LowestG || method.deepens;
    let begin = match (is_two_sided, uses_g) {
        _ if method.deepens && method.priority.has_f() => "bound = h; open the start",
        _ if method.deepens => "bound = 0; open the start",
        (true, _) => "open both ends, with g = 0",
        (false, true) => "open the start, with g = 0",
        (false, false) => "open the start",
    };
    let (take, open) = match method.priority {
        Priority::LowestF if is_two_sided => ("one side takes lowest f", "open it, with f = g + h"),
        Priority::LowestF => ("take lowest f, close it", "open it, with f = g + h"),
        Priority::LowestG => ("take lowest g, close it", "open it"),
        Priority::LowestH => ("take lowest h, close it", "open it, with its h"),
        Priority::Oldest => ("take the oldest, close it", "open it, as the newest"),
        Priority::Newest | Priority::NewestWithF => {
            ("take the newest, close it", "open it, as the newest")
        }
    };
    let stop = match (is_two_sided, stops_early) {
        (true, true) => "if the sides touch, stop",
        (true, false) => "stop at the best meeting",
        (false, _) => "if it is the goal, stop",
    };
    let add = match method.accumulate {
        Accumulate::Nothing => "g = the step alone",
        Accumulate::Steps => "g = cell's g + 1",
        _ => "g = cell's g + the step",
    };
    let skip = match method.revisit {
        Revisit::IfCheaper => Some("if no cheaper, skip it"),
        Revisit::Never => Some("if open, skip it"),
        Revisit::Always => None,
    };
    let beyond =
        if method.priority.has_f() { "if f > bound, skip it" } else { "if g > bound, skip it" };
    let each = if algorithm.jumps() { "for each jump point:" } else { "for each neighbour:" };
    let all = [
        (Stage::Begin, 0, Some(begin)),
        (Stage::Loop, 0, Some("while any cell is open:")),
        (Stage::Take, 1, Some(take)),
        (Stage::Stop, 1, (!stops_early).then_some(stop)),
        (Stage::Neighbours, 1, Some(each)),
        (Stage::SkipClosed, 2, (method.reopen == Reopen::Never).then_some("if closed, skip it")),
        (Stage::AddStep, 2, uses_g.then_some(add)),
        (Stage::SkipOpen, 2, skip),
        (Stage::SkipBeyond, 2, method.deepens.then_some(beyond)),
        (Stage::SetParent, 2, Some(if uses_g { "set its g and parent" } else { "set its parent" })),
        (Stage::Open, 2, Some(open)),
        (Stage::Stop, 2, stops_early.then_some(stop)),
        (Stage::Deepen, 0, method.deepens.then_some("raise the bound, and redo")),
        (
            Stage::NoPath,
            0,
            Some(if method.deepens {
                "if all was seen, no path"
            } else {
                "if none is open, no path"
            }),
        ),
    ];
    all.into_iter()
        .filter_map(|(stage, depth, text)| Some(Line { stage, depth, text: text? }))
        .collect()
}
