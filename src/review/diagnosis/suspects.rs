//! The theories that fit the evidence best.

use std::collections::{HashMap, hash_map::Entry};

use super::evidence::Evidence;
use super::theory::Theory;
use crate::OutOfMemory;

/// A further cause must explain this many more answers to be worth naming.
const ANSWERS_PER_CAUSE: usize = 3;
/// Theories whose scores are this close fit equally well.
const MARGIN: usize = 1;

/// Whether a theory fits an answer, by the index of each. Each round asks about the same ones again.
pub(super) type KnownFits = HashMap<(usize, usize), bool>;

pub(super) struct Suspect<'a> {
    pub theory: &'a Theory,
    /// How many wrong answers it could have given.
    pub explained: usize,
    /// The answers that it could not have given, and a penalty for its causes. Lower is better.
    score: usize,
}

/// The theories that fit equally well, the best first. None has all the causes of a better one
/// and more.
pub(super) fn best<'a>(
    theories: &'a [Theory],
    evidence: &[Evidence],
    known_fits: &mut KnownFits,
) -> Result<Vec<Suspect<'a>>, OutOfMemory> {
    // Wrong answers rule out most theories soonest, and small maps are the quickest to try.
    let mut evidence = Vec::from_iter(evidence.iter().enumerate());
    evidence.sort_by_key(|(_, one)| {
        let area = one.case.grid.size().area();
        (area / 10_000, !one.is_wrong, area)
    });
    let wrong = evidence.iter().filter(|(_, one)| one.is_wrong).count();

    let mut suspects: Vec<Suspect> = Vec::new();
    let mut limit = usize::MAX;
    'theories: for (theory_index, theory) in theories.iter().enumerate() {
        // A search is followed only approximately, but other rules hold exactly or not at all.
        let slack = usize::from(theory.search.is_some());
        let penalty = ANSWERS_PER_CAUSE * theory.causes.len();
        // Once some causes explain everything, other ways to write the same bugs add nothing.
        if suspects.iter().any(|it| it.score == penalty && it.theory.causes == theory.causes) {
            continue;
        }
        let (mut misses, mut explained) = (0, wrong);
        for &(index, one) in &evidence {
            if penalty > limit {
                break 'theories;
            }
            let fits = match known_fits.entry((theory_index, index)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(one.fits(theory)?),
            };
            if !fits {
                misses += 1;
                explained -= usize::from(one.is_wrong);
                let is_refuted = misses > slack * (1 + evidence.len() / 40)
                    || wrong - explained > slack * (wrong + 3) / 6;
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
        let causes = &suspect.theory.causes;
        let is_simpler = |other: &Suspect| {
            let others = &other.theory.causes;
            others.len() < causes.len() && others.iter().all(|cause| causes.contains(cause))
        };
        if !kept.iter().any(is_simpler) {
            kept.push(suspect);
        }
    }
    Ok(kept)
}
