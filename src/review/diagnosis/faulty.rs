//! Searches with bugs in them, played on the library's own loop.
//!
//! The loop opens and improves cells as its method says. A bug in which cell comes next is a
//! choice made here, and a bug in g or the parent is an offer that is accepted here.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::misestimate::Misestimate;
use crate::OutOfMemory;
use crate::grid::{Cost, Direction, Grid, Point};
use crate::pathfinding::{Label, LabelId, Order, Revisit, Stepper};
use crate::review::judge::Case;
use crate::review::model::Model;

#[derive(Clone, Copy, Debug)]
pub(super) struct FaultySearch {
    pub model: Model,
    pub ranking: Ranking,
    pub parents: Parents,
    pub entries: Entries,
}

/// Which open cell is taken next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ranking {
    /// The one that the model ranks lowest.
    Lowest,
    Highest,
    /// The lowest, where each cell hands on its f as its g. Its own h may then be added again.
    Accumulated {
        adds_again: bool,
    },
    /// The lowest g plus this.
    Misestimate(Misestimate),
    /// The least as a pair of numbers.
    Position {
        rows_first: bool,
    },
    Oldest,
    Newest,
}

/// Which parent an open cell has after another way to it is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parents {
    /// The one that goes with its g.
    WithCost,
    First,
    Last,
}

/// Which of the ranks that an open cell has had decides its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entries {
    Latest,
    /// It is not pushed again.
    First,
    /// It is pushed each time, and all its entries stay.
    Lowest,
}

/// The ways to break ties that are not random, as [`Play::tie`] numbers them.
pub(super) const PLAIN_TIES: u32 = 6;

/// The orders in which people list neighbours: round the cell, in opposite pairs, and row by row,
/// each in its eight orientations. These hold every order of the four straight steps.
pub(super) fn orders() -> impl Iterator<Item = Order> {
    const PATTERNS: [[(i32, i32); 8]; 3] = [
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)],
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
    ];
    (0..24).filter_map(|number| {
        let steps = PATTERNS[number / 8].into_iter().filter_map(|(x, y)| {
            let (x, y) =
                (if number & 1 == 0 { x } else { -x }, if number & 2 == 0 { y } else { -y });
            Direction::between(
                Point::new(0, 0),
                if number & 4 == 0 { (x, y) } else { (y, x) }.into(),
            )
        });
        Order::new(&Vec::from_iter(steps)).ok()
    })
}

impl FaultySearch {
    pub fn new(model: Model, ranking: Ranking) -> Self {
        Self { model, ranking, parents: Parents::WithCost, entries: Entries::Latest }
    }

    /// Whether an open cell takes a new parent that is no cheaper.
    pub fn overwrites_parents(&self) -> bool {
        self.parents == Parents::Last || self.model.method.revisit == Revisit::Always
    }

    /// Whether an open cell misses some of the good of a cheaper way.
    pub fn fails_to_improve(&self) -> bool {
        let is_stale = self.parents == Parents::First || self.entries == Entries::First;
        !self.overwrites_parents() && (is_stale || self.model.method.revisit == Revisit::Never)
    }

    /// The path that it finds when it breaks ties in the way with this number. There is none if
    /// the goal is out of reach, or if the parents go round in a circle.
    pub fn path(&self, grid: &Grid, case: &Case, ties: u32) -> Result<Vec<Point>, OutOfMemory> {
        let mut play = Play::new(self, grid, case)?;
        while let Some(label) = play.choose(|play, label| (0.0, play.tie(label, ties))) {
            if let Some(goal) = play.step(label)? {
                let back = play.stepper.ancestors(goal).take(grid.size().area());
                let mut cells = Vec::from_iter(back.map(Label::cell));
                cells.reverse();
                return Ok(if cells[0] == case.start { cells } else { Vec::new() });
            }
        }
        Ok(Vec::new())
    }
}

/// What the open list has made of a cell.
#[derive(Clone, Copy, Default)]
struct Place {
    rank: f64,
    /// The age that it had when it was opened, or 0 if it is not open.
    opened: u32,
}

/// A faulty search that is under way.
pub(super) struct Play<'a> {
    pub stepper: Stepper<'a>,
    search: &'a FaultySearch,
    case: &'a Case,
    places: Vec<Place>,
    /// Each label's rank, its tie and its age.
    open: BinaryHeap<Reverse<(i64, u32, u32, LabelId)>>,
    steps: u32,
}

impl<'a> Play<'a> {
    pub fn new(
        search: &'a FaultySearch,
        grid: &'a Grid,
        case: &'a Case,
    ) -> Result<Self, OutOfMemory> {
        let stepper = search.model.begin(grid, case.start, std::slice::from_ref(&case.goal))?;
        let places = vec![Place::default(); grid.size().area()];
        Ok(Self { stepper, search, case, places, open: BinaryHeap::new(), steps: 0 })
    }

    fn index(&self, label: Label) -> usize {
        self.case.grid.size().index(label.cell()).unwrap_or_default()
    }

    /// The rank with which a label last stood on the open list.
    pub fn rank(&self, label: Label) -> f64 {
        self.places[self.index(label)].rank
    }

    fn new_rank(&self, label: Label) -> f64 {
        let (Point { x, y }, step) =
            (label.cell(), self.search.model.rules.step_costs().straight());
        match self.search.ranking {
            Ranking::Lowest | Ranking::Accumulated { adds_again: false } => label.rank.to_f64(),
            Ranking::Highest => -label.rank.to_f64(),
            Ranking::Accumulated { adds_again: true } => (label.rank + label.h).to_f64(),
            Ranking::Misestimate(h) => {
                label.g.to_f64() + step.to_f64() * h.at(label.cell(), self.case)
            }
            Ranking::Position { rows_first: true } => f64::from(y) * 1e5 + f64::from(x),
            Ranking::Position { rows_first: false } => f64::from(x) * 1e5 + f64::from(y),
            Ranking::Oldest => f64::from(self.steps),
            Ranking::Newest => -f64::from(label.age),
        }
    }

    /// What decides between labels of one rank, in the way with this number.
    pub fn tie(&self, label: Label, way: u32) -> u32 {
        let (h, opened) =
            ((label.h.to_f64() as f32).to_bits(), self.places[self.index(label)].opened);
        let age = if self.search.overwrites_parents() { opened } else { label.age };
        let [x, y] = [label.cell().x, label.cell().y].map(|at| at as u32);
        let plain = [age, !age, h, !h, x << 16 | y, y << 16 | x];
        plain.get(way as usize).copied().unwrap_or_else(|| {
            Xoshiro256PlusPlus::seed_from_u64(u64::from(way) << 32 | u64::from(age)).next_u32()
        })
    }

    /// The label to take next. `order` gives a label a small delay to its rank, and its tie.
    pub fn choose(&mut self, order: impl Fn(&Self, Label) -> (f64, u32)) -> Option<Label> {
        for label in Vec::from_iter(self.stepper.changed().filter(|label| label.is_open)) {
            let (index, rank) = (self.index(label), self.new_rank(label));
            let place = &mut self.places[index];
            match self.search.entries {
                _ if place.opened == 0 => *place = Place { rank, opened: label.age },
                Entries::Latest => place.rank = rank,
                Entries::Lowest => place.rank = rank.min(place.rank),
                Entries::First => {}
            }
            let (rank, (delay, tie)) = (place.rank, order(self, label));
            let rank = ((rank + delay) * 1e8).round() as i64;
            self.open.push(Reverse((rank, tie, label.age, label.id())));
        }
        let entries = std::iter::from_fn(|| self.open.pop());
        let mut labels = entries.map(|Reverse((.., age, id))| (self.stepper.label(id), age));
        labels.find(|&(label, age)| label.is_open && label.age == age).map(|(label, _)| label)
    }

    /// One round of the loop. It gives the goal if the search ends.
    pub fn step(&mut self, label: Label) -> Result<Option<Label>, OutOfMemory> {
        let index = self.index(label);
        (self.places[index].opened, self.steps) = (0, self.steps + 1);
        if let Ranking::Accumulated { .. } = self.search.ranking
            && let Some(parent) = self.stepper.parent(label)
        {
            self.set_parent(label, parent, label.g + label.h);
        }
        let parents = self.search.parents;
        let before = if parents == Parents::WithCost { Vec::new() } else { self.families(label) };
        let goal = self.stepper.step(label)?;
        for (child, first) in before.into_iter().filter(|_| goal.is_none()) {
            let child = self.stepper.label(child.id());
            self.set_parent(child, if parents == Parents::First { first } else { label }, child.g);
        }
        Ok(goal)
    }

    /// The open neighbours of a label, each with its parent.
    pub fn families(&self, label: Label) -> Vec<(Label, Label)> {
        let open = self.stepper.offers(label).filter_map(|it| it.label).filter(|it| it.is_open);
        open.filter_map(|child| Some((child, self.stepper.parent(child)?))).collect()
    }

    /// Gives `child` this g and this neighbour as its parent, unless it has both.
    pub fn set_parent(&mut self, child: Label, parent: Label, g: Cost) {
        let has_parent = self.stepper.parent(child).is_some_and(|it| it.id() == parent.id());
        if has_parent && self.stepper.label(child.id()).g == g {
            return;
        }
        let is_child = |label: Label| label.id() == child.id();
        let offer = self.stepper.offers(parent).find(|offer| offer.label.is_some_and(is_child));
        if let Some(mut offer) = offer {
            offer.g = g;
            self.stepper.accept(offer);
        }
    }
}
