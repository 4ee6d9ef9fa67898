//! The cases of a run, from tiny to large, with each known trap in turn.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::Case;
use crate::generate::{Density, Generator};
use crate::grid::{Cell, Grid, Point, Rules, Size};
use crate::review::misprint::steps_between;

#[derive(Clone, Copy)]
enum Trap {
    /// The ends are anywhere.
    Anywhere,
    /// The ends are at opposite corners, which asks for a long path along the edges.
    Corners,
    /// The ends are neighbours.
    Adjacent,
    /// Walls surround the goal.
    Enclosed,
    /// A diagonal line of walls that touch only at their corners.
    Gap,
    /// A wall from top to bottom, which an index of -1 gets round.
    Divided,
    /// One row or one column.
    Corridor,
}

/// Most faults show only on an ordinary long path, so those come more often.
const TRAPS: [Trap; 12] = {
    use Trap::*;
    [
        Corners, Adjacent, Anywhere, Enclosed, Corners, Gap, Anywhere, Divided, Corners, Corridor,
        Anywhere, Corners,
    ]
};

/// The same arguments give the same cases.
pub struct Series {
    chance: Xoshiro256PlusPlus,
    made: u32,
    cases: u32,
    rules: Rules,
    generator: Generator,
    density: Density,
    largest: Size,
}

impl Series {
    pub const LONGEST_SIDE: usize = 40;

    pub fn new(
        cases: u32,
        seed: u64,
        rules: Rules,
        generator: Generator,
        density: Density,
    ) -> Self {
        let chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let largest = Size::new(Self::LONGEST_SIDE, Self::LONGEST_SIDE).expect("it is small");
        Self { chance, made: 0, cases, rules, generator, density, largest }
    }

    /// The same, but its maps grow only to this size, whose sides are at least 4.
    pub fn up_to(self, largest: Size) -> Self {
        Self { largest, ..self }
    }

    /// Sides grow with the square of the progress, since small cases are the easiest to read.
    fn size(&mut self, trap: Trap) -> Size {
        let (done, all) = (u128::from(self.made), u128::from(self.cases - 1).max(1));
        let [widest, highest] = [self.largest.width(), self.largest.height()];
        let growth = (widest.max(highest) as u128 - 4) * done * done / (all * all);
        let long = 4 + growth as usize;
        let short = match trap {
            Trap::Corridor => 1,
            _ => self.chance.random_range(long / 2..=long),
        };
        let (width, height) = if self.chance.random() { (long, short) } else { (short, long) };
        Size::new(width.min(widest), height.min(highest)).expect("it is within a size")
    }

    fn anywhere(&mut self, size: Size) -> Point {
        let last = size.last();
        Point::new(self.chance.random_range(0..=last.x), self.chance.random_range(0..=last.y))
    }

    fn ends(&mut self, size: Size, trap: Trap) -> (Point, Point) {
        let last = size.last();
        let mirror = |cell: Point| Point::new(last.x - cell.x, last.y - cell.y);
        loop {
            let (mut start, mut goal) = (self.anywhere(size), self.anywhere(size));
            match trap {
                Trap::Corners | Trap::Gap => {
                    let [right, low]: [bool; 2] = self.chance.random();
                    start = Point::new(last.x * i32::from(right), last.y * i32::from(low));
                    goal = mirror(start);
                }
                Trap::Divided => (start.x, goal.x) = (0, last.x),
                _ => {}
            }
            let apart = steps_between(start, goal);
            match trap {
                Trap::Adjacent if apart != 1 => {}
                Trap::Enclosed if apart < 2 => {}
                _ if apart == 0 => {}
                _ => return (start, goal),
            }
        }
    }

    /// One more case outside the series, with no trap but a long way to go.
    pub fn extra(&mut self, size: Size) -> Case {
        let trap = if self.chance.random() { Trap::Corners } else { Trap::Anywhere };
        self.case(size, trap)
    }

    fn case(&mut self, size: Size, trap: Trap) -> Case {
        let (start, goal) = self.ends(size, trap);
        let ground = self.generator.generate(size, self.chance.next_u64(), self.density);
        let steps = |cell: Point| cell.x.abs_diff(start.x) + cell.y.abs_diff(start.y);
        let is_walled = |cell: Point| match trap {
            Trap::Enclosed => steps_between(cell, goal) == 1,
            Trap::Gap => steps(cell) == steps(goal) / 2,
            Trap::Divided => cell.x == size.last().x / 2,
            _ => false,
        };
        let mut grid = Grid::from_fn(size, |cell| {
            ground.get(cell).filter(|_| !is_walled(cell)).unwrap_or(Cell::WALL)
        });
        for end in [start, goal] {
            dig_out(&mut grid, &ground, end, is_walled);
        }
        Case { grid, start, goal, rules: self.rules }
    }
}

impl Iterator for Series {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        if self.made == self.cases {
            return None;
        }
        let trap = TRAPS[self.made as usize % TRAPS.len()];
        let size = self.size(trap);
        self.made += 1;
        Some(self.case(size, trap))
    }
}

/// Frees `end`, and joins it to the nearest free cell of `ground`, sparing the trap's walls. An end
/// left deep in the rock of a cave would make most cases ones with no path.
fn dig_out(grid: &mut Grid, ground: &Grid, end: Point, is_spared: impl Fn(Point) -> bool) {
    let free = ground.size().points().filter(|&cell| ground.is_free(cell));
    let to = free.min_by_key(|&cell| steps_between(cell, end)).unwrap_or(end);
    let along = (end.x.min(to.x)..=end.x.max(to.x)).map(|x| Point::new(x, end.y));
    let down = (end.y.min(to.y)..=end.y.max(to.y)).map(|y| Point::new(to.x, y));
    for cell in along.chain(down).filter(|&cell| cell == end || !is_spared(cell)) {
        if !grid.is_free(cell) {
            grid.set(cell, Cell::FREE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Choice;
    use crate::grid::Diagonal;

    fn series(generator: Generator, density: u8, seed: u64) -> Vec<Case> {
        Series::new(200, seed, Rules::default(), generator, Density::new(density).unwrap())
            .collect()
    }

    fn has_path(case: &Case, rule: Diagonal) -> bool {
        case.has_path(rule).unwrap()
    }

    #[test]
    fn every_generator_gives_fair_cases_that_mostly_have_a_path() {
        for &generator in Generator::ALL {
            let cases = series(generator, 20, 0);
            let solvable = cases.iter().filter(|case| has_path(case, Diagonal::Always)).count();
            assert!((120..190).contains(&solvable), "{generator:?}: {solvable}");
        }
        assert!(series(Generator::Random, 100, 0).iter().all(Case::is_fair));
    }

    #[test]
    fn the_cases_grow_and_hold_the_traps() {
        let cases = series(Generator::Empty, 0, 0);
        let sides = |case: &Case| [case.grid.size().width(), case.grid.size().height()];
        assert!(
            cases[0].grid.size().area() <= 16 && sides(&cases[199]).contains(&Series::LONGEST_SIDE)
        );
        assert!(cases.iter().any(|case| sides(case)[0] == 1));
        assert!(cases.iter().any(|case| sides(case)[1] == 1));
        assert!(cases.iter().any(|case| steps_between(case.start, case.goal) == 1));
        assert!(
            cases.iter().any(|c| has_path(c, Diagonal::Always) && !has_path(c, Diagonal::OneFree))
        );
    }

    #[test]
    fn the_seed_decides_the_cases() {
        let [first, again, other] = [1, 1, 2].map(|seed| series(Generator::Random, 20, seed));
        assert!(first == again && first != other);
    }
}
