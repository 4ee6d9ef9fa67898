//! Caves: noise smoothed by a cellular automaton, then joined by tunnels.

use std::collections::VecDeque;

use super::{Chance, maze::STRAIGHT};
use crate::grid::{Cell, Direction, Grid, Size};
use crate::memory::{self, OutOfMemory};

const ROCK_PERCENT: u8 = 48;
const SMOOTHINGS: usize = 3;

pub(super) fn generate(size: Size, chance: &mut Chance) -> Result<Grid, OutOfMemory> {
    let mut rock = memory::with_capacity(size.area())?;
    rock.extend((0..size.area()).map(|_| chance.percent(ROCK_PERCENT)));
    for _ in 0..SMOOTHINGS {
        rock = smooth(&rock, size)?;
    }
    let mut cells = memory::with_capacity(size.area())?;
    cells.extend(rock.into_iter().map(|is_rock| u8::from(!is_rock)));
    let mut grid = Grid::from_digits(size, cells);
    connect(&mut grid)?;
    Ok(grid)
}

/// Each cell follows the majority of the nine around it. The edge is repeated outwards, so that a
/// narrow map is no rockier than a wide one.
fn smooth(rock: &[bool], size: Size) -> Result<Vec<bool>, OutOfMemory> {
    let (width, height) = (size.width(), size.height());
    let around = |at: usize, side: usize| [at.saturating_sub(1), at, (at + 1).min(side - 1)];
    let mut next = memory::with_capacity(rock.len())?;
    for y in 0..height {
        let [above, level, below] = around(y, height).map(|y| &rock[y * width..][..width]);
        let columns: Vec<u8> = (0..width)
            .map(|x| u8::from(above[x]) + u8::from(level[x]) + u8::from(below[x]))
            .collect();
        next.extend(
            (0..width).map(|x| around(x, width).map(|x| columns[x]).iter().sum::<u8>() >= 5),
        );
    }
    Ok(next)
}

/// Spreads from one cave, through open ground first and through rock only when there is none left.
/// On breaking into another cave it digs out the way it came. Each cell is reached once.
fn connect(grid: &mut Grid) -> Result<(), OutOfMemory> {
    let size = grid.size();
    let origin = size.points().find(|&point| grid.is_free(point)).unwrap_or_default();
    grid.set(origin, Cell::FREE);
    let mut entered: Vec<Option<Direction>> = memory::with_capacity(size.area())?;
    entered.resize(size.area(), None);
    let (mut open, mut rock) = (VecDeque::from([origin]), VecDeque::new());
    while let Some(from) = open.pop_front().or_else(|| rock.pop_front()) {
        open.try_reserve(STRAIGHT.len())?;
        rock.try_reserve(STRAIGHT.len())?;
        for way in STRAIGHT {
            let to = from.step(way);
            let Some(index) = size.index(to).filter(|&i| entered[i].is_none()) else { continue };
            entered[index] = Some(way);
            if !grid.is_free(to) {
                rock.push_back(to);
                continue;
            }
            open.push_back(to);
            let mut at = from;
            while !grid.is_free(at)
                && let Some(way) = size.index(at).and_then(|index| entered[index])
            {
                grid.set(at, Cell::FREE);
                at = at.jump(way, -1);
            }
        }
    }
    Ok(())
}
