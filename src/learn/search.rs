//! A search in which a person chooses each cell.
//!
//! A [`Stepper`] borrows its map, so only the choices are kept, and the loop is run through them
//! again for each new one. At a person's pace that takes no time.

use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::Expansion;
use crate::grid::{Grid, Point, Rules};
use crate::pathfinding::{Label, Moves, Settings, Side, Stepper};
use crate::review::mistake::WrongTake;
use crate::scene::{Event, Moment, Recorder, Recording, Replay};

/// What is searched, and how.
#[derive(Clone)]
pub struct Setup {
    /// It has a wall wherever the body does not fit, and the costs of inflation.
    pub grid: Arc<Grid>,
    /// Turning is free, so that a cell has one g.
    pub rules: Rules,
    /// These are effective, and neither jump nor search from both ends.
    pub settings: Settings,
    pub start: Point,
    pub goals: Vec<Point>,
    /// Whether a tie must be broken as the settings say, rather than in any way.
    pub has_tie_rule: bool,
}

#[derive(Clone)]
pub struct HandSearch {
    pub setup: Setup,
    taken: Vec<Point>,
    recording: Arc<Recording>,
    /// The cell that the search would take by itself, until it has ended.
    best: Option<Point>,
    /// The goal at which it ended.
    found: Option<Point>,
}

impl Setup {
    pub fn moves(&self) -> Moves<'_> {
        Moves { grid: &self.grid, rules: &self.rules }
    }

    /// The loop after it has taken these cells, and the goal if that ended it.
    fn run(
        &self,
        taken: &[Point],
        recorder: &mut Recorder,
    ) -> Result<(Stepper<'_>, Option<Point>)> {
        let Self { settings, start, goals, .. } = self;
        let estimator = self.moves().estimator(settings.heuristic(), settings.weight());
        let estimate = estimator.towards(goals);
        let mut stepper = Stepper::new(self.moves(), *start, goals, settings.method(), estimate)?;
        stepper.changed().for_each(|label| recorder.open(event(label)));
        for &cell in taken {
            let label = stepper.labels_at(cell).next().context("only an open cell can be taken")?;
            recorder.take(event(label));
            let goal = stepper.step(label)?.map(Label::cell);
            if goal != Some(cell) {
                stepper.changed().for_each(|label| recorder.open(event(label)));
            }
            if goal.is_some() {
                return Ok((stepper, goal));
            }
        }
        Ok((stepper, None))
    }

    fn recorder(&self) -> Recorder {
        Recorder::new(self.grid.size(), self.rules, self.settings)
    }
}

fn event(label: Label) -> Event {
    let [g, h, rank] = [label.g, label.h, label.rank].map(|cost| cost.to_f64());
    Event { side: Side::Forward, cell: label.cell(), heading: None, g, h, rank }
}

impl HandSearch {
    /// Only the start is open.
    pub fn new(setup: Setup) -> Result<Self> {
        Self::after(setup, Vec::new())
    }

    fn after(setup: Setup, taken: Vec<Point>) -> Result<Self> {
        let mut recorder = setup.recorder();
        let (mut stepper, found) = setup.run(&taken, &mut recorder)?;
        let best = stepper.best().map(Label::cell).filter(|_| found.is_none());
        drop(stepper);
        let Replay::Recorded(recording) = recorder.finish() else {
            bail!("there is not enough memory to follow this search");
        };
        Ok(Self { setup, taken, recording: recording.into(), best, found })
    }

    /// Takes an open cell.
    pub fn take(&mut self, cell: Point) -> Result<()> {
        *self = Self::after(self.setup.clone(), [&self.taken[..], &[cell]].concat())?;
        Ok(())
    }

    /// Lets the search take up to this many cells by itself.
    pub fn skip(&mut self, cells: u32) -> Result<()> {
        (0..cells).try_for_each(|_| self.best.map_or(Ok(()), |cell| self.take(cell)))
    }

    /// Why `cell` cannot be taken next, unless it can.
    pub fn objection(&self, cell: Point) -> Result<Option<WrongTake>> {
        let Setup { grid, goals, settings, has_tie_rule, .. } = &self.setup;
        let (stepper, _) = self.setup.run(&self.taken, &mut self.setup.recorder())?;
        let is_right = match has_tie_rule {
            true => self.best == Some(cell),
            false => stepper.candidates().iter().any(|label| label.cell() == cell),
        };
        Ok((!is_right).then(|| WrongTake::of(cell, &stepper, grid, goals, settings.method())))
    }

    pub fn best(&self) -> Option<Point> {
        self.best
    }

    pub fn has_ended(&self) -> bool {
        self.best.is_none()
    }

    pub fn taken(&self) -> &[Point] {
        &self.taken
    }

    /// The search after its latest step.
    pub fn moment(&self) -> Moment<'_> {
        self.recording.at(u32::MAX)
    }

    pub fn expansion(&self) -> Expansion {
        Expansion::of(self.moment(), self.setup.moves(), self.setup.start, &self.setup.goals)
    }

    /// The path from the start, which is empty unless one has been found.
    pub fn path(&self) -> Vec<Point> {
        let moment = self.moment();
        let goal = self.found.and_then(|goal| moment.label(goal));
        let labels = std::iter::successors(goal, |&label| moment.parent(label));
        let mut cells = Vec::from_iter(labels.map(|label| label.cell));
        cells.reverse();
        cells
    }

    /// What the path that was found costs.
    pub fn cost(&self) -> Option<f64> {
        self.found.map(|_| self.setup.moves().total(&self.path()).0.to_f64())
    }
}
