//! Rows to a rectangle.
//!
//! Whether a drawing's indentation is cells is known only once the whole file is read, so its rows
//! are first kept end to end, without their indentation, and laid out afterwards.

use std::ops::Range;

use super::block::Block;
use super::separator::{Separator, unquote};
use crate::formats::legend::symbols;
use crate::formats::place::Place;
use crate::formats::source::{Span, before};
use crate::formats::{Meaning, ReadError, ReadOptions, Remedy, Value, sheet::Sheet};
use crate::grid::Size;

pub(super) const NOT_A_MAP: &str =
    "a list of cells, not a map; a map has a value for every cell, as in `[[0, 1], [0, 0]]`";

struct Row {
    /// A row that follows an opening quote has none of its own.
    indent: Option<usize>,
    /// Where its cells are in the sheet. A line of nothing but spaces has none.
    cells: Range<usize>,
}

#[derive(Default)]
pub(super) struct Table {
    pub sheet: Sheet,
    rows: Vec<Row>,
    /// The first row whose length differs from those above it.
    ragged: Option<ReadError>,
    /// The column at which the widest line ends.
    pub right: usize,
    /// How many tabs or empty columns the first line is indented by.
    margin: Option<usize>,
    /// The fewest spaces that a line ends with.
    pub trailing: Option<usize>,
}

impl Table {
    pub fn new(options: &ReadOptions) -> Self {
        let mut table = Self::default();
        table.sheet.overflow = options.costs_as_written.then(Default::default);
        table
    }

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
        self.end_row(Some(0), |_| place(&row[row.len()..]))?;
        self.ragged.take().map_or(Ok(()), Err)
    }

    /// Adds a row with a cell for each character. `place` finds a slice of it.
    pub fn add_drawn(
        &mut self,
        cells: &str,
        indent: Option<usize>,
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
            Separator::None => self.add_drawn(row, Some(0), place),
            Separator::Spaces => self.add_values(row.split_whitespace(), row, place),
            Separator::Mark(mark) => {
                self.add_values(row.split_terminator([mark]).map(str::trim), row, place)
            }
        }
    }

    /// Adds the row `text`, which is a part of `line`.
    pub fn add_line(&mut self, block: &Block, line: Span, text: &str) -> Result<(), ReadError> {
        let (cells, place) = (text.trim(), |part: &str| line.place(part));
        match block.separator {
            Separator::None => {
                let indentation = before(text, cells);
                let tabs = indentation.matches('\t').count();
                let is_quoted = !block.has_labels && !before(line.text, text).is_empty();
                if !is_quoted
                    && *self.margin.get_or_insert(tabs) != tabs
                    && !block.has_written_floor()
                {
                    return Err(line
                        .error(cells, "tabs leave it unclear where this row begins; use spaces"));
                }
                let spaces = text.len() - text.trim_end_matches(' ').len();
                self.trailing = Some(spaces.min(self.trailing.unwrap_or(spaces)));
                match is_quoted {
                    true => self.add_drawn(text.trim_end(), None, place),
                    false => self.add_drawn(cells, Some(indentation.chars().count()), place),
                }
            }
            Separator::Spaces => self.add_text(cells, block.separator, place),
            Separator::Mark(mark) => {
                // A spreadsheet may have empty columns at the sides of the matrix.
                let row = text.trim_end_matches(|c: char| c == mark || c.is_whitespace());
                let empty = row.split(mark).take_while(|value| value.trim().is_empty()).count();
                if self.margin.is_none() && (empty > 0 || text[row.len()..].contains(mark)) {
                    self.sheet.note("empty columns at the sides were not read as cells");
                }
                let margin = empty.min(*self.margin.get_or_insert(empty));
                self.add_text(
                    row.splitn(margin + 1, mark).last().unwrap_or(row),
                    block.separator,
                    place,
                )
            }
        }
    }

    /// `place` finds the cell with a given number, or the row's end.
    fn end_row(
        &mut self,
        indent: Option<usize>,
        place: impl Fn(usize) -> Place,
    ) -> Result<(), ReadError> {
        let cells = self.rows.last().map_or(0, |row| row.cells.end)..self.sheet.low.len();
        let (length, width) =
            (cells.len(), self.rows.first().map_or(&cells, |row| &row.cells).len());
        if length != width && length > 0 && self.ragged.is_none() {
            let lengths = format!("this row's length is {length}, but the first row's is {width}");
            let fix = "give every row the same length";
            self.ragged = Some(place(length.min(width)).error(format!("{lengths}; {fix}")));
        }
        self.sheet.width = self.sheet.width.max(length);
        self.right = self.right.max(indent.unwrap_or(0) + length);
        let size = Size::new(self.sheet.width.max(1), self.rows.len() + 1);
        size.map_err(|error| ReadError::from(error).at(place(0)))?;
        self.rows.push(Row { indent, cells });
        Ok(())
    }

    /// The sheet of a list on these lines, in which no space is mere layout. `is_given` says
    /// whether the options named them.
    pub fn finish_list(mut self, lines: [usize; 2], is_given: bool) -> Result<Sheet, ReadError> {
        if self.ragged.is_some() {
            self.lay_out(false, 0)?;
        }
        let (sheet, height) = (&self.sheet, self.rows.len());
        let number = |value: &Value| value.name.parse::<usize>().ok();
        let first = |y| number(&sheet.values[usize::from(sheet.get(y * sheet.width))]);
        let counts =
            (1..height).all(|y| first(y - 1).is_some_and(|it| first(y) == it.checked_add(1)));
        let doubt = match sheet.width {
            2 if height > 2 && sheet.values.iter().any(|it| number(it) > Some(1)) => {
                "these pairs may be positions, and not a map two cells wide"
            }
            _ if height > 3 && counts => "the first column may number the rows; if so, remove it",
            _ => return Ok(self.sheet),
        };
        let error =
            ReadError::new(doubt).with_remedy(Remedy::Lines(Some(lines)), "reads them as cells");
        if is_given { Ok(self.sheet) } else { Err(error) }
    }

    /// The sheet of the rows on these lines.
    pub fn finish_lines(mut self, block: &Block, lines: [usize; 2]) -> Result<Sheet, ReadError> {
        let is_given = block.legend.options.lines.is_some();
        if !block.is_drawn() {
            return self.finish_list(lines, is_given);
        }
        let trailing = self.trailing.filter(|_| !block.has_written_floor()).unwrap_or(0);
        let was_closed_up = self.lay_out(block.is_spaced, if is_given { trailing } else { 0 })?;
        // A column of floor on the right changes a path only if it joins two openings.
        let sheet = &self.sheet;
        let last =
            |y: usize| sheet.values[usize::from(sheet.get((y + 1) * sheet.width - 1))].symbol();
        let is_open = |y| last(y).and_then(symbols::usual).is_some_and(|it| it != Meaning::Wall);
        let openings = (0..self.rows.len()).filter(|&y| is_open(y) && (y == 0 || !is_open(y - 1)));
        if trailing > 0 && !is_given && !was_closed_up && openings.count() > 1 {
            let error =
                ReadError::new("every row ends in spaces; remove them if they are not floor");
            return Err(error.with_remedy(Remedy::Lines(Some(lines)), "reads them as cells"));
        }
        Ok(self.sheet)
    }

    /// Makes a rectangle of a drawing, with `trailing` more columns, and says whether gaps between
    /// its cells were dropped. If `is_spaced`, spaces are cells even beside digits.
    fn lay_out(&mut self, is_spaced: bool, trailing: usize) -> Result<bool, ReadError> {
        let values = &self.sheet.values;
        let find = |test: fn(char) -> bool| values.iter().find(|it| it.symbol().is_some_and(test));
        let has_dots = find(|symbol| matches!(symbol, '.' | '·')).is_some();
        let has_digits = find(|symbol| symbol.is_ascii_digit()).is_some();
        let has_walls = find(|symbol| symbols::usual(symbol) == Some(Meaning::Wall)).is_some();
        let space = find(|symbol| symbol == ' ').and_then(|value| value.first);

        // Where the floor is written out, a space or a short row is a mistake unless the legend
        // says otherwise. In a block of digits, a short row is always one.
        if has_dots || has_digits && !is_spaced && !(has_walls && space.is_some()) {
            let stray = "this space may or may not be floor; write `.`, or say what a space is";
            self.sheet.facts.irregularity = match (space, self.ragged.take()) {
                (Some(space), _) => Some(space.error(stray)),
                (None, Some(ragged)) if !has_dots && !has_walls => return Err(ragged),
                (None, None) if !is_spaced => return Ok(false),
                (None, ragged) => ragged,
            };
        }
        self.pad(trailing)?;
        Ok((has_walls || self.rows.iter().any(|row| row.cells.len() > 1)) && self.close_up()?)
    }

    /// Drops the indentation that all rows share, and fills short rows with spaces.
    fn pad(&mut self, trailing: usize) -> Result<(), ReadError> {
        let left = self.rows.iter().filter_map(|row| row.indent).min().unwrap_or(0);
        let indent = |row: &Row| row.indent.map_or(0, |indent| indent - left);
        let width = self.rows.iter().map(|row| indent(row) + row.cells.len()).max().unwrap_or(0);
        let size = Size::new(width + trailing, self.rows.len())?;
        if self.sheet.low.len() == size.area() {
            return Ok(());
        }
        if self
            .rows
            .iter()
            .any(|row| !row.cells.is_empty() && indent(row) + row.cells.len() < width)
        {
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
        for (y, row @ Row { cells, .. }) in self.rows.iter().enumerate().rev() {
            let first = y * width + indent(row);
            codes.copy_within(cells.clone(), first);
            codes[y * width..first].fill(space);
            codes[first + cells.len()..(y + 1) * width].fill(space);
        }
        self.sheet.width = width;
        Ok(())
    }

    /// Drops every second column if they are all spaces: those separate the symbols, and are not
    /// cells. A single row or gap is too little to tell by.
    fn close_up(&mut self) -> Result<bool, ReadError> {
        let (width, height) = (self.sheet.width, self.rows.len());
        let space = self.sheet.code(" ", || None)?;
        let is_spaced = |y| (1..width).step_by(2).all(|x| self.sheet.get(y * width + x) == space);
        let has_gaps = width > 3 && height > 1 && (0..height).all(is_spaced);
        if has_gaps {
            self.sheet.keep(|x, _| x % 2 == 0, width.div_ceil(2));
            self.sheet
                .note("every second column is blank, and was read as the gap between two cells");
        }
        Ok(has_gaps)
    }
}
