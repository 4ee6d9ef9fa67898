//! From a case that fails to a small one that fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::ops::Range;

use anyhow::Result;

use super::{Answer, Case, Fault};
use crate::grid::{Cell, Grid, Point, Size};

/// Each try starts the program anew, which takes some languages a third of a second.
const MOST_TRIES: usize = 600;

/// Takes any simpler case that fails in the same way, until there is none. `ask` gives the
/// program's answer, unless the case is not worth trying. Each answer comes with whatever else the
/// caller keeps of that run. A timeout is too slow to shrink.
pub fn shrink<T>(
    mut failure: (Answer, T),
    mut ask: impl FnMut(Case) -> Result<Option<(Answer, T)>>,
) -> Result<(Answer, T)> {
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    'simpler: while failure.0.fault != Some(Fault::Timeout) {
        let case = failure.0.case.clone();
        for candidate in simpler(&case).filter(Case::is_fair) {
            if !tried.insert(hasher.hash_one(candidate.input())) {
                continue;
            }
            if tried.len() > MOST_TRIES {
                break;
            }
            if let Some(next) = ask(candidate)?.filter(|next| next.0.fault == failure.0.fault) {
                failure = next;
                continue 'simpler;
            }
        }
        break;
    }
    Ok(failure)
}

/// Cases with fewer cells, else with plainer ones, else with nearer ends; the largest change first.
fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let size = case.grid.size();
    let columns = parts(size.width()).map(|columns| (columns, 0..0));
    let mut cuts: Vec<_> = columns.chain(parts(size.height()).map(|rows| (0..0, rows))).collect();
    cuts.sort_by_key(|(columns, rows)| {
        (size.width() - columns.len()) * (size.height() - rows.len())
    });
    let cut = cuts.into_iter().filter_map(|(columns, rows)| without(case, columns, rows));

    let rough: Vec<Point> =
        size.points().filter(|&p| case.grid.get(p) != Some(Cell::FREE)).collect();
    let cleared = parts(rough.len()).map(move |part| {
        let mut case = case.clone();
        for &cell in &rough[part] {
            case.grid.set(cell, Cell::FREE);
        }
        case
    });

    let starts = nearer(case.start, case.goal).map(|start| Case { start, ..case.clone() });
    let goals = nearer(case.goal, case.start).map(|goal| Case { goal, ..case.clone() });
    // A fault that needs a diagonal may survive the loss of a row only with that of a column.
    let crosses = (0..size.width()).flat_map(move |x| (0..size.height()).map(move |y| (x, y)));
    let crossed = crosses.filter_map(|(x, y)| without(case, x..x + 1, y..y + 1));
    cut.chain(cleared).chain(starts).chain(goals).chain(crossed)
}

/// The whole of `0..length`, its halves, their halves, and so on down to each one.
fn parts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let spans = iter::successors(Some(length.max(1)), |&span| (span > 1).then(|| span.div_ceil(2)));
    spans.flat_map(move |span| (0..length).step_by(span).map(move |at| at..length.min(at + span)))
}

/// The case with some columns and rows taken out. An end that was in them moves to their edge.
fn without(case: &Case, columns: Range<usize>, rows: Range<usize>) -> Option<Case> {
    let old = case.grid.size();
    let size = Size::new(old.width() - columns.len(), old.height() - rows.len()).ok()?;
    let [columns, rows] = [columns, rows].map(|cut| cut.start as i32..cut.end as i32);
    let before =
        |at: i32, cut: &Range<i32>| if at < cut.start { at } else { at + cut.end - cut.start };
    let after = |at: i32, cut: &Range<i32>| at - (at.clamp(cut.start, cut.end) - cut.start);
    let grid = Grid::from_fn(size, |Point { x, y }| {
        case.grid.get(Point::new(before(x, &columns), before(y, &rows))).unwrap_or(Cell::WALL)
    });
    let [start, goal] = [case.start, case.goal].map(|Point { x, y }| {
        Point::new(after(x, &columns).min(size.last().x), after(y, &rows).min(size.last().y))
    });
    Some(Case { grid, start, goal, rules: case.rules })
}

/// The cells one step from `end` towards `other`.
fn nearer(end: Point, other: Point) -> impl Iterator<Item = Point> {
    let (x, y) = (end.x + (other.x - end.x).signum(), end.y + (other.y - end.y).signum());
    [Point::new(x, y), Point::new(x, end.y), Point::new(end.x, y)]
        .into_iter()
        .filter(move |&p| p != end)
}
