//! Telling a title above a map from the map's first row.

use super::{
    ReadError,
    error::{Place, quote},
    legend::{self, Legend},
    source::Line,
};

/// More lines of words than this are a document, and not a map with a heading.
const MOST_LINES: usize = 100;

/// The lines that were skipped above a map.
#[derive(Default)]
pub(super) struct Titles {
    first: Option<(Place, String)>,
    /// Where the latest begins, and its length in characters.
    latest: Option<(Place, usize)>,
    count: usize,
}

impl Titles {
    pub fn add(&mut self, line: Line) -> Result<(), ReadError> {
        let text = line.text.trim();
        self.first.get_or_insert_with(|| (line.place(text), quote(text)));
        self.latest = Some((line.place(text), text.chars().count()));
        self.count += 1;
        if self.count > MOST_LINES { Err(self.no_map()) } else { Ok(()) }
    }

    /// Whether `line` is dashes right under a title, from its first character to its last.
    pub fn is_underlined_by(&self, line: Line) -> bool {
        let dashes = line.text.trim();
        let above = Place { line: line.start.line - 1, ..line.place(dashes) };
        self.latest == Some((above, dashes.len())) && dashes.chars().all(|c| c == '-')
    }

    /// The error for a file that has nothing under its titles.
    pub fn no_map(&self) -> ReadError {
        let Some((place, text)) = &self.first else { return ReadError::new("the file is empty") };
        place.error(format!(
            "no map was found: {text} is not a row of cells; use `.` for free and `#` for a wall, \
             or numbers, or name other wall symbols with --walls"
        ))
    }

    pub fn note(&self) -> Option<String> {
        let (place, text) = self.first.as_ref()?;
        Some(match self.count {
            1 => format!("line {} was skipped as a title: {text}", place.line),
            count => format!("{count} lines above the map were skipped as a title, from {text}"),
        })
    }
}

/// The first two lines that are not blank, trimmed.
fn first_two(text: &str) -> (&str, &str) {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    (lines.next().unwrap_or(""), lines.next().unwrap_or(""))
}

/// What to do about a title that fits the row under it so well that it may be a row itself.
pub(super) fn doubt(text: &str, is_underline: bool, legend: &Legend) -> Option<&'static str> {
    let (line, next) = first_two(text);
    if is_underline {
        let is_wall = line.len() == next.chars().count() && !is_title(next, legend);
        return is_wall.then_some("remove the line, or draw the wall with `#`");
    }
    let (row, next) = (split(line.split_once('=')?.1), split(next));
    let is_row = row.len() > 1 && row.len() == next.len();
    (is_row && row.iter().chain(&next).all(|token| is_value(token, legend)))
        .then_some("remove the line, or the name before its cells")
}

/// Whether the first line of `text` is a title: mostly not symbols of a map, or a phrase.
pub(super) fn is_title(text: &str, legend: &Legend) -> bool {
    let (line, next) = first_two(text);
    let tokens = split(line);
    let values = tokens.iter().filter(|token| is_value(token, legend)).count();
    if values == tokens.len() {
        return states_size(&tokens, next, &text[text.find('\n').unwrap_or(0)..]);
    }
    if names_columns(&tokens, &split(next)) {
        return true;
    }
    // Mostly values, laid out as a row: a row with a faulty cell, however long that cell is.
    let is_laid_out = line.contains([',', ';', '\t']) || tokens.len() == split(next).len();
    if 2 * values > tokens.len() && is_laid_out {
        return false;
    }
    // Numbers in a phrase, as in `Maze 10 x 10`, do not make it a row.
    if let Some(word) = tokens.iter().position(|token| begins_with_word(token, legend))
        && (2 * values <= tokens.len() || word == 0)
    {
        return true;
    }
    // A line that fits the grid and shares a symbol with it is a row with unknown symbols.
    let fits = tokens.len() == 1 && line.chars().count() == next.chars().count();
    if fits && line.contains(['.', '#']) {
        return false;
    }
    let all: usize = tokens.iter().map(|token| token.chars().count()).sum();
    let others = tokens.iter().filter(|token| !is_value(token, legend));
    2 * others.map(|token| count_others(token, legend)).sum::<usize>() > all
}

fn split(line: &str) -> Vec<&str> {
    let is_gap = |character: char| character.is_whitespace() || ",;\"'".contains(character);
    line.split(is_gap).filter(|token| !token.is_empty()).collect()
}

fn is_value(token: &str, legend: &Legend) -> bool {
    legend.value(token).is_some() || legend::number(token).is_some()
}

/// Whether a line is a height and a width, as programming contests put above a drawn maze.
fn states_size(line: &[&str], next: &str, rest: &str) -> bool {
    line.len() == 2
        && line.iter().all(|token| token.parse::<usize>().is_ok())
        && !next.is_empty()
        && split(next).len() != 2
        && !rest.contains(|character: char| character.is_ascii_digit())
}

/// Whether a line is a name for each number under it, as in `a,b,c` or `V1,V2`.
fn names_columns(line: &[&str], next: &[&str]) -> bool {
    let is_number = |token: &&str| legend::number(token).is_some();
    line.len() > 1
        && line.len() == next.len()
        && line.iter().all(|token| token.starts_with(char::is_alphabetic) && !is_number(token))
        && next.iter().all(is_number)
}

/// A word has three different letters, not all of them symbols, and no drawing attached.
fn begins_with_word(token: &str, legend: &Legend) -> bool {
    let mut letters: Vec<char> = token.chars().take_while(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() >= 3
        && letters.iter().any(|&letter| legend.symbol(letter).is_none())
        && !is_value(token, legend)
        && !token.contains('#')
        && !token.contains("..")
}

/// How many characters are not symbols. Letters count together: the `a` of `Map` is no start.
fn count_others(token: &str, legend: &Legend) -> usize {
    let is_other = |character: char| legend.symbol(character).is_none();
    let words = token.split(|c: char| !c.is_alphabetic()).filter(|word| word.contains(is_other));
    let marks = token.chars().filter(|&c| !c.is_alphabetic() && is_other(c));
    words.map(|word| word.chars().count()).sum::<usize>() + marks.count()
}
