//! One map in a picture: its coloured cells, what is written in them, and its marks.

use super::fills::{self, fill};
use super::numbers::Numbering;
use super::{Area, Mosaic, Picture, Shape, Text, Viewport, font};
use crate::OutOfMemory;
use crate::grid::{Cell, Point};
use crate::scene::{Raster, Rgb, Role, Scale, Scene, Square, Theme, Window, mix, words};

/// The least side of a cell, in pixels, for lines between cells and for marks that fill them.
const ROOMY: f32 = 10.0;
/// The least side of a cell for a digit or an arrow that can be read.
const LEGIBLE: f32 = 16.0;
/// The size of the smallest costs that are written.
const LEAST_SIZE: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Plot<'a> {
    pub scene: Scene<'a>,
    pub theme: Theme,
    pub viewport: Viewport,
    pub(super) numbering: Option<Numbering>,
}

impl<'a> Plot<'a> {
    /// The viewport's origin must be on the map.
    pub fn new(scene: Scene<'a>, theme: Theme, viewport: Viewport) -> Self {
        Self { scene, theme, viewport, numbering: None }
    }

    pub fn draw(&self, picture: &mut Picture) -> Result<(), OutOfMemory> {
        picture.shapes.push(Shape::Mosaic(self.mosaic()?));
        if self.is_roomy() {
            self.cell_lines(picture);
        }
        self.outline_range(picture);
        self.draw_joined_edges(picture);
        if self.is_legible() {
            self.contents(picture);
        }
        self.draw_marks(picture);
        Ok(())
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.viewport.side() >= ROOMY
    }

    pub(super) fn is_legible(&self) -> bool {
        self.viewport.side() >= LEGIBLE
    }

    fn fill(&self, square: Square) -> Rgb {
        // Numbers are studied cell by cell, and there a fading colour would seem to mean more.
        let freshness = if self.numbering.is_some() { 0 } else { square.freshness };
        fill(self.theme, Square { freshness, ..square }, self.is_roomy())
    }

    pub(super) fn shows(&self, cell: Point) -> bool {
        self.viewport.shows(cell) && self.scene.grid.size().contains(cell)
    }

    /// The squares in view, about one to a pixel if cells are smaller than that. Blocks begin at
    /// multiples of their size, so that they stay the same as the view moves.
    pub(super) fn window(&self) -> Window {
        let scale = self.viewport.side().recip().round().max(1.0) as i32;
        let (first, last) = self.viewport.corners();
        let origin = Point::new(first.x / scale * scale, first.y / scale * scale);
        let [columns, rows] = [last.x - origin.x, last.y - origin.y].map(|far| far / scale + 1);
        let scale = [Scale::whole(scale as usize); 2];
        Window { origin, columns: columns as usize, rows: rows as usize, scale }
            .clipped(self.scene.grid.size())
    }

    fn mosaic(&self) -> Result<Mosaic, OutOfMemory> {
        let (window, Viewport { area, origin, cell }) = (self.window(), self.viewport);
        let mut colours = fills::of_window(&self.scene, window, |square| self.fill(square))?;
        // A terminal's smooth line hides the path's cells, but here it is drawn over them.
        let smoothed =
            self.scene.result().filter(|result| result.smooth.is_some() && self.is_roomy());
        if let Some([_, inner @ .., _]) =
            smoothed.and_then(|result| Some(result.outcome.path()?.cells()))
        {
            for (column, row) in inner.iter().filter_map(|&cell| window.pixel(cell)) {
                colours[row * window.columns + column] = self.fill(Role::Path.into());
            }
        }
        let first = [window.origin.x, window.origin.y];
        let offset = [0, 1].map(|axis| (origin[axis] - first[axis] as f32) * cell[axis]);
        let square = [0, 1].map(|axis| cell[axis] * window.scale[axis].to_f32());
        Ok(Mosaic { area, colours, columns: window.columns, square, offset })
    }

    fn cell_lines(&self, picture: &mut Picture) {
        let (area, (first, last)) = (self.viewport.area, self.viewport.corners());
        let thickness = (self.viewport.side() as usize / 60).max(1);
        let corner = |x, y| self.viewport.area_of(Point::new(x, y));
        let upright = (first.x + 1..=last.x).map(|x| Area {
            x: corner(x, first.y).x - thickness / 2,
            width: thickness,
            ..area
        });
        let level = (first.y + 1..=last.y).map(|y| Area {
            y: corner(first.x, y).y - thickness / 2,
            height: thickness,
            ..area
        });
        let opacity = if self.is_legible() { 0.13 } else { 0.08 };
        let colour = self.theme.foreground(self.theme.tint(Role::Free));
        picture.shapes.extend(upright.chain(level).map(|area| Shape::Rectangle {
            area,
            colour,
            opacity,
        }));
    }

    /// What is written in each cell: its numbers, the arrow to its parent, or its cost.
    fn contents(&self, picture: &mut Picture) {
        let raster = Raster::new(&self.scene, self.window());
        // Costs share a size at which the highest fits, so that all are written or none is.
        let highest = words::ground_cost(self.scene.grid.cost_bounds().dearest);
        let fitting = self.viewport.side() * 0.8 / font::width(&highest, false);
        for (row, squares) in raster.rows().enumerate() {
            for (column, &square) in squares.iter().enumerate() {
                let cell = raster.window().cell(column, row);
                let (area, side) = (self.viewport.area_of(cell), self.viewport.side());
                let ground = self.fill(square);
                let quiet = mix(ground, self.theme.foreground(ground), 0.7);
                let parent = self.scene.parent_step(cell).map(|(x, y)| [x as f32, y as f32]);
                let cost = self.scene.cost(cell);
                // Inflation is a gradient, and would fill the map with numbers.
                let own_cost = cost.filter(|_| square.sign.is_some());
                if let Some(numbering) = self.numbering {
                    // The numbers take the middle, so the rest moves to the top edge.
                    numbering.write(
                        picture,
                        &self.scene,
                        cell,
                        area,
                        self.theme.foreground(ground),
                    );
                    if let Some(direction) = parent {
                        picture.arrow(area.at(0.5, 0.17), direction, side * 0.2, quiet);
                    }
                    if let Some(cost) = cost {
                        let text = format!("×{}", words::ground_cost(cost));
                        let text = Text::centred(text, area.at(0.8, 0.16), side * 0.17, quiet);
                        picture.write(text.within(side * 0.34));
                    }
                } else if square.role.is_mark() {
                    // A mark takes the middle, so the cost moves to a corner that it does not cross.
                    let falls = square.heading.is_some_and(|way| way.delta().0 == way.delta().1);
                    let corner = area.at(if falls { 0.83 } else { 0.17 }, 0.19);
                    if let Some(cost) = own_cost.filter(|_| side >= 2.0 * LEGIBLE) {
                        let text =
                            Text::centred(words::ground_cost(cost), corner, side * 0.28, quiet);
                        let text = text.within(side * 0.3);
                        if text.size >= LEAST_SIZE.min(side * 0.28) {
                            picture.write(text);
                        }
                    }
                } else if let Some(direction) = parent {
                    picture.arrow(area.at(0.5, 0.5), direction, side * 0.5, quiet);
                } else if let Some(cost) = own_cost {
                    let (text, size) = (words::ground_cost(cost), (side * 0.4).max(11.0));
                    let text = Text::centred(text, area.at(0.5, 0.5), size.min(fitting), quiet);
                    let text = text.within(side * 0.8);
                    if text.size >= LEAST_SIZE {
                        picture.write(text);
                    } else if cost < Cell::FREE {
                        picture.write(Text::centred('=', area.at(0.5, 0.5), size, quiet));
                    }
                }
            }
        }
    }
}
