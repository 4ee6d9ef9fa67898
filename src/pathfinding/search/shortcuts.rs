//! An estimate that stays safe where edges join, or links lead across the map.
//!
//! A path either takes no link, or walks to some link and ends with a walk from some link. So the
//! estimate is the lesser of the distance to a goal, and the distance to the nearest link plus the
//! least that any link and the walk after it can cost. Both parts are consistent, and so is that.

use super::Side;
use super::targets::Targets;
use super::units::Units;
use crate::grid::{Cost, Point, Size, Wrap};
use crate::pathfinding::{Distance, Moves};

pub(super) struct Shortcuts {
    wrap: Wrap,
    size: Size,
    /// The cells where a link begins, and the least cost from any of them to a goal by way of links.
    links: Option<(Targets, Cost)>,
}

impl Shortcuts {
    /// For a search that spreads from this side.
    pub fn new(moves: Moves, side: Side, goals: &Targets, distance: Distance) -> Self {
        let walking = Self { wrap: moves.wrap(), size: moves.grid.size(), links: None };
        let open = || moves.hops(side).all().iter().filter(|hop| moves.is_open(**hop));
        let onward = open().filter_map(|hop| {
            let rest = walking.walk(hop.there, goals, distance);
            (rest < Cost::MAX).then(|| hop.cost + rest)
        });
        let entries = || Targets::new(&Vec::from_iter(open().map(|hop| hop.here)));
        let links = onward.min().map(|onward| (entries(), onward));
        Self { links, ..walking }
    }

    pub fn estimate(&self, cell: Point, goals: &Targets, distance: Distance) -> Cost {
        let direct = self.walk(cell, goals, distance);
        let by_link =
            |(entries, onward): &(Targets, Cost)| self.walk(cell, entries, distance) + *onward;
        self.links.as_ref().map_or(direct, |links| direct.min(by_link(links)))
    }

    /// The distance from `cell` to the nearest of `targets`, the shorter way round.
    fn walk(&self, cell: Point, targets: &Targets, distance: Distance) -> Cost {
        let nearer = |least, image| targets.least(image, least, |gap| distance.across(gap));
        self.wrap.images(cell, self.size).fold(Cost::MAX, nearer)
    }
}
