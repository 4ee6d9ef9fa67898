//! Moves between cells that need not be neighbours: portals, ledges and lifts.

use std::fmt;

use super::{Cost, Point, Size};

/// A move from one cell to another, wherever they are, at a cost of its own.
///
/// It is shut while either end is a wall, or too tight for the body. The ground at its ends adds
/// nothing to its cost. It leaves the heading as it was, unless it joins two neighbours: it is then
/// a step in that direction, and may need a turn.
///
/// ```
/// use pathlight::grid::{Diagonal, Grid, Link, Point, Size};
/// use pathlight::pathfinding::{Settings, Solver};
///
/// let mut grid = Grid::new(Size::new(40, 1)?);
/// grid.set_links([Link::portal(Point::new(1, 0), Point::new(38, 0))])?;
///
/// let mut solver = Solver::new(&grid, Diagonal::Never);
/// let outcome = solver.solve(Point::new(0, 0), Point::new(39, 0), Settings::default())?;
/// assert_eq!(outcome.path().map(|path| path.cost()), Some(3.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    from: Point,
    to: Point,
    cost: Cost,
    is_portal: bool,
}

/// Why a grid cannot have some [`Link`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// This end is off the map, which has this size.
    #[error("{0} is outside the map, whose cells run from 0,0 to {last}", last = .1.last())]
    Outside(Point, Size),
    /// Both ends are this cell.
    #[error("both ends are the same cell, {0}")]
    Same(Point),
    /// There are more than [`Link::MAX_COUNT`].
    #[error("the limit is 10,000 portals and links")]
    TooMany,
}

impl Link {
    /// The most that one grid can have.
    pub const MAX_COUNT: usize = 10_000;

    /// A step that costs 1, and can be taken both ways.
    pub fn portal(one: Point, other: Point) -> Self {
        Self { from: one, to: other, cost: Cost::ONE, is_portal: true }
    }

    /// A move in one direction only, such as down a ledge.
    pub fn one_way(from: Point, to: Point, cost: Cost) -> Self {
        Self { from, to, cost, is_portal: false }
    }

    /// The cell where it begins, or a portal's first end.
    pub fn from(self) -> Point {
        self.from
    }

    /// The cell that it leads to, or a portal's other end.
    pub fn to(self) -> Point {
        self.to
    }

    /// What taking it costs.
    pub fn cost(self) -> Cost {
        self.cost
    }

    /// Whether it can be taken both ways.
    pub fn is_portal(self) -> bool {
        self.is_portal
    }

    /// Checks that it can be part of a grid of this size.
    pub(crate) fn check(self, size: Size) -> Result<(), LinkError> {
        match [self.from, self.to].into_iter().find(|&end| !size.contains(end)) {
            Some(end) => Err(LinkError::Outside(end, size)),
            None if self.from == self.to => Err(LinkError::Same(self.from)),
            None => Ok(()),
        }
    }
}

/// `X,Y:X,Y` for a portal, and otherwise `X,Y:X,Y:COST`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, cost, is_portal } = *self;
        f.pad(&if is_portal { format!("{from}:{to}") } else { format!("{from}:{to}:{cost}") })
    }
}

/// One way through a link, as it is seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub here: Point,
    pub there: Point,
    pub cost: Cost,
}

/// Hops that are quick to find by the cell from which they are seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hops(Vec<Hop>);

impl Hops {
    fn new(hops: impl Iterator<Item = Hop>) -> Self {
        let mut hops = Vec::from_iter(hops);
        hops.sort_by_key(|hop| (hop.here.y, hop.here.x, hop.there.y, hop.there.x, hop.cost));
        // Of several links between the same two cells, only the cheapest matters.
        hops.dedup_by_key(|hop| (hop.here, hop.there));
        Self(hops)
    }

    pub fn all(&self) -> &[Hop] {
        &self.0
    }

    #[inline]
    pub fn at(&self, cell: Point) -> impl Iterator<Item = Hop> {
        let first = self.0.partition_point(|hop| (hop.here.y, hop.here.x) < (cell.y, cell.x));
        self.0[first..].iter().copied().take_while(move |hop| hop.here == cell)
    }
}

/// The links of one grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Links {
    pub all: Vec<Link>,
    pub outgoing: Hops,
    pub incoming: Hops,
}

impl Links {
    pub fn new(links: impl IntoIterator<Item = Link>, size: Size) -> Result<Self, LinkError> {
        let all = Vec::from_iter(links.into_iter().take(Link::MAX_COUNT + 1));
        if all.len() > Link::MAX_COUNT {
            return Err(LinkError::TooMany);
        }
        all.iter().try_for_each(|link| link.check(size))?;
        let reversed = |Hop { here, there, cost }| Hop { here: there, there: here, cost };
        let outgoing = Hops::new(all.iter().flat_map(|link| {
            let hop = Hop { here: link.from, there: link.to, cost: link.cost };
            std::iter::once(hop).chain(link.is_portal.then(|| reversed(hop)))
        }));
        let incoming = Hops::new(outgoing.0.iter().copied().map(reversed));
        Ok(Self { all, outgoing, incoming })
    }
}
