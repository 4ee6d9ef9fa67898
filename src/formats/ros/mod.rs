//! ROS and Nav2 maps: a YAML file that names an image and says how to read its greys.

mod fields;

use std::{fs::File, io, path::Path};

use fields::Fields;

use super::{Format, Map, Opened, ReadError, error::quote, image, source::Source};
use crate::grid::{Cell, Diagonal, Frame};

#[derive(Clone, Copy)]
enum Mode {
    /// A pixel between the thresholds is unknown.
    Trinary,
    /// A pixel between the thresholds is partly occupied.
    Scale,
    /// A pixel's value is its occupancy in percent.
    Raw,
}

/// How pixels become cells. What is unknown becomes a wall.
struct Rule {
    mode: Mode,
    negate: bool,
    free: f64,
    occupied: f64,
}

impl Rule {
    fn new(fields: &Fields) -> Result<Self, ReadError> {
        let mode = fields.optional("mode", "`trinary`, `scale` or `raw`", |text| {
            match text.to_ascii_lowercase().as_str() {
                "trinary" => Some(Mode::Trinary),
                "scale" => Some(Mode::Scale),
                "raw" => Some(Mode::Raw),
                _ => None,
            }
        })?;
        let negate = fields.optional("negate", "0 or 1", |text| {
            match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" => Some(true),
                "false" | "no" | "off" => Some(false),
                number => number.parse::<i64>().ok().map(|number| number != 0),
            }
        })?;
        let up_to =
            |most: f64| move |text: &str| text.parse().ok().filter(|p| (0.0..=most).contains(p));
        let occupied =
            fields.required("occupied_thresh", "a number from 0 to 1, such as 0.65", up_to(1.0))?;
        let expected = "a number from 0 to `occupied_thresh`, such as 0.25";
        let free = fields.required("free_thresh", expected, up_to(occupied))?;
        Ok(Self {
            mode: mode.unwrap_or(Mode::Trinary),
            negate: negate.unwrap_or(false),
            free,
            occupied,
        })
    }

    fn cell(&self, [red, green, blue, alpha]: [u8; 4]) -> Cell {
        let grey = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let occupancy = if self.negate { grey } else { 255.0 - grey } / 255.0;
        match self.mode {
            _ if alpha < u8::MAX => Cell::WALL,
            Mode::Raw => graded(grey.round() / 100.0),
            _ if occupancy >= self.occupied => Cell::WALL,
            _ if occupancy <= self.free => Cell::FREE,
            Mode::Scale => graded((occupancy - self.free) / (self.occupied - self.free)),
            Mode::Trinary => Cell::WALL,
        }
    }
}

/// Free at 0 and a wall from 1 up, with the costs 2 to 9 spread evenly between.
fn graded(occupancy: f64) -> Cell {
    let cost = (occupancy < 1.0).then(|| 1 + (occupancy * 8.0).ceil() as u8);
    cost.and_then(Cell::with_cost).unwrap_or(Cell::WALL)
}

pub(super) fn read(source: &mut Source, folder: &Path) -> Result<Opened, ReadError> {
    let fields = Fields::read(source)?;
    let name = fields.required("image", "the image's file name", |text| {
        (!text.is_empty()).then(|| text.to_owned())
    })?;
    let resolution = fields.required("resolution", "metres a pixel, such as 0.05", |text| {
        text.parse().ok().filter(|metres: &f64| metres.is_finite() && *metres > 0.0)
    })?;
    let rule = Rule::new(&fields)?;

    let path = folder.join(&name);
    let mut file = open_image(&path).map_err(|error| {
        let fix = "its path is relative to this file's folder";
        fields.error("image", format!("cannot open the image {}: {error}; {fix}", quote(&name)))
    })?;
    let grid = image::read_grid(&mut file, |pixel| rule.cell(pixel))
        .map_err(|error| fields.error("image", format!("in {}, {error}", quote(&name))))?;

    let has_terrain = grid.has_terrain();
    let map = Map::new(grid)
        .with_diagonal(Diagonal::BothFree)
        .with_frame(Frame::new(resolution, [0.0; 2]));
    let mut opened = Opened::new(map, Format::Ros).with_file(path);
    if has_terrain {
        opened.note("partly occupied cells cost 2 to 9");
    }
    Ok(opened)
}

/// A pipe or a terminal would never answer, so only a plain file is opened.
fn open_image(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("not a file")) }
}
