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

// One file a format.
#[cfg(feature = "images")]
mod image;
mod lists;
mod matrix;
mod moving_ai;
mod native;
#[cfg(feature = "ros")]
mod ros;
mod text;

// What the formats share.
mod decode;
mod document;
mod error;
mod header;
mod legend;
mod map;
mod opened;
mod options;
mod path;
mod recognise;
mod rows;
mod scenario;
mod sheet;
mod source;
mod title;

use std::{fs::File, io::Read, path::Path};

pub use error::{ReadError, WriteError};
use legend::Legend;
pub use map::Map;
pub use moving_ai::{lost_in_moving_ai, write_moving_ai};
pub use native::write_native;
pub use opened::{Format, Opened};
pub use options::ReadOptions;
pub use path::{Axes, read_path};
use recognise::Layout;
pub use scenario::{Problem, read_scenario};
use source::Source;

/// Reads the map in the file at `path`. A ROS map's image is looked for beside that file.
///
/// # Errors
///
/// The file cannot be read, is in no known format, is broken or ambiguous, or is past the limits
/// of [`Size`](crate::grid::Size).
pub fn open(path: &Path, options: &ReadOptions) -> Result<Opened, ReadError> {
    if path.is_dir() {
        return Err(ReadError::new("this is a folder; name a map file in it"));
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut opened = read_in(folder, &mut File::open(path)?, options)?.with_file(path.to_owned());
    let yaml = path.with_extension("yaml");
    if opened.format() == Format::Image && yaml.is_file() {
        // As a plain image, a ROS map's unknown space would pass for free ground.
        opened.note(format!("read as a plain image; for a ROS map, open {}", yaml.display()));
    }
    Ok(opened)
}

/// Reads a map from a stream, which needs no buffer of its own.
///
/// A ROS map's YAML makes this open the image that it names, from the current folder.
///
/// # Errors
///
/// As for [`open`].
///
/// ```
/// use pathlight::formats::{self, ReadOptions};
///
/// let matrix = "[[1, 0, 1], [1, 1, 5]]";
/// let opened = formats::read(matrix.as_bytes(), &ReadOptions::default().walls("0"))?;
/// assert_eq!(opened.map().grid().walls(), 1);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn read(mut reader: impl Read, options: &ReadOptions) -> Result<Opened, ReadError> {
    read_in(Path::new(""), &mut reader, options)
}

fn read_in(
    folder: &Path,
    reader: &mut dyn Read,
    options: &ReadOptions,
) -> Result<Opened, ReadError> {
    let mut magic = Vec::new();
    reader.take(recognise::MAGIC_LENGTH).read_to_end(&mut magic)?;
    let reader = &mut magic.as_slice().chain(reader);
    let mut opened = if recognise::is_image(&magic) {
        cfg_select! {
            feature = "images" => image::read(reader, options.invert)?,
            _ => Err(missing_feature("an image", "images"))?,
        }
    } else {
        read_text(folder, &mut Source::new(reader), options)?
    };

    let format = opened.format();
    if options.walls.is_some() && !matches!(format, Format::Text | Format::Matrix) {
        opened.note(format!(
            "--walls was ignored: it is for matrices and text mazes, not this {format}"
        ));
    }
    if options.invert && format != Format::Image {
        opened.note(format!("--invert was ignored: it is for images, not this {format}"));
    }
    if opened.map().grid().walls() == opened.map().grid().size().area() {
        opened.note("every cell is a wall");
    }
    Ok(opened)
}

#[cfg_attr(not(feature = "ros"), expect(unused_variables, reason = "only a ROS map has a folder"))]
fn read_text(
    folder: &Path,
    source: &mut Source,
    options: &ReadOptions,
) -> Result<Opened, ReadError> {
    let legend = &Legend::new(options.walls.as_deref());
    let (layout, titles) = recognise::layout(source, legend)?;
    let mut opened = match layout {
        Layout::Native => Opened::new(native::read(source)?, Format::Native),
        Layout::MovingAi => Opened::new(moving_ai::read(source)?, Format::MovingAi),
        Layout::Text => text::read(source, legend)?,
        Layout::Matrix(separator) => matrix::read(source, separator, legend)?,
        Layout::Lists(opening) => lists::read(source, opening, legend)?,
        Layout::Ros => cfg_select! {
            feature = "ros" => ros::read(source, folder)?,
            _ => Err(missing_feature("a ROS map", "ros"))?,
        },
    };
    if let Some(note) = titles.note() {
        opened.note(note);
    }
    Ok(opened)
}

#[cfg(not(feature = "ros"))]
fn missing_feature(file: &str, feature: &str) -> ReadError {
    ReadError::new(format!(
        "this is {file}; to read it, build pathlight with the `{feature}` feature"
    ))
}
