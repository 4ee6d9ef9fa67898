//! How a function gives its path.

use std::fmt;

use super::protocol::{Paths, Written};
use crate::formats::{self, Axes};
use crate::grid::Point;
use crate::review::judge::{Case, Misprint};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Returning {
    /// Where the path is in the value that is returned, such as `[0]`.
    pub place: String,
    /// In a function these are conventions, and no bugs.
    pub misprints: Vec<Misprint>,
}

impl Returning {
    /// Each way in which one of these paths might be meant, the plainest first.
    pub fn all(paths: &Paths) -> impl Iterator<Item = Self> {
        let counted_from_0 = |misprints: &Vec<_>| !misprints.contains(&Misprint::FromOne);
        Misprint::combinations().into_iter().filter(counted_from_0).flat_map(|misprints| {
            paths
                .keys()
                .map(move |place| Self { place: place.clone(), misprints: misprints.clone() })
        })
    }

    /// The path from the start to the goal that the function meant. No cells is no path.
    pub fn cells(&self, paths: &Paths, case: &Case) -> Vec<Point> {
        let cells = match paths.get(&self.place) {
            None => return Vec::new(),
            Some(Written::Cells(cells)) => cells.iter().map(|&cell| cell.into()).collect(),
            Some(Written::Moves(text)) => {
                formats::read_path_from(text.as_bytes(), Axes::ColumnRow, Some(case.start))
                    .unwrap_or_default()
            }
        };
        case.meant(&self.misprints, &cells)
    }
}

impl fmt::Display for Returning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |misprint| self.misprints.contains(&misprint);
        match self.place.as_str() {
            "" => write!(f, "returns the path")?,
            place if place.starts_with(['[', '.']) => write!(f, "the path is in result{place}")?,
            place => write!(f, "the path is in {place}")?,
        }
        f.write_str(if has(Misprint::Reversed) { " reversed" } else { "" })?;
        f.write_str(match (has(Misprint::NoStart), has(Misprint::NoGoal)) {
            (true, true) => " without its ends",
            (true, false) => " without its start",
            (false, true) => " without its goal",
            (false, false) => "",
        })
    }
}
