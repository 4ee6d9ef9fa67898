//! Making, reading and writing maps, through the library's public interface.

mod generators;
mod headers;
#[cfg(feature = "images")]
mod images;
mod limits;
mod matrices;
mod paths;
#[cfg(feature = "ros")]
mod ros;
mod text;

use pathlight::{
    formats::{self, Opened, ReadError, ReadOptions},
    grid::Grid,
};

/// The grid's rows in the map format's symbols.
fn rows(grid: &Grid) -> Vec<String> {
    grid.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

fn read(file: impl AsRef<[u8]>) -> Result<Opened, ReadError> {
    formats::read(file.as_ref(), &ReadOptions::default())
}

/// The map on one line, with `S` and `G` drawn in and `/` between its rows.
fn sketch(opened: &Opened) -> String {
    let mut rows = rows(opened.map().grid());
    for (point, letter) in [(opened.map().start(), "S"), (opened.map().goal(), "G")] {
        if let Some(point) = point {
            rows[point.y as usize].replace_range(point.x as usize..=point.x as usize, letter);
        }
    }
    rows.join("/")
}

#[track_caller]
fn assert_reads(files: &[&str], expected: &str) {
    for file in files {
        assert_eq!(read(file).map(|opened| sketch(&opened)).as_deref(), Ok(expected), "{file:?}");
    }
}

/// Each case is a file, the line and column of its fault, and words of the message.
#[track_caller]
fn assert_refuses(cases: &[(&str, (usize, usize), &str)]) {
    for &(file, place, words) in cases {
        let error = read(file).expect_err(file);
        assert_eq!(error.line().zip(error.column()), Some(place), "{file:?}: {error}");
        assert!(error.to_string().contains(words), "{file:?}: {error}");
    }
}

#[track_caller]
fn assert_notes(opened: &Opened, words: &str) {
    assert!(opened.notes().iter().any(|note| note.contains(words)), "{:?}", opened.notes());
}
