//! The map and its cursor.

use pathlight::grid::Point;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::large_cell;
use super::paint::{SELECTED, put, style_of};
use crate::scene::{Ink, Raster, Role, Scene, Square, Theme};
use crate::tui::app::{App, Projection, Zoom};

pub fn draw(app: &App, scene: &Scene, projection: Projection, buffer: &mut Buffer) {
    let (raster, theme) = (Raster::new(scene, projection.window()), app.theme);
    if let Zoom::Blocks(_) = projection.zoom {
        draw_blocks(projection.area, theme, |column, row| raster.get(column, row), buffer);
    } else {
        for (row, squares) in raster.rows().enumerate() {
            for (column, &square) in squares.iter().enumerate() {
                let cell = raster.window().cell(column, row);
                match projection.place_of(cell) {
                    Some(area) if projection.zoom.characters()[1] > 1 => {
                        large_cell::draw(scene, theme, cell, square, area, buffer);
                    }
                    Some(area) => draw_inks(area, inks(scene, theme, cell, square), buffer),
                    None => {}
                }
            }
        }
    }
    if let Some(area) = projection.place_of(app.cursor)
        && let Some((column, row)) = raster.window().pixel(app.cursor)
    {
        // In half blocks the cursor hides the other pixel of its character too.
        let role_at = |row| raster.get(column, row).map(|square| square.role);
        let mut role = role_at(row);
        if let Zoom::Blocks(_) = projection.zoom {
            role = role.max(role_at(row ^ 1));
        }
        draw_cursor(theme, role.unwrap_or(Role::Free), area, buffer);
    }
}

/// Fills `area` with pixels, two to a character.
pub fn draw_blocks(
    area: Rect,
    theme: Theme,
    pixel: impl Fn(usize, usize) -> Option<Square>,
    buffer: &mut Buffer,
) {
    for place in area.positions() {
        let (column, row) = (usize::from(place.x - area.x), 2 * usize::from(place.y - area.y));
        if let Some(top) = pixel(column, row) {
            let ink = theme.half_blocks(top, pixel(column, row + 1));
            put(buffer, place, ink.symbol, style_of(ink));
        }
    }
}

fn inks(scene: &Scene, theme: Theme, cell: Point, square: Square) -> [Ink; 2] {
    match scene.parent_step(cell).and_then(|step| theme.arrow(square.role, step)) {
        Some(arrow) => arrow.map(|symbol| theme.ink(square, symbol)),
        None => {
            // Explored terrain keeps its digit, since that is what explains the search's shape.
            match (theme.cell(square), scene.cost_digit(cell)) {
                ([Ink { symbol: ' ', .. }, rest], Some(digit)) => [theme.ink(square, digit), rest],
                (inks, _) => inks,
            }
        }
    }
}

fn draw_inks(area: Rect, inks: [Ink; 2], buffer: &mut Buffer) {
    for (place, ink) in area.positions().zip(inks) {
        // Digits with no gap between them read as one number, so the shade alone gives the cost.
        let is_clutter = area.width == 1 && ink.symbol.is_ascii_digit() && ink.ground.is_some();
        put(buffer, place, if is_clutter { ' ' } else { ink.symbol }, style_of(ink));
    }
}

/// Brackets, a pointer beside a letter, or a cross where there is one character. It leaves a wall
/// recognisable, and a mark its colour.
fn draw_cursor(theme: Theme, role: Role, area: Rect, buffer: &mut Buffer) {
    let letter = role.is_lettered().then(|| theme.cell(role)[0].symbol);
    let keeps_colour = match area.width {
        1 => letter.is_some(),
        2 => role.is_mark(),
        _ => false,
    };
    let ink =
        if keeps_colour { Ink { bold: true, ..theme.ink(role, ' ') } } else { theme.cursor() };
    let style: Style =
        if theme == Theme::Mono { SELECTED.patch(style_of(ink)) } else { style_of(ink) };
    let style = if area.width == 1 && keeps_colour { style.underlined() } else { style };
    let (left, right, y) = (area.x, area.right() - 1, area.bottom() - 1);
    if area.width == 1 {
        put(buffer, (left, y), letter.unwrap_or('+'), style);
        return;
    }
    let symbols = match (area.width, letter) {
        (2, Some(letter)) => [letter, if theme == Theme::Mono { '<' } else { '◀' }],
        (2, None) if role == Role::Wall => ['[', '#'],
        _ => ['[', ']'],
    };
    put(buffer, (left, y), symbols[0], style);
    put(buffer, (right, y), symbols[1], style);
}
