//! Whether a search could have taken these cells in this order, under any way of breaking ties.

use anyhow::{Context, Result, ensure};

use super::Problem;
use super::follower::{Follower, Id, Label};
use super::misprint::swapped;
use super::model::{self, Model, Update};
use crate::grid::{Diagonal, Direction, Grid, Point, Rules};
use crate::pathfinding::{Algorithm, Heuristic, Priority, Settings, Solver, Stop, Weight};
use crate::{Choice, OutOfMemory};

pub struct TraceReview {
    /// The cells in the order that they were taken.
    pub cells: Vec<Point>,
    pub start: Point,
    pub goals: Vec<Point>,
    pub wrong_step: Option<WrongStep>,
    /// Of the ways to write the chosen search, the one that follows the trace the furthest.
    model: Model,
}

/// A step that the search could not have taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongStep {
    /// Its place in the trace, from 1.
    pub number: usize,
    pub cell: Point,
    /// What the open list ranked the cell by, or `None` if it was never opened.
    pub rank: Option<f64>,
    /// A cell that could have been taken, with its rank, unless nothing was open.
    pub best: Option<(Point, f64)>,
}

/// Another search that could have taken every step of a trace.
pub struct Fit {
    pub rules: Rules,
    pub settings: Settings,
    pub is_swapped: bool,
}

/// A cell as the followed search sees it, when it is opened, improved or taken.
pub struct Event {
    pub is_taken: bool,
    pub cell: Point,
    /// The direction in which it was entered, if each heading is a state of its own.
    pub heading: Option<Direction>,
    pub g: f64,
    pub h: f64,
    pub rank: f64,
}

/// A search that is following a trace, and telling an observer what it does.
struct Playing<'a> {
    search: Follower<'a, ()>,
    has_headings: bool,
    observer: &'a mut dyn FnMut(Event),
    steps: usize,
}

impl Playing<'_> {
    fn tell(&mut self, id: Id, is_taken: bool) {
        let Label { cell, heading, g, h, rank, .. } = self.search.labels[id];
        let heading = heading.filter(|_| self.has_headings);
        self.steps += usize::from(is_taken);
        (self.observer)(Event { is_taken, cell, heading, g: g.to_f64(), h: h.to_f64(), rank });
    }

    fn take(&mut self, id: Id) -> Result<(), OutOfMemory> {
        self.tell(id, true);
        self.search.take(id)?;
        (0..self.search.changed.len()).for_each(|n| self.tell(self.search.changed[n], false));
        Ok(())
    }

    /// The open label of `cell` with the lowest rank.
    fn open_at(&self, cell: Point) -> Option<Id> {
        let labels = &self.search.labels;
        let open = self.search.labels_at(cell).filter(|&id| labels[id].is_open);
        open.min_by(|&a, &b| labels[a].rank.total_cmp(&labels[b].rank))
    }
}

impl TraceReview {
    /// Judges `cells` as the work of a search with these settings.
    pub fn new(problem: Problem, settings: Settings, cells: Vec<Point>) -> Result<Self> {
        let ends = problem.ends(&cells).filter(|_| !cells.is_empty());
        let (start, goals) = ends.context("the trace has no cells")?;
        let settings = settings.effective_under(problem.grid, problem.rules, goals.len());
        let algorithm = settings.algorithm();
        ensure!(
            !algorithm.jumps() && !algorithm.is_two_sided(),
            "a trace of {} cannot be followed, since programs differ in more than their ties; \
             give its result as --path",
            algorithm.name()
        );
        let model = Model::new(problem.rules, settings);
        let mut review = Self { cells, start, goals, wrong_step: None, model };
        (review.model, review.wrong_step) = review.furthest(problem.grid, model, &review.cells)?;
        Ok(review)
    }

    /// The settings that the trace was held against.
    pub fn settings(&self) -> Settings {
        self.model.settings
    }

    /// Tells `observer` all that the search did, up to the taking of any wrong cell. That is more
    /// steps than the trace has if it leaves some out, as it may the start.
    pub fn play(&self, grid: &Grid, observer: &mut dyn FnMut(Event)) -> Result<(), OutOfMemory> {
        let solver = Solver::try_with_rules(grid, self.model.rules)?;
        self.follow(solver.clearance(), self.model, &self.cells, observer).map(drop)
    }

    /// Up to three other searches that fit the whole of a wrong trace, the most common first.
    pub fn other_fits(&self, grid: &Grid) -> Result<Vec<Fit>, OutOfMemory> {
        let Model { rules, settings, .. } = self.model;
        let transposed: Vec<Point> = self.cells.iter().copied().map(swapped).collect();
        let same = Fit { rules, settings, is_swapped: false };
        let searches = other_settings(settings).map(|other| Fit {
            settings: other.effective_under(grid, rules, self.goals.len()),
            ..same
        });
        let diagonals = Diagonal::ALL.iter().map(|&rule| rules.with_diagonal(rule));
        let costs = model::common_step_costs().map(|steps| rules.with_step_costs(steps));
        let other_rules = diagonals.chain(costs).map(|rules| {
            let is_auto = settings == auto(settings).effective_under(grid, self.model.rules, 1);
            let settings = if is_auto { auto(settings) } else { settings };
            Fit { rules, settings: settings.effective_under(grid, rules, 1), ..same }
        });
        let all = [Fit { is_swapped: true, ..same }].into_iter().chain(searches).chain(other_rules);

        let mut fits: Vec<Fit> = Vec::new();
        for fit in all.filter(|_| self.wrong_step.is_some()) {
            let cells = if fit.is_swapped { &transposed } else { &self.cells };
            let is_known = fits.iter().any(|f| (f.rules, f.settings) == (fit.rules, fit.settings));
            let model = Model::new(fit.rules, fit.settings);
            if fits.len() < 3 && !is_known && self.furthest(grid, model, cells)?.1.is_none() {
                fits.push(fit);
            }
        }
        Ok(fits)
    }

    /// Follows `cells` in each way that `model` may have been written, and keeps the best.
    fn furthest(
        &self,
        grid: &Grid,
        model: Model,
        cells: &[Point],
    ) -> Result<(Model, Option<WrongStep>), OutOfMemory> {
        let solver = Solver::try_with_rules(grid, model.rules)?;
        let follow = |model| self.follow(solver.clearance(), model, cells, &mut |_| {});
        let other = match model.update {
            Update::Newest => model.with_update(Update::Never),
            Update::Open if !model.forgets_cost() => model.with_update(Update::Reopen),
            _ => model,
        };
        let Some(wrong) = follow(model)? else { return Ok((model, None)) };
        Ok(match follow(other)? {
            Some(also) if also.number <= wrong.number => (model, Some(wrong)),
            later => (other, later),
        })
    }

    /// The first of `cells` that `model` could not have taken.
    fn follow(
        &self,
        grid: &Grid,
        model: Model,
        cells: &[Point],
        observer: &mut dyn FnMut(Event),
    ) -> Result<Option<WrongStep>, OutOfMemory> {
        if !grid.is_free(self.start) {
            return Ok(Some(WrongStep { number: 1, cell: cells[0], rank: None, best: None }));
        }
        let search = Follower::new(grid, self.start, &self.goals, model, ())?;
        let mut play = Playing { search, has_headings: model.has_headings(), observer, steps: 0 };
        play.tell(0, false);
        if cells[0] != self.start {
            play.take(0)?;
        }
        let tolerance = tolerance(&model);
        let stops_early = model.settings.conventions().stop() == Stop::Opened;
        for (number, &cell) in (1..).zip(cells) {
            let repeat = play.search.labels_at(cell).find(|&id| play.search.labels[id].was_taken);
            let rank = |play: &Playing| play.open_at(cell).map(|id| play.search.labels[id].rank);
            // A program that reopens cells may list each only the first time that it takes it.
            while let Some(id) = play.search.best().filter(|_| repeat.is_none())
                && let best = play.search.labels[id]
                && best.was_taken
                && rank(&play).is_none_or(|rank| best.rank + tolerance < rank)
            {
                play.take(id)?;
            }
            let best = play.search.best().map(|id| play.search.labels[id]);
            let is_due = |label: Label| {
                best.is_some_and(|best| label.rank <= best.rank + tolerance)
                    || stops_early && self.goals.contains(&cell)
            };
            // A trace does not say which of a cell's tied headings was taken, so all are.
            let labels = play.search.labels_at(cell).map(|id| (id, play.search.labels[id]));
            let due: Vec<_> = labels.filter(|&(_, label)| label.is_open && is_due(label)).collect();
            match repeat {
                _ if !due.is_empty() => due.into_iter().try_for_each(|(id, _)| play.take(id))?,
                Some(id) if play.steps < number => play.tell(id, true),
                Some(_) => {}
                None => {
                    play.open_at(cell).into_iter().for_each(|id| play.tell(id, true));
                    let best = best.map(|best| (best.cell, best.rank));
                    return Ok(Some(WrongStep { number, cell, rank: rank(&play), best }));
                }
            }
        }
        Ok(None)
    }
}

/// How far apart two ranks may be and still count as tied. Sums of steps are exact, but a square
/// root or a weight is rounded, in the library to 1/2378 of a step.
fn tolerance(model: &Model) -> f64 {
    let (heuristic, weight) = (model.settings.heuristic(), model.settings.weight());
    let is_exact = heuristic != Heuristic::Euclidean && weight == Weight::default();
    if is_exact { 0.0 } else { model.rules.step_costs().straight().to_f64() / 2000.0 }
}

fn auto(settings: Settings) -> Settings {
    settings.with_heuristic(Heuristic::Auto)
}

/// The searches that a trace may really be of, the most common first.
fn other_settings(chosen: Settings) -> impl Iterator<Item = Settings> {
    let plain = Settings::default();
    let steered =
        |base: Settings| model::HEURISTICS.map(|heuristic| base.with_heuristic(heuristic));
    let algorithms = Algorithm::ALL.iter().filter(|one| !one.jumps() && !one.is_two_sided());
    let algorithms = algorithms.flat_map(move |&one| steered(plain.with_algorithm(one)));
    let early = chosen.with_conventions(chosen.conventions().with_stop(Stop::Opened));
    let weighted = model::common_weights().flat_map(move |by| steered(plain.with_weight(by)));
    let mistaken = model::MISTAKES.map(|mistake| steered(plain.with_mistake(Some(mistake))));
    algorithms.chain([early]).chain(mistaken.into_iter().flatten()).chain(weighted)
}

impl WrongStep {
    /// What went wrong, as a sentence.
    pub fn sentence(&self, priority: Priority) -> String {
        let took = format!("Step {} took {}", self.number, self.cell);
        let (Some(rank), Some((best, least))) = (self.rank, self.best) else {
            return format!("{took}, which was never opened");
        };
        let decimals = (2..9).find(|&n| format!("{rank:.n$}") != format!("{least:.n$}"));
        let decimals = decimals.unwrap_or(9);
        let [rank, least] = [rank, least].map(|value| match priority {
            Priority::LowestF => format!("f {value:.decimals$}"),
            Priority::LowestH => format!("h {value:.decimals$}"),
            Priority::Oldest => format!("depth {value}"),
            _ => format!("g {value:.decimals$}"),
        });
        match priority {
            Priority::Newest => format!("{took} while {best}, which was opened later, was open"),
            _ => format!("{took} ({rank}) while {best} ({least}) was open"),
        }
    }
}
