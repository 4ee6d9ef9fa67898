//! The side panel, which gives its room to whatever helps now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::section::{self, Section};
use super::{cell, code, colour_key, guide, minimap, open_list, result, step};
use crate::tui::app::{App, Pane};
use crate::tui::layout::{Layout, take_bottom};

/// The most of the open list that is shown.
const OPEN_ROWS: usize = 16;
/// A panel of this many rows has room for the code as well as the open list.
const TALL: u16 = 32;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let (mut area, pane) = (layout.panel_text(), app.panes.focused());
    if let Some(projection) = app.minimap() {
        let foot = take_bottom(&mut area, projection.area.height + 1);
        section::heading("Whole map".to_owned(), app.theme, area.width)
            .render(Rect { height: 1, ..foot }, buffer);
        minimap::draw(app, projection, buffer);
    }
    let mut sections = about_search(app, pane, area.width);
    let colour_key = colour_key::section(app, pane, area.width);
    sections.push(if app.playback.is_some() { colour_key.needing(2) } else { colour_key });
    section::add_if_room(&mut sections, guide::extras(app, pane, area.width), area.height);
    section::stack(sections, app.theme, area, buffer);
}

/// What there is to say about one pane's search, the most important first.
pub fn about_search(app: &App, pane: &Pane, width: u16) -> Vec<Section> {
    let (scene, mut sections) = (app.scene(pane), Vec::new());
    if pane.search.is_none() {
        sections.extend(pane.reach.as_ref().map(|_| result::section(app, pane, width)));
        sections.push(guide::section(app));
    } else if app.trace(pane).is_none() && (scene.solution.is_none() || scene.result().is_some()) {
        sections.extend(result::given(app, width));
        sections.push(result::section(app, pane, width));
    }
    if let Some(step) = step::section(app, pane, width) {
        let usual_height = (196 / usize::from(width.max(1))).clamp(3, 7);
        sections.push(if sections.is_empty() { step.at_least(usual_height) } else { step });
    }
    // A step of one neighbour is about the code. For a whole step, the open list comes first.
    let is_partway = app.partway(pane).is_some();
    let is_tall = app.layout().panel.height >= TALL;
    sections.extend(code::section(app, pane, width).filter(|_| is_partway || is_tall));
    sections
        .push(cell::section(app, pane, width).at_least(1 + usize::from(scene.moment.is_some())));

    let is_wanted =
        app.playback.is_some() || scene.overlay.shows_explored() && !app.panes.is_split();
    if let Some(moment) = scene.moment.filter(|_| is_wanted && app.solver_file(pane).is_none()) {
        let list = open_list::section(moment, app.theme, OPEN_ROWS, width);
        let list = if app.playback.is_some() { list.at_least(OPEN_ROWS) } else { list };
        sections.extend((!list.is_empty()).then(|| list.needing(3)));
    }
    sections
}
