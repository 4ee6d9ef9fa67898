//! Rows to a rectangle.
//!
//! Whether a drawing's indentation is cells is known only once the whole file is read, so its rows
//! are first kept end to end, without their indentation, and laid out afterwards.

use super::separator::unquote;
use crate::formats::error::Place;
use crate::formats::legend::symbols;
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::{Meaning, ReadError, source::Span};
use crate::grid::Size;

pub(super) const EMPTY: &str = "a cell is empty; give every cell a value";
pub(super) const LEFT_OUT: &str =
    "`...` stands for cells that were left out; save the array with `numpy.savetxt`";

#[derive(Clone, Copy)]
struct Row {
    indent: usize,
    /// It is 0 for a line of nothing but spaces.
    length: usize,
}

#[derive(Default)]
pub(super) struct Table {
    pub sheet: Sheet,
    rows: Vec<Row>,
    /// How many of the sheet's cells are in finished rows.
    finished: usize,
    /// The first row whose length differs from those above it.
    ragged: Option<ReadError>,
    /// Whether blank lines were dropped from between the rows.
    pub has_blank_lines: bool,
}

impl Table {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// How many cells the row that is being read has so far.
    pub fn pending(&self) -> usize {
        self.sheet.low.len() - self.finished
    }

    /// Ends a row of a drawing. `place` finds the cell with a given number, or the row's end.
    pub fn end_row(
        &mut self,
        indent: usize,
        place: impl Fn(usize) -> Place,
    ) -> Result<(), ReadError> {
        let length = self.pending();
        self.finished += length;
        let width = self.rows.first().map_or(length, |first| first.length);
        if length != width && length > 0 && self.ragged.is_none() {
            let lengths = format!("this row's length is {length}, but the first row's is {width}");
            let error =
                place(length.min(width)).error(lengths + "; give every row the same length");
            self.ragged = Some(error);
        }
        self.sheet.width = self.sheet.width.max(length);
        let size = Size::new(self.sheet.width, self.rows.len() + 1);
        size.map_err(|error| ReadError::from(error).at(place(0)))?;
        self.rows.push(Row { indent, length });
        Ok(())
    }

    /// Ends a row of separate values, which must be as long as the others.
    pub fn end_values(&mut self, place: impl Fn() -> Place) -> Result<(), ReadError> {
        self.end_row(0, |_| place())?;
        self.ragged.take().map_or(Ok(()), Err)
    }

    /// Adds `values` as a row. They and `row` are slices of `line`.
    pub fn add_values<'a>(
        &mut self,
        line: Span,
        values: impl Iterator<Item = &'a str>,
        row: &str,
    ) -> Result<(), ReadError> {
        for text in values {
            match unquote(text) {
                "" => return Err(line.error(text, EMPTY)),
                "..." => return Err(line.error(text, LEFT_OUT)),
                value => self.sheet.push(value, || line.place(text))?,
            }
        }
        self.end_values(|| line.place(&row[row.trim_end().len()..]))
    }

    /// The sheet of a list, in which no space is mere layout.
    pub fn finish_list(self) -> Result<Sheet, ReadError> {
        if self.ragged.is_some() { self.finish_drawing(None, false) } else { Ok(self.into_sheet()) }
    }

    /// The sheet of a drawing. `ink` is a digit that is only a symbol in it. If `keeps_indentation`,
    /// that is cells even where the floor is written out.
    pub fn finish_drawing(
        mut self,
        ink: Option<char>,
        keeps_indentation: bool,
    ) -> Result<Sheet, ReadError> {
        let entries = &self.sheet.entries;
        let find = |test: fn(char) -> bool| {
            entries.iter().find(|entry: &&Entry| symbols::symbol(&entry.name).is_some_and(test))
        };
        let has_dots = find(|symbol| matches!(symbol, '.' | '·')).is_some();
        let has_digits = ink.is_none() && find(|symbol| symbol.is_ascii_digit()).is_some();
        let has_walls = find(|symbol| symbols::usual(symbol) == Some(Meaning::Wall)).is_some();
        let has_others = find(|symbol| symbols::usual(symbol).is_none()).is_some();
        let space = find(|symbol| symbol == ' ').and_then(|entry| entry.first);

        // Where the floor is written out, a space or a short row is a mistake unless the legend
        // says otherwise. In a block of digits, a short row is always one.
        if has_dots || has_digits && !(has_walls && space.is_some()) {
            let fix = "or say in the legend what a space is";
            self.sheet.irregularity = match (space, self.ragged.take()) {
                (Some(space), _) => Some(
                    space.error(format!("a space stands beside written floor; write `.`, {fix}")),
                ),
                (None, Some(ragged)) if !has_dots && !has_walls => return Err(ragged),
                (None, Some(ragged)) => Some(ragged.followed_by(&format!(", {fix}"))),
                (None, None) if keeps_indentation => None,
                (None, None) => return Ok(self.into_sheet()),
            };
        }
        self.pad()?;
        if has_walls || has_others {
            self.close_up();
        }
        Ok(self.into_sheet())
    }

    fn into_sheet(mut self) -> Sheet {
        if self.has_blank_lines || self.sheet.width * self.rows.len() > self.sheet.low.len() {
            self.sheet.notes.push(
                "blank lines between rows were skipped; if they separate maps, keep only one"
                    .into(),
            );
        }
        self.sheet
    }

    /// Drops the indentation that all rows share, and fills short rows with spaces.
    fn pad(&mut self) -> Result<(), ReadError> {
        let drawn = || self.rows.iter().filter(|row| row.length > 0);
        let left = drawn().map(|row| row.indent).min().unwrap_or(0);
        let right = drawn().map(|row| row.indent + row.length).max().unwrap_or(0);
        // Between rows, a line of spaces is floor if it is as wide as the maze, and otherwise blank.
        let lines = self.rows.len();
        self.rows.retain(|row| row.length > 0 || row.indent >= right);
        self.has_blank_lines |= self.rows.len() < lines;
        let (size, sheet) = (Size::new(right - left, self.rows.len())?, &mut self.sheet);
        if sheet.low.len() == size.area() {
            return Ok(());
        }
        if self.rows.iter().any(|row| row.indent + row.length < right)
            || sheet.irregularity.is_some()
        {
            sheet.notes.push("short rows were padded with spaces".into());
        }
        let space = sheet.code(" ", || None)?;
        let too_many = |_| ReadError::too_large("the limit for a drawing is 255 different symbols");
        let space =
            u8::try_from(if sheet.high.is_empty() { space } else { 256 }).map_err(too_many)?;

        // From the last row up, since no row moves towards the front.
        let (cells, width) = (&mut sheet.low, size.width());
        let mut end = cells.len();
        cells.try_reserve_exact(size.area() - end)?;
        cells.resize(size.area(), space);
        for (y, row) in self.rows.iter().enumerate().rev() {
            let (line, indent) = (y * width, row.indent.min(right) - left);
            cells.copy_within(end - row.length..end, line + indent);
            cells[line..line + indent].fill(space);
            cells[line + indent + row.length..line + width].fill(space);
            end -= row.length;
        }
        sheet.width = width;
        Ok(())
    }

    /// Drops every second column if they are all spaces: those separate the symbols, and are not
    /// cells. A single row or gap is too little to tell by.
    fn close_up(&mut self) {
        let sheet = &mut self.sheet;
        let Some(&space) = sheet.codes.get("space") else { return };
        let is_spaced = |row: &[u8]| row.iter().skip(1).step_by(2).all(|&c| u16::from(c) == space);
        if sheet.width > 3 && self.rows.len() > 1 && sheet.low.chunks(sheet.width).all(is_spaced) {
            sheet.keep(|x, _| x % 2 == 0, sheet.width.div_ceil(2));
            let note = "every second column is blank, and was read as the gap between two cells";
            sheet.notes.push(note.into());
        }
    }
}
