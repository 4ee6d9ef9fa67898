//! Reading a pasted map, or the name of one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::complete::expand_home;
use crate::formats::ReadOptions;
use crate::tui::dropped;
use crate::tui::reading::{Input, Parsed};

const NOT_A_MAP: &str = "The paste is not a map, so nothing changed";

/// The file that a paste names. That is how a file arrives that was dropped on the terminal.
pub fn file(text: &str) -> Option<PathBuf> {
    let line = Some(text.trim()).filter(|line| !line.contains(['\r', '\n']))?;
    let names = [line.to_owned(), dropped::unquoted(line)];
    names.iter().map(|name| expand_home(Path::new(name))).find(|path| path.is_file())
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Parsed> {
    let parsed = Input::Bytes(text.as_bytes().into()).parse(options).context(NOT_A_MAP)?;
    let (map, size) = (parsed.opened.map(), parsed.opened.map().grid().size());
    // As a file, a number or a cell such as `12,7` would be a map of one row.
    let is_stray = !text.trim().contains(['\r', '\n']) && size.height() == 1;
    ensure!(!is_stray || map.start().and(map.goal()).is_some(), NOT_A_MAP);
    // A guess would make a map of any few words, but the symbols of a real map recur.
    let is_words = parsed.doubt.is_some() && 3 * parsed.opened.values().len() > size.area();
    ensure!(!is_words, NOT_A_MAP);
    Ok(parsed)
}
