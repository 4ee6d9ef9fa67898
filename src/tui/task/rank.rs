//! Every algorithm on one query.

use anyhow::Result;

use super::Claim;
use crate::Choice;
use crate::grid::Grid;
use crate::pathfinding::{Algorithm, Cost, Interrupted, Solver};
use crate::planning::Query;

/// A search that deepens can take hours on a large map, so it is left out after this many slices of
/// 16,384 cells.
const DEEPENING_SLICES: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub algorithm: Algorithm,
    /// The algorithm that ran in its place, on a map where it does not apply.
    pub stand_in: Option<Algorithm>,
    /// The path's cost, to compare and to show.
    pub cost: Option<(Cost, f64)>,
    pub expanded: u64,
}

/// Cheapest path first, then fewest cells expanded. Dijkstra is among them, so the first row's
/// cost is the optimum. Progress is the number of algorithms done.
pub fn rank(grid: &Grid, query: &Query, claim: &Claim) -> Result<Option<Vec<Ranked>>> {
    let mut solver = Solver::try_new(grid, query.rules)?;
    let mut table = Vec::new();
    for &algorithm in Algorithm::ALL {
        let settings = query.settings.with_algorithm(algorithm);
        let search = solver.search_any(query.start, &query.goals, settings)?;
        let mut patience = 0..if algorithm.deepens() { DEEPENING_SLICES } else { u64::MAX };
        let keep_going = || claim.report(table.len() as u64) && patience.next().is_some();
        let outcome = match search.try_finish(&mut (), keep_going) {
            Err(Interrupted::Cancelled) if claim.is_wanted() => continue,
            Err(Interrupted::Cancelled) => return Ok(None),
            outcome => outcome?,
        };
        table.push(Ranked {
            algorithm,
            stand_in: Some(outcome.settings().algorithm()).filter(|&ran| ran != algorithm),
            cost: outcome.path().map(|path| (path.exact_cost(), path.cost())),
            expanded: outcome.expanded(),
        });
    }
    table.sort_by_key(|row| (row.cost.map(|(exact, _)| exact), row.expanded));
    Ok(Some(table))
}
