//! Files that are named on the command line, where `-` is standard input or output.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::export::Origin;
use crate::formats::Opened;

/// Whether a file's name stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Refuses to read two files from standard input, where the first would leave nothing.
pub fn check_one_pipe<'a>(files: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let piped = files.into_iter().filter(|file| is_standard_stream(file));
    ensure!(piped.count() <= 1, "only one file can be read from standard input");
    Ok(())
}

/// A file's name for a message.
pub fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// The files that the map at `path` was read from.
pub fn origin(path: &Path, opened: &Opened) -> Origin {
    if is_standard_stream(path) { Origin::of_standard_input(opened) } else { Origin::of(opened) }
}

/// Opens a file or, for `-`, standard input.
pub fn open_input(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
