//! Reading a grid with one line a row, and passing over the lines around it.

use super::likeness::Likeness;
use super::table::{self, Table};
use super::{Skipped, block::Block, labels, prose, separator::Separator};
use crate::formats::source::{Source, Span, before};
use crate::formats::{ReadError, sheet::Sheet};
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
    /// The first and the last column of the line above, if that was skipped.
    title: Option<[usize; 2]>,
    /// How many tabs or empty columns the first row is indented by.
    margin: Option<usize>,
    rows_ending_in_space: usize,
}

pub(super) fn read(mut source: Source, block: &Block) -> Result<Sheet, ReadError> {
    let mut reader = Reader::default();
    while let Some(line) = source.next_line()? {
        let cells = reader.table.sheet.low.len();
        reader.take(block, line)?;
        source.found(reader.table.sheet.low.len() - cells);
    }
    reader.finish(block)
}

impl Reader {
    fn take(&mut self, block: &Block, line: Span) -> Result<(), ReadError> {
        let (text, title) = (prose::without_quotes(line.text), self.title.take());
        let is_inside = self.table.height() > 0;
        if prose::is_blank(text) {
            let is_kept = is_inside && self.blanks.len() < Size::MAX_SIDE;
            self.blanks.extend(is_kept.then(|| text.matches(char::is_whitespace).count()));
            return Ok(());
        }
        let label = if block.has_labels { labels::label(text) } else { None };
        let cells = label.map_or(text, |label| label.cells);
        let extent = || [before(text, text.trim()), text.trim_end()].map(|it| it.chars().count());
        let is_underline = prose::is_rule(text) && title == Some(extent());
        let ends_grid = is_inside && self.below.first.is_none();
        let is_beside = !is_inside || ends_grid && self.blanks.is_empty();
        match block.likeness(text, cells, is_inside) {
            Likeness::Row if !is_underline => return self.add_row(block, line, cells),
            Likeness::Numbers { numbers, may_be_row } => {
                if may_be_row && (self.short_row.is_none() || ends_grid) {
                    self.short_row = Some(short_row(block, line, cells));
                }
                self.stated.extend(numbers.into_iter().filter(|_| !is_inside));
            }
            _ if !is_inside && block.width == 2 && labels::names_axes(text) => {
                return Err(line.error(text, format!("this is {}", table::NOT_A_MAP)));
            }
            // Dashes as wide as the maze, under a title, may be its top wall.
            _ if is_beside
                && (block.holds_row(cells)
                    || is_underline && text.contains('-') && block.fits(text)) =>
            {
                let message = match is_inside {
                    true => "this line may be a caption or the last row",
                    false => "this line may be a title or the first row",
                };
                let fix = "remove it, or leave only its cells and draw a wall with `#`";
                return Err(line.error(cells.trim(), format!("{message}; {fix}")));
            }
            _ => {}
        }
        (self.title, self.skipped) = (Some(extent()), self.skipped + 1);
        if self.skipped > MOST_SKIPPED {
            let limit = "the limit is 10,000 lines that are not rows";
            return Err(ReadError::too_large(limit).at(line.start));
        }
        if is_inside { &mut self.below } else { &mut self.above }.add(line);
        Ok(())
    }

    fn add_row(&mut self, block: &Block, line: Span, text: &str) -> Result<(), ReadError> {
        if let Some((place, skipped)) = &self.below.first {
            let message =
                format!("{skipped} is not a row, but line {} is one again", line.start.line);
            let error = place.error(message + "; keep only one map");
            return Err(self.short_row.take().unwrap_or(error));
        }
        let (table, cells, place) = (&mut self.table, text.trim(), |part: &str| line.place(part));
        if table.height() == 0 && labels::columns(cells).is_some_and(|columns| columns > 3) {
            let fix = "if it numbers the columns, remove it";
            table.sheet.note(format!("the first row was read as cells; {fix}"));
        }
        for spaces in self.blanks.drain(..) {
            match block.is_drawn() && spaces > 0 {
                true => table.add_drawn("", spaces, |_| line.start)?,
                false => table.has_blank_lines = true,
            }
        }
        match block.separator {
            Separator::None => {
                let indentation = before(text, cells);
                let tabs = indentation.matches('\t').count();
                if *self.margin.get_or_insert(tabs) != tabs && !block.has_written_floor() {
                    let message = "tabs leave it unclear where this row begins; use spaces";
                    return Err(line.error(cells, message));
                }
                self.rows_ending_in_space += usize::from(text.ends_with(' '));
                table.add_drawn(cells, indentation.chars().count(), place)
            }
            Separator::Spaces => table.add_text(cells, block.separator, place),
            Separator::Mark(mark) => {
                // A spreadsheet may have empty columns at the sides of the matrix.
                let row = text.trim_end_matches(|c: char| c == mark || c.is_whitespace());
                let empty = row.split(mark).take_while(|value| value.trim().is_empty()).count();
                if self.margin.is_none() && (empty > 0 || text[row.len()..].contains(mark)) {
                    table.sheet.note("empty columns at the sides were not read as cells");
                }
                let margin = empty.min(*self.margin.get_or_insert(empty));
                let row = row.splitn(margin + 1, mark).last().unwrap_or(row);
                table.add_text(row, block.separator, place)
            }
        }
    }

    fn finish(mut self, block: &Block) -> Result<Sheet, ReadError> {
        let (width, height) = (self.table.sheet.width, self.table.height());
        if height == 0 {
            return Err(self.above.no_map());
        }
        let is_stated = self.stated == [height] || labels::states_size(&self.stated, width, height);
        let is_wrong_size = !is_stated && self.stated.iter().take(2).any(|&side| side == width);
        let wrong_size = format!(
            "the grid is {width}x{height}, which is not the size above it; is a row missing?"
        );
        if let Some(error) = self.short_row.filter(|_| !is_stated) {
            return Err(if is_wrong_size {
                error.followed_by(&format!(" ({wrong_size})"))
            } else {
                error
            });
        }
        let notes = &mut self.table.sheet.facts.notes;
        notes.extend(is_wrong_size.then_some(wrong_size.into()));
        notes.extend(block.has_labels.then(|| "the label before each row was skipped".into()));
        notes.extend([self.above, self.below].iter().filter_map(Skipped::note));
        if self.rows_ending_in_space == height && !block.has_written_floor() {
            let fix = "to keep them, use `.`";
            notes.push(
                format!("spaces at the end of every row were not read as cells; {fix}").into(),
            );
        }
        match block.is_drawn() {
            true => self.table.finish_drawing(block.is_spaced),
            false => self.table.finish_list(),
        }
    }
}

fn short_row(block: &Block, line: Span, cells: &str) -> ReadError {
    let (length, width) = (block.separator.length(cells), block.width);
    let message = format!("this row's length is {length}, but that of the others is {width}");
    let fix = "give every cell a value, or state the grid's true size above it";
    line.error(&cells[cells.trim_end().len()..], format!("{message}; {fix}"))
}
