//! Ways to have found the right cells and written them wrongly.

use crate::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misprint {
    Swapped,
    FromOne,
    Reversed,
    NoStart,
    NoGoal,
}

impl Misprint {
    /// In the order in which they are undone.
    const ALL: [Self; 5] =
        [Self::Swapped, Self::FromOne, Self::Reversed, Self::NoStart, Self::NoGoal];

    /// Every set of misprints, the smallest first.
    pub fn combinations() -> Vec<Vec<Self>> {
        let subset = |bits: u32| Self::ALL.into_iter().filter(move |&s| bits >> s as u32 & 1 == 1);
        let mut all: Vec<Vec<Self>> =
            (0..1 << Self::ALL.len()).map(|bits| subset(bits).collect()).collect();
        all.sort_by_key(Vec::len);
        all
    }

    /// The cells as they would have been without these misprints.
    pub fn undo(misprints: &[Self], cells: &[Point], start: Point, goals: &[Point]) -> Vec<Point> {
        let mut cells = cells.to_vec();
        for misprint in misprints {
            match misprint {
                Self::Swapped => cells.iter_mut().for_each(|cell| *cell = swapped(*cell)),
                Self::FromOne => cells.iter_mut().for_each(|cell| {
                    *cell = Point::new(cell.x.saturating_sub(1), cell.y.saturating_sub(1));
                }),
                Self::Reversed => cells.reverse(),
                Self::NoStart => cells.insert(0, start),
                Self::NoGoal => {
                    let last = cells.last().copied().unwrap_or(start);
                    cells.extend(goals.iter().min_by_key(|&&goal| steps_between(last, goal)));
                }
            }
        }
        cells
    }
}

/// The cell with x and y exchanged.
pub(super) fn swapped(cell: Point) -> Point {
    Point::new(cell.y, cell.x)
}

/// The fewest steps between two cells, diagonal ones included.
pub(super) fn steps_between(from: Point, to: Point) -> u32 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
}
