//! The columns' numbers above a map and the rows' at its left, with the cursor's picked out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::paint::{DIM, Tone, accent};
use crate::grid::Point;
use crate::scene::Theme;
use crate::tui::app::Projection;

/// The least columns and rows from one number to the next, unless every cell has room for its own.
const SPACING: [f32; 2] = [7.0, 3.5];

/// `gutter` is the room at the left of the map.
pub fn draw(theme: Theme, cursor: Point, projection: Projection, gutter: u16, buffer: &mut Buffer) {
    let ([first, last], area) = (projection.bounds(), projection.area);
    let above = |x: i32| {
        let (tile, width) = (projection.place_of(Point::new(x, first.y))?, digits(x));
        let x =
            tile.x + (tile.width + u16::from(projection.zoom.is_large())).saturating_sub(width) / 2;
        Some(Rect::new(x.min((area.right() + 1).saturating_sub(width)), area.y - 1, width, 1))
    };
    let beside = |y: i32| {
        let (tile, width) = (projection.place_of(Point::new(first.x, y))?, digits(y));
        let y = tile.y + tile.height / 2;
        (width < gutter).then(|| Rect::new(area.x - 1 - width, y, width, 1))
    };
    let style = accent(theme, Tone::Cursor);
    let step = |axis: usize| step(projection, axis);
    ruler(multiples(first.x, last.x, step(0)), cursor.x, style, above, buffer);
    ruler(multiples(first.y, last.y, step(1)), cursor.y, style, beside, buffer);
}

/// Writes the cursor's number, and each of `numbers` that does not crowd it.
fn ruler(
    numbers: impl Iterator<Item = i32>,
    cursor: i32,
    cursor_style: Style,
    place: impl Fn(i32) -> Option<Rect>,
    buffer: &mut Buffer,
) {
    let widened = |at: Rect| Rect { width: at.width + 2, ..at };
    let taken = place(cursor).map_or(Rect::ZERO, widened);
    let others = numbers.filter_map(|number| Some((number, place(number)?, DIM)));
    let others = others.filter(|&(_, at, _)| !widened(at).intersects(taken));
    for (number, at, style) in others.chain(place(cursor).map(|at| (cursor, at, cursor_style))) {
        Span::styled(number.to_string(), style).render(at, buffer);
    }
}

/// The cells from one number to the next: 1, 2, 5, 10, 20 and so on.
fn step(projection: Projection, axis: usize) -> i32 {
    if projection.zoom.characters()[0] > digits(projection.bounds()[1].x).max(2).into() {
        return 1;
    }
    let least = SPACING[axis] * projection.zoom.cells_per_character()[axis];
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i32.pow(power)));
    steps.find(|&step| step as f32 >= least).unwrap_or(i32::MAX)
}

fn multiples(first: i32, last: i32, step: i32) -> impl Iterator<Item = i32> {
    (first / step..=last / step).map(move |count| count * step).filter(move |&at| at >= first)
}

fn digits(number: i32) -> u16 {
    number.max(1).ilog10() as u16 + 1
}
