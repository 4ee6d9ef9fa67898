//! Whether a program's search could have taken these cells in this order, with these numbers.

use anyhow::{Context, Result};

use super::Problem;
use super::marking::{Course, Event, Followed, Follower, Kind, Writer, WrongStep};
use super::misprint::swapped;
use super::model::{self, Model, SearchBug, check_followable};
use crate::formats::{Naming, Question, WrittenSearch};
use crate::grid::{Diagonal, Grid, Point, Rules};
use crate::pathfinding::{Algorithm, Heuristic, Reopen, Revisit, Settings, Solver, Stop};
use crate::{Choice, OutOfMemory};

pub struct TraceReview {
    pub trace: WrittenSearch,
    pub start: Point,
    pub goals: Vec<Point>,
    pub wrong_step: Option<WrongStep>,
    /// Whether it goes on, with no wrong step, to the end of the search.
    pub is_complete: bool,
    pub naming: Naming,
    has_tie_rule: bool,
    /// Of the ways to write the chosen search, the one that follows the trace the furthest.
    model: Model,
}

/// Another search that could have taken every step of a trace.
pub struct Fit {
    pub rules: Rules,
    pub settings: Settings,
    pub bug: Option<SearchBug>,
    pub is_swapped: bool,
}

impl TraceReview {
    /// Judges `trace` as an answer to `question`.
    pub fn new(
        problem: Problem,
        question: Question,
        naming: Naming,
        trace: WrittenSearch,
    ) -> Result<Self> {
        let ends = problem.ends(&trace.cells).filter(|_| !trace.cells.is_empty());
        let (start, goals) = ends.context("the trace has no cells")?;
        let model = Model::new(problem.rules, check_followable(problem, question.settings)?, None);
        let (has_tie_rule, wrong_step, is_complete) = (question.has_tie_rule, None, false);
        let review =
            Self { trace, start, goals, wrong_step, is_complete, naming, has_tie_rule, model };
        let (model, followed) = review.furthest(problem.grid, model, &review.trace)?;
        let wrong_step = followed.mistakes.first().copied();
        let is_complete = wrong_step.is_none() && followed.steps_left == 0;
        Ok(Self { model, wrong_step, is_complete, ..review })
    }

    /// The settings that the trace was held against.
    pub fn settings(&self) -> Settings {
        self.model.settings
    }

    /// Tells `observer` all that the search did, up to the taking of any wrong cell. That is more
    /// steps than the trace has if it leaves some out, as it may the start.
    pub fn play(&self, grid: &Grid, observer: &mut dyn FnMut(Event)) -> Result<(), OutOfMemory> {
        let solver = Solver::try_new(grid, self.model.rules)?;
        self.follow(solver.clearance(), self.model, &self.trace, observer).map(drop)
    }

    /// Up to three other searches that fit the whole of a wrong trace, the most common first.
    pub fn other_fits(&self, grid: &Grid) -> Result<Vec<Fit>, OutOfMemory> {
        let Model { rules, settings, .. } = self.model;
        let transposed = Vec::from_iter(self.trace.cells.iter().copied().map(swapped)).into();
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
        // A swap of x and y cannot explain a wrong one.
        let is_wrong_cell = |wrong: WrongStep| wrong.kind() == Kind::Cell;
        let is_tried =
            |fit: &Fit| self.wrong_step.is_some_and(|it| !fit.is_swapped || is_wrong_cell(it));
        for fit in all.filter(is_tried) {
            let cells = if fit.is_swapped { &transposed } else { &self.trace };
            let is_known = fits
                .iter()
                .any(|it| (it.rules, it.settings, it.bug) == (fit.rules, fit.settings, fit.bug));
            let model = Model::new(fit.rules, fit.settings, fit.bug);
            if fits.len() < 3
                && !is_known
                && self.furthest(grid, model, cells)?.1.mistakes.is_empty()
            {
                fits.push(fit);
            }
        }
        Ok(fits)
    }

    /// Follows `trace` in each way that `model` may have been written, and keeps the best.
    fn furthest(
        &self,
        grid: &Grid,
        model: Model,
        trace: &WrittenSearch,
    ) -> Result<(Model, Followed), OutOfMemory> {
        let solver = Solver::try_new(grid, model.rules)?;
        let follow = |model| self.follow(solver.clearance(), model, trace, &mut |_| {});
        let other = match model.method.revisit {
            Revisit::Always => model.updating(Revisit::Never, Reopen::Never),
            _ if model.method.compares_costs() => {
                model.updating(Revisit::IfCheaper, Reopen::Always)
            }
            _ => model,
        };
        let first = follow(model)?;
        if first.mistakes.is_empty() {
            return Ok((model, first));
        }
        let second = follow(other)?;
        let is_further = second.mistakes.is_empty() || second.rows > first.rows;
        Ok(if is_further { (other, second) } else { (model, first) })
    }

    fn follow(
        &self,
        grid: &Grid,
        model: Model,
        trace: &WrittenSearch,
        observer: &mut dyn FnMut(Event),
    ) -> Result<Followed, OutOfMemory> {
        let Self { start, ref goals, has_tie_rule, .. } = *self;
        let course = Course { grid, model, start, goals, has_tie_rule };
        Follower::follow(&course, trace, Writer::Program, &[], observer)
    }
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
