//! The flags that say how to read a map.

use std::io;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;
use clap::Args;

use super::files::{is_standard_stream, name_of};
use crate::formats::{self, Axes, Meaning, Opened, ReadError, ReadOptions};
use crate::grid::Cell;
use crate::planning::{Spot, advice};

#[derive(Args)]
pub struct ReadFlags {
    /// What is a wall: symbols, numbers, ranges such as 1-5, the word space, colours such as
    /// #ff0000, or names in a level. Without --free, values with no usual meaning are floor
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    walls: Vec<String>,

    /// What is floor, whatever it usually means. Without --walls, other numbers and values with no
    /// usual meaning are walls
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    free: Vec<String>,

    /// What costs N to enter, from 0.1 to 100000, such as '~=5,road=0.5'. With as-written, each
    /// number of a matrix is its cell's cost, and 0 is a wall. The start's own is not counted
    #[arg(long, value_name = "VALUE=N,…|as-written", allow_hyphen_values = true, value_parser = costs)]
    cost: Vec<Costs>,

    /// Read only these lines of a text, counted from 1, and take each as a row
    #[arg(long, value_name = "A-B", value_parser = lines)]
    lines: Option<RangeInclusive<usize>>,

    /// Read each pair as row, then column: the cells of a path or a trace, and the endpoints in a
    /// JSON map. --start and --goal stay X,Y
    #[arg(long)]
    row_col: bool,

    /// Take an image's light pixels as the walls
    #[arg(long)]
    invert: bool,

    /// The grey, from 0 to 255, below which an image's pixels are walls [default: between the
    /// dark and the light greys of the image]
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,

    /// Read an image as cells of N pixels a side, by their centres
    #[arg(long, value_name = "N")]
    cell_size: Option<NonZeroU32>,

    /// The layer of a level that holds the walls, or the array in a file that has several
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,

    /// The level of an LDtk project [default: the first]
    #[arg(long, value_name = "NAME")]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    level: Option<String>,
}

#[derive(Clone, Default)]
struct Costs {
    /// Lists of values, each with its cost.
    named: Vec<(String, Cell)>,
    as_written: bool,
}

/// Reads `~=5,mud,sand=3`, in which values without a cost share the next one, and `as-written`.
fn costs(text: &str) -> Result<Costs, &'static str> {
    const EXPECTED: &str = "expected VALUE=N with N from 0.1 to 100000 and at most two decimals, \
                            such as '~=5' or 'mud=3,road=0.5', or the word as-written";
    let (mut costs, mut values) = (Costs::default(), String::new());
    for item in text.split_inclusive(',') {
        values += item;
        let item = values.trim_end_matches(',');
        match item.rsplit_once('=') {
            None if item.trim().eq_ignore_ascii_case(advice::AS_WRITTEN) => costs.as_written = true,
            None => continue,
            Some(("", _)) => return Err(EXPECTED),
            Some((named, cost)) => {
                costs.named.push((named.to_owned(), cost.parse().map_err(|_| EXPECTED)?));
            }
        }
        values.clear();
    }
    if values.is_empty() && !text.is_empty() { Ok(costs) } else { Err(EXPECTED) }
}

/// Reads `2-8`, or `2` for one line.
fn lines(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected the first line and the last, counted from 1, such as 2-8"),
    }
}

impl ReadFlags {
    pub fn axes(&self) -> Axes {
        if self.row_col { Axes::RowColumn } else { Axes::ColumnRow }
    }

    pub fn options(&self) -> ReadOptions {
        let options = ReadOptions::default().invert(self.invert).threshold(self.threshold);
        let options = options.cell_size(self.cell_size).lines(self.lines.clone()).axes(self.axes());
        let options = options.layer(self.layer.as_deref()).level(self.level.as_deref());
        let options = options.costs_as_written(self.cost.iter().any(|costs| costs.as_written));
        let walls = self.walls.iter().map(|values| (Meaning::Wall, values));
        let free = self.free.iter().map(|values| (Meaning::Floor, values));
        let costs = self.cost.iter().flat_map(|costs| &costs.named);
        let costs = costs.map(|(values, cost)| (Meaning::Cost(*cost), values));
        walls
            .chain(free)
            .chain(costs)
            .fold(options, |all, (meaning, values)| all.with(meaning, values))
    }
}

/// Reads a map from a file or, for `-`, from standard input.
pub fn open(path: &Path, options: &ReadOptions) -> Result<Opened> {
    let opened = match is_standard_stream(path) {
        true => formats::read(io::stdin().lock(), options),
        false => formats::open(path, options),
    };
    opened.map_err(|error| explain(error, path))
}

/// The error with its file's name, and the flags that would mend it.
pub fn explain(error: ReadError, path: &Path) -> anyhow::Error {
    advice::with_advice(error, &command_without_legend()).context(name_of(path))
}

/// This run's command line, without the flags that a new legend replaces.
fn command_without_legend() -> String {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let (mut arguments, mut kept) = (arguments.peekable(), vec!["pathlight".to_owned()]);
    while let Some(word) = arguments.next() {
        let (flag, joined) =
            word.split_once('=').map_or((&*word, None), |(flag, it)| (flag, Some(it)));
        let value = joined.or(arguments.peek().map(String::as_str));
        let is_value = matches!(value.map(str::parse), Some(Ok(Spot::Named(_))));
        if matches!(flag, "--walls" | "--free" | "--cost")
            || matches!(flag, "--start" | "--goal") && is_value
        {
            arguments.next_if(|_| joined.is_none());
        } else {
            kept.push(advice::shell_word(&word));
        }
    }
    kept.join(" ")
}
