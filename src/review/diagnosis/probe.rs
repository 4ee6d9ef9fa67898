//! Further maps to ask the program about, chosen so that its answers decide between theories.

use super::evidence::{Evidence, flattened};
use super::reading::{Reading, transpose};
use super::theory::Theory;
use crate::OutOfMemory;
use crate::generate::{Density, Generator};
use crate::grid::{Diagonal, Rules, Size};
use crate::pathfinding::{Label, Method, Order, Settings, Solver, Ties};
use crate::review::judge::{Case, Series};
use crate::review::model::Model;

/// How many separating maps are wanted at a time, and how many maps are looked at to find them.
const WANTED: usize = 10;
const TRIES: usize = 1500;

pub(super) struct Probes {
    /// The maps take their ground from each of these in turn.
    series: Vec<Series>,
    made: usize,
}

impl Probes {
    /// A program that has been shown no terrain is shown none here.
    pub fn new(rules: Rules, has_terrain: bool) -> Self {
        let random = [20, 30, 38].map(|walls| (Generator::Random, Density::new(walls)));
        let terrain = has_terrain.then_some((Generator::Terrain, None));
        let series = (1..).zip(random.into_iter().chain(terrain)).map(|(seed, (kind, density))| {
            Series::new(0, seed, rules, kind, density.unwrap_or_default())
        });
        Self { series: series.collect(), made: 0 }
    }

    /// Square, so that it can be read either way round.
    fn next(&mut self) -> Case {
        self.made += 1;
        let side = [10, 16, 22, 30, 40][self.made % 5];
        let size = Size::new(side, side).expect("the side is within the limits");
        let count = self.series.len();
        self.series[self.made % count].extra(size)
    }

    /// Cases that have a path under any rule, whichever way round the map is read.
    pub fn ordinary(&mut self, wanted: usize) -> Result<Vec<Case>, OutOfMemory> {
        let mut cases = Vec::new();
        while cases.len() < wanted {
            let case = self.next();
            if let Some(other) = transpose(&case)
                && case.has_path(Diagonal::Never)?
                && other.has_path(Diagonal::Never)?
            {
                cases.push(case);
            }
        }
        Ok(cases)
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
                match play(one, case.clone(), conventions)? {
                    Some(answer) if !answer.fits(other)? && answer.fits(one)? => {}
                    _ => continue 'cases,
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
fn play(theory: &Theory, case: Case, number: usize) -> Result<Option<Evidence>, OutOfMemory> {
    let model =
        theory.search.unwrap_or_else(|| Model::new(theory.rules, Settings::default(), None));
    let mut directions = Order::default().directions();
    directions.rotate_left(number % 2 * 4);
    let order = Order::new(&directions).unwrap_or_default();
    let ties = [Ties::Newest, Ties::Oldest, Ties::LowestH][number % 3];
    let model = Model { method: Method { order, ties, ..model.method }, ..model };

    let flat = theory.ignores_terrain.then(|| flattened(&case.grid));
    let solver = Solver::try_new(flat.as_ref().unwrap_or(&case.grid), theory.rules)?;
    let mut search = model.begin(solver.clearance(), case.start, &[case.goal])?;
    while let Some(best) = search.best() {
        if let Some(goal) = search.step(best)? {
            let back = search.ancestors(goal).take(case.grid.size().area());
            let mut cells = Vec::from_iter(back.map(Label::cell));
            cells.reverse();
            // If the parents go round in a circle, there is no path to give.
            return (cells[0] == case.start)
                .then(|| Evidence::new(case.clone(), cells))
                .transpose();
        }
    }
    Ok(None)
}
