//! The side panel, which stacks its sections, or the line that it folds into.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{BOLD, PLAIN, boxed, divider, indented, joined, shortened, wrapped};
use super::section::Section;
use super::{cell, legend, minimap, open_list, result};
use crate::scene::words;
use crate::tui::app::{App, Pane};
use crate::tui::explain;
use crate::tui::layout::{Layout, PaneArea};

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    if !layout.panel.is_empty() {
        return draw_panel(app, layout.panel, buffer);
    }
    if !layout.summary.is_empty() {
        let row = indented(layout.summary);
        let text = shortened(&joined(&summary(app), row.width), row.width);
        return Line::from(text).render(row, buffer);
    }
    let panes = app.panes.iter().zip(&layout.panes).filter(|(_, area)| !area.notes.is_empty());
    for (pane, PaneArea { notes, .. }) in panes {
        let sections = sections(app, pane, notes.width, notes.height.into()).into_iter();
        let lines = sections.flat_map(|Section { title, lines }| {
            wrapped(&title, BOLD.underlined(), notes.width).into_iter().chain(lines)
        });
        Paragraph::new(Vec::from_iter(lines)).render(*notes, buffer);
    }
}

fn draw_panel(app: &App, area: Rect, buffer: &mut Buffer) {
    let (width, minimap) = (area.width - 4, app.minimap());
    let end = minimap.map_or(area.bottom(), |(area, _)| area.y) - 1;
    let mut y = area.y;
    for Section { title, lines } in sections(app, app.panes.focused(), width, (end - y).into()) {
        if y == area.y {
            boxed(&title, area, buffer);
        } else if y + 1 < end {
            divider(&title, area, y, buffer);
        }
        let height = (lines.len() as u16).min(end.saturating_sub(y + 1));
        Paragraph::new(lines).render(Rect::new(area.x + 2, y + 1, width, height), buffer);
        y += 1 + height;
    }
    if let Some((place, window)) = minimap {
        divider("Whole map", area, end, buffer);
        minimap::draw(app, place, window, buffer);
    }
}

/// In order of importance: whatever does not fit in `height` is cut from the end.
fn sections(app: &App, pane: &Pane, width: u16, height: usize) -> Vec<Section> {
    let (scene, legend) = (app.scene(pane), legend::section(app, pane, width));
    let mut sections = Vec::new();
    if scene.solution.is_none() || scene.result().is_some() {
        sections.extend(result::given(app, width));
        sections.push(result::section(app, pane, width).at_least(3));
    }
    if let Some((step, sentences)) = step(app, pane) {
        let lines = sentences.iter().flat_map(|text| wrapped(text, PLAIN, width)).collect();
        let section = Section { title: format!("Step {}", words::grouped(step)), lines };
        sections.push(if sections.is_empty() { section.at_least(7) } else { section });
    }
    sections.push(cell::section(app, pane, width).at_least(2));

    let used = sections.iter().map(Section::height).sum::<usize>() + legend.height();
    let spare = height.saturating_sub(used + 1);
    let is_wanted = app.playback.is_some()
        || scene.overlay.shows_explored() && !app.panes.is_split() && spare >= 3;
    if let Some(moment) = scene.moment.filter(|_| is_wanted) {
        let rows = spare.clamp(3, 12);
        sections.push(open_list::section(moment, app.theme, rows, width).at_least(rows));
    }
    sections.push(legend);
    sections
}

/// The number of the step that is being watched, and its sentences.
fn step(app: &App, pane: &Pane) -> Option<(u32, Vec<String>)> {
    let scene = app.playback.map(|_| app.scene(pane))?;
    let moment = scene.moment?;
    Some((moment.step(), explain::step(&scene, &scene.solution?.outcome, moment)))
}

fn summary(app: &App) -> Vec<String> {
    let pane = app.panes.focused();
    match step(app, pane) {
        Some((_, sentences)) if app.scene(pane).result().is_none() => vec![sentences.join(" ")],
        _ if pane.attempt.is_some() => result::brief(app, pane),
        _ => cell::brief(app, pane),
    }
}
