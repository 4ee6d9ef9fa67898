//! Whether a line is like the rows of a block. A faulty row is, so that its fault is reported.

use std::collections::BTreeSet;

use super::prose::{is_assignment, is_phrase, is_rule};
use super::separator::{Separator, is_mostly};
use super::{block::Block, labels};
use crate::formats::value::number;

/// The beginning of a long line is enough to tell by.
const SAMPLE: usize = 400;

pub(super) enum Likeness {
    Row,
    /// A few numbers, such as a size or an endpoint. `may_be_row` if a short row would look the same.
    Numbers {
        numbers: Vec<usize>,
        may_be_row: bool,
    },
    Other,
}

impl Block<'_> {
    /// What `line` is. `cells` is the line without its label, and `is_inside` says whether a row
    /// came before it.
    pub fn likeness(&self, line: &str, cells: &str, is_inside: bool) -> Likeness {
        let sample = cells.trim();
        let sample = &sample[..sample.floor_char_boundary(SAMPLE)];
        let is_heading = (self.has_labels || !is_inside) && self.is_heading(line);
        if is_heading || sample.is_empty() || is_assignment(sample, self.legend) {
            return Likeness::Other;
        }
        let has_empty_cell = sample.trim_matches(',').contains(",,");
        let may_be_numbers = line == cells && line.len() <= SAMPLE && !has_empty_cell;
        if let Some(numbers) = labels::numbers(sample).filter(|_| may_be_numbers) {
            return self.likeness_of_numbers(line, numbers, is_inside);
        }
        let is_row = match self.is_drawn() {
            true => self.is_like_drawing(sample, self.fits(cells), is_inside),
            false => self.is_like_values(cells, sample, is_inside),
        };
        if is_row { Likeness::Row } else { Likeness::Other }
    }

    fn is_like_values(&self, cells: &str, sample: &str, is_inside: bool) -> bool {
        let is_phrase = self.separator == Separator::Spaces && is_phrase(sample, self.legend);
        match is_mostly(self.separator.values(sample), |value| self.is_value(&value)) {
            true => !is_phrase || self.fits(cells),
            false => !is_phrase && is_inside && self.width > 1 && self.fits(cells),
        }
    }

    fn is_like_drawing(&self, sample: &str, fits: bool, is_inside: bool) -> bool {
        let symbols = || sample.chars().filter(|symbol| !symbol.is_whitespace());
        let is_shared = |symbol| self.rows_with([symbol]) > usize::from(fits);
        if is_phrase(sample, self.legend) {
            // Letters are cells between two walls, if the other rows have them too, or with no vowel.
            let is_wall = |symbol: char| !symbol.is_alphabetic() && is_shared(symbol);
            let is_walled = is_inside && sample.starts_with(is_wall) && sample.ends_with(is_wall);
            let is_consonant = |c: char| c.is_ascii_uppercase() && !"AEIOUY".contains(c);
            let is_letters = is_mostly(symbols(), is_shared) || symbols().all(is_consonant);
            return fits && (is_walled || is_letters && !sample.contains(' '));
        }
        let has_digits = self.rows_with('0'..='9') > 0 && !self.is_spaced;
        let is_strange =
            |c: char| !(is_shared(c) || self.legend.knows(c) || has_digits && c.is_numeric());
        match (is_rule(sample), fits) {
            // A legend that says nothing of a rule's symbol does not make it a row of floor.
            (true, true) => {
                self.legend.is_empty()
                    || self.rows_with(symbols()) > 0
                    || symbols().any(|symbol| self.legend.knows(symbol))
            }
            (true, false) if self.has_written_floor() => false,
            _ if fits || !symbols().any(is_strange) => true,
            // Digits and letters do not make up for a strange symbol, or `v2` would be a row.
            _ => {
                !is_mostly(symbols(), is_strange)
                    && symbols().any(|symbol| !is_strange(symbol) && !symbol.is_alphanumeric())
            }
        }
    }

    /// A few numbers are a row only if they are written as the rows are.
    fn likeness_of_numbers(&self, line: &str, numbers: Vec<usize>, is_inside: bool) -> Likeness {
        let is_shared = |symbol: char| symbol.is_numeric() || self.rows_with([symbol]) > 1;
        let is_named = |symbol: char| self.legend.names(symbol.encode_utf8(&mut [0; 4]));
        let may_be_row = match self.separator {
            Separator::None if self.is_spaced => {
                let is_row =
                    line.chars().all(|c| c == ' ' || self.rows_with([c]) > 0 || is_named(c));
                return if is_row { Likeness::Row } else { Likeness::Other };
            }
            Separator::None if numbers.len() == 1 => self.rows_with('0'..='9') > 0,
            Separator::None => {
                self.fits(line) && self.rows_with('0'..='9') > 2 && line.chars().all(is_shared)
            }
            _ if line.contains(['(', 'x', 'X', '×']) => false,
            _ if self.width == 1 && self.rows_with('0'..='9') == 0 && numbers.len() > 1 => false,
            separator => {
                [separator.length(line), self.width].contains(&numbers.len()) || self.fits(line)
            }
        };
        // A size may be as long as the rows of a narrow matrix of 0 and 1.
        let is_binary = self.rows_with('2'..='9') == 1 && self.rows_with(['0']) > 0;
        let is_size = !is_inside
            && is_binary
            && !line.starts_with('0')
            && self.height > 2
            && labels::states_size(&numbers, self.width, self.height - 1);
        match may_be_row && self.fits(line) && !is_size {
            true => Likeness::Row,
            false => Likeness::Numbers { numbers, may_be_row },
        }
    }

    /// Whether a line that is not a row has one in it, after a name or before a remark.
    pub fn holds_row(&self, line: &str) -> bool {
        let line = line.trim();
        // A title may be framed, as in `### Stage 1 ###`.
        let is_framed = line.starts_with(['#', '-']) && line.ends_with(['#', '-']);
        // Two numbers after a colon are more likely an endpoint.
        let signs = if self.width > 2 { &[':', '='][..] } else { &['='] };
        let named = line.split_once(signs).map(|(_, row)| row.trim()).filter(|row| self.fits(row));
        self.width > 2
            && !is_framed
            && labels::columns(line).is_none()
            && self.begins_with_row(line)
            || self.width > 1 && named.is_some_and(|row| self.begins_with_row(row))
    }

    fn begins_with_row(&self, text: &str) -> bool {
        let cells: Vec<&str> = match self.is_drawn() {
            true => text.matches(|_| true).take(self.width + 1).collect(),
            false => text
                .split([' ', '\t', ',', ';'])
                .filter(|it| !it.is_empty())
                .take(self.width)
                .collect(),
        };
        let Some((row, [] | [" "])) = cells.split_at_checked(self.width) else { return false };
        let is_cell = |c: char| {
            self.rows_with(if c.is_ascii_digit() { '0'..='9' } else { c..=c }) > 0
                || c != ' ' && self.legend.knows(c)
        };
        let row = row.concat();
        row.chars().all(is_cell) && !row.chars().all(char::is_alphabetic)
    }

    /// Whether a line numbers the columns or, above numbers, names them.
    fn is_heading(&self, line: &str) -> bool {
        let counts = labels::columns(line) == Some(self.width);
        let may_be_costs = self.width <= 3 || self.height == 1 || self.may_be_costs(1);
        let names = BTreeSet::from_iter(self.separator.values(line));
        let is_name = |name: &str| name.starts_with(char::is_alphabetic) && number(name).is_none();
        let are_names = !self.is_drawn()
            && self.rows_with('0'..='9') > 0
            && names.len() == self.width
            && names.iter().all(|name| is_name(name) && !self.legend.names(name))
            && (counts || line.contains(|c: char| c.is_alphabetic() && !self.legend.knows(c)));
        are_names || counts && (self.has_labels || !may_be_costs)
    }
}
