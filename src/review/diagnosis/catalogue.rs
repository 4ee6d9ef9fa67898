//! Each search that can miss the shortest path, in each way that people write it.

use super::BugKind;
use super::faulty::{Entries, FaultySearch, Parents, Ranking};
use super::misestimate::Misestimate;
use crate::grid::{Diagonal, Rules, StepCosts};
use crate::pathfinding::{Algorithm, Heuristic, Priority, Reopen, Revisit, Settings, Stop, Weight};
use crate::review::model::{self, Model, SearchBug};

/// Only this many of the common weights are also tried with the rarer ways to update a cell.
const ROUND_WEIGHTS: usize = 5;

/// The searches of a program that follows `rules`, and was judged under `judged`.
pub(super) fn searches(rules: Rules, judged: Rules) -> Vec<FaultySearch> {
    let mut all = Vec::new();
    for (search, is_common) in rankings(rules, judged) {
        let is_consistent = rank_bug(&search, rules).is_none();
        for stop in [Stop::Taken, Stop::Opened] {
            let mut model = search.model;
            model.method.stop = stop;
            let updating =
                |revisit, reopen| FaultySearch { model: model.updating(revisit, reopen), ..search };
            let reopens: &[Reopen] = match (search.ranking, is_consistent, stop) {
                (_, true, Stop::Taken) => &[],
                (_, true, _) | (Ranking::Accumulated { .. }, ..) => &[Reopen::Never],
                _ => &[Reopen::Never, Reopen::Always, Reopen::ParentOnly],
            };
            all.extend(reopens.iter().map(|&reopen| updating(Revisit::IfCheaper, reopen)));
            // A queue in which each cell keeps its first parent is breadth-first search.
            if !matches!(search.ranking, Ranking::Oldest) {
                all.push(updating(Revisit::Never, Reopen::Never));
            }
            if is_common && stop == Stop::Taken {
                let [cheaper, always] =
                    [Revisit::IfCheaper, Revisit::Always].map(|it| updating(it, Reopen::Never));
                all.extend([
                    FaultySearch { entries: Entries::First, ..cheaper },
                    FaultySearch { parents: Parents::First, ..cheaper },
                    FaultySearch { parents: Parents::Last, ..cheaper },
                    always,
                    FaultySearch { entries: Entries::First, ..always },
                    FaultySearch { entries: Entries::Lowest, ..always },
                ]);
            }
        }
    }
    all
}

/// Each way to rank cells, and whether it is common.
fn rankings(rules: Rules, judged: Rules) -> Vec<(FaultySearch, bool)> {
    let plain = Settings::default();
    let search =
        |settings, bug, ranking| FaultySearch::new(Model::new(rules, settings, bug), ranking);
    let each_heuristic = |base: Settings, bug, ranking| {
        model::HEURISTICS.map(|heuristic| search(base.with_heuristic(heuristic), bug, ranking))
    };
    let blind = |ranking| search(plain.with_heuristic(Heuristic::Zero), None, ranking);
    let squared = |ranking| search(plain, Some(SearchBug::SquaredDistance), ranking);
    let weighted = |by| each_heuristic(plain.with_weight(by), None, Ranking::Lowest);

    let mut common = Vec::from(each_heuristic(plain, None, Ranking::Lowest));
    // A program that charges too little for a diagonal may have the right octile distance.
    if rules.step_costs() != judged.step_costs() {
        let model = Model { estimate_steps: judged.step_costs(), ..common[0].model };
        common.push(FaultySearch { model, ..common[0] });
    }
    common.extend([blind(Ranking::Lowest), squared(Ranking::Lowest)]);
    // Steps of 10 and 14 with an h that was not scaled to match.
    common.extend(Weight::new(0.1).map(|tenth| weighted(tenth)[1]));
    common.extend(each_heuristic(plain, Some(SearchBug::CostNotAdded), Ranking::Lowest));
    common.extend(each_heuristic(plain.with_algorithm(Algorithm::Greedy), None, Ranking::Lowest));
    common.extend(model::common_weights().take(ROUND_WEIGHTS).flat_map(weighted));
    for adds_again in [false, true] {
        common.extend(each_heuristic(plain, None, Ranking::Accumulated { adds_again }));
        common.push(squared(Ranking::Accumulated { adds_again }));
    }
    common.extend(Misestimate::all().map(Ranking::Misestimate).map(blind));
    common.extend([false, true].map(|rows_first| blind(Ranking::Position { rows_first })));
    common.extend([Ranking::Oldest, Ranking::Newest].map(blind));
    common.extend(each_heuristic(plain, None, Ranking::Highest));

    let rare = model::common_weights().skip(ROUND_WEIGHTS).flat_map(weighted);
    common.into_iter().map(|it| (it, true)).chain(rare.map(|it| (it, false))).collect()
}

/// What is wrong with the way that `search` ranks cells, if it is meant for these rules.
fn rank_bug(search: &FaultySearch, rules: Rules) -> Option<BugKind> {
    let (model, settings) = (search.model, search.model.settings);
    let overprices_diagonals = settings.heuristic() == Heuristic::Octile
        && rules.diagonal() != Diagonal::Never
        && ratio(model.estimate_steps) > ratio(rules.step_costs());
    let is_high = settings.weight() > Weight::default()
        || settings.weight() == Weight::default() && settings.heuristic().overestimates(rules)
        || overprices_diagonals;
    Some(match search.ranking {
        Ranking::Highest => BugKind::HighestFirst,
        Ranking::Accumulated { .. } => BugKind::HeuristicAccumulates,
        Ranking::Misestimate(estimate) => estimate.kind,
        Ranking::Position { .. } | Ranking::Oldest | Ranking::Newest => BugKind::PriorityIgnored,
        Ranking::Lowest if model.method.priority == Priority::LowestH => BugKind::IgnoresCostSoFar,
        Ranking::Lowest if model.forgets_cost() => BugKind::CostNotAdded,
        Ranking::Lowest if model.squares_distance => BugKind::SquaredDistance,
        Ranking::Lowest if is_high => BugKind::Overestimate,
        Ranking::Lowest => return None,
    })
}

/// What a diagonal step costs, in straight ones.
pub(super) fn ratio(steps: StepCosts) -> f64 {
    steps.diagonal().to_f64() / steps.straight().to_f64()
}

/// The bugs of a search, in a program that is meant to follow the rules `judged`.
pub(super) fn bugs(search: &FaultySearch, judged: Rules) -> Vec<BugKind> {
    // A heuristic that is too high only because of the program's step costs is no second bug.
    let (own, steps) = (search.model.rules, judged.step_costs());
    let rank = rank_bug(search, own).and(rank_bug(search, own.with_step_costs(steps)));
    // Without a true g, or an order by it, there is nothing to improve and nothing to wait for.
    let is_by_cost = !matches!(
        rank,
        Some(
            BugKind::IgnoresCostSoFar
                | BugKind::CostNotAdded
                | BugKind::PriorityIgnored
                | BugKind::HighestFirst
        )
    );
    let others = [
        (search.overwrites_parents(), BugKind::ParentOverwritten),
        (is_by_cost && search.fails_to_improve(), BugKind::OpenNotImproved),
        (is_by_cost && search.model.method.stop == Stop::Opened, BugKind::StopsWhenOpened),
    ];
    rank.into_iter().chain(others.into_iter().filter_map(|(has, bug)| has.then_some(bug))).collect()
}
