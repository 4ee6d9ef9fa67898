//! The names of a program's bugs, from all of its answers together.
//!
//! 1. The ends of its paths show how it writes them, and square maps show how it reads them.
//! 2. Each known fault is a theory, and each answer is evidence that the theory could or could not
//!    have given. Right answers count as much as wrong ones.
//! 3. The program is asked about maps on which the best theory must go wrong, and about maps on
//!    which it differs from any other that fits.
//! 4. Hangs and crashes have a name if they come with unreachable goals and hardly otherwise.

mod cause;
mod evidence;
mod probe;
mod reading;
mod suspects;
mod theory;

use anyhow::Result;
pub use cause::{Bug, Cause};

use self::evidence::Evidence;
use self::probe::Probes;
use self::reading::{Reading, is_walk};
use self::theory::Theory;
use super::judge::{Answer, Case, Reply};
use crate::OutOfMemory;
use crate::formats::Axes;
use crate::grid::{Diagonal, Direction, Rules};

/// The program is asked about more maps until it has given this many paths.
const WANTED_PATHS: usize = 60;
/// It is asked until a theory explains this many wrong answers.
const WANTED_WRONG: usize = 12;
/// A theory that explains fewer is not named.
const LEAST_WRONG: usize = 5;
const MOST_ROUNDS: usize = 6;

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// One for each cause. There are none if no known cause fits.
    pub bugs: Vec<Bug>,
    /// Those of the causes that no map told apart, of which the program may have only one.
    pub alike: Vec<Cause>,
    /// How many of the given answers are wrong, and how many of those the causes explain.
    pub wrong: usize,
    pub explained: usize,
    /// How many further maps the program was asked about.
    pub asked: usize,
}

/// Runs the program on some cases, and gives its answers to those that were worth trying.
type Ask<'a> = &'a mut dyn FnMut(Vec<Case>) -> Result<Vec<Answer>>;

/// All that the program has answered, and the means to ask for more.
struct Interview<'a> {
    answers: Vec<Answer>,
    reading: Reading,
    probes: Probes,
    has_terrain: bool,
    rules: Rules,
    ask: Ask<'a>,
}

/// Diagnoses a program that was judged under `rules`, and whose paths were read with `axes`.
pub fn diagnose(answers: Vec<Answer>, rules: Rules, axes: Axes, ask: Ask) -> Result<Diagnosis> {
    let (given, wrong) = (answers.len(), answers.iter().filter(|a| a.fault.is_some()).count());
    if answers.iter().all(|answer| answer.reply == Reply::Silence) {
        let bugs = vec![Cause::PrintsNothing.found("It printed nothing to standard output")];
        return Ok(Diagnosis { bugs, wrong, explained: wrong, ..Diagnosis::default() });
    }
    let has_terrain = answers.iter().any(|answer| answer.case.grid.has_terrain());
    let (reading, probes) = (Reading::infer(&answers), Probes::new(rules, has_terrain));
    let mut interview = Interview { answers, reading, probes, has_terrain, rules, ask };
    interview.settle_reading()?;
    let theories = interview.settle_search()?;

    let Interview { answers, reading, .. } = &interview;
    let best = theories.first().cloned().unwrap_or_else(|| Theory::correct(rules));
    let dead_ends = interview.dead_end_bugs(best.rules.diagonal())?;
    let mut explained = 0;
    for answer in answers[..given].iter().filter(|answer| answer.fault.is_some()) {
        let is_named = |cause| dead_ends.iter().any(|bug| bug.cause == cause);
        explained += usize::from(match (reading.seen(&answer.case), interview.evidence(answer)?) {
            (None, _) => true,
            (_, Some(evidence)) => evidence.fits(&best)?,
            (Some(case), None) => {
                dead_end_cause(&answer.reply).is_some_and(is_named)
                    && !case.has_path(best.rules.diagonal())?
            }
        });
    }

    let mut bugs = reading.bugs(axes);
    bugs.extend(theories.iter().flat_map(|theory| theory.bugs(rules)).chain(dead_ends));
    bugs.sort_by_key(|bug| bug.cause);
    bugs.dedup_by_key(|bug| bug.cause);
    let is_in_doubt = |cause: &Cause| {
        let count = theories.iter().filter(|theory| theory.causes.contains(cause)).count();
        (1..theories.len()).contains(&count)
    };
    let alike = bugs.iter().map(|bug| bug.cause).filter(is_in_doubt).collect();
    Ok(Diagnosis { bugs, alike, wrong, explained, asked: answers.len() - given })
}

impl Interview<'_> {
    fn ask(&mut self, cases: Vec<Case>) -> Result<()> {
        self.answers.extend((self.ask)(cases)?);
        Ok(())
    }

    /// The answer as evidence, if it is a walk between the ends or a claim that there is none.
    fn evidence(&self, answer: &Answer) -> Result<Option<Evidence>, OutOfMemory> {
        let seen = self.reading.seen(&answer.case).zip(answer.reply.cells());
        let meant = seen.map(|(case, cells)| (self.reading.undo(&case, cells), case));
        let usable = meant.filter(|(cells, case)| cells.is_empty() || is_walk(case, cells));
        usable.map(|(cells, case)| Evidence::new(case, cells)).transpose()
    }

    fn all_evidence(&self) -> Result<Vec<Evidence>, OutOfMemory> {
        self.answers.iter().filter_map(|answer| self.evidence(answer).transpose()).collect()
    }

    /// Finds out how the program reads and writes, and has it give enough paths to go on.
    fn settle_reading(&mut self) -> Result<()> {
        // Few of the cases are square, and on any other `grid[x][y]` runs off the map.
        if self.answers.iter().any(|answer| self.reading.suggests_transposing(answer)) {
            let squares = self.probes.ordinary(12)?;
            self.ask(squares)?;
            self.reading = Reading::infer(&self.answers);
        }
        let paths = self.all_evidence()?.iter().filter(|one| !one.cells.is_empty()).count();
        if (1..WANTED_PATHS).contains(&paths) {
            let more = self.probes.ordinary(WANTED_PATHS - paths)?;
            self.ask(more)?;
            self.reading = Reading::infer(&self.answers);
        }
        Ok(())
    }

    /// The theories of the program's rules and search that no further map rules out, the best first.
    fn settle_search(&mut self) -> Result<Vec<Theory>> {
        let mut evidence = self.all_evidence()?;
        if !evidence.iter().any(|one| one.is_wrong) {
            return Ok(Vec::new());
        }
        let mut steps = evidence.iter().flat_map(|one| one.cells.windows(2));
        let steps_diagonally = steps
            .any(|step| Direction::between(step[0], step[1]).is_some_and(|to| to.is_diagonal()));
        let theories = Theory::all(self.rules, self.has_terrain, steps_diagonally);
        let correct = Theory::correct(self.rules);

        let mut known_fits = suspects::KnownFits::new();
        let mut suspects = suspects::best(&theories, &evidence, &mut known_fits)?;
        let mut tested = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let Some(best) = suspects.first() else { break };
            let mut cases = Vec::new();
            // A theory with many ties can fit without being true, so each must also predict.
            if best.explained < WANTED_WRONG || !tested.contains(&&best.theory.causes) {
                tested.push(&best.theory.causes);
                // A faulty search must fail under several conventions, or it might pass by luck.
                let plays = if best.theory.search.is_some() { 3 } else { 1 };
                cases = self.probes.separating([best.theory, &correct], &self.reading, plays)?;
            }
            let mut rivals = vec![best.theory];
            for rival in suspects.iter().map(|suspect| suspect.theory) {
                if rivals.iter().all(|other| other.causes != rival.causes) {
                    cases.extend(self.probes.separating([best.theory, rival], &self.reading, 1)?);
                    cases.extend(self.probes.separating([rival, best.theory], &self.reading, 1)?);
                    rivals.push(rival);
                }
            }
            if cases.is_empty() {
                break;
            }
            self.ask(cases)?;
            evidence = self.all_evidence()?;
            suspects = suspects::best(&theories, &evidence, &mut known_fits)?;
        }
        suspects.retain(|suspect| suspect.explained >= LEAST_WRONG);
        Ok(suspects.into_iter().map(|suspect| suspect.theory.clone()).collect())
    }

    /// The bugs that show only where there is no path under `rule`, which is the program's own.
    fn dead_end_bugs(&self, rule: Diagonal) -> Result<Vec<Bug>, OutOfMemory> {
        let (mut with_path, mut without) = (Vec::new(), Vec::new());
        for answer in &self.answers {
            let Some(case) = self.reading.seen(&answer.case) else { continue };
            let group = if case.has_path(rule)? { &mut with_path } else { &mut without };
            group.push(dead_end_cause(&answer.reply));
        }
        let is_shown = |bug: &Bug| {
            let count = |group: &[_]| group.iter().filter(|&&one| one == Some(bug.cause)).count();
            count(&without) * 2 > without.len() && count(&with_path) * 20 < with_path.len()
        };
        let bugs = [
            Cause::NeverEnds.found("It never ends when the goal is unreachable"),
            Cause::CrashesWithoutPath.found("It crashes when the goal is unreachable"),
        ];
        Ok(bugs.into_iter().filter(is_shown).collect())
    }
}

/// What this reply is called if it comes only with unreachable goals.
fn dead_end_cause(reply: &Reply) -> Option<Cause> {
    match reply {
        Reply::Timeout | Reply::Flood => Some(Cause::NeverEnds),
        Reply::Crash => Some(Cause::CrashesWithoutPath),
        _ => None,
    }
}
