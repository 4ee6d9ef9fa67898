//! Where everything goes in a terminal of a given size. The view and the mouse both go by this.

use ratatui::layout::{Constraint, Margin, Rect};

/// The narrowest and lowest terminal with a side panel; below that it folds into a line.
const PANEL_NEEDS: (u16, u16) = (70, 16);
/// The narrowest and lowest terminal with a frame around the map.
const FRAME_NEEDS: (u16, u16) = (24, 14);

/// An area that the terminal has no room for is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub title: Rect,
    /// Everything between the title and the hint, where dialogs open.
    pub body: Rect,
    /// One, or two side by side. Their maps are the same size.
    pub panes: Vec<PaneArea>,
    /// The side panel, with its border.
    pub panel: Rect,
    /// The line that stands in for the side panel.
    pub summary: Rect,
    /// Drawn over the frame's bottom edge, or over the title, so that the map does not move.
    pub timeline: Rect,
    pub hint: Rect,
    pub footer: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaneArea {
    pub frame: Option<Rect>,
    pub map: Rect,
    /// Side by side: a column beside the map that stands in for the side panel.
    pub notes: Rect,
}

impl Layout {
    pub fn new(area: Rect, is_split: bool) -> Self {
        let fits = |(width, height)| area.width >= width && area.height >= height;
        let (has_panel, is_framed) = (fits(PANEL_NEEDS) && !is_split, fits(FRAME_NEEDS));
        let line_from = |height: u16| Constraint::Length((area.height >= height).into());
        let summary = if fits(PANEL_NEEDS) { Constraint::Length(0) } else { line_from(8) };
        let rows = [line_from(6), Constraint::Fill(1), summary, line_from(2), line_from(4)];
        let [title, stage, summary, hint, footer] =
            ratatui::layout::Layout::vertical(rows).areas(area);

        // An odd column goes to the panel, since a cell is two wide.
        let full_panel = area.width % 2
            + match area.width {
                ..100 => 32,
                100..140 => 36,
                140.. => 42,
            };
        let panel_width = if has_panel { full_panel } else { 0 };
        let maps = Rect { width: stage.width - panel_width, ..stage };
        let panel = Rect { x: maps.right(), width: panel_width, ..stage };

        let count = if is_split { 2 } else { 1 };
        let pane = |index: u16| {
            let width = maps.width / count;
            let outer = Rect { x: maps.x + index * (maps.width - width), width, ..maps };
            let frame = is_framed.then_some(outer);
            let inner = match frame {
                Some(frame) => frame.inner(Margin::new(1, 1)),
                None => Rect { width: width.saturating_sub(count - 1), ..outer },
            };
            // What is left is room for a map that filled the window, at one column a cell.
            let spare = if is_split && fits(PANEL_NEEDS) { full_panel / 2 - 1 } else { 0 };
            let map = Rect { width: inner.width - spare, ..inner };
            let notes = Rect { x: map.right() + 1, width: spare.saturating_sub(1), ..inner };
            PaneArea { frame, map, notes }
        };
        let timeline = if is_framed {
            Rect { y: maps.bottom() - 1, height: 1, ..maps }.inner(Margin::new(1, 0))
        } else {
            title
        };
        let (body, panes) =
            (if is_framed { stage } else { stage.union(summary) }, (0..count).map(pane).collect());
        Self { title, body, panes, panel, summary, timeline, hint, footer }
    }

    /// The timeline's parts: whether it plays, the bar, and the counter.
    pub fn timeline_parts(&self) -> [Rect; 3] {
        let counter = match self.timeline.width {
            ..30 => 0,
            30..70 => 20,
            70.. => 34,
        };
        let parts = [Constraint::Length(3), Constraint::Fill(1), Constraint::Length(counter)];
        ratatui::layout::Layout::horizontal(parts).areas(self.timeline)
    }

    /// Inside the side panel, at its foot: the most room that the minimap may take.
    pub fn minimap(&self) -> Rect {
        let inner = self.panel.inner(Margin::new(2, 1));
        let height = (inner.height * 3 / 10).min(inner.width / 2);
        Rect { y: inner.bottom() - height, height, ..inner }
    }
}
