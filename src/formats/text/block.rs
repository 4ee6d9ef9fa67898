//! The block of like lines: what the rows of a grid have in common.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::labels::{self, Label};
use super::prose::{is_assignment, is_blank, is_phrase, is_rule, is_word, without_quotes};
use super::separator::{Separator, is_mostly};
use crate::formats::{legend::Legend, source::without_fence, value::number};

pub(super) struct Block<'a> {
    pub legend: &'a Legend<'a>,
    pub separator: Separator,
    /// The most common length of a row, and how many rows have it.
    pub width: usize,
    pub height: usize,
    pub has_labels: bool,
    /// Whether the walls are drawn with a digit that the legend names, as in `11 11`.
    pub has_ink: bool,
    /// In how many of those rows each character occurs.
    symbols: HashMap<char, usize>,
    /// The words that recur in the text, and so may be values, such as `grass`.
    words: BTreeSet<String>,
}

impl<'a> Block<'a> {
    /// The largest block of like lines in `text`.
    pub fn find(text: &str, legend: &'a Legend) -> Option<Self> {
        let lines = text.lines().map(without_fence).map(without_quotes);
        let lines = Vec::from_iter(lines.filter(|line| !is_blank(line)));
        let plain = Self::of(&lines, legend);
        // Numbered captions, such as a list of goals, are not to displace the grid beside them.
        let is_bare = |line: &&&str| labels::label(line).is_none();
        let bare = Self::of(&Vec::from_iter(lines.iter().filter(is_bare).copied()), legend);
        let cells = |block: &Self| block.width * block.height;
        let others = bare.filter(|bare| bare.height > 2).map_or(0, |bare| cells(&bare));
        Self::with_labels(&lines, legend).filter(|labelled| cells(labelled) > others).or(plain)
    }

    /// The block of the longest run of lines whose first numbers count up or down, if something
    /// shows that those numbers are labels and not cells.
    fn with_labels(lines: &[&str], legend: &'a Legend) -> Option<Self> {
        let labels = Vec::from_iter(lines.iter().filter_map(|line| labels::label(line)));
        let counts = |step| labels.chunk_by(move |a: &Label, b| b.number - a.number == step);
        let run = counts(1).chain(counts(-1)).max_by_key(|run| run.len())?;
        let block = Self::of(&Vec::from_iter(run.iter().map(|label| label.cells)), legend)?;
        // A heading above labelled rows leaves its corner empty, or names the axes in it.
        let is_heading = |line: &&str| {
            !line.trim_start_matches('"').starts_with(char::is_numeric)
                && labels::columns(line) == Some(block.width)
        };
        let is_labelled = run.iter().all(|label| label.is_marked)
            || lines.iter().any(is_heading)
            || run.len() > 3 && block.rows_with('2'..='9') == 0;
        (run.len() > 1 && is_labelled).then_some(Self { has_labels: true, ..block })
    }

    pub fn of(lines: &[&str], legend: &'a Legend) -> Option<Self> {
        let words = lines.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        let words = tally(words.filter(|word| is_word(word, legend)).map(|word| (word, 1)));
        let words = words.into_iter().filter(|(_, count)| *count > 2).map(|(it, _)| it.to_owned());
        let (separator, symbols, words) = (Separator::None, HashMap::new(), words.collect());
        let mut block = Self {
            legend,
            separator,
            width: 0,
            height: 0,
            has_labels: false,
            has_ink: false,
            symbols,
            words,
        };

        let mut rows = block.candidates(lines);
        let runs = || rows.iter().flat_map(|(_, row)| row.split(|c: char| !c.is_ascii_digit()));
        let ink = runs().find(|run| run.len() > 1).map(|run| &run[..1]);
        let is_ink =
            |ink| legend.names(ink) && runs().all(|run| run.trim_start_matches(ink).is_empty());
        block.has_ink = ink.is_some_and(is_ink);
        let separator = match vote_on_separator(&rows)? {
            Separator::Spaces if block.has_ink => Separator::None,
            separator => separator,
        };
        rows.retain(|row| row.0 == separator || separator == Separator::None);
        // A line on its own is a row only if it looks like one.
        let is_cell = |symbol: char| legend.knows(symbol) || symbol.is_ascii_digit();
        let has_cells = separator != Separator::None
            || rows.iter().any(|(_, row)| is_mostly(row.trim().chars(), is_cell));
        let width = heaviest(rows.iter().map(|(_, row)| (separator.length(row), length(row))))?;
        rows.retain(|(_, row)| separator.length(row) == width);
        for symbol in rows.iter().flat_map(|(_, row)| BTreeSet::from_iter(row.trim().chars())) {
            *block.symbols.entry(symbol).or_default() += 1;
        }
        (rows.len() > 1 || has_cells).then_some(Self {
            separator,
            width,
            height: rows.len(),
            ..block
        })
    }

    /// The lines that may be rows, each with its own separator.
    fn candidates<'t>(&self, lines: &[&'t str]) -> Vec<(Separator, &'t str)> {
        let mut rows = Vec::new();
        for (at, &line) in lines.iter().enumerate() {
            let separator = Separator::of(line, |value| self.is_value(value));
            // Rows of letters look like words, but are as long as their neighbours.
            let is_as_long = |at: usize| lines.get(at).is_some_and(|it| length(it) == length(line));
            let is_letters = line.trim().chars().all(char::is_alphanumeric)
                && (is_as_long(at.wrapping_sub(1)) || is_as_long(at + 1));
            let is_words = is_phrase(line, self.legend)
                || line.contains(' ') && labels::columns(line).is_some();
            if (separator != Separator::None || is_letters || !is_words)
                && !is_assignment(line, self.legend)
            {
                rows.push((separator, line));
            }
        }
        if rows.iter().any(|(_, row)| !is_rule(row)) {
            rows.retain(|(_, row)| !is_rule(row));
        }
        rows
    }

    pub fn fits(&self, text: &str) -> bool {
        self.separator.length(text) == self.width
    }

    pub fn is_drawn(&self) -> bool {
        self.separator == Separator::None
    }

    /// In how many rows the most widespread of `symbols` occurs.
    pub fn rows_with(&self, symbols: impl IntoIterator<Item = char>) -> usize {
        let counts = symbols.into_iter().filter_map(|symbol| self.symbols.get(&symbol));
        counts.max().copied().unwrap_or(0)
    }

    /// Whether the floor is dots or numbers, and not spaces.
    pub fn has_written_floor(&self) -> bool {
        self.rows_with(('0'..='9').filter(|_| !self.has_ink).chain(['.', '·'])) > 0
    }

    fn is_value(&self, text: &str) -> bool {
        length(text) == 1
            || number(text).is_some()
            || self.words.contains(text)
            || self.legend.names(text)
    }

    /// Whether `line` is like the rows. A faulty row is, so that its fault is reported.
    /// `is_inside` says whether a row came before it.
    pub fn is_row(&self, line: &str, is_inside: bool) -> bool {
        // The beginning of a long line is enough to tell by.
        let (sample, legend) = (line[..line.floor_char_boundary(400)].trim(), self.legend);
        if is_assignment(sample, legend) {
            return false;
        }
        if !self.is_drawn() {
            let is_phrase = self.separator == Separator::Spaces && is_phrase(sample, legend);
            return match is_mostly(self.separator.values(sample), |value| self.is_value(&value)) {
                true => !is_phrase || self.fits(line),
                false => !is_phrase && is_inside && self.width > 1 && self.fits(line),
            };
        }
        let fits = self.fits(line);
        let is_shared = |symbol| self.rows_with([symbol]) > usize::from(fits);
        let symbols = || sample.chars().filter(|symbol| !symbol.is_whitespace());
        if is_phrase(sample, legend) {
            // Letters are cells between two walls, if the other rows have them too, or with no vowel.
            let is_wall = |symbol: char| !symbol.is_alphabetic() && is_shared(symbol);
            let is_walled = is_inside && sample.starts_with(is_wall) && sample.ends_with(is_wall);
            let is_consonant = |c: char| c.is_ascii_uppercase() && !"AEIOUY".contains(c);
            let is_letters = is_mostly(symbols(), is_shared) || symbols().all(is_consonant);
            return fits && (is_walled || is_letters && !sample.contains(' '));
        }
        let has_digits = self.rows_with('0'..='9') > 0;
        let is_familiar = |c: char| is_shared(c) || legend.knows(c) || has_digits && c.is_numeric();
        match (is_rule(sample), fits) {
            // A legend that says nothing of a rule's symbol does not make it a row of floor.
            (true, true) => {
                legend.is_empty() || symbols().any(|c| legend.knows(c) || self.rows_with([c]) > 0)
            }
            (true, false) if self.has_written_floor() => false,
            _ => fits || !is_mostly(symbols(), |symbol| !is_familiar(symbol)),
        }
    }

    /// Whether a line numbers the columns or, above numbers, names them.
    pub fn is_heading(&self, line: &str) -> bool {
        let counts = labels::columns(line) == Some(self.width);
        // Numbers from 1 would be costs in a map of costs, and so would any beside other costs.
        let is_costs = self.rows_with(['1']) > 1 && self.rows_with(['0']) == 0;
        let may_be_costs = self.width <= 3 || is_costs || self.rows_with('2'..='9') > 1;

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

/// Each row votes for its separator, with its length.
fn vote_on_separator(rows: &[(Separator, &str)]) -> Option<Separator> {
    let winner = heaviest(rows.iter().map(|&(separator, row)| (separator, length(row))))?;
    // Spaces are cells themselves unless the floor is written out, and no drawn row is as long.
    let those = |separator| rows.iter().filter(move |row| row.0 == separator).map(|row| row.1);
    let is_floor = |it: &str| matches!(it, "." | "·") || length(it) > 1 || number(it).is_some();
    let has_floor = those(winner).flat_map(|row| winner.values(row)).any(|it| is_floor(&it));
    let has_floor = has_floor || those(winner).all(|row| row.starts_with('"'));
    let drawn = those(Separator::None).filter(|row| !row.contains(char::is_lowercase));
    let is_drawn = !has_floor || drawn.map(length).max() >= those(winner).map(length).max();
    Some(if winner == Separator::Spaces && is_drawn { Separator::None } else { winner })
}

fn tally<T: Ord>(votes: impl Iterator<Item = (T, usize)>) -> BTreeMap<T, usize> {
    let mut weights = BTreeMap::new();
    votes.for_each(|(choice, weight)| *weights.entry(choice).or_insert(0) += weight);
    weights
}

/// The choice with the most weight. Of equal ones, the greater wins.
fn heaviest<T: Ord>(votes: impl Iterator<Item = (T, usize)>) -> Option<T> {
    tally(votes).into_iter().max_by_key(|(_, weight)| *weight).map(|(choice, _)| choice)
}

fn length(text: &str) -> usize {
    Separator::None.length(text)
}
