//! How large the map is drawn, and which part of it.
//!
//! The unit of drawing, scrolling and cursor movement is the *tile*: one cell when zoomed in, and
//! the block of cells under one character when zoomed out.

use pathlight::grid::{Point, Size};
use ratatui::layout::{self, Position, Rect};

use super::Projection;
use crate::tui::action::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Each cell is this many characters wide and high.
    Cells(u16, u16),
    /// Each character is two square pixels, one above the other, this many cells a side.
    Blocks(usize),
}

/// A map and the room that there is for it.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub pane: layout::Size,
    pub map: Size,
    pub is_split: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// `None` is the largest zoom that shows the whole map.
    zoom: Option<Zoom>,
    /// The tile at the top left, before it is kept within the map.
    corner: [i32; 2],
}

impl Zoom {
    pub const NORMAL: Self = Self::Cells(2, 1);
    /// Not square, but side by side it lets a map that filled the window keep its glyphs.
    const NARROW: Self = Self::Cells(1, 1);
    const LARGE: [Self; 3] = [Self::Cells(8, 4), Self::Cells(6, 3), Self::Cells(4, 2)];

    /// A tile's width and height in characters.
    pub fn characters(self) -> [i32; 2] {
        if let Self::Cells(width, height) = self { [width.into(), height.into()] } else { [1, 1] }
    }

    /// A tile's width and height in cells.
    pub fn cells(self) -> [i32; 2] {
        if let Self::Blocks(scale) = self { [scale as i32, 2 * scale as i32] } else { [1, 1] }
    }

    /// The column and row of the tile that holds a cell.
    pub fn tile(self, cell: Point) -> [i32; 2] {
        [cell.x.div_euclid(self.cells()[0]), cell.y.div_euclid(self.cells()[1])]
    }

    /// Greater is closer.
    fn closeness(self) -> i64 {
        match self {
            Self::Cells(width, _) => width.into(),
            Self::Blocks(scale) => -(scale as i64),
        }
    }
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

    pub fn shows_all(self, zoom: Zoom) -> bool {
        let room = [self.pane.width, self.pane.height].map(|side| i32::from(side.max(1)));
        (0..2).all(|axis| self.tiles(zoom)[axis] * zoom.characters()[axis] <= room[axis])
    }

    /// The least scale at which half blocks show the whole map.
    pub fn least_scale(self) -> usize {
        let across = self.map.width().div_ceil(self.pane.width.max(1).into());
        across.max(self.map.height().div_ceil(2 * usize::from(self.pane.height.max(1))))
    }

    /// Every zoom, closest first. The last shows the whole map.
    fn zooms(self) -> Vec<Zoom> {
        let mut zooms = Zoom::LARGE.to_vec();
        zooms.push(Zoom::NORMAL);
        if self.is_split && !self.shows_all(Zoom::NORMAL) && self.shows_all(Zoom::NARROW) {
            zooms.push(Zoom::NARROW);
        } else if !self.shows_all(Zoom::NORMAL) {
            // 1, 2, 3, 4, 6, 8, 12 …
            let scales = (0..14).flat_map(|power| [2 << power, 3 << power]);
            let least = self.least_scale();
            let closer = std::iter::once(1).chain(scales).take_while(|&scale| scale < least);
            zooms.extend(closer.chain([least]).map(Zoom::Blocks));
        }
        zooms
    }
}

impl Camera {
    pub const FITTED: Self = Self { zoom: None, corner: [0, 0] };
    pub const NORMAL: Self = Self { zoom: Some(Zoom::NORMAL), corner: [0, 0] };

    pub fn zoom(self, stage: Stage) -> Zoom {
        let fitting = || stage.zooms().into_iter().find(|&zoom| stage.shows_all(zoom));
        self.zoom.or_else(fitting).unwrap_or(Zoom::NORMAL)
    }

    /// The top left tile, such that no room is wasted past the map's edge.
    fn corner(self, stage: Stage) -> [i32; 2] {
        let zoom = self.zoom(stage);
        let (tiles, visible) = (stage.tiles(zoom), stage.visible(zoom));
        [0, 1].map(|axis| self.corner[axis].clamp(0, tiles[axis] - visible[axis]))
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
        self.corner = [0, 1].map(|axis| {
            let margin = margin.min((visible[axis] - 1) / 2);
            corner[axis].clamp(tile[axis] + margin + 1 - visible[axis], tile[axis] - margin)
        });
    }

    pub fn centre(&mut self, stage: Stage, cell: Point) {
        self.follow(stage, cell, i32::MAX);
    }

    /// Scrolls so that `cell` is at `place` in `pane`, as far as the map's edges allow.
    pub fn put(&mut self, stage: Stage, pane: Rect, cell: Point, place: Position) {
        let projection = self.project(stage, pane);
        let (offset, tile) = (projection.offset(place), projection.zoom.tile(cell));
        self.corner = [0, 1].map(|axis| tile[axis] - offset[axis]);
    }

    /// Zooms one level, with `cell` kept where it is. Says whether there was a level to go to.
    pub fn turn(&mut self, stage: Stage, turn: Turn, cell: Point) -> bool {
        let (now, mut zooms) = (self.zoom(stage).closeness(), stage.zooms().into_iter());
        let next = match turn {
            Turn::Up => zooms.rfind(|zoom| zoom.closeness() > now),
            Turn::Down => zooms.find(|zoom| zoom.closeness() < now),
        };
        let pane = Rect::from((Position::ORIGIN, stage.pane));
        let tile = self.project(stage, pane).place_of(cell).unwrap_or(pane);
        self.zoom = next.or(self.zoom);
        self.put(
            stage,
            pane,
            cell,
            Position::new(tile.x + tile.width / 2, tile.y + tile.height / 2),
        );
        next.is_some()
    }
}
