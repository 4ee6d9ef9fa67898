//! The rows under a header that states their size: one ASCII symbol a cell.

use std::io::{self, Write};

use super::{Format, Meaning, ReadError, sheet::Sheet, source::Source, value::Basis, words::quote};
use crate::grid::{Cell, Grid, Point, Size};

/// The symbols of a format.
pub(super) struct Alphabet {
    pub meaning: fn(char) -> Option<Meaning>,
    /// What to tell someone who used another symbol.
    pub help: &'static str,
}

/// Reads the rest of the text as a grid of exactly `size`. Memory follows the rows that are really
/// there, not the header's claim.
pub(super) fn read(
    source: &mut Source,
    size: Size,
    format: Format,
    alphabet: &Alphabet,
) -> Result<Sheet, ReadError> {
    let (width, height) = (size.width(), size.height());
    let mut sheet = Sheet::new(format);
    sheet.width = width;
    while let Some(line) = source.next_line()? {
        let (row, known) = (line.text.trim(), sheet.values.len());
        if row.is_empty() {
            continue;
        }
        if sheet.low.len() == size.area() {
            let message = format!("the header gives a height of {height}, but there are more rows");
            return Err(line.error(row, message + "; correct one or the other"));
        }
        sheet.push_characters(row, |symbol| line.place(symbol))?;
        for value in &mut sheet.values[known..] {
            let Some(meaning) = value.symbol().and_then(alphabet.meaning) else {
                let message = format!("unknown symbol {}; {}", quote(&value.name), alphabet.help);
                return Err(ReadError::new(message).at(value.first));
            };
            value.set(Basis::Usual, meaning);
            value.aliases.extend((meaning == Meaning::Unknown).then(|| "unknown".into()));
        }
        if row.len() != width || !row.is_ascii() {
            let message = format!("the header gives a width of {width}, but this row's is");
            let message = format!("{message} {}; correct one or the other", row.chars().count());
            return Err(line.error(&row[row.floor_char_boundary(width)..], message));
        }
        source.found(width);
    }
    if sheet.low.len() < size.area() {
        return Err(source.place().error(format!(
            "the file ends after {} of the {height} rows that its header gives; \
             it was cut short, or the header is wrong",
            sheet.low.len() / width
        )));
    }
    Ok(sheet)
}

/// Writes a row at a time, so `writer` needs no buffer of its own.
pub(super) fn write(
    header: &str,
    grid: &Grid,
    symbol: impl Fn(Point, Cell) -> u8,
    mut writer: impl Write,
) -> io::Result<()> {
    writer.write_all(header.as_bytes())?;
    let mut line = Vec::new();
    for (y, row) in (0..).zip(grid.rows()) {
        line.clear();
        line.extend((0..).zip(row).map(|(x, cell)| symbol(Point::new(x, y), cell)));
        line.push(b'\n');
        writer.write_all(&line)?;
    }
    writer.flush()
}
