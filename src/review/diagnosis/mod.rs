//! The names of a program's bugs, from all of its answers together.
//!
//! 1. The ends of its paths show how it writes them. Square maps, and maps with a wall all round,
//!    show how it reads them. A step that it never takes is tried on its own.
//! 2. Each known fault of a search is a theory, and each answer is evidence that the theory could or
//!    could not have given. Right answers count as much as wrong ones.
//! 3. The program is asked about maps on which the best theory must go wrong, and about maps on
//!    which it differs from any other that fits. Each is then replayed with ties of its own.
//! 4. Hangs, crashes and partial paths are named by whether they come with unreachable goals.

mod bug;
mod catalogue;
mod evidence;
mod faulty;
mod habits;
mod misestimate;
mod probe;
mod reading;
mod replay;
mod suspects;
mod theory;
mod traps;

use anyhow::Result;
pub use bug::{Bug, BugKind};
pub use traps::traps;

use self::evidence::Evidence;
use self::probe::Probes;
use self::reading::Reading;
use self::theory::{Known, Theory};
use super::judge::{Answer, Case, Reply, strictest_rule};
use crate::OutOfMemory;
use crate::formats::Axes;
use crate::grid::{Diagonal, Rules, Size};

/// The program is asked about more maps until it has given this many paths.
const WANTED_PATHS: usize = 60;
/// With fewer wrong answers than this, it is also asked about the maps that expose rare bugs.
const WANTED_WRONG: usize = 12;
/// A theory that explains fewer is not named.
const LEAST_WRONG: usize = 5;
const MOST_ROUNDS: usize = 8;
/// Both rank cells by h alone, give or take one step, so both are named if no map parts them.
const TWINS: [BugKind; 2] = [BugKind::CostNotAdded, BugKind::IgnoresCostSoFar];

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// One of each kind, the first to fix first. There are none if no known bug fits.
    pub bugs: Vec<Bug>,
    /// The kinds that no map told apart, of which the program may have only one.
    pub alike: Vec<BugKind>,
    /// The rules that the program's search follows, if its bugs are known.
    pub rules: Option<Rules>,
    /// For each of the given answers, whether the bugs account for it.
    pub explains: Vec<bool>,
    /// How many further maps the program was asked about.
    pub asked: usize,
}

/// What a program is held to.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: Rules,
    /// Whether any usual step costs are a convention of the program's, and so no bug.
    pub may_set_costs: bool,
    /// How its paths were read.
    pub axes: Axes,
    /// No map that it is asked about is larger.
    pub largest: Size,
}

/// Runs the program on some cases, and gives its answers to those that were worth trying.
type Ask<'a> = &'a mut dyn FnMut(Vec<Case>) -> Result<Vec<Answer>>;

/// All that the program has answered, and the means to ask for more.
struct Interview<'a> {
    answers: Vec<Answer>,
    reading: Reading,
    /// A program that is right, by the steps that this one takes.
    correct: Theory,
    probes: Probes,
    has_terrain: bool,
    terms: Terms,
    ask: Ask<'a>,
}

pub fn diagnose(answers: Vec<Answer>, terms: Terms, ask: Ask) -> Result<Diagnosis> {
    let given = answers.len();
    if let Some(bug) = habits::without_a_search(&answers) {
        return Ok(Diagnosis {
            bugs: vec![bug],
            explains: vec![true; given],
            ..Diagnosis::default()
        });
    }
    let has_terrain = answers.iter().any(|answer| answer.case.grid.has_terrain());
    let probes = Probes::new(terms.rules, has_terrain, terms.largest);
    let (reading, correct) = (Reading::default(), Theory::correct(terms.rules, &[]));
    let mut interview = Interview { answers, reading, correct, probes, has_terrain, terms, ask };
    let mut bugs = interview.settle_reading()?;
    interview.gather_paths()?;
    bugs.extend(interview.settle_moves()?);
    let theories = interview.settle_search()?;

    let best = theories.first().unwrap_or(&interview.correct);
    bugs.extend(interview.reading.bugs(terms.axes).into_iter().chain(interview.ending_bugs(best)?));
    let mut kinds = Vec::from_iter(theories.iter().flat_map(|theory| theory.bugs.iter().copied()));
    kinds.sort();
    kinds.dedup();
    let is_in_doubt = |kind: &BugKind| theories.iter().any(|theory| !theory.bugs.contains(kind));
    let alike = Vec::from_iter(kinds.iter().copied().filter(is_in_doubt));
    let are_twins = theories.iter().all(|it| TWINS.iter().any(|twin| it.bugs.contains(twin)));
    kinds.retain(|kind| !alike.contains(kind) || are_twins && TWINS.contains(kind));
    bugs.extend(kinds.into_iter().map(|kind| best.describe(kind, terms.rules)));
    bugs.sort_by_key(|bug| bug.kind);
    bugs.dedup_by_key(|bug| bug.kind);

    let answers = interview.answers[..given].iter();
    let explains =
        answers.map(|it| interview.explains(it, best, &bugs)).collect::<Result<_, _>>()?;
    let (rules, asked) = (theories.first().map(|it| it.rules), interview.answers.len() - given);
    Ok(Diagnosis { bugs, alike, rules, explains, asked })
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
        let usable = meant.filter(|(cells, case)| cells.is_empty() || case.is_walk(cells));
        let Some((cells, case)) = usable else { return Ok(None) };
        // No search misses a path of straight steps, so that says nothing of which search this is.
        let straight = Theory::correct(Diagonal::Never.into(), &self.correct.missing);
        if cells.is_empty() && !straight.shortest(&case.grid, &case)?.is_empty() {
            return Ok(None);
        }
        Evidence::new(case, cells, &self.correct).map(Some)
    }

    fn all_evidence(&self) -> Result<Vec<Evidence>, OutOfMemory> {
        self.answers.iter().filter_map(|answer| self.evidence(answer).transpose()).collect()
    }

    /// Whether these bugs, in a search like `best`, account for an answer.
    fn explains(&self, answer: &Answer, best: &Theory, bugs: &[Bug]) -> Result<bool, OutOfMemory> {
        let has = |kind| bugs.iter().any(|bug| bug.kind == kind);
        Ok(match (self.reading.seen(&answer.case), self.evidence(answer)?) {
            (None, _) => true,
            (_, Some(evidence)) => evidence.fits(best)?,
            _ if answer.reply == Reply::Crash && has(BugKind::Crashes) => true,
            _ if answer.reply == Reply::Looping => true,
            (Some(case), None) => {
                self.dead_end_bug(answer).is_some_and(has)
                    && best.shortest(&case.grid, &case)?.is_empty()
            }
        })
    }

    /// Has the program give enough paths to go on, on maps of a shape that it can search.
    fn gather_paths(&mut self) -> Result<()> {
        let paths = self.all_evidence()?.iter().filter(|one| !one.cells.is_empty()).count();
        if (1..WANTED_PATHS).contains(&paths) {
            let more = self.probes.ordinary(WANTED_PATHS - paths, true)?;
            self.ask(more)?;
        }
        if self.reading.needs_frame || self.reading.needs_square {
            let sealed = self.probes.ordinary(8, false)?;
            self.ask(sealed)?;
        }
        Ok(())
    }

    /// The theories of the program's rules and search that no further map rules out, the best first.
    fn settle_search(&mut self) -> Result<Vec<Theory>> {
        let mut evidence = self.all_evidence()?;
        if evidence.iter().all(|one| one.cells.is_empty()) {
            return Ok(Vec::new());
        }
        if evidence.iter().filter(|one| one.is_wrong).count() < WANTED_WRONG {
            let mut traps = self.probes.traps(&self.reading);
            traps.retain(|trap| self.answers.iter().all(|answer| answer.case != *trap));
            self.ask(traps)?;
            evidence = self.all_evidence()?;
        }
        if !evidence.iter().any(|one| one.is_wrong) {
            return Ok(Vec::new());
        }
        let mut theories = Theory::all(&Known {
            judged: self.terms.rules,
            may_set_costs: self.terms.may_set_costs,
            diagonal: strictest_rule(evidence.iter().map(|one| (&one.case, &one.cells[..]))),
            missing: &self.correct.missing,
            has_terrain: self.has_terrain,
        });
        if self.escapes_by_cost()? {
            theories.retain(|theory| !TWINS.iter().any(|twin| theory.bugs.contains(twin)));
        }

        let mut findings = suspects::Findings::default();
        let mut tested: Vec<[&[BugKind]; 2]> = Vec::new();
        for round in 1..=MOST_ROUNDS {
            let mut suspects = suspects::best(&theories, &evidence, &mut findings)?;
            let Some(best) = suspects.first().map(|suspect| suspect.theory) else { break };
            let mut rivals = vec![best];
            for rival in suspects.iter().map(|suspect| suspect.theory) {
                rivals.extend(rivals.iter().all(|other| other.bugs != rival.bugs).then_some(rival));
            }
            let mut cases = Vec::new();
            for &rival in rivals.iter().filter(|_| round < MOST_ROUNDS) {
                let pair = [&best.bugs[..], &rival.bugs];
                let times = tested.iter().filter(|&&it| it == pair).count();
                let is_settled = match pair[0] == pair[1] {
                    true => times > 0 && suspects[0].explained >= WANTED_WRONG,
                    false => times > 1,
                };
                if is_settled {
                    continue;
                }
                tested.push(pair);
                if pair[0] == pair[1] {
                    // A theory with many ties can fit without being true, so each must also predict.
                    cases.extend(self.predictions(best)?);
                } else {
                    cases.extend(self.probes.separating([best, rival], &self.reading, 1)?);
                    cases.extend(self.probes.separating([rival, best], &self.reading, 1)?);
                }
            }
            if !cases.is_empty() {
                self.ask(cases)?;
                evidence = self.all_evidence()?;
                continue;
            }
            let sets = Vec::from_iter(rivals.iter().map(|rival| &rival.bugs[..]));
            findings.refuted.extend(replay::refuted(&sets, &theories, &evidence)?);
            suspects.retain(|suspect| !findings.refuted.contains(&suspect.theory.bugs));
            if !suspects.is_empty() {
                suspects.retain(|suspect| suspect.explained >= LEAST_WRONG);
                return Ok(suspects.into_iter().map(|suspect| suspect.theory.clone()).collect());
            }
        }
        Ok(Vec::new())
    }

    /// Maps on which a theory must go wrong.
    fn predictions(&mut self, theory: &Theory) -> Result<Vec<Case>, OutOfMemory> {
        let rules = if self.terms.may_set_costs { theory.rules } else { self.terms.rules };
        let correct = Theory::correct(rules, &theory.missing);
        // A faulty search must fail under several conventions, or it might pass by luck.
        let plays = if theory.search.is_some() { 3 } else { 1 };
        self.probes.separating([theory, &correct], &self.reading, plays)
    }
}
