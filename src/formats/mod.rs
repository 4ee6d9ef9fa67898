//! Reading and writing maps. A file's format is recognised from its content, never its name.
//!
//! ```
//! use pathlight::formats::{self, Format, ReadOptions};
//! use pathlight::grid::Point;
//!
//! let opened = formats::read("S.#\n..G\n".as_bytes(), &ReadOptions::default())?;
//! assert_eq!(opened.format(), Format::Text);
//! assert_eq!(opened.map().goal(), Some(Point::new(2, 1)));
//!
//! let error = formats::read("S.#\n.?G\n".as_bytes(), &ReadOptions::default()).unwrap_err();
//! assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
//! # Ok::<(), formats::ReadError>(())
//! ```

mod decode;
mod error;
mod map;
mod moving_ai;
mod native;
mod opened;
mod options;
mod rows;
mod source;
mod text;

use std::{fs::File, io::Read, path::Path};

pub use error::{ReadError, WriteError};
pub use map::Map;
pub use moving_ai::{lost_in_moving_ai, write_moving_ai};
pub use native::write_native;
pub use opened::{Format, Opened};
pub use options::ReadOptions;
use source::Source;

/// Reads the map in the file at `path`.
pub fn open(path: &Path, options: &ReadOptions) -> Result<Opened, ReadError> {
    read(File::open(path)?, options)
}

/// Reads a map from a stream, which needs no buffer of its own.
pub fn read(mut reader: impl Read, options: &ReadOptions) -> Result<Opened, ReadError> {
    let source = &mut Source::new(&mut reader)?;
    let mut opened = if source.head().lines().next().and_then(native::version).is_some() {
        Opened::new(native::read(source)?, Format::Native)
    } else if moving_ai::begins(source.head()) {
        Opened::new(moving_ai::read(source)?, Format::MovingAi)
    } else {
        Opened::new(text::read(source)?, Format::Text)
    };
    if options.walls.is_some() {
        opened.note("--walls was ignored: it applies to matrices and text mazes");
    }
    if options.invert {
        opened.note("--invert was ignored: it applies to images");
    }
    Ok(opened)
}
