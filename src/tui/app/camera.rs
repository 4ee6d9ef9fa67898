//! Which zoom the map is drawn at, and which part of it is in view.

use ratatui::layout::{self, Position, Rect};

use super::{Projection, Zoom};
use crate::grid::{Grid, Point, Size};
use crate::scene::{Scale, free_ground};

/// A map and the room that there is for it.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub pane: layout::Size,
    pub map: Size,
    /// Whether the theme can tell the quarters of a character apart.
    pub has_quarters: bool,
}

/// The top left and the bottom right cell of a rectangle.
type Corners = [Point; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// `None` is the closest zoom that shows all of the subject.
    zoom: Option<Zoom>,
    /// A cell of the top left tile, before that is kept within the map. `None` centres the subject.
    corner: Option<Point>,
    /// The part of the map that is worth fitting to, if that is not all of it.
    subject: Option<Corners>,
}

impl Stage {
    /// The tiles that the whole map takes.
    fn tiles(self, zoom: Zoom) -> [i32; 2] {
        zoom.tile(self.map.last()).map(|last| last + 1)
    }

    /// The tiles in view.
    fn visible(self, zoom: Zoom) -> [i32; 2] {
        let room = [self.pane.width, self.pane.height].map(i32::from);
        [0, 1].map(|axis| (room[axis] / zoom.characters()[axis]).clamp(1, self.tiles(zoom)[axis]))
    }

    fn whole(self) -> Corners {
        [Point::default(), self.map.last()]
    }

    fn shows(self, bounds: Corners, zoom: Zoom) -> bool {
        let room = [self.pane.width, self.pane.height].map(|side| i32::from(side.max(1)));
        let [first, last] = bounds.map(|cell| zoom.tile(cell));
        (0..2).all(|axis| (last[axis] + 1 - first[axis]) * zoom.characters()[axis] <= room[axis])
    }

    pub fn shows_all(self, zoom: Zoom) -> bool {
        self.shows(self.whole(), zoom)
    }

    /// The closest zoom that shows all of `bounds`: cell for cell if any does, and otherwise at
    /// whatever scale fills the pane.
    fn fit(self, bounds: Corners) -> Zoom {
        let mut sharp = Zoom::GROWN
            .into_iter()
            .chain(Zoom::SQUARE)
            .chain(self.has_quarters.then_some(Zoom::QUARTERS));
        sharp.find(|&zoom| self.shows(bounds, zoom)).unwrap_or_else(|| self.fill(bounds))
    }

    fn fill(self, [first, last]: Corners) -> Zoom {
        let across = Scale::fitting((last.x + 1 - first.x) as usize, self.pane.width.into());
        let rows = 2 * usize::from(self.pane.height.max(1));
        Zoom::reduced(across.max(Scale::fitting((last.y + 1 - first.y) as usize, rows)))
    }

    /// The closest zoom that shows the whole map.
    pub fn overview(self) -> Zoom {
        self.fit(self.whole())
    }

    /// The same for a minimap, which keeps the map's proportions and has no room for glyphs.
    pub fn miniature(self) -> Zoom {
        self.fill(self.whole())
    }
}

impl Camera {
    pub const NORMAL: Self = Self::at(Zoom::NORMAL);
    /// Shows the whole map.
    pub const FITTED: Self = Self { zoom: None, corner: None, subject: None };

    pub const fn at(zoom: Zoom) -> Self {
        Self { zoom: Some(zoom), corner: Some(Point::new(0, 0)), subject: None }
    }

    /// Shows the free cells of a map. A robot's map is often a small room in a large unknown.
    pub fn fitted_to_ground(grid: &Grid) -> Self {
        let whole = [Point::default(), grid.size().last()];
        Self { subject: free_ground(grid).filter(|&ground| ground != whole), ..Self::FITTED }
    }

    /// The same camera, showing all of its subject.
    pub fn fitted(self) -> Self {
        Self { subject: self.subject, ..Self::FITTED }
    }

    pub fn is_fitted(self) -> bool {
        self.zoom.is_none()
    }

    /// The subject, unless the map has since been cropped past it.
    fn subject(self, stage: Stage) -> Corners {
        self.subject.filter(|&[_, last]| stage.map.contains(last)).unwrap_or(stage.whole())
    }

    pub fn zoom(self, stage: Stage) -> Zoom {
        self.zoom.unwrap_or_else(|| stage.fit(self.subject(stage)))
    }

    /// Changes the zoom, and leaves it to [`Self::put`] to say what stays in place.
    pub fn set_zoom(&mut self, zoom: Zoom) {
        self.zoom = Some(zoom);
    }

    /// The top left tile, such that no room is wasted past the map's edge.
    fn corner(self, stage: Stage) -> [i32; 2] {
        let zoom = self.zoom(stage);
        let (tiles, visible) = (stage.tiles(zoom), stage.visible(zoom));
        let centred = || {
            let [first, last] = self.subject(stage).map(|cell| zoom.tile(cell));
            [0, 1].map(|axis| (first[axis] + last[axis] + 1 - visible[axis]).div_euclid(2))
        };
        let corner = self.corner.map_or_else(centred, |cell| zoom.tile(cell));
        [0, 1].map(|axis| corner[axis].clamp(0, tiles[axis] - visible[axis]))
    }

    /// A map smaller than its pane is centred.
    pub fn project(self, stage: Stage, pane: Rect) -> Projection {
        let zoom = self.zoom(stage);
        let visible = stage.visible(zoom);
        let [width, height] = [0, 1].map(|axis| (visible[axis] * zoom.characters()[axis]) as u16);
        let (width, height) = (width.min(pane.width), height.min(pane.height));
        let (x, y) = (pane.x + (pane.width - width) / 2, pane.y + (pane.height - height) / 2);
        let area = Rect::new(x, y, width, height);
        Projection { area, zoom, corner: self.corner(stage), visible, map: stage.map }
    }

    /// Scrolls as little as keeps `cell` in view, with up to `margin` tiles around it.
    pub fn follow(&mut self, stage: Stage, cell: Point, margin: i32) {
        let zoom = self.zoom(stage);
        let (corner, tile, visible) = (self.corner(stage), zoom.tile(cell), stage.visible(zoom));
        // A fitted view stays still for as long as it can.
        let margin = if self.is_fitted() { 0 } else { margin };
        let wanted = [0, 1].map(|axis| {
            let margin = margin.min((visible[axis] - 1) / 2);
            corner[axis].clamp(tile[axis] + margin + 1 - visible[axis], tile[axis] - margin)
        });
        if wanted != corner {
            self.corner = Some(zoom.first_cell(wanted));
        }
    }

    pub fn centre(&mut self, stage: Stage, cell: Point) {
        self.follow(stage, cell, i32::MAX);
    }

    /// Scrolls so that `cell` is at `place`, as far as the map's edges allow. `projection` is how
    /// the map lies now.
    pub fn put(&mut self, projection: Projection, cell: Point, place: Position) {
        let (offset, tile) = (projection.offset(place), projection.zoom.tile(cell));
        let corner = [0, 1].map(|axis| tile[axis] - offset[axis]);
        self.corner = Some(projection.zoom.first_cell(corner));
    }
}
