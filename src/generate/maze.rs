//! A maze dug depth first, backing up at each dead end.

use super::Chance;
use crate::grid::{Cell, Direction, Grid, Point, Size};
use crate::memory::{self, OutOfMemory};

/// Spelled out so that the maps do not depend on the order in which searches try neighbours.
pub(super) const STRAIGHT: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// Joins the cells whose coordinates are both even into one tree. The sides of `size` are odd.
pub(super) fn dig(size: Size, chance: &mut Chance) -> Result<Grid, OutOfMemory> {
    let mut grid = Grid::try_from_fn(size, |_| Cell::WALL)?;
    let last = size.last();
    let mut at = Point::new(2 * chance.within(0..=last.x / 2), 2 * chance.within(0..=last.y / 2));
    grid.set(at, Cell::FREE);
    // The way back, at one byte a step.
    let mut trail: Vec<Direction> = Vec::new();
    let mut undug = Vec::new();
    loop {
        undug.clear();
        undug.extend(STRAIGHT.iter().filter(|&&way| grid.get(at.jump(way, 2)) == Some(Cell::WALL)));
        if !undug.is_empty() {
            let way = undug[chance.below(undug.len() as i32) as usize];
            grid.set(at.step(way), Cell::FREE);
            at = at.jump(way, 2);
            grid.set(at, Cell::FREE);
            memory::push(&mut trail, way)?;
        } else if let Some(way) = trail.pop() {
            at = at.jump(way, -2);
        } else {
            return Ok(grid);
        }
    }
}
