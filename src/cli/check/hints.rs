//! The misunderstandings under which a wrong path would be right.

use pathlight::Choice;
use pathlight::formats::{Axes, Map};
use pathlight::grid::{Diagonal, Point};

use super::finding::{Finding, shortest, walk};
use super::priced;

/// A way to have written the right cells wrongly.
#[derive(Clone, Copy)]
enum Slip {
    Swapped,
    FromOne,
    Reversed,
    NoStart(Point),
    NoGoal(Point),
}

impl Slip {
    /// Those that could matter, in the order in which they are undone.
    fn all(map: &Map, cells: &[Point]) -> Vec<Self> {
        if cells.is_empty() {
            return Vec::new();
        }
        let reversed = map.start().or(map.goal()).map(|_| Self::Reversed);
        let of_ends = [reversed, map.start().map(Self::NoStart), map.goal().map(Self::NoGoal)];
        [Self::Swapped, Self::FromOne].into_iter().chain(of_ends.into_iter().flatten()).collect()
    }

    fn undo(self, cells: &mut Vec<Point>) {
        let mut change = |new: fn(Point) -> Point| cells.iter_mut().for_each(|c| *c = new(*c));
        match self {
            Self::Swapped => change(|cell| Point::new(cell.y, cell.x)),
            Self::FromOne => change(|c| Point::new(c.x.saturating_sub(1), c.y.saturating_sub(1))),
            Self::Reversed => cells.reverse(),
            Self::NoStart(start) => cells.insert(0, start),
            Self::NoGoal(goal) => cells.push(goal),
        }
    }

    fn phrase(self, axes: Axes) -> &'static str {
        match self {
            Self::Swapped if axes == Axes::RowColumn => "with x and y swapped (drop --row-col)",
            Self::Swapped => "with x and y swapped (--row-col)",
            Self::FromOne => "if cells were counted from 1",
            Self::Reversed => "if it were reversed",
            Self::NoStart(_) => "with the start cell, which it leaves out",
            Self::NoGoal(_) => "with the goal cell, which it leaves out",
        }
    }
}

/// Changes that make the cells a legal path.
struct Reading {
    changes: Vec<String>,
    is_shortest: bool,
}

/// A sentence on the fewest changes that would make `cells` right or, failing that, legal.
pub fn hint(map: &Map, cells: &[Point], axes: Axes, finding: &Finding) -> Option<String> {
    if finding.is_right() {
        return None;
    }
    let slips = Slip::all(map, cells);
    let mut readings = Vec::new();
    for subset in 0..1 << slips.len() {
        let (mut cells, mut changes) = (cells.to_vec(), Vec::new());
        for (_, slip) in slips.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1) {
            slip.undo(&mut cells);
            changes.push(slip.phrase(axes).to_owned());
        }
        for (rule, is_shortest) in under_each_rule(map, &cells) {
            readings.push(Reading {
                changes: changes.iter().cloned().chain(rule).collect(),
                is_shortest,
            });
        }
    }
    let rank = |reading: &Reading| (!reading.is_shortest, reading.changes.len());
    let best @ (is_longer, changes) = readings.iter().map(rank).min()?;
    let ways = readings.iter().filter(|reading| rank(reading) == best);
    let ways: Vec<String> = ways.take(3).map(|reading| reading.changes.join(" and ")).collect();
    let state = if is_longer { "legal, though not the shortest," } else { "right" };
    (changes > 0).then(|| format!("It would be {state} {}", ways.join(", or ")))
}

/// Each set of rules under which `cells` are legal: how it differs from the map's, and whether
/// they are then the shortest.
fn under_each_rule(map: &Map, cells: &[Point]) -> Vec<(Option<String>, bool)> {
    let mut found = Vec::new();
    for &rule in Diagonal::ALL {
        let change = (rule != map.diagonal()).then(|| format!("under --diagonal {}", rule.name()));
        if let ([], Some(ends)) = (cells, map.start().zip(map.goal())) {
            found.extend(shortest(map, rule, ends).is_none().then_some((change, true)));
            continue;
        }
        let Ok(path) = walk(map, rule, cells) else { continue };
        let least = shortest(map, rule, (cells[0], cells[path.steps()]));
        let is_shortest = least.is_some_and(|least| least.exact_cost() == path.exact_cost());
        if !is_shortest && change.is_none() && rule != Diagonal::Never {
            for (tenths, price) in [(14, "1.4"), (10, "1")] {
                if priced::is_shortest(map.grid(), rule, &path, tenths) {
                    found.push((Some(format!("with diagonals costing {price}")), true));
                }
            }
        }
        found.push((change, is_shortest));
    }
    found
}
