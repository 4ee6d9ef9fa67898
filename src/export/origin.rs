//! The files that were read or named, which must not be written over.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::destination::{is_standard_input, would_replace};
use crate::formats::{self, Format, Opened, ReadOptions};
use crate::scene::words::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    format: Format,
    /// The map's own file and those that it names.
    files: Files,
    /// What was read beside the map, such as a path or a trace.
    inputs: Files,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Files {
    /// Canonical, so that a link or another spelling of a name is recognised.
    paths: Vec<PathBuf>,
    /// Whether one is standard input, which may be redirected from a file.
    has_standard_input: bool,
}

impl Files {
    fn of<'a>(names: impl IntoIterator<Item = &'a Path>) -> Self {
        let mut files = Self::default();
        for name in names {
            files.has_standard_input |= name == "-";
            files.paths.extend(fs::canonicalize(name));
        }
        files
    }

    fn contains(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| self.paths.contains(&path) && would_replace(&path))
            || self.has_standard_input && is_standard_input(path)
    }
}

/// Refuses `path` if it is one of `inputs`, in which `-` is standard input.
pub fn protect_inputs<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    refuse_input(path, &Files::of(inputs))
}

fn refuse_input(path: &Path, inputs: &Files) -> Result<()> {
    if inputs.contains(path) {
        bail!("{} is an input, and would be lost; choose another name", printable(path.display()));
    }
    Ok(())
}

impl Origin {
    pub fn of(opened: &Opened) -> Self {
        let files = Files::of(opened.files().iter().map(PathBuf::as_path));
        Self { format: opened.format(), files, inputs: Files::default() }
    }

    /// For a map that was read from standard input.
    pub fn of_standard_input(opened: &Opened) -> Self {
        let mut origin = Self::of(opened);
        origin.files.has_standard_input = true;
        origin
    }

    /// Also protects these files, in which `-` is standard input.
    pub fn with_inputs<'a>(self, inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        Self { inputs: Files::of(inputs), ..self }
    }

    /// Refuses `path` if it is one of the files, unless it is to get the map in a format that keeps
    /// all that it holds.
    ///
    /// `written` is the [`saved_format`](super::saved_format) of a save, or the
    /// [`map_format`](super::map_format) of an export.
    pub fn protect(&self, path: &Path, written: Option<Format>) -> Result<()> {
        refuse_input(path, &self.inputs)?;
        let loss = match written {
            _ if !self.files.contains(path) => return Ok(()),
            _ if written != Some(self.format) => "be replaced by another format",
            Some(Format::MovingAi) if !is_as_saved(path) => "keep only its walls and floor",
            _ => return Ok(()),
        };
        let (name, format) = (printable(path.display()), self.format);
        bail!(
            "{name} belongs to the {format} that was opened, and would {loss}; choose another name"
        )
    }
}

/// Whether a Moving AI map is just what saving it would write, with no trees, swamps or water.
fn is_as_saved(path: &Path) -> bool {
    let (mut saved, opened) = (Vec::new(), formats::open(path, &ReadOptions::default()));
    opened.is_ok_and(|opened| formats::write_moving_ai(opened.map(), &mut saved).is_ok())
        && fs::read(path).is_ok_and(|file| file.iter().filter(|&&byte| byte != b'\r').eq(&saved))
}
