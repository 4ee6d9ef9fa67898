//! What a neighbour is, what a step costs, and which estimate is safe.
//!
//! Everything that walks a map asks [`Moves`]. The fast storage, the jumps and the floods owe their
//! speed to knowing more about a plain grid, so the tests in `agreement.rs` hold them to it.

use super::{Estimator, Heuristic, Measure, Order, Side, Weight};
use crate::grid::{
    Cell, Cost, Diagonal, Direction, Directions, Grid, Hop, Hops, Point, Rules, Wrap,
};

/// A cell, and the direction in which it was entered. Where turning is free, two states on the same
/// cell are the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<Id = ()> {
    pub cell: Point,
    pub heading: Option<Direction>,
    /// What a search's labels need besides the cell to find this state.
    pub id: Id,
}

/// A step, a jump or a way through a link: the state that it leads to, and what it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub to: State,
    pub cost: Cost,
}

/// How a move gets to a cell, if not by a step to one that is drawn beside the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crossing {
    /// By a step in this direction, over an edge that joins the opposite one.
    Edge(Direction),
    Link,
}

/// The legal moves on one map under one set of rules.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    /// It has a wall wherever the body does not fit, and the costs of inflation.
    pub grid: &'a Grid,
    pub rules: &'a Rules,
}

impl<'a> Moves<'a> {
    /// The state in which a path begins at `cell`.
    pub fn start(self, cell: Point) -> State {
        State::new(cell, self.rules.facing().filter(|_| self.rules.has_turn_cost()))
    }

    /// Which edges really join.
    #[inline(always)]
    pub fn wrap(self) -> Wrap {
        self.rules.wrap().on(self.grid.size())
    }

    /// Whether every move leads to a cell that is drawn beside the last.
    pub fn is_plain(self) -> bool {
        self.wrap() == Wrap::None && self.grid.links().is_empty()
    }

    /// Every legal move from `from`, which is on a free cell.
    pub fn successors(self, from: State, order: Order) -> impl Iterator<Item = Move> + 'a {
        self.steps_from(from, order).chain(self.through_links(from, Side::Forward))
    }

    /// Every legal move into `to`, followed backwards.
    pub fn predecessors(self, to: State, order: Order) -> impl Iterator<Item = Move> + 'a {
        self.steps_into(to, order).chain(self.through_links(to, Side::Backward))
    }

    /// Every legal step from `from` to a neighbour.
    #[inline(always)]
    pub fn steps_from(self, from: State, order: Order) -> impl Iterator<Item = Move> + 'a {
        self.directions(from.cell, order).map(
            #[inline(always)]
            move |direction| self.step(from, direction),
        )
    }

    /// Every legal step into `to`, followed backwards. The headings point backwards too.
    #[inline(always)]
    pub fn steps_into(self, to: State, order: Order) -> impl Iterator<Item = Move> + 'a {
        self.directions(to.cell, order).map(move |direction| Move {
            to: State::entered(self.neighbour(to.cell, direction), direction),
            cost: self.cost(to.heading, direction, to.cell),
        })
    }

    /// Every way through an open link from `state` or, for a search that runs backwards, into it.
    pub fn through_links(self, state: State, side: Side) -> impl Iterator<Item = Move> + 'a {
        self.hops(side).at(state.cell).filter(move |&hop| self.is_open(hop)).map(move |hop| {
            let direction = self.direction(hop.here, hop.there);
            let turn = direction.map_or(Cost::ZERO, |to| self.rules.turn(state.heading, to));
            Move { to: State::new(hop.there, direction.or(state.heading)), cost: hop.cost + turn }
        })
    }

    /// The ways through the links, as a search that spreads from this side meets them.
    pub fn hops(self, side: Side) -> &'a Hops {
        if side == Side::Forward { self.grid.outgoing() } else { self.grid.incoming() }
    }

    /// Whether the body fits at both ends.
    pub fn is_open(self, hop: Hop) -> bool {
        self.grid.is_free(hop.here) && self.grid.is_free(hop.there)
    }

    /// The cell next to `cell`, which is on the map. It may be a wall, or beyond an edge.
    #[inline(always)]
    pub fn neighbour(self, cell: Point, direction: Direction) -> Point {
        self.rules.wrap().around(cell.step(direction), self.grid.size())
    }

    /// The direction in which `to` is the neighbour of `from`, if it is one.
    pub fn direction(self, from: Point, to: Point) -> Option<Direction> {
        self.rules.wrap().direction(from, to, self.grid.size())
    }

    /// The cheapest legal move from `from` to `cell`.
    pub fn between(self, from: State, cell: Point) -> Option<Move> {
        let links = self.through_links(from, Side::Forward).filter(|link| link.to.cell == cell);
        self.step_between(from, cell).into_iter().chain(links).min_by_key(|it| it.cost)
    }

    /// Whether that move is through a link.
    pub fn is_by_link(self, from: Point, to: Point) -> bool {
        let from = State::at(from);
        !self.grid.links().is_empty() && self.between(from, to) != self.step_between(from, to)
    }

    /// What that move crosses, if anything.
    pub fn crossing(self, from: Point, to: Point) -> Option<Crossing> {
        match Direction::between(from, to) {
            _ if self.is_by_link(from, to) => Some(Crossing::Link),
            Some(_) => None,
            None => self.direction(from, to).map(Crossing::Edge),
        }
    }

    /// If that move is a diagonal step that costs √2, the grains of the ground that it enters.
    #[inline]
    pub fn root_twos(self, from: Point, to: Point) -> u64 {
        let is_root_two = (from.x != to.x) & (from.y != to.y)
            && self.rules.step_costs().diagonal() == Cost::ROOT_TWO
            && !self.is_by_link(from, to);
        if is_root_two { self.ground(to).grains().into() } else { 0 }
    }

    /// Each state on a path, with the cost from the start to it. It ends before any illegal move.
    pub fn walk(self, cells: &'a [Point]) -> impl Iterator<Item = (State, Cost)> + 'a {
        let (start, mut rest) = (cells.first().map(|&cell| self.start(cell)), cells.iter().skip(1));
        std::iter::successors(start.map(|start| (start, Cost::ZERO)), move |&(from, so_far)| {
            let Move { to, cost } = self.between(from, *rest.next()?)?;
            let heading = to.heading.filter(|_| self.rules.has_turn_cost());
            Some((State { heading, ..to }, so_far + cost))
        })
    }

    /// What a legal path costs, and the sum of its [`Self::root_twos`].
    pub fn total(self, cells: &[Point]) -> (Cost, u64) {
        let pairs = || cells.iter().zip(&cells[1..]);
        if self.rules.has_turn_cost() || !self.grid.links().is_empty() {
            let cost = self.walk(cells).last().map_or(Cost::ZERO, |(_, cost)| cost);
            return (cost, pairs().map(|(&from, &to)| self.root_twos(from, to)).sum());
        }
        // Counting is several times as quick as walking, which shows in jump point search.
        let (steps, mut all, mut diagonal) = (self.rules.step_costs(), 0, 0);
        for (&from, &to) in pairs() {
            let ground = u64::from(self.ground(to).grains());
            all += ground;
            diagonal += ground * u64::from((from.x != to.x) & (from.y != to.y));
        }
        let root_twos = if steps.diagonal() == Cost::ROOT_TWO { diagonal } else { 0 };
        (steps.total(all - diagonal, diagonal), root_twos)
    }

    /// The tightest heuristic that never overestimates.
    pub fn safe_heuristic(self) -> Heuristic {
        match self.rules.diagonal() {
            Diagonal::Never => Heuristic::Manhattan,
            _ => Heuristic::Octile,
        }
    }

    /// A heuristic in the units of these moves.
    pub fn estimator(self, heuristic: Heuristic, weight: Weight) -> Estimator<'a> {
        let heuristic =
            if heuristic == Heuristic::Auto { self.safe_heuristic() } else { heuristic };
        Estimator { moves: self, measure: Measure::of(heuristic, self.cheapest_steps()), weight }
    }

    /// The least that a straight and a diagonal step can cost.
    pub fn cheapest_steps(self) -> [Cost; 2] {
        let (steps, ground) = (self.rules.step_costs(), self.grid.cheapest());
        [Direction::Up, Direction::UpRight].map(|direction| steps.onto(ground, direction))
    }

    /// The legal step from `from` to `cell`, if there is one.
    fn step_between(self, from: State, cell: Point) -> Option<Move> {
        let direction = self.direction(from.cell, cell)?;
        let is_legal = self.grid.is_free(from.cell) && self.legal(from.cell).contains(direction);
        is_legal.then(|| self.step(from, direction))
    }

    #[inline(always)]
    fn legal(self, cell: Point) -> Directions {
        match self.rules.wrap() {
            Wrap::None => self.grid.moves(cell, self.rules.diagonal()),
            _ => self.legal_with_wrap(cell),
        }
    }

    #[inline(never)]
    fn legal_with_wrap(self, cell: Point) -> Directions {
        let free = Directions::from_fn(|to| self.grid.is_free(self.neighbour(cell, to)));
        self.rules.diagonal().legal_moves(free)
    }

    #[inline(always)]
    fn directions(self, cell: Point, order: Order) -> impl Iterator<Item = Direction> + use<> {
        let (legal, order) = (self.legal(cell), order.directions());
        // Sorting the set without a branch is far cheaper than mispredicting a few.
        let places = Directions::from_fn(|place| legal.contains(order[place as usize]));
        places.map(move |place| order[place as usize])
    }

    #[inline(always)]
    fn step(self, from: State, direction: Direction) -> Move {
        let to = State::entered(self.neighbour(from.cell, direction), direction);
        Move { to, cost: self.cost(from.heading, direction, to.cell) }
    }

    /// A step costs its length times the ground that it enters, plus the turn before it.
    #[inline(always)]
    fn cost(self, heading: Option<Direction>, direction: Direction, entered: Point) -> Cost {
        self.rules.step_costs().onto(self.ground(entered), direction)
            + self.rules.turn(heading, direction)
    }

    #[inline(always)]
    fn ground(self, cell: Point) -> Cell {
        match self.grid.has_terrain() {
            true => self.grid.get(cell).unwrap_or(Cell::WALL),
            false => Cell::FREE,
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

    /// The state that one step in `direction` leads to, where no edges join.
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
