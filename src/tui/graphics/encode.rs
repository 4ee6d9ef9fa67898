//! Pixels as the escape sequences of a terminal's protocol.

use anyhow::Result;
use crossterm::cursor::MoveTo;
use image::{Rgba, RgbaImage};
use ratatui::layout::Rect;
use ratatui_image::picker::cap_parser::Parser;
use ratatui_image::protocol::{Protocol as Encoded, iterm2::Iterm2, kitty::Kitty, sixel::Sixel};

use super::sixel;
use super::support::{Protocol, Support};
use crate::picture::Pixels;

/// Encodes the pixels that go at the top left of `area`, which they need not fill. `slot` tells
/// apart the pictures that are on screen together.
pub fn encode(pixels: &Pixels, area: Rect, slot: u8, support: Support) -> Result<Encoded> {
    let Support { protocol, character, is_tmux } = support;
    let size = area.as_size();
    // The drawing of the frame goes on as if one character had been written.
    let after = MoveTo(area.x + 1, area.y);
    Ok(match protocol {
        Protocol::Sixel => {
            let (start, escape, end) = Parser::tmux_start_escape_end(is_tmux);
            let data =
                format!("{start}{}{end}{after}", sixel::encode(pixels).replace('\x1b', escape));
            Encoded::Sixel(Sixel { data, size, is_tmux })
        }
        Protocol::Iterm2 => {
            let image = padded(pixels, pixels.width as u32, pixels.height as u32);
            let encoded = Iterm2::new(image.into(), size, is_tmux)?;
            Encoded::ITerm2(Iterm2 { data: format!("{}{after}", encoded.data), ..encoded })
        }
        Protocol::Kitty => {
            // The terminal scales a picture to its area, and a new one replaces that of its id.
            let [width, height] = character.map(u32::from);
            let image =
                padded(pixels, width * u32::from(area.width), height * u32::from(area.height));
            let id = std::process::id() << 8 | u32::from(slot);
            let (compress, share_memory) = (true, false);
            Encoded::Kitty(Kitty::new(image.into(), size, id, is_tmux, compress, share_memory)?)
        }
    })
}

/// The pixels, with transparent ones to their right and below them.
fn padded(pixels: &Pixels, width: u32, height: u32) -> RgbaImage {
    let mut image = RgbaImage::new(width, height);
    for (row, colours) in image.rows_mut().zip(pixels.colours.chunks(pixels.width)) {
        for (pixel, &[red, green, blue]) in row.zip(colours) {
            *pixel = Rgba([red, green, blue, u8::MAX]);
        }
    }
    image
}
