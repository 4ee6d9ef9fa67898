//! How the program reads a map and writes a path, which must be known before its search can be.

use super::{Bug, BugKind};
use crate::formats::Axes;
use crate::grid::{Cell, Direction, Grid, Point};
use crate::review::judge::{Answer, Case, Reply};
use crate::review::misprint::{Misprint, steps_between, swapped};

/// Fewer paths than this may agree by chance.
const LEAST_PATHS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Reading {
    misprints: Vec<Misprint>,
    /// It reads the map as `grid[x][y]`.
    pub is_transposed: bool,
    /// It loses its way on a map that is not square.
    pub needs_square: bool,
    /// It loses its way at the edge of a map, unless that is all wall.
    pub needs_frame: bool,
}

impl Reading {
    /// `answers` are to cases that have a path.
    pub fn infer(answers: &[&Answer]) -> Self {
        let paths: Vec<(&Case, &[Point])> = answers
            .iter()
            .filter_map(|answer| Some((&answer.case, answer.reply.cells()?)))
            .filter(|(_, cells)| !cells.is_empty())
            .collect();
        let nearly_all = |count: usize, all: usize| count >= LEAST_PATHS && count * 10 >= all * 9;

        // The ends alone show how a path is written, whatever else is wrong with it.
        let misprints = Misprint::combinations().into_iter().find(|misprints| {
            let joins = paths.iter().filter(|(case, cells)| joins_the_ends(misprints, case, cells));
            // Where most paths are written rightly, the rest have some other fault.
            let count = joins.count();
            nearly_all(count, paths.len()) || misprints.is_empty() && count * 2 > paths.len()
        });
        let plain = Self { misprints: misprints.unwrap_or_default(), ..Self::default() };

        let (mut square, mut only_transposed, mut transposed) = (0, 0, 0);
        for &(case, cells) in &paths {
            let Some(other) = transpose(case) else { continue };
            let cells = plain.undo(case, cells);
            square += 1;
            transposed += usize::from(other.is_walk(&cells));
            only_transposed += usize::from(other.is_walk(&cells) && !case.is_walk(&cells));
        }
        let is_transposed = only_transposed >= LEAST_PATHS && nearly_all(transposed, square);
        Self { is_transposed, ..plain }
    }

    /// Whether the program crashed, or gave anything but a walk from the start to the goal.
    pub fn is_lost(&self, answer: &Answer) -> bool {
        let is_lost = |cells| !answer.case.is_walk(&self.undo(&answer.case, cells));
        answer.reply.cells().map_or(answer.reply == Reply::Crash, is_lost)
    }

    /// The bug that this answer shows, if it gets from the start to the goal by leaving the map.
    pub fn way_out(&self, answer: &Answer) -> Option<BugKind> {
        let (case, size) = (&answer.case, answer.case.grid.size());
        let cells = self.undo(case, answer.reply.cells()?);
        let [width, height] = [size.width(), size.height()].map(|side| side as i32);
        let wrapped = |cell: Point| Point::new(cell.x.rem_euclid(width), cell.y.rem_euclid(height));
        let is_step = |step: &[Point]| {
            let after = |direction| wrapped(step[0].step(direction));
            Direction::ALL.into_iter().any(|direction| after(direction) == wrapped(step[1]))
        };
        let is_unbroken = cells.first() == Some(&case.start)
            && cells.last().copied().map(wrapped) == Some(case.goal)
            && cells.windows(2).all(is_step)
            && cells.iter().all(|&cell| !size.contains(cell) || case.grid.is_free(cell));
        let is_past = |cell: &Point| cell.x >= width || cell.y >= height;
        let kind =
            if cells.iter().any(is_past) { BugKind::WrongBounds } else { BugKind::NegativeIndex };
        let leaves = cells.iter().any(|&cell| !size.contains(cell))
            || cells.windows(2).any(|step| steps_between(step[0], step[1]) > 2);
        (is_unbroken && leaves).then_some(kind)
    }

    /// The case as the program sees it, or the one that it would see as this. There is none if it
    /// would look outside the map or find an end on a wall, and then it may do anything.
    pub fn seen(&self, case: &Case) -> Option<Case> {
        if self.needs_square && !case.is_square() || self.needs_frame && !case.is_framed() {
            return None;
        }
        if self.is_transposed { transpose(case) } else { Some(case.clone()) }
    }

    /// The cells that the program meant.
    pub fn undo(&self, case: &Case, cells: &[Point]) -> Vec<Point> {
        case.meant(&self.misprints, cells)
    }

    /// The paths were read with `axes`.
    pub fn bugs(&self, axes: Axes) -> Vec<Bug> {
        let flag = if axes == Axes::RowColumn { "drop --row-col" } else { "give --row-col" };
        let bug = |misprint: &Misprint| match misprint {
            Misprint::Swapped => BugKind::SwappedAxes
                .found(format!("It prints x and y swapped. If that is intended, {flag}")),
            Misprint::FromOne => BugKind::CountsFromOne.found("It counts columns and rows from 1"),
            Misprint::Reversed => {
                BugKind::Reversed.found("It prints the path from the goal to the start")
            }
            Misprint::NoStart if self.misprints.contains(&Misprint::NoGoal) => {
                BugKind::MissingEnd.found("It leaves out the start cell and the goal cell")
            }
            Misprint::NoStart => BugKind::MissingEnd.found("It leaves out the start cell"),
            Misprint::NoGoal => BugKind::MissingEnd.found("It leaves out the goal cell"),
        };
        let transposed = self.is_transposed.then(|| {
            BugKind::SwappedAxes.found("It reads the map with x and y swapped, as grid[x][y]")
        });
        let square = self.needs_square.then(|| {
            BugKind::SwappedAxes
                .found("It mixes up the width and the height, so it needs a square map")
        });
        transposed.into_iter().chain(square).chain(self.misprints.iter().map(bug)).collect()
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

/// The case with its grid mirrored in the diagonal and its ends where they were, if it is fair.
pub(super) fn transpose(case: &Case) -> Option<Case> {
    let size = case.is_square().then(|| case.grid.size())?;
    let grid = Grid::from_fn(size, |cell| case.grid.get(swapped(cell)).unwrap_or(Cell::WALL));
    Some(Case { grid, ..*case }).filter(Case::is_fair)
}
