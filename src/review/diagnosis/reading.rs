//! How the program reads a map and writes a path, which must be known before its search can be.

use super::{Bug, Cause};
use crate::formats::Axes;
use crate::grid::{Cell, Diagonal, Grid, Point};
use crate::pathfinding::Path;
use crate::review::judge::{Answer, Case, Reply};
use crate::review::misprint::{Misprint, steps_between, swapped};

/// Fewer paths than this may agree by chance.
const LEAST_PATHS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Reading {
    misprints: Vec<Misprint>,
    /// It reads the map as `grid[x][y]`.
    pub is_transposed: bool,
}

impl Reading {
    pub fn infer(answers: &[Answer]) -> Self {
        let paths: Vec<(&Case, &[Point])> = answers
            .iter()
            .filter_map(|answer| Some((&answer.case, answer.reply.cells()?)))
            .filter(|(_, cells)| !cells.is_empty())
            .collect();
        let nearly_all = |count: usize, all: usize| count >= LEAST_PATHS && count * 10 >= all * 9;

        // The ends alone show how a path is written, whatever else is wrong with it.
        let misprints = Misprint::combinations().into_iter().find(|misprints| {
            let joins = paths.iter().filter(|(case, cells)| joins_the_ends(misprints, case, cells));
            nearly_all(joins.count(), paths.len())
        });
        let plain = Self { misprints: misprints.unwrap_or_default(), is_transposed: false };

        let (mut square, mut only_transposed, mut transposed) = (0, 0, 0);
        for &(case, cells) in &paths {
            let Some(other) = transpose(case) else { continue };
            let cells = plain.undo(case, cells);
            square += 1;
            transposed += usize::from(is_walk(&other, &cells));
            only_transposed += usize::from(is_walk(&other, &cells) && !is_walk(case, &cells));
        }
        let is_transposed = only_transposed >= LEAST_PATHS && nearly_all(transposed, square);
        Self { is_transposed, ..plain }
    }

    /// Whether this answer is of the kind that reading the map as `grid[x][y]` leads to.
    pub fn suggests_transposing(&self, answer: &Answer) -> bool {
        let is_lost = |cells| !is_walk(&answer.case, &self.undo(&answer.case, cells));
        answer.fault.is_some() && answer.reply.cells().map_or(answer.reply == Reply::Crash, is_lost)
    }

    /// The case as the program sees it, or the one that it would see as this. There is none if it
    /// would look outside the map or find an end on a wall, and then it may do anything.
    pub fn seen(&self, case: &Case) -> Option<Case> {
        if self.is_transposed { transpose(case) } else { Some(case.clone()) }
    }

    /// The cells that the program meant.
    pub fn undo(&self, case: &Case, cells: &[Point]) -> Vec<Point> {
        let has_no_ends =
            [Misprint::NoStart, Misprint::NoGoal].iter().all(|s| self.misprints.contains(s));
        if cells.is_empty() && !(has_no_ends && steps_between(case.start, case.goal) == 1) {
            return Vec::new();
        }
        Misprint::undo(&self.misprints, cells, case.start, &[case.goal])
    }

    /// The paths were read with `axes`.
    pub fn bugs(&self, axes: Axes) -> Vec<Bug> {
        let flag = if axes == Axes::RowColumn { "drop --row-col" } else { "give --row-col" };
        let bug = |misprint: &Misprint| match misprint {
            Misprint::Swapped => Cause::SwappedAxes
                .found(format!("It prints x and y swapped. If that is intended, {flag}")),
            Misprint::FromOne => Cause::CountsFromOne.found("It counts columns and rows from 1"),
            Misprint::Reversed => {
                Cause::Reversed.found("It prints the path from the goal to the start")
            }
            Misprint::NoStart if self.misprints.contains(&Misprint::NoGoal) => {
                Cause::MissingEnd.found("It leaves out the start cell and the goal cell")
            }
            Misprint::NoStart => Cause::MissingEnd.found("It leaves out the start cell"),
            Misprint::NoGoal => Cause::MissingEnd.found("It leaves out the goal cell"),
        };
        let transposed = self.is_transposed.then(|| {
            Cause::SwappedAxes.found("It reads the map with x and y swapped, as grid[x][y]")
        });
        transposed.into_iter().chain(self.misprints.iter().map(bug)).collect()
    }
}

/// Whether the cells run from the start to the goal without these misprints. An end that was left out
/// must be one step from the rest.
fn joins_the_ends(misprints: &[Misprint], case: &Case, cells: &[Point]) -> bool {
    let cells = Misprint::undo(misprints, cells, case.start, &[case.goal]);
    let is_step = |pair: &[Point; 2]| steps_between(pair[0], pair[1]) == 1;
    (cells.first(), cells.last()) == (Some(&case.start), Some(&case.goal))
        && (!misprints.contains(&Misprint::NoStart) || cells.first_chunk().is_some_and(is_step))
        && (!misprints.contains(&Misprint::NoGoal) || cells.last_chunk().is_some_and(is_step))
}

/// Whether the cells are a path from the start to the goal under the loosest rule.
pub(super) fn is_walk(case: &Case, cells: &[Point]) -> bool {
    joins_the_ends(&[], case, cells)
        && Path::from_cells(&case.grid, Diagonal::Always, cells).is_ok()
}

/// The case with its grid mirrored in the diagonal and its ends where they were, if it is fair.
pub(super) fn transpose(case: &Case) -> Option<Case> {
    let size = Some(case.grid.size()).filter(|size| size.width() == size.height())?;
    let grid = Grid::from_fn(size, |cell| case.grid.get(swapped(cell)).unwrap_or(Cell::WALL));
    Some(Case { grid, ..*case }).filter(Case::is_fair)
}
