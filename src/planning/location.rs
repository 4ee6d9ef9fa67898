//! Places and lengths as a user types them, in cells or in metres.

use std::str::FromStr;

use anyhow::{Context, Result};

use crate::grid::{Body, Frame, Grid, Point, Size};
use crate::pathfinding::EndpointError;

const NO_FRAME: &str = "the map has no resolution, so it cannot be measured in metres";

/// `3,12` or `-2m,0.5m`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    Cell(Point),
    Metres([f64; 2]),
}

/// `1.5` or `0.22m`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Radius {
    Cells(Body),
    Metres(f64),
}

fn metres(text: &str) -> Option<f64> {
    text.trim().strip_suffix('m')?.trim().parse().ok().filter(|metres: &f64| metres.is_finite())
}

impl Location {
    /// The cell there, which may be off the map.
    pub fn on(self, size: Size, frame: Option<Frame>) -> Result<Point> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::Metres(position) => {
                let frame = frame.with_context(|| format!("{NO_FRAME}; give a cell as X,Y"))?;
                Ok(frame.cell_at(position, size))
            }
        }
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let position = || text.split_once(',').and_then(|(x, y)| Some([metres(x)?, metres(y)?]));
        (text.parse().ok().map(Self::Cell))
            .or_else(|| position().map(Self::Metres))
            .ok_or("expected a column and a row as X,Y, such as 3,12, or metres, such as -2m,0.5m")
    }
}

impl Radius {
    pub fn body(self, frame: Option<Frame>) -> Result<Body> {
        match self {
            Self::Cells(body) => Ok(body),
            Self::Metres(metres) => {
                let frame =
                    frame.with_context(|| format!("{NO_FRAME}; give the radius in cells"))?;
                Body::disc(metres / frame.resolution())
                    .with_context(|| format!("{metres} m is too large"))
            }
        }
    }
}

impl FromStr for Radius {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cells = text.trim().parse().ok().and_then(|radius| Body::disc(radius).ok());
        (cells.map(Self::Cells))
            .or_else(|| metres(text).filter(|&metres| metres >= 0.0).map(Self::Metres))
            .ok_or(
                "expected a radius from 0 to 16384 cells, such as 1.5, or in metres, such as 0.22m",
            )
    }
}

/// The error with its fix: the nearest cell that would do, which `name` puts into words.
/// `clearance` is for a body that is larger than a cell.
pub fn describe_bad_endpoint(
    grid: &Grid,
    clearance: Option<&Grid>,
    error: &EndpointError,
    name: impl Fn(Point) -> String,
) -> String {
    let (&EndpointError::OnWall(endpoint, cell) | &EndpointError::InMargin(endpoint, cell)) = error
    else {
        return error.to_string();
    };
    let error = match grid.is_unknown(cell) {
        true => format!("the {endpoint} {cell} is in unknown space"),
        false => error.to_string(),
    };
    match (nearest_free(clearance.unwrap_or(grid), cell), clearance.is_none()) {
        (Some(free), true) => format!("{error}; the nearest free cell is {}", name(free)),
        (Some(free), false) => format!("{error}; the nearest cell that fits is {}", name(free)),
        (None, true) => format!("{error}, and the map has no free cell"),
        (None, false) => {
            format!("{error}, and no cell of the map has room for it; make it smaller")
        }
    }
}

/// The free cell closest to `cell`, which is on the map. It is looked for in ever larger squares.
fn nearest_free(grid: &Grid, cell: Point) -> Option<Point> {
    let last = grid.size().last();
    let squared = |other: &Point| (other.x - cell.x).pow(2) + (other.y - cell.y).pow(2);
    let within = |reach: i32| {
        let span = move |at: i32, last: i32| (at - reach).max(0)..=(at + reach).min(last);
        let square =
            span(cell.y, last.y).flat_map(|y| span(cell.x, last.x).map(move |x| Point::new(x, y)));
        square
            .filter(|&other| grid.is_free(other))
            .min_by_key(squared)
            .filter(|free| squared(free) <= reach * reach)
    };
    (grid.walls() < grid.size().area()).then(|| (0..=15).find_map(|power| within(1 << power)))?
}
