//! Finding how to call a function, by asking it about tiny maps.
//!
//! 1. An empty map shows which arguments it takes, and what floor is.
//! 2. Corridors show what a wall is, which number of a cell is the row, and how it returns a path.
//! 3. A few random maps decide between the ways that are left.
//! 4. Paths along the edges of oblong maps show which shapes of map it takes.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::Value;

use super::REPEAT_TIME;
use super::calling::Calling;
use super::guesses::Guesses;
use super::host::Host;
use super::obstacle::{Obstacle, starter_advice};
use super::protocol::{Ending, Outline, Paths, Signature};
use super::returning::Returning;
use super::roles::{self, Role};
use super::shape::Shape;
use crate::formats::Axes;
use crate::generate::{Density, Generator};
use crate::grid::{Diagonal, Rules, Size};
use crate::review::judge::{Case, Misprint, Series};

const TIME: Duration = Duration::from_millis(700);
/// A function is given up after this many hangs on the empty map, and a file after this many calls.
const MOST_HANGS: usize = 4;
const MOST_CALLS: usize = 4000;
const MOST_FLOORS: usize = 3;

const EMPTY: [&str; 2] = ["..... .S... ..... ...G. .....", "..... .G... ..... ...S. ....."];
/// Two corridors with the same ends. Only a search that sees the walls follows both.
const CORRIDORS: [&str; 2] = ["##### #S..# ###G# ##### #####", "##### #S### #..G# ##### #####"];
const SEALED: &str = "##### #S#G# #.#.# ##### #####";

/// What the user has said, in place of what would be found.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub function: Option<String>,
    pub arguments: Option<Vec<Role>>,
    pub axes: Option<Axes>,
    pub wall: Option<Value>,
    pub floor: Option<Value>,
    /// Which of `Reversed`, `NoStart` and `NoGoal` hold.
    pub returns: Option<Vec<Misprint>>,
}

/// The calling, the returning, and what the function returns for no path.
type Found = (Calling, Returning, Option<String>);

/// How a call on the empty map went.
enum Crossing {
    Made,
    /// It searched for a while, and may have run off the map. Walls all round would stop that.
    Strayed,
    Failed,
    /// It failed before it read a cell, so no other floor would help.
    NotBegun,
}

struct Discovery<'a> {
    host: &'a mut Host,
    overrides: &'a Overrides,
    guesses: Guesses<'a>,
    calls: usize,
    hangs: usize,
    /// How often it has been tried in corridors although it failed on the empty map.
    second_chances: usize,
    has_asked_width: bool,
    furthest: (Obstacle, Option<Found>),
}

pub fn discover(host: &mut Host, outline: &Outline, overrides: &Overrides) -> Result<Found> {
    let names = || Vec::from_iter(outline.functions.iter().map(|it| it.name.as_str())).join(", ");
    let candidates = match &overrides.function {
        None => roles::candidates(outline),
        Some(name) => {
            let is_named =
                |it: &&Signature| it.name == *name || it.name.ends_with(&format!(".{name}"));
            Vec::from_iter(outline.functions.iter().filter(is_named))
        }
    };
    let starter = starter_advice(host.language);
    let (mut calls, mut first) = (0, None);
    for &signature in &candidates {
        let guesses = Guesses::new(host.language, outline, signature, overrides);
        let furthest = (Obstacle::NoArguments, None);
        let mut discovery = Discovery {
            host,
            overrides,
            guesses,
            calls,
            hangs: 0,
            second_chances: 0,
            has_asked_width: false,
            furthest,
        };
        if let Some(found) = discovery.run()? {
            return Ok(found);
        }
        calls = discovery.calls;
        // No other function may pass in the place of one that is clearly the search.
        let is_the_search =
            discovery.furthest.0.distance() >= Obstacle::OwnError.distance() && signature.has_loop;
        if first.is_none() || is_the_search {
            first = Some((&signature.name, discovery.furthest));
        }
        if is_the_search {
            break;
        }
    }
    let Some((name, (obstacle, found))) = first else {
        match (&overrides.function, outline.functions.is_empty()) {
            (_, true) => bail!(
                "it defines no function. If it reads standard input, put its command after --; otherwise {starter}"
            ),
            (Some(name), _) => bail!("it has no function {name}, only {}", names()),
            (None, _) => bail!(
                "none of its functions looks like a search; choose one of {} with --function NAME, or {starter}",
                names()
            ),
        }
    };
    match (obstacle.reason(host.language), found) {
        (None, Some(found)) => Ok(found),
        (why, _) => bail!("cannot call {name}: {}", why.unwrap_or(starter)),
    }
}

fn drawn(rows: &str) -> Case {
    Case::drawn(rows, Rules::default())
}

/// A case as the function saw it, and what it made of it.
struct Reply {
    case: Case,
    ending: Ending,
    reads: usize,
}

impl Reply {
    fn paths(&self) -> Option<&Paths> {
        if let Ending::Returned { paths, .. } = &self.ending { Some(paths) } else { None }
    }

    /// The number of cells in its path, if it gave one.
    fn walk(&self, returning: &Returning) -> Option<usize> {
        let cells = returning.cells(self.paths()?, &self.case);
        self.case.is_walk(&cells).then_some(cells.len())
    }

    fn returnings(&self) -> impl Iterator<Item = Returning> {
        self.paths().into_iter().flat_map(Returning::all).filter(|it| self.walk(it).is_some())
    }
}

impl Discovery<'_> {
    fn ask(&mut self, calling: &Calling, case: &Case) -> Result<Option<Reply>> {
        let Some(case) = calling.shape.fit(case) else { return Ok(None) };
        let response = self.host.call(&calling.request(&case, TIME, Some(REPEAT_TIME)))?;
        self.calls += 1;
        self.hangs += usize::from(matches!(response.ending, Ending::Hung(_)));
        self.has_asked_width |= response.has_asked_width;
        Ok(Some(Reply { case, ending: response.ending, reads: response.reads.len() }))
    }

    fn run(&mut self) -> Result<Option<Found>> {
        for form in self.guesses.forms() {
            let mut finalists = Vec::new();
            for floor in self.guesses.floors() {
                if self.hangs >= MOST_HANGS
                    || self.calls >= MOST_CALLS
                    || finalists.len() == MOST_FLOORS
                {
                    break;
                }
                let wall = self.guesses.walls(&floor).into_iter().next().unwrap_or_default();
                let calling = Calling { floor, wall, ..form.clone() };
                match self.crosses_empty_map(&calling)? {
                    Crossing::Made => {
                        let finalist = self.with_walls(calling)?;
                        self.furthest = (Obstacle::IgnoresWalls, None);
                        finalists.extend(finalist);
                    }
                    Crossing::Strayed if self.second_chances < MOST_FLOORS => {
                        self.second_chances += 1;
                        finalists.extend(self.with_walls(calling)?);
                    }
                    Crossing::Strayed | Crossing::Failed => {}
                    Crossing::NotBegun => break,
                }
            }
            if let Some((calling, returning)) = self.best(finalists)? {
                let calling = self.with_shape(calling, &returning)?;
                let no_path =
                    self.ask(&calling, &drawn(SEALED))?.and_then(|reply| match &reply.ending {
                        Ending::Returned { paths, shown }
                            if !paths.contains_key(&returning.place) =>
                        {
                            Some(shown.clone())
                        }
                        Ending::Raised { error, is_meant: true, .. } => Some(error.clone()),
                        _ => None,
                    });
                return Ok(Some((calling, returning, no_path.filter(|shown| shown.len() < 30))));
            }
        }
        Ok(None)
    }

    fn crosses_empty_map(&mut self, calling: &Calling) -> Result<Crossing> {
        for rows in EMPTY {
            let Some(reply) = self.ask(calling, &drawn(rows))? else {
                return Ok(Crossing::NotBegun);
            };
            if reply.returnings().next().is_some() {
                return Ok(Crossing::Made);
            }
            let obstacle = Obstacle::of(&reply.ending, reply.reads, self.guesses.is_plain_search());
            if obstacle.distance() > self.furthest.0.distance() {
                let place =
                    if let Obstacle::OtherCells(place) = &obstacle { place } else { "" }.to_owned();
                let swapped = (calling.axes == Axes::RowColumn).then_some(Misprint::Swapped);
                let returning = Returning { place, misprints: Vec::from_iter(swapped) };
                self.furthest = (obstacle, Some((calling.clone(), returning, None)));
            }
            match reply.ending {
                Ending::Raised { .. } | Ending::Missing(_) if reply.reads == 0 => {
                    return Ok(Crossing::NotBegun);
                }
                Ending::Raised { .. } | Ending::Stopped(_) | Ending::Hung(_) if reply.reads > 8 => {
                    return Ok(Crossing::Strayed);
                }
                Ending::Hung(_) => break,
                _ => {}
            }
        }
        Ok(Crossing::Failed)
    }

    /// The wall and the axes with which it follows the most corridors, and how it may return them.
    fn with_walls(&mut self, calling: Calling) -> Result<Option<(Calling, Vec<Returning>)>> {
        let [one, other] = CORRIDORS.map(|rows| drawn(rows).orientations().take(4));
        let pairs = Vec::from_iter(one.zip(other));
        let (mut best, mut best_score, hangs) = (None, (0, false), self.hangs);
        for wall in self.guesses.walls(&calling.floor) {
            for axes in self.guesses.axes() {
                let calling = Calling { wall: wall.clone(), axes, ..calling.clone() };
                let (mut followed, mut returnings) = (0, None::<Vec<Returning>>);
                for (one, other) in
                    pairs.iter().take(if self.hangs > hangs + 2 * MOST_HANGS { 0 } else { 4 })
                {
                    let Some(one) = self.ask(&calling, one)? else { continue };
                    let mut ways = Vec::from_iter(one.returnings());
                    ways.retain(|way| returnings.as_ref().is_none_or(|all| all.contains(way)));
                    if matches!(one.ending, Ending::Hung(_)) && followed == 0 {
                        break;
                    }
                    let other = if ways.is_empty() { None } else { self.ask(&calling, other)? };
                    ways.retain(|way| other.as_ref().is_some_and(|it| it.walk(way).is_some()));
                    if !ways.is_empty() {
                        (followed, returnings) = (followed + 1, Some(ways));
                    }
                }
                let Some(returnings) = returnings else { continue };
                // A value may be no wall, but only ground so dear that it is usually avoided.
                let sealed = self.ask(&calling, &drawn(SEALED))?;
                let crosses = |it: Reply| {
                    it.paths().is_some_and(|paths| {
                        returnings[0]
                            .cells(paths, &it.case)
                            .iter()
                            .any(|&cell| !it.case.grid.is_free(cell))
                    })
                };
                let score = (followed, !sealed.is_some_and(crosses));
                if score > best_score {
                    (best, best_score) = (Some((calling, returnings)), score);
                }
                if best_score == (pairs.len(), true) {
                    return Ok(best);
                }
            }
        }
        // What the user has said holds, even if the function then fails.
        if best.is_none() && (self.overrides.wall.is_some() || self.overrides.axes.is_some()) {
            let reply = self.ask(&calling, &drawn(CORRIDORS[0].replace('#', ".").as_str()))?;
            let ways = Vec::from_iter(reply.iter().flat_map(Reply::returnings));
            best = (!ways.is_empty()).then_some((calling, ways));
        }
        Ok(best)
    }

    /// The calling and the returning that give the most paths on random maps, and then the shortest.
    /// A floor of 0 may make every step free, and a list of the cells visited may pass for a path.
    fn best(
        &mut self,
        finalists: Vec<(Calling, Vec<Returning>)>,
    ) -> Result<Option<(Calling, Returning)>> {
        let mut scored = Vec::new();
        for (calling, returnings) in finalists {
            let size = calling.shape.largest().filter(|it| it.width().min(it.height()) < 7);
            let mut series =
                Series::new(0, 0, Rules::default(), Generator::Random, Density::default());
            let (mut replies, hangs) = (Vec::new(), self.hangs);
            for _ in 0..8 {
                let case = series.extra(size.unwrap_or(Size::new(5, 5)?));
                let case = if size.is_some() { case } else { case.framed() };
                if case.has_path(Diagonal::Never)? && self.hangs == hangs {
                    replies.extend(self.ask(&calling, &case)?);
                }
            }
            for returning in returnings {
                let walks =
                    Vec::from_iter(replies.iter().filter_map(|reply| reply.walk(&returning)));
                let score = (Reverse(walks.len()), walks.iter().sum::<usize>());
                scored.push((score, calling.clone(), returning));
            }
        }
        Ok(scored.into_iter().min_by_key(|it| it.0).map(|(_, calling, mut returning)| {
            if let Some(said) = &self.overrides.returns {
                returning.misprints.retain(|&it| it == Misprint::Swapped);
                let order = [Misprint::Reversed, Misprint::NoStart, Misprint::NoGoal];
                returning.misprints.extend(order.into_iter().filter(|it| said.contains(it)));
            }
            (calling, returning)
        }))
    }

    /// The calling with the widest range of maps on which it follows paths along the edges. If there
    /// is none, the fault is the function's, and the judge will find it.
    fn with_shape(&mut self, calling: Calling, returning: &Returning) -> Result<Calling> {
        let mut fallback = None;
        for other in self.guesses.shapes(&calling) {
            let misses = self.count_misses(&other, returning)?;
            // One that measures both sides of the map is meant for oblong ones.
            let has_size = other.has(&Role::Rows) || other.has(&Role::Columns);
            let is_bug = other.shape == Shape::Square
                && self.has_asked_width
                && !has_size
                && !other.is_array;
            match misses {
                0 if is_bug => break,
                0 => return Ok(other),
                _ if other.shape == Shape::Any || other.shape == calling.shape => {
                    fallback =
                        fallback.filter(|&(least, _)| least <= misses).or(Some((misses, other)));
                }
                _ => {}
            }
        }
        Ok(fallback.map_or(calling, |(_, calling)| calling))
    }

    fn count_misses(&mut self, calling: &Calling, returning: &Returning) -> Result<usize> {
        let largest = calling.shape.largest().map(|size| [size.width(), size.height()]);
        let sizes = largest.map_or(vec![[3, 23], [23, 3], [4, 4]], |largest| vec![largest]);
        let (mut misses, hangs) = (0, self.hangs);
        for [width, height] in sizes {
            let middle = format!("{}. ", "#".repeat(width - 1)).repeat(height - 2);
            let rows = format!("S{} {middle}{}G", ".".repeat(width - 1), "#".repeat(width - 1));
            for case in drawn(&rows).orientations().take(4) {
                let reply = if self.hangs == hangs { self.ask(calling, &case)? } else { None };
                misses += usize::from(reply.and_then(|it| it.walk(returning)).is_none());
            }
        }
        Ok(misses)
    }
}
