//! Whether a path from elsewhere is legal.

use std::fmt;

use crate::Choice;
use crate::grid::{Diagonal, Grid, Point, Rules, Size};
use crate::pathfinding::{Path, Solver, State};

/// The first cell that keeps some cells from being a path. `Display` says why, in a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct Misstep {
    index: usize,
    kind: Kind,
}

impl Misstep {
    /// The cell's place in the list, from 0. For an empty list it is 0.
    pub fn index(&self) -> usize {
        self.index
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Empty,
    Outside(Point, Size),
    Wall(Point),
    Margin(Point),
    Repeat(Point),
    Jump(Point, Point),
    /// Backwards through a one-way link.
    WrongWay(Point, Point),
    /// A diagonal step past this many walls, which the rule forbids.
    Corner {
        from: Point,
        to: Point,
        walls: usize,
        rule: Diagonal,
    },
}

impl Kind {
    /// What is wrong with being at `to`, after `from` if there is a cell before it.
    fn of(solver: &Solver, from: Option<Point>, to: Point) -> Option<Self> {
        let (grid, rule) = (solver.clearance(), solver.rules().diagonal());
        if !grid.size().contains(to) {
            return Some(Self::Outside(to, grid.size()));
        }
        if !grid.is_free(to) {
            return Some(if solver.grid().is_free(to) { Self::Margin(to) } else { Self::Wall(to) });
        }
        let moves = solver.moves();
        let from = from.filter(|&from| moves.between(State::at(from), to).is_none())?;
        Some(match moves.direction(from, to) {
            Some(_) => {
                let sides = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
                let walls = sides.into_iter().filter(|&side| !grid.is_free(side)).count();
                Self::Corner { from, to, walls, rule }
            }
            None if from == to => Self::Repeat(to),
            None if moves.is_by_link(to, from) => Self::WrongWay(from, to),
            None => Self::Jump(from, to),
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "there are no cells"),
            Self::Outside(cell, size) => {
                write!(f, "{cell} is off the map, whose cells run from 0,0 to {}", size.last())
            }
            Self::Wall(cell) => write!(f, "{cell} is a wall"),
            Self::Margin(cell) => write!(f, "the agent does not fit at {cell}"),
            Self::Repeat(cell) => write!(f, "{cell} comes twice in a row"),
            Self::Jump(from, to) => write!(f, "it jumps from {from} to {to}, not a neighbour"),
            Self::WrongWay(from, to) => {
                write!(f, "it goes from {from} to {to}, but that link leads only the other way")
            }
            Self::Corner { from, to, walls, rule } => {
                let fault = match (rule, walls) {
                    (Diagonal::Never, _) => "is diagonal",
                    (_, 1) => "cuts a corner",
                    _ => "cuts the corners of two walls",
                };
                let rule = rule.name();
                write!(f, "the step from {from} to {to} {fault}, which the rule `{rule}` forbids")
            }
        }
    }
}

impl Path {
    /// Takes `cells` as a path if each is one legal move from the last.
    ///
    /// ```
    /// use pathlight::grid::{Diagonal, Grid, Point, Size};
    /// use pathlight::pathfinding::Path;
    ///
    /// let grid = Grid::new(Size::new(3, 3)?);
    /// let cells = [Point::new(0, 0), Point::new(1, 0), Point::new(2, 1)];
    ///
    /// assert_eq!(Path::from_cells(&grid, Diagonal::Always, &cells)?.steps(), 2);
    /// assert_eq!(Path::from_cells(&grid, Diagonal::Never, &cells).unwrap_err().index(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_cells(
        grid: &Grid,
        rules: impl Into<Rules>,
        cells: &[Point],
    ) -> Result<Self, Misstep> {
        Solver::new(grid, rules).path(cells)
    }
}

impl Solver<'_> {
    /// Takes `cells` as a path under this solver's rules, if each is one legal move from the last.
    pub(crate) fn path(&self, cells: &[Point]) -> Result<Path, Misstep> {
        if cells.is_empty() {
            return Err(Misstep { index: 0, kind: Kind::Empty });
        }
        for (index, &cell) in cells.iter().enumerate() {
            if let Some(kind) = Kind::of(self, cells[..index].last().copied(), cell) {
                return Err(Misstep { index, kind });
            }
        }
        Ok(Path::new(self.moves(), cells.to_vec()))
    }
}
