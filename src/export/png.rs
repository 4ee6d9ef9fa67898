//! A scene as a PNG picture.

use std::io::Write;

use anyhow::Result;
use png::{ColorType, Encoder};

use super::canvas::Canvas;
use super::layout::{Bounds, Layout};
use crate::scene::{Scene, Theme};

const BOUNDS: Bounds = Bounds { wanted: 1600, most: 4096 };

pub(super) fn write(out: &mut dyn Write, scene: &Scene, theme: Theme) -> Result<()> {
    let layout = Layout::new(scene.grid.size(), BOUNDS);
    let mut canvas = Canvas::new(layout, theme);
    let pixels = canvas.paint(scene);

    let mut encoder = Encoder::new(out, layout.width().try_into()?, layout.height().try_into()?);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(canvas.palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
