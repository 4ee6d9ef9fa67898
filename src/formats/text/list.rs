//! A grid in code: JSON, what programs print, and an array in any language.
//!
//! No language's grammar is known here. A list is a run of rows with the same code between them.

use super::list_rows::{Joint, Style, outline, tokens};
use super::separator::{Separator, is_mostly, unquote};
use super::{Skipped, json, second_grid, table::Table};
use crate::formats::source::{Source, Span, before};
use crate::formats::{ReadError, ReadOptions, Remedy, scanner::Kind, sheet::Sheet, words::quote};

#[derive(Clone)]
pub(super) struct List {
    pub style: Style,
    /// How the values of a row in quotes are separated.
    pub separator: Separator,
    /// The [`outline`] of the code before the first row.
    opening: String,
    /// It is known from the second row on.
    joint: Option<Joint>,
}

impl List {
    /// A list whose first row comes after `code`.
    pub fn new(style: Style, code: &str) -> Self {
        Self { style, separator: Separator::None, opening: outline(code), joint: None }
    }

    /// The words of the item or statement that the list is in.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let statement = self.opening.rsplit('\n').find(|line| line.contains(char::is_alphabetic));
        let words = statement.unwrap_or("").split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty())
    }

    /// The bracket that the rows are in, if they are its first items.
    pub fn opener(&self) -> Option<char> {
        let opening = self.opening.replace(char::is_numeric, "");
        let opening = opening.strip_suffix(self.joint.as_ref().map_or("", |joint| &joint.lead))?;
        opening.trim_end_matches('\n').chars().last().filter(|last| "[({".contains(*last))
    }

    /// Whether a row that comes `gap` after the last is another of the list.
    pub fn continues(&mut self, gap: &str) -> bool {
        let Some(joint) = Joint::of(gap) else { return false };
        if self.joint.is_none()
            && self.opening.replace(char::is_numeric, "").ends_with(&joint.lead)
            && (self.style != Style::Flat || joint == Joint::default())
        {
            self.joint = Some(joint.clone());
        }
        self.joint == Some(joint)
    }

    /// Reads the list, which begins `start` bytes on, and passes over the text around it.
    pub fn read(
        mut self,
        mut source: Source,
        start: usize,
        options: &ReadOptions,
    ) -> Result<Sheet, ReadError> {
        let above = source.take(start).text.to_owned();
        let (mut table, is_bare) = (Table::new(options), self.opener().is_none());
        let is_nested = self.opener() == Some('[');
        let (first, is_given, mut is_spaced) = (source.place().line, options.lines.is_some(), None);
        while let span = source.peek()?
            && let Some(row) = self.style.next_row(span.text)
            && let gap = before(span.text, row.text)
            && (table.height() == 0 || self.continues(gap))
        {
            let cells = table.sheet.low.len();
            // Outside brackets, blank lines come after every row or after none.
            let is_apart = is_bare && !is_given && gap.contains("\n\n");
            if cells > 0 && *is_spaced.get_or_insert(is_apart) != is_apart {
                let error = second_grid(span.place(row.text), &[]);
                return Err(error.with_remedy(Remedy::Lines(None), "says which lines to read"));
            }
            match self.style {
                Style::Strings => {
                    for line in unquote(row.text).lines().filter(|line| !line.is_empty()) {
                        table.add_text(line, self.separator, |_| span.place(row.text))?;
                    }
                }
                _ => {
                    let inside = row.text.trim_end_matches([']', ')', '}']);
                    table.add_values(row.values, inside, |part| span.place(part))?;
                }
            }
            let length = gap.len() + row.text.len();
            source.take(length);
            source.found(table.sheet.low.len() - cells);
        }
        let (start, below) = (source.place(), source.into_text("the text after a list", 4)?);
        let below = Span { text: &below, start };
        // Lines that were named may leave out the brackets around their rows.
        if !is_given || tokens(below.text).any(|(kind, _)| kind != Kind::Close) {
            self.check_closed(below)?;
        }
        let lines = [first, start.line];
        let mut sheet = table.finish_list(lines, is_given)?;
        let (above, after) = json::read_beside(&mut sheet, &above, below.text, options)?;

        // The code that opens and closes the list, on the lines of its rows, is not worth a note.
        let (above, declaration) = above.split_at(above.rfind([',', ';', '\n']).unwrap_or(0));
        let after = &after[after.find([',', ';', '\n']).map_or(after.len(), |end| end + 1)..];
        let sides = [Span::whole(above), Span { text: after, start: below.place(after) }];
        let beside = [above.lines().next_back(), after.trim_start_matches('\n').lines().next()];
        for (side, line) in sides.iter().zip(beside).filter(|_| self.opener().is_none()) {
            if let Some(line) = line.filter(|line| holds_row(line, &sheet)) {
                let error =
                    side.error(line, "this line may be another row; write it as the others are");
                return Err(error.with_remedy(Remedy::Lines(Some(lines)), "leaves it out"));
            }
        }
        sheet.facts.notes.extend(sides.map(Skipped::of).iter().filter_map(Skipped::note));
        cut_as_declared(&mut sheet, declaration);
        if sheet.width == sheet.low.len() && self.style != Style::Strings && !is_nested && !is_given
        {
            let error = ReadError::new("this list has no rows; give each row its own brackets");
            return Err(error.with_remedy(Remedy::Lines(Some(lines)), "reads it as one row"));
        }
        Ok(sheet)
    }

    /// Rows in brackets must be all that the brackets hold, or a faulty row would be lost.
    fn check_closed(&self, below: Span) -> Result<(), ReadError> {
        let Joint { tail, is_statement, .. } = self.joint.clone().unwrap_or_default();
        if is_statement {
            return Ok(());
        }
        let is_open = self.opener().is_some_and(|opener| opener == '[' || self.joint.is_some());
        match tokens(below.text).nth(tail.matches('\t').count()) {
            None if is_open => {
                let end = below.start.after(below.text);
                Err(end.error("the file ends inside a list; is a `]` missing?"))
            }
            Some((Kind::Close, _)) if is_open || self.joint.is_none() => Ok(()),
            Some((Kind::Close, token)) => {
                Err(below.error(token, "this list holds something besides its rows; remove that"))
            }
            Some((kind, token)) if is_open || kind == Kind::Open => {
                let expected = "a map is a list of rows, such as `[[0, 1], [0, 0]]`";
                Err(below.error(token, format!("unexpected {}; {expected}", quote(token))))
            }
            _ => Ok(()),
        }
    }
}

/// Whether `line` holds a row like those of `sheet`, as a run of values or as a string.
fn holds_row(line: &str, sheet: &Sheet) -> bool {
    let words = Vec::from_iter(tokens(line).map(|(_, token)| unquote(token)));
    let is_row = |word: &str| {
        word.chars().count() == sheet.width && is_mostly(word.matches(|_| true), |it| sheet.has(it))
    };
    sheet.width > 2
        && (words.split(|word| !sheet.has(word)).any(|run| run.len() == sheet.width)
            || line.contains(['"', '\'']) && words.iter().any(|word| is_row(word)))
}

/// Cuts a flat array on one line into the rows that a declaration such as `int m[2][3]` gives it.
fn cut_as_declared(sheet: &mut Sheet, declaration: &str) {
    let numbers = declaration.rsplit(|c: char| !c.is_ascii_digit());
    let mut sides = numbers.filter_map(|side| side.parse::<usize>().ok());
    if let (Some(width), Some(height)) = (sides.next(), sides.next())
        && sheet.width == sheet.low.len()
        && width.checked_mul(height) == Some(sheet.width)
    {
        sheet.width = width;
    }
}
