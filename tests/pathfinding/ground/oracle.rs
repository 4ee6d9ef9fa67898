//! An independent oracle for any cost, inflation, links and wrap: the rules written out again by
//! brute force, in whole numbers, and searched by the `pathfinding` crate's Dijkstra.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra_all;
use pathlight::Choice;
use pathlight::grid::{Body, Cell, Cost, Diagonal, Direction, Grid, Inflation, Link, Point, Rules};
use pathlight::grid::{Size, Wrap};

use crate::textbook::{Chance, Step};

/// A cost of 1, in units that hold a thousandth of a step over 1/12600 of ground, and √2 as well.
const ONE: f64 = 2378.0 * 1000.0 * 12600.0;
/// Clockwise from up.
const COMPASS: [Step; 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// A cell, and the place in [`COMPASS`] of the heading there.
pub type State = (Point, Option<usize>);

pub fn any_cell(chance: &mut Chance, costs: &[f64]) -> Cell {
    if chance.below(6) == 0 { Cell::WALL } else { Cell::with_cost(chance.pick(costs)).unwrap() }
}

pub fn any_links(chance: &mut Chance, size: Size) -> Vec<Link> {
    let links = (0..chance.pick(&[0, 0, 1, 3, 12])).map(|_| {
        let (from, far) = (chance.cell(size), chance.cell(size));
        let to = chance.pick(&[far, far, Point::new(from.x + 1, from.y + 1)]);
        let cost = Cost::new(chance.pick(&[0.0, 0.3, 1.0, 1.0, 7.5])).unwrap();
        chance.pick(&[Link::portal(from, to), Link::one_way(from, to, cost)])
    });
    links.filter(|link| link.from() != link.to() && size.contains(link.to())).collect()
}

pub fn any_rules(chance: &mut Chance) -> Rules {
    let bodies = [Body::square(2), Body::square(3), Body::disc(1.0), Body::disc(1.5)];
    let inflation =
        Inflation::new(chance.pick(&[1.0, 2.5, 4.0, 30.0]), chance.pick(&[0.0, 0.4, 2.0]));
    Rules::from(chance.pick(Diagonal::ALL))
        .with_step_costs(
            chance.pick(&["1,sqrt2", "1,sqrt2", "10,14", "1,1", "0.5,0.707"]).parse().unwrap(),
        )
        .with_turn_cost(Cost::new(chance.pick(&[0.0, 0.0, 0.0, 0.7])).unwrap())
        .with_facing(chance.pick(&[None, Some(Direction::Left)]))
        .with_body(if chance.below(4) == 0 {
            chance.pick(&bodies).unwrap()
        } else {
            Body::default()
        })
        .with_inflation(inflation.ok().filter(|_| chance.below(3) == 0))
        .with_wrap(chance.pick(&[Wrap::None, Wrap::None, Wrap::None, Wrap::X, Wrap::Y, Wrap::Both]))
}

/// A small map of any costs, with links and perhaps some unknown space.
pub fn any_grid(chance: &mut Chance) -> Grid {
    let size = Size::new(1 + chance.below(11), 2 + chance.below(8)).unwrap();
    let costs = chance.pick(&[
        &[1.0][..],
        &[1.0, 1.0, 2.0, 9.0],
        &[0.1, 1.0, 1.0, 1.0],
        &[0.5, 0.75, 1.0, 2.5],
        &[10.0, 131.0, 9999.0],
        &[0.1, 0.11, 1.0, 3.07, 99_999.99],
    ]);
    let is_open = chance.below(3) == 0;
    let mut grid = Grid::from_fn(size, |_| match any_cell(chance, costs) {
        Cell::WALL if is_open && chance.below(5) > 0 => Cell::FREE,
        cell => cell,
    });
    if chance.below(5) == 0 {
        grid.set_unknown(chance.cell(size));
    }
    grid.set_links(any_links(chance, size)).unwrap();
    grid
}

pub struct Oracle {
    pub rules: Rules,
    size: Size,
    links: Vec<Link>,
    /// What each cell costs to enter, of those where the body fits.
    pub ground: HashMap<Point, f64>,
}

impl Oracle {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let (size, links) = (grid.size(), grid.links().to_vec());
        let mut oracle = Self { rules, size, links, ground: HashMap::new() };
        let ground = size.points().filter_map(|cell| Some((cell, oracle.price(grid, cell)?)));
        oracle.ground = ground.collect();
        oracle
    }

    /// The sides of the map, where they join.
    fn periods(&self) -> [Option<i32>; 2] {
        let (wrap, size) = (self.rules.wrap(), self.size);
        [(wrap.joins_x(), size.width()), (wrap.joins_y(), size.height())]
            .map(|(joins, side)| (joins && side >= 3).then_some(side as i32))
    }

    fn moved(&self, cell: Point, (dx, dy): Step) -> Point {
        let [width, height] = self.periods();
        let round = |at: i32, period: Option<i32>| period.map_or(at, |side| at.rem_euclid(side));
        Point::new(round(cell.x + dx, width), round(cell.y + dy, height))
    }

    fn price(&self, grid: &Grid, cell: Point) -> Option<f64> {
        let (own, body) = (grid.get(cell)?.cost()?, self.rules.body());
        let side = body.side().unwrap_or(1) as i32;
        let mut square = (0..side * side).map(|n| self.moved(cell, (n % side, n / side)));
        square.all(|under| grid.is_free(under)).then_some(())?;

        let [width, height] = self.periods();
        let apart = |gap: i32, period: Option<i32>| {
            f64::from(period.map_or(gap, |side| gap.abs().min(side - gap.abs())))
        };
        let walls = self.size.points().filter(|&it| !grid.is_free(it) && !grid.is_unknown(it));
        let distances =
            walls.map(|it| apart(it.x - cell.x, width).hypot(apart(it.y - cell.y, height)));
        let (d, r) = (distances.fold(f64::INFINITY, f64::min), body.radius().unwrap_or(0.0));
        let inflated = self.rules.inflation().filter(|it| d <= it.radius());
        let inflated =
            inflated.map(|it| 1.0 + 2.0 * (252.0 * (-it.decay() * (d - r)).exp()).floor() / 252.0);
        (d > r).then(|| own.max(inflated.unwrap_or(0.0)))
    }

    pub fn first_state(&self, cell: Point) -> State {
        let facing = self.rules.facing().map(Direction::delta);
        (cell, COMPASS.iter().position(|&step| Some(step) == facing))
    }

    /// Each move from a state, with its cost.
    fn moves(&self, (cell, heading): State) -> Vec<(State, u128)> {
        let whole = |cost: Cost, factor: f64| (cost.to_f64() * factor).round() as u128;
        let turn = |to: usize| {
            let eighths = heading.map_or(0, |from| from.abs_diff(to).min(8 - from.abs_diff(to)));
            whole(self.rules.turn_cost(), ONE / 2.0) * eighths as u128
        };
        let steps = (0..8).filter_map(|bearing| {
            let ((dx, dy), costs) = (COMPASS[bearing], self.rules.step_costs());
            let to = self.moved(cell, (dx, dy));
            let sides =
                [(dx, 0), (0, dy)].map(|side| self.ground.contains_key(&self.moved(cell, side)));
            let length = match self.rules.diagonal() {
                _ if dx * dy == 0 => costs.straight(),
                Diagonal::Always => costs.diagonal(),
                Diagonal::OneFree if sides != [false; 2] => costs.diagonal(),
                Diagonal::BothFree if sides == [true; 2] => costs.diagonal(),
                _ => return None,
            };
            let ground = (self.ground.get(&to)? * 12600.0).round() as u128;
            Some(((to, Some(bearing)), whole(length, ONE / 12600.0) * ground + turn(bearing)))
        });
        let links = self.links.iter().filter_map(|link| {
            let to = match () {
                _ if link.from() == cell => link.to(),
                _ if link.to() == cell && link.is_portal() => link.from(),
                _ => return None,
            };
            let bearing = COMPASS.iter().position(|&step| self.moved(cell, step) == to);
            let cost = whole(link.cost(), ONE) + bearing.map_or(0, turn);
            self.ground.contains_key(&to).then_some(((to, bearing.or(heading)), cost))
        });
        let turns = self.rules.turn_cost() != Cost::ZERO;
        steps.chain(links).map(|((to, way), cost)| ((to, way.filter(|_| turns)), cost)).collect()
    }

    /// The least cost of each cell that `start` reaches.
    pub fn costs(&self, start: State) -> HashMap<Point, u128> {
        let mut least = HashMap::from([(start.0, 0)]);
        for ((cell, _), (_, cost)) in dijkstra_all(&start, |&state| self.moves(state)) {
            least.entry(cell).and_modify(|it| *it = cost.min(*it)).or_insert(cost);
        }
        least
    }

    /// The state at the end of `cells` and the cost to it, or `None` if some move is illegal.
    pub fn walk(&self, start: State, cells: &[Point]) -> Option<(State, u128)> {
        (cells[0] == start.0).then_some(())?;
        cells[1..].iter().try_fold((start, 0), |(state, so_far), &cell| {
            let ways = self.moves(state).into_iter().filter(|(to, _)| to.0 == cell);
            ways.min_by_key(|&(_, cost)| cost).map(|(to, cost)| (to, so_far + cost))
        })
    }
}

/// Whether the library's cost is the oracle's.
pub fn is_same(cost: Cost, whole: u128) -> bool {
    (cost.to_f64() - whole as f64 / ONE).abs() <= 1e-15 * cost.to_f64()
}

/// Whether a cost that counts with the true √2 is the oracle's.
pub fn is_near(cost: f64, whole: u128) -> bool {
    (cost - whole as f64 / ONE).abs() <= 5e-8 * cost
}
