//! One question for the program.

use anyhow::{Context, Result, ensure};

use crate::formats::Map;
use crate::grid::{Cell, Diagonal, Grid, Point, Rules, Size};
use crate::pathfinding::{Path, Solver};
use crate::review::misprint::{Misprint, steps_between, swapped};
use crate::review::{Problem, problem};
use crate::{Choice, OutOfMemory};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub grid: Grid,
    pub start: Point,
    pub goal: Point,
    pub rules: Rules,
}

impl Case {
    /// The case that a user's map sets. It runs to the map's first goal. A missing start is the
    /// first free cell, and a missing goal the last.
    pub fn from_map(map: Map, rules: Rules) -> Result<Self> {
        let (start, goal, grid) = (map.start(), map.goal(), map.into_grid());
        ensure!(
            grid.has_only_digits(),
            "a program is told only of costs from 1 to 9, and this map has others; \
             change them with --cost or --free, or give its answer to `pathlight check`"
        );
        ensure!(
            grid.links().is_empty(),
            "a program is not told of portals and links; give its answer to `pathlight check`"
        );
        let free = || grid.size().points().filter(|&cell| grid.is_free(cell));
        let start = start.or_else(|| free().find(|&cell| Some(cell) != goal));
        let goal = goal.or_else(|| free().filter(|&cell| Some(cell) != start).last());
        let (start, goal) = start.zip(goal).context("the map has fewer than two free cells")?;
        let case = Self { grid, start, goal, rules };
        ensure!(case.is_fair(), "the start and the goal must be two free cells");
        Ok(case)
    }

    /// A case that is part of the program: rows of `.`, `#`, `S` and `G`, with spaces between them.
    pub fn drawn(rows: &str, rules: Rules) -> Self {
        let rows = Vec::from_iter(rows.split(' ').map(str::as_bytes));
        let size = Size::new(rows[0].len(), rows.len()).expect("a drawing has cells");
        let at = |cell: Point| rows[cell.y as usize][cell.x as usize];
        let grid =
            Grid::from_fn(size, |cell| if at(cell) == b'#' { Cell::WALL } else { Cell::FREE });
        let find = |end| size.points().find(|&cell| at(cell) == end).expect("a drawing has ends");
        Self { grid, start: find(b'S'), goal: find(b'G'), rules }
    }

    /// The case on a map of this size, with each cell moved by `to`. The other cells are walls.
    pub fn moved(&self, size: Size, to: impl Fn(Point) -> Point) -> Self {
        let mut grid = Grid::from_fn(size, |_| Cell::WALL);
        for cell in self.grid.size().points() {
            grid.set(to(cell), self.grid.get(cell).unwrap_or(Cell::WALL));
        }
        Self { grid, start: to(self.start), goal: to(self.goal), rules: self.rules }
    }

    /// The case with a wall all round it, unless it is too large for that.
    pub fn framed(self) -> Self {
        match Size::new(self.grid.size().width() + 2, self.grid.size().height() + 2) {
            Ok(size) => self.moved(size, |cell| Point::new(cell.x + 1, cell.y + 1)),
            Err(_) => self,
        }
    }

    /// The case and its three mirror images, and then those with rows for columns.
    pub fn orientations(self) -> impl Iterator<Item = Self> {
        let (size, last) = (self.grid.size(), self.grid.size().last());
        let turned = Size::new(size.height(), size.width()).unwrap_or(size);
        (0..8).map(move |bits| {
            self.moved(if bits < 4 { size } else { turned }, |cell| {
                let x = if bits & 1 == 0 { cell.x } else { last.x - cell.x };
                let y = if bits & 2 == 0 { cell.y } else { last.y - cell.y };
                if bits < 4 { Point::new(x, y) } else { swapped(Point::new(x, y)) }
            })
        })
    }

    pub fn is_square(&self) -> bool {
        self.grid.size().width() == self.grid.size().height()
    }

    /// Whether every cell on the edge is a wall.
    pub fn is_framed(&self) -> bool {
        let last = self.grid.size().last();
        let is_inner = |cell: Point| (1..last.x).contains(&cell.x) && (1..last.y).contains(&cell.y);
        self.grid.size().points().all(|cell| is_inner(cell) || !self.grid.is_free(cell))
    }

    pub fn fits_in(&self, size: Size) -> bool {
        size.contains(self.grid.size().last())
    }

    /// Whether the cells are a path from the start to the goal under the loosest rule.
    pub fn is_walk(&self, cells: &[Point]) -> bool {
        (cells.first(), cells.last()) == (Some(&self.start), Some(&self.goal))
            && Path::from_cells(&self.grid, Diagonal::Always, cells).is_ok()
    }

    /// The cells that a program with these misprints meant by `cells`.
    pub fn meant(&self, misprints: &[Misprint], cells: &[Point]) -> Vec<Point> {
        let has_no_ends =
            [Misprint::NoStart, Misprint::NoGoal].iter().all(|it| misprints.contains(it));
        if cells.is_empty() && !(has_no_ends && steps_between(self.start, self.goal) == 1) {
            return Vec::new();
        }
        Misprint::undo(misprints, cells, self.start, &[self.goal])
    }

    /// Whether the ends are two free cells.
    pub fn is_fair(&self) -> bool {
        self.start != self.goal && self.grid.is_free(self.start) && self.grid.is_free(self.goal)
    }

    pub fn problem(&self) -> Problem<'_> {
        let goals = std::slice::from_ref(&self.goal);
        Problem { grid: &self.grid, rules: self.rules, start: Some(self.start), goals }
    }

    pub fn map(&self) -> Map {
        let map = Map::new(self.grid.clone()).with_rules(self.rules);
        map.with_start(Some(self.start)).with_goals(Some(self.goal))
    }

    /// What the program reads.
    pub fn input(&self) -> String {
        let (size, Self { start, goal, .. }) = (self.grid.size(), self);
        let mut text = format!("{} {}\n", size.width(), size.height());
        text += &format!("{} {} {} {}\n", start.x, start.y, goal.x, goal.y);
        for row in self.grid.rows() {
            text.extend(row.map(Cell::symbol).chain(['\n']));
        }
        text
    }

    /// A shortest path under these rules.
    pub fn shortest(&self, rules: Rules) -> Result<Option<Path>, OutOfMemory> {
        problem::shortest(&mut Solver::try_new(&self.grid, rules)?, self.start, &[self.goal])
    }

    /// Whether there is a path under this diagonal rule.
    pub fn has_path(&self, rule: Diagonal) -> Result<bool, OutOfMemory> {
        Ok(self.shortest(rule.into())?.is_some())
    }

    /// Under how many diagonal rules there is a path.
    pub(super) fn openness(&self) -> Result<usize, OutOfMemory> {
        Diagonal::ALL.iter().map(|&rule| self.has_path(rule).map(usize::from)).sum()
    }
}
