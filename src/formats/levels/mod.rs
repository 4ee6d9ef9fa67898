//! Game levels: maps of the Tiled editor and projects of `LDtk`.
//!
//! A level has many layers, and a map has one value a cell. So each tile or object that matters is
//! painted onto one canvas, under the name that the legend may know it by.

mod brush;
mod canvas;
mod conventions;
mod cost;
mod files;
mod ldtk;
mod shapes;
mod tiled;
mod xml;

use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use self::files::Files;
use super::legend::Legend;
use super::sheet::Sheet;
use super::source::Source;
use super::words::{MOST_LISTED, list, quote};
use super::{Format, ReadError, ReadErrorKind, serial};

pub(super) fn read(
    source: Source,
    format: Format,
    folder: &Path,
    legend: &Legend,
) -> Result<Sheet, ReadError> {
    let mut files = Files::new(folder);
    let root = files.parse(source, folder)?;
    let read = if format == Format::Ldtk { ldtk::read } else { tiled::read };
    let mut legend = legend.for_level();
    // Only the level can say whether `deep water` is one name or two.
    if let Some(whole) = legend.of_whole_phrases()
        && let Ok(sheet) = read(&root, &mut files, &whole)
    {
        legend = legend.for_values(&sheet.values);
    }
    let mut sheet = read(&root, &mut files, &legend)?;
    sheet.facts.files = files.into_paths();
    Ok(sheet)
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

/// Two numbers of `owner`, such as its width and its height.
fn pair(owner: &Value, keys: [&str; 2]) -> [f64; 2] {
    keys.map(|key| number(&owner[key]))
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

fn broken_layer(name: &str, cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("the layer {} is broken: {cause}", quote(name)))
}

/// The `count` numbers in `data`, a text with commas or a list, which belongs to the layer `name`.
fn numbers(name: &str, data: &Value, count: usize) -> Result<Vec<u32>, ReadError> {
    let mut numbers = crate::memory::with_capacity(count + 1)?;
    let wrong = |text: &str| broken_layer(name, format!("{} is no tile", quote(text)));
    let texts = string(data).split(',').map(str::trim).filter(|text| !text.is_empty());
    for text in texts.take(count + 1) {
        numbers.push(text.parse().map_err(|_| wrong(text))?);
    }
    for item in items(data).iter().take(count + 1) {
        let whole = serial::number(item).filter(|&it| f64::from(it as u32) == it);
        numbers.push(whole.ok_or_else(|| wrong(&item.to_string()))? as u32);
    }
    Ok(numbers)
}
