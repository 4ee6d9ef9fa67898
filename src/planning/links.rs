//! Portals and one-way links as a user types them, and where they lie on a map.

use std::{collections::HashSet, fmt};

use anyhow::{Context, Result, bail};

use super::location::{Spot, nearest_free};
use crate::formats::words::{list, quote};
use crate::formats::{Map, link_text};
use crate::grid::{Cost, Link, Point};
use crate::scene::words;

/// A portal such as `3,4:20,9` or `DoorA:DoorB`, or a link such as `3,4:3,6:0.5`.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkSpec {
    ends: [Spot; 2],
    /// The cost of a link. A portal has none.
    cost: Option<Cost>,
    /// As it was typed, for messages.
    text: String,
}

impl LinkSpec {
    pub fn portal(text: &str) -> Result<Self, String> {
        Self::new(text, true)
    }

    pub fn one_way(text: &str) -> Result<Self, String> {
        Self::new(text, false)
    }

    fn new(text: &str, is_portal: bool) -> Result<Self, String> {
        let ([from, to], cost) = link_text::parse(text, is_portal)?;
        Ok(Self { ends: [from.parse()?, to.parse()?], cost, text: text.to_owned() })
    }

    /// The names among its ends.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.ends.iter().filter_map(Spot::name)
    }

    fn on(&self, map: &Map) -> Result<Link> {
        let (from, to) = (cell(&self.ends[0], map)?, cell(&self.ends[1], map)?);
        let link = link_text::link(from, to, self.cost);
        link.check(map.grid().size())?;
        Ok(link)
    }
}

/// The flag that gave it.
impl fmt::Display for LinkSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flag = if self.cost.is_some() { "--link" } else { "--portal" };
        write!(f, "{flag} {}", crate::printable(&self.text))
    }
}

/// A name is that of an object or, if the map has none of that name, that of a cell.
fn cell(end: &Spot, map: &Map) -> Result<Point> {
    let name = match end {
        Spot::At(location) => return location.on_map(map),
        Spot::Named(name) => name,
    };
    let quoted = crate::printable(quote(name));
    match map.landmarks(name) {
        &[only] => Ok(only),
        [] => end.cell_of_name(map.naming()).with_context(|| {
            format!(
                "the map has no object named {quoted}; \
                 give a cell as X,Y, or the name or class of an object in a Tiled or LDtk level"
            )
        }),
        cells => bail!(
            "{} objects are named {quoted}, at {}; give one of those cells, or a name of its own \
             to the object that you mean",
            cells.len(),
            list(cells.iter().map(Point::to_string), 6)
        ),
    }
}

/// `map` with `links`, and then those of `specs`. A link replaces any between the same two cells in
/// the same direction, so that a flag can change the cost of a saved one.
pub(super) fn with_links(map: Map, mut links: Vec<Link>, specs: &[LinkSpec]) -> Result<Map> {
    for spec in specs {
        links.push(spec.on(&map).with_context(|| spec.to_string())?);
    }
    let key = |link: &Link| {
        let mut ends = [link.from(), link.to()].map(|end| (end.y, end.x));
        if link.is_portal() {
            ends.sort_unstable();
        }
        (link.is_portal(), ends)
    };
    let mut seen = HashSet::new();
    let mut links = Vec::from_iter(links.into_iter().rev().filter(|link| seen.insert(key(link))));
    links.reverse();
    Ok(map.with_links(links)?)
}

/// Refuses an end on a wall, and gives a note for an end where the body does not fit.
pub(super) fn check(map: &Map, specs: &[LinkSpec]) -> Result<Vec<String>> {
    let (grid, rules, mut notes) = (map.grid(), map.rules(), Vec::new());
    let has_margin = !specs.is_empty() && !rules.body().is_cell();
    let clearance = has_margin.then(|| rules.with_inflation(None).clearance(grid)).transpose()?;
    for spec in specs {
        let link = spec.on(map).with_context(|| spec.to_string())?;
        let ends = [link.from(), link.to()];
        if let Some(end) = ends.into_iter().find(|&end| !grid.is_free(end)) {
            let place = if grid.is_unknown(end) { "in unknown space" } else { "on a wall" };
            let fix = nearest_free(grid, end).map_or("the map has no free cell".to_owned(), |it| {
                format!("the nearest free cell is {}", words::place(it, grid.size(), map.frame()))
            });
            bail!("{spec}: the end {end} is {place}; {fix}");
        }
        let is_tight = |end: &Point| clearance.as_ref().is_some_and(|it| !it.is_free(*end));
        let tight = ends.into_iter().find(is_tight);
        notes.extend(
            tight.map(|end| format!("{spec} is shut, since the agent does not fit at {end}")),
        );
    }
    Ok(notes)
}
