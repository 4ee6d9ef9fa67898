//! An independent oracle for every rule and convention: the rules written out again, and the
//! searches as a textbook gives them, on plain lists and in whole thousandths.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra;
use pathlight::Choice;
use pathlight::grid::{Body, Cell, Cost, Diagonal, Direction, Grid, Point, Rules, Size};
use pathlight::pathfinding::{Algorithm, Heuristic, Stop, Ties};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub type Step = (i32, i32);
type State = (Point, Option<Step>);

/// Clockwise from up.
const COMPASS: [Step; 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub fn pick<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())]
    }

    pub fn cell(&mut self, size: Size) -> Point {
        Point::new(self.below(size.width()) as i32, self.below(size.height()) as i32)
    }
}

/// A map and rules. Costs are in units of 1/2378000, which hold the default √2 too.
#[derive(Clone, Debug)]
pub struct Problem {
    pub grid: Grid,
    pub rules: Rules,
    pub start: Point,
    pub goals: Vec<Point>,
    straight: u64,
    diagonal: u64,
    turn: u64,
}

pub const ONE: u64 = 2_378_000;

impl Problem {
    /// A seeded map with any rules, on which the body fits at the start and the goals.
    pub fn new(chance: &mut Chance, bodies: &[Body]) -> Self {
        loop {
            let size = Size::new(2 + chance.below(11), 1 + chance.below(10)).unwrap();
            let body = chance.pick(bodies);
            let density = chance.pick(&[0, 10, 25, 40]) / if body.is_cell() { 1 } else { 4 };
            let most = chance.pick(&[1, 1, 9]);
            let mut grid = Grid::from_fn(size, |_| match chance.below(100) < density {
                true => Cell::WALL,
                false => Cell::with_cost(1 + chance.below(most) as u8).unwrap(),
            });
            if chance.below(4) == 0 {
                grid.set_unknown(chance.cell(size));
            }
            let (steps, straight, diagonal) = chance.pick(&[
                ("1,sqrt2", ONE, 3_363_000),
                ("1,sqrt2", ONE, 3_363_000),
                ("10,14", 10 * ONE, 14 * ONE),
                ("1,1", ONE, ONE),
                ("1,1.4", ONE, ONE / 10 * 14),
                ("1,2", ONE, 2 * ONE),
                ("2,3", 2 * ONE, 3 * ONE),
            ]);
            let thousandths = chance.pick(&[0, 0, 0, 1, 700, 3000, 1_000_000]);
            let rules = Rules::from(chance.pick(Diagonal::ALL))
                .with_step_costs(steps.parse().unwrap())
                .with_turn_cost(Cost::new(thousandths as f64 / 1000.0).unwrap())
                .with_facing(Direction::ALL.get(chance.below(16)).copied())
                .with_body(body);
            let goals = (0..chance.pick(&[1, 1, 2, 5])).map(|_| chance.cell(size)).collect();
            let (start, turn) = (chance.cell(size), thousandths * ONE / 1000);
            let mut problem = Self { grid, rules, start, goals, straight, diagonal, turn };
            let fitting = problem.goals.iter().filter(|&&goal| goal != start && problem.fits(goal));
            problem.goals = fitting.copied().collect();
            if problem.fits(start) && !problem.goals.is_empty() {
                return problem;
            }
        }
    }

    /// The same rules without a turn cost, on a new map of this size without terrain, for one goal.
    pub fn on_flat_map(mut self, chance: &mut Chance, size: Size) -> Self {
        let density = chance.pick(&[3, 10, 20, 35]);
        let cell = |_| if chance.below(100) < density { Cell::WALL } else { Cell::FREE };
        self.grid = Grid::from_fn(size, cell);
        (self.rules, self.turn) = (self.rules.with_turn_cost(Cost::ZERO), 0);
        self.start = chance.cell(size);
        let goal = std::iter::repeat_with(|| chance.cell(size)).find(|&goal| goal != self.start);
        self.goals = Vec::from_iter(goal);
        [self.start, self.goals[0]].into_iter().for_each(|end| _ = self.grid.set(end, Cell::FREE));
        self
    }

    pub fn fits(&self, at: Point) -> bool {
        let (grid, body) = (&self.grid, self.rules.body());
        let side = body.side().unwrap_or(1) as i32;
        let is_too_near = |wall: Point| {
            let distance = f64::from((wall.x - at.x).pow(2) + (wall.y - at.y).pow(2)).sqrt();
            !grid.is_free(wall) && !grid.is_unknown(wall) && body.radius() >= Some(distance)
        };
        (0..side * side).all(|n| grid.is_free(Point::new(at.x + n % side, at.y + n / side)))
            && (body.radius().is_none() || !grid.size().points().any(is_too_near))
    }

    /// What a step costs, if it is legal.
    fn step(&self, (from, heading): State, (dx, dy): Step) -> Option<u64> {
        let to = Point::new(from.x + dx, from.y + dy);
        let sides = [Point::new(to.x, from.y), Point::new(from.x, to.y)];
        let free = sides.into_iter().filter(|&side| self.fits(side)).count();
        let length = match self.rules.diagonal() {
            _ if dx * dy == 0 => self.straight,
            Diagonal::Always => self.diagonal,
            Diagonal::OneFree if free >= 1 => self.diagonal,
            Diagonal::BothFree if free == 2 => self.diagonal,
            _ => return None,
        };
        let bearing = |step| COMPASS.iter().position(|&other| other == step).map(|at| at as u64);
        let angle = bearing(heading.unwrap_or((dx, dy)))?.abs_diff(bearing((dx, dy))?);
        let ground = self.grid.get(to)?.cost()? as u64;
        self.fits(to).then(|| length * ground + angle.min(8 - angle) * self.turn / 2)
    }

    pub fn first_state(&self) -> State {
        (self.start, self.rules.facing().map(Direction::delta))
    }

    /// The state at the end of `cells` and their cost, if every step is legal.
    pub fn walk(&self, heading: Option<Step>, cells: &[Point]) -> Option<(State, u64)> {
        cells[1..].iter().try_fold(((cells[0], heading), 0), |(state, cost), &to| {
            let step = (to.x - state.0.x, to.y - state.0.y);
            Some(((to, Some(step)), cost + self.step(state, step)?))
        })
    }

    /// The cost of the cheapest path from `state` to any goal.
    pub fn least(&self, state: State) -> Option<u64> {
        let successors = |&state: &State| {
            COMPASS.into_iter().filter_map(move |step| {
                let to = Point::new(state.0.x + step.0, state.0.y + step.1);
                Some(((to, Some(step)), self.step(state, step)?))
            })
        };
        dijkstra(&state, successors, |state| self.goals.contains(&state.0)).map(|(_, cost)| cost)
    }

    fn estimate(&self, heuristic: Heuristic, from: Point) -> u64 {
        let to_goal = |goal: &Point| {
            let (dx, dy) = (u64::from(goal.x.abs_diff(from.x)), u64::from(goal.y.abs_diff(from.y)));
            match heuristic {
                Heuristic::Octile => {
                    self.straight * dx.max(dy) + (self.diagonal - self.straight) * dx.min(dy)
                }
                Heuristic::Manhattan => self.straight * (dx + dy),
                Heuristic::Chebyshev => self.straight * dx.max(dy),
                _ => 0,
            }
        };
        self.goals.iter().map(to_goal).min().unwrap()
    }

    /// The cells in the order that they are taken, and the path.
    pub fn search(&self, how: &How) -> (Vec<Point>, Option<Vec<Point>>) {
        use Algorithm::{AStar, BreadthFirst, DepthFirst, Dijkstra, Greedy, Naive};
        let is_optimal = matches!(how.algorithm, AStar | Dijkstra);
        let key = |(cell, heading): State| (cell, heading.filter(|_| is_optimal && self.turn > 0));
        let h = |cell| match how.algorithm {
            AStar | Greedy => self.estimate(how.heuristic, cell),
            Naive => self.estimate(Heuristic::Manhattan, cell),
            _ => 0,
        };
        // Oldest first. Each entry is a state, its g and its path.
        let mut open = vec![(self.first_state(), 0, vec![self.start])];
        let (mut taken, mut closed) = (Vec::new(), HashMap::new());
        while !open.is_empty() {
            let best = (0..open.len()).min_by_key(|&at| {
                let ((cell, _), g, _) = open[at];
                let rank = if how.algorithm == Greedy { h(cell) } else { g + h(cell) };
                match (how.algorithm, how.ties) {
                    (BreadthFirst, _) => (0, 0, at),
                    (DepthFirst, _) => (0, 0, open.len() - at),
                    (_, Ties::Newest) => (rank, 0, open.len() - at),
                    (_, Ties::Oldest) => (rank, 0, at),
                    _ => (rank, h(cell), at),
                }
            });
            let (state, g, path) = open.remove(best.unwrap());
            taken.push(state.0);
            closed.insert(key(state), g);
            if self.goals.contains(&state.0) {
                return (taken, Some(path));
            }
            for &step in &how.order {
                let Some(cost) = self.step(state, step) else { continue };
                let next = (Point::new(state.0.x + step.0, state.0.y + step.1), Some(step));
                let g = if how.algorithm == Naive { cost } else { g + cost };
                let old = open.iter().position(|entry| key(entry.0) == key(next));
                let replaces = |old: usize| match how.algorithm {
                    DepthFirst => how.pushes_again,
                    _ => is_optimal && g < open[old].1,
                };
                if closed.contains_key(&key(next)) || old.is_some_and(|old| !replaces(old)) {
                    continue;
                }
                old.map(|old| open.remove(old));
                let path = [&path[..], &[next.0]].concat();
                if how.stop == Stop::Opened && self.goals.contains(&next.0) {
                    return (taken, Some(path));
                }
                open.push((next, g, path));
            }
        }
        (taken, None)
    }
}

#[derive(Debug)]
pub struct How {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub order: Vec<Step>,
    pub ties: Ties,
    pub stop: Stop,
    pub pushes_again: bool,
}

/// A cost in the oracle's units.
pub fn units(cost: Cost) -> u64 {
    (cost.to_f64() * ONE as f64).round() as u64
}

/// One cell more often than not, and then squares and discs.
pub fn any_body() -> Vec<Body> {
    let larger =
        [Body::square(2), Body::square(3), Body::disc(0.5), Body::disc(1.0), Body::disc(2.3)];
    larger.map(Result::unwrap).into_iter().chain([Body::default(); 8]).collect()
}
