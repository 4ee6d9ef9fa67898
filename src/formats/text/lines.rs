//! Reading a grid with one line a row, and passing over the lines around it.

use super::{Skipped, block::Block, labels, prose, separator::Separator, table::Table};
use crate::formats::source::{Source, Span, before};
use crate::formats::{ReadError, sheet::Sheet};
use crate::grid::Size;

/// More lines than this around a grid are a document, and not a map with some code or a caption.
const MOST_SKIPPED: usize = 10_000;

#[derive(Default)]
struct Surroundings {
    above: Skipped,
    below: Skipped,
    count: usize,
    /// The numbers above the grid, among which may be its size.
    stated: Vec<usize>,
    /// The first skipped line that is a short row, unless the grid's size is stated.
    short_row: Option<ReadError>,
}

pub(super) fn read(mut source: Source, block: &Block) -> Result<Sheet, ReadError> {
    let (mut table, mut around) = (Table::new(), Surroundings::default());
    // The widths of the blank lines since the last row, and the first row's margin.
    let (mut blanks, mut margin) = (Vec::new(), None);
    let (mut title, mut rows_ending_in_space) = ("".to_owned(), 0);
    while let Some(line) = source.next_line()? {
        let (text, is_inside) = (prose::without_quotes(line.text), table.height() > 0);
        let label = block.has_labels.then(|| labels::label(text)).flatten();
        let cells = label.map_or(text, |label| label.cells);
        let above = std::mem::take(&mut title);
        if prose::is_blank(text) {
            let is_kept = is_inside && blanks.len() < Size::MAX_SIDE;
            blanks.extend(is_kept.then(|| text.matches(char::is_whitespace).count()));
            continue;
        }
        let is_underline = prose::is_rule(text) && extent(text) == extent(&above);
        if is_underline || !around.is_row(block, line, cells, is_inside) {
            if !is_inside && may_be_first_row(block, cells, is_underline) {
                let fix = "remove it, or leave only its cells and draw a wall with `#`";
                return Err(line.error(
                    cells.trim(),
                    format!("this line may be a title or the first row; {fix}"),
                ));
            }
            around.skip(line, is_inside)?;
            title = text.to_owned();
            continue;
        }
        around.check_unbroken(line)?;
        if !is_inside && labels::columns(cells).is_some_and(|columns| columns > 3) {
            table
                .sheet
                .note("the first row was read as cells; if it numbers the columns, remove it");
        }
        for spaces in blanks.drain(..) {
            match block.is_drawn() && spaces > 0 {
                true => table.add_drawn("", spaces, |_| line.start)?,
                false => table.has_blank_lines = true,
            }
        }
        let before = table.sheet.low.len();
        rows_ending_in_space += usize::from(cells.ends_with(' '));
        add_row(&mut table, block, line, cells, &mut margin)?;
        source.found(table.sheet.low.len() - before);
    }
    around.finish(&mut table)?;
    if !block.is_drawn() {
        return table.finish_list();
    }
    if rows_ending_in_space == table.height() && !block.has_written_floor() {
        table
            .sheet
            .note("spaces at the end of every row were not read as cells; to keep them, use `.`");
    }
    table.finish_drawing(block.has_ink || block.legend.names(" "))
}

/// `margin` is how many tabs or empty columns the first row is indented by.
fn add_row(
    table: &mut Table,
    block: &Block,
    line: Span,
    text: &str,
    margin: &mut Option<usize>,
) -> Result<(), ReadError> {
    let (cells, place) = (text.trim(), |part: &str| line.place(part));
    match block.separator {
        Separator::None => {
            let indentation = before(text, cells);
            let tabs = indentation.matches('\t').count();
            if *margin.get_or_insert(tabs) != tabs && !block.has_written_floor() {
                return Err(
                    line.error(cells, "tabs leave it unclear where this row begins; use spaces")
                );
            }
            table.add_drawn(cells, indentation.chars().count(), place)
        }
        Separator::Spaces => {
            table.add_values(cells.split_whitespace(), &cells[cells.len()..], place)
        }
        Separator::Mark(mark) => {
            // A spreadsheet may have empty columns at the sides of the matrix.
            let row = text.trim_end_matches(|c: char| c == mark || c.is_whitespace());
            let empty = row.split(mark).take_while(|value| value.trim().is_empty()).count();
            if margin.is_none() && (empty > 0 || text[row.len()..].contains(mark)) {
                table.sheet.note("empty columns at the sides were not read as cells");
            }
            let values = row.split([mark]).skip(empty.min(*margin.get_or_insert(empty)));
            table.add_values(values.map(str::trim), &row[row.len()..], place)
        }
    }
}

impl Surroundings {
    /// Whether `line` is a row, where `cells` is the line without its label.
    fn is_row(&mut self, block: &Block, line: Span, cells: &str, is_inside: bool) -> bool {
        if (block.has_labels || !is_inside) && block.is_heading(line.text) {
            return false;
        }
        let may_be_numbers = cells == line.text && cells.len() <= 400 && !block.has_ink;
        let Some(numbers) = may_be_numbers.then(|| labels::numbers(cells)).flatten() else {
            return block.is_row(cells, is_inside) && !cells.trim().is_empty();
        };
        // A few numbers are a size or an endpoint, unless they are written as the rows are.
        let is_shared = |symbol: char| symbol.is_numeric() || block.rows_with([symbol]) > 1;
        let is_alike = match block.separator {
            Separator::None if numbers.len() == 1 => block.rows_with('0'..='9') > 0,
            Separator::None => {
                block.fits(cells) && block.rows_with('0'..='9') > 2 && cells.chars().all(is_shared)
            }
            _ if cells.contains('(') => false,
            separator => separator.length(cells) == numbers.len() || block.fits(cells),
        };
        // A size may be as long as the rows of a narrow matrix of 0 and 1.
        let is_size = !is_inside
            && states_size(&numbers, block.width, block.height - 1)
            && block.height > 2
            && (block.rows_with('2'..='9'), block.rows_with(['0']) > 0) == (1, true);
        if is_alike && block.fits(cells) && !is_size {
            return true;
        }
        if is_alike && self.short_row.is_none() {
            let (length, width) = (block.separator.length(cells), block.width);
            let message =
                format!("this row's length is {length}, but that of the others is {width}");
            let fix = "give every cell a value, or state the grid's true size above it";
            let end = &cells[cells.trim_end().len()..];
            self.short_row = Some(line.error(end, format!("{message}; {fix}")));
        }
        self.stated.extend(numbers.into_iter().filter(|_| !is_inside));
        false
    }

    fn skip(&mut self, line: Span, is_below: bool) -> Result<(), ReadError> {
        self.count += 1;
        if self.count > MOST_SKIPPED {
            let limit = "the limit is 10,000 lines that are not rows";
            return Err(ReadError::too_large(limit).at(line.start));
        }
        if is_below { &mut self.below } else { &mut self.above }.add(line);
        Ok(())
    }

    /// Refuses a row that comes after a line that ended the grid.
    fn check_unbroken(&mut self, row: Span) -> Result<(), ReadError> {
        let Some((place, skipped)) = &self.below.first else { return Ok(()) };
        let message = format!("{skipped} is not a row, but line {} is one again", row.start.line);
        Err(self.short_row.take().unwrap_or(place.error(message + "; keep only one map")))
    }

    fn finish(self, table: &mut Table) -> Result<(), ReadError> {
        let (width, height) = (table.sheet.width, table.height());
        let is_stated = self.stated == [height] || states_size(&self.stated, width, height);
        if height == 0 {
            return Err(self.above.no_map());
        }
        table.sheet.facts.notes.extend([self.above, self.below].iter().filter_map(Skipped::note));
        self.short_row.filter(|_| !is_stated).map_or(Ok(()), Err)
    }
}

fn states_size(numbers: &[usize], width: usize, height: usize) -> bool {
    let is_square = width == height && numbers.first() == Some(&height) && numbers.len() % 2 == 1;
    is_square
        || numbers.array_windows().any(|&pair| pair == [width, height] || pair == [height, width])
}

/// The columns at which the text of a line begins and ends.
fn extent(line: &str) -> [usize; 2] {
    [before(line, line.trim_start()), line.trim_end()].map(|part| part.chars().count())
}

/// Whether a title fits the grid so well that it may be a row: dashes as wide as the maze, or a
/// whole row after a name.
fn may_be_first_row(block: &Block, text: &str, is_underline: bool) -> bool {
    let is_cells = |row: &str| !block.is_drawn() || row.contains(['.', '#']);
    let is_row = |row: &str| is_cells(row) && block.fits(row) && block.is_row(row, false);
    is_underline && text.contains('-') && block.fits(text)
        || block.width > 1 && text.split_once('=').is_some_and(|(_, row)| is_row(row))
}
