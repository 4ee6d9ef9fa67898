//! An imported file's values and their meanings, in the place of the side panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use textwrap::core::display_width;

use super::paint::{BOLD, DIM, PLAIN, SELECTED, boxed, divider, swatch, wrapped};
use super::settings;
use crate::formats::{Meaning, Value};
use crate::planning::advice::LegendFlags;
use crate::scene::{CostScale, Role, Theme, nearest, words};
use crate::tui::app::{App, LegendPanel};
use crate::tui::layout::Layout;

pub fn draw(app: &App, panel: &LegendPanel, layout: &Layout, buffer: &mut Buffer) {
    let (Some(reading), selected) = (app.document.legend(), panel.selected) else { return };
    let area = settings::place(app, layout);
    let (width, room) = (area.width.saturating_sub(4), area.height.saturating_sub(2));
    let mut flags = flag_lines(&reading.values, width);
    if let Some(doubt) = &reading.doubt {
        flags.push(Line::default());
        flags.extend(wrapped(&words::capitalised(doubt.to_string()), DIM, width));
    }
    let below = (flags.len() as u16 + 1).min(room / 2);
    let height = usize::from(room - below).min(reading.values.len() + 1);
    let shown = height.saturating_sub(1);
    let first = selected.saturating_sub(shown / 2).min(reading.values.len() - shown);
    let has_more = first + shown < reading.values.len();
    let title = match &reading.doubt {
        Some(doubt) if doubt.has_guess() => "A guess at the legend",
        Some(_) => "Say what each value is",
        None => "Legend",
    };
    let place = match reading.values.len() {
        count if count > 2 * shown && reading.doubt.is_none() => {
            format!(": {} of {}", words::grouped(selected + 1), words::grouped(count))
        }
        _ if has_more => " (↓)".to_owned(),
        _ => String::new(),
    };
    let inner = boxed(&format!("{title}{place}"), area, buffer);

    let scale = CostScale::of(&app.document.grid);
    let rows = reading.values.iter().enumerate().skip(first).take(shown);
    let rows = Vec::from_iter(rows.map(|(index, value)| {
        let (role, word) = meaning(value, &scale);
        let is_selected = index == selected;
        let is_typed = is_selected && !panel.typed.is_empty();
        let word = if is_typed { format!("cost {}_", panel.typed) } else { word };
        Row { value, role, word, is_selected }
    }));
    let columns = Columns::fitting(&rows, reading.values[0].count(), width);
    let heading = format!(
        "{:1$}{2}   Meaning",
        fit("Value", columns.names),
        columns.names,
        columns.count("Cells")
    );
    let rows = rows.into_iter().map(|row| line(app.theme, row, &columns));
    let lines = Vec::from_iter([Line::styled(heading, DIM)].into_iter().chain(rows));
    Paragraph::new(lines).render(inner, buffer);

    let top = inner.y + height as u16;
    if top + 1 < inner.bottom() {
        divider("As flags", area, top, buffer);
        let rest = Rect { y: top + 1, height: inner.bottom() - top - 1, ..inner };
        Paragraph::new(flags).render(rest, buffer);
    }
}

/// The flags, one to a line, so that none is split from its value.
fn flag_lines(values: &[Value], width: u16) -> Vec<Line<'static>> {
    let flags = LegendFlags::of(values).flags();
    match flags.is_empty() {
        true => wrapped("None: these are the usual meanings", DIM, width),
        false => flags.iter().flat_map(|flag| wrapped(flag, PLAIN, width)).collect(),
    }
}

struct Row<'a> {
    value: &'a Value,
    /// How the map shows it.
    role: Role,
    /// Its meaning.
    word: String,
    is_selected: bool,
}

/// The widths of the parts of a row.
struct Columns {
    names: usize,
    /// The counts are left out where that spares the names from being cut.
    counts: Option<usize>,
    meanings: usize,
}

impl Columns {
    /// What a row takes for its swatch, its arrows and a gap.
    const FIXED: usize = 7;

    fn fitting(rows: &[Row], highest_count: usize, width: u16) -> Self {
        let meanings = rows.iter().map(|row| row.word.len()).fold("cost 5".len(), usize::max);
        let room = usize::from(width).saturating_sub(Self::FIXED + meanings);
        let longest = rows.iter().map(|row| display_width(row.value.name())).max().unwrap_or(0);
        let counts = words::grouped(highest_count).len().max("Cells".len());
        let counts = (longest + 1 + counts <= room).then_some(counts);
        Self { names: (room - counts.map_or(0, |counts| 1 + counts)).max(1), counts, meanings }
    }

    /// With the gaps beside it.
    fn count(&self, text: &str) -> String {
        self.counts.map_or(" ".to_owned(), |width| format!(" {text:>width$} "))
    }
}

fn meaning(value: &Value, scale: &CostScale) -> (Role, String) {
    match value.meaning() {
        Meaning::Floor => (Role::Free, "floor".to_owned()),
        Meaning::Cost(cost) => (scale.square(cost).role, format!("cost {cost}")),
        Meaning::Start => (Role::Start, "start".to_owned()),
        Meaning::Goal => (Role::Goal, "goal".to_owned()),
        Meaning::Unknown => (Role::Unknown, "unknown".to_owned()),
        _ => (Role::Wall, "wall".to_owned()),
    }
}

fn line(
    theme: Theme,
    Row { value, role, word, is_selected }: Row,
    columns @ &Columns { names, meanings, .. }: &Columns,
) -> Line<'static> {
    // A colour's name is written on that colour.
    let digits = value.name().strip_prefix('#').filter(|digits| digits.len() == 6);
    let colour = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let name_style = match colour.filter(|_| theme != Theme::Mono) {
        Some(colour) => {
            let [_, colour @ ..] = colour.to_be_bytes();
            let [red, green, blue] = colour.map(u32::from);
            let is_dark = 3 * red + 6 * green + blue < 1280;
            PLAIN.bg(Color::Indexed(nearest(colour))).fg(Color::Indexed(if is_dark {
                231
            } else {
                16
            }))
        }
        None => BOLD,
    };
    let name = fit(&words::printable(value.name()), names);
    let gap = " ".repeat(names.saturating_sub(display_width(&name)));
    let count = gap + &columns.count(&words::grouped(value.count()));
    let meaning = match is_selected {
        true => Span::styled(format!("‹ {word:meanings$} ›"), SELECTED),
        false => Span::raw(format!(" {word}")),
    };
    let [left, right] = swatch(theme, role);
    Line::from(vec![Span::styled(name, name_style), Span::styled(count, DIM), left, right, meaning])
}

/// `name`, cut short if it is wider than `width`.
fn fit(name: &str, width: usize) -> String {
    let cuts = name.char_indices().take(width).map(|(end, _)| format!("{}…", &name[..end]));
    let all = cuts.chain([name.to_owned()]);
    all.filter(|text| display_width(text) <= width).last().unwrap_or_default()
}
