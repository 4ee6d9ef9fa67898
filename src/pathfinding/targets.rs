//! A set of cells in which the nearest to a point is quick to find.

use crate::grid::Point;

/// Any number of cells. The nearest to a point is found in about logarithmic time.
pub(super) struct Targets {
    /// A k-d tree: the middle cell divides the rest by column, the middle of each half divides
    /// that half by row, and so on.
    tree: Vec<Point>,
}

impl Targets {
    pub fn new(cells: &[Point]) -> Self {
        fn arrange(cells: &mut [Point], by_column: bool) {
            if cells.len() > 1 {
                let key = |cell: &Point| if by_column { cell.x } else { cell.y };
                let (before, _, after) = cells.select_nth_unstable_by_key(cells.len() / 2, key);
                arrange(before, !by_column);
                arrange(after, !by_column);
            }
        }
        let mut tree = cells.to_vec();
        arrange(&mut tree, true);
        Self { tree }
    }

    #[inline]
    pub fn contains(&self, cell: Point) -> bool {
        self.least(cell, |dx, dy| dx + dy) == Some(0)
    }

    /// The least `distance` from `from` to any of the cells. It is given the columns and rows
    /// between the two, and must never fall as either grows.
    #[inline(always)]
    pub fn least<T: Copy + Ord>(&self, from: Point, distance: impl Fn(u64, u64) -> T) -> Option<T> {
        let [dx, dy] = gap(from, *self.tree.first()?);
        let mut least = distance(dx, dy);
        if self.tree.len() > 1 {
            Self::descend(&self.tree, 0, [0, 0], from, &distance, &mut least);
        }
        Some(least)
    }

    /// `bound` is a gap that no cell of `tree` is nearer than, and `axis` is 0 for columns.
    fn descend<T: Copy + Ord>(
        tree: &[Point],
        axis: usize,
        mut bound: [u64; 2],
        from: Point,
        distance: &impl Fn(u64, u64) -> T,
        least: &mut T,
    ) {
        if tree.is_empty() || distance(bound[0], bound[1]) >= *least {
            return;
        }
        let (before, middle, after) =
            (&tree[..tree.len() / 2], tree[tree.len() / 2], &tree[tree.len() / 2 + 1..]);
        let to_middle = gap(from, middle);
        *least = distance(to_middle[0], to_middle[1]).min(*least);
        let is_before = <[i32; 2]>::from(from)[axis] < <[i32; 2]>::from(middle)[axis];
        let (near, far) = if is_before { (before, after) } else { (after, before) };
        Self::descend(near, 1 - axis, bound, from, distance, least);
        bound[axis] = to_middle[axis];
        Self::descend(far, 1 - axis, bound, from, distance, least);
    }
}

/// The columns and the rows between two cells.
#[inline(always)]
pub(super) fn gap(from: Point, to: Point) -> [u64; 2] {
    [from.x.abs_diff(to.x).into(), from.y.abs_diff(to.y).into()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tree_finds_the_nearest_of_many_cells() {
        let cells: Vec<Point> = (0..200).map(|n| Point::new(n * n % 61, n * 37 % 53)).collect();
        let (targets, squared) = (Targets::new(&cells), |dx: u64, dy: u64| dx * dx + dy * dy);
        for from in crate::grid::Size::new(70, 60).unwrap().points() {
            let nearest =
                cells.iter().map(|&to| gap(from, to)).map(|[dx, dy]| squared(dx, dy)).min();
            assert_eq!(targets.least(from, squared), nearest);
            assert_eq!(targets.contains(from), cells.contains(&from));
        }
    }
}
