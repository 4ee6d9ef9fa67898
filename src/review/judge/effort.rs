//! How much of the maps a function read, beside what A* and a search with no heuristic read.

use std::collections::HashSet;

use super::Case;
use crate::grid::{Diagonal, Direction, Point};
use crate::pathfinding::{Algorithm, Observer, Settings, Solver, Visit};

/// Counts of different cells, added up over the cases that have a path.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub area: usize,
    pub read: usize,
    pub by_astar: usize,
    pub by_dijkstra: usize,
}

/// The neighbours of each cell that is taken.
struct Reads<'a>(&'a Case, HashSet<Point>);

impl Observer for Reads<'_> {
    fn taken(&mut self, visit: Visit) {
        let Self(case, cells) = self;
        let count = if case.rules.diagonal() == Diagonal::Never { 4 } else { 8 };
        let near = Direction::ALL[..count].iter().map(|&step| visit.cell().step(step));
        cells.extend(near.filter(|&it| case.grid.size().contains(it) && visit.cell() != case.goal));
    }
}

impl Effort {
    /// Adds a case of which the function read this many cells.
    pub fn add(&mut self, case: &Case, read: usize) -> anyhow::Result<()> {
        let mut solver = Solver::try_new(&case.grid, case.rules)?;
        let mut count = |algorithm| -> anyhow::Result<usize> {
            let mut reads = Reads(case, HashSet::new());
            let settings = Settings::default().with_algorithm(algorithm);
            solver
                .search_any(case.start, &[case.goal], settings)?
                .try_advance(u64::MAX, &mut reads)?;
            Ok(reads.1.len())
        };
        self.by_astar += count(Algorithm::AStar)?;
        self.by_dijkstra += count(Algorithm::Dijkstra)?;
        (self.area, self.read) = (self.area + case.grid.size().area(), self.read + read);
        Ok(())
    }

    /// Whether it reads the whole map, as when it makes a copy, so that its search is not seen.
    pub fn is_hidden(self) -> bool {
        self.read == 0 || self.read * 100 >= self.area * 98
    }

    /// Whether it reads nearly as much as a search with no heuristic, where one would help.
    pub fn is_unguided(self) -> bool {
        let saved = self.by_dijkstra.saturating_sub(self.by_astar);
        saved * 5 > self.by_dijkstra && self.read + saved / 6 > self.by_dijkstra
    }
}
