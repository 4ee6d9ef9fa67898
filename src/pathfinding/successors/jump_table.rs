//! How far each cell can see in each direction, worked out once for a map.

use std::hint::select_unpredictable;

use super::pruning;
use crate::grid::{Diagonal, Direction, Directions, Grid, Point};
use crate::memory::{self, OutOfMemory};

/// The steps that can be taken in one direction, up to a wall or to a cell worth stopping at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run(u8);

impl Run {
    const STOPS: u8 = 1;
    const STEP: u8 = 2;
    const BLOCKED: Self = Self(0);
    const ONE_STEP_TO_A_STOP: Self = Self(Self::STEP | Self::STOPS);
    /// Longer than a byte can say: look again from its end.
    const OPEN: Self = Self(!Self::STOPS);

    #[inline(always)]
    pub fn steps(self) -> i32 {
        i32::from(self.0 / Self::STEP)
    }

    /// Whether the last cell has a forced turn or, on a trunk, a branch that may lead to one.
    #[inline(always)]
    pub fn stops(self) -> bool {
        self.0 & Self::STOPS != 0
    }

    #[inline(always)]
    pub fn ends_at_wall(self) -> bool {
        !self.stops() & (self != Self::OPEN)
    }

    /// The run of the cell one step behind.
    #[inline(always)]
    fn longer(self) -> Self {
        select_unpredictable(
            self.0 < Self::OPEN.0,
            Self(self.0.wrapping_add(Self::STEP)),
            Self::OPEN,
        )
    }
}

pub(super) struct JumpTable {
    pub rule: Diagonal,
    width: usize,
    /// A [`Run`] for each direction of each cell.
    runs: Vec<[u8; 8]>,
    /// For each cell, which of its neighbours are free.
    free: Vec<u8>,
    /// [`pruning::onward`] and [`pruning::forced`], by direction and free neighbours.
    onward: [[Directions; 256]; 8],
    forced: [[bool; 256]; 8],
}

impl JumpTable {
    pub fn new(grid: &Grid, rule: Diagonal) -> Result<Self, OutOfMemory> {
        let size = grid.size();
        let mut table = Self {
            rule,
            width: size.width(),
            runs: memory::zeroed(size.area())?,
            free: free_neighbours(grid)?,
            onward: tabulate(|direction, free| pruning::onward(rule, direction, free)),
            forced: tabulate(|direction, free| {
                pruning::forced(rule, direction, free) != Directions::NONE
            }),
        };
        // A trunk's runs depend on its branches'.
        for trunks in [false, true] {
            for direction in Direction::ALL {
                if pruning::branches(rule, direction).is_some() == trunks {
                    table.sweep(direction);
                }
            }
        }
        Ok(table)
    }

    /// Fills in the runs of one direction, going against it, so that each extends the one ahead.
    fn sweep(&mut self, direction: Direction) {
        let (dx, dy) = direction.delta();
        let ahead = dy as isize * self.width as isize + dx as isize;
        let branches = pruning::branches(self.rule, direction);
        let is_legal: [bool; 256] = std::array::from_fn(|free| {
            self.rule.legal_moves(Directions(free as u8)).contains(direction)
        });
        let (runs, free) = (&mut self.runs[..], &self.free[..]);
        let (cells, forced) = (runs.len(), &self.forced[direction as usize]);
        let [left, right] = branches.unwrap_or([direction; 2]);
        // Walls fall where no branch predictor expects them, so every case is worked out.
        for step in 0..cells {
            let index = if ahead < 0 { step } else { cells - 1 - step };
            let next = index.wrapping_add_signed(ahead);
            let Some((next_runs, &next_free)) = runs.get(next).zip(free.get(next)) else {
                continue;
            };
            let run = |direction: Direction| Run(next_runs[direction as usize]);
            let branching =
                branches.is_some() & !(run(left).ends_at_wall() & run(right).ends_at_wall());
            let stops = forced[usize::from(next_free)] | branching;
            let run = select_unpredictable(stops, Run::ONE_STEP_TO_A_STOP, run(direction).longer());
            let run = select_unpredictable(is_legal[usize::from(free[index])], run, Run::BLOCKED);
            runs[index][direction as usize] = run.0;
        }
    }

    #[inline(always)]
    pub fn index(&self, cell: Point) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    #[inline(always)]
    pub fn run(&self, from: Point, direction: Direction) -> Run {
        Run(self.runs[self.index(from)][direction as usize])
    }

    #[inline(always)]
    fn free(&self, cell: Point) -> u8 {
        self.free[self.index(cell)]
    }

    /// The directions to try from `cell`, entered in the direction given or not at all.
    #[inline(always)]
    pub fn onward(&self, cell: Point, entered: Option<Direction>) -> Directions {
        match entered {
            Some(entered) => self.onward[entered as usize][usize::from(self.free(cell))],
            None => self.rule.legal_moves(Directions(self.free(cell))),
        }
    }

    /// Whether a trunk has one, which it can only if corners may be cut.
    #[inline(always)]
    pub fn has_forced_turn(&self, cell: Point, entered: Direction) -> bool {
        pruning::cuts_corners(self.rule)
            && self.forced[entered as usize][usize::from(self.free(cell))]
    }
}

/// [`Grid::free_around`] of every cell, a row at a time so that the compiler does many at once.
fn free_neighbours(grid: &Grid) -> Result<Vec<u8>, OutOfMemory> {
    let width = grid.size().width();
    let mut free: Vec<u8> = memory::zeroed(grid.size().area())?;
    for direction in Direction::ALL {
        let (dx, dy) = direction.delta();
        let (skip, skip_beside) = (|by: i32| usize::from(by < 0), |by: i32| usize::from(by > 0));
        let rows = free.chunks_exact_mut(width).skip(skip(dy));
        for (row, beside) in rows.zip(grid.rows().skip(skip_beside(dy))) {
            for (bits, cell) in row[skip(dx)..].iter_mut().zip(&beside[skip_beside(dx)..]) {
                *bits |= if cell.is_wall() { 0 } else { 1 << direction as u8 };
            }
        }
    }
    Ok(free)
}

fn tabulate<T>(entry: impl Fn(Direction, Directions) -> T) -> [[T; 256]; 8] {
    Direction::ALL
        .map(|direction| std::array::from_fn(|free| entry(direction, Directions(free as u8))))
}
