//! Whether a search could have taken these cells in this order, under any way of breaking ties.

use anyhow::{Context, Result, ensure};

use super::Problem;
use super::misprint::swapped;
use super::mistake::WrongTake;
use super::model::{self, Model, SearchBug};
use crate::grid::{Diagonal, Direction, Grid, Point, Rules};
use crate::pathfinding::{
    Algorithm, Heuristic, Label, Method, Priority, Reopen, Revisit, Settings, Solver, Stepper,
    Stop, Ties, Weight,
};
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
    pub mistake: WrongTake,
}

/// Another search that could have taken every step of a trace.
pub struct Fit {
    pub rules: Rules,
    pub settings: Settings,
    pub bug: Option<SearchBug>,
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
    search: Stepper<'a>,
    observer: &'a mut dyn FnMut(Event),
    steps: usize,
}

impl Event {
    fn of(label: Label, is_taken: bool) -> Self {
        let [g, h, rank] = [label.g, label.h, label.rank].map(|cost| cost.to_f64());
        Self { is_taken, cell: label.cell(), heading: label.heading, g, h, rank }
    }
}

impl Playing<'_> {
    fn tell_taken(&mut self, label: Label) {
        self.steps += 1;
        (self.observer)(Event::of(label, true));
    }

    fn tell_changes(&mut self) {
        self.search.changed().for_each(|label| (self.observer)(Event::of(label, false)));
    }

    fn take(&mut self, label: Label) -> Result<(), OutOfMemory> {
        self.tell_taken(label);
        self.search.take(label)?;
        self.tell_changes();
        Ok(())
    }

    /// The open label of `cell` with the lowest rank.
    fn open_at(&self, cell: Point) -> Option<Label> {
        self.search.labels_at(cell).filter(|label| label.is_open).min_by_key(|label| label.rank)
    }
}

impl TraceReview {
    /// Judges `cells` as the work of a search with these settings.
    pub fn new(problem: Problem, settings: Settings, cells: Vec<Point>) -> Result<Self> {
        let ends = problem.ends(&cells).filter(|_| !cells.is_empty());
        let (start, goals) = ends.context("the trace has no cells")?;
        let settings = settings.effective(problem.grid, problem.rules, goals.len());
        let algorithm = settings.algorithm();
        ensure!(
            !algorithm.jumps() && !algorithm.is_two_sided(),
            "a trace of {} cannot be followed, since programs differ in more than their ties; \
             give its result as --path",
            algorithm.name()
        );
        let model = Model::new(problem.rules, settings, None);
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
        let solver = Solver::try_new(grid, self.model.rules)?;
        self.follow(solver.clearance(), self.model, &self.cells, observer).map(drop)
    }

    /// Up to three other searches that fit the whole of a wrong trace, the most common first.
    pub fn other_fits(&self, grid: &Grid) -> Result<Vec<Fit>, OutOfMemory> {
        let Model { rules, settings, .. } = self.model;
        let transposed: Vec<Point> = self.cells.iter().copied().map(swapped).collect();
        let same = Fit { rules, settings, bug: None, is_swapped: false };
        let searches = other_settings(settings).map(|(other, bug)| Fit {
            bug,
            settings: other.effective(grid, rules, self.goals.len()),
            ..same
        });
        let diagonals = Diagonal::ALL.iter().map(|&rule| rules.with_diagonal(rule));
        let costs = model::common_step_costs().map(|steps| rules.with_step_costs(steps));
        let other_rules = diagonals.chain(costs).map(|rules| {
            let is_auto = settings == auto(settings).effective(grid, self.model.rules, 1);
            let settings = if is_auto { auto(settings) } else { settings };
            Fit { rules, settings: settings.effective(grid, rules, 1), ..same }
        });
        let all = [Fit { is_swapped: true, ..same }].into_iter().chain(searches).chain(other_rules);

        let mut fits: Vec<Fit> = Vec::new();
        for fit in all.filter(|_| self.wrong_step.is_some()) {
            let cells = if fit.is_swapped { &transposed } else { &self.cells };
            let is_known = fits
                .iter()
                .any(|it| (it.rules, it.settings, it.bug) == (fit.rules, fit.settings, fit.bug));
            let model = Model::new(fit.rules, fit.settings, fit.bug);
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
        let solver = Solver::try_new(grid, model.rules)?;
        let follow = |model| self.follow(solver.clearance(), model, cells, &mut |_| {});
        let other = match model.method.revisit {
            Revisit::Always => model.updating(Revisit::Never, Reopen::Never),
            _ if model.method.compares_costs() => {
                model.updating(Revisit::IfCheaper, Reopen::Always)
            }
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
            let (cell, mistake) = (cells[0], WrongTake::NotOpen);
            return Ok(Some(WrongStep { number: 1, cell, rank: None, best: None, mistake }));
        }
        // The trace decides the ties, and when to stop.
        let method = Method { ties: Ties::Oldest, stop: Stop::Taken, ..model.method };
        let followed = Model { method, ..model };
        let search = followed.begin(grid, self.start, &self.goals)?;
        let mut play = Playing { search, observer, steps: 0 };
        play.tell_changes();
        if let Some(start) = play.search.best().filter(|_| cells[0] != self.start) {
            play.take(start)?;
        }
        let tolerance = tolerance(&model);
        let is_before =
            |one: Label, other: Label| one.rank.to_f64() + tolerance < other.rank.to_f64();
        for (number, &cell) in (1..).zip(cells) {
            let repeat = play.search.labels_at(cell).find(|label| label.was_taken);
            // A program that reopens cells may list each only the first time that it takes it.
            while let Some(best) = play.search.best().filter(|_| repeat.is_none())
                && best.was_taken
                && play.open_at(cell).is_none_or(|label| is_before(best, label))
            {
                play.take(best)?;
            }
            let best = play.search.best();
            let is_due = |label: Label| {
                best.is_some_and(|best| !is_before(best, label))
                    || model.method.stop == Stop::Opened && self.goals.contains(&cell)
            };
            // A trace does not say which of a cell's tied headings was taken, so all are.
            let labels = play.search.labels_at(cell);
            let due = Vec::from_iter(labels.filter(|&label| label.is_open && is_due(label)));
            match repeat {
                _ if !due.is_empty() => due.into_iter().try_for_each(|label| play.take(label))?,
                Some(label) if play.steps < number => play.tell_taken(label),
                Some(_) => {}
                None => {
                    let open = play.open_at(cell).inspect(|&label| play.tell_taken(label));
                    let rank = open.map(|label| label.rank.to_f64());
                    let best = best.map(|best| (best.cell(), best.rank.to_f64()));
                    let mistake = WrongTake::of(cell, &play.search, grid, &self.goals, method);
                    return Ok(Some(WrongStep { number, cell, rank, best, mistake }));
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
fn other_settings(chosen: Settings) -> impl Iterator<Item = (Settings, Option<SearchBug>)> {
    let plain = Settings::default();
    let each_heuristic =
        |base: Settings| model::HEURISTICS.map(|heuristic| base.with_heuristic(heuristic));
    let algorithms = Algorithm::ALL.iter().filter(|one| !one.jumps() && !one.is_two_sided());
    let algorithms = algorithms.flat_map(move |&one| each_heuristic(plain.with_algorithm(one)));
    let early = chosen.with_conventions(chosen.conventions().with_stop(Stop::Opened));
    let weighted =
        model::common_weights().flat_map(move |by| each_heuristic(plain.with_weight(by)));
    let buggy = SearchBug::ALL.map(|bug| each_heuristic(plain).map(|one| (one, Some(bug))));
    let sound = algorithms.chain([early]).map(|one| (one, None));
    sound.chain(buggy.into_iter().flatten()).chain(weighted.map(|one| (one, None)))
}

impl WrongStep {
    /// What went wrong and what may have been thought, without the last full stop.
    pub fn sentence(&self, priority: Priority) -> String {
        let (facts, mistake) = (self.facts(priority), self.mistake.to_string());
        match self.mistake {
            // This would only say the facts again.
            WrongTake::NotFirst { .. } => facts,
            _ => format!("{facts}. {}", mistake.trim_end_matches('.')),
        }
    }

    fn facts(&self, priority: Priority) -> String {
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
