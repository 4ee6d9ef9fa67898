//! The pseudocode, with the running line marked.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::paint::{BOLD, DIM, PLAIN, SELECTED};
use super::section::Section;
use crate::learn::pseudocode::{self, Stage};
use crate::pathfinding::Settings;
use crate::scene::{Role, Theme};
use crate::tui::app::{App, Pane};

/// The code of the search that is on the timeline.
pub fn section(app: &App, pane: &Pane, width: u16) -> Option<Section> {
    let moment = app.playback.filter(|_| app.trace(pane).is_none()).and(app.scene(pane).moment)?;
    let stage = match app.partway(pane) {
        Some((expansion, tried)) => expansion.latest(tried).map_or(Stage::Take, |it| it.stage()),
        None if moment.step() == 0 => Stage::Begin,
        None if moment.begins_round() => Stage::Deepen,
        None if !moment.is_last() => Stage::Take,
        None if pane.solution()?.outcome.path().is_some() => Stage::Stop,
        None => Stage::NoPath,
    };
    let lines = lines(moment.settings(), stage, usize::MAX, app.theme, width);
    Some(Section::new(moment.algorithm().title(), lines))
}

/// Lines that are inside more than `deepest` loops are folded away.
pub fn lines(
    settings: Settings,
    running: Stage,
    deepest: usize,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let all = (1..).zip(pseudocode::lines(settings)).filter(|(_, line)| line.depth <= deepest);
    all.map(|(number, line): (u32, pseudocode::Line)| {
        let is_running = line.stage == running;
        let marker = if is_running { "▶" } else { " " };
        let margin =
            if width >= 34 { format!("{marker}{number:2} ") } else { format!("{marker} ") };
        let indent = " ".repeat(line.depth * if width >= 29 { 2 } else { 1 });
        let fold =
            if line.stage == Stage::Neighbours && line.depth == deepest { " ..." } else { "" };
        let rest = usize::from(width).saturating_sub(margin.chars().count());
        let text = format!("{:rest$}", format!("{indent}{}{fold}", line.text));
        let [faint, plain] = if is_running { [highlight(theme); 2] } else { [DIM, PLAIN] };
        Line::from_iter([Span::styled(margin, faint), Span::styled(text, plain)])
    })
    .collect()
}

/// For the line or the choice that is current.
pub fn highlight(theme: Theme) -> Style {
    let [ground, text] =
        [theme.colour(Role::Open), theme.text_colour(Role::Open)].map(Color::Indexed);
    if theme == Theme::Mono { BOLD.patch(SELECTED) } else { BOLD.bg(ground).fg(text) }
}
