//! Places and lengths as a user types them, in cells, in metres or in pixels.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};

use crate::formats::{Map, Naming, PixelFrame};
use crate::grid::{Body, Frame, Grid, Inflation, Point, Rules, Size};
use crate::pathfinding::EndpointError;
use crate::scene::words;

const NO_FRAME: &str = "the map has no resolution, so it cannot be measured in metres";
const NO_PIXELS: &str = "the map has no pixel coordinates: those come from an LDtk level, or from \
                         a Tiled map that is not isometric; give a cell as X,Y";
/// On a map with a resolution, an R below this that has no unit is more likely metres than cells.
const LEAST_PLAIN_CELLS: f64 = 3.0;

/// `3,12`, `-2m,0.5m` or `24px,56px`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    Cell(Point),
    Metres([f64; 2]),
    Pixels([f64; 2]),
}

/// A location, or the value or object that marks one in the map's file. A name that the file lacks
/// may be a cell's, such as `B3`.
#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    At(Location),
    Named(String),
}

/// `1.5` or `0.22m`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Radius {
    Cells(Body),
    Metres(f64),
}

/// `14,0.15` in cells, or `0.7m,3` with the radius in metres and the decay for each metre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InflationSpec {
    Cells(Inflation),
    Metres { radius: f64, decay: f64 },
}

/// Parses a value, or the word `none` or `off`.
pub fn or_none<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    let is_none = ["none", "off"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    (!is_none).then(|| text.parse()).transpose()
}

/// The number before `unit`.
fn measure(text: &str, unit: &str) -> Option<f64> {
    text.trim().strip_suffix(unit)?.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

impl Location {
    /// The cell there, which may be off the map.
    pub fn on(self, size: Size, frame: Option<Frame>, pixels: Option<PixelFrame>) -> Result<Point> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::Metres(position) => {
                let frame = frame.with_context(|| format!("{NO_FRAME}; give a cell as X,Y"))?;
                Ok(frame.cell_at(position, size))
            }
            Self::Pixels(position) => Ok(pixels.context(NO_PIXELS)?.cell_at(position)),
        }
    }

    pub(super) fn on_map(self, map: &Map) -> Result<Point> {
        self.on(map.grid().size(), map.frame(), map.pixel_frame())
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let pair = |unit| {
            let (x, y) = text.split_once(',')?;
            Some([measure(x, unit)?, measure(y, unit)?])
        };
        (text.parse().ok().map(Self::Cell))
            .or_else(|| pair("m").map(Self::Metres))
            .or_else(|| pair("px").map(Self::Pixels))
            .ok_or(
                "expected a column and a row as X,Y, such as 3,12, or metres, such as -2m,0.5m, \
                 or pixels, such as 24px,56px",
            )
    }
}

impl Spot {
    pub fn location(&self) -> Option<Location> {
        if let Self::At(location) = self { Some(*location) } else { None }
    }

    pub fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    /// The cell that has its name, if that is one such as `B3`.
    pub fn cell_of_name(&self, naming: Naming) -> Option<Point> {
        naming.cell(self.name()?)
    }
}

impl FromStr for Spot {
    type Err = &'static str;

    /// A location has a comma, and a name has none. `3 12` is a mistyped location, and not a name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = Vec::from_iter(text.split([' ', ';']).filter(|word| !word.is_empty()));
        let is_pair = words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok());
        match text.is_empty() || is_pair || text.len() > 1 && text.contains(',') {
            true => text.parse().map(Self::At),
            false => Ok(Self::Named(text.to_owned())),
        }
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
            .or_else(|| measure(text, "m").filter(|&metres| metres >= 0.0).map(Self::Metres))
            .ok_or(
                "expected a radius from 0 to 16384 cells, such as 1.5, or in metres, such as 0.22m",
            )
    }
}

impl InflationSpec {
    pub fn in_cells(self, frame: Option<Frame>) -> Result<Inflation> {
        match self {
            Self::Cells(inflation) => Ok(inflation),
            Self::Metres { radius, decay } => {
                let side =
                    frame.with_context(|| format!("{NO_FRAME}; give R in cells"))?.resolution();
                Inflation::new(radius / side, decay * side).with_context(|| {
                    format!("{radius}m,{decay} is out of range at {side} m a cell")
                })
            }
        }
    }

    /// As [`check_inflation`] for rules that have this one, with its spelling in metres as a fix.
    pub fn check(self, rules: Rules, frame: Option<Frame>) -> Result<()> {
        check_inflation(rules, frame).map_err(|error| match (self, frame) {
            (Self::Cells(inflation), Some(_)) => {
                anyhow!("{error}; if R is in metres, write `{}`", with_unit(inflation))
            }
            _ => error,
        })
    }

    /// A note if it is in cells, but was more likely meant in metres.
    pub fn note(self, frame: Option<Frame>) -> Option<String> {
        let Self::Cells(inflation) = self else { return None };
        (frame.is_some() && inflation.radius() < LEAST_PLAIN_CELLS).then(|| {
            format!(
                "the inflation's R has no unit, so it is in cells and reaches only {}; \
                 for metres, write `{}`",
                words::length(inflation.radius(), frame),
                with_unit(inflation)
            )
        })
    }

    /// Refuses an R without a unit beside a body's radius in metres, unless it is plainly in cells.
    pub(super) fn check_unit(self, body_metres: f64, frame: Frame) -> Result<()> {
        let Self::Cells(inflation) = self else { return Ok(()) };
        let reach = inflation.radius();
        if reach < LEAST_PLAIN_CELLS || reach * frame.resolution() <= body_metres {
            bail!(
                "--radius is in metres, but R has no unit; write `{}` if R is in metres, \
                 or `{}` if it is in cells",
                with_unit(inflation),
                words::typed_inflation(inflation, Some(frame))
            );
        }
        Ok(())
    }
}

/// The same two numbers, marked as metres.
fn with_unit(inflation: Inflation) -> String {
    format!("{:?}m,{:?}", inflation.radius(), inflation.decay())
}

impl FromStr for InflationSpec {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let in_metres = || {
            let (radius, decay) = text.split_once(',')?;
            let (radius, decay) = (measure(radius, "m")?, measure(decay, "")?);
            (radius > 0.0 && decay >= 0.0).then_some(Self::Metres { radius, decay })
        };
        text.parse().ok().map(Self::Cells).or_else(in_metres).ok_or(
            "expected R,K: a radius above 0 and up to 16384 cells, and a decay of 0 or more, \
             such as 4,0.5; or in metres, with K for each metre, such as 0.7m,3",
        )
    }
}

/// Refuses an inflation that ends within the body's radius, where it would change no cell.
pub fn check_inflation(rules: Rules, frame: Option<Frame>) -> Result<()> {
    let length = |cells: f64| match frame {
        Some(frame) => {
            format!("{cells} cells ({} m)", (cells * frame.resolution() * 1e4).round() / 1e4)
        }
        None => format!("{cells} cells"),
    };
    let Some(reach) = rules.inflation().map(Inflation::radius) else { return Ok(()) };
    match rules.body().radius() {
        Some(radius) if reach <= radius => bail!(
            "R is measured from the wall, and {} is not beyond the agent's radius of {}; \
             make R larger, or the radius smaller",
            length(reach),
            length(radius)
        ),
        _ if reach < 1.0 => bail!(
            "an R of {} reaches no cell beside a wall; make it at least {}",
            length(reach),
            if frame.is_some() { "1 cell" } else { "1" }
        ),
        _ => Ok(()),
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
pub(super) fn nearest_free(grid: &Grid, cell: Point) -> Option<Point> {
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
