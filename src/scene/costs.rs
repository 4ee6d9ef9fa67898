//! How the cost of the ground shows: a role for its colour, and a sign that needs no colour.

use super::{Role, Square};
use crate::grid::{Cell, Grid, Point};

const SHADES: usize = Role::COST_SHADES as usize;
/// This many shades share a sign.
const BAND: u8 = 2;

/// What is written on ground that is not plain floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostSign {
    Road,
    Digit(u8),
    /// A quarter of the [`CostScale`], from 0.
    Band(u8),
}

/// The shade of each cost on one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostScale {
    /// Every cost is a digit, and has a shade of its own.
    Digits,
    /// The highest cost of each shade.
    Graded([Cell; SHADES]),
}

impl CostSign {
    pub(super) fn of_shade(shade: u8) -> Self {
        Self::Band(shade / BAND)
    }
}

impl CostScale {
    /// The steps are even if the costs are spread evenly, as in a matrix of random numbers. If most
    /// are far below the highest, each step is a multiple of the last, so that those still differ.
    pub fn of(grid: &Grid) -> Self {
        if grid.has_only_digits() {
            return Self::Digits;
        }
        let dearest = grid.cost_bounds().dearest;
        let highest = dearest.cost().unwrap_or(1.0);
        let is_even = highest < 10.0 || typical_cost(grid) > highest / 4.0;
        Self::Graded(std::array::from_fn(|shade| {
            let share = (shade + 1) as f64 / SHADES as f64;
            let limit = if is_even { 1.0 + (highest - 1.0) * share } else { highest.powf(share) };
            // A whole number with two significant digits is easier to read in a colour key.
            let unit = 10_f64.powf(limit.log10().floor() - 1.0).max(1.0);
            Cell::with_cost((limit / unit).round() * unit)
                .filter(|_| share < 1.0)
                .unwrap_or(dearest)
        }))
    }

    /// How ground of this cost looks with nothing on it.
    #[inline(always)]
    pub fn square(&self, ground: Cell) -> Square {
        if ground == Cell::FREE { Role::Free.into() } else { self.terrain(ground) }
    }

    fn terrain(&self, ground: Cell) -> Square {
        let digit = ground.digit().map(CostSign::Digit);
        let (role, depth, sign) = match (self, ground.digit()) {
            _ if ground.is_wall() => (Role::Wall, 1, None),
            _ if ground < Cell::FREE => (Role::Road, 0, Some(CostSign::Road)),
            (Self::Digits, cost) => (Role::Terrain(cost.unwrap_or(9)), cost.unwrap_or(9), digit),
            (Self::Graded(limits), _) => {
                let shade = limits[..SHADES - 1].partition_point(|&limit| limit < ground) as u8;
                (Role::Costly(shade), shade + 2, digit.or(Some(CostSign::of_shade(shade))))
            }
        };
        Square { depth, sign, ..role.into() }
    }

    /// For a colour key: a role with each sign that the costs on `grid` may have, and the highest
    /// cost that it stands for. There are none if all above 1 are digits, which show themselves.
    pub fn bands(grid: &Grid) -> Vec<(Role, Cell)> {
        let has_signs = grid.dearest_other().is_some_and(|cost| cost > Cell::FREE);
        let (true, Self::Graded(limits)) = (has_signs, Self::of(grid)) else { return Vec::new() };
        let (dearest, mut below) = (grid.dearest(), Cell::FREE);
        let last_shades = (BAND - 1..Role::COST_SHADES).step_by(BAND.into());
        let band = |shade: u8| {
            let limit = limits[usize::from(shade)].min(dearest);
            (std::mem::replace(&mut below, limit) < limit).then_some((Role::Costly(shade), limit))
        };
        last_shades.filter_map(band).collect()
    }
}

/// How ground looks whose cost has been raised by inflation, which is to at most 3.
pub(super) fn inflated(raised: Cell) -> Square {
    let share = (raised.cost().unwrap_or(1.0) - 1.0) / 2.0;
    let shade = ((share * f64::from(Role::INFLATION_SHADES)) as u8).min(Role::INFLATION_SHADES - 1);
    Square { depth: 1 + shade * 9 / Role::INFLATION_SHADES, ..Role::Inflated(shade).into() }
}

/// The median of the costs above 1, in a sample of the map.
fn typical_cost(grid: &Grid) -> f64 {
    let spread = |side: usize| (0..side as i32).step_by(side.div_ceil(16));
    let (width, height) = (grid.size().width(), grid.size().height());
    let cells = spread(height).flat_map(|y| spread(width).map(move |x| Point::new(x, y)));
    let costs = cells.filter_map(|cell| grid.get(cell)).filter(|&ground| ground > Cell::FREE);
    let mut costs = Vec::from_iter(costs);
    costs.sort_unstable();
    costs.get(costs.len() / 2).and_then(|median| median.cost()).unwrap_or(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn limits(costs: &[f64]) -> Vec<f64> {
        let cell = |point: Point| Cell::with_cost(costs[point.x as usize]).unwrap();
        let grid = Grid::from_fn(Size::new(costs.len(), 1).unwrap(), cell);
        CostScale::bands(&grid).iter().filter_map(|(_, limit)| limit.cost()).collect()
    }

    #[test]
    fn the_bands_suit_the_spread_of_the_costs_and_end_at_the_highest() {
        assert_eq!(limits(&[131.0, 4000.0, 6500.0, 9999.0]), [2500.0, 5000.0, 7500.0, 9999.0]);
        assert_eq!(limits(&[2.0, 20.0, 50.0, 10_000.0]), [10.0, 100.0, 1000.0, 10_000.0]);
        assert_eq!(limits(&[0.5, 2.5, 4.0]), [3.0, 4.0]);
        assert_eq!(limits(&[0.5, 1.0, 4.0]), [0.0; 0]);
        assert_eq!(limits(&[0.5, 1.0]), [0.0; 0]);
        assert_eq!(limits(&[1.0, 9.0]), [0.0; 0]);
    }
}
