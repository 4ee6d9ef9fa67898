//! A set of cells in which the nearest to a point is quick to find.

use crate::grid::Point;

/// Up to this many cells are simply tried in turn.
const FEW: usize = 8;
/// The side of the smallest square of a [`Quadtree`], whose cells are the bits of a `u16`.
const SIDE: usize = 4;

/// Any number of cells of a map.
pub(crate) enum Targets {
    Few(Vec<Point>),
    Many(Quadtree),
}

/// The map in squares, those in squares of four, and so on. It takes no sorting to build.
pub(crate) struct Quadtree {
    /// The cells in each of the smallest squares.
    bits: Vec<u16>,
    /// From the smallest squares up to the one that holds everything.
    levels: Vec<Level>,
}

struct Level {
    columns: usize,
    squares: Vec<Bounds>,
}

/// The rectangle around the cells in a square, as `[!left, !top, right, bottom]`. Each number can
/// then only grow as cells are added, and zeroes are no cells.
type Bounds = [u16; 4];

impl Targets {
    pub fn new(cells: &[Point]) -> Self {
        if cells.len() <= FEW {
            Self::Few(cells.to_vec())
        } else {
            Self::Many(Quadtree::new(cells))
        }
    }

    #[inline(always)]
    pub fn contains(&self, cell: Point) -> bool {
        match self {
            Self::Few(cells) => cells.contains(&cell),
            Self::Many(tree) => tree.contains(cell),
        }
    }

    /// The least `distance` from `from` to any of the cells, or `limit` if that is less. It is
    /// given the columns and rows between the two, and must never fall as either grows.
    #[inline(always)]
    pub fn least<T: Copy + Ord>(
        &self,
        from: Point,
        limit: T,
        distance: impl Fn([u64; 2]) -> T,
    ) -> T {
        match self {
            Self::Few(cells) => cells.iter().map(|&to| distance(gap(from, to))).fold(limit, T::min),
            Self::Many(tree) => tree.descend(tree.levels.len(), [0, 0], from, limit, &distance),
        }
    }
}

impl Quadtree {
    fn new(cells: &[Point]) -> Self {
        let last = cells.iter().fold([0, 0], |[x, y], cell| [cell.x.max(x), cell.y.max(y)]);
        let (mut last, mut levels) = (last.map(|at| at as usize / SIDE), Vec::<Level>::new());
        while levels.last().is_none_or(|level| level.squares.len() > 1) {
            let columns = last[0] + 1;
            levels.push(Level { columns, squares: vec![[0; 4]; columns * (last[1] + 1)] });
            last = last.map(|at| at / 2);
        }
        let mut bits = vec![0; levels[0].squares.len()];
        for cell in cells {
            let (x, y) = (cell.x as usize, cell.y as usize);
            bits[y / SIDE * levels[0].columns + x / SIDE] |= 1 << (y % SIDE * SIDE + x % SIDE);
            let own = [!x as u16, !y as u16, x as u16, y as u16];
            for (height, Level { columns, squares }) in levels.iter_mut().enumerate() {
                let bounds =
                    &mut squares[((y / SIDE) >> height) * *columns + ((x / SIDE) >> height)];
                let grown = std::array::from_fn(|side| own[side].max(bounds[side]));
                if std::mem::replace(bounds, grown) == grown {
                    break;
                }
            }
        }
        Self { bits, levels }
    }

    #[inline]
    fn contains(&self, cell: Point) -> bool {
        let (x, y) = (cell.x as usize, cell.y as usize);
        let square = self.levels[0].index([x / SIDE, y / SIDE]);
        square.is_some_and(|at| self.bits[at] >> (y % SIDE * SIDE + x % SIDE) & 1 == 1)
    }

    /// [`Targets::least`] within one square, which is `height` levels above the smallest.
    fn descend<T: Copy + Ord>(
        &self,
        height: usize,
        [column, row]: [usize; 2],
        from: Point,
        mut least: T,
        distance: &impl Fn([u64; 2]) -> T,
    ) -> T {
        let Some(below) = height.checked_sub(1) else {
            let mut bits = self.bits[row * self.levels[0].columns + column];
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                let to = [column * SIDE + bit % SIDE, row * SIDE + bit / SIDE].map(|at| at as i32);
                (least, bits) = (least.min(distance(gap(from, to.into()))), bits & (bits - 1));
            }
            return least;
        };
        let level = &self.levels[below];
        let mut quarters = [0, 1, 2, 3].map(|quarter| {
            let square = [2 * column + quarter % 2, 2 * row + quarter / 2];
            let bounds = level.index(square).map(|at| level.squares[at]).filter(|it| it[0] != 0);
            let nearest = bounds.map(|[left, top, right, bottom]| {
                let within = |at: i32, low: u16, high: u16| at.max((!low).into()).min(high.into());
                Point::new(within(from.x, left, right), within(from.y, top, bottom))
            });
            (nearest.map_or(least, |to| distance(gap(from, to))), square)
        });
        // The nearest quarter comes first, and usually rules out the others.
        while let Some(nearest) = quarters.iter_mut().min_by_key(|it| it.0)
            && nearest.0 < least
        {
            least = self.descend(below, nearest.1, from, least, distance);
            nearest.0 = least;
        }
        least
    }
}

impl Level {
    #[inline(always)]
    fn index(&self, [column, row]: [usize; 2]) -> Option<usize> {
        Some(row * self.columns + column)
            .filter(|&at| column < self.columns && at < self.squares.len())
    }
}

/// The columns and the rows between two cells.
#[inline(always)]
pub(crate) fn gap(from: Point, to: Point) -> [u64; 2] {
    [(from.x - to.x).unsigned_abs().into(), (from.y - to.y).unsigned_abs().into()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_is_found_among_few_cells_and_among_many() {
        for count in [1, FEW as i32, 20, 200] {
            let cells = Vec::from_iter((0..count).map(|n| Point::new(n * n % 61, n * 37 % 53)));
            let (targets, squared) = (Targets::new(&cells), |[dx, dy]: [u64; 2]| dx * dx + dy * dy);
            for from in crate::grid::Size::new(70, 60).unwrap().points() {
                let nearest = cells.iter().map(|&to| squared(gap(from, to))).min().unwrap();
                assert_eq!(targets.least(from, u64::MAX, squared), nearest);
                assert_eq!(targets.least(from, 9, squared), nearest.min(9));
                assert_eq!(targets.contains(from), cells.contains(&from));
            }
        }
    }
}
