//! A page as a PNG picture.

use std::io::Write;

use anyhow::Result;
use png::{ColorType, Encoder};

use crate::picture::{Bounds, Page};

pub(super) const BOUNDS: Bounds = Bounds { wanted: 1600, most: 4096 };

pub(super) fn write(out: &mut dyn Write, page: &Page) -> Result<()> {
    let pixels = page.draw(page.last_step())?.pixels()?;
    let mut encoder = Encoder::new(out, pixels.width.try_into()?, pixels.height.try_into()?);
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.colours.as_flattened())?;
    Ok(writer.finish()?)
}
