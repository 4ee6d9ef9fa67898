//! Someone else's path or trace, as marks on the map and in words.

use super::words;
use crate::Choice;
use crate::grid::{Point, Rules};
use crate::pathfinding::{Path, Settings, Stop};
use crate::review::{Finding, Fit, Review, SearchBug, TraceReview};

/// Someone else's cells, which may be illegal and may leave the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GivenPath {
    pub cells: Vec<Point>,
    /// The first wrong cell.
    pub fault: Option<Point>,
    /// Where it should have gone instead.
    pub better: Vec<Point>,
}

impl From<&Review> for GivenPath {
    fn from(review: &Review) -> Self {
        Self { cells: review.cells.clone(), fault: review.fault(), better: Vec::new() }
    }
}

impl From<&TraceReview> for GivenPath {
    /// The two cells of the wrong step.
    fn from(review: &TraceReview) -> Self {
        let best = review.wrong_step.and_then(|wrong| wrong.best).map(|(cell, _)| cell);
        let fault = review.wrong_step.map(|wrong| wrong.cell);
        Self { cells: Vec::new(), fault, better: Vec::from_iter(best) }
    }
}

/// What is wrong with a path, as a clause.
pub fn reason(review: &Review) -> Option<String> {
    let least = review.shortest.as_ref().map_or(0.0, Path::cost);
    Some(match &review.finding {
        Finding::Optimal(_) | Finding::Unreachable => return None,
        Finding::Missed => {
            format!("no path was given, but there is one of cost {}", words::number(least))
        }
        Finding::Illegal { reason, .. } => reason.clone(),
        Finding::Longer { path, index } => {
            let excess = words::excess(path.cost(), least);
            let (from, to) = (path.cells()[index - 1], path.cells()[*index]);
            format!("{excess}; its first wasted step is from {from} to {to}")
        }
    })
}

/// The verdict on a path, as a sentence.
pub fn verdict(review: &Review) -> String {
    let reason = reason(review).unwrap_or_default();
    match &review.finding {
        Finding::Optimal(path) => {
            format!("Optimal: no path costs less than {}", words::number(path.cost()))
        }
        Finding::Unreachable => "Optimal: no path was given, and there is none".to_owned(),
        Finding::Longer { .. } => format!("Longer: {reason}"),
        Finding::Illegal { index, .. } => format!("Illegal at index {index}: {reason}"),
        Finding::Missed => format!("Illegal: {reason}"),
    }
}

/// The verdict on a trace, as a sentence.
pub fn trace_verdict(review: &TraceReview) -> String {
    match review.wrong_step {
        Some(wrong) => wrong.sentence(review.settings().algorithm().priority(), review.naming),
        None => {
            let search = words::search(review.settings());
            let end = if review.is_complete { "" } else { ". The trace stops before the goal" };
            format!(
                "No wrong step in {}: {search} could have taken each{end}",
                review.trace.cells.len()
            )
        }
    }
}

/// A sentence on the other searches that fit a trace which was judged under `rules`.
pub fn other_fits(fits: &[Fit], rules: Rules) -> Option<String> {
    let describe = |fit: &Fit| {
        let search = search_with_bug(fit.settings, fit.bug);
        if fit.is_swapped {
            format!("{search} with x and y swapped (see --row-col)")
        } else if fit.rules.diagonal() != rules.diagonal() {
            format!("{search} under --diagonal {}", fit.rules.diagonal().name())
        } else if fit.rules != rules {
            format!("{search} under --step-costs {}", fit.rules.step_costs())
        } else {
            search
        }
    };
    let fits: Vec<String> = fits.iter().map(describe).collect();
    (!fits.is_empty()).then(|| format!("The whole trace fits {}", fits.join(", or ")))
}

fn search_with_bug(settings: Settings, bug: Option<SearchBug>) -> String {
    let (search, algorithm) = (words::search(settings), settings.algorithm());
    match bug {
        Some(SearchBug::SquaredDistance) => "A* with dx² + dy² as its heuristic".to_owned(),
        Some(SearchBug::CostNotAdded) => format!("{search} that never adds up g"),
        Some(_) => format!("{search} that never improves an open cell"),
        None if settings.conventions().stop() == Stop::Opened => {
            format!("{search} (--stop opened)")
        }
        None if algorithm == Default::default() => search,
        None => format!("{search} (--algorithm {})", algorithm.name()),
    }
}
