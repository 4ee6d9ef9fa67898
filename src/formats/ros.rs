//! ROS and Nav2 maps: a YAML file that names an image and says how to read its greys.

use std::{collections::HashMap, path::Path};

use super::error::{Place, quote};
use super::sheet::{Entry, Sheet};
use super::source::{self, Source};
use super::{Format, Meaning, ReadError, ReadErrorKind, image, legend::colours, yaml};
use crate::grid::{Diagonal, Frame};

/// A map's YAML file has seven short lines; this leaves room for comments and other tools' keys.
const LONGEST: usize = 64 * 1024;
/// The grey in which map savers draw unknown space.
const UNKNOWN_GREY: u8 = 205;

/// Each value and its place, under a key such as `mode` or `origin.0`.
struct Fields(HashMap<String, (String, Place)>);

impl Fields {
    fn read(source: &mut Source) -> Result<Self, ReadError> {
        // `peek` shows more than this limit, so a shorter text is the whole file.
        let text = source.peek()?;
        if text.len() > LONGEST {
            return Err(ReadError::too_large("the limit for a ROS map's YAML file is 64 KiB"));
        }
        // Undo what OpenCV and pasting from a web page add, keeping every line in place.
        let lines = Vec::from_iter(text.split('\n').map(source::without_fence));
        let text = lines.join("\n").replace(":\u{a0}", ": ").replace("%YAML:", "#YAML:");
        let mut fields = HashMap::new();
        yaml::scalars(&text, |keys, value, place| {
            let key = keys.join(".");
            match keys.len() <= 2 && fields.insert(key.clone(), (value.into(), place)).is_some() {
                true => Err(place.error(format!("{} is given twice; remove one", quote(&key)))),
                false => Ok(()),
            }
        })?;
        Ok(Self(fields))
    }

    /// The value of `key`, or `default` if it is not there. `expected` says what `parse` accepts.
    fn get<T>(
        &self,
        key: &str,
        default: Option<T>,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let missing = || format!("the ROS map has no `{key}`; add a line `{key}:` with {expected}");
        let Some((text, place)) = self.0.get(key) else {
            return default.ok_or_else(|| ReadError::new(missing()));
        };
        let wrong = || place.error(format!("`{key}` must be {expected}, not {}", quote(text)));
        parse(text).ok_or_else(wrong)
    }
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

/// How a grey becomes an occupancy, as in Nav2's map server.
struct Rule {
    mode: Mode,
    negate: bool,
    free: f64,
    occupied: f64,
}

impl Rule {
    fn new(fields: &Fields) -> Result<Self, ReadError> {
        let mode = |text: &str| match text.to_ascii_lowercase().as_str() {
            "trinary" => Some(Mode::Trinary),
            "scale" => Some(Mode::Scale),
            "raw" => Some(Mode::Raw),
            _ => None,
        };
        let mode = fields.get("mode", Some(Mode::Trinary), "`trinary`, `scale` or `raw`", mode)?;
        let negate = |text: &str| match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            number => number.parse::<i64>().ok().map(|number| number != 0),
        };
        let negate = fields.get("negate", Some(false), "0 or 1", negate)?;
        let up_to =
            |most: f64| move |text: &str| text.parse().ok().filter(|p| (0.0..=most).contains(p));
        let expected = "a number from 0 to 1, such as 0.65";
        let occupied = fields.get("occupied_thresh", None, expected, up_to(1.0))?;
        let expected = "a number from 0 to `occupied_thresh`, such as 0.25";
        let free = fields.get("free_thresh", None, expected, up_to(occupied))?;
        Ok(Self { mode, negate, free, occupied })
    }

    /// The occupancy in whole percent, or `None` if it is unknown.
    fn percent(&self, grey: u8) -> Option<u8> {
        let occupancy = f64::from(if self.negate { grey } else { 255 - grey }) / 255.0;
        let share = (occupancy - self.free) / (self.occupied - self.free);
        match self.mode {
            Mode::Raw => Some(grey).filter(|&percent| percent <= 100),
            _ if occupancy >= self.occupied => Some(100),
            _ if occupancy <= self.free => Some(0),
            Mode::Scale => Some((share * 100.0).round_ties_even() as u8),
            Mode::Trinary => None,
        }
    }
}

pub(super) fn read(source: &mut Source, folder: &Path) -> Result<Sheet, ReadError> {
    let fields = Fields::read(source)?;
    let name = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let name = fields.get("image", None, "the image's file name", name)?;
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    let positive = |text: &str| number(text).filter(|&metres| metres > 0.0);
    let resolution = fields.get("resolution", None, "metres a pixel, such as 0.05", positive)?;
    let rule = Rule::new(&fields)?;

    let mut sheet = Sheet::new(Format::Ros);
    let origin = ["origin.0", "origin.1"].map(|key| number(&fields.0.get(key)?.0));
    if origin.contains(&None) {
        sheet.notes.push("there is no `origin` such as [-7.1, -7.8, 0], so it is 0,0".into());
    }
    sheet.frame = Frame::new(resolution, origin[0].zip(origin[1]).unwrap_or_default().into());
    sheet.rules = sheet.rules.with_diagonal(Diagonal::BothFree);

    // ROS 1 writes an absolute path, which is wrong once the two files have moved.
    let (written, beside) = (folder.join(&name), name.rsplit(['/', '\\']).next().unwrap_or(""));
    let has_moved = !written.exists() && folder.join(beside).is_file();
    let path = if has_moved { folder.join(beside) } else { written };
    sheet.notes.extend(has_moved.then(|| format!("{} was found beside this file", quote(beside))));
    let place = fields.0["image"].1;
    let mut file = source::open_named(&path).map_err(|error| {
        let fix = "its path is relative to this file's folder";
        place.error(format!("cannot open the image {}: {error}; {fix}", quote(&name)))
    })?;
    sheet.files.push(path);
    // Nav2 ignores the way up that an image asks for.
    let (pixels, _) = image::decode(&mut file).map_err(|error| match error.kind() {
        ReadErrorKind::OutOfMemory => error,
        kind => place.error(format!("in {}, {error}", quote(&name))).of_kind(kind),
    })?;
    classify(sheet, pixels, &rule)
}

/// A cell's value is its occupancy in percent, or `unknown`.
fn classify(
    mut sheet: Sheet,
    pixels: ::image::DynamicImage,
    rule: &Rule,
) -> Result<Sheet, ReadError> {
    for percent in 0..=100_u16 {
        let (name, usual) = match percent {
            0 => ("free".to_owned(), Meaning::Floor),
            100 => ("occupied".to_owned(), Meaning::Wall),
            _ => (percent.to_string(), Meaning::Cost(1 + (percent * 8).div_ceil(100) as u8)),
        };
        let aliases = vec![percent.to_string()];
        sheet.entries.push(Entry { name, aliases, usual: Some(usual), ..Entry::default() });
    }
    let (name, usual) = ("unknown".to_owned(), Some(Meaning::Unknown));
    sheet.entries.push(Entry { name, usual, ..Entry::default() });

    let is_unknown_free = rule.mode == Mode::Trinary && rule.percent(UNKNOWN_GREY) == Some(0);
    if is_unknown_free && pixels.as_bytes().contains(&UNKNOWN_GREY) {
        let note = "grey 205 usually marks unknown space, but this `free_thresh` makes it free";
        sheet.notes.push(format!("{note}, as in Nav2; 0.196 would keep it unknown"));
    }
    let mut sheet = image::fill(sheet, pixels, 1, |_, [colour @ .., alpha]| {
        let percent = rule.percent(colours::luma(colour)).filter(|_| alpha == u8::MAX);
        Ok(percent.unwrap_or(101).into())
    })?;
    if sheet.low.iter().any(|code| (1..100).contains(code)) {
        sheet.notes.push("partly occupied cells cost 2 to 9".into());
    }
    Ok(sheet)
}
