//! The loop, with someone's written cells in place of the open list's own choice.

use std::collections::{HashMap, HashSet};

use super::fault::{Fault, WrongStep};
use super::ledger::Ledger;
use super::{Account, Slip};
use crate::OutOfMemory;
use crate::formats::{Row, WrittenSearch};
use crate::grid::{Cost, Direction, Grid, Point};
use crate::pathfinding::{Label, Method, Moves, Stepper, Stop, Ties};
use crate::review::mistake::{WrongParent, WrongTake};
use crate::review::model::Model;

/// The search that an answer is held against.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    /// It has a wall wherever the body does not fit.
    pub grid: &'a Grid,
    pub model: Model,
    pub start: Point,
    pub goals: &'a [Point],
    /// Without a rule, any order of neighbours and ties is right.
    pub has_tie_rule: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    /// It may list a cell again or only the first time, and go on past the goal. It is followed as
    /// far as its first mistake.
    Program,
    Student {
        stops_at_mistake: bool,
    },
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

#[derive(Default)]
pub struct Followed {
    pub mistakes: Vec<WrongStep>,
    /// What may explain the mistakes.
    pub suspects: Vec<(usize, Slip)>,
    /// How many rows were marked.
    pub rows: usize,
    /// How many more the search needs. For a program it is at most 1.
    pub steps_left: usize,
    pub omits_start: bool,
}

pub struct Follower<'a> {
    course: &'a Course<'a>,
    answer: &'a WrittenSearch,
    writer: Writer,
    account: &'a Account,
    search: Stepper<'a>,
    ledger: Ledger<'a>,
    observer: &'a mut dyn FnMut(Event),
    /// Open cells that were passed over. That was one mistake, and is not counted again.
    overlooked: HashSet<Point>,
    /// Cells that were taken without a row, which may still come.
    unlisted: HashMap<Point, Label>,
    steps: usize,
    has_taken_goal: bool,
    result: Followed,
}

impl Course<'_> {
    pub(super) fn moves(&self) -> Moves<'_> {
        Moves { grid: self.grid, rules: &self.model.rules }
    }

    /// The answer decides when to stop.
    fn method(&self) -> Method {
        let ties = if self.has_tie_rule { self.model.method.ties } else { Ties::Oldest };
        Method { ties, stop: Stop::Taken, ..self.model.method }
    }

    fn is_before(&self, one: Label, other: Label) -> bool {
        one.rank.to_f64() + self.model.tolerance() < other.rank.to_f64()
    }
}

impl<'a> Follower<'a> {
    /// Follows `answer` on the assumption that its writer made the slips of `account`.
    pub fn follow(
        course: &'a Course<'a>,
        answer: &'a WrittenSearch,
        writer: Writer,
        account: &'a Account,
        observer: &'a mut dyn FnMut(Event),
    ) -> Result<Followed, OutOfMemory> {
        let Course { grid, start, goals, .. } = *course;
        if let Some(&cell) = answer.cells.first().filter(|_| !grid.is_free(start)) {
            let fault = Fault::Take(WrongTake::NotOpen);
            let mistakes = vec![WrongStep { number: 1, cell, rank: None, best: None, fault }];
            return Ok(Followed { mistakes, rows: 1, steps_left: 1, ..Followed::default() });
        }
        let right = course.model.estimate(grid, goals);
        let estimate = move |cell| {
            let believed = account.iter().find_map(|&(row, slip)| match slip {
                Slip::Estimate(h) if answer.cells[row] == cell => Some(h),
                _ => None,
            });
            believed.unwrap_or_else(|| right(cell))
        };
        let search = Stepper::new(course.moves(), start, goals, course.method(), estimate)?;
        let (overlooked, unlisted, steps, has_taken_goal, result) = Default::default();
        // A program's bare list, which may be very long, has no use for a ledger.
        let ledger =
            Ledger::new(course, answer, writer != Writer::Program || !answer.rows.is_empty());
        Self {
            course,
            answer,
            writer,
            account,
            search,
            ledger,
            observer,
            overlooked,
            unlisted,
            steps,
            has_taken_goal,
            result,
        }
        .run()
    }

    fn run(mut self) -> Result<Followed, OutOfMemory> {
        self.tell_changes();
        let (cells, start) = (&self.answer.cells, self.course.start);
        let is_misnamed = self.account.contains(&(0, Slip::Misnamed(start)));
        if cells.first().is_some_and(|&first| first != start) && !is_misnamed {
            self.result.omits_start = true;
            self.result.suspects.push((0, Slip::Misnamed(start)));
            self.take_unlisted(start)?;
        }
        let goes_on = self.writer == Writer::Student { stops_at_mistake: false };
        for (index, &cell) in cells.iter().enumerate() {
            self.result.rows += 1;
            let is_goal = self.course.goals.contains(&cell) && !self.has_taken_goal;
            if self.writer != Writer::Program && self.has_reached_goal() && !is_goal {
                if !self.unlisted.contains_key(&cell) {
                    self.blame(index, None, None, Fault::PastTheEnd);
                    break;
                }
            } else if self.writer == Writer::Program {
                self.take_reopened_before(cell)?;
            }
            self.step(index, cell)?;
            if !goes_on && !self.result.mistakes.is_empty() {
                break;
            }
        }
        self.count_steps_left()?;
        Ok(self.result)
    }

    fn step(&mut self, index: usize, cell: Point) -> Result<(), OutOfMemory> {
        if cell == self.course.start && self.course.model.method.deepens {
            // A round cannot end while the cells that were overlooked in it are open.
            while self.best().is_none()
                && let Some(overlooked) = self.search.best()
            {
                self.take(overlooked)?;
            }
        }
        let due = self.due(index, cell);
        let repeat = self.search.labels_at(cell).find(|label| label.was_taken);
        let has_unnamed_headings =
            self.course.model.rules.has_turn_cost() && self.row(index).heading.is_none();
        if let Some(&label) = due.first() {
            self.check_entries(index, label);
            // A list does not say which of a cell's tied headings was taken, so all are.
            return due.into_iter().try_for_each(|label| self.take(label));
        } else if let Some(label) = self.unlisted.remove(&cell) {
            self.check_entries(index, label);
        } else if let Some(label) = repeat
            && (self.writer == Writer::Program || has_unnamed_headings)
        {
            if self.steps <= index {
                self.tell_taken(label);
            }
        } else {
            self.wrong_cell(index, cell)?;
        }
        Ok(())
    }

    /// The open labels of `cell` that may be taken now.
    fn due(&mut self, index: usize, cell: Point) -> Vec<Label> {
        let (course, best, heading) = (self.course, self.best(), self.row(index).heading);
        // A slip changes when a cell was opened, and so its place among ties.
        let is_moved = |label: Label| self.way_slips().any(|(cell, ..)| cell == label.cell());
        let loses_tie = |label: Label, best: Label| {
            course.has_tie_rule
                && label.rank == best.rank
                && label != best
                && !is_moved(label)
                && !is_moved(best)
        };
        let is_due = |&label: &Label| {
            best.is_none_or(|best| !course.is_before(best, label) && !loses_tie(label, best))
                || self.overlooked.contains(&cell)
                || course.model.method.stop == Stop::Opened && course.goals.contains(&cell)
        };
        let is_meant = |label: &Label| {
            heading.is_none() || label.heading.is_none() || label.heading == heading
        };
        self.search.labels_at(cell).filter(|it| it.is_open && is_meant(it)).filter(is_due).collect()
    }

    /// The label that should be taken next, of those that have not been overlooked.
    fn best(&mut self) -> Option<Label> {
        if self.overlooked.is_empty() {
            return self.search.best();
        }
        let noticed = self.search.open_labels().filter(|it| !self.overlooked.contains(&it.cell()));
        noticed.min_by_key(|&label| label.place(self.course.method().ties))
    }

    /// Counts the mistake, and goes on as the account says that the writer did.
    fn wrong_cell(&mut self, index: usize, cell: Point) -> Result<(), OutOfMemory> {
        let (course, open, best) = (self.course, self.open_at(cell), self.best());
        let method = course.method();
        let why = match open.zip(best) {
            Some((open, best)) if open.rank == best.rank => WrongTake::LostTie(method.ties),
            _ => WrongTake::of(cell, &self.search, course.grid, course.goals, method),
        };
        self.blame(index, open, best, Fault::Take(why));
        if self.writer != (Writer::Student { stops_at_mistake: false }) {
            open.into_iter().for_each(|label| self.tell_taken(label));
            return Ok(());
        }
        let tied = self.search.open_labels().filter(|it| {
            best.is_some_and(|best| *it == best || !course.has_tie_rule && it.rank == best.rank)
        });
        // A writer who went on had not taken the goal.
        let is_last = index + 1 == self.answer.cells.len();
        let tied = tied.filter(|it| is_last || !course.goals.contains(&it.cell()));
        let slips = tied.flat_map(|it| [Slip::Skipped(it.cell()), Slip::Misnamed(it.cell())]);
        self.result.suspects.extend(slips.chain([Slip::Stray]).map(|slip| (index, slip)));

        for &(_, slip) in self.account.iter().filter(|(row, _)| *row == index) {
            match slip {
                Slip::Skipped(other) => self.take_unlisted(other)?,
                Slip::Misnamed(other) => {
                    self.ledger.rename(cell, other);
                    return self.take_out_of_turn(index, other);
                }
                Slip::Stray => return Ok(()),
                Slip::Way { .. } | Slip::Estimate(_) => {}
            }
        }
        // The writer may have stepped where the rules do not allow it.
        if self.search.labels_at(cell).next().is_none() {
            self.ledger.force_open(cell, self.row(index).parent, &mut self.search);
        }
        self.take_out_of_turn(index, cell)
    }

    fn take_out_of_turn(&mut self, index: usize, cell: Point) -> Result<(), OutOfMemory> {
        let Some(label) = self.open_at(cell) else { return Ok(()) };
        let (course, ties) = (self.course, self.course.method().ties);
        let passed = self.search.open_labels().filter(|&other| match course.has_tie_rule {
            true => other.place(ties) < label.place(ties),
            false => course.is_before(other, label),
        });
        self.overlooked.extend(passed.map(Label::cell));
        self.check_entries(index, label);
        self.take(label)
    }

    fn take_unlisted(&mut self, cell: Point) -> Result<(), OutOfMemory> {
        let Some(label) = self.open_at(cell) else { return Ok(()) };
        self.unlisted.insert(cell, label);
        self.take(label)
    }

    /// A program that reopens cells may list each only the first time that it takes it.
    fn take_reopened_before(&mut self, cell: Point) -> Result<(), OutOfMemory> {
        let is_new = !self.search.labels_at(cell).any(|label| label.was_taken);
        while let Some(best) = self.search.best().filter(|best| is_new && best.was_taken)
            && self.open_at(cell).is_none_or(|label| self.course.is_before(best, label))
        {
            self.take(best)?;
        }
        Ok(())
    }

    fn take(&mut self, label: Label) -> Result<(), OutOfMemory> {
        self.tell_taken(label);
        self.overlooked.remove(&label.cell());
        self.has_taken_goal |= self.course.goals.contains(&label.cell());
        self.search.take(label)?;
        self.ledger.took(label, &self.search);
        self.tell_changes();
        for (cell, parent, g) in Vec::from_iter(self.way_slips()) {
            let now = self.search.labels_at(cell).next();
            let is_changed = self.search.changed().any(|it| it.cell() == cell);
            if let Some(parent) = self.ledger.closed(parent)
                && now.is_none_or(|now| now.is_open)
                && (is_changed || parent.cell() == label.cell())
            {
                self.search.open(cell, g, parent);
            }
        }
        Ok(())
    }

    /// Each cell that the account gives a parent and a g of the writer's own.
    fn way_slips(&self) -> impl Iterator<Item = (Point, Point, Cost)> {
        self.account.iter().filter_map(|&(row, slip)| match slip {
            Slip::Way { parent, g } => Some((self.answer.cells[row], parent, g)),
            _ => None,
        })
    }

    fn has_reached_goal(&self) -> bool {
        let is_seen = |&goal: &Point| self.search.labels_at(goal).next().is_some();
        self.has_taken_goal
            || self.course.model.method.stop == Stop::Opened
                && self.course.goals.iter().any(is_seen)
    }

    /// Runs the rest of the search.
    fn count_steps_left(&mut self) -> Result<(), OutOfMemory> {
        let Course { model, goals, has_tie_rule, .. } = *self.course;
        while !self.has_reached_goal()
            && let Some(best) = self.best().or_else(|| self.search.best())
        {
            // A course that does not count the goal as expanded need not list it.
            let is_next = |goal: Label| goal == best || !has_tie_rule && goal.rank == best.rank;
            if !model.settings.conventions().counts_goal()
                && goals.iter().filter_map(|&goal| self.open_at(goal)).any(is_next)
            {
                break;
            }
            self.result.steps_left += 1;
            if self.writer == Writer::Program {
                break;
            }
            self.take(best)?;
        }
        Ok(())
    }

    fn check_entries(&mut self, index: usize, label: Label) {
        let Some(&row) = self.answer.rows.get(index) else { return };
        let (mut faults, slips) = self.ledger.check(row, label);
        if self.overlooked.contains(&label.cell()) {
            // A cell that was missing from the writer's open list is opened by a later neighbour.
            faults.retain(|it| {
                !matches!(it, Fault::Parent { why: Some(WrongParent::NoCheaper { .. }), .. })
            });
        }
        faults.into_iter().for_each(|fault| self.blame(index, Some(label), None, fault));
        self.result.suspects.extend(slips.into_iter().map(|slip| (index, slip)));
    }

    fn blame(&mut self, index: usize, open: Option<Label>, best: Option<Label>, fault: Fault) {
        self.result.mistakes.push(WrongStep {
            number: index + 1,
            cell: self.answer.cells[index],
            rank: open.map(|label| label.rank.to_f64()),
            best: best.map(|best| (best.cell(), best.rank.to_f64())),
            fault,
        });
    }

    fn row(&self, index: usize) -> Row {
        self.answer.rows.get(index).copied().unwrap_or_default()
    }

    /// The open label of `cell` with the lowest rank.
    fn open_at(&self, cell: Point) -> Option<Label> {
        self.search.labels_at(cell).filter(|label| label.is_open).min_by_key(|label| label.rank)
    }

    fn tell_taken(&mut self, label: Label) {
        self.steps += 1;
        (self.observer)(Event::of(label, true));
    }

    fn tell_changes(&mut self) {
        self.search.changed().for_each(|label| (self.observer)(Event::of(label, false)));
    }
}

impl Event {
    fn of(label: Label, is_taken: bool) -> Self {
        let [g, h, rank] = [label.g, label.h, label.rank].map(|cost| cost.to_f64());
        Self { is_taken, cell: label.cell(), heading: label.heading, g, h, rank }
    }
}
