//! Where everything goes in a lesson or a quiz. The view and the mouse both go by this.

use ratatui::layout::{Constraint, Margin, Rect};

use super::app::{Projection, Sitting, Stage, Zoom};
use super::layout::{take_bottom, take_top};
use crate::learn::{Detail, LESSONS};

/// The smallest cells that have room for f, g and h. A larger map scrolls.
const LEAST_ZOOM: Zoom = Zoom::Cells(6, 3);
/// Between the map and the panel, with the column that the cursor's frame may take.
const GAP: u16 = 3;
/// The least and the most columns of the words, where the terminal has them.
const WORDS: (u16, u16) = (78, 96);
/// The columns that the key under the map needs.
const KEY_WIDTH: u16 = 42;
/// The rows that the panel can put to use.
const PANEL_ROWS: u16 = 22;

pub struct StudyLayout {
    pub title: Rect,
    pub stage: Stage,
    pub projection: Projection,
    /// The columns at the left of the map for its ruler.
    pub gutter: u16,
    pub key: Rect,
    /// It is empty if there is no room for it, or nothing to put in it.
    pub panel: Rect,
    pub words: Rect,
}

/// The title, the rows between, and the footer.
pub fn bands(mut area: Rect) -> [Rect; 3] {
    let is_tall = area.height >= 30;
    let (title, footer) = (take_top(&mut area, 1), take_bottom(&mut area, 1));
    take_top(&mut area, is_tall.into());
    [title, area, footer]
}

impl StudyLayout {
    pub fn new(area: Rect, sitting: &Sitting) -> Self {
        let [title, body, _] = bands(area);
        let mut room = Rect { x: 1, width: body.width.saturating_sub(2), ..body };
        let whole = room;
        let map = sitting.session.exercise.search.setup.grid.size();
        let gutter = map.last().y.max(1).ilog10() as u16 + 2;
        let panel_width = match area.width {
            _ if sitting.session.detail() == Detail::Map => 0,
            ..72 => 0,
            72..110 => 31,
            110.. => 39,
        };
        let beside = if panel_width > 0 { GAP + panel_width } else { 1 };
        let word_rows = if area.height >= 30 { 9 } else { 7.min(area.height / 3) };
        take_bottom(&mut room, word_rows);

        // The ruler has a row above the map. The cursor's frame and the key have one each below it.
        let pane = Rect::new(
            0,
            0,
            room.width.saturating_sub(gutter + beside),
            room.height.saturating_sub(3),
        );
        let stage = Stage { pane: pane.as_size(), map, has_quarters: false };
        let fitted = Some(stage.overview()).filter(|zoom| zoom.characters()[1] >= 3);
        let mut camera = sitting.camera;
        camera.set_zoom(fitted.unwrap_or(LEAST_ZOOM));
        let size = camera.project(stage, pane).area.as_size();

        let column = size.width.max(KEY_WIDTH.min(pane.width));
        let width = gutter + column + beside;
        let height = (size.height + 3).max(PANEL_ROWS).min(room.height);
        let top = room.y + (room.height - height) / 3;
        let left = whole.x + whole.width.saturating_sub(width) / 2;
        let place =
            Rect::new(left + gutter + (column - size.width) / 2, top + 1, size.width, size.height)
                .intersection(area);
        let panel =
            Rect::new(left + gutter + column + GAP, top, panel_width, height).intersection(area);
        let key_left = if column > size.width { left + gutter } else { place.x + 1 };
        let key = Rect::new(key_left, place.bottom() + 1, column + 1, 1).intersection(room);

        let words_width = width.max(WORDS.0).min(whole.width);
        let words_left = whole.x + (whole.width - words_width) / 2;
        let words = Rect::new(words_left, top + height, words_width.min(WORDS.1), area.height);
        let projection = camera.project(stage, place);
        Self { title, stage, projection, gutter, key, panel, words: words.intersection(whole) }
    }
}

/// In the list of lessons: the rows of the heading, of the list, and the first lesson in view.
pub fn lesson_list(area: Rect, selected: usize) -> (Rect, Rect, usize) {
    let [_, body, _] = bands(area);
    let (rows, heading_rows) = (LESSONS.len() as u16, if body.height >= 18 { 4 } else { 0 });
    let room = body.inner(Margin::new(1, 0));
    let mut page =
        room.centered(Constraint::Length(WORDS.0), Constraint::Length(rows + heading_rows));
    let heading = take_top(&mut page, heading_rows);
    (heading, page, (selected + 1).saturating_sub(page.height.into()))
}
