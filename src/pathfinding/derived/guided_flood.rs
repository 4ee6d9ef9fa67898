//! A flood fill that heads for one cell, to learn whether it can be reached.
//!
//! It takes the steps that lead towards that cell before any that lead away. So it ends quickly if
//! the two cells are close, or if it starts in a small pocket.

use std::collections::VecDeque;

use crate::grid::{Diagonal, Grid, Point};
use crate::memory::{self, OutOfMemory};

#[derive(Default)]
pub(crate) struct GuidedFlood {
    /// A bit for each cell. All are clear between floods.
    is_seen: Vec<u64>,
    /// The indices of the cells whose bits are set.
    seen: Vec<usize>,
    queue: VecDeque<Point>,
}

impl GuidedFlood {
    /// Whether a path leads between two free cells, or `None` if the `budget` runs out first. Each
    /// cell that is seen takes one from it.
    pub fn connects(
        &mut self,
        grid: &Grid,
        rule: Diagonal,
        (from, to): (Point, Point),
        budget: &mut usize,
    ) -> Result<Option<bool>, OutOfMemory> {
        let size = grid.size();
        if self.is_seen.is_empty() {
            self.is_seen = memory::zeroed(size.area().div_ceil(64))?;
        }
        let directions = rule.connecting_directions();
        self.seen.try_reserve(*budget + directions.len() + 1)?;
        self.queue.try_reserve(*budget + directions.len() + 1)?;

        let gap = |cell: Point| cell.x.abs_diff(to.x) + cell.y.abs_diff(to.y);
        self.see(grid, from);
        self.queue.push_back(from);
        let answer = loop {
            let cell = match self.queue.pop_front() {
                None => break Some(false),
                Some(cell) if cell == to => break Some(true),
                Some(_) if self.seen.len() > *budget => break None,
                Some(cell) => cell,
            };
            for next in directions.iter().map(|&direction| cell.step(direction)) {
                match self.see(grid, next) {
                    true if gap(next) < gap(cell) => self.queue.push_front(next),
                    true => self.queue.push_back(next),
                    false => {}
                }
            }
        };
        *budget = budget.saturating_sub(self.seen.len());
        self.seen.drain(..).for_each(|index| self.is_seen[index / 64] = 0);
        self.queue.clear();
        Ok(answer)
    }

    /// Marks `cell` as seen if it is free and was not seen before, and says whether it did.
    #[inline(always)]
    fn see(&mut self, grid: &Grid, cell: Point) -> bool {
        let Some(index) = grid.size().index(cell) else { return false };
        let (word, bit) = (&mut self.is_seen[index / 64], 1 << (index % 64));
        let is_new = grid.is_free(cell) & (*word & bit == 0);
        if is_new {
            *word |= bit;
            self.seen.push(index);
        }
        is_new
    }
}
