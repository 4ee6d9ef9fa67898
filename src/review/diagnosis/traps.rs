//! Small maps that expose the known bugs, some of which hardly ever show on a random map.
//!
//! `traps.txt` has a line a map: its diagonal rule, and its rows. Each is tried in all eight of its
//! orientations. The maps were found by changing random ones a cell at a time, to expose as many
//! as possible of the faulty searches that no earlier map exposed twice, each under six ways to break
//! ties and three orders of neighbours. The last of each rule has a wall that an index of -1
//! gets round. A new map needs only a new line.

use crate::Choice;
use crate::grid::Rules;
use crate::review::judge::Case;

/// The maps for a program that follows these rules. They are square.
pub fn traps(rules: Rules) -> impl Iterator<Item = Case> {
    let lines = include_str!("traps.txt").lines().filter_map(|line| line.split_once(' '));
    let own = lines.filter(move |&(rule, _)| rule == rules.diagonal().name());
    own.flat_map(move |(_, rows)| Case::drawn(rows, rules).orientations())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Diagonal;
    use crate::pathfinding::{Solver, Weight};
    use crate::review::diagnosis::faulty::PLAIN_TIES;
    use crate::review::diagnosis::probe::play;
    use crate::review::diagnosis::theory::{Known, Theory};
    use crate::review::diagnosis::{BugKind, catalogue};

    const CONVENTIONS: usize = 2 * PLAIN_TIES as usize;

    /// Each search with one bug, and a weight of 1 or of at least 1.5.
    fn theories(rules: Rules) -> Vec<Theory> {
        let diagonal = rules.diagonal();
        let known = Known {
            judged: rules,
            may_set_costs: true,
            diagonal,
            missing: &[],
            has_terrain: false,
        };
        let is_wanted = |theory: &Theory| {
            let weight = theory.search.map_or(Weight::default(), |it| it.model.settings.weight());
            let ratio = catalogue::ratio(theory.rules.step_costs());
            theory.bugs.len() == 1
                && [1.0, 1.5].contains(&weight.get())
                && (ratio == 1.0 || theory.rules == rules)
        };
        Theory::all(&known).into_iter().filter(is_wanted).collect()
    }

    fn exposes(case: &Case, theory: &Theory, conventions: usize) -> bool {
        let cells = play(theory, case, conventions).unwrap();
        let cost = || Solver::new(&case.grid, theory.rules).path(&cells).unwrap().exact_cost();
        cells.is_empty() || cost() > case.shortest(theory.rules).unwrap().unwrap().exact_cost()
    }

    #[test]
    fn the_traps_expose_each_bug_of_a_search_whatever_its_ties() {
        use BugKind::*;
        for rule in [Diagonal::Always, Diagonal::Never] {
            let (cases, theories) = (Vec::from_iter(traps(rule.into())), theories(rule.into()));
            for kind in [
                PriorityIgnored,
                HighestFirst,
                CostNotAdded,
                HeuristicAccumulates,
                BrokenHeuristic,
                Overestimate,
                SquaredDistance,
                ParentOverwritten,
                OpenNotImproved,
            ] {
                // Without diagonals, a search whose ties go to the highest h takes each cell before
                // a second way to it is found, so a bug in what it does then changes no path.
                let needs_second_way = matches!(kind, ParentOverwritten | OpenNotImproved);
                let is_hidden = |way| {
                    needs_second_way && rule == Diagonal::Never && way % PLAIN_TIES as usize == 3
                };
                let is_exposed = |theory: &Theory| {
                    (0..CONVENTIONS)
                        .filter(|&way| !is_hidden(way))
                        .all(|way| cases.iter().any(|case| exposes(case, theory, way)))
                };
                let mut with_bug = theories.iter().filter(|theory| theory.bugs == [kind]);
                assert!(with_bug.any(is_exposed), "{kind:?} under {rule:?}");
            }
        }
    }
}
