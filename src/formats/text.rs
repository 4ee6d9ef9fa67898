//! Rows of symbols with no header.

use super::{Map, ReadError, source::Source};
use crate::grid::{Cell, Grid, Point, Size};

pub(super) fn read(source: &mut Source) -> Result<Map, ReadError> {
    let (mut cells, mut size, mut ends) = (Vec::new(), None::<Size>, [None; 2]);
    while let Some(line) = source.next_line()? {
        let row = line.text.trim();
        if row.is_empty() {
            continue;
        }
        let y = size.map_or(0, Size::height);
        for (x, symbol) in row.char_indices() {
            let error = |message: &str| line.error(&row[x..], message);
            if let Some(end) = "SG".find(symbol)
                && ends[end].replace(Point::new(x as i32, y as i32)).is_some()
            {
                return Err(error(&format!("a second `{symbol}`; keep one")));
            }
            cells.push(match symbol {
                '#' => Cell::WALL,
                '.' | 'S' | 'G' => Cell::FREE,
                _ => (symbol.to_digit(10).and_then(|cost| Cell::with_cost(cost as u8)))
                    .ok_or_else(|| error(&format!("unknown symbol `{symbol}`; use `.` or `#`")))?,
            });
        }
        let width = row.len();
        if size.is_some_and(|size| size.width() != width) {
            return Err(line.error(row, "the rows differ in length; make them equal"));
        }
        size = Some(Size::new(width, y + 1).map_err(|error| line.error(row, error))?);
        source.found(width);
    }
    let size = size.ok_or_else(|| ReadError::new("the file is empty"))?;
    Ok(Map::new(Grid::from_cells(size, cells)).with_start(ends[0]).with_goal(ends[1]))
}
