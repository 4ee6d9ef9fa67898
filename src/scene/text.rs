//! A scene as lines of text, for commands that print a map.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::style::{Attribute, Color, Colors, SetAttribute, SetColors};

use super::ink::plain;
use super::{Ink, Raster, Scene, Square, Theme, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    /// Every cell as one ASCII character, for a file or a pipe.
    Plain,
    /// As on screen, scaled down if the terminal is too narrow.
    Terminal { theme: Theme, columns: usize },
}

impl TextStyle {
    /// How a square looks in this style, for a colour key.
    pub fn sample(self, square: impl Into<Square>) -> String {
        let (square, mut bytes) = (square.into(), Vec::new());
        match self {
            Self::Plain => return plain(square).to_string(),
            Self::Terminal { theme, .. } => write_inks(&mut bytes, theme.swatch(square)).ok(),
        };
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

pub fn write_text(out: &mut impl Write, scene: &Scene, style: TextStyle) -> io::Result<()> {
    let size = scene.grid.size();
    let TextStyle::Terminal { theme, columns } = style else {
        for band in Raster::bands(scene, Window::whole(size, 1)) {
            for row in band.rows() {
                let line: String = row.iter().map(|&square| plain(square)).collect();
                writeln!(out, "{line}")?;
            }
        }
        return Ok(());
    };
    let window = Window::whole(size, size.width().div_ceil(columns.max(1)));
    let is_roomy = 2 * size.width() <= columns;
    Raster::bands(scene, window).try_for_each(|band| write_band(out, &band, theme, is_roomy))
}

fn write_band(
    out: &mut impl Write,
    raster: &Raster,
    theme: Theme,
    is_roomy: bool,
) -> io::Result<()> {
    for (row, squares) in raster.rows().enumerate().step_by(if is_roomy { 1 } else { 2 }) {
        if is_roomy {
            write_inks(out, squares.iter().flat_map(|&square| theme.cell(square)))?;
        } else {
            let pair = |(column, &top)| theme.half_blocks(top, raster.get(column, row + 1));
            write_inks(out, squares.iter().enumerate().map(pair))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_inks(out: &mut impl Write, inks: impl IntoIterator<Item = Ink>) -> io::Result<()> {
    let mut style = None;
    for ink in inks {
        if ink.text.is_some() && style != Some((ink.text, ink.ground, ink.bold)) {
            style = Some((ink.text, ink.ground, ink.bold));
            let weight = if ink.bold { Attribute::Bold } else { Attribute::NormalIntensity };
            let colour = |index: Option<u8>| index.map_or(Color::Reset, Color::AnsiValue);
            let colours = Colors::new(colour(ink.text), colour(ink.ground));
            queue!(out, SetColors(colours), SetAttribute(weight))?;
        }
        write!(out, "{}", ink.symbol)?;
    }
    if style.is_some() {
        queue!(out, SetAttribute(Attribute::Reset))?;
    }
    Ok(())
}
