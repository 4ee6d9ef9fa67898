//! Reading and writing maps. A file's format is recognised from its content, never its name.
//!
//! Reading has three stages. Bytes become text or an image; the format's reader finds a grid of
//! values in that; and the legend, which [`ReadOptions`] can change, turns the values into cells.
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

// Bytes to text.
mod recognise;
mod scanner;
mod serial;
mod source;

// One reader a format. Each yields a sheet of values.
mod header;
#[cfg(feature = "images")]
mod image;
#[cfg(feature = "levels")]
mod levels;
mod moving_ai;
mod native;
#[cfg(feature = "ros")]
mod ros;
mod rows;
mod sheet;
mod spelling;
mod text;
mod thousands;
mod value;

// Values to cells.
mod legend;

// Files that are not maps.
#[cfg(feature = "cli")]
mod answer;
#[cfg(feature = "cli")]
mod class_list;
mod path;
mod scenario;
#[cfg(feature = "cli")]
mod table;
mod trace;

// What the readers take and give.
mod cell_names;
mod error;
pub(crate) mod link_text;
mod map;
mod note;
mod opened;
mod options;
mod pixel_frame;
mod place;
pub(crate) mod words;

use std::{fs::File, io::Read, path::Path};

#[cfg(feature = "cli")]
pub(crate) use answer::{Row, WrittenSearch, read_answer};
pub(crate) use cell_names::{CellNames, Naming};
#[cfg(feature = "cli")]
pub(crate) use class_list::{Student, file_stem, read_class_list};
pub use error::{ReadError, ReadErrorKind, WriteError};
use legend::Legend;
pub use map::Map;
pub(crate) use map::Question;
pub use moving_ai::{lost_in_moving_ai, write_moving_ai};
pub use native::write_native;
pub use note::{Note, Remedy};
pub use opened::{Format, Opened};
pub use options::ReadOptions;
pub use path::{Axes, read_path};
#[cfg(feature = "cli")]
pub(crate) use path::{read_path_from, read_path_on};
pub use pixel_frame::PixelFrame;
pub use scenario::{ScenarioRow, read_scenario};
use sheet::Sheet;
use source::Source;
pub use trace::{Trace, read_trace};
pub use value::{Meaning, Value};

/// Reads the map in the file at `path`. The files that it names are looked for beside it.
///
/// # Errors
///
/// The file cannot be read, is in no known format, is broken or ambiguous, or is past the limits
/// of [`Size`](crate::grid::Size).
pub fn open(path: &Path, options: &ReadOptions) -> Result<Opened, ReadError> {
    if path.is_dir() {
        return Err(ReadError::new("this is a folder; name a map file in it"));
    }
    check_not_ros_image(path, options)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut opened = read_in(folder, &mut File::open(path)?, options)?;
    opened.files.insert(0, path.to_owned());
    Ok(opened)
}

/// Refuses the image of a ROS map, whose unknown space would pass for free ground, unless the
/// options say what its walls are.
fn check_not_ros_image(path: &Path, options: &ReadOptions) -> Result<(), ReadError> {
    let is_its_map = |yaml: &Path| -> Result<bool, ReadError> {
        let (mut source, mut magic) = (Source::new(source::open_named(yaml)?)?, Vec::new());
        source::open_named(path)?.take(recognise::MAGIC_LENGTH).read_to_end(&mut magic)?;
        Ok(recognise::is_image(&magic) && recognise::format(source.peek()?.text)?.0 == Format::Ros)
    };
    let is_explained = options.threshold.is_some()
        || options.legend.iter().any(|it| matches!(it.0, Meaning::Wall | Meaning::Floor));
    let mut yamls = ["yaml", "yml"].into_iter().map(|extension| path.with_extension(extension));
    yamls.find(|yaml| !is_explained && is_its_map(yaml).unwrap_or(false)).map_or(Ok(()), |yaml| {
        Err(ReadError::new(format!("this is the image of a ROS map; open {}", yaml.display()))
            .with_remedy(Remedy::Threshold(Some(128)), "reads it as a plain image"))
    })
}

/// Reads a map from a stream, which needs no buffer of its own.
///
/// A ROS map or a level makes this open the files that it names, from the current folder.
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
    let legend = &Legend::new(options);
    let mut magic = Vec::new();
    reader.take(recognise::MAGIC_LENGTH).read_to_end(&mut magic)?;
    let reader = &mut magic.as_slice().chain(reader);
    let mut sheet: Sheet = if recognise::is_image(&magic) {
        cfg_select! {
            feature = "images" => image::read(reader, legend)?,
            _ => Err(missing_feature("an image", "images"))?,
        }
    } else {
        read_text(folder, Source::new(reader)?, legend)?
    };

    let (format, is_image) = (sheet.format, sheet.format == Format::Image);
    let has_layers = matches!(format, Format::Tiled | Format::Ldtk | Format::Text);
    for (option, is_ignored) in [
        (Remedy::Invert, options.invert && !is_image),
        (Remedy::Threshold(None), options.threshold.is_some() && !is_image),
        (Remedy::CellSize(None), options.cell_size.is_some() && !is_image),
        (Remedy::Layer, options.layer.is_some() && !has_layers),
        (Remedy::Lines(None), options.lines.is_some() && format != Format::Text),
        (Remedy::CostsAsWritten, options.costs_as_written && format != Format::Text),
        (Remedy::Level, options.level.is_some() && format != Format::Ldtk),
    ] {
        let note = Note::from("an option does not apply to this kind of file");
        sheet.facts.notes.extend(is_ignored.then(|| note.with_remedy(option, "was ignored")));
    }
    legend::apply(sheet, legend)
}

#[cfg_attr(not(any(feature = "ros", feature = "levels")), expect(unused_variables))]
fn read_text(folder: &Path, mut source: Source, legend: &Legend) -> Result<Sheet, ReadError> {
    let (format, above) = recognise::format(source.peek()?.text)?;
    let titles = text::Skipped::of(source.take(above)).note();
    let mut sheet = match format {
        Format::Native => native::read(&mut source)?,
        Format::MovingAi => moving_ai::read(&mut source)?,
        Format::Ros => cfg_select! {
            feature = "ros" => ros::read(&mut source, folder)?,
            _ => Err(missing_feature("a ROS map", "ros"))?,
        },
        Format::Tiled | Format::Ldtk => cfg_select! {
            feature = "levels" => levels::read(source, format, folder, legend)?,
            _ => Err(missing_feature("a game level", "levels"))?,
        },
        _ => text::read(source, legend)?,
    };
    sheet.facts.notes.extend(titles);
    Ok(sheet)
}

#[cfg(not(all(feature = "ros", feature = "levels")))]
fn missing_feature(file: &str, feature: &str) -> ReadError {
    ReadError::new(format!(
        "this is {file}; to read it, build pathlight with the `{feature}` feature"
    ))
}
