//! Where the map lies on screen, from the terminal's size and the camera.

use ratatui::layout::Rect;

use super::{App, Camera, Projection, Stage, Zoom};
use crate::scene::Theme;
use crate::tui::layout::{Layout, LayoutOptions};

impl App {
    pub fn layout(&self) -> Layout {
        let layout = Layout::new(self.area, self.layout_options(self.camera));
        let map = self.camera.project(self.stage_in(layout.panes[0]), layout.panes[0]).area;
        layout.tightened(map.width, map.height)
    }

    pub fn stage(&self) -> Stage {
        self.stage_for(self.layout_options(self.camera))
    }

    pub fn zoom(&self) -> Zoom {
        self.camera.zoom(self.stage())
    }

    /// The zoom that the camera would have if it were fitted.
    pub fn fitted_zoom(&self) -> Zoom {
        let camera = self.camera.fitted();
        camera.zoom(self.stage_for(self.layout_options(camera)))
    }

    /// The zoom that `-` stops at.
    pub fn furthest_zoom(&self) -> Zoom {
        let (camera, fitted) = (self.camera.fitted(), self.fitted_zoom());
        let shows_all = self.stage_for(self.layout_options(camera)).shows_all(fitted);
        let whole =
            if shows_all { fitted } else { self.stage_for(self.usual_options()).overview() };
        if let Zoom::Cells(..) = whole { Zoom::NORMAL } else { whole }
    }

    /// How the map lies in the pane with this index.
    pub fn projection(&self, pane: usize) -> Option<Projection> {
        Some(self.camera.project(self.stage(), *self.layout().panes.get(pane)?))
    }

    /// Whether characters are too coarse to show the map cell for cell.
    pub fn needs_pixels(&self) -> bool {
        // A picture that reached the terminal's last row would scroll it.
        let leaves_a_margin =
            |area: Rect| !area.is_empty() && area.bottom() + 1 < self.area.bottom();
        self.projection(0)
            .filter(|_| self.study.is_none())
            .is_some_and(|projection| projection.is_blurred() && leaves_a_margin(projection.area))
    }

    pub fn shows_pixels(&self) -> bool {
        self.has_graphics && self.needs_pixels()
    }

    /// How the whole map lies in the side panel, if part of it is out of view.
    pub fn minimap(&self) -> Option<Projection> {
        let room = self.layout().minimap();
        if room.height < 3 || self.camera.is_fitted() || self.stage().shows_all(self.zoom()) {
            return None;
        }
        let stage = self.stage_in(room);
        let projection = Camera::at(stage.miniature()).project(stage, room);
        let (x, y) = (room.x, room.bottom() - projection.area.height);
        Some(Projection { area: Rect { x, y, ..projection.area }, ..projection })
    }

    fn usual_options(&self) -> LayoutOptions {
        LayoutOptions::usual(self.panes.is_split(), self.document.grid.size().height())
    }

    /// A fitted map takes the room of the rulers, the side panel or both if it then shows better:
    /// cell for cell, with square cells or, if the words still have room, with whole characters.
    fn layout_options(&self, camera: Camera) -> LayoutOptions {
        let usual = self.usual_options();
        if !camera.is_fitted() {
            return usual;
        }
        let folded = LayoutOptions { has_panel: false, ..usual };
        let candidates = [usual, folded]
            .map(|options| [options, LayoutOptions { has_rulers: false, ..options }]);
        let flaw = |&options: &LayoutOptions| {
            let layout = Layout::new(self.area, options);
            let view = camera.project(self.stage_in(layout.panes[0]), layout.panes[0]);
            let layout = layout.tightened(view.area.width, view.area.height);
            let has_words = options == usual || !layout.panel.is_empty() || layout.below.height > 6;
            let has_glyphs = has_words && matches!(view.zoom, Zoom::Cells(..));
            (view.is_blurred(), view.zoom == Zoom::QUARTERS, !has_glyphs)
        };
        candidates.into_iter().flatten().min_by_key(flaw).unwrap_or(usual)
    }

    fn stage_for(&self, options: LayoutOptions) -> Stage {
        self.stage_in(Layout::new(self.area, options).panes[0])
    }

    fn stage_in(&self, pane: Rect) -> Stage {
        let (map, has_quarters) = (self.document.grid.size(), self.theme != Theme::Mono);
        Stage { pane: pane.as_size(), map, has_quarters }
    }
}
