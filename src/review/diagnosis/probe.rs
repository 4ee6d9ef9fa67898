//! Further maps to ask the program about, chosen so that its answers decide between theories.

use super::evidence::{Evidence, flattened};
use super::faulty::PLAIN_TIES;
use super::reading::{Reading, transpose};
use super::theory::Theory;
use crate::OutOfMemory;
use crate::generate::{Density, Generator};
use crate::grid::{Diagonal, Direction, Grid, Point, Rules, Size};
use crate::pathfinding::Order;
use crate::review::judge::{Case, Series};

/// How many separating maps are wanted at a time, and how many maps are looked at to find them.
const WANTED: usize = 10;
const TRIES: usize = 1500;

pub(super) struct Probes {
    /// The maps take their ground from each of these in turn.
    series: Vec<Series>,
    made: usize,
    longest_side: usize,
    rules: Rules,
    /// Whether each map has a wall all round it.
    pub are_framed: bool,
}

impl Probes {
    /// A program that has been shown no terrain is shown none here.
    pub fn new(rules: Rules, has_terrain: bool, largest: Size) -> Self {
        let random = [20, 30, 38].map(|walls| (Generator::Random, Density::new(walls)));
        let terrain = has_terrain.then_some((Generator::Terrain, None));
        let series = (1..).zip(random.into_iter().chain(terrain)).map(|(seed, (kind, density))| {
            Series::new(0, seed, rules, kind, density.unwrap_or_default())
        });
        let longest_side = largest.width().min(largest.height());
        Self { series: series.collect(), made: 0, longest_side, rules, are_framed: false }
    }

    /// Square, so that it can be read either way round.
    fn next(&mut self) -> Case {
        self.made += 1;
        let share = [25, 40, 55, 75, 100][self.made % 5];
        let side = (self.longest_side * share / 100).max(8).min(self.longest_side);
        let side = side - 2 * usize::from(self.are_framed);
        let size = Size::new(side, side).expect("the side is within the limits");
        let count = self.series.len();
        let case = self.series[self.made % count].extra(size);
        self.dressed(case)
    }

    fn dressed(&self, case: Case) -> Case {
        if self.are_framed { case.framed() } else { case }
    }

    /// Cases that have a path under any rule, or under none, whichever way round the map is read.
    pub fn ordinary(&mut self, wanted: usize, has_path: bool) -> Result<Vec<Case>, OutOfMemory> {
        let rule = if has_path { Diagonal::Never } else { Diagonal::Always };
        let mut cases = Vec::new();
        for _ in 0..TRIES * 4 {
            let case = self.next();
            if let Some(other) = transpose(&case)
                && case.has_path(rule)? == has_path
                && other.has_path(rule)? == has_path
            {
                cases.push(case);
            }
            if cases.len() == wanted {
                break;
            }
        }
        Ok(cases)
    }

    /// An empty map on which the goal is one step from the start.
    pub fn one_step(&self, direction: Direction) -> Case {
        let (grid, start) = (Grid::new(Size::new(3, 3).expect("it is small")), Point::new(1, 1));
        Case { grid, start, goal: start.step(direction), rules: self.rules }.framed()
    }

    /// The maps that are made to expose the known bugs, in a shape that the program can read.
    pub fn traps(&self, reading: &Reading) -> Vec<Case> {
        let all = super::traps(self.rules).map(|case| self.dressed(case));
        let fitting = all.filter(|case| case.grid.size().width() <= self.longest_side);
        fitting.filter_map(|case| reading.seen(&case)).collect()
    }

    /// A few cases on which `one` gives a path that `other` could not have given, under
    /// each of `plays` conventions.
    pub fn separating(
        &mut self,
        [one, other]: [&Theory; 2],
        reading: &Reading,
        plays: usize,
    ) -> Result<Vec<Case>, OutOfMemory> {
        let mut cases = Vec::new();
        'cases: for _ in 0..TRIES {
            let case = self.next();
            let Some(asked) = reading.seen(&case) else { continue };
            for conventions in (self.made / 20..).take(plays) {
                let cells = play(one, &case, conventions)?;
                if cells.is_empty() {
                    continue 'cases;
                }
                let answer = Evidence::new(case.clone(), cells, other)?;
                if !(answer.is_wrong && answer.fits(one)?) {
                    continue 'cases;
                }
            }
            cases.push(asked);
            if cases.len() == WANTED {
                break;
            }
        }
        Ok(cases)
    }
}

/// The path that the theory's search finds under the conventions with this number.
pub(super) fn play(theory: &Theory, case: &Case, number: usize) -> Result<Vec<Point>, OutOfMemory> {
    let (ties, mut directions) = (number as u32 % PLAIN_TIES, Order::default().directions());
    directions.rotate_left(number / PLAIN_TIES as usize % 2 * 5);
    let flat = theory.ignores_terrain.then(|| flattened(&case.grid));
    let search = theory.search_in(Order::new(&directions).unwrap_or_default());
    search.path(flat.as_ref().unwrap_or(&case.grid), case, ties)
}
