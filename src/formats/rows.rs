//! The rows under a header that states their size: one ASCII symbol a cell.

use std::io::{self, Write};

use super::{ReadError, error::quote, source::Source};
use crate::grid::{Cell, Grid, Size};

/// The symbols of a format.
pub(super) struct Alphabet {
    pub cell: fn(u8) -> Option<Cell>,
    /// What to tell someone who used another symbol.
    pub help: &'static str,
}

/// Reads the rest of the text as a grid of exactly `size`. Memory follows the rows that are really
/// there, not the header's claim.
pub(super) fn read(
    source: &mut Source,
    size: Size,
    alphabet: &Alphabet,
) -> Result<Grid, ReadError> {
    let table: [Option<Cell>; 256] = std::array::from_fn(|byte| (alphabet.cell)(byte as u8));
    let (width, height) = (size.width(), size.height());
    let mut cells = Vec::new();
    while let Some(line) = source.next_line()? {
        if line.is_blank() {
            continue;
        }
        let row = line.text.trim();
        if cells.len() == size.area() {
            let message = format!("the header gives a height of {height}, but there are more rows");
            return Err(line.error(row, message + "; correct one or the other"));
        }
        // Every symbol is ASCII, so the first byte that is not one begins a character.
        if let Some(at) = row.bytes().position(|byte| table[usize::from(byte)].is_none()) {
            let symbol = quote(&row[at..row.ceil_char_boundary(at + 1)]);
            let message = format!("unknown symbol {symbol}; {}", alphabet.help);
            return Err(line.error(&row[at..], message));
        }
        if row.len() != width {
            let message = format!(
                "the header gives a width of {width}, but this row's is {}; correct one or the other",
                row.len()
            );
            return Err(line.error(&row[row.len().min(width)..], message));
        }
        cells.extend(row.bytes().map(|byte| table[usize::from(byte)].unwrap_or(Cell::WALL)));
        source.found(width);
    }
    if cells.len() < size.area() {
        return Err(source.place().error(format!(
            "the file ends after {} of the {height} rows that its header gives; \
             it was cut short, or the header is wrong",
            cells.len() / width
        )));
    }
    cells.shrink_to_fit();
    Ok(Grid::from_cells(size, cells))
}

/// Writes a row at a time, so `writer` needs no buffer of its own.
pub(super) fn write(
    header: &str,
    grid: &Grid,
    symbol: impl Fn(Cell) -> u8,
    mut writer: impl Write,
) -> io::Result<()> {
    writer.write_all(header.as_bytes())?;
    let mut line = Vec::new();
    for row in grid.rows() {
        line.clear();
        line.extend(row.iter().map(|&cell| symbol(cell)));
        line.push(b'\n');
        writer.write_all(&line)?;
    }
    writer.flush()
}
