//! What `check --format json` prints.

use serde::Serialize;

use crate::Choice;
use crate::cli::reach;
use crate::formats::Map;
use crate::pathfinding::Path;
use crate::review::{Review, TraceReview};
use crate::scene::{Reach, given};

#[derive(Serialize)]
pub struct Report<'a> {
    verdict: Option<&'static str>,
    cost: Option<f64>,
    optimal_cost: Option<f64>,
    index: Option<usize>,
    cell: Option<[i32; 2]>,
    reason: Option<String>,
    hint: Option<&'a str>,
    start: Option<[i32; 2]>,
    goal: Option<[i32; 2]>,
    diagonal: &'static str,
    wrong_step: Option<usize>,
    kind: Option<&'static str>,
    complete: Option<bool>,
    #[serde(flatten)]
    reach: reach::Fields<'a>,
}

impl<'a> Report<'a> {
    /// Each review comes with its hint. The cell, the reason and the hint are those of a wrong path
    /// or, failing that, of a wrong step.
    pub fn new(
        map: &Map,
        path: &'a Option<(Review, Option<String>)>,
        trace: &'a Option<(TraceReview, Option<String>)>,
        reach: Option<&'a Reach>,
    ) -> Self {
        let review = path.as_ref().map(|(review, _)| review);
        let wrong_step = trace.as_ref().and_then(|(review, _)| review.wrong_step);
        let (cell, reason, hint) = match (path, trace, wrong_step) {
            (Some((review, hint)), ..) if !review.finding.is_right() => {
                (review.fault(), given::reason(review), hint.as_deref())
            }
            (_, Some((review, fits)), Some(wrong)) => {
                (Some(wrong.cell), Some(given::trace_verdict(review)), fits.as_deref())
            }
            _ => (None, None, None),
        };
        Self {
            verdict: review.map(|review| review.finding.name()),
            cost: review.and_then(|review| review.finding.path()).map(Path::cost),
            optimal_cost: review.and_then(|review| review.shortest.as_ref()).map(Path::cost),
            index: review.and_then(|review| review.finding.index()),
            cell: cell.map(Into::into),
            reason,
            hint,
            start: map.start().map(Into::into),
            goal: review.map(Review::goal).or(map.goal()).map(Into::into),
            diagonal: map.diagonal().name(),
            wrong_step: wrong_step.map(|wrong| wrong.number),
            kind: wrong_step.map(|wrong| wrong.kind().name()),
            complete: trace.as_ref().map(|(review, _)| review.is_complete),
            reach: reach::Fields::new(reach),
        }
    }
}
