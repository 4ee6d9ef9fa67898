//! The settings, in the place of the side panel so that the map stays in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{BOLD, PLAIN, SELECTED, Tone, accent, boxed, divider, wrapped};
use crate::Choice;
use crate::planning::check_inflation;
use crate::scene::words;
use crate::tui::action::{ListSetting, PromptKind, Rule};
use crate::tui::app::{App, Group, Setting};
use crate::tui::layout::Layout;

/// The rows under the list, for what the selected line does.
const EXPLANATION: u16 = 6;

/// A setting's name, its value, and what that does.
struct Row {
    name: &'static str,
    value: String,
    summary: String,
}

pub fn draw(app: &App, selected: Setting, layout: &Layout, buffer: &mut Buffer) {
    let area = place(app, layout);
    let (lines, index) = lines(app, selected, area.width.saturating_sub(4));
    let room = area.height.saturating_sub(2);
    let height =
        room.saturating_sub(EXPLANATION.min(room / 3) + 1).clamp(1, lines.len() as u16).min(room);
    let hidden = (lines.len() as u16).saturating_sub(height);
    let scroll = index.saturating_sub(height / 2).min(hidden);
    let inner =
        boxed(if scroll < hidden { "Settings (↓ for more)" } else { "Settings" }, area, buffer);
    Paragraph::new(lines).scroll((scroll, 0)).render(Rect { height, ..inner }, buffer);

    if inner.height > height + 1 {
        divider("", area, inner.y + height, buffer);
        let below = Rect { y: inner.y + height + 1, height: inner.height - height - 1, ..inner };
        let mut lines = wrapped(&row(app, selected).summary, PLAIN, below.width);
        lines.extend(guarantee(app, selected, below.width));
        Paragraph::new(lines).render(below, buffer);
    }
}

/// Every group with its settings, and which of those lines is selected.
fn lines(app: &App, selected: Setting, width: u16) -> (Vec<Line<'static>>, u16) {
    let (mut lines, mut index) = (Vec::new(), 0);
    for group in Group::ALL {
        lines.push(Line::styled(group.title(), BOLD));
        for &setting in group.settings() {
            let Row { name, value, .. } = row(app, setting);
            let (text, style) = match (setting, setting == selected) {
                (Setting::Rank, is_selected) => {
                    (name.to_owned(), if is_selected { SELECTED } else { PLAIN })
                }
                (_, true) => (format!("{name:11}‹ {value} ›"), SELECTED),
                (_, false) => (format!("{name:13}{value}"), PLAIN),
            };
            index = if setting == selected { lines.len() as u16 } else { index };
            lines.push(Line::styled(format!(" {text:0$}", usize::from(width)), style));
        }
    }
    (lines, index)
}

/// Side by side, it covers the pane that it does not change.
pub fn place(app: &App, layout: &Layout) -> Rect {
    let body = layout.body;
    let width = match body.width {
        ..50 => body.width,
        72.. if app.panes.is_split() => body.width / 2,
        _ => 36,
    };
    match (layout.panel.is_empty(), app.panes.focus()) {
        (false, _) => layout.panel,
        (true, 0) => Rect { x: body.right() - width, width, ..body },
        (true, _) => Rect { width, ..body },
    }
}

/// Whether the search is sure of the shortest path, under the lines that can change that.
fn guarantee(app: &App, selected: Setting, width: u16) -> Vec<Line<'static>> {
    let (Setting::Chosen(ListSetting::Algorithm | ListSetting::Heuristic | ListSetting::Diagonal)
    | Setting::Typed(PromptKind::Weight)
    | Setting::Rule(Rule::StepCosts | Rule::Stop)) = selected
    else {
        return Vec::new();
    };
    let pane = app.panes.focused();
    let (text, tone) = match pane.settings.flaw(&app.document.grid, pane.rules) {
        None => ("Guarantees the shortest path".to_owned(), Tone::Good),
        Some(cause) => (format!("May miss the shortest path: {cause}"), Tone::Warning),
    };
    wrapped(&text, accent(app.theme, tone), width)
}

fn chosen(name: &'static str, value: impl Choice) -> Row {
    typed(name, value.name(), value.summary())
}

fn typed(name: &'static str, value: impl ToString, summary: &str) -> Row {
    Row { name, value: value.to_string(), summary: summary.to_owned() }
}

fn row(app: &App, setting: Setting) -> Row {
    let (pane, recipe) = (app.panes.focused(), app.document.recipe);
    let unless_ignored = |row: Row| match pane.settings.algorithm().uses_heuristic() {
        true => row,
        false => Row { summary: "This algorithm ignores it".to_owned(), ..row },
    };
    match setting {
        Setting::Rule(rule) => rule_row(app, rule),
        Setting::Chosen(ListSetting::Algorithm) => chosen("Algorithm", pane.settings.algorithm()),
        Setting::Chosen(ListSetting::Heuristic) => {
            let heuristic = pane.settings.heuristic();
            let summary = format!("{}. Enter types a formula", heuristic.summary());
            unless_ignored(typed("Heuristic", heuristic, &summary))
        }
        Setting::Chosen(ListSetting::Diagonal) => chosen("Diagonals", pane.rules.diagonal()),
        Setting::Chosen(ListSetting::Generator) => chosen("Generator", recipe.generator),
        Setting::Chosen(ListSetting::Theme) => chosen("Theme", app.theme),
        Setting::Chosen(ListSetting::Overlay) => chosen("Overlay", app.overlay()),
        Setting::Typed(PromptKind::Weight) => unless_ignored(typed(
            "Weight",
            pane.settings.weight(),
            "Multiplies the heuristic: above 1 is faster. Type any number",
        )),
        Setting::Typed(PromptKind::Density) => typed(
            "Density",
            format_args!("{}%", recipe.density),
            "Each cell's chance of being a wall. Changing it makes a random map",
        ),
        Setting::Typed(PromptKind::Size) => typed(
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

fn rule_row(app: &App, rule: Rule) -> Row {
    let pane = app.panes.focused();
    let (rules, conventions, name) = (pane.rules, pane.settings.conventions(), rule.title());
    let ([order, ties], frame) = (words::conventions(pane.settings, rules), app.document.frame);
    let switch = |is_on| if is_on { "on" } else { "off" };
    match rule {
        Rule::StepCosts => typed(
            name,
            rules.step_costs(),
            "What a straight and a diagonal step cost. Type any, such as 10,14",
        ),
        Rule::TurnCost => typed(
            name,
            rules.turn_cost(),
            "What each 90° turn costs. A tiny cost straightens zigzags. Type any number",
        ),
        Rule::Facing => typed(
            name,
            rules.facing().map_or("none", Choice::name),
            "The heading at the start. With none, the first step turns for free",
        ),
        Rule::AgentSize => typed(
            name,
            rules.body().side().unwrap_or(1),
            "The side of a square agent, whose position is its top left cell",
        ),
        Rule::Radius => typed(
            name,
            words::length(rules.body().radius().unwrap_or(0.0), frame),
            "How far a round agent keeps from walls. Type cells, or metres such as 0.22m",
        ),
        Rule::Inflation => typed(
            name,
            rules.inflation().map_or("none".to_owned(), |it| words::typed_inflation(it, frame)),
            &match check_inflation(rules, frame) {
                Ok(()) => "A cost near walls, which keeps to the middle. Type a radius and a decay"
                    .to_owned(),
                Err(problem) => words::capitalised(problem),
            },
        ),
        Rule::Wrap => chosen(name, rules.wrap()),
        Rule::Smooth => typed(
            name,
            switch(rules.is_smooth()),
            "Joins the path's waypoints by straight lines at any angle",
        ),
        Rule::Range => typed(
            name,
            rules.range().map_or("none".to_owned(), |range| range.to_string()),
            "Shows every cell within this cost of the start. It needs no goal. Type any number",
        ),
        Rule::EveryGoal => typed(
            name,
            switch(rules.is_every_goal()),
            "Finds the cost of each goal, and marks those that cannot be reached. G adds a goal",
        ),
        Rule::Order => {
            let first = conventions.order().directions().map(Choice::name);
            typed(
                name,
                format_args!("{},{}…", first[0], first[1]),
                &format!("{order} Enter types another order"),
            )
        }
        Rule::Ties => typed(name, conventions.ties().name(), &ties),
        Rule::Stop => chosen(name, conventions.stop()),
        Rule::Reopen => typed(
            name,
            switch(conventions.reopens()),
            "Lets A* open a closed cell again for a cheaper way, so that any admissible h will do",
        ),
        Rule::Preset => match pane.preset() {
            Some(preset) => chosen(name, preset),
            None => {
                typed(name, "none", "Sets the diagonal rule, the order and the ties of a course")
            }
        },
    }
}
