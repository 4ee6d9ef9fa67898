//! Rows to a rectangle.
//!
//! Whether a drawing's indentation is cells is known only once the whole file is read, so its rows
//! are first kept end to end, without their indentation, and laid out afterwards.

use std::ops::Range;

use super::separator::{Separator, unquote};
use crate::formats::legend::symbols;
use crate::formats::place::Place;
use crate::formats::{Meaning, ReadError, Value, sheet::Sheet};
use crate::grid::Size;

pub(super) const NOT_A_MAP: &str =
    "a list of cells, not a map; a map has a value for every cell, as in `[[0, 1], [0, 0]]`";

struct Row {
    indent: usize,
    /// Where its cells are in the sheet. A line of nothing but spaces has none.
    cells: Range<usize>,
}

#[derive(Default)]
pub(super) struct Table {
    pub sheet: Sheet,
    rows: Vec<Row>,
    /// The first row whose length differs from those above it.
    ragged: Option<ReadError>,
    /// Whether blank lines were dropped from between the rows.
    pub has_blank_lines: bool,
}

impl Table {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Adds a row of separate values, which must be as long as the others. `place` finds a slice of
    /// `row`, which they are in.
    pub fn add_values<'a>(
        &mut self,
        values: impl IntoIterator<Item = &'a str>,
        row: &str,
        place: impl Fn(&str) -> Place,
    ) -> Result<(), ReadError> {
        for text in values {
            let value = if text.len() == 1 { text.into() } else { unquote(text) };
            match &*value {
                "" => return Err(place(text).error("a cell is empty; give every cell a value")),
                "..." => {
                    let fix = "save the array with `numpy.savetxt`";
                    return Err(place(text).error(format!("`...` stands for missing cells; {fix}")));
                }
                value => self.sheet.push(value, || place(text))?,
            }
        }
        self.end_row(0, |_| place(&row[row.len()..]))?;
        self.ragged.take().map_or(Ok(()), Err)
    }

    /// Adds a row with a cell for each character. `place` finds a slice of it.
    pub fn add_drawn(
        &mut self,
        cells: &str,
        indent: usize,
        place: impl Fn(&str) -> Place,
    ) -> Result<(), ReadError> {
        self.sheet.push_characters(cells, &place)?;
        let from = |cell| cells.char_indices().nth(cell).map_or(cells.len(), |(at, _)| at);
        self.end_row(indent, |cell| place(&cells[from(cell)..]))
    }

    /// Adds a row of text, which is not indented. `place` finds a slice of it.
    pub fn add_text(
        &mut self,
        row: &str,
        separator: Separator,
        place: impl Fn(&str) -> Place,
    ) -> Result<(), ReadError> {
        match separator {
            Separator::None => self.add_drawn(row, 0, place),
            Separator::Spaces => self.add_values(row.split_whitespace(), row, place),
            Separator::Mark(mark) => {
                self.add_values(row.split_terminator([mark]).map(str::trim), row, place)
            }
        }
    }

    /// `place` finds the cell with a given number, or the row's end.
    fn end_row(&mut self, indent: usize, place: impl Fn(usize) -> Place) -> Result<(), ReadError> {
        let cells = self.rows.last().map_or(0, |row| row.cells.end)..self.sheet.low.len();
        let (length, width) =
            (cells.len(), self.rows.first().map_or(&cells, |row| &row.cells).len());
        if length != width && length > 0 && self.ragged.is_none() {
            let lengths = format!("this row's length is {length}, but the first row's is {width}");
            let fix = "give every row the same length";
            self.ragged = Some(place(length.min(width)).error(format!("{lengths}; {fix}")));
        }
        self.sheet.width = self.sheet.width.max(length);
        let size = Size::new(self.sheet.width, self.rows.len() + 1);
        size.map_err(|error| ReadError::from(error).at(place(0)))?;
        self.rows.push(Row { indent, cells });
        Ok(())
    }

    /// The sheet of a list, in which no space is mere layout.
    pub fn finish_list(self) -> Result<Sheet, ReadError> {
        if self.ragged.is_some() { self.finish_drawing(false) } else { Ok(self.into_sheet()) }
    }

    /// The sheet of a drawing. If `is_spaced`, spaces are cells even beside dots and digits.
    pub fn finish_drawing(mut self, is_spaced: bool) -> Result<Sheet, ReadError> {
        let values = &self.sheet.values;
        let find = |test: fn(char) -> bool| values.iter().find(|it| it.symbol().is_some_and(test));
        let has_dots = find(|symbol| matches!(symbol, '.' | '·')).is_some();
        let has_digits = find(|symbol| symbol.is_ascii_digit()).is_some();
        let has_walls = find(|symbol| symbols::usual(symbol) == Some(Meaning::Wall)).is_some();
        let space = find(|symbol| symbol == ' ').and_then(|value| value.first);

        // Where the floor is written out, a space or a short row is a mistake unless the legend
        // says otherwise. In a block of digits, a short row is always one.
        if has_dots || has_digits && !(has_walls && space.is_some()) {
            let stray = "a space stands beside written floor; write `.`, or say what a space is";
            self.sheet.facts.irregularity = match (space, self.ragged.take()) {
                (Some(space), _) => Some(space.error(stray)),
                (None, Some(ragged)) if !has_dots && !has_walls && !is_spaced => {
                    return Err(ragged);
                }
                (None, None) if !is_spaced => return Ok(self.into_sheet()),
                (None, ragged) => ragged.map(|error| error.followed_by(", or say what a space is")),
            };
        }
        self.pad()?;
        if has_walls || self.rows.iter().any(|row| row.cells.len() > 1) {
            self.close_up()?;
        }
        Ok(self.into_sheet())
    }

    fn into_sheet(mut self) -> Sheet {
        if self.has_blank_lines || self.sheet.width * self.rows.len() > self.sheet.low.len() {
            let fix = "if they separate maps, keep only one";
            self.sheet.note(format!("blank lines between rows were skipped; {fix}"));
        }
        let is_position = |value: &Value| value.name.parse().is_ok_and(|it: u32| it > 1);
        if self.sheet.width == 2 && self.rows.len() > 2 && self.sheet.values.iter().any(is_position)
        {
            self.sheet.note("the pairs were read as a map two cells wide, and not as positions");
        }
        self.sheet
    }

    /// Drops the indentation that all rows share, and fills short rows with spaces.
    fn pad(&mut self) -> Result<(), ReadError> {
        let end = |row: &Row| row.indent + row.cells.len();
        let drawn = || self.rows.iter().filter(|row| !row.cells.is_empty());
        let left = drawn().map(|row| row.indent).min().unwrap_or(0);
        let right = drawn().map(end).max().unwrap_or(0);
        // Between rows, a line of spaces is floor if it is as wide as the maze, and otherwise blank.
        let lines = self.rows.len();
        self.rows.retain(|row| !row.cells.is_empty() || row.indent >= right);
        self.has_blank_lines |= self.rows.len() < lines;
        let size = Size::new(right - left, self.rows.len())?;
        if self.sheet.low.len() == size.area() {
            return Ok(());
        }
        if self.rows.iter().any(|row| end(row) < right) || self.sheet.facts.irregularity.is_some() {
            self.sheet.note("short rows were padded with spaces");
        }
        let space = self.sheet.code(" ", || None)? as u8;
        if self.sheet.values.len() > 256 {
            return Err(ReadError::too_large("the limit for a drawing is 255 different symbols"));
        }
        // From the last row up, since no row moves towards the front.
        let (codes, width) = (&mut self.sheet.low, size.width());
        codes.try_reserve_exact(size.area() - codes.len())?;
        codes.resize(size.area(), space);
        for (y, Row { indent, cells }) in self.rows.iter().enumerate().rev() {
            let first = y * width + indent.min(&right) - left;
            codes.copy_within(cells.clone(), first);
            codes[y * width..first].fill(space);
            codes[first + cells.len()..(y + 1) * width].fill(space);
        }
        self.sheet.width = width;
        Ok(())
    }

    /// Drops every second column if they are all spaces: those separate the symbols, and are not
    /// cells. A single row or gap is too little to tell by.
    fn close_up(&mut self) -> Result<(), ReadError> {
        let (width, height) = (self.sheet.width, self.rows.len());
        let space = self.sheet.code(" ", || None)?;
        let is_spaced = |y| (1..width).step_by(2).all(|x| self.sheet.get(y * width + x) == space);
        if width > 3 && height > 1 && (0..height).all(is_spaced) {
            self.sheet.keep(|x, _| x % 2 == 0, width.div_ceil(2));
            self.sheet
                .note("every second column is blank, and was read as the gap between two cells");
        }
        Ok(())
    }
}
