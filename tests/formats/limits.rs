use std::io::{self, Read};

use pathlight::formats::{self, ReadOptions};

use crate::{assert_refuses, read};

/// Repeats a text for ever, and fails the test once too much of it has been read.
struct Endless {
    text: Vec<u8>,
    read: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.read < 40 << 20, "still reading");
        let length = (&self.text[self.read % self.text.len()..]).read(buffer)?;
        self.read += length;
        Ok(length)
    }
}

#[test]
fn endless_input_is_refused() {
    let spaces = " ".repeat(5000);
    let padded = format!("{spaces}.\n");
    for (start, repeated) in [
        ("", "\0"),
        ("", "\n"),
        ("", "y\n"),
        ("", "."),
        ("", "..#\n"),
        ("", "# #  #\n"),
        ("", "0,1\n"),
        ("", "["),
        ("", "[0],"),
        ("", &padded),
        ("#\n", " \n"),
        ("[[", "0,\n"),
        ("[[0]]", ")"),
        ("pathlight 1\n", "\n"),
        ("pathlight 1\nsize: 1x9\n", ".\n"),
        ("pathlight 2\nsize: 2x2\n", "goal: 1,1\n"),
        ("pathlight 2\n", "goal: 1,1\n"),
        ("..\n..\n", "The end\n"),
        ("type octile\n", "type octile\n"),
        ("image: a\nresolution: 1\n", "#\n"),
        ("P5 1 1 255\n", "x"),
    ] {
        let endless = Endless { text: repeated.repeat(100).into_bytes(), read: 0 };
        let result = formats::read(start.as_bytes().chain(endless), &ReadOptions::default());
        assert!(result.is_err(), "{start:?} then {repeated:?}");
    }
}

#[test]
fn a_claim_is_checked_before_it_is_believed() {
    assert_refuses(&[
        ("pathlight 1\nsize: 99999x99999\n.", (2, 7), "too large"),
        ("pathlight 1\nsize: 10000x10000\n.", (3, 2), "width of 10000"),
        ("type octile\nheight 99999999999999999999\nwidth 1\nmap", (2, 8), "too large"),
        ("type octile\nheight 16384\nwidth 16384\nmap", (4, 1), "too large"),
    ]);
}

#[test]
fn the_longest_side_opens_and_one_more_does_not() {
    for (cell, last) in [(".", "."), (".\n", "."), ("0,", "0"), ("0.000000000000000000e+00 ", "0")]
    {
        let area =
            |side: usize| read(cell.repeat(side - 1) + last).map(|o| o.map().grid().size().area());
        assert_eq!(area(16_384), Ok(16_384), "{cell:?}");
        assert!(area(16_385).unwrap_err().to_string().contains("too large"), "{cell:?}");
    }
}

#[test]
fn json_on_one_line_may_be_longer_than_any_row() {
    let row = format!("[{}1]", "0.0000000000, ".repeat(599));
    let opened = read(format!("[{}]", vec![row; 600].join(","))).unwrap();
    assert_eq!(opened.map().grid().walls(), 600);
}

#[test]
fn a_flat_list_that_is_longer_than_any_row_names_the_limit() {
    let file = format!("{{\"width\": 1000, \"data\": {:?}}}", vec![0; 1_000_000]);
    assert_eq!(read(file).unwrap_err().kind(), formats::ReadErrorKind::TooLarge);
}

#[test]
fn a_missing_file_is_told_from_a_malformed_one() {
    let missing =
        pathlight::formats::open("no such file".as_ref(), &Default::default()).unwrap_err();
    assert_eq!(missing.io_kind(), Some(std::io::ErrorKind::NotFound));
    assert_eq!(super::read("..\n.").unwrap_err().io_kind(), None);
}
