//! The files that a map came from, which no other format may replace.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::destination::is_standard_input;
use crate::formats::{Format, Opened};
use crate::scene::words::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    format: Format,
    /// Canonical, so that a link or another spelling of a name is recognised.
    files: Vec<PathBuf>,
    /// Whether the map was read from standard input, which may be redirected from a file.
    is_redirected: bool,
}

impl Origin {
    pub fn of(opened: &Opened) -> Self {
        let files = opened.files().iter().filter_map(|file| fs::canonicalize(file).ok());
        Self { format: opened.format(), files: files.collect(), is_redirected: false }
    }

    /// For a map that was read from standard input.
    pub fn of_standard_input(opened: &Opened) -> Self {
        Self { is_redirected: true, ..Self::of(opened) }
    }

    /// Refuses `path` if it is one of the files, unless it is to get a map in the same format.
    ///
    /// `written` is the [`saved_format`](super::saved_format) of a save, or the
    /// [`map_format`](super::map_format) of an export.
    pub fn protect(&self, path: &Path, written: Option<Format>) -> Result<()> {
        let is_source = fs::canonicalize(path).is_ok_and(|path| self.files.contains(&path))
            || self.is_redirected && is_standard_input(path);
        if is_source && written != Some(self.format) {
            bail!(
                "{} holds the {} that was opened, and would be replaced by another format; \
                 choose another name",
                printable(path.display()),
                self.format
            );
        }
        Ok(())
    }
}
