//! ROS and Nav2 maps: a YAML file that names an image and says how to read its greys.

use std::path::Path;

use serde::Deserialize;
use serde_saphyr::Spanned;

use super::source::{self, Source};
use super::value::Basis;
use super::{Format, Meaning, ReadError, ReadErrorKind, Value, sheet::Sheet, words::quote};
use super::{image, legend::colours, serial};
use crate::grid::{Cell, Diagonal, Frame};

/// A map's YAML file has seven short lines; this leaves room for comments and other tools' keys.
const LONGEST: usize = 64 * 1024;
/// The grey in which map savers draw unknown space.
const UNKNOWN_GREY: u8 = 205;

/// A value is kept as text, since map servers take numbers in quotes too.
type Field = Spanned<String>;

#[derive(Deserialize)]
struct Fields {
    image: Field,
    resolution: Field,
    /// A map that has none is at 0,0.
    #[serde(default)]
    origin: serde_json::Value,
    mode: Option<Field>,
    negate: Option<Field>,
    occupied_thresh: Field,
    free_thresh: Field,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// A pixel between the thresholds is unknown.
    Trinary,
    /// A pixel between the thresholds is partly occupied.
    Scale,
    /// A pixel's value is its occupancy in percent.
    Raw,
}

impl Fields {
    /// The mode, and each grey's occupancy in whole percent, as in Nav2's map server. It is `None`
    /// if unknown.
    fn occupancies(&self) -> Result<(Mode, [Option<u8>; 256]), ReadError> {
        let up_to =
            |most: f64| move |text: &str| text.parse().ok().filter(|it| (0.0..=most).contains(it));
        let occupied = parse(&self.occupied_thresh, "occupied_thresh", "from 0 to 1", up_to(1.0))?;
        let free = parse(
            &self.free_thresh,
            "free_thresh",
            "from 0 to `occupied_thresh`",
            up_to(occupied),
        )?;
        let modes = |text: &str| match text {
            "trinary" => Some(Mode::Trinary),
            "scale" => Some(Mode::Scale),
            "raw" => Some(Mode::Raw),
            _ => None,
        };
        let mode =
            self.mode.as_ref().map(|it| parse(it, "mode", "`trinary`, `scale` or `raw`", modes));
        let mode = mode.unwrap_or(Ok(Mode::Trinary))?;
        let is_true = |text: &str| match text {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            number => number.parse().ok().map(|number: i64| number != 0),
        };
        let negate =
            self.negate.as_ref().map_or(Ok(false), |it| parse(it, "negate", "0 or 1", is_true))?;
        let percent = |grey: usize| {
            let occupancy = (if negate { grey } else { 255 - grey }) as f64 / 255.0;
            let share = (occupancy - free) / (occupied - free);
            match mode {
                Mode::Raw => (grey <= 100).then_some(grey as u8),
                _ if occupancy >= occupied => Some(100),
                _ if occupancy <= free => Some(0),
                Mode::Scale => Some((share * 100.0).round_ties_even() as u8),
                Mode::Trinary => None,
            }
        };
        Ok((mode, std::array::from_fn(percent)))
    }
}

/// The value of the field `key`. `expected` says what `read` accepts.
fn parse<T>(
    field: &Field,
    key: &str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, ReadError> {
    let message = format!("`{key}` must be {expected}, not {}", quote(&field.value));
    read(&field.value.to_ascii_lowercase()).ok_or(serial::place(field.referenced).error(message))
}

/// A cell's value is its occupancy in percent, or `unknown`.
pub(super) fn read(source: &mut Source, folder: &Path) -> Result<Sheet, ReadError> {
    let text = source.peek()?.text;
    if text.len() > LONGEST {
        return Err(ReadError::too_large("the limit for a ROS map's YAML file is 64 KiB"));
    }
    let fields: Fields = serial::yaml(text)?;
    let mut sheet = Sheet::new(Format::Ros);
    sheet.facts.rules = Diagonal::BothFree.into();
    let origin = serial::number(&fields.origin[0]).zip(serial::number(&fields.origin[1]));
    if origin.is_none() && !fields.origin.is_null() {
        return Err(ReadError::new("`origin` must be a list of numbers, such as [-7.1, -7.8, 0]"));
    } else if origin.is_none() {
        sheet.note("there is no `origin` such as [-7.1, -7.8, 0], so it is 0,0");
    }
    let frame = |text: &str| Frame::new(text.parse().ok()?, origin.unwrap_or_default().into());
    sheet.facts.frame = Some(parse(&fields.resolution, "resolution", "metres a pixel", frame)?);
    let (mode, percents) = fields.occupancies()?;

    let pixels = open_image(&fields.image, folder, &mut sheet)?;
    let is_unknown_free = mode == Mode::Trinary && percents[usize::from(UNKNOWN_GREY)] == Some(0);
    if is_unknown_free && pixels.as_bytes().contains(&UNKNOWN_GREY) {
        let note = "grey 205 usually marks unknown space, but this `free_thresh` makes it free";
        sheet.note(format!("{note}, as in Nav2; 0.196 would keep it unknown"));
    }
    for percent in 0..=100_u16 {
        let (name, meaning) = match percent {
            0 => ("free".to_owned(), Meaning::Floor),
            100 => ("occupied".to_owned(), Meaning::Wall),
            _ => (
                percent.to_string(),
                Meaning::Cost(Cell::from_digit(1 + (percent * 8).div_ceil(100) as u8)),
            ),
        };
        let value = Value::new(&name, Basis::Usual, Some(meaning));
        sheet.add(Value { aliases: vec![percent.to_string()], ..value })?;
    }
    let unknown = sheet.add(Value::new("unknown", Basis::Usual, Some(Meaning::Unknown)))?;
    let mut sheet = image::fill(sheet, pixels, 1, |_, [colour @ .., alpha]| {
        let percent = percents[usize::from(colours::luma(colour))].filter(|_| alpha == u8::MAX);
        Ok(percent.map_or(unknown, u16::from))
    })?;
    if mode != Mode::Trinary && sheet.low.iter().any(|code| (1..100).contains(code)) {
        sheet.note("partly occupied cells cost 2 to 9");
    }
    Ok(sheet)
}

fn open_image(
    field: &Field,
    folder: &Path,
    sheet: &mut Sheet,
) -> Result<::image::DynamicImage, ReadError> {
    let (name, place) = (quote(&field.value), serial::place(field.referenced));
    // ROS 1 writes an absolute path, which is wrong once the two files have moved.
    let (mut path, bare) = (folder.join(&field.value), field.value.rsplit(['/', '\\']).next());
    if let Some(bare) = bare.filter(|bare| !path.exists() && folder.join(bare).is_file()) {
        path = folder.join(bare);
        sheet.note(format!("{} was found beside this file", quote(bare)));
    }
    let mut file = source::open_named(&path).map_err(|error| {
        let fix = "its path is relative to this file's folder";
        place.error(format!("cannot open the image {name}: {error}; {fix}"))
    })?;
    sheet.facts.files.push(path);
    // Nav2 ignores the way up that an image asks for.
    image::decode(&mut file).map(|(pixels, _)| pixels).map_err(|error| match error.kind() {
        ReadErrorKind::OutOfMemory => error,
        kind => place.error(format!("in {name}, {error}")).of_kind(kind),
    })
}
