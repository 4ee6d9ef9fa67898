//! Finding a map on which a search by hand takes just so many steps.

use anyhow::{Result, bail, ensure};

use crate::Choice;
use crate::formats::Map;
use crate::generate::{Chance, Density, Generator};
use crate::grid::{Diagonal, Grid, Point, Size};
use crate::pathfinding::{Moves, Observer, Settings, Solver, Stepper, Visit};

/// How many cells may be made or expanded in the search for one exercise.
const PATIENCE: u64 = 4_000_000;
/// Each map is tried with this many pairs of endpoints.
const PAIRS: u64 = 12;
/// Numbers that are rounded to two decimals and added up cannot tell a smaller gap from a tie.
const CLEAR_GAP: f64 = 0.05;

/// What all the exercises of one kind have in common.
pub struct Exercise {
    /// Its size, rules, question and any endpoints are kept. Its cells are not.
    pub template: Map,
    pub generator: Generator,
    pub density: Density,
    /// How many cells the search expands.
    pub expanded: u64,
}

pub struct Made {
    pub map: Map,
    /// The rules would let an open cell get a better parent, but no map was found on which one does.
    pub lacks_improvement: bool,
}

/// How near the best of the maps came to being an exercise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    NoPath,
    TooShort,
    TooLong,
    TooDirect,
    TooClose,
    NoImprovement,
    Fit,
}

#[derive(Default)]
struct Improvements(u64);

impl Observer for Improvements {
    fn improved(&mut self, _: Visit) {
        self.0 += 1;
    }
}

impl Exercise {
    /// A map with about three cells for each step, in the shape of a page's upper half.
    pub fn usual_size(expanded: u64) -> Result<Size> {
        let height = (2 * expanded as usize).isqrt().clamp(4, 100) + 1;
        Ok(Size::new(height * 7 / 5, height)?)
    }

    /// The exercise of this seed, which is none of those that `is_taken` knows.
    pub fn make(&self, seed: u64, is_taken: impl Fn(&Map) -> bool) -> Result<Made> {
        let (size, rules) = (self.template.grid().size(), self.template.rules());
        let algorithm = self.settings().algorithm();
        ensure!(
            !algorithm.jumps() && !algorithm.is_two_sided(),
            "an answer for {} cannot be marked, since it can be written in more than one way; \
             choose another --algorithm",
            algorithm.name()
        );
        let (mut chance, mut nearest) = (Chance::new(seed), Outcome::NoPath);
        let (mut plain, mut lengths) = (None, [0; 2]);
        let work = size.area() as u64 + PAIRS * self.expanded;
        for _ in 0..(PATIENCE / work).max(1) {
            let grid = self.generator.try_generate(size, chance.seed(), self.density)?;
            let mut solver = Solver::try_new(&grid, rules)?;
            for _ in 0..PAIRS {
                let (start, goals) = self.endpoints(&mut chance);
                let outcome = self.judge(&mut solver, start, &goals)?;
                lengths[0] += u64::from(outcome == Outcome::TooShort);
                lengths[1] += u64::from(outcome == Outcome::TooLong);
                if outcome == Outcome::Fit || outcome == Outcome::NoImprovement && plain.is_none() {
                    let map = self.template.clone().with_grid(grid.clone());
                    let map = map.with_start(Some(start)).with_goals(goals);
                    match outcome {
                        _ if is_taken(&map) => {}
                        Outcome::Fit => return Ok(Made { map, lacks_improvement: false }),
                        _ => plain = Some(map),
                    }
                }
                nearest = nearest.max(outcome);
            }
        }
        match plain {
            Some(map) => Ok(Made { map, lacks_improvement: true }),
            None if nearest == Outcome::TooLong && lengths[0] > lengths[1] => {
                bail!(self.advice(Outcome::TooShort))
            }
            None => bail!(self.advice(nearest)),
        }
    }

    fn settings(&self) -> Settings {
        self.template.settings().unwrap_or_default()
    }

    /// Those of the template, or else any two cells that the search could join in time.
    fn endpoints(&self, chance: &mut Chance) -> (Point, Vec<Point>) {
        let (last, reach) = (self.template.grid().size().last(), self.expanded as i32);
        let mut near = |other: Option<Point>| {
            let mut along = |at: Option<i32>, last: i32| {
                chance
                    .within(at.map_or(0..=last, |at| (at - reach).max(0)..=(at + reach).min(last)))
            };
            Point::new(along(other.map(|it| it.x), last.x), along(other.map(|it| it.y), last.y))
        };
        let start = self.template.start().unwrap_or_else(|| near(self.template.goal()));
        match self.template.goals() {
            [] => (start, vec![near(Some(start))]),
            goals => (start, goals.to_vec()),
        }
    }

    fn judge(&self, solver: &mut Solver, start: Point, goals: &[Point]) -> Result<Outcome> {
        let is_free = |&end: &Point| solver.clearance().is_free(end);
        if goals.contains(&start) || !goals.iter().chain([&start]).all(is_free) {
            return Ok(Outcome::NoPath);
        }
        let mut search = solver.search_any(start, goals, self.settings())?;
        let mut improvements = Improvements::default();
        let Some(outcome) = search.try_advance(self.expanded + 2, &mut improvements)? else {
            return Ok(Outcome::TooLong);
        };
        let Some(path) = outcome.path() else { return Ok(Outcome::NoPath) };
        Ok(match outcome.expanded() {
            expanded if expanded < self.expanded => Outcome::TooShort,
            expanded if expanded > self.expanded => Outcome::TooLong,
            _ if path.cells().len() as u64 + 2 > self.expanded => Outcome::TooDirect,
            _ if self.has_close_call(solver.clearance(), outcome.settings(), start, goals)? => {
                Outcome::TooClose
            }
            _ if improvements.0 == 0 && self.allows_improvement(outcome.settings()) => {
                Outcome::NoImprovement
            }
            _ => Outcome::Fit,
        })
    }

    /// Whether a later way to an open cell can be cheaper than the first. Where cells are taken in
    /// order of g, that needs two prices for entering the same cell.
    fn allows_improvement(&self, settings: Settings) -> bool {
        let (rules, method) = (self.template.rules(), settings.method());
        let steps = rules.step_costs();
        let has_two_prices = rules.has_turn_cost()
            || rules.diagonal() != Diagonal::Never && steps.diagonal() != steps.straight();
        method.compares_costs() && (has_two_prices || !settings.is_blind())
    }

    /// Whether some step depends on a difference that is too small to see on paper.
    fn has_close_call(
        &self,
        grid: &Grid,
        settings: Settings,
        start: Point,
        goals: &[Point],
    ) -> Result<bool> {
        let moves = Moves { grid, rules: &self.template.rules() };
        let estimate = moves.estimator(settings.heuristic(), settings.weight()).towards(goals);
        let mut search = Stepper::new(moves, start, goals, settings.method(), estimate)?;
        while let Some(best) = search.best() {
            let mut gaps = search.open_labels().filter(|other| other.rank != best.rank);
            if gaps.any(|other| other.rank.to_f64() - best.rank.to_f64() < CLEAR_GAP) {
                return Ok(true);
            }
            drop(gaps);
            if search.step(best)?.is_some() {
                break;
            }
        }
        Ok(false)
    }

    fn advice(&self, nearest: Outcome) -> String {
        let has_ends = self.template.start().or(self.template.goal()).is_some();
        let walls = match self.generator {
            Generator::Random => "a higher --density",
            _ => "another --generator",
        };
        let why = match nearest {
            Outcome::NoPath => {
                "no map had a path; give a lower --density or a larger --size".into()
            }
            Outcome::TooShort => {
                format!(
                    "the search ends sooner; give a larger --size, {walls} or a lower --exercise"
                )
            }
            Outcome::TooLong => "the search takes longer; give a higher --exercise".into(),
            Outcome::TooDirect => {
                format!("the search never has to turn aside; give a higher --exercise or {walls}")
            }
            Outcome::TooClose => {
                "its numbers are too close to compare by hand; give --step-costs 10,14".into()
            }
            Outcome::NoImprovement | Outcome::Fit => {
                "there are too few different ones for the class; give a larger --size".to_owned()
            }
        };
        format!(
            "cannot make a {} exercise of {} steps for {}: {why}{}",
            self.template.grid().size(),
            self.expanded,
            self.settings().algorithm().name(),
            if has_ends { ", or leave out --start and --goal" } else { "" }
        )
    }
}
