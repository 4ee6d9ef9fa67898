//! The bugs that show in what a program does at the edges of a map, in its steps, and where there
//! is no path. None needs a theory of its search.

use anyhow::Result;

use super::reading::Reading;
use super::theory::Theory;
use super::{Bug, BugKind, Interview};
use crate::grid::{Diagonal, Direction};
use crate::review::judge::{Answer, Case, Reply};
use crate::{Choice, OutOfMemory};

/// How many maps of one kind are asked about, to see whether that kind matters.
const SAMPLE: usize = 24;
/// Fewer answers than this may agree by chance.
const LEAST: usize = 3;

/// The one bug of a program whose answers have nothing to do with the maps.
pub(super) fn without_a_search(answers: &[Answer]) -> Option<Bug> {
    let first = &answers.first()?.reply;
    let is_constant = answers.iter().all(|answer| answer.reply == *first);
    match first {
        _ if !is_constant => None,
        Reply::Silence => {
            Some(BugKind::PrintsNothing.found("It printed nothing to standard output"))
        }
        Reply::Cells(_) if answers.len() >= LEAST => {
            Some(BugKind::IgnoresInput.found("It gives the same answer whatever the map"))
        }
        _ => None,
    }
}

impl Interview<'_> {
    /// The answers to cases that have a path under any rule.
    fn solvable(&self) -> Result<Vec<&Answer>, OutOfMemory> {
        let has_path = |it: &&Answer| it.case.has_path(Diagonal::Never);
        self.answers
            .iter()
            .filter_map(|it| has_path(&it).map(|has| has.then_some(it)).transpose())
            .collect()
    }

    /// Asks about some square maps, and gives the place of the first new answer.
    fn sample(&mut self) -> Result<usize> {
        let (first, cases) = (self.answers.len(), self.probes.ordinary(SAMPLE, true)?);
        self.ask(cases)?;
        Ok(first)
    }

    fn count_lost(&self, from: usize) -> usize {
        self.answers[from..].iter().filter(|answer| self.reading.is_lost(answer)).count()
    }

    /// Finds out how the program reads and writes, and which shapes of map it can search.
    pub(super) fn settle_reading(&mut self) -> Result<Vec<Bug>> {
        self.reading = Reading::infer(&self.solvable()?);
        let solvable = self.solvable()?;
        let lost = Vec::from_iter(solvable.iter().filter(|it| self.reading.is_lost(it)));
        let lost_if_oblong = lost.iter().filter(|it| !it.case.is_square()).count();
        // One that gives up after some share of the map's area is lost on narrow maps too.
        let overruns = lost.iter().any(|answer| answer.reply == Reply::Crash);
        let leaves = self.answers.iter().any(|answer| self.reading.way_out(answer).is_some());
        if lost.is_empty() && !leaves {
            return Ok(Vec::new());
        }
        // Few of the cases are square, and on any other `grid[x][y]` runs off the map.
        let squares = self.sample()?;
        self.reading = Reading::infer(&self.solvable()?);
        if self.reading.is_transposed {
            return Ok(Vec::new());
        }
        let ways_out =
            Vec::from_iter(self.answers.iter().filter_map(|it| self.reading.way_out(it)));
        let count = |kind| ways_out.iter().filter(|&&way| way == kind).count();
        let is_astray =
            |it: &&Answer| self.reading.is_lost(it) && self.reading.way_out(it).is_none();
        let astray = self.answers[squares..].iter().filter(is_astray).count();
        if ways_out.is_empty() && astray == 0 {
            self.reading.needs_square =
                overruns && lost_if_oblong >= LEAST && self.answers.len() > squares + LEAST;
            return Ok(Vec::new());
        }

        self.probes.are_framed = true;
        let framed = self.sample()?;
        let is_cured = self.answers.len() > framed + LEAST && self.count_lost(framed) == 0;
        let bugs = [
            (count(BugKind::NegativeIndex) > 0 && count(BugKind::WrongBounds) == 0).then(|| {
                BugKind::NegativeIndex.found("It leaves the map by one edge, and comes back")
            }),
            (count(BugKind::WrongBounds) > 0)
                .then(|| BugKind::WrongBounds.found("It walks off the map")),
            (astray > LEAST && is_cured).then(|| {
                BugKind::WrongBounds.found("It fails at the edge of a map, unless that is all wall")
            }),
        ];
        let bugs = Vec::from_iter(bugs.into_iter().flatten());
        (self.reading.needs_frame, self.probes.are_framed) = (!bugs.is_empty(), !bugs.is_empty());
        Ok(bugs)
    }

    /// Finds the steps that are in none of its paths, and that it does not take to a goal next door.
    pub(super) fn settle_moves(&mut self) -> Result<Option<Bug>> {
        let evidence = self.all_evidence()?;
        let taken = Vec::from_iter(evidence.iter().flat_map(|one| one.steps()));
        let is_diagonal = taken.iter().any(|step| step.is_diagonal());
        let allowed = &Direction::ALL[..if is_diagonal { 8 } else { 4 }];
        let mut missing = Vec::new();
        for &step in allowed.iter().filter(|step| taken.len() > 50 && !taken.contains(step)) {
            let (asked, case) = (self.answers.len(), self.probes.one_step(step));
            self.ask(vec![case])?;
            let is_taken = |it: &Answer| {
                it.reply.cells().is_some_and(|cells| self.reading.undo(&it.case, cells).len() == 2)
            };
            missing.extend((!self.answers[asked..].iter().any(is_taken)).then_some(step));
        }
        let names = Vec::from_iter(missing.iter().map(|step| step.name())).join(" or ");
        self.correct.missing = missing;
        Ok((!names.is_empty())
            .then(|| BugKind::MissingMove.found(format!("It never steps {names}"))))
    }

    /// Whether it closes no cell, and still gets round a wall that leads away from the goal. Only a g
    /// that grows can do that: by h alone, it would go to and fro in front of the wall for ever.
    pub(super) fn escapes_by_cost(&mut self) -> Result<bool> {
        if self.answers.iter().filter(|answer| answer.reply == Reply::Looping).count() < LEAST {
            return Ok(false);
        }
        let (first, case) =
            (self.answers.len(), Case::drawn("... .#. S#G .#. ...", self.terms.rules).framed());
        if case.fits_in(self.terms.largest) {
            self.ask(vec![case])?;
        }
        Ok(self.answers[first..]
            .iter()
            .any(|it| it.reply.cells().is_some() && !self.reading.is_lost(it)))
    }

    /// What an answer is called if it comes where there is no path.
    pub(super) fn dead_end_bug(&self, answer: &Answer) -> Option<BugKind> {
        match &answer.reply {
            Reply::Timeout | Reply::Looping | Reply::Flood => Some(BugKind::NeverEnds),
            Reply::Crash => Some(BugKind::CrashesWithoutPath),
            Reply::Cells(cells) if !cells.is_empty() => {
                let meant = self.reading.undo(&answer.case, cells);
                // A path that reaches the goal has gone through a wall, which is another matter.
                let is_step = |step: &[_]| Direction::between(step[0], step[1]).is_some();
                let arrives = meant.first() == Some(&answer.case.start)
                    && meant.last() == Some(&answer.case.goal)
                    && meant.windows(2).all(is_step);
                (!arrives).then_some(BugKind::PartialPath)
            }
            _ => None,
        }
    }

    /// The hangs, crashes and partial paths, by whether the program could have reached the goal.
    pub(super) fn ending_bugs(&self, best: &Theory) -> Result<Vec<Bug>, OutOfMemory> {
        let (mut with_path, mut without) = (Vec::new(), Vec::new());
        for answer in &self.answers {
            let Some(case) = self.reading.seen(&answer.case) else { continue };
            let has_path = !best.shortest(&case.grid, &case)?.is_empty();
            if has_path { &mut with_path } else { &mut without }.push(answer);
        }
        let count = |group: &[&Answer], kind| {
            group.iter().filter(|answer| self.dead_end_bug(answer) == Some(kind)).count()
        };
        // The bug must come with most unreachable goals, and with at most this share of the others.
        let shown = |kind, percent: usize, sentence| {
            (count(&without, kind) * 2 > without.len()
                && count(&with_path, kind) * 100 < with_path.len() * percent)
                .then(|| kind.found(sentence))
        };
        let looping = self.answers.iter().filter(|answer| answer.reply == Reply::Looping).count();
        let never_ends = match count(&with_path, BugKind::NeverEnds) {
            0 => shown(BugKind::NeverEnds, 1, "It never ends when the goal is unreachable"),
            _ => shown(
                BugKind::NeverEnds,
                if looping > 0 { 100 } else { 50 },
                "It never ends when the goal is unreachable, and sometimes when it is not",
            ),
        };
        let repeats = (never_ends.is_none() && looping > 0).then(|| {
            BugKind::RepeatsCells
                .found("It takes the same cells again and again, until its time is up")
        });
        let crashes = count(&with_path, BugKind::CrashesWithoutPath);
        let crashes = (crashes * 20 >= with_path.len().max(1)).then(|| {
            BugKind::Crashes.found(match crashes == with_path.len() {
                true => "It crashes on every map that has a path".to_owned(),
                false => {
                    format!("It crashes on {crashes} of {} maps that have a path", with_path.len())
                }
            })
        });
        // A search that gives up after so many steps does this only on the larger maps.
        let partial = (count(&without, BugKind::PartialPath) >= LEAST
            && count(&with_path, BugKind::PartialPath) * 2 < with_path.len())
        .then(|| {
            BugKind::PartialPath
                .found("When it does not reach the goal, it gives a path all the same")
        });
        let bugs = [
            never_ends,
            repeats,
            crashes,
            shown(BugKind::CrashesWithoutPath, 5, "It crashes when the goal is unreachable"),
            partial,
        ];
        Ok(bugs.into_iter().flatten().collect())
    }
}
