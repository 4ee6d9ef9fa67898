//! Whether a line is like the rows of a block. A faulty row is, so that its fault is reported.

use std::collections::BTreeSet;

use super::block::{Block, is_rule};
use super::labels;
use super::separator::{Separator, is_mostly};
use crate::formats::sheet::number;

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
        // The beginning of a long line is enough to tell by.
        let sample = cells[..cells.floor_char_boundary(400)].trim();
        let is_heading = (self.has_labels || !is_inside) && self.is_heading(line);
        if is_heading || self.is_assignment(sample) {
            return Likeness::Other;
        }
        let may_be_numbers = line.len() == cells.len() && line.len() <= 400 && self.ink.is_none();
        match may_be_numbers.then(|| labels::numbers(line)).flatten() {
            Some(numbers) => self.likeness_of_numbers(line, numbers, is_inside),
            None if self.is_drawn() && self.is_like_drawing(cells, sample, is_inside) => {
                Likeness::Row
            }
            None if !self.is_drawn() && self.is_like_values(cells, sample, is_inside) => {
                Likeness::Row
            }
            None => Likeness::Other,
        }
    }

    fn is_like_drawing(&self, cells: &str, sample: &str, is_inside: bool) -> bool {
        let fits = self.fits(cells);
        let is_shared = |symbol| self.rows_with([symbol]) > usize::from(fits);
        let symbols = || sample.chars().filter(|symbol| !symbol.is_whitespace());
        if self.is_phrase(sample) {
            // Letters are cells between two walls, if the other rows have them too, or with no vowel.
            let is_wall = |symbol: char| !symbol.is_alphabetic() && is_shared(symbol);
            let is_walled = is_inside && sample.starts_with(is_wall) && sample.ends_with(is_wall);
            let is_consonant = |c: char| c.is_ascii_uppercase() && !"AEIOUY".contains(c);
            let is_letters = is_mostly(symbols(), is_shared) || symbols().all(is_consonant);
            return fits && (is_walled || is_letters && !sample.contains(' '));
        }
        let has_digits = self.rows_with('0'..='9') > 0;
        let is_strange = |symbol: char| {
            !(is_shared(symbol) || self.is_known(symbol) || has_digits && symbol.is_numeric())
        };
        match is_rule(sample) {
            // A legend that says nothing of a rule's symbol does not make it a row of floor.
            true if fits => {
                self.legend.is_empty()
                    || sample.contains(|c| self.is_known(c) || self.rows_with([c]) > 0)
            }
            true if self.has_written_floor() => false,
            _ => fits || !is_mostly(symbols(), is_strange),
        }
    }

    fn is_like_values(&self, cells: &str, sample: &str, is_inside: bool) -> bool {
        let (values, is_value) =
            (|| self.separator.values(sample), |text: &str| self.is_value(text));
        let is_phrase = || self.separator == Separator::Spaces && self.is_phrase(sample);
        match (is_mostly(values(), is_value), values().nth(1)) {
            (true, Some(_)) => !is_phrase() || self.fits(cells),
            (true, None) => self.fits(cells) || sample.contains(|symbol| self.is_known(symbol)),
            (false, _) => is_inside && values().any(is_value) && !is_phrase() && self.fits(cells),
        }
    }

    fn likeness_of_numbers(&self, line: &str, numbers: Vec<usize>, is_inside: bool) -> Likeness {
        // In a drawing, what stands between the numbers must be a cell of the other rows too.
        let is_shared = |symbol: char| symbol.is_numeric() || self.rows_with([symbol]) > 1;
        let is_cells = self.rows_with('0'..='9') > 1 && line.trim().chars().all(is_shared);
        let is_single = line.trim().parse::<usize>().is_ok();
        // A size may be as long as the rows of a narrow matrix of 0 and 1.
        let rest = [self.width, self.height - 1];
        let is_size = !is_inside
            && matches!(numbers[..], [a, b, ..] if rest == [a, b] || rest == [b, a])
            && self.height > 2
            && self.rows_with('2'..='9') == 1
            && self.rows_with(['0']) > 0;
        if self.fits(line) && !is_size && (!self.is_drawn() || is_single || is_cells) {
            return Likeness::Row;
        }
        let may_be_row = match self.separator {
            _ if line.contains(['x', 'X', '×', '(']) => false,
            Separator::None => is_single && self.rows_with('0'..='9') > 0,
            own => is_single || own == Separator::of(line, |_| true) || numbers.len() == self.width,
        };
        Likeness::Numbers { numbers, may_be_row }
    }

    /// Whether a line numbers the columns or, above numbers, names them.
    fn is_heading(&self, line: &str) -> bool {
        let counts = labels::columns(line) == Some(self.width);
        // Numbers from 1 would be costs in a map of costs, and so would any beside other costs.
        let is_costs = self.rows_with(['1']) > 1 && self.rows_with(['0']) == 0;
        let may_be_costs = self.width <= 3 || is_costs || self.rows_with('2'..='9') > 1;

        let names = Vec::from_iter(self.separator.values(line));
        let is_name = |name: &&str| name.starts_with(char::is_alphabetic) && number(name).is_none();
        let is_symbol =
            |name: &&str| name.parse().map_or(self.legend.names(name), |c| self.is_known(c));
        let are_names = !self.is_drawn()
            && self.rows_with('0'..='9') > 0
            && names.iter().all(is_name)
            && BTreeSet::from_iter(&names).len() == names.len()
            && (counts || !names.iter().all(is_symbol));
        are_names || counts && (self.has_labels || !may_be_costs)
    }
}
