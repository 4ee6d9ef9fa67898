//! A table of steps, whose columns are known by their titles.

use super::entry::{is_blank, number, whole};
use super::{Notation, Row, WrittenSearch};
use crate::formats::table::{self, Record};
use crate::formats::{ReadError, words::quote};
use crate::grid::{Direction, Point};
use crate::memory;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Step,
    Cell,
    X,
    Y,
    /// Unlike x and y, these two mean the same whatever the axes are.
    Across,
    Down,
    Parent,
    ParentX,
    ParentY,
    G,
    H,
    F,
}

impl Column {
    fn titled(field: &str) -> Option<Self> {
        let title = table::title(field);
        let endings = ["cost", "score", "value"];
        let short = endings.iter().find_map(|ending| title.strip_suffix(ending));
        Some(match short.unwrap_or(&title) {
            "step" | "iteration" => Self::Step,
            "cell" | "node" | "state" | "square" | "position" | "current" | "currentcell"
            | "currentnode" | "xy" => Self::Cell,
            "x" => Self::X,
            "y" => Self::Y,
            "col" | "column" => Self::Across,
            "row" => Self::Down,
            "parent" | "parentcell" | "parentnode" | "from" | "camefrom" | "previous" | "prev"
            | "predecessor" => Self::Parent,
            "parentx" | "px" => Self::ParentX,
            "parenty" | "py" => Self::ParentY,
            "g" => Self::G,
            "h" | "heuristic" => Self::H,
            "f" => Self::F,
            _ => return None,
        })
    }
}

/// What each column holds, where that is known.
struct Header(Vec<Option<Column>>);

/// The table in `text`, if it has a row of titles that says where the cells are.
pub(super) fn read(text: &str, notation: Notation) -> Option<Result<WrittenSearch, ReadError>> {
    table::first_lines(text).find_map(|(line, below)| {
        let separated = table::SEPARATORS.into_iter().filter_map(|separator| {
            Some((Header::of(&table::records(line, separator).next()?.fields)?, separator))
        });
        let known = |header: &Header| header.0.iter().flatten().count();
        let spaced = Header::of(&split_at_spaces(line)).filter(|it| known(it) == it.0.len());
        match (separated.max_by_key(|(header, _)| known(header)), spaced) {
            (Some((header, separator)), spaced)
                if spaced.as_ref().is_none_or(|spaced| known(spaced) <= known(&header)) =>
            {
                // A Markdown table ends where its bars do.
                let is_row = |it: &Record| separator != b'|' || it.line().contains('|');
                Some(header.read(
                    text,
                    table::records(below, separator).take_while(is_row),
                    notation,
                ))
            }
            (_, Some(header)) => {
                let records = below.lines().map(|line| header.spaced_record(line));
                Some(header.read(text, records, notation))
            }
            _ => None,
        }
    })
}

/// A space after a comma is inside a cell, as in `(1, 2)`.
fn split_at_spaces(line: &str) -> Vec<String> {
    line.replace(", ", ",").split_whitespace().map(str::to_owned).collect()
}

impl Header {
    /// A table of nothing but pairs is left to the reader of paths, and so is a line of code.
    fn of(fields: &[String]) -> Option<Self> {
        let header = Self(fields.iter().map(|field| Column::titled(field)).collect());
        let has = |column| header.place(column).is_some();
        let has_pair = has(Column::X) && has(Column::Y) || has(Column::Across) && has(Column::Down);
        let is_data = |field: &String| field.contains([':', '{']) || number(field).is_ok();
        let is_header = has(Column::Cell) || has_pair && fields.len() > 2;
        (is_header && !fields.iter().any(is_data)).then_some(header)
    }

    fn place(&self, column: Column) -> Option<usize> {
        self.0.iter().position(|&it| it == Some(column))
    }

    /// Where only spaces part the fields, a row that is one short has no parent.
    fn spaced_record<'a>(&self, line: &'a str) -> Record<'a> {
        let mut fields = split_at_spaces(line);
        if let Some(place) = self.place(Column::Parent).filter(|_| fields.len() + 1 == self.0.len())
        {
            fields.insert(place, String::new());
        }
        Record::new(line, fields)
    }

    fn read<'a>(
        &self,
        text: &str,
        records: impl Iterator<Item = Record<'a>>,
        notation: Notation,
    ) -> Result<WrittenSearch, ReadError> {
        let mut columns = self.0.iter().enumerate();
        if let Some((index, _)) = columns.find(|it| it.1.is_some() && self.0[..it.0].contains(it.1))
        {
            let message = "has the same meaning as an earlier one; remove or rename one of them";
            return Err(ReadError::new(format!("column {} {message}", index + 1)));
        }
        let (mut search, mut remark) = (WrittenSearch::default(), None);
        for record in records.filter(|record| !self.is_filler(record)) {
            let first = record.fields.iter().find(|field| !field.is_empty());
            let is_prose = first.is_some_and(|first| {
                first.starts_with(|c: char| c.is_alphabetic() || c == '#')
                    && notation.cell(first).is_err()
                    && first.chars().take_while(|c| !c.is_numeric()).count() > 3
            });
            match (self.row(&record, notation), remark.take()) {
                // Words under the table, such as the path and its cost, are no part of it.
                (Err(fault), earlier) if is_prose || earlier.is_some() => {
                    remark = earlier.or_else(|| Some(record.error(text, fault)));
                }
                (Err(fault), _) => return Err(record.error(text, fault)),
                (Ok(_), Some(error)) => return Err(error),
                (Ok((cell, row)), None) => {
                    memory::push(&mut search.cells, cell)?;
                    memory::push(&mut search.rows, row)?;
                }
            }
        }
        remark.filter(|_| search.cells.is_empty()).map_or(Ok(search), Err)
    }

    /// Whether it is a rule, the titles again, a comment, or a row that was not filled in.
    fn is_filler(&self, record: &Record) -> bool {
        let mut entries = self
            .0
            .iter()
            .zip(&record.fields)
            .filter(|(column, _)| column.is_some_and(|column| column != Column::Step));
        record.get(0).starts_with("# ")
            || entries.clone().all(|(_, field)| is_blank(field))
            || entries.clone().count() > 1
                && entries.all(|(&it, field)| Column::titled(field) == it)
    }

    fn row(&self, record: &Record, notation: Notation) -> Result<(Point, Row), String> {
        if record.fields.iter().skip(self.0.len()).any(|field| !field.is_empty()) {
            return Err(
                "this row has more entries than there are titles; put quotes around any entry \
                 with a comma, such as \"1,2\""
                    .to_owned(),
            );
        }
        let entry = |column| Some(record.get(self.place(column)?)).filter(|it| !is_blank(it));
        let pair = |x, y, read: &dyn Fn(&str, &str) -> Option<Point>| {
            let (x, y) = (entry(x), entry(y));
            x.or(y)?;
            let (x, y) = (x.unwrap_or_default(), y.unwrap_or_default());
            let cell = read(x, y).or_else(|| notation.naming.cell(&format!("{x}{y}")));
            let fault = || format!("{} and {} are not a column and a row", quote(x), quote(y));
            Some(cell.map(|cell| (cell, None::<Direction>)).ok_or_else(fault))
        };
        let named = |column| entry(column).map(|text| notation.cell(text));
        let by_axes = |x: &str, y: &str| notation.pair(x, y);
        let cell = pair(Column::X, Column::Y, &by_axes)
            .or_else(|| {
                pair(Column::Across, Column::Down, &|x, y| Some((whole(x)?, whole(y)?).into()))
            })
            .or_else(|| named(Column::Cell));
        let (cell, heading) = cell.ok_or("this row has no cell")??;
        let parent =
            named(Column::Parent).or_else(|| pair(Column::ParentX, Column::ParentY, &by_axes));
        let parent = parent.transpose()?.map(|(parent, _)| parent);
        let [g, h, f] =
            [Column::G, Column::H, Column::F].map(|it| entry(it).map(number).transpose());
        Ok((cell, Row { heading, parent, g: g?, h: h?, f: f? }))
    }
}
