//! Judging one command or function: its cases, its rules, its bugs and its smallest failure.

use anyhow::{Result, ensure};

use super::Arguments;
use super::failure::Failure;
use super::progress::Progress;
use super::report::{Called, Report};
use super::subject::{Remarks, Subject, Trial};
use crate::cli::files;
use crate::cli::flags::GeneratorFlags;
use crate::formats::Axes;
use crate::function::Function;
use crate::generate::{Density, Generator};
use crate::grid::{Diagonal, Rules, Size};
use crate::review::diagnosis::{Diagnosis, Terms, diagnose, traps};
use crate::review::judge::{
    Answer, Case, Effort, Series, rule_cases, shrink, strictest_rule, with_fitting_costs,
};

/// A function's maps stay this small, since many a right one scans its closed list for each
/// neighbour. Its calls are cheap, so it gets this many more maps before it passes.
const LONGEST_SIDE_FOR_FUNCTION: usize = 24;
const MORE_FOR_FUNCTION: u32 = 400;

pub struct Session<'a> {
    arguments: &'a Arguments,
    subject: Subject<'a>,
    progress: &'a Progress,
    terms: Terms,
    may_set_diagonal: bool,
    /// One for each case so far, with `None` for one that was skipped.
    trials: Vec<Option<Trial>>,
}

impl<'a> Session<'a> {
    pub fn new(
        arguments: &'a Arguments,
        subject: Subject<'a>,
        progress: &'a Progress,
    ) -> Result<Self> {
        let (function, rules) = (subject.function(), arguments.rules.apply(Rules::default()));
        // A flag sets a rule if the rule no longer depends on what it was before.
        let other = Rules::from(Diagonal::Never).with_step_costs("1,1".parse()?);
        let other = arguments.rules.apply(other);
        let side =
            if function.is_some() { LONGEST_SIDE_FOR_FUNCTION } else { Series::LONGEST_SIDE };
        let fixed = function.and_then(Function::largest);
        let [width, height] = fixed.map_or([side; 2], |it| [it.width(), it.height()]);
        let terms = Terms {
            rules,
            may_set_costs: function.is_some() && other.step_costs() != rules.step_costs(),
            axes: if function.is_some() { Axes::ColumnRow } else { arguments.read.axes() },
            largest: Size::new(width.min(side), height.min(side))?,
        };
        let may_set_diagonal = function.is_some() && other.diagonal() != rules.diagonal();
        Ok(Self { arguments, subject, progress, terms, may_set_diagonal, trials: Vec::new() })
    }

    /// Runs every case and, if any fails, diagnoses the program and shrinks the first failure.
    pub fn judge(mut self, own: &[Case]) -> Result<Report> {
        let Arguments { cases: made, seed, ref generator, .. } = *self.arguments;
        let (&GeneratorFlags { generator, density }, Terms { rules, largest, .. }) =
            (generator, self.terms);
        let series = Series::new(made, seed, rules, generator, density).up_to(largest);
        let mut cases = made as usize + own.len();
        self.run("judging", series.chain(own.iter().cloned()), cases)?;
        let mut exposing = 0;
        if made > 0 && self.first_failure().is_none() {
            exposing = self.try_traps()?;
        }
        let mut diagnosis = Diagnosis::default();
        if self.first_failure().is_some() {
            (cases, exposing) = (self.trials.len(), 0);
            diagnosis = self.diagnose()?;
        }

        let answers = || self.trials.iter().flatten().map(|(answer, _)| answer);
        let wrong = || answers().map(|answer| answer.fault.is_some());
        let explained =
            wrong().zip(&diagnosis.explains).filter(|&(wrong, &is)| wrong && is).count();
        let skipped = self.trials.iter().filter(|trial| trial.is_none()).count();
        let passed = cases - skipped - wrong().filter(|&is_wrong| is_wrong).count();
        let (called, rules) = (self.called()?, self.terms.rules);
        let failure = self.smallest_failure(&diagnosis)?;
        Ok(Report {
            cases,
            passed,
            skipped,
            exposing,
            explained,
            seed,
            generator,
            rules,
            called,
            diagnosis,
            failure,
        })
    }

    fn run(
        &mut self,
        doing: &str,
        cases: impl Iterator<Item = Case> + Send,
        count: usize,
    ) -> Result<()> {
        self.progress.begin(doing, count);
        self.subject.run(cases, |trial| {
            self.progress.step();
            self.trials.push(trial);
        })?;
        self.settle_rules()
    }

    fn answers(&self) -> Vec<Answer> {
        self.trials.iter().flatten().map(|(answer, _)| answer.clone()).collect()
    }

    fn first_failure(&self) -> Option<usize> {
        self.trials.iter().position(|it| it.as_ref().is_some_and(|it| it.0.fault.is_some()))
    }

    /// Holds a function to the rules that its answers so far follow, where no flag says otherwise.
    fn settle_rules(&mut self) -> Result<()> {
        let (mut rules, mut answers) = (self.terms.rules, self.answers());
        if self.may_set_diagonal {
            self.subject.run(rule_cases(rules), |trial| answers.extend(trial.map(|it| it.0)))?;
            let paths = answers.iter().filter_map(|it| Some((&it.case, it.reply.cells()?)));
            rules = rules.with_diagonal(strictest_rule(paths));
        }
        if self.terms.may_set_costs {
            rules = with_fitting_costs(rules, &answers)?;
        }
        self.set_rules(rules)
    }

    fn set_rules(&mut self, rules: Rules) -> Result<()> {
        self.terms.rules = rules;
        for (answer, _) in self.trials.iter_mut().flatten().filter(|it| it.0.case.rules != rules) {
            *answer = answer.under(rules)?;
        }
        Ok(())
    }

    /// Runs the maps that are made to expose rare bugs, and says how many there were.
    fn try_traps(&mut self) -> Result<usize> {
        let Terms { rules, largest, .. } = self.terms;
        let more = if self.subject.function().is_some() { MORE_FOR_FUNCTION } else { 0 };
        let dense = Density::new(28).unwrap_or_default();
        let mut series = Series::new(0, self.arguments.seed, rules, Generator::Random, dense);
        let size = Size::new(largest.width().min(12), largest.height().min(12))?;
        let traps = traps(rules).filter(|case| case.fits_in(largest));
        let cases = Vec::from_iter(traps.chain((0..more).map(|_| series.extra(size))));
        let count = cases.len();
        self.run("trying maps that expose rare bugs", cases.into_iter(), count)?;
        Ok(count)
    }

    fn diagnose(&mut self) -> Result<Diagnosis> {
        self.progress.begin("failed; looking for the cause", 0);
        let diagnosis = diagnose(self.answers(), self.terms, &mut |cases| {
            let mut answers = Vec::new();
            self.progress.add_steps(cases.len());
            self.subject.run(cases.into_iter(), |trial| {
                self.progress.step();
                answers.extend(trial.map(|(answer, _)| answer));
            })?;
            Ok(answers)
        })?;
        // Its bugs show what a function charges for a step better than its wrong answers did.
        if let Some(own) = diagnosis.rules.filter(|_| self.terms.may_set_costs) {
            self.set_rules(self.terms.rules.with_step_costs(own.step_costs()))?;
        }
        ensure!(self.first_failure().is_some(), "its answers fit no step costs: give --step-costs");
        Ok(diagnosis)
    }

    fn called(&self) -> Result<Option<Called>> {
        let Some(function) = self.subject.function() else { return Ok(None) };
        let mut effort = Effort::default();
        for (answer, Remarks { cells_read, .. }) in self.trials.iter().flatten() {
            if answer.fault.is_none() && answer.reply.cells().is_some_and(|it| !it.is_empty()) {
                effort.add(&answer.case, *cells_read)?;
            }
        }
        Ok(Some(Called {
            signature: function.signature(),
            conventions: function.conventions(),
            effort,
        }))
    }

    /// The first failure of the kind that the first bug leads to, made as small as it can be.
    fn smallest_failure(&mut self, diagnosis: &Diagnosis) -> Result<Option<Failure>> {
        let shows = |trial: &Option<Trial>| {
            trial
                .as_ref()
                .zip(diagnosis.bugs.first())
                .is_some_and(|(it, bug)| bug.kind.shows_in(&it.0))
        };
        let place = self.trials.iter().position(shows).or_else(|| self.first_failure());
        let Some((place, trial)) = place.and_then(|at| Some((at, self.trials[at].take()?))) else {
            return Ok(None);
        };
        let first_size = trial.0.case.grid.size();
        self.progress.begin("failed; making the map smaller", 0);
        let (answer, remarks) = shrink(trial, |smaller| {
            let mut last = None;
            self.progress.add_steps(1);
            self.subject.run([smaller].into_iter(), |trial| last = trial)?;
            self.progress.step();
            Ok(last)
        })?;
        let own = place.checked_sub(self.arguments.cases as usize);
        let map = own.and_then(|own| self.arguments.maps.get(own)).map(|it| files::name_of(it));
        Ok(Some(Failure { number: place + 1, map, first_size, answer, remarks }))
    }
}
