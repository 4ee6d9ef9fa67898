//! A cost near walls, which keeps a robot in the middle of a corridor.

use std::{fmt, str::FromStr};

use super::area::Area;
use super::body::MILLION;
use super::{Cell, Point, RuleError, Size};
use crate::memory::{self, OutOfMemory};

/// Nav2's cost near walls, with a radius R and a decay K. Written and parsed as `R,K`.
///
/// At a distance d from the nearest wall's centre, beyond the [`Body`](super::Body)'s radius r and
/// up to R, a cell costs 1 + 2⌊252e^(−K(d−r))⌋/252, or its own cost if that is higher. Unknown
/// space and the edge of the map raise no cost.
///
/// ```
/// use pathlight::grid::{Cell, Grid, Inflation, Point, Rules, Size};
///
/// let mut grid = Grid::new(Size::new(5, 1)?);
/// grid.set(Point::new(0, 0), Cell::WALL);
///
/// let ground = Rules::default().with_inflation(Some(Inflation::new(3.0, 1.0)?)).clearance(&grid)?;
/// let cost = |x| ground.get(Point::new(x, 0)).and_then(Cell::cost);
/// assert!(cost(1) > cost(3) && cost(3) > cost(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inflation {
    /// In millionths of a cell. Rounding to that makes 0.7 m at 0.05 m a cell exactly 14 cells.
    radius: u64,
    /// In billionths.
    decay: u64,
}

const BILLION: f64 = 1e9;

impl Inflation {
    /// The radius is in cells, and the decay is for each cell of distance.
    pub fn new(radius: f64, decay: f64) -> Result<Self, RuleError> {
        let millionths = (radius * MILLION as f64).round();
        if !(millionths > 0.0 && radius <= Size::MAX_SIDE as f64 && (0.0..=1e6).contains(&decay)) {
            return Err(RuleError::Inflation);
        }
        Ok(Self { radius: millionths as u64, decay: (decay * BILLION).round() as u64 })
    }

    /// How far from a wall the cost reaches, in cells.
    pub fn radius(self) -> f64 {
        self.radius as f64 / MILLION as f64
    }

    /// How quickly the cost falls with each cell of distance.
    pub fn decay(self) -> f64 {
        self.decay as f64 / BILLION
    }

    /// How many columns or rows away a wall can raise a cost.
    pub(super) fn reach(self) -> i32 {
        (self.radius / MILLION) as i32
    }

    /// Gives `raise` each cell of `area` that is within the radius of a wall in `area`, and its cost
    /// for a body of this radius. The time is linear in the area, whatever the radius.
    pub(super) fn spread(
        self,
        body_radius: f64,
        area: &Area,
        is_wall: impl Fn(Point) -> bool,
        mut raise: impl FnMut(Point, Cell),
    ) -> Result<(), OutOfMemory> {
        let (reach, left) = (i64::from(self.reach()), area.columns.start);
        let limit = (u128::from(self.radius).pow(2) / u128::from(MILLION).pow(2)) as i64;
        let (gaps, mut nearest) = (column_gaps(area, is_wall)?, Vec::new());
        for (y, gaps) in area.rows.clone().zip(gaps.chunks_exact(area.columns.len())) {
            nearest_in_row(gaps, reach, &mut nearest);
            let ends = nearest.iter().skip(1).map(|next| next.first).chain([i64::MAX]);
            for (wall, end) in nearest.iter().zip(ends) {
                let end = end.min(wall.column + reach + 1).min(gaps.len() as i64);
                for x in wall.first.max(wall.column - reach)..end {
                    let squared = (x - wall.column).pow(2) + wall.gap.pow(2);
                    if squared <= limit {
                        let beyond = ((squared as f64).sqrt() - body_radius).max(0.0);
                        raise(Point::new(left + x as i32, y), self.cost(beyond));
                    }
                }
            }
        }
        Ok(())
    }

    /// The cost at this distance beyond the body's radius.
    fn cost(self, beyond: f64) -> Cell {
        let level = (252.0 * (-self.decay() * beyond).exp()) as u32;
        Cell::from_grains(Cell::GRAINS + level * (2 * Cell::GRAINS / 252))
    }
}

/// For each cell of `area`, how many rows away the nearest wall in its column is.
fn column_gaps(area: &Area, is_wall: impl Fn(Point) -> bool) -> Result<Vec<u16>, OutOfMemory> {
    let width = area.columns.len();
    let mut gaps: Vec<u16> = memory::with_capacity(width * area.rows.len())?;
    for cell in area.points() {
        let above = gaps.len().checked_sub(width).map_or(u16::MAX, |above| gaps[above]);
        gaps.push(if is_wall(cell) { 0 } else { above.saturating_add(1) });
    }
    for index in (0..gaps.len() - width).rev() {
        gaps[index] = gaps[index].min(gaps[index + width].saturating_add(1));
    }
    Ok(gaps)
}

/// A wall that is the nearest to the cells of a row, from the column `first` until the next takes
/// over.
struct Nearest {
    column: i64,
    gap: i64,
    first: i64,
}

/// The nearest walls along one row, among those at most `reach` rows away. This is the second phase
/// of the distance transform of Meijster, Roerdink and Hesselink.
fn nearest_in_row(gaps: &[u16], reach: i64, nearest: &mut Vec<Nearest>) {
    nearest.clear();
    let columns = (0_i64..).zip(gaps.iter().copied().map(i64::from));
    for (column, gap) in columns.filter(|&(_, gap)| gap <= reach) {
        let takes_over = |last: &Nearest| {
            let lead = column.pow(2) + gap.pow(2) - last.column.pow(2) - last.gap.pow(2);
            lead.div_euclid(2 * (column - last.column)) + 1
        };
        while nearest.pop_if(|last| takes_over(last) <= last.first).is_some() {}
        nearest.push(Nearest { column, gap, first: nearest.last().map_or(0, takes_over) });
    }
}

impl fmt::Display for Inflation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.radius(), self.decay()))
    }
}

impl FromStr for Inflation {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().map_err(|_| RuleError::Inflation);
        let (radius, decay) = text.split_once(',').ok_or(RuleError::Inflation)?;
        Self::new(number(radius)?, number(decay)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_parses_what_it_prints_and_refuses_the_rest() {
        for text in ["14,0.15", "2.5,0", "16384,1000000"] {
            assert_eq!(text.parse::<Inflation>().unwrap().to_string(), text);
        }
        assert_eq!(Inflation::new(0.7 / 0.05, 3.0 * 0.05), "14,0.15".parse());
        for text in ["3", "0,1", "-1,1", "3,-1", "16385,1", "NaN,1", "3,inf", "3,1,1", ""] {
            assert_eq!(text.parse::<Inflation>(), Err(RuleError::Inflation), "{text}");
        }
    }
}
