//! A cell with room for its numbers, as in a textbook's figure.
//!
//! Its first column and the upper half of its first row are the line between it and its neighbours.
//! In colour that is a gap, so it shows on any terminal, and the cursor is a frame within it that
//! hides nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::paint::{self, BOLD, DIM, PLAIN, SELECTED, put};
use crate::grid::{Cell, Direction};
use crate::scene::{Measure, Moment, Passage, Role, Square, Theme, words};

/// Each digit, three characters wide and high, in heavy lines and in light ones.
#[rustfmt::skip]
const LARGE_DIGITS: [[&str; 3]; 2] = [
    ["┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓",
     "┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
     "┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"],
    ["┌─┐╶┐ ╶─┐╶─┐╷ ╷┌─╴┌─╴╶─┐┌─┐┌─┐",
     "│ │ │ ┌─┘ ─┤└─┤└─┐├─┐  │├─┤└─┤",
     "└─┘╶┴╴└─╴╶─┘  ╵╶─┘└─┘  ╵└─┘╶─┘"],
];

/// What a tile shows.
pub struct Face {
    pub square: Square,
    /// The ground, unless it is a wall or plain floor.
    pub cost: Option<Cell>,
    /// The number that stands out, which is usually the one that the open list goes by.
    pub main: Option<Figure>,
    /// The g and the h under it.
    pub parts: Option<[Figure; 2]>,
    /// The characters that the longest g or h on the map takes, so that all tiles are laid out alike.
    pub longest: usize,
    /// The way, right and down, that its arrow points.
    pub arrow: Option<(i32, i32)>,
    pub is_closed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Known(f64),
    /// The learner is being asked for it.
    Asked,
    /// The learner will be asked for it.
    Blank,
}

/// The rows of a tile that can be written on.
struct Slate<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    strong: Style,
    faint: Style,
}

impl Face {
    pub fn bare(square: Square) -> Self {
        Self {
            square,
            cost: None,
            main: None,
            parts: None,
            longest: 0,
            arrow: None,
            is_closed: false,
        }
    }

    /// `×3`, or the cost's sign if there is no room for that. An inflated cost has no sign, and loses
    /// a decimal instead.
    fn price(&self, theme: Theme, room: usize) -> Option<String> {
        let fitting = |text: String| (text.chars().count() <= room.max(2)).then_some(text);
        let ground = self.cost?;
        fitting(format!("×{}", words::ground_cost(ground))).or_else(|| match self.square.sign {
            Some(sign) => Some(theme.cost_symbol(sign).to_string()),
            None => fitting(format!("×{:.1}", ground.cost()?)),
        })
    }
}

impl Figure {
    /// With as many decimals as fit, or empty if even the whole part does not.
    fn text(self, width: usize) -> String {
        let value = match self {
            Self::Known(value) => value,
            Self::Asked => return "?".to_owned(),
            Self::Blank => return String::new(),
        };
        let decimals = if words::number(value).contains('.') { 2 } else { 0 };
        let mut texts = (0..=decimals).rev().map(|decimals| format!("{value:.decimals$}"));
        texts.find(|text| text.len() <= width).unwrap_or_default()
    }
}

/// The [`Face::longest`] of a search.
pub fn longest(moment: Moment) -> usize {
    let ranges = [Measure::G, Measure::H].into_iter().filter_map(|measure| moment.range(measure));
    let digits = ranges.map(|(_, highest)| format!("{highest:.0}").len()).max().unwrap_or(1);
    digits + if moment.recording().has_fractions() { 2 } else { 0 }
}

/// The rows that g and h take in so many columns and rows: side by side, one above the other, or none.
pub fn part_rows([width, rows]: [usize; 2], longest: usize) -> usize {
    match rows {
        2.. if 2 * longest < width => 1,
        3.. => 2,
        _ => 0,
    }
}

/// A square as its tile shows it. Closed cells do not fade, so each has the colour of its key, and
/// the floor is the chequer's darker colour, which shows against a white terminal.
fn flattened(square: Square) -> Square {
    Square { is_odd: true, freshness: 0, ..square }
}

/// A tile for a colour key.
pub fn swatch(theme: Theme, role: Role) -> [Span<'static>; 2] {
    match (theme, role) {
        (Theme::Mono, Role::Open) => [" ", "n"].map(Span::from),
        (Theme::Mono, Role::Closed) => ["(", ")"].map(Span::from),
        (Theme::Mono, _) => paint::swatch(theme, role),
        (_, Role::Free | Role::Closed | Role::Open) => {
            let colour = Color::Indexed(theme.colour(flattened(role.into())));
            [" "; 2].map(|blank| Span::styled(blank, PLAIN.bg(colour)))
        }
        _ => paint::swatch(theme, role),
    }
}

pub fn draw(face: &Face, theme: Theme, area: Rect, buffer: &mut Buffer) {
    if area.width < 4 || area.height < 2 {
        return;
    }
    let square = flattened(face.square);
    let inner = Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1);
    let (strong, faint) = if theme == Theme::Mono {
        draw_ascii_ground(square.role, area, inner, buffer);
        (BOLD, PLAIN)
    } else {
        let ground = Color::Indexed(theme.colour(square));
        let on_ground = |colour| PLAIN.bg(ground).fg(Color::Indexed(colour));
        (inner.x..inner.right()).for_each(|x| put(buffer, (x, area.y), '▄', PLAIN.fg(ground)));
        inner.positions().for_each(|place| put(buffer, place, ' ', PLAIN.bg(ground)));
        (on_ground(theme.text_colour(square)).patch(BOLD), on_ground(theme.faint_colour(square)))
    };
    // Open cells are told from closed ones by weight as well as by colour.
    let is_quiet = face.is_closed && !square.role.is_mark();
    let strong = if is_quiet { faint.remove_modifier(Modifier::BOLD) } else { strong };
    Slate { area: inner, buffer, strong, faint }.fill(face, theme);
    if let Some(Passage::Edge(out)) = square.passage {
        draw_edge(out, theme, area, buffer);
    }
}

/// An arrow in the line around a tile, on the side where a step leaves for the opposite edge.
fn draw_edge(out: Direction, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let (right, down) = out.delta();
    let along = |first: u16, length: u16, sign: i32| first + length * (sign + 1) as u16 / 2;
    let place = (along(area.x, area.width, right), along(area.y, area.height, down));
    if let Some([arrow, _]) = theme.arrow(Role::Free, (right, down)) {
        put(buffer, place, arrow, paint::style_of(theme.ink(Role::Joined, arrow)).patch(BOLD));
    }
}

fn draw_ascii_ground(role: Role, area: Rect, inner: Rect, buffer: &mut Buffer) {
    // The lines at the right and the bottom are a neighbour's too, unless the map ends there.
    for place in (Rect { width: area.width + 1, height: area.height + 1, ..area }).positions() {
        let is_upright = place.x == area.x || place.x == area.right();
        let is_level = place.y == area.y || place.y == area.bottom();
        let (symbol, style) = match (is_upright, is_level, role) {
            (true, true, _) => ('+', DIM),
            (true, ..) => ('|', DIM),
            (_, true, _) => ('-', DIM),
            (.., Role::Wall) => ('#', PLAIN),
            _ => (' ', PLAIN),
        };
        if inner.contains(place) || is_upright || is_level {
            put(buffer, place, symbol, style);
        }
    }
}

/// The cursor, in the lines around the tile at `area`. It is drawn after every tile.
pub fn draw_cursor(theme: Theme, area: Rect, buffer: &mut Buffer) {
    let colour = theme.cursor().ground.map(Color::Indexed);
    for place in (Rect { width: area.width + 1, height: area.height + 1, ..area }).positions() {
        let is_upright = place.x == area.x || place.x == area.right();
        let is_level = place.y == area.y || place.y == area.bottom();
        let Some(cell) = buffer.cell_mut(place).filter(|_| is_upright || is_level) else {
            continue;
        };
        match colour {
            None if is_level => cell.set_style(Style::reset().patch(BOLD).patch(SELECTED)),
            None => cell
                .set_char(if place.x == area.x { '[' } else { ']' })
                .set_style(Style::reset().patch(BOLD).patch(SELECTED)),
            Some(colour) if cell.symbol() == "▄" => cell.set_bg(colour),
            // This is the cost of the ground.
            Some(_) if !is_upright && cell.symbol() != " " => cell,
            Some(colour) if place.y == area.bottom() => cell.set_char('▀').set_fg(colour),
            Some(colour) => cell.set_char('█').set_fg(colour).set_bg(colour),
        };
    }
}

/// Marks the tile at `area` as a wrong answer. It keeps its colour, which may be the reason.
pub fn draw_cross(theme: Theme, area: Rect, buffer: &mut Buffer) {
    let (symbol, style) = match theme {
        Theme::Mono => ('X', BOLD.patch(SELECTED)),
        _ => ('✗', BOLD.fg(Color::Indexed(231)).bg(Color::Indexed(160))),
    };
    put(buffer, (area.x + 1, area.y + 1), symbol, style);
}

impl Slate<'_> {
    fn width(&self) -> usize {
        self.area.width.into()
    }

    fn fill(&mut self, face: &Face, theme: Theme) {
        let (width, rows) = (self.width(), usize::from(self.area.height));
        let arrow = arrow(face, theme);
        let beside = if arrow.is_empty() { 0 } else { arrow.chars().count() + 1 };
        let sign = sign(face, theme, width.saturating_sub(beside + usize::from(width > 5)));
        let is_mark = face.square.role.is_mark();
        let Some(main) = face.main.filter(|_| rows > 1 || !is_mark) else {
            let both = Vec::from_iter([sign, arrow].into_iter().filter(|it| !it.is_empty()));
            let gap = if width > 3 { " " } else { "" };
            let style = if is_mark { self.strong } else { self.faint };
            return self.centre((rows - 1) / 2, &both.join(gap), style);
        };
        // Without colour, brackets say that a cell is closed: around its number, or else beside it.
        let is_bracketed = theme == Theme::Mono && face.is_closed;
        let has_room = main.text(width).len() + 2 <= width;
        let sign =
            if is_bracketed && !has_room && sign.is_empty() { "()".to_owned() } else { sign };
        let foot = face.parts.map_or(0, |parts| self.write_parts(parts, face.longest));
        let head = rows - foot;
        let digits = main.text(width);
        let is_large = theme != Theme::Mono
            && rows > 3
            && head > 2
            && face.longest * 3 + 2 <= width
            && digits.len() * 3 + 2 <= width
            && digits.parse::<u32>().is_ok();
        let main_row = if foot > 0 { head / 2 } else { (rows - 1) / 2 };
        let marks_row = if foot == 0 && (main_row == 0 || is_large) { rows - 1 } else { 0 };
        let is_shared = if is_large { marks_row == 0 } else { marks_row == main_row };

        let room = if is_shared && theme != Theme::Mono { 1 + width / 11 } else { width };
        let sign = if face.square.is_link_end() { sign.chars().take(room).collect() } else { sign };
        let is_sign_written = sign.chars().count() <= room;
        if theme == Theme::Mono && is_shared {
            self.write_on_line(&sign, &arrow);
        } else if rows > 1 {
            let margin = usize::from(width > 9 || width > 5 && !is_shared);
            if is_sign_written {
                self.write(
                    margin,
                    marks_row,
                    &sign,
                    if is_mark { self.strong } else { self.faint },
                );
            }
            self.write(width - margin - arrow.chars().count(), marks_row, &arrow, self.strong);
        }
        if rows > 1 && !(sign.starts_with('×') && is_sign_written) {
            self.write_cost(face, theme);
        }
        if is_large {
            return self.write_large(&digits, (head - 3) / 2, face.is_closed);
        }
        let text = main.text(if is_shared && rows > 1 && theme != Theme::Mono {
            width - 2
        } else {
            width
        });
        let text = if is_bracketed && has_room { format!("({text})") } else { text };
        // A number that cannot be in the very middle leans away from a sign beside it.
        let lean = usize::from(is_shared && !sign.is_empty() && theme != Theme::Mono);
        let column = (width + lean).saturating_sub(text.len()) / 2;
        self.write(column, main_row, &text, self.style_of(main, self.strong));
    }

    /// Writes g and h at the foot, side by side if they fit, and gives the rows that they took.
    fn write_parts(&mut self, parts: [Figure; 2], longest: usize) -> usize {
        let (width, rows) = (self.width(), usize::from(self.area.height));
        let styles = parts.map(|part| self.style_of(part, self.faint));
        let named = |part: usize, gap: &str, room: usize| match parts[part].text(room) {
            text if text.is_empty() => text,
            text => format!("{}{gap}{text}", ["g", "h"][part]),
        };
        let taken = part_rows([width, rows], longest);
        if taken == 1 {
            let has_letters = 2 * (longest + 1) < width - 1;
            let [g, h] = [0, 1].map(|part| match has_letters {
                true => named(part, "", longest),
                false => parts[part].text(longest),
            });
            let margin = usize::from(2 * (longest + usize::from(has_letters) + 1) < width);
            self.write(margin, rows - 1, &g, styles[0]);
            self.write(width - margin - h.len(), rows - 1, &h, styles[1]);
        } else if taken == 2 {
            for part in [0, 1] {
                let left = width.saturating_sub(longest + 3) / 2;
                self.write(left, rows - 2 + part, &named(part, " ", width - 2), styles[part]);
            }
        }
        taken
    }

    /// The cost of the ground, where the numbers leave no room for it: a tab on the line above.
    fn write_cost(&mut self, face: &Face, theme: Theme) {
        let Some(price) = face.price(theme, self.width() - 1) else { return };
        let ground = match face.square.depth {
            0 => Role::Road,
            depth => Role::Terrain(depth.max(2)),
        };
        let style = paint::style_of(theme.ink(ground, '×'));
        let marks = (self.area.x + 1..).zip(price.chars());
        marks.for_each(|(x, symbol)| put(self.buffer, (x, self.area.y - 1), symbol, style));
    }

    /// Without colour there is more to write, so the line above the tile takes some of it.
    fn write_on_line(&mut self, sign: &str, arrow: &str) {
        let (line, right) = (self.area.y - 1, self.area.right() - arrow.len() as u16);
        let marks = (self.area.x..).zip(sign.chars()).chain((right..).zip(arrow.chars()));
        marks.for_each(|(x, symbol)| put(self.buffer, (x, line), symbol, BOLD));
    }

    fn write_large(&mut self, digits: &str, top: usize, is_closed: bool) {
        // Some terminals draw bold lines with gaps in them.
        let style = self.strong.remove_modifier(Modifier::BOLD);
        for (row, strip) in LARGE_DIGITS[usize::from(is_closed)].iter().enumerate() {
            let glyph = |digit: u8| strip.chars().skip(3 * usize::from(digit - b'0')).take(3);
            self.centre(top + row, &String::from_iter(digits.bytes().flat_map(glyph)), style);
        }
    }

    fn style_of(&self, figure: Figure, usual: Style) -> Style {
        if figure == Figure::Asked { self.strong.patch(SELECTED) } else { usual }
    }

    fn centre(&mut self, row: usize, text: &str, style: Style) {
        self.write(self.width().saturating_sub(text.chars().count()) / 2, row, text, style);
    }

    fn write(&mut self, column: usize, row: usize, text: &str, style: Style) {
        let columns = self.area.x + column as u16..self.area.right();
        for (x, symbol) in columns.zip(text.chars()) {
            put(self.buffer, (x, self.area.y + row as u16), symbol, style);
        }
    }
}

/// The glyph of the tile's role if it is a mark, and otherwise any cost of its ground.
fn sign(face: &Face, theme: Theme, room: usize) -> String {
    let role = face.square.role;
    // A joined edge is drawn outside the tile.
    let passage = face.square.passage.filter(|_| face.square.is_link_end());
    let glyph =
        String::from_iter(theme.cell(Square { passage, ..face.square }).map(|ink| ink.symbol));
    let has_own_look = matches!(role, Role::Free | Role::Joined | Role::Wall | Role::Terrain(_))
        || matches!(role, Role::Road | Role::Costly(_) | Role::Inflated(_))
        || matches!(role, Role::Open | Role::Closed | Role::InRange) && face.main.is_some()
        || matches!(role, Role::Path | Role::Trail)
            && theme != Theme::Mono
            && !face.square.is_link_end();
    if !has_own_look && !glyph.trim().is_empty() {
        return glyph.trim().to_owned();
    }
    // Inflation has no sign but its glyph.
    let inflation = || matches!(role, Role::Inflated(_)).then(|| glyph.trim().to_owned());
    face.price(theme, room).or_else(inflation).unwrap_or_default()
}

/// Unless it is given another arrow, a path in colour points to its next cell.
fn arrow(face: &Face, theme: Theme) -> String {
    let is_path = matches!(face.square.role, Role::Path | Role::Trail) && theme != Theme::Mono;
    let is_empty = face.main.is_none() && !face.square.is_link_end();
    match face.arrow.and_then(|step| theme.arrow(Role::Free, step)) {
        Some(arrow) => String::from_iter(arrow).trim().to_owned(),
        None if is_path && (face.square.heading.is_some() || is_empty) => {
            theme.cell(Square { passage: None, ..face.square })[0].symbol.to_string()
        }
        None => String::new(),
    }
}
