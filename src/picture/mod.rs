//! A scene as shapes and pixels, for exports and for the screen's graphics.
//!
//! A [`Plot`] draws a scene through a [`Viewport`] as the [`Shape`]s of a [`Picture`], and a
//! [`Page`] lays plots out with rulers, a colour key and a caption. SVG writes the shapes as they
//! are. For everything else they become [`Pixels`], and those become [`Indexed`] where a format
//! allows few colours.

mod area;
mod canvas;
mod caption;
mod colour_key;
mod fills;
mod font;
mod indexed;
mod mosaic;
mod numbers;
mod page;
mod passages;
mod plot;
mod range;
mod routes;
mod rulers;
mod shape;
mod signs;
mod viewport;
mod worksheet;

pub use area::Area;
pub use canvas::Pixels;
pub use indexed::Indexed;
pub use mosaic::Mosaic;
pub use numbers::ShownNumbers;
pub use page::{Bounds, Page, Panel, Style};
pub use plot::Plot;
pub use shape::{Anchor, Picture, Shape, Text};
pub use viewport::Viewport;
pub use worksheet::Worksheet;

use crate::OutOfMemory;

/// `length` copies of a value, for a buffer that may take tens of megabytes.
fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, value);
    Ok(items)
}
