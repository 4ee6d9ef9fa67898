//! The rules and searches that a program may be following.

use super::catalogue::{self, ratio};
use super::faulty::{FaultySearch, Ranking};
use super::{Bug, BugKind};
use crate::grid::{Cost, Diagonal, Direction, Grid, Point, Rules};
use crate::pathfinding::{Order, Settings, Weight};
use crate::review::judge::Case;
use crate::review::model::{self, Model};
use crate::{Choice, OutOfMemory};

/// Beyond this, a theory has so many parts that it could fit by chance.
const MOST_BUGS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Theory {
    pub rules: Rules,
    pub ignores_terrain: bool,
    /// The steps that the rules allow, and that the program is known never to take.
    pub missing: Vec<Direction>,
    /// `None` is any search that is right under the rules.
    pub search: Option<FaultySearch>,
    pub bugs: Vec<BugKind>,
}

/// What is known of a program before any theory of it.
pub(super) struct Known<'a> {
    pub judged: Rules,
    /// Whether any usual step costs are a convention of the program's, and so no bug.
    pub may_set_costs: bool,
    /// The strictest rule that all its paths follow.
    pub diagonal: Diagonal,
    pub missing: &'a [Direction],
    pub has_terrain: bool,
}

impl Theory {
    /// The program is right under these rules.
    pub fn correct(rules: Rules, missing: &[Direction]) -> Self {
        let missing = missing.to_vec();
        Self { rules, ignores_terrain: false, missing, search: None, bugs: Vec::new() }
    }

    /// Every theory of a program that fails, the simplest first.
    pub fn all(known: &Known) -> Vec<Self> {
        let mut all = Vec::new();
        for rules in known.other_rules() {
            let (steps, usual) = (rules.step_costs(), Rules::default());
            let meant = if known.may_set_costs {
                known.judged.with_step_costs(steps)
            } else {
                known.judged
            };
            let estimated = if known.may_set_costs { usual } else { known.judged };
            let mut searches = catalogue::searches(rules, estimated);
            // If a diagonal costs two straight steps, so much is tied that most searches fit. But
            // that is what it costs where the squared distance also prices each step.
            if ratio(steps) == 2.0 && (known.may_set_costs || steps != known.judged.step_costs()) {
                searches.retain(|search| search.model.squares_distance);
            }
            for ignores_terrain in [false, true].into_iter().filter(|&it| known.has_terrain || !it)
            {
                for search in [None].into_iter().chain(searches.iter().copied().map(Some)) {
                    let mut theory =
                        Self { ignores_terrain, search, ..Self::correct(rules, known.missing) };
                    theory.bugs = theory.find_bugs(meant);
                    all.extend((1..=MOST_BUGS).contains(&theory.bugs.len()).then_some(theory));
                }
            }
        }
        all.sort_by_key(|theory| (theory.bugs.len(), theory.search.is_some()));
        all
    }

    /// Whether it can be steered along nearly any path, as where a diagonal step costs no more than a
    /// straight one and the last parent wins. It must then beat the theories of one more bug too.
    pub fn fits_easily(&self) -> bool {
        self.bugs == [BugKind::ParentOverwritten]
            && self.rules.diagonal() != Diagonal::Never
            && ratio(self.rules.step_costs()) == 1.0
    }

    /// Its search, or a right one, which tries its neighbours in this order.
    pub fn search_in(&self, order: Order) -> FaultySearch {
        let right = || Model::new(self.rules, Settings::default(), None);
        let mut search = self.search.unwrap_or_else(|| FaultySearch::new(right(), Ranking::Lowest));
        search.model.method.order = order.without(&self.missing);
        search
    }

    /// A shortest path by the steps that the program takes, or no cells.
    pub fn shortest(&self, grid: &Grid, case: &Case) -> Result<Vec<Point>, OutOfMemory> {
        Self::correct(self.rules, &self.missing).search_in(Order::default()).path(grid, case, 1)
    }

    fn find_bugs(&self, judged: Rules) -> Vec<BugKind> {
        let of_search = self.search.map(|it| catalogue::bugs(&it, judged)).unwrap_or_default();
        // Costs of 10 and 14 hardly ever change a path, so beside a real bug they go unmentioned.
        let gap = (ratio(self.rules.step_costs()) - ratio(judged.step_costs())).abs();
        let is_priced_otherwise = gap > if of_search.is_empty() { 1e-9 } else { 0.02 }
            || self.rules.turn_cost() != judged.turn_cost()
            || self.rules.facing() != judged.facing();
        let of_rules = [
            (self.rules.diagonal() != judged.diagonal(), BugKind::DiagonalRule),
            (is_priced_otherwise, BugKind::StepCosts),
            (self.ignores_terrain, BugKind::IgnoresTerrain),
        ];
        let of_rules = of_rules.into_iter().filter_map(|(holds, kind)| holds.then_some(kind));
        of_rules.chain(of_search).collect()
    }

    /// What the theory says about one of its bugs.
    pub fn describe(&self, kind: BugKind, judged: Rules) -> Bug {
        let settings = self.search.map(|search| search.model.settings).unwrap_or_default();
        let other_rules = |what: &str| {
            let flags = self.flags(judged);
            match self.search.is_none() && self.missing.is_empty() {
                true => format!("It would be right {what}. It passes under {flags}"),
                false => format!("It searches {what}, as under {flags}"),
            }
        };
        let steps = self.rules.step_costs();
        kind.found(match kind {
            BugKind::DiagonalRule => {
                other_rules(&format!("with diagonals {}", self.rules.diagonal().name()))
            }
            BugKind::StepCosts if steps != judged.step_costs() => other_rules(&format!(
                "with diagonals costing {}",
                (ratio(steps) * 1e3).round() / 1e3
            )),
            BugKind::StepCosts if self.rules.has_turn_cost() => {
                other_rules("with the first turn free")
            }
            BugKind::StepCosts => other_rules("with turns free"),
            BugKind::IgnoresTerrain => other_rules("with all ground costing 1"),
            BugKind::Overestimate => {
                let (heuristic, weight) = (settings.heuristic().name(), settings.weight());
                let times = (weight != Weight::default()).then(|| format!(" times {weight}"));
                format!(
                    "Its heuristic can be above the true cost. It answers as A* does with the \
                     {heuristic} distance{}",
                    times.unwrap_or_default()
                )
            }
            _ => plain_finding(kind).to_owned(),
        })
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

/// What a search with this bug does, whatever its other parts.
fn plain_finding(kind: BugKind) -> &'static str {
    match kind {
        BugKind::PriorityIgnored => "It takes cells by their position or their age, and not by f",
        BugKind::HighestFirst => "It takes the open cell with the highest f",
        BugKind::CostNotAdded => "A cell's g does not grow: it is only the cost of the last step",
        BugKind::IgnoresCostSoFar => "It ranks cells by h alone, as greedy search does",
        BugKind::HeuristicAccumulates => "A cell's g includes the h of every cell before it",
        BugKind::SignedHeuristic => {
            "Its heuristic is lower on one side of the goal than on the other"
        }
        BugKind::BrokenHeuristic => "Its heuristic is not a distance to the goal",
        BugKind::SquaredDistance => "Its heuristic is dx² + dy², which is far too high",
        BugKind::ParentOverwritten => "An open cell gets a new parent even when that is no cheaper",
        BugKind::OpenNotImproved => {
            "An open cell keeps its first parent, or its old rank, when a cheaper way is found"
        }
        _ => "It stops on first seeing the goal, before the cheapest way there is known",
    }
}

impl Known<'_> {
    /// The judged rules, and those that the program may follow instead. The price of a diagonal
    /// step is in question only if it takes any.
    fn other_rules(&self) -> Vec<Rules> {
        let (judged, mut priced) = (self.judged, vec![self.judged]);
        if judged.has_turn_cost() {
            priced.push(judged.with_turn_cost(Cost::ZERO));
            priced.extend(judged.facing().map(|_| judged.with_facing(None)));
        }
        let others = model::common_step_costs().filter(|&steps| steps != judged.step_costs());
        let others = others.filter(|_| self.diagonal != Diagonal::Never);
        priced.extend(others.map(|steps| judged.with_step_costs(steps)));
        let mut diagonals = vec![judged.diagonal(), self.diagonal];
        diagonals.dedup();
        let with_each = |rule| priced.iter().map(move |rules| rules.with_diagonal(rule));
        diagonals.into_iter().flat_map(with_each).collect()
    }
}
