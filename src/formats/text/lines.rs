//! Reading a grid with one line a row, and passing over the lines around it.

use super::block::{self, Block};
use super::likeness::Likeness;
use super::separator::Separator;
use super::{Skipped, labels, table::Table};
use crate::formats::ReadError;
use crate::formats::error::offset;
use crate::formats::sheet::Sheet;
use crate::formats::source::{Source, Span};
use crate::grid::Size;

/// More lines than this around a grid are a document, and not a map with some code or a caption.
const MOST_SKIPPED: usize = 10_000;

#[derive(Default)]
struct Reader {
    table: Table,
    above: Skipped,
    below: Skipped,
    skipped: usize,
    /// The numbers above the grid, among which may be its size.
    stated: Vec<usize>,
    /// The first skipped line that is a short row, unless the grid's size is stated.
    short_row: Option<ReadError>,
    /// The widths of the blank lines since the last row.
    blanks: Vec<usize>,
    /// The column and the length of the line above, if that was skipped.
    title: Option<(usize, usize)>,
    /// How many tabs or empty columns the first row is indented by.
    margin: Option<usize>,
    rows_ending_in_space: usize,
}

pub(super) fn read(source: &mut Source, block: &Block) -> Result<Sheet, ReadError> {
    let mut reader = Reader::default();
    while let Some(line) = source.next_line()? {
        let before = reader.table.sheet.low.len();
        reader.take(block, line)?;
        source.found(reader.table.sheet.low.len() - before);
    }
    reader.finish(block)
}

impl Reader {
    fn take(&mut self, block: &Block, line: Span) -> Result<(), ReadError> {
        let (text, title, is_inside) =
            (labels::unquote(line.text), self.title.take(), self.table.height() > 0);
        let cells =
            labels::label(text).filter(|_| block.has_labels).map_or(text, |label| label.cells);
        // A string of spaces is a row of floor.
        if block.is_drawn() && text.starts_with(' ') && text.trim().is_empty() && text != line.text
        {
            return self.add_row(block, line, text);
        }
        if block::is_blank(line.text) {
            let is_kept = is_inside && self.blanks.len() < Size::MAX_SIDE;
            self.blanks.extend(is_kept.then(|| text.matches(char::is_whitespace).count()));
            return Ok(());
        }
        let extent = || (line.place(cells.trim()).column, cells.trim().chars().count());
        let is_underline = block::is_rule(cells) && title == Some(extent());
        match block.likeness(text, cells, is_inside) {
            Likeness::Row if !is_underline && !cells.trim().is_empty() => {
                return self.add_row(block, line, cells);
            }
            Likeness::Numbers { numbers, may_be_row } => {
                if may_be_row && self.short_row.is_none() {
                    self.short_row = Some(short_row(block, line, cells));
                }
                self.stated.extend(numbers.into_iter().filter(|_| !is_inside));
            }
            _ if !is_inside && may_be_first_row(block, cells, is_underline) => {
                let message = "this line may be a title or the first row";
                let fix = "remove it, or leave only its cells and draw a wall with `#`";
                return Err(line.error(cells.trim(), format!("{message}; {fix}")));
            }
            _ => {}
        }
        self.title = Some(extent());
        self.skipped += 1;
        if self.skipped > MOST_SKIPPED {
            let limit = "the limit is 10,000 lines that are not rows";
            return Err(ReadError::too_large(limit).at(line.start));
        }
        if is_inside { &mut self.below } else { &mut self.above }.add(line);
        Ok(())
    }

    fn add_row(&mut self, block: &Block, line: Span, cells: &str) -> Result<(), ReadError> {
        if let Some((place, skipped)) = &self.below.first {
            let message =
                format!("{skipped} is not a row, but line {} is one again", line.start.line);
            return Err(self
                .short_row
                .take()
                .unwrap_or(place.error(message + "; keep only one map")));
        }
        if self.table.height() == 0 && labels::columns(cells).is_some_and(|columns| columns > 3) {
            let note = "the first row was read as cells; if it numbers the columns, remove it";
            self.table.sheet.notes.push(note.into());
        }
        for spaces in self.blanks.drain(..) {
            match block.is_drawn() && spaces > 0 {
                true => self.table.end_row(spaces, |_| line.start)?,
                false => self.table.has_blank_lines = true,
            }
        }
        match block.separator {
            Separator::None => self.add_drawn(block, line, cells),
            Separator::Spaces => self.table.add_values(line, cells.split_whitespace(), cells),
            Separator::Mark(mark) => {
                // A spreadsheet may have empty columns at the sides of the matrix.
                let row = cells.trim_end_matches(|c: char| c == mark || c.is_whitespace());
                let empty = row.split(mark).take_while(|value| value.trim().is_empty()).count();
                if self.margin.is_none() && (empty > 0 || cells[row.len()..].contains(mark)) {
                    let note = "empty columns at the sides were not read as cells";
                    self.table.sheet.notes.push(note.into());
                }
                let margin = empty.min(*self.margin.get_or_insert(empty));
                self.table.add_values(line, row.split([mark]).skip(margin).map(str::trim), row)
            }
        }
    }

    fn add_drawn(&mut self, block: &Block, line: Span, text: &str) -> Result<(), ReadError> {
        // Inside quotes, the spaces at the ends are cells as well.
        let is_quoted =
            line.text[offset(line.text, text) + text.len()..].starts_with(['"', '\'', '\\']);
        let cells = if is_quoted { text } else { text.trim() };
        let indentation = &text[..offset(text, cells)];
        let tabs = indentation.matches('\t').count();
        if *self.margin.get_or_insert(tabs) != tabs && !block.has_written_floor() {
            return Err(
                line.error(cells, "tabs leave it unclear where this row begins; use spaces")
            );
        }
        self.rows_ending_in_space += usize::from(!is_quoted && text.ends_with(' '));
        self.table.sheet.push_characters(cells, |symbol| line.place(symbol))?;
        let from = |cell| cells.char_indices().nth(cell).map_or(cells.len(), |(at, _)| at);
        self.table.end_row(indentation.chars().count(), |cell| line.place(&cells[from(cell)..]))
    }

    fn finish(mut self, block: &Block) -> Result<Sheet, ReadError> {
        let (width, height) = (self.table.sheet.width, self.table.height());
        if height == 0 {
            return Err(self.above.no_map());
        }
        let is_size = |&pair: &[usize; 2]| pair == [width, height] || pair == [height, width];
        let is_square =
            width == height && self.stated.first() == Some(&height) && self.stated.len() % 2 == 1;
        let is_stated =
            self.stated == [height] || is_square || self.stated.array_windows().any(is_size);
        if let Some(error) = self.short_row.filter(|_| !is_stated) {
            return Err(error);
        }
        if self.rows_ending_in_space == height && !block.has_written_floor() {
            let note =
                "spaces at the end of every row were not read as cells; to keep them, use `.`";
            self.table.sheet.notes.push(note.into());
        }
        self.table.sheet.notes.extend([self.above, self.below].iter().filter_map(Skipped::note));
        match block.is_drawn() {
            true => self.table.finish_drawing(block.ink, block.legend.names(" ")),
            false => self.table.finish_list(),
        }
    }
}

/// Whether a title fits the grid so well that it may be a row: dashes as wide as the maze, or a
/// whole row after a name.
fn may_be_first_row(block: &Block, text: &str, is_underline: bool) -> bool {
    let is_row = |row: &str| {
        let is_cells = !block.is_drawn() || row.contains(['.', '#']);
        is_cells && block.fits(row) && matches!(block.likeness(row, row, true), Likeness::Row)
    };
    is_underline && text.contains('-') && block.fits(text)
        || block.width > 1 && text.split_once('=').is_some_and(|(_, row)| is_row(row))
}

fn short_row(block: &Block, line: Span, cells: &str) -> ReadError {
    let (length, width) = (block.separator.length(cells), block.width);
    let message = format!("this row's length is {length}, but that of the others is {width}");
    let fix = "give every cell a value, or state the grid's true size above it";
    line.error(&cells[cells.trim_end().len()..], format!("{message}; {fix}"))
}
