//! Ways between cells that are not side by side: joined edges, portals and one-way links.

use super::{Role, Scene};
use crate::grid::{Direction, Link, Point, Wrap};
use crate::pathfinding::{Crossing, Moves};

/// The letters that name links, in turn. None is the glyph of a role, in either case.
const LABELS: &[u8] = b"ABCDEFHJKLPQTZ";

/// A way out of a cell, or into it, that shows on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// A step in this direction leaves the map, and arrives at the opposite edge.
    Edge(Direction),
    /// The link is named by this capital, in ASCII.
    Link(u8, LinkEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkEnd {
    Portal,
    /// Of a one-way link, which leads roughly in this direction.
    Entrance(Direction),
    Exit,
    /// Of a link with an end where the agent cannot be.
    Shut,
}

/// A link as a scene shows it.
#[derive(Clone, Copy)]
pub struct ShownLink {
    pub link: Link,
    pub is_open: bool,
    label: u8,
}

impl LinkEnd {
    pub fn role(self) -> Role {
        match self {
            Self::Portal => Role::Portal,
            Self::Entrance(_) => Role::Entrance,
            Self::Exit => Role::Exit,
            Self::Shut => Role::ShutLink,
        }
    }
}

impl Passage {
    /// The letter of a link's end: a capital where it can be entered.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Edge(_) => None,
            Self::Link(label, LinkEnd::Exit) => Some(label.to_ascii_lowercase().into()),
            Self::Link(label, _) => Some(label.into()),
        }
    }

    pub fn role(self) -> Role {
        if let Self::Link(_, end) = self { end.role() } else { Role::Joined }
    }
}

impl ShownLink {
    pub fn label(self) -> char {
        self.label.into()
    }

    /// Where it begins and where it ends, each with its look.
    pub fn ends(self) -> [(Point, Passage); 2] {
        let (from, to) = (self.link.from(), self.link.to());
        let ends = match (self.is_open, self.link.is_portal()) {
            (false, _) => [LinkEnd::Shut; 2],
            (true, true) => [LinkEnd::Portal; 2],
            (true, false) => [LinkEnd::Entrance(bearing(from, to)), LinkEnd::Exit],
        };
        [(from, Passage::Link(self.label, ends[0])), (to, Passage::Link(self.label, ends[1]))]
    }
}

impl Scene<'_> {
    /// The edges that join on this map.
    pub fn wrap(&self) -> Wrap {
        self.rules.wrap().on(self.grid.size())
    }

    pub fn links(&self) -> impl Iterator<Item = ShownLink> {
        let show = |(&link, &label): (&Link, &u8)| ShownLink {
            link,
            label,
            is_open: self.fits(link.from()) && self.fits(link.to()),
        };
        self.grid.links().iter().zip(LABELS.iter().cycle()).map(show)
    }

    /// The ends of the links that are not hidden by a wall.
    pub fn link_ends(&self) -> impl Iterator<Item = (Point, Passage)> {
        self.links().flat_map(ShownLink::ends).filter(|&(cell, _)| self.grid.is_free(cell))
    }

    /// Each joined edge, by the direction that leaves the map there, with those of its cells from
    /// which a straight step arrives at the opposite edge.
    pub fn joined_edges(&self) -> impl Iterator<Item = (Direction, Vec<Point>)> {
        let (size, wrap) = (self.grid.size(), self.wrap());
        let edges = [
            (Direction::Up, wrap.joins_y(), Point::default(), Direction::Right),
            (Direction::Down, wrap.joins_y(), Point::new(0, size.last().y), Direction::Right),
            (Direction::Left, wrap.joins_x(), Point::default(), Direction::Down),
            (Direction::Right, wrap.joins_x(), Point::new(size.last().x, 0), Direction::Down),
        ];
        edges.into_iter().filter(|&(_, joins, ..)| joins).map(move |(out, _, first, along)| {
            let cells = (0..).map(|steps| first.jump(along, steps));
            let is_open =
                |&cell: &Point| self.fits(cell) && self.fits(wrap.around(cell.step(out), size));
            (out, cells.take_while(|&cell| size.contains(cell)).filter(is_open).collect())
        })
    }

    /// Whether any straight step can cross an edge.
    pub fn has_open_edge(&self) -> bool {
        self.joined_edges().any(|(_, cells)| !cells.is_empty())
    }

    /// The direction of a step between two neighbours, which may be across a joined edge.
    pub fn direction(&self, from: Point, to: Point) -> Option<Direction> {
        self.rules.wrap().direction(from, to, self.grid.size())
    }

    /// The way in which a path or a line leaves a cell for the next, unless that is through a link.
    pub(super) fn heading(&self, from: Point, to: Point) -> Option<Direction> {
        let signs = Point::new(to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
        match self.crossing(from, to) {
            Some(Crossing::Edge(way)) => Some(way),
            Some(Crossing::Link) => None,
            None => Direction::between(Point::default(), signs),
        }
    }

    /// What a path crosses between two of its cells, if anything.
    pub fn crossing(&self, from: Point, to: Point) -> Option<Crossing> {
        Moves { grid: self.clearance.unwrap_or(self.grid), rules: &self.rules }.crossing(from, to)
    }

    /// Whether the agent can be on a cell.
    fn fits(&self, cell: Point) -> bool {
        self.clearance.unwrap_or(self.grid).is_free(cell)
    }
}

/// The direction that is nearest to the line between two cells.
fn bearing(from: Point, to: Point) -> Direction {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let part =
        |own: i32, other: i32| if 5 * own.abs() < 2 * other.abs() { 0 } else { own.signum() };
    let step = Point::new(part(right, down), part(down, right));
    Direction::between(Point::default(), step).unwrap_or(Direction::Right)
}
