//! What a search reports while it runs.

use crate::grid::{Cost, Direction, Point};

/// Watches a [`Search`](crate::pathfinding::Search). `()` watches nothing, and costs nothing.
///
/// The start is reported as opened before the first step. After that, the parent of a cell that is
/// opened or improved is the cell taken last.
///
/// ```
/// use pathlight::grid::{Diagonal, Grid, Point, Size};
/// use pathlight::pathfinding::{Observer, Settings, Solver, Visit};
///
/// struct Trail(Vec<String>);
///
/// impl Observer for Trail {
///     fn taken(&mut self, visit: Visit) {
///         self.0.push(format!("{} g={}", visit.cell(), visit.g()));
///     }
/// }
///
/// let grid = Grid::new(Size::new(3, 3)?);
/// let mut solver = Solver::new(&grid, Diagonal::Always);
/// let mut search = solver.search(Point::new(0, 1), Point::new(2, 1), Settings::default())?;
///
/// let mut trail = Trail(Vec::new());
/// assert!(search.advance(2, &mut trail).is_none(), "paused after two steps");
/// assert!(search.advance(2, &mut trail).is_some());
/// assert_eq!(trail.0, ["0,1 g=0", "1,1 g=1", "2,1 g=2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Observer {
    /// A step begins: this cell is taken from the open list and closed.
    fn taken(&mut self, _visit: Visit) {}

    /// A cell enters the open list for the first time.
    fn opened(&mut self, _visit: Visit) {}

    /// An open cell gets a new parent: a cheaper one or, in depth-first search, a newer one. A
    /// search that reopens closed cells reports those here too.
    fn improved(&mut self, _visit: Visit) {}

    /// A search that deepens begins a round with this bound, and forgets every cell. The start is
    /// opened next.
    fn round(&mut self, _bound: Cost) {}

    /// Whether it wants to be told anything. A search that nobody watches is faster.
    fn is_watching(&self) -> bool {
        true
    }
}

impl Observer for () {
    #[inline(always)]
    fn is_watching(&self) -> bool {
        false
    }
}

/// Any observer or none, so that one copy of the loop serves them all.
impl Observer for Option<&mut dyn Observer> {
    #[inline(always)]
    fn taken(&mut self, visit: Visit) {
        self.iter_mut().for_each(|observer| observer.taken(visit));
    }

    #[inline(always)]
    fn opened(&mut self, visit: Visit) {
        self.iter_mut().for_each(|observer| observer.opened(visit));
    }

    #[inline(always)]
    fn improved(&mut self, visit: Visit) {
        self.iter_mut().for_each(|observer| observer.improved(visit));
    }

    fn round(&mut self, bound: Cost) {
        self.iter_mut().for_each(|observer| observer.round(bound));
    }

    #[inline(always)]
    fn is_watching(&self) -> bool {
        self.is_some()
    }
}

/// The end that a search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goal, in bidirectional search.
    Backward,
}

/// A cell as a search sees it at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub(super) side: Side,
    pub(super) cell: Point,
    pub(super) heading: Option<Direction>,
    pub(super) g: Cost,
    pub(super) h: Cost,
    pub(super) rank: Cost,
}

impl Visit {
    /// Which search this is.
    pub fn side(self) -> Side {
        self.side
    }

    /// The cell.
    pub fn cell(self) -> Point {
        self.cell
    }

    /// The direction in which the cell was entered, if that is part of the search's state. It is
    /// where turning has a cost, and then a cell can be opened and taken once for each heading.
    pub fn heading(self) -> Option<Direction> {
        self.heading
    }

    /// The cost so far, as the algorithm counts it: breadth-first and depth-first search count
    /// steps, and naive A* only the last step.
    pub fn g(self) -> Cost {
        self.g
    }

    /// The weighted estimate of the cost that remains, or 0 if the algorithm has none.
    pub fn h(self) -> Cost {
        self.h
    }

    /// What the open list is sorted by: f = g + h, or h alone in greedy search. Breadth-first and
    /// depth-first search do not sort, and give 0. Under the default rules, the h in it is rounded
    /// down to a multiple of 1/2378.
    pub fn rank(self) -> Cost {
        self.rank
    }
}
