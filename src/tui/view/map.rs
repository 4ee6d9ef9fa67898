//! The map and its cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{BOLD, SELECTED, put, style_of};
use super::{large_cell, tile};
use crate::grid::Point;
use crate::scene::{Ink, Raster, Role, Scene, Square, Theme};
use crate::tui::app::{App, Projection, Zoom};

pub fn draw(app: &App, scene: &Scene, projection: Projection, buffer: &mut Buffer) {
    let (raster, theme) = (Raster::new(scene, projection.window()), app.theme);
    if !matches!(projection.zoom, Zoom::Cells(..)) {
        return draw_zoomed_out(app, &raster, projection, buffer);
    }
    for (row, squares) in raster.rows().enumerate() {
        for (column, &square) in squares.iter().enumerate() {
            let cell = raster.window().cell(column, row);
            let Some(area) = projection.place_of(cell) else { continue };
            if projection.zoom.is_large() {
                tile::draw(&large_cell::face(scene, cell, square), theme, area, buffer);
                continue;
            }
            for (place, ink) in area.positions().zip(inks(scene, theme, cell, square)) {
                put(buffer, place, ink.symbol, style_of(ink));
            }
            if cell == app.cursor {
                draw_cursor(theme, square, area, buffer);
            }
        }
    }
    if let Some(area) = projection.place_of(app.cursor).filter(|_| projection.zoom.is_large()) {
        tile::draw_cursor(theme, area, buffer);
    }
}

/// Where each cell has a pixel, the cursor is one too. Otherwise it is a cross that takes a whole
/// character, and a letter under it is underlined instead.
fn draw_zoomed_out(app: &App, raster: &Raster, projection: Projection, buffer: &mut Buffer) {
    let is_pixel = !projection.is_blurred() && app.theme != Theme::Mono;
    let cursor = raster.window().pixel(app.cursor).filter(|_| is_pixel);
    let pixel = |column, row| {
        let square = raster.get(column, row)?;
        Some(if cursor == Some((column, row)) {
            square.greater(Role::Cursor.into())
        } else {
            square
        })
    };
    draw_blocks(projection, app.theme, pixel, buffer);

    let Some(place) = projection.place_of(app.cursor).map(Rect::as_position) else { return };
    let column = usize::from(place.x - projection.area.x);
    let squares = quarters(projection.zoom, column, (place.y - projection.area.y).into(), pixel);
    if squares.into_iter().flatten().any(|square| square.role.is_lettered()) {
        buffer[place].set_style(emphasis(app.theme).underlined());
    } else if !is_pixel {
        put(buffer, place, '+', emphasis(app.theme).patch(style_of(app.theme.cursor())));
    }
}

/// Fills a projection's area with pixels, two or four to a character.
pub fn draw_blocks(
    Projection { area, zoom, .. }: Projection,
    theme: Theme,
    pixel: impl Fn(usize, usize) -> Option<Square> + Copy,
    buffer: &mut Buffer,
) {
    for place in area.positions() {
        let (column, row) = (usize::from(place.x - area.x), usize::from(place.y - area.y));
        let [Some(first), right, below, corner] = quarters(zoom, column, row, pixel) else {
            continue;
        };
        let ink = if let Zoom::Halves(_) = zoom {
            theme.half_blocks(first, below)
        } else {
            // A character has no third colour for what is past the map's edge.
            let last = corner.or(right).or(below);
            theme.quarter_blocks([None, right, below, last].map(|square| square.unwrap_or(first)))
        };
        if ink.symbol == '▀' && ink.ground.is_none() {
            // This looks the same, but leaves no seam between the map's last two rows.
            put(buffer, place, '▄', style_of(ink).patch(SELECTED));
        } else {
            put(buffer, place, ink.symbol, style_of(ink));
        }
    }
}

/// The pixels in the four quarters of a character, in reading order.
fn quarters(
    zoom: Zoom,
    column: usize,
    row: usize,
    pixel: impl Fn(usize, usize) -> Option<Square>,
) -> [Option<Square>; 4] {
    let across = zoom.pixels()[0] as usize;
    let (left, right, top) = (column * across, (column + 1) * across - 1, 2 * row);
    [pixel(left, top), pixel(right, top), pixel(left, top + 1), pixel(right, top + 1)]
}

fn inks(scene: &Scene, theme: Theme, cell: Point, square: Square) -> [Ink; 2] {
    let step = scene.parent_step(cell).filter(|_| !square.is_link_end());
    match step.and_then(|step| theme.arrow(square.role, step)) {
        Some(arrow) => arrow.map(|symbol| theme.ink(square, symbol)),
        // Explored terrain keeps its sign, since that is what explains the search's shape.
        None => match (theme.cell(square), square.sign) {
            ([Ink { symbol: ' ', .. }, rest], Some(sign)) => {
                [theme.ink(square, theme.cost_symbol(sign)), rest]
            }
            (inks, _) => inks,
        },
    }
}

/// Brackets that leave a wall recognisable. A small mark keeps its glyph and its colour, and the
/// cursor points at it from the other half of the cell.
fn draw_cursor(theme: Theme, square: Square, area: Rect, buffer: &mut Buffer) {
    let cursor = |symbol| Ink { symbol, ..theme.cursor() };
    let inks = match square.role {
        role if role.is_mark() => [theme.cell(square)[0], cursor('<')],
        Role::Wall => ['[', '#'].map(cursor),
        _ => ['[', ']'].map(cursor),
    };
    for (x, ink) in [area.x, area.right() - 1].into_iter().zip(inks) {
        put(buffer, (x, area.bottom() - 1), ink.symbol, emphasis(theme).patch(style_of(ink)));
    }
}

/// What sets the cursor apart, besides its colour.
fn emphasis(theme: Theme) -> Style {
    if theme == Theme::Mono { BOLD.patch(SELECTED) } else { BOLD }
}
