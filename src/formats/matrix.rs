//! Matrices with one line a row: CSV and its kin, and symbols parted by spaces.
//!
//! No cell holds a separator or a line break, so a row is split directly, which keeps each
//! value's column for errors.

use super::{
    Opened, ReadError,
    legend::Legend,
    sheet::{Shape, Sheet},
    source::Source,
};

/// What parts the values of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Exactly one of this ASCII character.
    Mark(u8),
    /// Any run of white space.
    Spaces,
}

/// Whether `line` holds no value, like an empty row of a spreadsheet.
pub(super) fn is_empty_row(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || ",;\"".contains(character))
}

/// A spreadsheet that holds a whole row in one cell saves it in quotes.
pub(super) fn unquote_row(line: &str) -> &str {
    let inside = line.trim().strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(line)
}

pub(super) fn read(
    source: &mut Source,
    separator: Separator,
    legend: &Legend,
) -> Result<Opened, ReadError> {
    let (mut sheet, mut shape) = (Sheet::default(), Shape::default());
    // How many empty columns a spreadsheet has to the left of the matrix.
    let mut margin = None;
    // Where the first row has empty cells at a side.
    let mut first_gap = None;
    let mut is_numbered = None;
    while let Some(line) = source.next_line()? {
        if is_empty_row(line.text) {
            continue;
        }
        let before = sheet.symbols.len();
        let push = |value| sheet.push_value(line, value, legend);
        let row = match separator {
            Separator::Spaces => {
                let row = unquote_row(line.text).trim_end();
                row.split_whitespace().try_for_each(push)?;
                row
            }
            Separator::Mark(mark) => {
                let is_mark = |character| character == char::from(mark);
                let row = unquote_row(line.text)
                    .trim_end_matches(|c: char| is_mark(c) || c.is_whitespace());
                let empty = row.split(is_mark).take_while(|value| value.trim().is_empty()).count();
                let margin = *margin.get_or_insert(empty);
                row.split(is_mark).skip(margin.min(empty)).map(str::trim).try_for_each(push)?;
                if before == 0 && unquote_row(line.text)[row.len()..].contains(is_mark) {
                    first_gap = Some(line.place(&row[row.len()..]));
                } else if before == 0 && margin > 0 {
                    first_gap = Some(line.place(row));
                }
                row
            }
        };
        let length = sheet.symbols.len() - before;
        if is_numbered == Some(true) && margin == Some(1) && length == before + 1 {
            return Err(line.start.error(
                "the rows and columns are numbered, as in a data frame; \
                 save it with `header=False, index=False`",
            ));
        }
        if let Some(gap) = first_gap
            && shape.size().is_ok_and(|size| length > size.width())
        {
            return Err(gap.error(format!(
                "this row has fewer values than line {}; give every cell a value",
                line.start.line
            )));
        }
        shape.add_row(length, || line.place(&row[row.len()..]))?;
        is_numbered.get_or_insert_with(|| counts_columns(row));
        source.found(length);
    }
    let mut opened = sheet.finish(shape.size()?, legend)?;
    if is_numbered == Some(true) {
        opened.note("the first row was read as cells; if it numbers the columns, remove it");
    }
    if first_gap.is_some() {
        opened.note("empty columns at the sides were not read as cells");
    }
    Ok(opened)
}

/// Whether `row` is `0, 1, 2 …` or `1, 2, 3 …`, as a data frame's header is.
fn counts_columns(row: &str) -> bool {
    let numbers: Vec<usize> =
        row.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    numbers.len() > 3 && (0..=1).any(|from| numbers.iter().copied().eq(from..from + numbers.len()))
}
