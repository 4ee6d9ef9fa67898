//! Whether a theory goes wrong where the program does, with no tie decided in its favour.
//!
//! Where much is tied, a theory can be steered along almost any path. So a theory that fits is also
//! played with one order of neighbours and one way to break ties for all maps, and the closest of
//! those must cost about what the program's answers do.

use super::BugKind;
use super::evidence::Evidence;
use super::faulty::{PLAIN_TIES, orders};
use super::theory::Theory;
use crate::OutOfMemory;
use crate::grid::{Cost, Point};
use crate::pathfinding::Moves;

/// How many wrong answers are replayed, with as many right ones.
const SAMPLE: usize = 20;
/// How many of the ways to write the same bugs are tried.
const MOST_VARIANTS: usize = 12;

/// Those of these sets of bugs that do not bear replaying: they are far from the answers, or much
/// further than another.
pub(super) fn refuted(
    sets: &[&[BugKind]],
    theories: &[Theory],
    evidence: &[Evidence],
) -> Result<Vec<Vec<BugKind>>, OutOfMemory> {
    let paths = |is_wrong| {
        let is_wanted = move |it: &&Evidence| it.is_wrong == is_wrong && !it.cells.is_empty();
        evidence.iter().rev().filter(is_wanted).filter(|it| it.case.grid.size().area() <= 1600)
    };
    let pairs = paths(true).zip(paths(false)).take(SAMPLE);
    let sample = Vec::from_iter(pairs.flat_map(|(wrong, right)| [wrong, right]));
    // A search that was never wrong would be as far off as there are answers.
    let furthest = sample.len() * 4 / 5;

    let mut distances = Vec::new();
    for &bugs in sets {
        let (mut least, mut tried) = (furthest + 1, 0);
        for theory in theories.iter().filter(|theory| theory.bugs == bugs) {
            if least == 0 || tried == MOST_VARIANTS || !mostly_fits(theory, &sample)? {
                continue;
            }
            tried += 1;
            least = if theory.search.is_none() { 0 } else { distance(theory, &sample, least)? };
        }
        distances.push(least);
    }
    let closest = distances.iter().copied().min().unwrap_or_default();
    let limit = furthest.min(closest + 3 + closest / 2);
    let far = sets.iter().zip(distances).filter(|&(_, distance)| distance > limit);
    Ok(far.map(|(bugs, _)| bugs.to_vec()).collect())
}

fn mostly_fits(theory: &Theory, sample: &[&Evidence]) -> Result<bool, OutOfMemory> {
    let mut misses = 0;
    for (tried, one) in sample.iter().enumerate() {
        misses += usize::from(!one.fits(theory)?);
        if misses > 1 + tried / 8 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How far the closest conventions are from the answers, or `least` if that is less. An answer adds 1
/// if both are wrong by different amounts, and 2 if only one is wrong.
fn distance(theory: &Theory, sample: &[&Evidence], mut least: usize) -> Result<usize, OutOfMemory> {
    let cost = |one: &Evidence, cells: &[Point]| -> Option<Cost> {
        let moves = Moves { grid: one.ground(theory), rules: &theory.rules };
        (!cells.is_empty()).then(|| moves.total(cells).0)
    };
    let mut costs = Vec::new();
    for one in sample {
        let shortest = theory.shortest(one.ground(theory), &one.case)?;
        costs.push([cost(one, &one.cells), cost(one, &shortest)]);
    }
    for search in orders().map(|order| theory.search_in(order)) {
        for ties in 0..PLAIN_TIES {
            let mut sum = 0;
            for (tried, (one, &[given, shortest])) in sample.iter().zip(&costs).enumerate() {
                // Conventions that begin badly are given up.
                if sum >= least || sum > 4 + tried {
                    sum = least;
                    break;
                }
                let played = cost(one, &search.path(one.ground(theory), &one.case, ties)?);
                sum += usize::from(played != given)
                    + usize::from((played == shortest) != (given == shortest));
            }
            least = least.min(sum);
        }
    }
    Ok(least)
}
