//! The map itself, as a file.

use std::path::Path;

use anyhow::{Result, bail};

use super::{check_map_name, map_format, saved_format, would_replace, write_atomically};
use crate::formats::{self, Format, Map, ReadOptions};
use crate::scene::words::printable;

/// Refuses to put a map in the place of something else, such as a program or a photograph.
///
/// A name that ends in `.txt` or `.map` asks for a map, and so may replace anything.
pub fn check_map_target(path: &Path) -> Result<()> {
    check_map_name(path)?;
    let has_content = would_replace(path) && path.metadata().is_ok_and(|file| file.len() > 0);
    if has_content && map_format(path).is_none() && !holds_only_a_map(path) {
        bail!(
            "{} holds something other than a saved map, and would be lost; \
             choose another name, such as one that ends in .txt",
            printable(path.display())
        );
    }
    Ok(())
}

/// That a file opens as a map is not enough: so does any image, and a program with a list in it.
fn holds_only_a_map(path: &Path) -> bool {
    formats::open(path, &ReadOptions::default()).is_ok_and(|opened| match opened.format() {
        Format::Native | Format::MovingAi => true,
        // A note means that the reader skipped or assumed something.
        Format::Text => opened.notes().is_empty(),
        _ => false,
    })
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
