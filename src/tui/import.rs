//! A map in another program's format, whose legend can be changed on screen.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::formats::{self, Format, Meaning, Opened, ReadError, ReadErrorKind, ReadOptions, Value};
use crate::planning::advice::LegendFlags;

/// What a map was read from, kept so that it can be read again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    File(PathBuf),
    /// What was pasted or piped in.
    Bytes(Arc<[u8]>),
}

/// What it takes to read a map again under another legend.
#[derive(Debug, PartialEq, Eq)]
pub struct Import {
    pub input: Input,
    pub options: ReadOptions,
    pub values: Vec<Value>,
    /// Why the map would have been refused, if the user has yet to settle the meanings.
    pub doubt: Option<ReadError>,
}

/// A map that was read for the screen.
pub struct Loaded {
    pub opened: Opened,
    /// A map of our own format needs no legend, and has none.
    pub import: Option<Arc<Import>>,
}

impl Input {
    /// Reads the map, with a guess at any values that are in doubt.
    pub fn load(self, options: &ReadOptions) -> Result<Loaded, ReadError> {
        let read = |options| match &self {
            Self::File(path) => formats::open(path, options),
            Self::Bytes(bytes) => formats::read(&bytes[..], options),
        };
        // A named pipe cannot be read twice.
        let can_repeat = !matches!(&self, Self::File(path) if !path.is_file());
        let guess;
        let (opened, doubt) = match read(options) {
            Err(error) if error.kind() == ReadErrorKind::Values && can_repeat => {
                guess = LegendFlags::of(error.values()).apply(options);
                (read(&guess).map_err(|_| error.clone())?, Some(error))
            }
            opened => (opened?, None),
        };
        let (options, values) = (options.clone(), opened.values().to_vec());
        let import = (opened.format() != Format::Native && can_repeat)
            .then(|| Arc::new(Import { input: self, options, values, doubt }));
        Ok(Loaded { opened, import })
    }
}

impl Loaded {
    pub fn is_guessed(&self) -> bool {
        self.import.as_ref().is_some_and(|import| import.doubt.is_some())
    }
}

/// Reads a file that was asked for on screen. The flags were given for another, so they do not
/// apply to a map of our own, and the layer and the level may be missing.
pub fn open_later(path: &Path, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let load = |options| Input::File(path.to_owned()).load(options);
    let (first, plain) = (load(options), ReadOptions::default());
    let is_misled = match &first {
        Ok(loaded) => loaded.opened.format() == Format::Native,
        Err(error) => matches!(error.kind(), ReadErrorKind::Layer | ReadErrorKind::Level),
    };
    if is_misled && *options != plain && path.is_file() { load(&plain) } else { first }
}

/// The meanings that a value can take, in the order that the arrows go through them.
pub fn meanings(value: &Value) -> Vec<Meaning> {
    // A colour may start from a spot of several pixels.
    let can_start = value.count() == 1 || value.name().len() == 7 && value.name().starts_with('#');
    let first = [Meaning::Wall, Meaning::Floor].into_iter().chain((2..=9).map(Meaning::Cost));
    first.chain(can_start.then_some(Meaning::Start)).chain([Meaning::Goal]).collect()
}
