//! Whether one cell can reach another, on a map that keeps changing.
//!
//! The [`Regions`] of a map answer that at once, but finding them takes a pass over the whole map.
//! So they are found only when they are worth it, and are then kept up to date:
//!
//! - A cell that opens can only merge regions.
//! - A new wall changes nothing if its neighbours still touch each other around it.
//! - Any other wall may have split a region. Cells in different regions are still separated, but
//!   cells in the same one have to be checked.
//!
//! A [`GuidedFlood`] makes that check, and answers while there are no regions. Once floods have cost as
//! much as finding the regions would, the regions are found.
//!
//! All of that is for a plain map. With links or joined edges, the regions are simply found again
//! after a wall has changed.

use std::collections::HashMap;

use super::{Regions, guided_flood::GuidedFlood};
use crate::grid::{Diagonal, Direction, Point};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::Moves;

/// Finding the regions of this many cells takes about as long as a flood takes over one.
const CELLS_FOR_ONE: usize = 32;

#[derive(Default)]
pub(crate) struct Connectivity {
    known: Option<EditedRegions>,
    flood: GuidedFlood,
    /// The cells that floods have seen since a wall last may have split a region.
    flooded: usize,
}

/// The regions of the map as it once was, and the edits since.
struct EditedRegions {
    regions: Regions,
    /// Each cell that has opened since is given a region of its own, and then merged.
    opened: HashMap<Point, u32>,
    /// A union-find forest: for each region, one that it has merged with, or itself.
    merged: Vec<u32>,
    accuracy: Accuracy,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Accuracy {
    /// A wall may have split a region.
    MaybeSplit,
    /// With the merges, the regions say exactly which cells are connected.
    Exact,
    /// No wall has changed.
    Unedited,
}

impl Connectivity {
    /// Whether a path leads from `start` to any of `goals`.
    pub fn connects(
        &mut self,
        moves: Moves,
        start: Point,
        goals: &[Point],
    ) -> Result<bool, OutOfMemory> {
        if !moves.is_plain() {
            return Ok(self.regions(moves)?.connects_any(start, goals));
        }
        let grid = moves.grid;
        for &goal in goals {
            let is_connected = match &mut self.known {
                _ if !grid.is_free(start) || !grid.is_free(goal) => Some(false),
                Some(known) => known.connects(start, goal),
                None => None,
            };
            if is_connected.map_or_else(|| self.find_out(moves, goal, start), Ok)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether two free cells are connected, by a flood or else by new regions.
    fn find_out(&mut self, moves: Moves, from: Point, to: Point) -> Result<bool, OutOfMemory> {
        let (grid, rule) = (moves.grid, moves.rules.diagonal());
        let limit = grid.size().area() / CELLS_FOR_ONE;
        let mut budget = limit - self.flooded;
        let answer = self.flood.connects(grid, rule, (from, to), &mut budget)?;
        self.flooded = limit - budget;
        answer.map_or_else(|| Ok(self.regions(moves)?.connects(from, to)), Ok)
    }

    /// The regions of the map as it stands.
    pub fn regions(&mut self, moves: Moves) -> Result<&Regions, OutOfMemory> {
        let known = self.known.take().filter(|known| known.accuracy == Accuracy::Unedited);
        let known = known.map_or_else(|| EditedRegions::new(Regions::new(moves)?), Ok)?;
        Ok(&self.known.insert(known).regions)
    }

    /// Takes note that these cells, listed row by row, have become walls or stopped being
    /// walls.
    pub fn update(&mut self, moves: Moves, flipped: &[Point]) {
        if !moves.is_plain() {
            self.known.take_if(|_| !flipped.is_empty());
            return;
        }
        let (grid, rule) = (moves.grid, moves.rules.diagonal());
        let opened = || flipped.iter().copied().filter(|&cell| grid.is_free(cell));
        // Past this many edits, new regions are smaller than the record of them.
        let limit = grid.size().area() / CELLS_FOR_ONE + 256;
        self.known
            .take_if(|known| known.merged.len() + flipped.len() > known.regions.count() + limit);
        let mut accuracy = if flipped.is_empty() { Accuracy::Unedited } else { Accuracy::Exact };
        for (index, &wall) in flipped.iter().enumerate().filter(|&(_, &cell)| !grid.is_free(cell)) {
            // The walls are judged as if they went up one at a time.
            let is_later = |cell: Point| {
                flipped[index..].binary_search_by_key(&(cell.y, cell.x), |at| (at.y, at.x)).is_ok()
            };
            if may_split(rule, |to| grid.is_free(wall.step(to)) || is_later(wall.step(to))) {
                (accuracy, self.flooded) = (Accuracy::MaybeSplit, 0);
            }
        }
        let Some(known) = &mut self.known else { return };
        known.accuracy = known.accuracy.min(accuracy);
        opened().for_each(|cell| known.add(cell));
        for cell in opened() {
            grid.neighbours(cell, rule).for_each(|neighbour| known.merge(cell, neighbour));
        }
    }
}

impl EditedRegions {
    fn new(regions: Regions) -> Result<Self, OutOfMemory> {
        let mut merged = memory::with_capacity(regions.count())?;
        merged.extend(0..regions.count() as u32);
        Ok(Self { regions, opened: HashMap::new(), merged, accuracy: Accuracy::Unedited })
    }

    /// Whether two free cells are connected, if that is known.
    fn connects(&mut self, one: Point, other: Point) -> Option<bool> {
        let is_same = self.root(one) == self.root(other);
        (!is_same || self.accuracy != Accuracy::MaybeSplit).then_some(is_same)
    }

    fn add(&mut self, cell: Point) {
        let region = self.merged.len() as u32;
        self.merged.push(region);
        self.opened.insert(cell, region);
    }

    fn merge(&mut self, one: Point, other: Point) {
        let (one, other) = (self.root(one), self.root(other));
        self.merged[one.max(other)] = one.min(other) as u32;
    }

    /// The first of the regions that a free cell's own has merged with.
    fn root(&mut self, cell: Point) -> usize {
        let opened = self.opened.get(&cell).map(|&region| region as usize);
        let region = opened.or_else(|| self.regions.of(cell));
        let mut region = region.expect("a free cell was free before, or has opened since");
        while self.merged[region] as usize != region {
            self.merged[region] = self.merged[self.merged[region] as usize];
            region = self.merged[region] as usize;
        }
        region
    }
}

/// Whether a wall with these free neighbours separates any of them, judging by those eight alone.
fn may_split(rule: Diagonal, is_free: impl Fn(Direction) -> bool) -> bool {
    // Going round the wall clockwise, count the places where a group of neighbours ends or begins.
    let groups = Direction::ALL[..4].iter().filter(|side| {
        let [side, corner, next] = [0, 1, 2].map(|eighths| is_free(side.turn(eighths)));
        if rule.connects_corners() { !side && (corner || next) } else { side && !(corner && next) }
    });
    groups.count() > 1
}
