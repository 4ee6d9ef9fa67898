//! Bitboards that find the end of a straight run 64 cells at a time.
//!
//! For each straight direction, one bit a cell says "stop here": the cell is a wall, or has a forced
//! turn when it is entered that way. The map is divided into tiles of 64×64 cells, and a tile's
//! bits are worked out when a run first enters it.

use super::pruning;
use crate::grid::{Diagonal, Direction, Directions, Grid, Point, Size};
use crate::memory::{self, OutOfMemory};

const SIDE: usize = 64;

/// One row or column of a tile, with its left or top cell in the lowest bit. It holds the stops
/// going right or down, the stops going left or up, and the free cells.
type Bits = [u64; 3];
const FREE: usize = 2;

/// The rows, and then the columns.
type Tile = [[Bits; SIDE]; 2];

/// Numbers the tiles of a map, row by row.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    size: Size,
    columns: usize,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        Self { size, columns: size.width().div_ceil(SIDE) }
    }

    pub fn count(self) -> usize {
        self.columns * self.size.height().div_ceil(SIDE)
    }

    /// The tile of a cell on the map.
    #[inline(always)]
    fn of(self, cell: Point) -> usize {
        cell.y as usize / SIDE * self.columns + cell.x as usize / SIDE
    }

    /// The tiles that overlap the rectangle with these corners, which may lie off the map.
    pub fn within(self, first: Point, last: Point) -> impl Iterator<Item = usize> {
        let span = |first: i32, last: i32, limit: i32| {
            first.max(0) as usize / SIDE..last.min(limit) as usize / SIDE + 1
        };
        let limit = self.size.last();
        span(first.y, last.y, limit.y).flat_map(move |row| {
            span(first.x, last.x, limit.x).map(move |column| row * self.columns + column)
        })
    }
}

/// Where a straight run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    /// The steps to the first cell that stops it.
    pub steps: i32,
    /// Whether that cell has a forced turn. If not, it is a wall or is off the map.
    pub has_turn: bool,
}

pub(super) struct Boards {
    rule: Diagonal,
    tiling: Tiling,
    tiles: Vec<Tile>,
    is_built: Vec<bool>,
}

/// Where a tile keeps the bit for one cell and one straight direction.
struct Address {
    axis: usize,
    line: usize,
    word: usize,
    bit: i32,
}

impl Address {
    #[inline(always)]
    fn new(cell: Point, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        let (line, bit) = if dx == 0 { (cell.x, cell.y) } else { (cell.y, cell.x) };
        let (axis, word) = (usize::from(dx == 0), usize::from(dx + dy < 0));
        Self { axis, line: line as usize % SIDE, word, bit: bit & (SIDE as i32 - 1) }
    }
}

impl Boards {
    pub fn new(size: Size, rule: Diagonal) -> Result<Self, OutOfMemory> {
        let tiling = Tiling::new(size);
        let (tiles, is_built) = (memory::zeroed(tiling.count())?, memory::zeroed(tiling.count())?);
        Ok(Self { rule, tiling, tiles, is_built })
    }

    #[inline(always)]
    pub fn rule(&self) -> Diagonal {
        self.rule
    }

    /// Runs from `from`, a cell on the map, in a straight direction.
    #[inline(always)]
    pub fn run(&mut self, grid: &Grid, from: Point, direction: Direction) -> Run {
        let (mut cell, mut steps) = (from, 0);
        // The run begins in the line of `from`, but that cell itself does not stop it.
        let mut ignored = 1;
        loop {
            let Address { axis, line, word, bit } = Address::new(cell, direction);
            let line = &self.tile(grid, cell)[axis][line];
            // The steps to the first stop, that stop's bit, and the steps to the next tile.
            let (clear, stop, to_next_tile) = if word == 0 {
                let clear = (line[word] >> bit & !ignored).trailing_zeros() as i32;
                (clear, bit + clear, SIDE as i32 - bit)
            } else {
                let clear = (line[word] << (63 - bit) & !(ignored << 63)).leading_zeros() as i32;
                (clear, bit - clear, bit + 1)
            };
            if clear < SIDE as i32 {
                return Run { steps: steps + clear, has_turn: line[FREE] >> stop & 1 == 1 };
            }
            (cell, steps, ignored) = (cell.jump(direction, to_next_tile), steps + to_next_tile, 0);
            if !self.tiling.size.contains(cell) {
                return Run { steps, has_turn: false };
            }
        }
    }

    #[inline(always)]
    fn tile(&mut self, grid: &Grid, cell: Point) -> &Tile {
        let index = self.tiling.of(cell);
        if !self.is_built[index] {
            self.build(grid, cell);
        }
        &self.tiles[index]
    }

    /// Works out the tile that holds `cell`, a row at a time.
    #[cold]
    fn build(&mut self, grid: &Grid, cell: Point) {
        let (left, top) = (cell.x & !(SIDE as i32 - 1), cell.y & !(SIDE as i32 - 1));
        // The free cells of the tile's rows and of one more above and below. They are kept three
        // times: for the cell to the left of each bit's own, for that cell, and for the next.
        let mut free = [[0; SIDE + 2]; 3];
        for (row, y) in (0..SIDE + 2).zip(top - 1..) {
            let bits = grid.free_bits(Point::new(left, y));
            let beside = |x| u64::from(grid.is_free(Point::new(x, y)));
            free[0][row] = bits << 1 | beside(left - 1);
            free[1][row] = bits;
            free[2][row] = bits >> 1 | beside(left + SIDE as i32) << (SIDE - 1);
        }
        let shifted = |(dx, dy): (i32, i32)| -> &[u64; SIDE] {
            free[(dx + 1) as usize][(dy + 1) as usize..].first_chunk().expect("two rows are spare")
        };
        let stops = |direction| {
            let turns = pruning::forced_cells(self.rule, direction, |to| shifted(to.delta()));
            std::array::from_fn(|row| turns[row] | !shifted((0, 0))[row])
        };
        let rows = [stops(Direction::Right), stops(Direction::Left), *shifted((0, 0))];
        let mut columns = [stops(Direction::Down), stops(Direction::Up), *shifted((0, 0))];
        columns.iter_mut().for_each(transpose);

        let index = self.tiling.of(cell);
        for (lines, words) in self.tiles[index].iter_mut().zip([&rows, &columns]) {
            for (at, line) in lines.iter_mut().enumerate() {
                *line = words.each_ref().map(|word| word[at]);
            }
        }
        self.is_built[index] = true;
    }

    /// Corrects the bits of the nine cells that depend on whether `edited` is a wall.
    pub fn update_around(&mut self, grid: &Grid, edited: Point) {
        for cell in Direction::ALL.map(|to| edited.step(to)).into_iter().chain([edited]) {
            if !grid.size().contains(cell) || !self.is_built[self.tiling.of(cell)] {
                continue;
            }
            let tile = &mut self.tiles[self.tiling.of(cell)];
            let (is_free, around) = (grid.is_free(cell), grid.free_around(cell));
            for direction in [Direction::Up, Direction::Right, Direction::Down, Direction::Left] {
                let has_turn = pruning::forced(self.rule, direction, around) != Directions::NONE;
                let Address { axis, line, word, bit } = Address::new(cell, direction);
                for (word, is_set) in [(word, has_turn || !is_free), (FREE, is_free)] {
                    let word = &mut tile[axis][line][word];
                    *word = *word & !(1 << bit) | u64::from(is_set) << bit;
                }
            }
        }
    }
}

/// Turns rows of bits into columns. It swaps the top right quarter with the bottom left, then does
/// the same within each quarter, and so on.
fn transpose(rows: &mut [u64; SIDE]) {
    #[inline(always)]
    fn swap_quarters<const HALF: usize>(rows: &mut [u64; SIDE]) {
        // The left half of each block of columns.
        let mask = u64::MAX / ((1 << HALF) + 1);
        for block in rows.chunks_exact_mut(2 * HALF) {
            let (upper, lower) = block.split_at_mut(HALF);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> HALF ^ *lower) & mask;
                *upper ^= difference << HALF;
                *lower ^= difference;
            }
        }
    }
    swap_quarters::<32>(rows);
    swap_quarters::<16>(rows);
    swap_quarters::<8>(rows);
    swap_quarters::<4>(rows);
    swap_quarters::<2>(rows);
    swap_quarters::<1>(rows);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Choice;
    use crate::grid::Cell;

    /// The same run, a cell at a time.
    fn walk(grid: &Grid, rule: Diagonal, from: Point, direction: Direction) -> Run {
        let stop = |steps| {
            let cell = from.jump(direction, steps);
            let has_turn = grid.is_free(cell)
                && pruning::forced(rule, direction, grid.free_around(cell)) != Directions::NONE;
            (has_turn || !grid.is_free(cell)).then_some(Run { steps, has_turn })
        };
        (1..).find_map(stop).unwrap()
    }

    #[test]
    fn runs_end_where_a_walk_does_before_and_after_edits() {
        for (&rule, (width, height)) in
            Diagonal::ALL.iter().flat_map(|rule| [(rule, (131, 64)), (rule, (64, 129))])
        {
            let size = Size::new(width, height).unwrap();
            let mut grid = Grid::from_fn(size, |Point { x, y }| {
                let is_wall = (x * x + 7 * y * y + x * y) % (5 + x + y) == 3;
                if is_wall { Cell::WALL } else { Cell::FREE }
            });
            let mut boards = Boards::new(size, rule).unwrap();
            for _ in 0..2 {
                for (from, direction) in
                    size.points().flat_map(|cell| (0..4).map(move |at| (cell, Direction::ALL[at])))
                {
                    let (run, walk) =
                        (boards.run(&grid, from, direction), walk(&grid, rule, from, direction));
                    assert_eq!(run, walk, "{rule:?} from {from} going {direction:?}");
                }
                for cell in size.points().step_by(13) {
                    grid.set(cell, if grid.is_free(cell) { Cell::WALL } else { Cell::FREE });
                    boards.update_around(&grid, cell);
                }
            }
        }
    }
}
