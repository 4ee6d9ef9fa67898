//! What a neighbour is, what a step costs, and which estimate is safe.
//!
//! Everything that walks a map asks [`Moves`]. The fast storage, the jumps and the floods owe their
//! speed to knowing more about a plain grid, so the tests at the end hold them to it.

use super::{Estimator, Heuristic, Order, Weight};
use crate::grid::{Cell, Cost, Diagonal, Direction, Directions, Grid, Point, Rules, StepCosts};

/// A cell, and the direction in which it was entered. Where turning is free, two states on the same
/// cell are the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<Id = ()> {
    pub cell: Point,
    pub heading: Option<Direction>,
    /// What a search's labels need besides the cell to find this state.
    pub id: Id,
}

/// A step or a jump: the state that it leads to, and what it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub to: State,
    pub cost: Cost,
}

/// The legal steps on one map under one set of rules.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    /// It has a wall wherever the body does not fit.
    pub grid: &'a Grid,
    pub rules: &'a Rules,
}

impl<'a> Moves<'a> {
    /// The state in which a path begins at `cell`.
    pub fn start(self, cell: Point) -> State {
        State::new(cell, self.rules.facing().filter(|_| self.rules.has_turn_cost()))
    }

    /// Every legal step from `from`, which is on a free cell.
    #[inline(always)]
    pub fn successors(self, from: State, order: Order) -> impl Iterator<Item = Move> + 'a {
        self.directions(from.cell, order).map(
            #[inline(always)]
            move |direction| self.step(from, direction),
        )
    }

    /// Every legal step into `to`, followed backwards. The headings point backwards too.
    #[inline(always)]
    pub fn predecessors(self, to: State, order: Order) -> impl Iterator<Item = Move> + 'a {
        self.directions(to.cell, order).map(move |direction| Move {
            to: to.step(direction),
            cost: self.cost(to.heading, direction, to.cell),
        })
    }

    /// The step from `from` to `cell`, if it is legal.
    pub fn between(self, from: State, cell: Point) -> Option<Move> {
        let direction = Direction::between(from.cell, cell)?;
        let is_legal = self.grid.is_free(from.cell)
            && self.grid.moves(from.cell, self.rules.diagonal()).contains(direction);
        is_legal.then(|| self.step(from, direction))
    }

    /// Each state on a path, with the cost from the start to it. It ends before any illegal step.
    pub fn walk(self, cells: &'a [Point]) -> impl Iterator<Item = (State, Cost)> + 'a {
        let (start, mut rest) = (cells.first().map(|&cell| self.start(cell)), cells.iter().skip(1));
        std::iter::successors(start.map(|start| (start, Cost::ZERO)), move |&(from, so_far)| {
            let Move { to, cost } = self.between(from, *rest.next()?)?;
            let heading = to.heading.filter(|_| self.rules.has_turn_cost());
            Some((State { heading, ..to }, so_far + cost))
        })
    }

    /// What a legal path costs, and how many times the price of a diagonal step is part of that.
    pub fn total(self, cells: &[Point]) -> (Cost, u64) {
        // Counting is several times as quick as walking, which shows in jump point search.
        let (mut all, mut diagonal) = (0, 0);
        for (&from, &to) in cells.iter().zip(&cells[1..]) {
            all += self.ground(to);
            diagonal += self.ground(to) * u64::from((from.x != to.x) & (from.y != to.y));
        }
        let cost = match self.rules.has_turn_cost() {
            true => self.walk(cells).last().unwrap_or((State::at(cells[0]), Cost::ZERO)).1,
            false => self.rules.step_costs().total(all - diagonal, diagonal),
        };
        (cost, diagonal)
    }

    /// The tightest heuristic that never overestimates.
    pub fn safe_heuristic(self) -> Heuristic {
        match self.rules.diagonal() {
            Diagonal::Never => Heuristic::Manhattan,
            _ => Heuristic::Octile,
        }
    }

    /// A heuristic in the units of these moves.
    pub fn estimator(self, heuristic: Heuristic, weight: Weight) -> Estimator {
        let heuristic =
            if heuristic == Heuristic::Auto { self.safe_heuristic() } else { heuristic };
        Estimator::new(heuristic, weight, self.cheapest_steps())
    }

    /// The least that a straight and a diagonal step can cost.
    fn cheapest_steps(self) -> StepCosts {
        self.rules.step_costs()
    }

    #[inline(always)]
    fn directions(self, cell: Point, order: Order) -> impl Iterator<Item = Direction> + use<> {
        let legal = self.grid.moves(cell, self.rules.diagonal());
        let order = order.directions();
        // Sorting the set without a branch is far cheaper than mispredicting a few.
        let places = Directions::from_fn(|place| legal.contains(order[place as usize]));
        places.map(move |place| order[place as usize])
    }

    #[inline(always)]
    fn step(self, from: State, direction: Direction) -> Move {
        let to = from.step(direction);
        Move { to, cost: self.cost(from.heading, direction, to.cell) }
    }

    /// A step costs its length times the ground that it enters, plus the turn before it.
    #[inline(always)]
    fn cost(self, heading: Option<Direction>, direction: Direction, entered: Point) -> Cost {
        self.rules.step_costs().of(direction).times(self.ground(entered))
            + self.rules.turn(heading, direction)
    }

    #[inline(always)]
    fn ground(self, cell: Point) -> u64 {
        match self.grid.has_terrain() {
            true => self.grid.get(cell).and_then(Cell::cost).map_or(0, u64::from),
            false => 1,
        }
    }
}

impl State {
    #[inline(always)]
    pub fn new(cell: Point, heading: Option<Direction>) -> Self {
        Self { cell, heading, id: () }
    }

    #[inline(always)]
    pub fn at(cell: Point) -> Self {
        Self::new(cell, None)
    }

    #[inline(always)]
    pub fn entered(cell: Point, direction: Direction) -> Self {
        Self::new(cell, Some(direction))
    }

    /// The state that one step in `direction` leads to.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        Self::entered(self.cell.step(direction), direction)
    }
}

impl<Id> State<Id> {
    #[inline(always)]
    pub fn with_id<Other>(self, id: Other) -> State<Other> {
        State { cell: self.cell, heading: self.heading, id }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::Choice;
    use crate::generate::{Density, Generator};
    use crate::grid::Size;
    use crate::pathfinding::{Algorithm, Conventions, Observer, Planner, Settings, Stepper};
    use crate::pathfinding::{Ties, Visit};

    #[derive(Default)]
    struct Taken(Vec<(Point, Cost)>);

    impl Observer for Taken {
        fn taken(&mut self, visit: Visit) {
            self.0.push((visit.cell(), visit.g()));
        }
    }

    /// A map under any rules, with a start and from one to forty goals.
    fn problems() -> impl Strategy<Value = (Grid, Rules, Point, Vec<Point>)> {
        let steps = select(&["1,sqrt2", "10,14", "1,1", "1,2", "1,1.4142", "1,1.41421356"][..]);
        let rules = (select(Diagonal::ALL), steps, select(&["0", "0", "0", "0.7"][..]));
        let kinds = select(&[Generator::Random, Generator::Terrain][..]);
        let map = (kinds, any::<u64>(), select(&[1, 1, 3, 40][..]));
        (rules, map).prop_map(|((diagonal, steps, turn), (generator, seed, goals))| {
            let rules = Rules::from(diagonal).with_step_costs(steps.parse().unwrap());
            let size = Size::new(31, 17).unwrap();
            let grid = generator.generate(size, seed, Density::new(30).unwrap());
            let mut free = Vec::from_iter(size.points().filter(|&cell| grid.is_free(cell)));
            free.sort_by_key(|cell| cell.x);
            let (start, goals) = (free[0], free.into_iter().rev().step_by(3).take(goals).collect());
            (grid, rules.with_turn_cost(turn.parse().unwrap()), start, goals)
        })
    }

    /// The cells that a search takes if it knows nothing but `moves`, and the goal that it reaches.
    fn by_moves(
        moves: Moves,
        (start, goals): (Point, &[Point]),
        settings: Settings,
    ) -> (Vec<(Point, Cost)>, Option<Point>) {
        let settings = settings.effective(moves.grid, *moves.rules, goals.len());
        let estimator = moves.estimator(settings.heuristic(), settings.weight());
        let mut search =
            Stepper::new(moves, start, goals, settings.method(), estimator.towards(goals)).unwrap();
        let mut taken = Vec::new();
        while let Some(best) = search.best() {
            assert!(search.candidates().contains(&best));
            taken.push((best.cell(), best.g));
            if let Some(goal) = search.step(best).unwrap() {
                return (taken, Some(goal.cell()));
            }
        }
        (taken, None)
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn the_fast_storage_takes_the_same_cells_at_the_same_costs(
            (grid, rules, start, goals) in problems(),
            ties in select(Ties::ALL),
            order in select(&["up", "up", "down-left,left"][..]),
        ) {
            let conventions = Conventions::default().with_ties(ties).with_order(order.parse()?);
            let mut planner = Planner::new(grid.clone(), rules);
            for &algorithm in Algorithm::ALL.iter().filter(|it| !it.jumps() && !it.is_two_sided()) {
                if algorithm.deepens() && (grid.has_terrain() || rules.has_turn_cost()) {
                    continue;
                }
                let settings =
                    Settings::default().with_algorithm(algorithm).with_conventions(conventions);
                let (solver, mut taken) = (planner.solver(), Taken::default());
                let watched = solver.search_any(start, &goals, settings)?.finish(&mut taken);
                let moves = Moves { grid: &grid, rules: &rules };
                prop_assert_eq!(taken.0, by_moves(moves, (start, &goals), settings).0);
                prop_assert_eq!(solver.solve_any(start, &goals, settings)?, watched);
            }
        }

        #[test]
        fn jumps_fields_floods_and_totals_agree_with_the_moves(
            (grid, rules, start, goals) in problems(),
        ) {
            let moves = Moves { grid: &grid, rules: &rules };
            let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
            let (taken, goal) = by_moves(moves, (start, &goals), dijkstra);
            let least = goal.and(taken.last()).map(|&(_, g)| g);

            let mut planner = Planner::new(grid.clone(), rules);
            prop_assert_eq!(planner.field(&goals)?.cost(start), least);
            prop_assert_eq!(goals.iter().any(|&to| planner.is_connected(start, to)), goal.is_some());
            prop_assert!(taken.iter().all(|&(cell, _)| planner.regions().connects(start, cell)));
            let greedy = planner.solve_any(start, &goals, dijkstra.with_algorithm(Algorithm::Greedy))?;
            if let Some(path) = greedy.path() {
                let waste = planner.solver().first_waste_among(path, &goals);
                prop_assert_eq!(waste.is_none(), Some(path.exact_cost()) == least);
            }
            for algorithm in [Algorithm::AStar, Algorithm::JumpPoint, Algorithm::Bidirectional] {
                let outcome = planner.solve_any(start, &goals, dijkstra.with_algorithm(algorithm))?;
                let walked = outcome.path().and_then(|path| moves.walk(path.cells()).last());
                prop_assert_eq!(walked.map(|(_, cost)| cost), least);
                prop_assert_eq!(outcome.path().map(|path| path.exact_cost()), least);
                if let Some(blockage) = planner.verdict(&outcome).blockage() {
                    let reached = std::collections::HashSet::<_>::from_iter(taken.iter().map(|it| it.0));
                    prop_assert_eq!(blockage.reachable(), reached.len());
                }
            }
        }
    }
}
