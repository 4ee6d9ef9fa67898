//! The block of like lines: what the rows of a grid have in common.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::labels::{self, Label};
use super::separator::{Separator, is_mostly};
use crate::formats::legend::{Legend, symbols};
use crate::formats::{sheet::number, source::without_fence};

pub(super) struct Block<'a> {
    pub legend: &'a Legend<'a>,
    pub separator: Separator,
    /// The most common length of a row, and how many rows have it.
    pub width: usize,
    pub height: usize,
    pub has_labels: bool,
    /// A digit that the legend names and that the walls are drawn with, as in `11 11`.
    pub ink: Option<char>,
    /// In how many of those rows each character occurs.
    symbols: HashMap<char, usize>,
    /// How often each word occurs in the text. One that recurs may be a value, such as `grass`.
    words: HashMap<String, usize>,
}

impl<'a> Block<'a> {
    /// The largest block of like lines in `text`.
    pub fn find(text: &str, legend: &'a Legend) -> Option<Self> {
        let lines = text.lines().map(without_fence).map(labels::unquote);
        let lines = Vec::from_iter(lines.filter(|line| !is_blank(line)));
        let plain = Self::of(&lines, legend);
        // Numbered captions, such as a list of goals, are not to displace the grid beside them.
        let is_grid = |labelled: &Self| {
            plain.as_ref().is_none_or(|plain| {
                let bare =
                    lines.iter().filter(|line| plain.fits(line) && labels::label(line).is_none());
                2 * labelled.height > plain.height
                    && bare.count() <= labelled.height.max(2).min(plain.height - 1)
            })
        };
        Self::with_labels(&lines, legend).filter(is_grid).or(plain)
    }

    /// The block of the longest run of lines whose first numbers count up or down, if something
    /// shows that those numbers are labels and not cells.
    fn with_labels(lines: &[&str], legend: &'a Legend) -> Option<Self> {
        let labels = Vec::from_iter(lines.iter().filter_map(|line| labels::label(line)));
        let counts = |up| labels.chunk_by(move |a: &Label, b| a.is_followed_by(b, up));
        let run = counts(true).chain(counts(false)).max_by_key(|run| run.len())?;
        let block = Self::of(&Vec::from_iter(run.iter().map(|label| label.cells)), legend)?;
        // A heading above labelled rows leaves its corner empty, or names the axes in it.
        let is_heading = |line: &&str| {
            !line.starts_with(char::is_numeric) && labels::columns(line) == Some(block.width)
        };
        let is_labelled = run.iter().all(|label| label.is_marked)
            || lines.iter().any(is_heading)
            || run.len() > 3 && block.rows_with('2'..='9') == 0;
        (run.len() > 1 && is_labelled).then_some(Self { has_labels: true, ..block })
    }

    fn of(lines: &[&str], legend: &'a Legend) -> Option<Self> {
        let (separator, symbols, words) = (Separator::None, HashMap::new(), HashMap::new());
        let mut block = Self {
            legend,
            separator,
            width: 0,
            height: 0,
            has_labels: false,
            ink: None,
            symbols,
            words,
        };
        for word in lines.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric())) {
            if block.is_word(word) {
                *block.words.entry(word.to_owned()).or_default() += 1;
            }
        }
        let mut rows = block.candidates(lines);
        let runs = || rows.iter().flat_map(|(_, row)| row.split(|c: char| !c.is_ascii_digit()));
        let ink = runs().find(|run| run.len() > 1).and_then(|run| run.chars().next());
        let is_only = |ink: &char| runs().all(|run| run.chars().all(|digit| digit == *ink));
        block.ink = ink.filter(|&ink| block.is_known(ink)).filter(is_only);
        let separator = vote_on_separator(&rows)?;
        let is_drawn = separator == Separator::Spaces && block.ink.is_some();
        let separator = if is_drawn { Separator::None } else { separator };
        rows.retain(|row| row.0 == separator || separator == Separator::None);
        let lengths =
            Vec::from_iter(rows.iter().map(|(_, row)| (separator.length(row), length(row))));
        (block.separator, block.width) = (separator, heaviest(lengths.iter().copied())?);
        for ((_, row), _) in
            rows.iter().zip(lengths).filter(|(_, (cells, _))| *cells == block.width)
        {
            block.height += 1;
            for symbol in BTreeSet::from_iter(row.trim().chars()) {
                *block.symbols.entry(symbol).or_default() += 1;
            }
        }
        // A line on its own is a row only if it looks like one.
        let is_cell = |symbol: char| block.is_known(symbol) || symbol.is_ascii_digit();
        let is_cells = |(_, row): &(_, &str)| is_mostly(row.trim().chars(), is_cell);
        (block.height > 1 || separator != Separator::None || rows.iter().any(is_cells))
            .then_some(block)
    }

    /// The lines that may be rows, each with its own separator.
    fn candidates<'t>(&self, lines: &[&'t str]) -> Vec<(Separator, &'t str)> {
        let mut rows = Vec::new();
        for (at, &line) in lines.iter().enumerate() {
            let separator = Separator::of(line, |value| self.is_value(value));
            // Rows of letters look like words, but are as long as their neighbours.
            let mut neighbours =
                [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lines.get(at));
            let is_letters = line.trim().chars().all(char::is_alphanumeric)
                && neighbours.any(|other| length(other) == length(line));
            let is_words =
                self.is_phrase(line) || line.contains(' ') && labels::columns(line).is_some();
            if (separator != Separator::None || is_letters || !is_words)
                && !self.is_assignment(line)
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
        symbols
            .into_iter()
            .filter_map(|symbol| self.symbols.get(&symbol).copied())
            .max()
            .unwrap_or(0)
    }

    /// Whether the floor is dots or numbers, and not spaces.
    pub fn has_written_floor(&self) -> bool {
        self.rows_with(('0'..='9').filter(|_| self.ink.is_none()).chain(['.', '·'])) > 0
    }

    pub fn is_known(&self, symbol: char) -> bool {
        symbols::usual(symbol).is_some() || self.legend.names(symbol.encode_utf8(&mut [0; 4]))
    }

    pub fn is_value(&self, text: &str) -> bool {
        let recurs = || self.words.get(text).is_some_and(|&count| count > 2);
        length(text) == 1 || number(text).is_some() || recurs() || self.legend.names(text)
    }

    /// A word begins with three different letters, not all of them symbols.
    fn is_word(&self, text: &str) -> bool {
        let letters = BTreeSet::from_iter(text.chars().take_while(|c| c.is_alphabetic()).take(40));
        letters.len() >= 3 && letters.iter().any(|&letter| !self.is_known(letter))
    }

    /// Whether a line has a word in it with no drawing attached, or two short words.
    pub fn is_phrase(&self, line: &str) -> bool {
        let mut words = line.split(|c: char| c.is_whitespace() || ",;\"'[(<*_/".contains(c));
        let is_short =
            |word: &&str| matches!(word.as_bytes(), [a @ b'a'..=b'z', b @ b'a'..=b'z'] if a != b);
        words.clone().filter(is_short).count() > 1
            || words.any(|word| self.is_word(word) && !word.contains('#') && !word.contains(".."))
    }

    /// Whether a line begins like `n = 5` or `S: 0 0`.
    pub fn is_assignment(&self, line: &str) -> bool {
        let Some(name) = line.trim_start().strip_prefix(char::is_alphabetic) else { return false };
        let rest = name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_').trim_start();
        rest.starts_with(|sign| matches!(sign, '=' | ':') && !self.is_known(sign))
    }
}

/// Each row votes for its separator, with its length.
fn vote_on_separator(rows: &[(Separator, &str)]) -> Option<Separator> {
    let winner = heaviest(rows.iter().map(|&(separator, row)| (separator, length(row))))?;
    // Spaces are cells themselves unless the floor is written out, and no drawn row is as long.
    let those = |separator| rows.iter().filter(move |row| row.0 == separator).map(|row| row.1);
    let is_floor =
        |value: &str| matches!(value, "." | "·") || length(value) > 1 || number(value).is_some();
    let has_floor = those(winner).flat_map(|row| winner.values(row)).any(is_floor);
    let drawn = those(Separator::None).filter(|row| !row.contains(char::is_lowercase));
    let is_drawn = !has_floor || drawn.map(length).max() >= those(winner).map(length).max();
    Some(if winner == Separator::Spaces && is_drawn { Separator::None } else { winner })
}

/// The choice with the most weight. Of equal ones, the greater wins.
fn heaviest<T: Ord>(votes: impl Iterator<Item = (T, usize)>) -> Option<T> {
    let mut weights = BTreeMap::new();
    votes.for_each(|(choice, weight)| *weights.entry(choice).or_insert(0) += weight);
    weights.into_iter().max_by_key(|(_, weight)| *weight).map(|(choice, _)| choice)
}

fn length(text: &str) -> usize {
    Separator::None.length(text)
}

/// Whether `line` holds no value, like an empty row of a spreadsheet.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || ",;\"".contains(character))
}

/// Whether a line is only a rule, such as a title's underline.
pub(super) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2 && ['-', '=', '*', '_'].iter().any(|&mark| line.chars().all(|c| c == mark))
}
