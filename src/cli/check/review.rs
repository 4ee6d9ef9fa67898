//! All that there is to say of a given path, in words and as a picture.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use pathlight::Choice;
use pathlight::formats::{Axes, Map};
use pathlight::grid::Point;
use pathlight::pathfinding::{Path, Settings};

use super::finding::{Finding, shortest};
use super::hints;
use crate::planning::Query;
use crate::scene::{self, GivenPath, Role, Scene, TextStyle, words};

pub struct Review {
    pub given: GivenPath,
    pub start: Point,
    pub goal: Point,
    pub finding: Finding,
    pub shortest: Option<Path>,
    pub hint: Option<String>,
}

impl Review {
    /// Judges `cells`, which were read with `axes`. An end that `map` lacks is their own.
    pub fn new(map: &Map, cells: Vec<Point>, axes: Axes) -> Result<Self> {
        const FIX: &str = "give --start X,Y and --goal X,Y";
        let ends = map.start().or(cells.first().copied()).zip(map.goal().or(cells.last().copied()));
        let (start, goal) =
            ends.with_context(|| format!("the path is empty, and the map lacks an end: {FIX}"))?;
        let finding = Finding::new(map, &cells);
        ensure!(
            start != goal || finding.path().is_none(),
            "the path begins and ends at the same cell, {start}: {FIX}"
        );
        let hint = hints::hint(map, &cells, axes, &finding);
        let given = GivenPath { fault: finding.index().map(|index| cells[index]), cells };
        let shortest = shortest(map, map.diagonal(), (start, goal));
        Ok(Self { given, start, goal, finding, shortest, hint })
    }

    /// What is wrong, as a clause.
    pub fn reason(&self) -> Option<String> {
        let least = self.shortest.as_ref().map_or(0.0, Path::cost);
        Some(match &self.finding {
            Finding::Optimal(_) | Finding::Unreachable => return None,
            Finding::Missed => format!("no path was given, but there is one of cost {least:.2}"),
            Finding::Illegal { reason, .. } => reason.clone(),
            Finding::Longer { path, index } => {
                let excess = words::excess(path.cost(), least);
                let (from, to) = (path.cells()[index - 1], path.cells()[*index]);
                format!("{excess}; it leaves every shortest path with the step from {from} to {to}")
            }
        })
    }

    /// The verdict as a sentence, without the hint.
    pub fn verdict(&self) -> String {
        let reason = self.reason().unwrap_or_default();
        match &self.finding {
            Finding::Optimal(path) => {
                format!("Optimal: no path costs less than {:.2}", path.cost())
            }
            Finding::Unreachable => "Optimal: no path was given, and there is none".to_owned(),
            Finding::Longer { .. } => format!("Longer: {reason}"),
            Finding::Illegal { index, .. } => format!("Illegal at index {index}: {reason}"),
            Finding::Missed => format!("Illegal: {reason}"),
        }
    }

    /// The map with both paths on it, a key to them, and the verdict.
    pub fn write(&self, out: &mut impl Write, map: &Map, style: TextStyle) -> io::Result<()> {
        let Self { start, goal, .. } = *self;
        // A shortest path from the start might part from the given one where that is no mistake.
        let fork = match &self.finding {
            Finding::Longer { path, index } => path.cells()[index - 1],
            _ => start,
        };
        let query = Query {
            start: fork,
            goals: vec![goal],
            rules: map.diagonal().into(),
            settings: Settings::default(),
        };
        let is_needed = !self.finding.is_right() && self.shortest.is_some();
        let solution = is_needed.then(|| query.solve(map.grid(), false).ok()).flatten();
        let (given, solution) = (Some(&self.given), solution.as_ref());
        let scene =
            Scene { start: Some(start), goals: &[goal], given, solution, ..Scene::new(map.grid()) };
        scene::write_text(out, &scene, style)?;

        let marked =
            |cell: &Point| map.grid().size().contains(*cell) && ![start, goal].contains(cell);
        let key = [
            (!self.given.cells.is_empty()).then(|| (Role::Given, "the path given".to_owned())),
            self.given.fault.filter(marked).map(|_| (Role::Fault, "its first wrong cell".into())),
            solution.map(|_| (Role::Path, format!("a shortest path from {fork}"))),
        ];
        let key =
            key.into_iter().flatten().map(|(role, text)| format!("{} {text}", style.sample(role)));
        let key: Vec<String> = key.collect();
        writeln!(out)?;
        if !key.is_empty() {
            writeln!(out, "{}", key.join(" · "))?;
        }
        writeln!(out, "From {start} to {goal} · diagonals {}", map.diagonal().name())?;
        match (&self.finding, &self.shortest) {
            (Finding::Optimal(path), _) => writeln!(out, "{}", words::cost(path))?,
            (Finding::Longer { path, .. }, Some(least)) => {
                writeln!(out, "{}; the shortest costs {:.2}", words::cost(path), least.cost())?;
            }
            (Finding::Illegal { .. }, Some(least)) => {
                writeln!(out, "The shortest path costs {:.2}", least.cost())?;
            }
            (Finding::Illegal { .. }, None) => writeln!(out, "No path joins the two")?,
            _ => {}
        }
        writeln!(out, "{}", self.verdict())?;
        self.hint.iter().try_for_each(|hint| writeln!(out, "{hint}"))
    }
}
