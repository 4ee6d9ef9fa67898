//! A search's steps, as far as the order in which it read the map shows them.

use std::collections::HashMap;

use super::Case;
use crate::grid::{Diagonal, Direction, Point};

/// A cell whose neighbours were read, and the free cells among them that were new.
#[derive(Debug, PartialEq, Eq)]
pub struct Expansion {
    pub cell: Point,
    pub found: Vec<Point>,
}

/// Splits the reads into runs, each round one cell that had been read before. There are none if
/// the reads do not spread from the start, as when the whole map is copied first.
pub fn expansions(case: &Case, mut reads: &[Point]) -> Vec<Expansion> {
    let steps = &Direction::ALL[..if case.rules.diagonal() == Diagonal::Never { 4 } else { 8 }];
    let around = |cell: Point| steps.iter().map(move |&step| cell.step(step));
    let size = case.grid.size();
    if reads.iter().copied().take(size.area()).eq(size.points())
        && size.height() > 1
        && size.width() > 3
    {
        return Vec::new();
    }
    // Each free cell that has been read, with whether it has been expanded.
    let mut seen = HashMap::from([(case.start, false)]);
    let mut all = Vec::new();
    while let Some(&first) = reads.first() {
        let run = |centre: Point| {
            let is_near = |&&cell: &&Point| cell == centre || around(centre).any(|it| it == cell);
            // The corners of a diagonal step are read more than once, but nothing else is.
            let is_new =
                |at: usize| steps.len() == 8 || at == 0 || !reads[..at - 1].contains(&reads[at]);
            (0..reads.len().min(32)).take_while(|&at| is_near(&&reads[at]) && is_new(at)).count()
        };
        let centres = around(first).filter_map(|cell| Some((cell, *seen.get(&cell)?)));
        let best = centres.max_by_key(|&(cell, is_expanded)| (!is_expanded, run(cell)));
        let Some((cell, was_expanded)) = best else {
            reads = &reads[1..];
            continue;
        };
        let (own, rest) = reads.split_at(run(cell));
        reads = rest;
        seen.insert(cell, true);
        let mut found = Vec::new();
        for &new in own.iter().filter(|&&it| case.grid.is_free(it)) {
            if let std::collections::hash_map::Entry::Vacant(entry) = seen.entry(new) {
                entry.insert(false);
                found.push(new);
            }
        }
        if !was_expanded || !found.is_empty() {
            all.push(Expansion { cell, found });
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_fall_into_the_steps_that_made_them() {
        let case = Case::drawn("S... .#.. ...G", Diagonal::Never.into());
        let cells = |pairs: &[(i32, i32)]| Vec::from_iter(pairs.iter().map(|&it| Point::from(it)));
        // The goal is checked first, and then the neighbours of 0,0, of 1,0 and of 2,0.
        let reads =
            cells(&[(3, 2), (1, 0), (0, 1), (2, 0), (1, 1), (0, 0), (3, 0), (2, 1), (1, 0)]);
        let steps = expansions(&case, &reads);
        assert_eq!(
            Vec::from_iter(steps.iter().map(|it| it.cell)),
            cells(&[(0, 0), (1, 0), (2, 0)])
        );
        assert_eq!(steps[2].found, cells(&[(3, 0), (2, 1)]));
        assert_eq!(expansions(&case, &Vec::from_iter(case.grid.size().points())), []);
    }
}
