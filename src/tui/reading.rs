//! Reading a map in a way that can be repeated, under another legend or once its file has changed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::document::{Ends, File};
use super::file_watch::Stamps;
use crate::export::Origin;
use crate::formats::{
    self, Format, Map, Opened, Question, ReadError, ReadErrorKind, ReadOptions, Value,
};
use crate::grid::{Diagonal, Rules};
use crate::planning::Overrides;
use crate::planning::advice::{self, LegendFlags};

/// What a map is read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    File(PathBuf),
    /// What was pasted or piped in.
    Bytes(Arc<[u8]>),
}

/// Everything that decides what map is read.
#[derive(Clone)]
pub struct Reader {
    pub input: Input,
    pub options: ReadOptions,
    /// The endpoints, rules and links that flags put in the place of the file's.
    pub overrides: Overrides,
}

/// What an input holds, before the overrides.
pub struct Parsed {
    pub opened: Opened,
    /// Why the map would have been refused, if its legend is a guess.
    pub doubt: Option<ReadError>,
    /// The input, its options and its files, unless it cannot be read twice.
    again: Option<(Input, ReadOptions, Stamps)>,
}

/// A map that was read for the screen.
pub struct Loaded {
    /// Its endpoints may be on walls or off the map.
    pub map: Map,
    pub file: Option<File>,
    pub origin: Origin,
    pub notes: Vec<String>,
    /// There is none if the input cannot be read twice.
    pub reading: Option<Reading>,
}

/// How a map was last read or saved, and what its file then said. Whatever the screen now has
/// instead was chosen there.
#[derive(Clone)]
pub struct Reading {
    pub reader: Reader,
    pub format: Format,
    /// The file and those that it names. What was pasted or piped in has none.
    pub stamps: Stamps,
    pub values: Vec<Value>,
    /// Why the map would have been refused, if the user has yet to settle the meanings.
    pub doubt: Option<ReadError>,
    pub ends: Ends,
    pub rules: Rules,
    pub question: Option<Question>,
    /// The endpoints that the screen would then have shown, if none had been on a wall.
    pub wanted_ends: Ends,
}

impl Input {
    /// Reads the map, with a guess at any values that are in doubt.
    pub fn parse(self, options: &ReadOptions) -> Result<Parsed, ReadError> {
        let read = |options: &ReadOptions| match &self {
            Self::File(path) => formats::open(path, options),
            Self::Bytes(bytes) => formats::read(&bytes[..], options),
        };
        // A named pipe cannot be read twice.
        let can_repeat = self.path().is_none_or(Path::is_file);
        // A file that is saved while it is being read must count as changed.
        let before = Stamps::of(self.path());
        let mut options = options.clone();
        let (opened, doubt) = match read(&options) {
            Err(error) if error.kind() == ReadErrorKind::Values && can_repeat => {
                options = LegendFlags::of(error.values()).apply(&options, error.values());
                (read(&options).map_err(|_| error.clone())?, Some(error))
            }
            opened => (opened?, None),
        };
        let files = if self.path().is_some() { opened.files() } else { &[] };
        let stamps = Stamps::of(files).as_in(&before);
        Ok(Parsed { opened, doubt, again: can_repeat.then_some((self, options, stamps)) })
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

impl Reader {
    pub fn load(&self) -> Result<Loaded> {
        self.input.clone().parse(&self.options)?.load(self.overrides.clone())
    }

    /// The same for a file that has changed. The only notes are on links that the change has shut.
    pub fn reload(&self) -> Result<Loaded> {
        let loaded = self.load()?;
        let notes = self.overrides.check_links(&loaded.map);
        Ok(Loaded { notes: notes.unwrap_or_else(|error| vec![format!("{error:#}")]), ..loaded })
    }
}

impl Parsed {
    /// What was read from a stream that was not kept.
    pub fn once(opened: Opened) -> Self {
        Self { opened, doubt: None, again: None }
    }

    pub fn load(self, overrides: Overrides) -> Result<Loaded> {
        let Self { opened, doubt, again } = self;
        let (format, values) = (opened.format(), opened.values().to_vec());
        let (origin, notes) = (Origin::of(&opened), advice::notes(&opened));
        let path = again.as_ref().and_then(|(input, ..)| input.path());
        let file = path.map(|path| File::opened(path.to_owned(), format));
        let map = overrides.apply(opened.into_map(), &values)?;
        let reading = again.map(|(input, options, stamps)| Reading {
            values,
            doubt,
            ..Reading::new(Reader { input, options, overrides }, format, stamps, &map)
        });
        Ok(Loaded { map, file, origin, notes, reading })
    }
}

impl Reading {
    fn new(reader: Reader, format: Format, stamps: Stamps, map: &Map) -> Self {
        Self {
            reader,
            format,
            stamps,
            values: Vec::new(),
            doubt: None,
            ends: Ends::of(map),
            rules: map.rules(),
            question: map.question(),
            wanted_ends: Ends::of(map),
        }
    }

    /// For a map that has just been saved in this format, which needs no flags to read it.
    pub fn of_saved(path: &Path, format: Format, map: &Map) -> Self {
        let (input, stamps) = (Input::File(path.to_owned()), Stamps::of([path]));
        let reader = Reader { input, options: Default::default(), overrides: Default::default() };
        let reading = Self::new(reader, format, stamps, map);
        match format {
            Format::MovingAi => Self { rules: Diagonal::BothFree.into(), ..reading },
            _ => reading,
        }
    }

    /// Whether the meanings of its values can be changed. A map of our own needs no legend.
    pub fn has_legend(&self) -> bool {
        self.format != Format::Native && !self.values.is_empty()
    }

    /// Whether the first rows of its file would pass for a whole map, since it states no size.
    pub fn can_be_cut_short(&self) -> bool {
        matches!(self.format, Format::Text | Format::Matrix)
    }
}

/// Reads a file that was asked for on screen. The flags were given for another, so they do not
/// apply to a map of our own, and the layer and the level may be missing.
pub fn open_later(path: &Path, options: &ReadOptions) -> Result<Parsed, ReadError> {
    let parse = |options| Input::File(path.to_owned()).parse(options);
    let (first, plain) = (parse(options), ReadOptions::default());
    let is_misled = match &first {
        Ok(parsed) => parsed.opened.format() == Format::Native,
        Err(error) => matches!(error.kind(), ReadErrorKind::Layer | ReadErrorKind::Level),
    };
    if is_misled && *options != plain && path.is_file() { parse(&plain) } else { first }
}
