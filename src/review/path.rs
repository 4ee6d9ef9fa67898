//! Whether one path is legal and the shortest, and where it first goes wrong.

use anyhow::{Context, Result, ensure};

use super::problem::shortest;
use super::{Finding, Problem};
use crate::OutOfMemory;
use crate::grid::Point;
use crate::pathfinding::{Path, Solver};

pub struct Review {
    pub cells: Vec<Point>,
    /// An end that the problem lacks is the path's own, which may be on a wall or off the map.
    pub start: Point,
    pub goals: Vec<Point>,
    pub finding: Finding,
    pub shortest: Option<Path>,
}

impl Review {
    /// Judges `cells`. No cells is a claim that there is no path.
    pub fn new(problem: Problem, cells: Vec<Point>) -> Result<Self> {
        const FIX: &str = "give --start X,Y and --goal X,Y";
        let ends = problem.ends(&cells);
        let (start, goals) =
            ends.with_context(|| format!("the path is empty, and the map lacks an end: {FIX}"))?;
        let mut solver = Solver::try_new(problem.grid, problem.rules)?;
        let shortest = shortest(&mut solver, start, &goals)?;
        let finding = match (cells.is_empty(), &shortest) {
            (true, None) => Finding::Unreachable,
            (true, Some(_)) => Finding::Missed,
            (false, _) => match problem.walk(&solver, &cells) {
                Err((index, reason)) => Finding::Illegal { index, reason },
                Ok(path) => {
                    ensure!(
                        !goals.contains(&start),
                        "the path begins and ends at the same cell, {start}: {FIX}"
                    );
                    let is_longer = |least: &Path| least.exact_cost() < path.exact_cost();
                    let is_longer = shortest.as_ref().is_some_and(is_longer);
                    match is_longer.then(|| solver.first_waste_among(&path, &goals)).flatten() {
                        Some(index) => Finding::Longer { path, index },
                        None => Finding::Optimal(path),
                    }
                }
            },
        };
        Ok(Self { cells, start, goals, finding, shortest })
    }

    /// The goal that the path reaches or, failing that, the one that it should have reached.
    pub fn goal(&self) -> Point {
        let path = self.finding.path().or(self.shortest.as_ref());
        path.map_or(self.goals[0], |path| path.cells()[path.steps()])
    }

    /// The first wrong cell.
    pub fn fault(&self) -> Option<Point> {
        self.finding.index().map(|index| self.cells[index])
    }

    /// The way that a wrong path should have gone: a shortest path from its last right cell. One
    /// from the start might leave the given path where that is no mistake.
    pub fn better_way(&self, problem: Problem) -> Result<Vec<Point>, OutOfMemory> {
        let Some(least) = self.shortest.as_ref().filter(|_| !self.finding.is_right()) else {
            return Ok(Vec::new());
        };
        let Finding::Longer { index, .. } = self.finding else { return Ok(least.cells().to_vec()) };
        let solver = Solver::try_new(problem.grid, problem.rules)?;
        let moves = solver.moves();
        // Where turning has a cost, the way on depends on the heading as well as the cell.
        let Some((state, _)) = moves.walk(&self.cells[..index]).last() else {
            return Ok(Vec::new());
        };
        if let Some(at) = moves.walk(least.cells()).position(|(other, _)| other == state) {
            return Ok(least.cells()[at..].to_vec());
        }
        let mut solver = Solver::try_new(problem.grid, problem.rules.with_facing(state.heading))?;
        let rest = shortest(&mut solver, state.cell, &self.goals)?;
        Ok(rest.map(Path::into_cells).unwrap_or_default())
    }
}
