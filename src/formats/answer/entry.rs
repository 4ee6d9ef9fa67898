//! One entry of a table: a cell or a number, as people write them.

use std::f64::consts::SQRT_2;

use super::Notation;
use crate::Choice;
use crate::formats::words::quote;
use crate::grid::{Direction, Point};

/// Whether an entry says that there is nothing to enter.
pub(super) fn is_blank(text: &str) -> bool {
    let words = ["none", "null", "nil", "n/a", "na", "nan"];
    text.chars().all(|c| "-–—/∅?:".contains(c))
        || words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

impl Notation {
    /// `B3`, `S` or `goal`.
    pub fn named(self, word: &str) -> Option<Point> {
        match &*word.to_ascii_lowercase() {
            "s" | "start" => self.start,
            "g" | "goal" => self.goal,
            _ => self.naming.cell(word),
        }
    }

    /// `B3`, `B3 (start)`, `1,2` or `(1, 2)`, and then perhaps `facing up`.
    pub fn cell(self, text: &str) -> Result<(Point, Option<Direction>), String> {
        let (place, facing) = text.split_once(" facing ").unzip();
        let words =
            place.unwrap_or(text).split(|c: char| c.is_whitespace() || ",;()[]'".contains(c));
        let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let is_remark = |word: &str| ["start", "goal", "s", "g"].contains(&&*word.to_lowercase());
        if words.len() > 1 {
            words.pop_if(|word| is_remark(word));
        }
        let cell = match words[..] {
            [name] => self.named(name),
            [x, y] => self.pair(x, y),
            _ => None,
        };
        let heading = facing.map(|name| Direction::from_name(&name.trim().to_lowercase()));
        match (cell, heading) {
            (Some(cell), None | Some(Some(_))) => Ok((cell, heading.flatten())),
            _ if number(text).is_ok() => Err(format!(
                "{} is one number, and a cell has two; if a comma split it or a spreadsheet took \
                 it for a number, write it as \"(1,2)\"",
                quote(text)
            )),
            _ => Err(format!("{} is not a cell; write one as B3 or as 1,2", quote(text))),
        }
    }

    pub fn pair(self, x: &str, y: &str) -> Option<Point> {
        Some(self.axes.order(whole(x)?, whole(y)?).into())
    }
}

pub(super) fn whole(text: &str) -> Option<i32> {
    number(text).ok().filter(|&number| f64::from(number as i32) == number).map(|it| it as i32)
}

/// `2.41`, `2,41`, `1 + √2`, or the end of a sum such as `14 + 10 = 24`.
pub(super) fn number(text: &str) -> Result<f64, String> {
    let result = text.rsplit(['=', '≈']).next().unwrap_or(text).to_lowercase().replace(',', ".");
    let result = result.replace("sqrt", "√").replace("(2)", "2").replace(char::is_whitespace, "");
    let term = |term: &str| match term.strip_suffix("√2") {
        Some("") => Some(SQRT_2),
        Some(times) => Some(times.trim_end_matches(['*', '×']).parse::<f64>().ok()? * SQRT_2),
        None => term.parse().ok(),
    };
    let sum = result.parse().ok().or_else(|| result.split('+').map(term).sum());
    sum.filter(|sum: &f64| sum.is_finite())
        .ok_or_else(|| format!("{} is not a number", quote(text)))
}
