//! The rows under a header that states their size: one ASCII symbol a cell, or one number.

use std::io::{self, Write};

use super::{Format, Meaning, ReadError, sheet::Sheet, source::Source, value::Basis, words::quote};
use crate::grid::{Cell, Grid, Point, Size};

/// The symbols of a format.
pub(super) struct Alphabet<'a> {
    pub meaning: &'a dyn Fn(&str) -> Option<Meaning>,
    /// Whether the cells are costs with spaces between them, and not single characters.
    pub is_spaced: bool,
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
    (sheet.width, sheet.overflow) = (width, alphabet.is_spaced.then(Default::default));
    while let Some(line) = source.next_line()? {
        let (row, known) = (line.text.trim(), sheet.values.len());
        if row.is_empty() {
            continue;
        }
        if sheet.low.len() == size.area() {
            let message = format!("the header gives a height of {height}, but there are more rows");
            return Err(line.error(row, message + "; correct one or the other"));
        }
        let before = sheet.low.len();
        match alphabet.is_spaced {
            true => row.split_whitespace().try_for_each(|it| sheet.push(it, || line.place(it)))?,
            false => sheet.push_characters(row, |symbol| line.place(symbol))?,
        }
        for value in sheet.values[known..].iter_mut().filter(|value| value.meaning.is_none()) {
            let Some(meaning) = (alphabet.meaning)(&value.name) else {
                let message = format!("unknown symbol {}; {}", quote(&value.name), alphabet.help);
                return Err(ReadError::new(message).at(value.first));
            };
            value.set(Basis::Usual, meaning);
            value.aliases.extend((meaning == Meaning::Unknown).then(|| "unknown".into()));
        }
        let (length, rest) = match alphabet.is_spaced {
            true if sheet.low.len() - before == width => (width, None),
            true => (
                sheet.low.len() - before,
                row.split_whitespace().nth(width).or(row.get(row.len()..)),
            ),
            false if row.len() == width && row.is_ascii() => (width, None),
            false => (row.chars().count(), Some(&row[row.floor_char_boundary(width)..])),
        };
        if let Some(rest) = rest {
            let message = format!("the header gives a width of {width}, but this row's is");
            return Err(line.error(rest, format!("{message} {length}; correct one or the other")));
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

/// Writes a row at a time, so `writer` needs no buffer of its own. `spell` adds a cell to a row.
pub(super) fn write(
    header: &str,
    grid: &Grid,
    spell: impl Fn(&mut Vec<u8>, Point, Cell),
    mut writer: impl Write,
) -> io::Result<()> {
    writer.write_all(header.as_bytes())?;
    let mut line = Vec::new();
    for (y, row) in (0..).zip(grid.rows()) {
        line.clear();
        (0..).zip(row).for_each(|(x, cell)| spell(&mut line, Point::new(x, y), cell));
        line.push(b'\n');
        writer.write_all(&line)?;
    }
    writer.flush()
}
