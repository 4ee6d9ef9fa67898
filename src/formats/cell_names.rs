//! What cells are called: `1,2`, or `B3` as in a spreadsheet or on a chessboard.

use crate::Choice;
use crate::grid::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CellNames {
    #[default]
    Xy,
    Spreadsheet,
    Chess,
}

impl Choice for CellNames {
    const ALL: &'static [Self] = &[Self::Xy, Self::Spreadsheet, Self::Chess];

    fn name(self) -> &'static str {
        match self {
            Self::Xy => "xy",
            Self::Spreadsheet => "spreadsheet",
            Self::Chess => "chess",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Xy => "Column and row, from 0,0 at the top left",
            Self::Spreadsheet => "A letter and a number, from A1 at the top left",
            Self::Chess => "A letter and a number, from A1 at the bottom left",
        }
    }
}

/// The names of one map's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Naming {
    pub style: CellNames,
    pub height: i32,
}

impl Naming {
    /// A cell that lies before the first letter or number keeps its `x,y`.
    pub fn name(self, cell: Point) -> String {
        match self.style != CellNames::Xy && cell.x >= 0 && self.row(cell.y) >= 0 {
            true => format!("{}{}", self.column(cell.x), self.row(cell.y)),
            false => cell.to_string(),
        }
    }

    /// After `Z` come `AA`, `AB` and so on.
    pub fn column(self, x: i32) -> String {
        if self.style == CellNames::Xy {
            return x.to_string();
        }
        let before = if x < 26 { String::new() } else { self.column(x / 26 - 1) };
        format!("{before}{}", char::from(b'A' + (x % 26) as u8))
    }

    pub fn row(self, y: i32) -> i32 {
        match self.style {
            CellNames::Xy => y,
            CellNames::Spreadsheet => y.saturating_add(1),
            CellNames::Chess => self.height.saturating_sub(y),
        }
    }

    /// The cell called `B3` or `b3`, which may be off the map. Rows count from the top, unless the
    /// names are those of chess.
    pub fn cell(self, name: &str) -> Option<Point> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let is_name = (1..=3).contains(&letters.len()) && digits.starts_with(char::is_numeric);
        let row = i32::from(digits.parse::<u16>().ok().filter(|_| is_name)?);
        let places = letters.bytes().map(|letter| i32::from(letter.to_ascii_uppercase() - b'@'));
        let x = places.fold(0, |sum, place| sum * 26 + place) - 1;
        Some(Point::new(
            x,
            if self.style == CellNames::Chess { self.height - row } else { row - 1 },
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_counts_rows_from_the_top_and_chess_from_the_bottom() {
        let [sheet, chess] =
            [CellNames::Spreadsheet, CellNames::Chess].map(|style| Naming { style, height: 8 });
        for (naming, name, cell) in [
            (sheet, "B3", (1, 2)),
            (chess, "B3", (1, 5)),
            (sheet, "Z1", (25, 0)),
            (sheet, "AA10", (26, 9)),
            (chess, "XFD8", (16_383, 0)),
        ] {
            assert_eq!(naming.name(cell.into()), name);
            assert_eq!(naming.cell(&name.to_lowercase()), Some(cell.into()));
        }
        for text in ["", "B", "3", "3B", "B+3", "B3x", "step1", "É3", "B99999999999"] {
            assert_eq!(sheet.cell(text), None, "{text}");
        }
    }
}
