//! Making, reading and writing maps, through the library's public interface.

#[cfg(feature = "cli")]
mod commands;
mod costs;
mod finding;
mod generators;
mod headers;
#[cfg(feature = "images")]
mod images;
mod legend;
#[cfg(feature = "levels")]
mod levels;
mod limits;
mod matrices;
mod paths;
#[cfg(feature = "ros")]
mod ros;
mod scenarios;
mod text;
mod traces;

use pathlight::{
    formats::{self, Meaning, Opened, ReadError, ReadOptions},
    grid::Grid,
};

/// The grid's rows in the map format's symbols.
fn rows(grid: &Grid) -> Vec<String> {
    grid.rows().map(|row| row.map(|cell| cell.symbol()).collect()).collect()
}

fn read(file: impl AsRef<[u8]>) -> Result<Opened, ReadError> {
    formats::read(file.as_ref(), &ReadOptions::default())
}

/// Options from words such as `walls=T* start=P 5=~`, in which a number is a cost.
fn options(words: &str) -> ReadOptions {
    words.split_whitespace().fold(ReadOptions::default(), |options, word| {
        match word.split_once('=').unwrap() {
            ("walls", values) => options.walls(values),
            ("free", values) => options.with(Meaning::Floor, values),
            ("start", value) => options.with(Meaning::Start, value),
            ("goal", value) => options.with(Meaning::Goal, value),
            ("lines", lines) => {
                let (first, last) = lines.split_once('-').unwrap();
                options.lines(Some(first.parse().unwrap()..=last.parse().unwrap()))
            }
            ("layer", name) => options.layer(Some(name)),
            ("level", name) => options.level(Some(name)),
            ("threshold", grey) => options.threshold(grey.parse().ok()),
            ("cell-size", side) => options.cell_size(side.parse().ok()),
            (cost, values) => options.with(Meaning::Cost(cost.parse().unwrap()), values),
        }
    })
}

/// The sketch of a file that is read with [`options`], or else the error.
fn read_with(file: impl AsRef<[u8]>, words: &str) -> String {
    let opened = formats::read(file.as_ref(), &options(words));
    opened.map_or_else(|error| error.to_string(), |opened| sketch(&opened))
}

/// The same with each cell's cost in full.
fn costs_with(file: impl AsRef<[u8]>, words: &str) -> String {
    let opened = formats::read(file.as_ref(), &options(words));
    opened.map_or_else(|error| error.to_string(), |opened| costs(&opened))
}

/// The costs on one line, with `#` for a wall and `/` between the rows.
fn costs(opened: &Opened) -> String {
    let rows = opened.map().grid().rows().map(|row| Vec::from_iter(row.map(|it| it.to_string())));
    Vec::from_iter(rows.map(|row| row.join(" "))).join("/")
}

/// The map on one line, with `S` and `G` drawn in and `/` between its rows.
fn sketch(opened: &Opened) -> String {
    let mut rows = rows(opened.map().grid());
    let goals = opened.map().goals().iter().map(|&goal| (goal, "G"));
    for (point, letter) in goals.chain(opened.map().start().map(|start| (start, "S"))) {
        rows[point.y as usize].replace_range(point.x as usize..=point.x as usize, letter);
    }
    rows.join("/")
}

#[track_caller]
fn assert_reads(files: &[&str], expected: &str) {
    let results = files.iter().map(|file| (file, read_with(file, "")));
    let wrong = Vec::from_iter(results.filter(|(_, result)| result != expected));
    assert!(wrong.is_empty(), "expected {expected}: {wrong:#?}");
}

/// Each case is a file, the line and column of its fault, and words of the message.
#[track_caller]
fn assert_refuses(cases: &[(&str, (usize, usize), &str)]) {
    let wrong = cases.iter().filter_map(|&(file, (line, column), words)| {
        let result = read_with(file, "");
        let is_placed = result.starts_with(&format!("line {line}, column {column}: "));
        (!is_placed || !result.contains(words)).then_some((file, result))
    });
    assert_eq!(Vec::from_iter(wrong), []);
}

#[track_caller]
fn assert_notes(opened: &Opened, words: &str) {
    assert!(
        opened.notes().iter().any(|note| note.to_string().contains(words)),
        "{:?}",
        opened.notes()
    );
}
