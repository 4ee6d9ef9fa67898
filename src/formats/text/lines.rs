//! Reading a grid with one line a row, and passing over the lines around it.

use super::likeness::Likeness;
use super::table::{self, Table};
use super::{Skipped, block::Block, doubtful_line, labels, prose, second_grid};
use crate::formats::source::{Source, Span, before};
use crate::formats::{ReadError, Remedy, place::Place, sheet::Sheet};
use crate::grid::Size;

/// More lines than this around a grid are a document, and not a map with some code or a caption.
const MOST_SKIPPED: usize = 10_000;

#[derive(Default)]
struct Reader {
    /// Whether the options say that every line is a row.
    is_given: bool,
    table: Table,
    /// The first and the last line of each run of rows.
    runs: Vec<[usize; 2]>,
    /// Where a second grid begins. From there on, rows are only counted.
    second: Option<Place>,
    /// The lines at the top and at the bottom that may or may not be rows.
    doubts: [Option<Place>; 2],
    above: Skipped,
    below: Skipped,
    skipped: usize,
    /// The numbers above the grid, among which may be its size.
    stated: Vec<usize>,
    /// What is wrong with a skipped line, unless the grid's size is stated.
    unless_stated: Option<ReadError>,
    /// The widths of the blank lines since the last line that was not.
    blanks: Vec<usize>,
    /// The first and the last column of the line above if that was skipped, and how many skipped
    /// lines in a row have them.
    title: Option<([usize; 2], usize)>,
}

pub(super) fn read(mut source: Source, block: &Block) -> Result<Sheet, ReadError> {
    let (is_given, table) =
        (block.legend.options.lines.is_some(), Table::new(block.legend.options));
    let mut reader = Reader { is_given, table, ..Reader::default() };
    while reader.skipped <= MOST_SKIPPED
        && let Some(line) = source.next_line()?
    {
        let cells = reader.table.sheet.low.len();
        reader.take(block, line)?;
        source.found(reader.table.sheet.low.len() - cells);
    }
    reader.finish(block)
}

impl Reader {
    fn take(&mut self, block: &Block, line: Span) -> Result<(), ReadError> {
        let (text, title) = (prose::without_quotes(line.text), self.title.take());
        let is_inside = !self.runs.is_empty();
        if prose::is_blank(text) {
            let is_kept = self.blanks.len() < Size::MAX_SIDE && text.len() == line.text.len();
            self.blanks.extend(is_kept.then(|| text.matches(char::is_whitespace).count()));
            self.doubts[0].take_if(|_| !is_inside);
            return Ok(());
        }
        let label = if block.has_labels { labels::label(text) } else { None };
        let cells = label.map_or(text, |label| label.cells);
        let extent = || [before(text, text.trim()), text.trim_end()].map(|it| it.chars().count());
        let is_underline = prose::is_rule(text) && title.is_some_and(|it| it.0 == extent());
        let likeness = match block.likeness(text, cells, is_inside) {
            _ if self.is_given
                && (!block.has_labels
                    || cells != text && labels::columns(text) != Some(block.width)) =>
            {
                Likeness::Row
            }
            // Dashes as wide as the maze, under a title, may be its top wall.
            _ if is_underline && text.contains('-') && block.fits(text) => Likeness::Doubtful,
            _ if is_underline => Likeness::Other,
            likeness => likeness,
        };
        let (place, is_doubtful) =
            (line.place(cells.trim()), matches!(likeness, Likeness::Doubtful));
        let mut alike = 1 + title.filter(|it| it.0 == extent()).map_or(0, |it| it.1);
        match likeness {
            Likeness::Row => return self.add_row(block, line, cells),
            Likeness::Numbers { numbers, may_be_row } => {
                let (length, width) = (block.separator.length(cells), block.width);
                let message =
                    format!("this row's length is {length}, but that of the others is {width}");
                if may_be_row
                    && (self.unless_stated.is_none() || is_inside && self.below.first.is_none())
                {
                    self.unless_stated =
                        Some(line.error(&cells[cells.trim_end().len()..], message));
                }
                alike *= usize::from(numbers.len() > 2);
                self.stated.extend(numbers.into_iter().filter(|_| !is_inside));
            }
            _ if !is_inside && block.width == 2 && labels::names_axes(text) => {
                return Err(line.error(text, format!("this is {}", table::NOT_A_MAP)));
            }
            _ => alike *= usize::from(!text.contains(char::is_lowercase) && text.trim().len() > 2),
        }
        if alike == 3 {
            self.unless_stated.get_or_insert(second_grid(place, &[]));
        }
        match self.runs.last() {
            None => self.doubts[0] = is_doubtful.then_some(place),
            Some(run) if is_doubtful && run[1] + 1 == place.line => self.doubts[1] = Some(place),
            Some(_) => {}
        }
        self.add_blank_rows(block, None)?;
        (self.title, self.skipped) = (Some((extent(), alike)), self.skipped + 1);
        if is_inside { &mut self.below } else { &mut self.above }.add(line);
        Ok(())
    }

    /// Where the floor is spaces, a line of them as wide as the maze is a row. `next` is the width
    /// of the row after the blank lines, if one follows. Says whether all of them were rows.
    fn add_blank_rows(&mut self, block: &Block, next: Option<usize>) -> Result<bool, ReadError> {
        let (blanks, right) = (std::mem::take(&mut self.blanks), self.table.right);
        let is_row = |&&spaces: &&usize| match next {
            _ if self.is_given => true,
            Some(_) if right > 0 => spaces >= right,
            Some(next) => spaces == next,
            None => {
                (right..=right + self.table.trailing.unwrap_or(0)).contains(&spaces)
                    && right > 0
                    && self.below.first.is_none()
            }
        };
        let rows = match right {
            _ if !block.is_drawn() || block.has_written_floor() => 0,
            0 => blanks.iter().rev().take_while(is_row).count(),
            _ => blanks.iter().take_while(is_row).count(),
        };
        (0..rows).try_for_each(|_| self.table.add_drawn("", None, |_| Place::FIRST))?;
        Ok(rows == blanks.len())
    }

    fn add_row(&mut self, block: &Block, line: Span, text: &str) -> Result<(), ReadError> {
        let (place, is_first) = (line.place(text.trim()), self.runs.is_empty());
        let width = if self.blanks.is_empty() { 0 } else { text.chars().count() };
        let is_next = self.add_blank_rows(block, Some(width))? || self.is_given;
        match self.runs.last_mut() {
            Some(run) if is_next && self.below.last_line < run[1] => run[1] = place.line,
            _ => self.runs.push([place.line; 2]),
        }
        // A blank line after every row is only double spacing.
        let has_run = self.runs.iter().rev().take(2).any(|run| run[0] < run[1]);
        if self.second.is_some() || self.runs.len() > 1 && (has_run || self.below.first.is_some()) {
            self.second.get_or_insert(Place { line: self.runs[self.runs.len() - 1][0], ..place });
            self.skipped += 1;
            return Ok(());
        }
        let odd = (!self.is_given && block.is_odd(text)).then_some(place);
        self.doubts = if is_first { [odd.or(self.doubts[0]), None] } else { [self.doubts[0], odd] };
        self.table.add_line(block, line, text)
    }

    fn finish(mut self, block: &Block) -> Result<Sheet, ReadError> {
        self.add_blank_rows(block, None)?;
        if let Some(place) = self.second {
            let is_between = |error: &ReadError| error.line() == Some(self.runs[0][1] + 1);
            if let Some(error) = self.unless_stated.filter(is_between) {
                return Err(error);
            }
            self.runs.sort_by_key(|run| std::cmp::Reverse(run[1] - run[0]));
            let error = second_grid(place, if block.width > 1 { &self.runs } else { &[] });
            let all = self.runs.iter().flatten();
            let all = all.clone().min().zip(all.max()).map(|(&first, &last)| [first, last]);
            return Err(match self.below.first.is_some_and(|(it, _)| it < place) {
                true => error,
                false => error.with_remedy(Remedy::Lines(all), "joins them"),
            });
        }
        if self.skipped > MOST_SKIPPED {
            return Err(ReadError::too_large("the limit is 10,000 lines that are not rows"));
        }
        let (Some(&[first, _]), Some(&[_, last])) = (self.runs.first(), self.runs.last()) else {
            return Err(self.above.no_map());
        };
        if let [Some(place), _] | [_, Some(place)] = self.doubts {
            let [top, bottom] = self.doubts.map(|doubt| doubt.map(|place| place.line));
            let without = [top.map_or(first, |it| it + 1), bottom.map_or(last, |it| it - 1)];
            return Err(doubtful_line(
                place,
                without,
                [top.unwrap_or(first), bottom.unwrap_or(last)],
            ));
        }
        let mut sheet = self.table.finish_lines(block, [first, last])?;
        let (width, height) = (sheet.width, sheet.low.len() / sheet.width);
        if self.stated != [height] && !labels::states_size(&self.stated, width, height) {
            let is_size = self.stated.len() > 1 && self.stated[..2].contains(&width);
            let message = format!("the grid is {width}x{height}, which is not the size above it");
            let wrong_size = is_size.then(|| ReadError::new(message + "; is a row missing?"));
            if let Some(error) = self.unless_stated.or(wrong_size) {
                return Err(error.with_remedy(
                    Remedy::Lines(Some([first, last])),
                    "reads only the grid on those lines",
                ));
            }
        }
        let notes = &mut sheet.facts.notes;
        notes.extend(block.has_labels.then(|| "the label before each row was skipped".into()));
        notes.extend([self.above, self.below].iter().filter_map(Skipped::note));
        Ok(sheet)
    }
}
