//! The rules and searches that a program may be following.

use super::{Bug, Cause};
use crate::Choice;
use crate::grid::{Cost, Diagonal, Rules, StepCosts};
use crate::pathfinding::{Algorithm, Heuristic, Priority, Reopen, Revisit, Settings, Stop, Weight};
use crate::review::model::{self, Model, SearchBug};

/// Beyond this, a theory has so many parts that it could fit by chance.
const MOST_CAUSES: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Theory {
    pub rules: Rules,
    pub ignores_terrain: bool,
    /// `None` is any search that is right under the rules.
    pub search: Option<Model>,
    pub causes: Vec<Cause>,
}

impl Theory {
    /// The program is right under these rules.
    pub fn correct(rules: Rules) -> Self {
        Self { rules, ignores_terrain: false, search: None, causes: Vec::new() }
    }

    /// Every theory of a program that fails under the rules `judged`, the simplest first. The price
    /// of a diagonal step is in question only if the program takes any.
    pub fn all(judged: Rules, has_terrain: bool, steps_diagonally: bool) -> Vec<Self> {
        let mut all = Vec::new();
        for rules in other_rules(judged, steps_diagonally) {
            for ignores_terrain in [false, true].into_iter().filter(|&flat| has_terrain || !flat) {
                // If a diagonal costs two straight steps, so much is tied that any search fits.
                let (straight, diagonal) =
                    (rules.step_costs().straight(), rules.step_costs().diagonal());
                let is_telling =
                    rules.step_costs() == judged.step_costs() || diagonal < straight + straight;
                let searches = searches(rules, judged).filter(|_| is_telling);
                for search in [None].into_iter().chain(searches.map(Some)) {
                    let mut theory = Self { rules, ignores_terrain, search, causes: Vec::new() };
                    theory.causes = theory.find_causes(judged);
                    all.extend((1..=MOST_CAUSES).contains(&theory.causes.len()).then_some(theory));
                }
            }
        }
        all.sort_by_key(|theory| (theory.causes.len(), theory.search.is_some()));
        all
    }

    fn find_causes(&self, judged: Rules) -> Vec<Cause> {
        let of_search = self.search.map(|model| search_causes(&model, judged)).unwrap_or_default();
        // Costs of 10 and 14 hardly ever change a path, so beside a real bug they go unmentioned.
        let ratio = |steps: StepCosts| steps.diagonal().to_f64() / steps.straight().to_f64();
        let gap = (ratio(self.rules.step_costs()) - ratio(judged.step_costs())).abs();
        let is_priced_otherwise = gap > if of_search.is_empty() { 1e-9 } else { 0.02 }
            || self.rules.turn_cost() != judged.turn_cost()
            || self.rules.facing() != judged.facing();
        let of_rules = [
            (self.rules.diagonal() != judged.diagonal(), Cause::DiagonalRule),
            (is_priced_otherwise, Cause::StepCosts),
            (self.ignores_terrain, Cause::IgnoresTerrain),
        ];
        let of_rules = of_rules.into_iter().filter_map(|(holds, cause)| holds.then_some(cause));
        of_rules.chain(of_search).collect()
    }

    /// What the theory says about each of its causes.
    pub fn bugs(&self, judged: Rules) -> Vec<Bug> {
        let settings = self.search.map(|model| model.settings).unwrap_or_default();
        let other_rules = |what: String| {
            let flags = self.flags(judged);
            match self.search {
                None => format!("It would be right {what}. It passes under {flags}"),
                Some(_) => format!("It searches {what}, as under {flags}"),
            }
        };
        let steps = self.rules.step_costs();
        let found = |cause| match cause {
            Cause::DiagonalRule => {
                other_rules(format!("with diagonals {}", self.rules.diagonal().name()))
            }
            Cause::StepCosts if steps != judged.step_costs() => {
                let ratio = steps.diagonal().to_f64() / steps.straight().to_f64();
                other_rules(format!("with diagonals costing {}", (ratio * 1e3).round() / 1e3))
            }
            Cause::StepCosts if self.rules.has_turn_cost() => {
                other_rules("with the first turn free".to_owned())
            }
            Cause::StepCosts => other_rules("with turns free".to_owned()),
            Cause::IgnoresTerrain => other_rules("with all ground costing 1".to_owned()),
            Cause::Overestimate => {
                let (heuristic, weight) = (settings.heuristic().name(), settings.weight());
                let times = (weight != Weight::default()).then(|| format!(" times {weight}"));
                format!(
                    "Its heuristic can be above the true cost. It answers as A* does with the \
                     {heuristic} distance{}",
                    times.unwrap_or_default()
                )
            }
            Cause::SquaredDistance => "Its heuristic is dx² + dy², which is far too high".into(),
            Cause::IgnoresCostSoFar => "It ranks cells by h alone, as greedy search does".into(),
            Cause::CostNotAdded => "A cell's g is only the cost of its last step".into(),
            Cause::OpenNotImproved => {
                "An open cell keeps its first parent when a cheaper one is found".into()
            }
            _ => "It stops on first seeing the goal, before the cheapest way there is known".into(),
        };
        self.causes.iter().map(|&cause| cause.found(found(cause))).collect()
    }

    /// The flags of `judge` that set this theory's rules.
    fn flags(&self, judged: Rules) -> String {
        let (rules, steps) = (self.rules, self.rules.step_costs());
        let flags = [
            (rules.diagonal() != judged.diagonal())
                .then(|| format!("--diagonal {}", rules.diagonal().name())),
            (steps != judged.step_costs()).then(|| format!("--step-costs {steps}")),
            (rules.turn_cost() != judged.turn_cost()).then(|| "--turn-cost 0".to_owned()),
            (rules.facing() != judged.facing()).then(|| "no --facing".to_owned()),
            self.ignores_terrain.then(|| "--generator random".to_owned()),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// The judged rules, and those that a program may follow instead.
fn other_rules(judged: Rules, steps_diagonally: bool) -> Vec<Rules> {
    let mut priced = vec![judged];
    if judged.has_turn_cost() {
        priced.push(judged.with_turn_cost(Cost::ZERO));
        priced.extend(judged.facing().map(|_| judged.with_facing(None)));
    }
    let others = model::common_step_costs().filter(|&steps| steps != judged.step_costs());
    priced.extend(others.filter(|_| steps_diagonally).map(|steps| judged.with_step_costs(steps)));
    // A stable sort puts the judged rule first.
    let mut diagonals = Diagonal::ALL.to_vec();
    diagonals.sort_by_key(|&rule| rule != judged.diagonal());
    let with_each = |rule| priced.iter().map(move |rules| rules.with_diagonal(rule));
    diagonals.into_iter().flat_map(with_each).collect()
}

/// Each search that can miss the shortest path under `rules`, in each way that people write it.
fn searches(rules: Rules, judged: Rules) -> impl Iterator<Item = Model> {
    let plain = Settings::default();
    let each_heuristic = |base: Settings, bug| {
        model::HEURISTICS.map(|heuristic| (base.with_heuristic(heuristic), bug))
    };
    let mut ranks = vec![
        (plain.with_heuristic(Heuristic::Zero), None),
        (plain, Some(SearchBug::SquaredDistance)),
    ];
    ranks.extend(each_heuristic(plain, None));
    ranks.extend(each_heuristic(plain.with_algorithm(Algorithm::Greedy), None));
    ranks.extend(each_heuristic(plain, Some(SearchBug::CostNotAdded)));
    ranks
        .extend(model::common_weights().flat_map(|by| each_heuristic(plain.with_weight(by), None)));

    let mut models = Vec::new();
    let stops = |rank| Stop::ALL.iter().map(move |&stop| (rank, stop));
    for ((rank, bug), stop) in ranks.into_iter().flat_map(stops) {
        let model =
            Model::new(rules, rank.with_conventions(rank.conventions().with_stop(stop)), bug);
        let mut variants = vec![model];
        // A program that charges too little for a diagonal may have the right octile distance.
        if (rank, bug) == (plain.with_heuristic(Heuristic::Octile), None) && rules != judged {
            variants.push(Model { estimate_steps: judged.step_costs(), ..model });
        }
        for model in variants {
            let is_consistent = rank_cause(&model, rules).is_none();
            let reopens: &[Reopen] = match (is_consistent, stop) {
                (true, Stop::Taken) => &[],
                (true, _) => &[Reopen::Never],
                (false, _) => &[Reopen::Never, Reopen::Always, Reopen::ParentOnly],
            };
            models.extend(reopens.iter().map(|&it| model.updating(Revisit::IfCheaper, it)));
            models.push(model.updating(Revisit::Never, Reopen::Never));
        }
    }
    models.into_iter()
}

/// What is wrong with the way that `model` ranks cells, if it is meant for these rules.
fn rank_cause(model: &Model, rules: Rules) -> Option<Cause> {
    let settings = model.settings;
    let ratio = |steps: StepCosts| steps.diagonal().to_f64() / steps.straight().to_f64();
    let overprices_diagonals = settings.heuristic() == Heuristic::Octile
        && rules.diagonal() != Diagonal::Never
        && ratio(model.estimate_steps) > ratio(rules.step_costs());
    if model.method.priority == Priority::LowestH {
        Some(Cause::IgnoresCostSoFar)
    } else if model.forgets_cost() {
        Some(Cause::CostNotAdded)
    } else if model.squares_distance {
        Some(Cause::SquaredDistance)
    } else {
        let is_high = settings.weight() > Weight::default()
            || settings.heuristic().overestimates(rules)
            || overprices_diagonals;
        is_high.then_some(Cause::Overestimate)
    }
}

fn search_causes(model: &Model, judged: Rules) -> Vec<Cause> {
    // A heuristic that is too high only because of the program's step costs is no second bug.
    let mended = model.rules.with_step_costs(judged.step_costs());
    let rank = rank_cause(model, model.rules).and(rank_cause(model, mended));
    // Without a true g there is nothing to improve, and no reason to wait for the goal's turn.
    let has_g = !matches!(rank, Some(Cause::IgnoresCostSoFar | Cause::CostNotAdded));
    let keeps_parent = has_g && model.method.revisit == Revisit::Never;
    let stops_early = has_g && model.method.stop == Stop::Opened;
    let others = [
        keeps_parent.then_some(Cause::OpenNotImproved),
        stops_early.then_some(Cause::StopsWhenOpened),
    ];
    rank.into_iter().chain(others.into_iter().flatten()).collect()
}
