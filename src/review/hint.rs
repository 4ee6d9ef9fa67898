//! The misunderstandings under which one wrong path would be right.

use super::misprint::{Misprint, swapped};
use super::problem::shortest;
use super::{Problem, Review};
use crate::formats::Axes;
use crate::grid::{Diagonal, Point, Rules, StepCosts};
use crate::pathfinding::{Path, Solver};
use crate::{Choice, OutOfMemory};

/// Changes that make the cells a legal answer.
struct Reading {
    changes: Vec<String>,
    rules: Rules,
    start: Point,
    goals: Vec<Point>,
    /// `None` claims that there is no path.
    path: Option<Path>,
}

/// The searches that have been run. One path often shows that another is not the shortest under
/// several rules, which saves a search for each.
struct Searches<'a> {
    problem: Problem<'a>,
    /// The rules, the start and the goals of each, and what it found.
    done: Vec<(Rules, Point, Vec<Point>, Option<Path>)>,
}

impl Review {
    /// A sentence on the fewest changes that would make a wrong path right or, failing that, legal.
    /// The cells were read with `axes`.
    pub fn hint(&self, problem: Problem, axes: Axes) -> Result<Option<String>, OutOfMemory> {
        if self.finding.is_right() {
            return Ok(None);
        }
        let readings = readings(problem, &self.cells, axes)?;
        let first = (problem.rules, self.start, self.goals.clone(), self.shortest.clone());
        let mut searches = Searches { problem, done: vec![first] };
        let mut groups = readings.chunk_by(|a, b| a.changes.len() == b.changes.len()).peekable();
        let simplest = groups.peek().copied().unwrap_or_default();
        for group in groups {
            let mut right = Vec::new();
            // The strictest diagonal rule comes first, since its path is legal under all the others.
            for reading in group.iter().rev() {
                if searches.is_shortest(reading)? {
                    right.insert(0, reading);
                }
            }
            if !right.is_empty() {
                return Ok(Some(sentence("right", right)));
            }
        }
        let is_change = |reading: &&Reading| !reading.changes.is_empty() && reading.path.is_some();
        let legal: Vec<&Reading> = simplest.iter().filter(is_change).collect();
        Ok((!legal.is_empty()).then(|| sentence("legal, though not the shortest,", legal)))
    }
}

fn sentence(state: &str, readings: Vec<&Reading>) -> String {
    let ways: Vec<String> = readings.iter().take(3).map(|r| r.changes.join(" and ")).collect();
    format!("It would be {state} {}. That is only a guess, from one path", ways.join(", or "))
}

/// Every way to take `cells` as a legal answer, those with the fewest changes first.
fn readings(problem: Problem, cells: &[Point], axes: Axes) -> Result<Vec<Reading>, OutOfMemory> {
    let swapped_goals: Vec<Point> = problem.goals.iter().copied().map(swapped).collect();
    let other_ends =
        Problem { start: problem.start.map(swapped), goals: &swapped_goals, ..problem };
    let mut problems = vec![(problem, None)];
    if (other_ends.start, other_ends.goals) != (problem.start, problem.goals) {
        problems.push((other_ends, Some("with x and y swapped in the endpoints".to_owned())));
    }
    let loosest = problem.rules.with_diagonal(Diagonal::Always);
    let loosest = Solver::try_new(problem.grid, loosest)?;

    let mut readings = Vec::new();
    for (problem, ends_change) in problems {
        for misprints in Misprint::combinations() {
            let Some(cells) = undone(problem, &misprints, cells) else { continue };
            let Some((start, goals)) = problem.ends(&cells) else { continue };
            let is_free = |&end: &Point| loosest.clearance().is_free(end);
            let is_possible = match cells[..] {
                [] => goals.iter().chain([&start]).all(is_free),
                _ => problem.walk(&loosest, &cells).is_ok(),
            };
            for (rules, rule_change) in other_rules(problem.rules).filter(|_| is_possible) {
                let path = Solver::try_new(problem.grid, rules)?.path(&cells).ok();
                if path.is_some() || cells.is_empty() {
                    let misprints =
                        misprints.iter().map(|&misprint| phrase(misprint, axes).to_owned());
                    let changes = misprints.chain(ends_change.clone()).chain(rule_change).collect();
                    readings.push(Reading { changes, rules, start, goals: goals.clone(), path });
                }
            }
        }
    }
    readings.sort_by_key(|reading| reading.changes.len());
    Ok(readings)
}

/// The cells without these misprints, unless one of them could not have been made.
fn undone(problem: Problem, misprints: &[Misprint], cells: &[Point]) -> Option<Vec<Point>> {
    let (has_start, has_goal) = (problem.start.is_some(), !problem.goals.is_empty());
    let applies = |misprint: &Misprint| match misprint {
        _ if cells.is_empty() => false,
        Misprint::Swapped | Misprint::FromOne => true,
        Misprint::Reversed => has_start || has_goal,
        Misprint::NoStart => has_start,
        Misprint::NoGoal => has_goal,
    };
    let start = problem.start.unwrap_or_default();
    misprints.iter().all(applies).then(|| Misprint::undo(misprints, cells, start, problem.goals))
}

fn phrase(misprint: Misprint, axes: Axes) -> &'static str {
    match misprint {
        Misprint::Swapped if axes == Axes::RowColumn => "with x and y swapped (drop --row-col)",
        Misprint::Swapped => "with x and y swapped (--row-col)",
        Misprint::FromOne => "if cells were counted from 1",
        Misprint::Reversed => "if it were reversed",
        Misprint::NoStart => "with the start cell, which it leaves out",
        Misprint::NoGoal => "with the goal cell, which it leaves out",
    }
}

/// The rules themselves, and each that differs from them in one common way, with that way.
fn other_rules(rules: Rules) -> impl Iterator<Item = (Rules, Option<String>)> {
    let priced = ["1,1.4", "1,1", "1,sqrt2"].into_iter().filter_map(move |text| {
        let steps: StepCosts = text.parse().ok().filter(|_| rules.diagonal() != Diagonal::Never)?;
        let change = format!("with diagonals costing {} (--step-costs {text})", &text[2..]);
        Some((rules.with_step_costs(steps), change))
    });
    let free_turns = (rules.with_turn_cost(Default::default()), "if turning were free".to_owned());
    let diagonals = Diagonal::ALL
        .iter()
        .map(move |&rule| (rules.with_diagonal(rule), format!("under --diagonal {}", rule.name())));
    let others = priced.chain([free_turns]).chain(diagonals).filter(move |other| other.0 != rules);
    [(rules, None)].into_iter().chain(others.map(|(rules, change)| (rules, Some(change))))
}

impl Searches<'_> {
    fn is_shortest(&mut self, reading: &Reading) -> Result<bool, OutOfMemory> {
        let Reading { rules, start, ref goals, ref path, .. } = *reading;
        let mut solver = Solver::try_new(self.problem.grid, rules)?;
        let beats = |other: Path| path.as_ref().is_none_or(|p| other.exact_cost() < p.exact_cost());
        let mut is_settled = false;
        for (done_rules, .., found) in self.done.iter().filter(|d| (d.1, &d.2) == (start, goals)) {
            if found.as_ref().and_then(|found| solver.path(found.cells()).ok()).is_some_and(beats) {
                return Ok(false);
            }
            is_settled |= *done_rules == rules;
        }
        if is_settled {
            return Ok(true);
        }
        let found = shortest(&mut solver, start, goals)?;
        self.done.push((rules, start, goals.clone(), found.clone()));
        Ok(!found.is_some_and(beats))
    }
}
