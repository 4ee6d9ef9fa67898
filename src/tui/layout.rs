//! Where everything goes in a terminal of a given size. The view and the mouse both go by this.

use ratatui::layout::{Margin, Rect};

/// The narrowest and lowest terminal with a side panel; in a smaller one the words go below the map.
const PANEL_NEEDS: (u16, u16) = (70, 16);
/// The narrowest and lowest terminal with rulers.
const RULERS_NEED: (u16, u16) = (24, 14);
/// The most rows that the words below the maps can put to use.
const MOST_WORDS: u16 = 20;
/// Side by side, the width of the words under a map that is narrower than this.
const WORDS_WIDTH: u16 = 40;

/// What is wanted around the map. A small terminal has less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayoutOptions {
    pub is_split: bool,
    pub has_panel: bool,
    pub has_rulers: bool,
    /// The map's height in cells, which decides how wide the ruler at its left is.
    pub map_rows: usize,
}

/// An area that the terminal has no room for is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub title: Rect,
    /// Everything between the title and the hint, where dialogs open.
    pub body: Rect,
    /// The room for each map, without its rulers: one, or two of the same size.
    pub panes: Vec<Rect>,
    /// The columns at the left of each map for its ruler, or 0 if there are no rulers.
    pub gutter: u16,
    /// The side panel, with its margins.
    pub panel: Rect,
    /// The row below the maps, which has the timeline in playback.
    pub status_row: Rect,
    /// Without a side panel: the rows below the status row, for the words and the colour key.
    pub below: Rect,
    pub hint: Rect,
    pub footer: Rect,
}

impl LayoutOptions {
    /// Everything that helps, which is wanted unless the map needs the room.
    pub fn usual(is_split: bool, map_rows: usize) -> Self {
        Self { is_split, has_panel: !is_split, has_rulers: true, map_rows }
    }
}

impl Layout {
    pub fn new(area: Rect, options: LayoutOptions) -> Self {
        let fits = |(width, height)| area.width >= width && area.height >= height;
        let row_from = |height: u16| u16::from(area.height >= height);
        let (has_panel, has_rulers) =
            (options.has_panel && fits(PANEL_NEEDS), options.has_rulers && fits(RULERS_NEED));

        let mut body = area;
        let title = take_top(&mut body, row_from(6));
        let footer = take_bottom(&mut body, row_from(4));
        let hint = take_bottom(&mut body, row_from(2));

        // An odd column goes to the panel, since a cell is two wide.
        let panel_width = area.width % 2
            + match area.width {
                ..100 => 31,
                100..140 => 35,
                140.. => 41,
            };
        let mut maps = Rect { width: body.width - if has_panel { panel_width } else { 0 }, ..body };
        let panel = Rect { x: maps.right(), width: body.width - maps.width, ..body };

        let words = match (has_panel, options.is_split && has_rulers, area.height) {
            (true, ..) => 0,
            (_, true, 36..) => 9,
            (_, true, 20..) => 5,
            _ => row_from(8),
        };
        let below = take_bottom(&mut maps, words);
        let status_row = take_bottom(&mut maps, has_rulers.into());
        take_top(&mut maps, has_rulers.into());

        let digits = options.map_rows.saturating_sub(1).max(10).ilog10() as u16 + 1;
        let gutter = if has_rulers { digits + 1 } else { 0 };
        let count = 1 + u16::from(options.is_split);
        let pane = |index: u16| {
            let outer = maps.width / count;
            let margin = u16::from(options.is_split || has_rulers && !has_panel);
            let width = outer.saturating_sub(gutter + margin);
            Rect { x: maps.x + index * outer + gutter, width, ..maps }
        };
        let panes = (0..count).map(pane).collect();
        Self { title, body, panes, gutter, panel, status_row, below, hint, footer }
    }

    /// Without a side panel, gives the words the rows that a map of this size leaves. Side by side,
    /// each map then begins where its heading and its words do, and the three are centred together.
    pub fn tightened(mut self, width: u16, height: u16) -> Self {
        if self.below.is_empty() {
            return self;
        }
        let is_split = self.panes.len() > 1;
        let spare = self.panes[0].height.saturating_sub(height);
        let rows = spare.min(MOST_WORDS.saturating_sub(self.below.height));
        for map in &mut self.panes {
            map.height -= rows;
            if is_split {
                map.x += map.width.saturating_sub(width.max(WORDS_WIDTH)) / 2;
                map.width = map.width.min(width);
            }
        }
        self.status_row.y -= rows;
        self.below =
            Rect { y: self.below.y - rows, height: self.below.height + rows, ..self.below };
        self
    }

    /// The part of `rows` that is in line with a pane's map.
    pub fn column(&self, pane: usize, rows: Rect) -> Rect {
        if self.panes.len() == 1 {
            return rows.inner(Margin::new(1, 0));
        }
        let (map, most) = (self.panes[pane], (rows.width / 2).saturating_sub(self.gutter + 1));
        Rect { x: map.x, width: map.width.max(WORDS_WIDTH).min(most), ..rows }
    }

    /// On the status row, or else over the title, so that playback does not move the map.
    pub fn timeline(&self) -> Rect {
        let row = if self.status_row.is_empty() { self.title } else { self.status_row };
        let margin = u16::from(row.right() == self.body.right());
        Rect { width: row.width.saturating_sub(margin), ..row }
    }

    /// The timeline's parts: whether it plays, the bar, and the counter.
    pub fn timeline_parts(&self) -> [Rect; 3] {
        let row = self.timeline();
        let counter = match row.width {
            ..30 => 0,
            30..60 => 21,
            60..100 => 28,
            100.. => 40,
        };
        let state = Rect { width: row.width.min(3), ..row };
        let bar = Rect { x: state.right(), width: row.width - state.width - counter, ..row };
        [state, bar, Rect { x: bar.right(), width: counter, ..row }]
    }

    /// The side panel without its margins.
    pub fn panel_text(&self) -> Rect {
        Rect { x: self.panel.x + 2, width: self.panel.width.saturating_sub(3), ..self.panel }
    }

    /// At the foot of the side panel: the most room that the minimap may take.
    pub fn minimap(&self) -> Rect {
        let mut text = self.panel_text();
        let height = (text.height * 3 / 10).min(text.width / 2);
        take_bottom(&mut text, height)
    }
}

/// Cuts up to `rows` from the top of `area`, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Cuts up to `rows` from the bottom of `area`, and returns them.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}
