//! Reading a pasted map.

use anyhow::{Context, Result, ensure};
use pathlight::formats::{self, Opened, ReadOptions};

const NOT_A_MAP: &str = "The paste is not a map, so nothing changed";

pub fn read(text: &str, options: &ReadOptions) -> Result<Opened> {
    let opened = formats::read(text.as_bytes(), options).context(NOT_A_MAP)?;
    // As a file, a number or a cell such as `12,7` would be a map of one row.
    let (map, is_one_line) = (opened.map(), !text.trim().contains(['\r', '\n']));
    let is_stray = is_one_line && map.grid().size().height() == 1;
    ensure!(!is_stray || map.start().and(map.goal()).is_some(), NOT_A_MAP);
    Ok(opened)
}
