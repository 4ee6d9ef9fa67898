//! Whether a line is like the rows of a block. A faulty row is, so that its fault is reported.

use std::collections::BTreeSet;

use super::prose::{is_assignment, is_phrase, is_rule};
use super::separator::{Separator, is_mostly};
use super::{block::Block, labels};
use crate::formats::{Meaning, legend::symbols, value::number};

/// The beginning of a long line is enough to tell by.
const SAMPLE: usize = 400;

pub(super) enum Likeness {
    Row,
    /// It may be a row, if it touches the grid.
    Doubtful,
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
        let counts = (self.has_labels || !is_inside) && labels::columns(line) == Some(self.width);
        // Numbers that count the columns could be cells too, if the other rows are digits.
        let may_be_cells = !self.has_labels
            && self.rows_with('0'..='9') > 1
            && !line.contains(char::is_alphabetic);
        let may_be_numbers =
            line == cells && line.len() <= SAMPLE && !sample.trim_matches(',').contains(",,");
        match labels::numbers(sample).filter(|_| may_be_numbers) {
            _ if counts && self.height > 1 && !may_be_cells => Likeness::Other,
            _ if counts && self.width > 10 && !self.may_be_costs(1) => Likeness::Other,
            _ if counts && self.width > 3 && self.height > 1 => Likeness::Doubtful,
            _ if sample.is_empty() || !is_inside && self.names_columns(line) => Likeness::Other,
            Some(numbers) => self.likeness_of_numbers(line, numbers, is_inside),
            None if self.is_like_row(cells, sample, is_inside) => Likeness::Row,
            None if self.may_hold_row(cells) => Likeness::Doubtful,
            None => Likeness::Other,
        }
    }

    fn is_like_row(&self, cells: &str, sample: &str, is_inside: bool) -> bool {
        let (fits, is_phrase) = (self.fits(cells), is_phrase(sample, self.legend));
        let symbols = || sample.chars().filter(|symbol| !symbol.is_whitespace());
        let is_shared = |symbol| self.rows_with([symbol]) > usize::from(fits);
        let is_strange = |symbol| !self.is_cell(symbol);
        if is_assignment(sample, self.legend) {
            false
        } else if !self.is_drawn() {
            let is_phrase = is_phrase && self.separator == Separator::Spaces;
            match is_mostly(self.separator.values(sample), |value| self.is_value(&value)) {
                true => !is_phrase || fits,
                false => !is_phrase && is_inside && self.width > 1 && fits,
            }
        } else if is_phrase {
            // Letters are cells between two walls, or if the other rows have them too.
            let is_wall = |symbol: char| !symbol.is_alphabetic() && is_shared(symbol);
            let is_walled = is_inside && sample.starts_with(is_wall) && sample.ends_with(is_wall);
            fits && (is_walled || is_mostly(symbols(), is_shared) && !sample.contains(' '))
        } else if is_rule(sample) {
            !symbols().any(is_strange) && (fits || !self.has_written_floor())
        } else {
            // Digits and letters do not make up for a strange symbol, or `v2` would be a row.
            fits || !symbols().any(is_strange)
                || symbols().any(|it| is_shared(it) && !it.is_alphanumeric())
        }
    }

    /// Whether a drawn row is too unlike the others to be sure of, if it is the first or the last.
    pub fn is_odd(&self, row: &str) -> bool {
        let fits = self.fits(row);
        let is_shared = |&symbol: &char| self.rows_with([symbol]) > usize::from(fits);
        let is_new = |symbol: &char| match symbols::usual(*symbol) {
            _ if is_shared(symbol) || self.legend.names(&symbol.to_string()) => false,
            _ if symbol.is_ascii_digit() => self.rows_with('0'..='9') <= usize::from(fits),
            Some(Meaning::Start | Meaning::Goal) => {
                !fits && row.trim().chars().all(char::is_alphabetic)
            }
            usual => usual.is_none() || symbol.is_alphabetic() || fits && *symbol == ' ',
        };
        self.is_drawn()
            && self.height > 1 + usize::from(fits)
            && BTreeSet::from_iter(row.trim().chars().take(SAMPLE).filter(is_new)).len()
                > usize::from(fits)
    }

    /// A few numbers are a row only if they are written as the rows are.
    fn likeness_of_numbers(&self, line: &str, numbers: Vec<usize>, is_inside: bool) -> Likeness {
        let is_drawn = line.trim().matches(|_| true).all(|it| {
            self.rows_with(it.chars()) > usize::from(self.fits(line))
                || self.is_spaced && (it == " " || self.legend.names(it))
        });
        let may_be_row = match self.separator {
            Separator::None if self.is_spaced && is_drawn => return Likeness::Row,
            Separator::None => is_drawn || numbers.len() == 1 && self.rows_with('0'..='9') > 0,
            _ if line.contains(['(', 'x', 'X', '×']) => false,
            separator => {
                [separator.length(line), self.width].contains(&numbers.len()) || self.fits(line)
            }
        };
        // A size may be as long as the rows of a narrow matrix of 0 and 1.
        let is_size = !is_inside
            && !self.is_drawn()
            && !line.starts_with('0')
            && self.rows_with(['0']) > 0
            && self.rows_with('2'..='9') == 1
            && self.height > 2
            && labels::states_size(&numbers, self.width, self.height - 1);
        match may_be_row && self.fits(line) && !is_size {
            true => Likeness::Row,
            false => Likeness::Numbers { numbers, may_be_row },
        }
    }

    /// Whether a line that is not like the rows is as long as one, or has one in it.
    fn may_hold_row(&self, line: &str) -> bool {
        let are_cells = |text: &str| text.chars().all(|symbol| self.is_cell(symbol));
        let longest = match self.is_drawn() {
            true => line.split(|it| !self.is_cell(it)).map(|run| self.separator.length(run)).max(),
            false => {
                let words =
                    Vec::from_iter(line.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty()));
                words.split(|word| !are_cells(word)).map(<[_]>::len).max()
            }
        };
        let has_gaps =
            self.separator == Separator::Spaces || line.trim().contains(' ') && self.is_drawn();
        self.width > 1 && self.fits(line) && !has_gaps
            || longest >= Some(self.width.max(if line.contains('=') { 2 } else { 3 }))
                && !is_rule(line)
            || self.height == 1 && are_cells(line) && !is_rule(line)
    }

    fn is_cell(&self, symbol: char) -> bool {
        let kind =
            if symbol.is_ascii_digit() && !self.is_spaced { '0'..='9' } else { symbol..=symbol };
        self.rows_with(kind) > 0 || self.legend.knows(symbol)
    }

    /// Whether a line gives each column of numbers a name of its own.
    fn names_columns(&self, line: &str) -> bool {
        let names = BTreeSet::from_iter(self.separator.values(line));
        let is_name = |name: &str| name.starts_with(char::is_alphabetic) && number(name).is_none();
        !self.is_drawn()
            && self.rows_with('0'..='9') > 0
            && names.len() == self.width
            && names.iter().all(|name| is_name(name) && !self.legend.names(name))
            && line.contains(|c: char| c.is_alphabetic() && !self.legend.knows(c))
    }
}
