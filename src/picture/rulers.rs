//! The numbers of columns and rows, above a map and to its left.

use std::ops::RangeInclusive;

use super::{Anchor, Area, Picture, Text, Viewport, font};
use crate::formats::Naming;
use crate::grid::Point;
use crate::scene::Rgb;

/// The width of the ruler beside a map whose last row is this.
pub fn width(last_row: i32, size: f32) -> f32 {
    (font::width(&last_row.to_string(), false) + 0.7) * size
}

pub fn draw(
    picture: &mut Picture,
    viewport: Viewport,
    [first, last]: [Point; 2],
    naming: Naming,
    size: f32,
    colour: Rgb,
) {
    let Area { x: left, y: top, .. } = viewport.area;
    // Every 1, 2, 5, 10, 20, 50 … cells, whichever first leaves room between the numbers.
    let room = width(last.x.max(last.y), size) + size * 0.3;
    let mut intervals = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let interval = intervals
        .find(|&cells| cells as f32 * viewport.side() >= room * if cells > 1 { 1.8 } else { 1.0 });
    let interval = interval.unwrap_or(usize::MAX);
    let numbered =
        |cells: RangeInclusive<i32>| cells.filter(|&cell| (cell as usize).is_multiple_of(interval));
    // Between numbers that skip cells, a tick shows which cell is meant.
    let tick = if interval > 1 { (size * 0.3) as usize } else { 0 };
    let thickness = (size as usize / 14).max(1);

    for column in numbered(first.x..=last.x) {
        let [x, _] = viewport.centre(Point::new(column, 0));
        let place = [x, top as f32 - size * 0.9];
        picture.write(Text::centred(naming.column(column), place, size, colour));
        picture.fill(Area { x: x as usize, y: top - tick, width: thickness, height: tick }, colour);
    }
    for row in numbered(first.y..=last.y) {
        let [_, y] = viewport.centre(Point::new(0, row));
        let text = Text::centred(
            naming.row(row).to_string(),
            [left as f32 - size * 0.55, y],
            size,
            colour,
        );
        picture.write(text.anchored(Anchor::End));
        picture
            .fill(Area { x: left - tick, y: y as usize, width: tick, height: thickness }, colour);
    }
}
