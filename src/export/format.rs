//! The table of extensions.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};

use super::{Subject, costs, csv, markdown, png, posthoc, svg};
use crate::formats;
use crate::picture::{Bounds, Page};
use crate::scene::{Moment, Overlay, Scene, words::printable};

/// A kind of file, by what it needs.
#[derive(Clone, Copy)]
pub(super) enum Format {
    /// The map itself. No search runs.
    Map,
    /// One scene, which may be a bare map.
    Picture(Bounds, fn(&mut dyn Write, &Page) -> Result<()>),
    /// A picture of each step of a search.
    Animation,
    /// Every step of a search, up to and including the given one.
    Search(fn(&mut dyn Write, &Scene, Moment, &Subject) -> Result<()>),
    /// The cost of each cell in a field or a range. No search runs.
    Costs(WriteCosts),
}

pub(super) type WriteCosts = fn(&mut dyn Write, &Scene, &Subject) -> io::Result<()>;

const FORMATS: &[(&str, Format)] = &[
    (".png", Format::Picture(png::BOUNDS, png::write)),
    (".svg", Format::Picture(svg::BOUNDS, svg::write)),
    (".gif", Format::Animation),
    (".csv", Format::Search(|out, _, last, subject| csv::write(out, last, subject.map.naming()))),
    (".md", Format::Search(markdown::write)),
    (
        ".trace.json",
        Format::Search(|out, scene, last, subject| posthoc::write(out, scene, last, subject.theme)),
    ),
    (".txt", Format::Map),
    (".map", Format::Map),
];

impl Format {
    /// What takes the place of the step table in a file with this extension, if anything does.
    pub fn costs(extension: &str, subject: &Subject) -> Option<WriteCosts> {
        match extension {
            ".csv" if subject.overlay == Overlay::Field => Some(costs::write_field),
            ".csv" if subject.is_range_alone() => Some(costs::write_range),
            ".md" if subject.is_range_alone() => Some(markdown::write_range),
            _ => None,
        }
    }

    /// The extension that `path` ends in, and the format that `subject` gets there.
    pub fn for_subject(path: &Path, subject: &Subject) -> Result<(&'static str, Self)> {
        let (extension, format) = Self::of(path)?;
        Ok((extension, Self::costs(extension, subject).map_or(format, Self::Costs)))
    }

    /// The extension that `path` ends in, and its format.
    pub fn of(path: &Path) -> Result<(&'static str, Self)> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        if let Some(&known) = FORMATS.iter().find(|(extension, _)| name.ends_with(extension)) {
            return Ok(known);
        }
        bail!("{}: the name must end in one of {}", printable(path.display()), extensions())
    }
}

/// The known extensions, separated by spaces.
pub fn extensions() -> String {
    FORMATS.iter().map(|&(extension, _)| extension).collect::<Vec<_>>().join(" ")
}

/// Refuses to put a map's text in a file that is named as a picture, a table or a trace.
pub fn check_map_name(path: &Path) -> Result<()> {
    if let Ok((extension, Format::Picture(..) | Format::Animation | Format::Search(_))) =
        Format::of(path)
    {
        let name = printable(path.display());
        bail!(
            "{name}: a map is saved as .txt or .map; for {extension} use `pathlight export`, or x"
        );
    }
    Ok(())
}

/// Refuses a name whose extension is unknown, and lists the known ones.
pub fn check_name(path: &Path) -> Result<()> {
    Format::of(path).map(drop)
}

/// Whether a file of this name shows the search between the endpoints, or cannot do without one.
pub fn shows_search(path: &Path, subject: &Subject) -> bool {
    match Format::for_subject(path, subject) {
        Ok((_, Format::Search(_))) => true,
        Ok((_, Format::Animation)) => !subject.is_range_alone(),
        Ok((_, Format::Picture(..))) => subject.map.start().and(subject.map.goal()).is_some(),
        _ => false,
    }
}

/// Whether a file of this name is a picture of one step.
pub fn is_still(path: &Path) -> bool {
    matches!(Format::of(path), Ok((_, Format::Picture(..))))
}

/// Whether a file of this name has colours.
pub fn has_theme(path: &Path) -> bool {
    is_picture(path) || matches!(Format::of(path), Ok((".trace.json", _)))
}

/// Whether a file of this name is a picture, still or animated, which can show two searches.
pub fn is_picture(path: &Path) -> bool {
    matches!(Format::of(path), Ok((_, Format::Picture(..) | Format::Animation)))
}

/// The format of a file of this name, if it gets the map itself.
pub fn map_format(path: &Path) -> Option<formats::Format> {
    matches!(Format::of(path), Ok((_, Format::Map))).then(|| saved_format(path))
}

/// The format that [`save_map`](super::save_map) gives a file of this name.
pub fn saved_format(path: &Path) -> formats::Format {
    let is_moving_ai = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("map"));
    if is_moving_ai { formats::Format::MovingAi } else { formats::Format::Native }
}
