//! A cell with room for its numbers, as in a textbook's figure.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::paint::{put, style_of};
use crate::grid::Point;
use crate::scene::{Layer, Measure, Overlay, Role, Scene, Square, Theme, words};

/// Numbers from the top and the glyph on the last row. A thin line at the right and the bottom
/// separates cells of one colour, except walls and the floor, which has its chequer.
pub fn draw(
    scene: &Scene,
    theme: Theme,
    cell: Point,
    square: Square,
    area: Rect,
    buffer: &mut Buffer,
) {
    let role = square.role;
    let (is_mono, width) = (theme == Theme::Mono, usize::from(area.width - 1));
    let mut texts = numbers(scene, cell, role, width, usize::from(area.height - 1));
    texts.resize(usize::from(area.height - 1), String::new());
    texts.push(format!("{:^1$}", glyph(scene, theme, cell, square), width + 1));

    let text_style = style_of(theme.ink(square, ' '));
    let coloured =
        |colour| if is_mono { text_style } else { text_style.fg(Color::Indexed(colour)) };
    let (faint_style, line_style) =
        (coloured(theme.faint_colour(square)), coloured(theme.colour(Role::Free)));
    let has_lines = !matches!(role, Role::Free | Role::Wall | Role::Unknown);
    for (row, text) in area.rows().zip(&texts) {
        let is_last = row.bottom() == area.bottom();
        let symbols = text.chars().chain(std::iter::repeat(' '));
        for (place, symbol) in row.positions().zip(symbols) {
            let is_edge = place.x + 1 == area.right();
            let (symbol, style) = match (is_mono, symbol) {
                (true, _) if role == Role::Wall => ('#', text_style),
                (true, _) if is_edge => ('|', line_style),
                (true, ' ') if is_last => ('_', line_style),
                (false, ' ') if has_lines && is_last => ('▁', line_style),
                (false, _) if has_lines && is_edge => ('▕', line_style),
                (_, 'g' | 'h' | 'f') if !role.is_mark() => (symbol, faint_style),
                _ => (symbol, text_style),
            };
            put(buffer, place, symbol, style);
        }
    }
}

/// As many of g, h and f as there are rows for, keeping the one that the open list goes by.
fn numbers(scene: &Scene, cell: Point, role: Role, width: usize, rows: usize) -> Vec<String> {
    if let Some(Layer::Field { field, .. }) = scene.layer {
        return Vec::from_iter(field.cost(cell).map(|cost| fitted(cost.to_f64(), width, 2)));
    }
    // On a path that the search did not find, its numbers would be taken for that path's.
    let is_own_mark = role.is_mark() && role != Role::Shortest && scene.given.is_none();
    let is_shown = scene.overlay.shows_explored() || is_own_mark && scene.layer.is_none();
    let Some(moment) = scene.moment.filter(|_| is_shown) else { return Vec::new() };
    let Some(numbers) = moment.label(cell).map(|label| moment.numbers(label)) else {
        return Vec::new();
    };
    if moment.is_unsorted() {
        return vec![fitted(numbers.g, width, 0)];
    }
    let main = match scene.overlay {
        Overlay::Heat(measure) if numbers.get(measure).is_some() => measure,
        _ => numbers.rank().0,
    };
    let mut measures: Vec<Measure> =
        Measure::ALL.into_iter().filter(|&m| numbers.get(m).is_some()).collect();
    while measures.len() > rows.max(1) {
        let spare = measures.iter().rposition(|&measure| measure != main);
        measures.remove(spare.unwrap_or(0));
    }
    // A narrow cell has one decimal throughout, which leaves short numbers a space.
    let decimals = if width > 5 { 2 } else { 1 };
    let text = |measure: Measure| {
        let letter = if rows > 1 { measure.letter() } else { "" };
        Some(format!(
            "{letter}{}",
            fitted(numbers.get(measure)?, width.saturating_sub(letter.len()), decimals)
        ))
    };
    measures.into_iter().filter_map(text).collect()
}

/// A number with as many decimals as fit, or nothing if even its whole part does not.
fn fitted(value: f64, width: usize, decimals: usize) -> String {
    let decimals = if words::number(value).contains('.') { decimals } else { 0 };
    let texts = (0..=decimals).rev().map(|decimals| format!("{value:>width$.decimals$}"));
    texts.into_iter().find(|text| text.len() <= width).unwrap_or_default()
}

/// The role's own glyph, the ground's cost if that is hidden, and the arrow to the parent.
fn glyph(scene: &Scene, theme: Theme, cell: Point, square: Square) -> String {
    let (role, own) = (square.role, theme.cell(square).map(|ink| ink.symbol));
    let own = match scene.parent_step(cell).and_then(|step| theme.arrow(role, step)) {
        Some(arrow) => arrow,
        None if role == Role::Free => [' '; 2],
        None => own,
    };
    match (own, scene.cost_digit(cell).filter(|_| !matches!(role, Role::Terrain(_)))) {
        ([first, _], Some(digit)) => String::from_iter([first, digit]),
        _ => String::from_iter(own),
    }
}
