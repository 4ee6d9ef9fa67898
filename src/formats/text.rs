//! Mazes as people type them: one character a cell.
//!
//! Whether a space is floor is known only once the whole file is read, so the rows are first kept
//! end to end, without their indentation, and laid out afterwards.

use super::{
    Opened, ReadError,
    error::Place,
    legend::{self, Legend, Symbol},
    sheet::{Shape, Sheet},
    source::{Line, Source},
};
use crate::grid::Size;

/// A line of the maze. A line of nothing but spaces is all indentation.
struct Row {
    line: usize,
    indent: usize,
    /// How many characters of the indentation are tabs.
    tabs: usize,
    length: usize,
    ends_in_space: bool,
}

impl Row {
    fn place(&self, offset: usize) -> Place {
        Place { line: self.line, column: self.indent + offset + 1 }
    }

    fn end(&self) -> usize {
        self.indent + self.length
    }
}

pub(super) fn read(source: &mut Source, legend: &Legend) -> Result<Opened, ReadError> {
    let (mut sheet, mut rows, mut widest) = (Sheet::default(), Vec::new(), 1);
    while let Some(line) = source.next_line()? {
        if line.text.is_empty() || line.is_blank() && sheet.has(Symbol::DOT) {
            continue;
        }
        let row = read_row(line, legend, &mut sheet)?;
        widest = widest.max(row.length);
        Size::new(widest, rows.len() + 1).map_err(|error| row.place(0).error(error))?;
        source.found(row.length);
        rows.push(row);
    }

    let has_walls = sheet.has(Symbol::WALL) || sheet.has(Symbol::NAMED);
    // A block of digits has no use for spaces, and a short row in it is a mistake.
    let is_drawn_with_spaces =
        !sheet.has(Symbol::DOT) && (!sheet.has_digits() || has_walls && sheet.has(Symbol::SPACE));
    if !is_drawn_with_spaces {
        let size = rectangle(&sheet, &rows)?;
        return sheet.finish(size, legend);
    }
    let mut notes = Vec::new();
    let size = pad(&mut sheet.symbols, rows, &mut notes)?;
    let size = if has_walls { close_up(&mut sheet.symbols, size, &mut notes) } else { size };
    let mut opened = sheet.finish(size, legend)?;
    notes.into_iter().for_each(|note| opened.note(note));
    Ok(opened)
}

fn read_row(line: Line, legend: &Legend, sheet: &mut Sheet) -> Result<Row, ReadError> {
    let text = legend::unquote(line.text.trim_start().trim_end());
    let before = sheet.symbols.len();
    sheet.push_characters(line, text, legend)?;
    let indent = line.place(text).column - 1;
    Ok(Row {
        line: line.start.line,
        indent,
        tabs: line.text.chars().take(indent).filter(|&character| character == '\t').count(),
        length: sheet.symbols.len() - before,
        ends_in_space: line.text.ends_with(' '),
    })
}

/// The size of a grid in which every cell is written out.
fn rectangle(sheet: &Sheet, rows: &[Row]) -> Result<Size, ReadError> {
    if let Some(space) = sheet.first(Symbol::SPACE) {
        return Err(space.error(
            "a space is floor only in a maze with walls and no dots; \
             write `.` here, or put a space between all the cells of every row",
        ));
    }
    let mut shape = Shape::default();
    for row in rows.iter().filter(|row| row.length > 0) {
        shape.add_row(row.length, || row.place(row.length.min(rows[0].length)))?;
    }
    shape.size()
}

/// Lays out a maze whose floor is spaces: drops the indentation that all rows share, and fills
/// short rows with floor.
fn pad(
    symbols: &mut Vec<Symbol>,
    mut rows: Vec<Row>,
    notes: &mut Vec<&str>,
) -> Result<Size, ReadError> {
    let drawn = || rows.iter().filter(|row| row.length > 0);
    let Some(last) = drawn().next_back() else { return Shape::default().size() };
    if let Some(row) = drawn().find(|row| row.tabs != last.tabs) {
        return Err(row.place(0).error("tabs leave it unclear where this row begins; use spaces"));
    }
    let left = drawn().map(|row| row.indent).fold(last.indent, usize::min);
    let right = drawn().map(Row::end).fold(last.end(), usize::max);
    if drawn().all(|row| row.ends_in_space) {
        notes.push("spaces at the end of every row were not read as cells; to keep them, use `.`");
    }
    // Between rows, a line of spaces is floor if it is as wide as the maze, and otherwise blank.
    let last = last.place(0);
    rows.retain(|row| row.length > 0 || row.indent >= right && row.line < last.line);
    let size = Size::new(right - left, rows.len()).map_err(|error| last.error(error))?;

    // From the last row up, since no row moves towards the front.
    let mut end = symbols.len();
    symbols.resize(size.area(), Symbol::SPACE);
    for (y, row) in rows.iter().enumerate().rev() {
        let (line, indent) = (y * size.width(), row.indent.min(right) - left);
        symbols.copy_within(end - row.length..end, line + indent);
        symbols[line..line + indent].fill(Symbol::SPACE);
        symbols[line + indent + row.length..line + size.width()].fill(Symbol::SPACE);
        end -= row.length;
    }
    Ok(size)
}

/// Drops every second column if they are all spaces: those part the symbols, and are not cells.
/// A single row or gap is too little to tell by.
fn close_up(symbols: &mut Vec<Symbol>, size: Size, notes: &mut Vec<&str>) -> Size {
    let width = size.width();
    let is_spaced = |row: &[Symbol]| row.iter().skip(1).step_by(2).all(|&s| s == Symbol::SPACE);
    match Size::new(width.div_ceil(2), size.height()) {
        Ok(narrow) if width > 3 && size.height() > 1 && symbols.chunks(width).all(is_spaced) => {
            let mut columns = (0..width).cycle();
            symbols.retain(|_| columns.next().is_some_and(|x| x % 2 == 0));
            notes.push("every second column is blank, and was read as the gap between two cells");
            narrow
        }
        _ => size,
    }
}
