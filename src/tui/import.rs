//! A map in another program's format, whose legend can be changed on screen.

use std::path::Path;
use std::sync::Arc;

use pathlight::formats::{
    self, Format, Meaning, Opened, ReadError, ReadErrorKind, ReadOptions, Value,
};

use super::document::{File, Import};
use crate::reading::LegendFlags;

/// Reads a file, with a guess at any values that are in doubt. A map of our own format needs no
/// legend, and a pipe cannot be read twice, so neither is an import.
pub fn open_file(path: &Path, options: &ReadOptions) -> Result<(File, Opened), ReadError> {
    let (opened, doubt) = match formats::open(path, options) {
        Err(error) if error.kind() == ReadErrorKind::Values && path.is_file() => {
            let guess = LegendFlags::of(error.values()).apply(options);
            let doubt = Some(error.to_string());
            (formats::open(path, &guess).map_err(|_| error)?, doubt)
        }
        opened => (opened?, None),
    };
    let import = (opened.format() != Format::Native && path.is_file()).then(|| {
        Arc::new(Import { options: options.clone(), values: opened.values().to_vec(), doubt })
    });
    let mut file = File::opened(path.to_owned(), opened.format());
    file.import = import;
    Ok((file, opened))
}

/// Reads a file that was asked for on screen. The flags were given for another, so they do not
/// apply to a map of our own, and the layer and the level may be missing.
pub fn open_later(path: &Path, options: &ReadOptions) -> Result<(File, Opened), ReadError> {
    let first = open_file(path, options);
    let is_misled = match &first {
        Ok((_, opened)) => opened.format() == Format::Native,
        Err(error) => matches!(error.kind(), ReadErrorKind::Layer | ReadErrorKind::Level),
    };
    let plain = ReadOptions::default();
    if is_misled && *options != plain && path.is_file() { open_file(path, &plain) } else { first }
}

/// The meanings that a value can take, in the order that the arrows go through them.
pub fn meanings(value: &Value) -> Vec<Meaning> {
    // A colour may start from a spot of several pixels.
    let can_start = value.count() == 1 || value.name().len() == 7 && value.name().starts_with('#');
    let first = [Meaning::Wall, Meaning::Floor].into_iter().chain((2..=9).map(Meaning::Cost));
    first.chain(can_start.then_some(Meaning::Start)).chain([Meaning::Goal]).collect()
}
