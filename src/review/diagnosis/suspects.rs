//! The theories that fit the evidence best.

use std::collections::{HashMap, hash_map::Entry};

use super::BugKind;
use super::evidence::Evidence;
use super::theory::Theory;
use crate::OutOfMemory;

/// A further bug must explain this many more answers to be worth naming.
const ANSWERS_PER_BUG: usize = 3;
/// Theories whose scores are this close fit equally well.
const MARGIN: usize = 1;

/// Whether a theory fits an answer, by the index of each. Each round asks about the same ones again.
type KnownFits = HashMap<(usize, usize), bool>;

/// What has been worked out about the theories so far.
#[derive(Default)]
pub(super) struct Findings {
    fits: KnownFits,
    /// The sets of bugs that the program has been shown not to have.
    pub refuted: Vec<Vec<BugKind>>,
}

pub(super) struct Suspect<'a> {
    pub theory: &'a Theory,
    /// How many wrong answers it could have given.
    pub explained: usize,
    /// The answers that it could not have given, and a penalty for its bugs. Lower is better.
    score: usize,
}

/// The theories that fit equally well, the best first. None has all the bugs of a better one
/// and more.
pub(super) fn best<'a>(
    theories: &'a [Theory],
    evidence: &[Evidence],
    findings: &mut Findings,
) -> Result<Vec<Suspect<'a>>, OutOfMemory> {
    // Most programs fit some theory well, and a low limit drops each of the others after a few tries.
    for limit in [1, 2].map(|bugs| bugs * ANSWERS_PER_BUG + MARGIN) {
        let suspects = within(limit, theories, evidence, findings)?;
        if suspects.first().is_some_and(|best| best.score + MARGIN <= limit) {
            return Ok(suspects);
        }
    }
    within(usize::MAX, theories, evidence, findings)
}

/// The best of the theories whose score is at most `limit`.
fn within<'a>(
    mut limit: usize,
    theories: &'a [Theory],
    evidence: &[Evidence],
    findings: &mut Findings,
) -> Result<Vec<Suspect<'a>>, OutOfMemory> {
    // Wrong answers rule out most theories soonest, and small maps are the quickest to try.
    let mut evidence = Vec::from_iter(evidence.iter().enumerate());
    evidence.sort_by_key(|(_, one)| {
        let area = one.case.grid.size().area();
        (area / 10_000, !one.is_wrong, area)
    });
    let wrong = evidence.iter().filter(|(_, one)| one.is_wrong).count();

    let mut suspects: Vec<Suspect> = Vec::new();
    'theories: for (theory_index, theory) in theories.iter().enumerate() {
        if findings.refuted.contains(&theory.bugs) {
            continue;
        }
        // A search is followed only approximately, but other rules hold exactly or not at all.
        let slack = usize::from(theory.search.is_some());
        if ANSWERS_PER_BUG * theory.bugs.len() > limit {
            break;
        }
        let handicap = if theory.fits_easily() { ANSWERS_PER_BUG - MARGIN } else { 0 };
        let penalty = ANSWERS_PER_BUG * theory.bugs.len() + handicap;
        // Once some bugs explain everything, other ways to write the same bugs add nothing.
        let is_settled = |it: &Suspect| it.score == penalty && it.theory.bugs == theory.bugs;
        if penalty > limit || suspects.iter().any(is_settled) {
            continue;
        }
        let (mut misses, mut explained) = (0, wrong);
        for (tried, &(index, one)) in evidence.iter().enumerate() {
            let fits = match findings.fits.entry((theory_index, index)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(one.fits(theory)?),
            };
            if !fits {
                misses += 1;
                explained -= usize::from(one.is_wrong);
                let is_refuted = misses > slack * (1 + evidence.len() / 40)
                    || wrong - explained > slack * (wrong + 3) / 6
                    || misses >= 3 && misses * 2 > tried;
                if is_refuted || misses + penalty > limit {
                    continue 'theories;
                }
            }
        }
        limit = limit.min(misses + penalty + MARGIN);
        suspects.push(Suspect { theory, explained, score: misses + penalty });
    }
    suspects.retain(|suspect| suspect.score <= limit);
    suspects.sort_by_key(|suspect| suspect.score);

    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in suspects {
        let bugs = &suspect.theory.bugs;
        let is_simpler = |other: &Suspect| {
            let others = &other.theory.bugs;
            others.len() < bugs.len() && others.iter().all(|bug| bugs.contains(bug))
        };
        if !kept.iter().any(is_simpler) {
            kept.push(suspect);
        }
    }
    Ok(kept)
}
