//! The map itself, as a file.

use std::path::Path;

use anyhow::Result;
use pathlight::formats::{self, Format, Map};

use super::write_atomically;

/// The format that [`save_map`] gives a file of this name.
pub fn saved_format(path: &Path) -> Format {
    let is_moving_ai = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("map"));
    if is_moving_ai { Format::MovingAi } else { Format::Native }
}

/// Saves `map`, and says what the file's format could not keep.
pub fn save_map(path: &Path, map: &Map) -> Result<Option<String>> {
    if saved_format(path) == Format::MovingAi {
        write_atomically(path, |out| Ok(formats::write_moving_ai(map, out)?))?;
        Ok(formats::lost_in_moving_ai(map))
    } else {
        write_atomically(path, |out| Ok(formats::write_native(map, out)?))?;
        Ok(None)
    }
}
