//! The rules that a program follows, as far as its paths show them.

use super::{Answer, Case, Fault};
use crate::grid::{Diagonal, Point, Rules};
use crate::pathfinding::Path;
use crate::review::model::common_step_costs;
use crate::{Choice, OutOfMemory};

/// Tiny cases on which each diagonal rule gives other paths.
pub fn rule_cases(rules: Rules) -> impl Iterator<Item = Case> {
    let cases = ["S# #G", "S# .G", "S.. ... ..G"].map(|rows| Case::drawn(rows, rules).framed());
    cases.into_iter().flat_map(|case| case.orientations().take(4))
}

/// The strictest diagonal rule that allows all those of these paths that any rule does.
pub fn strictest_rule<'a>(paths: impl Iterator<Item = (&'a Case, &'a [Point])>) -> Diagonal {
    let needed = paths.filter_map(|(case, cells)| {
        let allows = |&rule: &Diagonal| Path::from_cells(&case.grid, rule, cells).is_ok();
        Diagonal::ALL.iter().rposition(allows).filter(|_| !cells.is_empty())
    });
    needed.min().map_or(Diagonal::Never, |place| Diagonal::ALL[place])
}

/// `rules` with the usual step costs under which none of the answers is too long. If there are
/// none, a diagonal costs √2 or 1, whichever is nearer the mark.
pub fn with_fitting_costs(rules: Rules, answers: &[Answer]) -> Result<Rules, OutOfMemory> {
    let mut tried = Vec::new();
    for rules in common_step_costs().map(|steps| rules.with_step_costs(steps)) {
        let mut longer = 0;
        for answer in answers {
            longer += usize::from(answer.under(rules)?.fault == Some(Fault::Longer));
        }
        if longer == 0 || rules.diagonal() == Diagonal::Never {
            return Ok(rules);
        }
        tried.push((longer, rules));
    }
    Ok(if tried[1].0 < tried[0].0 { tried[1].1 } else { tried[0].1 })
}
