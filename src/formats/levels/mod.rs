//! Game levels: maps of the Tiled editor and projects of `LDtk`.
//!
//! A level has many layers, and a map has one value a cell. So each tile or object that matters is
//! painted onto one canvas, under the name that the legend may know it by.

mod canvas;
mod ldtk;
mod shapes;
mod tiled;
mod tiles;
mod xml;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::Value;

use super::error::check_memory;
use super::legend::Legend;
use super::sheet::Sheet;
use super::source::{self, Source};
use super::words::{MOST_LISTED, list, quote};
use super::{Format, ReadError, ReadErrorKind, serial};

/// The limit for a level and the files that it names, together.
const MEGABYTES: usize = 64;
const MOST_FILES: usize = 1000;

pub(super) fn read(
    source: Source,
    format: Format,
    folder: &Path,
    legend: &Legend,
) -> Result<Sheet, ReadError> {
    let mut files = Files { folder, opened: BTreeMap::new(), bytes: 0 };
    let root = files.parse(source)?;
    let read = if format == Format::Ldtk { ldtk::read } else { tiled::read };
    let mut sheet = read(&root, &mut files, legend)?;
    sheet.facts.files = files.opened.into_keys().collect();
    Ok(sheet)
}

/// The files of a level, which share one limit.
struct Files<'a> {
    folder: &'a Path,
    opened: BTreeMap<PathBuf, Rc<Value>>,
    bytes: usize,
}

impl Files<'_> {
    /// Reads a file that the level names, unless it has been read already.
    fn open(&mut self, name: &str) -> Result<Rc<Value>, ReadError> {
        let path = self.folder.join(name.replace('\\', "/"));
        if let Some(value) = self.opened.get(&path) {
            return Ok(Rc::clone(value));
        }
        if self.opened.len() == MOST_FILES {
            return Err(ReadError::too_large("the limit for a level is 1,000 files"));
        }
        let file = source::open_named(&path).map_err(ReadError::from);
        let value = file.and_then(Source::new).and_then(|source| self.parse(source));
        let value = value.map_err(|error| {
            ReadError::new(format!("cannot read {}: {error}", quote(name))).of_kind(error.kind())
        })?;
        Ok(Rc::clone(self.opened.entry(path).or_insert(Rc::new(value))))
    }

    /// A file as JSON. Tiled's XML is turned into the JSON that Tiled would write for it.
    fn parse(&mut self, source: Source) -> Result<Value, ReadError> {
        let text = source.into_text("a level", MEGABYTES)?;
        self.bytes += text.len();
        if self.bytes > MEGABYTES << 20 {
            return Err(ReadError::too_large(format!("the limit for a level is {MEGABYTES} MB")));
        }
        // A tree takes memory for each value, each object and each element.
        let weight = |byte| match byte {
            b'{' | b'<' | b'[' => 800,
            b',' | b'=' | b':' => 100,
            _ => 3,
        };
        check_memory(text.bytes().map(weight).sum())?;
        match text.trim_start().starts_with('<') {
            true => xml::parse(text.trim_start()),
            false => serial::json(&text),
        }
    }
}

/// The items of a list that may be missing.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A text that may be missing.
fn string(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

/// A number, which XML gives as text. A missing one is 0.
fn number(value: &Value) -> f64 {
    serial::number(value).unwrap_or(0.0)
}

/// Whether a layer, a property or a type is named for collisions.
fn is_collision(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_denied = name.starts_with("no") || name.contains("_no");
    !is_denied && (name.starts_with("colli") || name.trim_end_matches('s').ends_with("collision"))
        || name == "ge_collide"
}

/// Whether a name is another usual word for what blocks the way.
fn is_wall(name: &str) -> bool {
    let name = name.to_lowercase();
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic()).trim_end_matches('s');
    matches!(name, "wall" | "obstacle" | "solid" | "blocked" | "block")
}

/// Different names, in quotes between commas.
fn names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut seen = HashSet::new();
    let names = names.into_iter().filter(|name| !name.is_empty() && seen.insert(*name));
    Some(list(names.map(quote), MOST_LISTED)).filter(|all| !all.is_empty()).unwrap_or("none".into())
}

/// The error for a level whose walls were not found. `contents` lists what it has.
fn no_walls(chosen: Option<&str>, contents: &str) -> ReadError {
    let cause = match chosen {
        Some(name) => format!("there is no layer {}", quote(name)),
        None => "nothing is marked as a collision".to_owned(),
    };
    ReadError::new(format!("{cause}; {contents}")).of_kind(ReadErrorKind::Layer)
}
