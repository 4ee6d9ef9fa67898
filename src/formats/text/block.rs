//! The block of like lines: what the rows of a grid have in common.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::labels::{self, Label};
use super::prose::{is_assignment, is_blank, is_phrase, is_rule, is_word, without_quotes};
use super::separator::{Separator, is_mostly};
use crate::formats::legend::Legend;
use crate::formats::{source::without_fence, value::number};

pub(super) struct Block<'a> {
    pub legend: &'a Legend<'a>,
    pub separator: Separator,
    /// The most common length of a row, and how many rows have it.
    pub width: usize,
    pub height: usize,
    pub has_labels: bool,
    /// Whether spaces are cells even among digits: the legend names them, or the walls are drawn
    /// with one digit, as in `11 11`.
    pub is_spaced: bool,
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
        // Numbered captions, such as a list of goals, are not to displace the grid beside them.
        let is_grid = |labelled: &Self| {
            let bare = lines.iter().copied().filter(|line| labels::label(line).is_none());
            Self::of(&Vec::from_iter(bare), legend).is_none_or(|bare| {
                bare.height <= 2 || bare.width * bare.height < labelled.width * labelled.height
            })
        };
        let labelled = Self::with_labels(&lines, legend).filter(is_grid);
        // Sizes and queries may outweigh the drawing that they are about.
        let is_query = |line: &&str| labels::numbers(line).is_some_and(|it| it.len() > 1);
        let others = Vec::from_iter(lines.iter().copied().filter(|line| !is_query(line)));
        let is_tall = |it: &Self| {
            it.height > 1 && it.width > 2 || lines.len() > 2 && others.len() + 1 == lines.len()
        };
        let drawing = || Self::of(&others, legend).filter(|it| it.is_drawn() && is_tall(it));
        labelled.or_else(|| match Self::of(&lines, legend) {
            Some(block) if block.is_drawn() => Some(block),
            block => drawing().or(block),
        })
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
            let corner = line.trim_start_matches('"');
            // `S, 0, 1` is a row, though `a b c` is a heading.
            !corner.starts_with(|c: char| c.is_numeric() || "SG".contains(c))
                && labels::columns(line) == Some(block.width)
        };
        let is_labelled = run.iter().all(|label| label.is_marked)
            || lines.iter().any(is_heading)
            || run.len() > if block.rows_with('0'..='9') > 0 { 10 } else { 3 }
                && !block.may_be_costs(0);
        (run.len() > 1 && is_labelled).then_some(Self { has_labels: true, ..block })
    }

    pub fn of(lines: &[&str], legend: &'a Legend) -> Option<Self> {
        let words = lines.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        let words = tally(words.filter(|word| is_word(word, |_| false)).map(|word| (word, 1)));
        let words = words
            .into_iter()
            .filter(|(_, count)| *count > 2 || legend.options.lines.is_some())
            .map(|(it, _)| it.to_owned());
        let (separator, symbols, words) = (Separator::None, HashMap::new(), words.collect());
        let mut block = Self {
            legend,
            separator,
            width: 0,
            height: 0,
            has_labels: false,
            is_spaced: false,
            symbols,
            words,
        };

        let mut rows = block.candidates(lines);
        let is_given = legend.options.lines.is_some();
        let has_digit_walls = has_digit_walls(&rows, legend);
        block.is_spaced = has_digit_walls || legend.names(" ");
        let separator = match vote_on_separator(&rows)? {
            Separator::Spaces if has_digit_walls => Separator::None,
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
        (rows.len() > 1 || has_cells || is_given).then_some(Self {
            separator,
            width,
            height: rows.len(),
            ..block
        })
    }

    /// The lines that may be rows, each with its own separator.
    fn candidates<'t>(&self, lines: &[&'t str]) -> Vec<(Separator, &'t str)> {
        let are_rules = lines.iter().all(|line| is_rule(line));
        let is_decoration = |line: &str| is_rule(line) && !self.legend.names(&line.trim()[..1]);
        let lines = lines.iter().copied().filter(|line| are_rules || !is_decoration(line));
        let lines = Vec::from_iter(lines);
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
                || self.legend.options.lines.is_some()
            {
                rows.push((separator, line));
            }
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
        self.rows_with(('0'..='9').filter(|_| !self.is_spaced).chain(['.', '·'])) > 0
    }

    /// Whether the rows look like costs, not counting as many as `exceptions` of them. Rising
    /// numbers beside such rows may be costs too, and not labels.
    pub fn may_be_costs(&self, exceptions: usize) -> bool {
        self.rows_with('2'..='9') > exceptions
            || self.rows_with(['1']) > exceptions && self.rows_with(['0']) == 0
    }

    pub fn is_value(&self, text: &str) -> bool {
        length(text) == 1
            || number(text).is_some()
            || self.words.contains(text)
            || self.legend.names(text)
    }
}

/// Whether the rows, apart from a size, hold runs of one digit and no other, among spaces.
fn has_digit_walls(rows: &[(Separator, &str)], legend: &Legend) -> bool {
    let size = rows.first().and_then(|(_, row)| labels::numbers(row)).filter(|it| it.len() == 2);
    let rows = &rows[usize::from(size.is_some())..];
    let runs = || rows.iter().flat_map(|(_, row)| row.split(|c: char| !c.is_ascii_digit()));
    let Some(digit) = runs().find_map(|run| run.get(..1)) else { return false };
    // Single digits between single spaces are a matrix.
    let is_drawn = runs().any(|run| run.len() > 1)
        || legend.names(digit)
            && rows.iter().any(|row| row.0 == Separator::None || row.1.trim().contains("  "));
    is_drawn
        && (legend.names(digit) || rows.iter().any(|(_, row)| row.trim().contains(' ')))
        && rows.iter().all(|(_, row)| !row.contains(['.', ',']))
        && runs().all(|run| run.trim_start_matches(digit).is_empty())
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
