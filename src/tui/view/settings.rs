//! The settings, in the place of the side panel so that the map stays in view.

use pathlight::Choice;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{PLAIN, SELECTED, Tone, accent, boxed, divider, wrapped};
use crate::tui::action::{Field, Question};
use crate::tui::app::{App, Setting};
use crate::tui::layout::Layout;

/// A setting's name, its value, and what that does.
struct Row {
    name: &'static str,
    value: String,
    summary: &'static str,
}

pub fn draw(app: &App, selected: Setting, layout: &Layout, buffer: &mut Buffer) {
    let area = place(app, layout);
    let inner = boxed("Settings", area, buffer);
    let height =
        inner.height.saturating_sub(4).clamp(1, Setting::ALL.len() as u16).min(inner.height);
    let line = |setting: Setting| {
        let Row { name, value, .. } = row(app, setting);
        let text = match (setting, setting == selected) {
            (Setting::Rank, _) => name.to_owned(),
            (_, true) => format!("{name:10}‹ {value} ›"),
            (_, false) => format!("{name:12}{value}"),
        };
        let style = if setting == selected { SELECTED } else { PLAIN };
        Line::styled(format!("{text:0$}", usize::from(inner.width)), style)
    };
    let index = Setting::ALL.iter().position(|&setting| setting == selected).unwrap_or(0);
    let scroll = (index as u16 + 1).saturating_sub(height);
    let list = Paragraph::new(Setting::ALL.map(line).to_vec()).scroll((scroll, 0));
    list.render(Rect { height, ..inner }, buffer);

    if inner.height > height + 1 {
        divider("", area, inner.y + height, buffer);
        let below = Rect { y: inner.y + height + 1, height: inner.height - height - 1, ..inner };
        let mut lines = wrapped(row(app, selected).summary, PLAIN, below.width);
        lines.extend(guarantee(app, selected, below.width));
        Paragraph::new(lines).render(below, buffer);
    }
}

/// Side by side, it covers the pane that it does not change.
fn place(app: &App, layout: &Layout) -> Rect {
    let body = layout.body;
    let width = if body.width < 50 { body.width } else { 36 };
    match (layout.panel.is_empty(), app.panes.focus()) {
        (false, _) => layout.panel,
        (true, 0) => Rect { x: body.right() - width, width, ..body },
        (true, _) => Rect { width, ..body },
    }
}

fn guarantee(app: &App, selected: Setting, width: u16) -> Vec<Line<'static>> {
    use Field::{Algorithm, Diagonal, Heuristic};
    let (Setting::Chosen(Algorithm | Heuristic | Diagonal) | Setting::Typed(Question::Weight)) =
        selected
    else {
        return Vec::new();
    };
    let pane = app.panes.focused();
    let (text, tone) = match pane.settings.flaw(&app.document.grid, pane.rule) {
        None => ("Guarantees the shortest path".to_owned(), Tone::Good),
        Some(cause) => (format!("May miss the shortest path: {cause}"), Tone::Warning),
    };
    wrapped(&text, accent(app.theme, tone), width)
}

fn row(app: &App, setting: Setting) -> Row {
    fn chosen(name: &'static str, value: impl Choice) -> Row {
        Row { name, value: value.name().to_owned(), summary: value.summary() }
    }
    fn typed(name: &'static str, value: impl ToString, summary: &'static str) -> Row {
        Row { name, value: value.to_string(), summary }
    }
    let (pane, recipe) = (app.panes.focused(), app.document.recipe);
    let steering = |row: Row| match pane.settings.algorithm().is_steered() {
        true => row,
        false => Row { summary: "This algorithm ignores it", ..row },
    };
    match setting {
        Setting::Chosen(Field::Algorithm) => chosen("Algorithm", pane.settings.algorithm()),
        Setting::Chosen(Field::Heuristic) => {
            steering(chosen("Heuristic", pane.settings.heuristic()))
        }
        Setting::Chosen(Field::Diagonal) => chosen("Diagonals", pane.rule),
        Setting::Chosen(Field::Generator) => chosen("Generator", recipe.generator),
        Setting::Chosen(Field::Theme) => chosen("Theme", app.theme),
        Setting::Chosen(Field::Overlay) => chosen("Overlay", app.overlay()),
        Setting::Typed(Question::Weight) => steering(typed(
            "Weight",
            pane.settings.weight(),
            "Multiplies the heuristic: above 1 is faster. Type any number",
        )),
        Setting::Typed(Question::Density) => typed(
            "Density",
            format_args!("{}%", recipe.density),
            "Each cell's chance of being a wall. Changing it makes a random map",
        ),
        Setting::Typed(Question::Size) => typed(
            "Size",
            app.document.grid.size(),
            "Type WxH. A drawing is cropped or padded; a generated map is made again",
        ),
        Setting::Typed(_) => {
            typed("Seed", recipe.seed, "The same seed, size and generator give the same map")
        }
        Setting::Rank => typed(
            "Rank all algorithms…",
            "",
            "Runs each from this start to this goal, for one table",
        ),
    }
}
