//! Pixels as the escape sequences of a terminal's protocol.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::cursor::MoveTo;
use png::{ColorType, Compression, Encoder, Filter};
use ratatui::layout::Position;

use super::support::{Protocol, Support};
use super::{kitty, sixel};
use crate::picture::Pixels;

/// The sequence that shows the pixels with their top left at `place`. Only kitty needs the `id`.
pub fn encode(pixels: &Pixels, place: Position, id: u32, support: Support) -> Result<String> {
    let picture = match support.protocol {
        Protocol::Sixel => sixel::encode(pixels),
        Protocol::Iterm2 => iterm2(pixels)?,
        Protocol::Kitty => kitty::show(id, &BASE64_STANDARD.encode(png(pixels)?)),
    };
    Ok(format!("{}{}", MoveTo(place.x, place.y), support.addressed(picture)))
}

fn iterm2(pixels: &Pixels) -> Result<String> {
    let (Pixels { width, height, .. }, png) = (pixels, png(pixels)?);
    Ok(format!(
        "\x1b]1337;File=inline=1;size={};width={width}px;height={height}px;doNotMoveCursor=1:{}\x07",
        png.len(),
        BASE64_STANDARD.encode(&png)
    ))
}

fn png(pixels: &Pixels) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, pixels.width.try_into()?, pixels.height.try_into()?);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    // Most of a map's rows are much like the one above, and this filter is the quickest to undo.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.colours.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
