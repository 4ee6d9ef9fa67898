//! What a picture draws over its coloured cells: cell lines, routes, arrows and letters.

use std::collections::BTreeMap;

use pathlight::grid::Point;

use super::{glyphs::Glyph, layout::Layout};
use crate::scene::{Raster, Role, Scene, Theme, Window};

/// The least tile, in pixels, with room for cell lines and for a route inside its cells.
const ROOMY: usize = 10;
/// The least tile with room for a glyph that can be read.
const LEGIBLE: usize = 16;
/// The side of the badge that stands for a mark on a smaller tile.
const BADGE: f32 = 28.0;
/// The longest route that is widened on small tiles, in laps of the picture. A longer one is easy
/// to see by its cells, and its line would hide the map and be slow to draw.
const MOST_LAPS: usize = 4;
/// The most turns in one subpath of a route, since short subpaths are quick to rasterise.
const TURNS: usize = 16;

/// Shapes of one colour, as SVG path data in pixels. Each subpath begins with `M`.
pub(super) struct Figure {
    pub data: String,
    pub pen: Pen,
    pub colour: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pen {
    Fill,
    /// A line of this width, with round ends and corners.
    Stroke(f32),
}

/// The figures of a scene, from the bottom up.
pub(super) fn figures(scene: &Scene, raster: &Raster, layout: Layout, theme: Theme) -> Vec<Figure> {
    let mut sheet = Sheet { layout, theme, figures: Vec::new() };
    if layout.tile >= ROOMY {
        sheet.cell_lines();
    }
    let tiles = || {
        raster.rows().enumerate().flat_map(move |(row, roles)| {
            (0..)
                .zip(roles)
                .map(move |(column, square)| (layout.window.cell(column, row), square.role))
        })
    };
    if layout.tile >= LEGIBLE {
        sheet.ground(scene, tiles().filter(|(_, role)| !role.is_mark()));
    }
    sheet.routes(scene);
    let mut marks: Vec<(Point, Role)> = tiles().filter(|(_, role)| role.is_mark()).collect();
    marks.sort_by_key(|&(_, role)| role);
    for same in marks.chunk_by(|(_, one), (_, other)| one == other) {
        sheet.marks(same.iter().map(|&(cell, _)| cell), same[0].1);
    }
    sheet.figures
}

struct Sheet {
    layout: Layout,
    theme: Theme,
    figures: Vec<Figure>,
}

impl Sheet {
    fn draw(&mut self, data: String, pen: Pen, colour: u8) {
        if !data.is_empty() {
            self.figures.push(Figure { data, pen, colour });
        }
    }

    fn cell_lines(&mut self) {
        let (tile, width, height) = (self.layout.tile, self.layout.width(), self.layout.height());
        // Each line covers whole pixels, so that it stays sharp.
        let thickness = (tile / 50).max(1);
        let starts =
            |length: usize| (0..=length).step_by(tile).map(move |at| at.saturating_sub(thickness));
        let upright = starts(width).map(|x| format!("M{x},0h{thickness}V{height}H{x}z"));
        let level = starts(height).map(|y| format!("M0,{y}H{width}v{thickness}H0z"));
        self.draw(upright.chain(level).collect(), Pen::Fill, self.theme.line_colour());
    }

    /// Arrows to parents, and the costs of terrain.
    fn ground(&mut self, scene: &Scene, cells: impl Iterator<Item = (Point, Role)>) {
        let side = self.layout.tile as f32;
        let mut by_colour = BTreeMap::<u8, String>::new();
        for (cell, role) in cells {
            let angle = |(dx, dy): (i32, i32)| (dy as f32).atan2(dx as f32);
            let arrow = scene.parent_step(cell).map(|step| (Glyph::ARROW, angle(step)));
            let digit = || Some((Glyph::of_cost(scene.grid.get(cell)?.cost()?)?, 0.0));
            if let Some((glyph, angle)) = arrow.or_else(digit) {
                let data = by_colour.entry(self.theme.text_colour(role)).or_default();
                data.push_str(&glyph.placed(self.layout.centre(cell), side, angle));
            }
        }
        for (colour, data) in by_colour {
            self.draw(data, Pen::Stroke((side / 24.0).max(1.0)), colour);
        }
    }

    fn routes(&mut self, scene: &Scene) {
        let result = scene.result();
        // On larger tiles these two are told from the path by a ring in each cell.
        if self.layout.tile < ROOMY {
            if let Some(detour) = result.and_then(|solution| solution.verdict.detour()) {
                self.route(detour.shortest().cells(), Role::Shortest);
            }
            if let Some(given) = scene.given {
                for inside in given.cells.split(|&cell| !scene.grid.size().contains(cell)) {
                    self.route(inside, Role::Given);
                }
            }
        }
        match (result, scene.moment) {
            (Some(solution), _) => {
                self.route(solution.outcome.path().map_or(&[], |path| path.cells()), Role::Path);
            }
            (None, Some(moment)) => self.route(&moment.trail(), Role::Trail),
            (None, None) => {}
        }
    }

    /// A line through the cells, which shows their order and needs no colour to be seen.
    fn route(&mut self, cells: &[Point], role: Role) {
        let Window { columns, rows, scale, .. } = self.layout.window;
        if self.layout.tile < ROOMY && cells.len() > MOST_LAPS * 2 * (columns + rows) * scale {
            return;
        }
        let data: String = corners(cells)
            .enumerate()
            .map(|(index, cell)| {
                let [x, y] = self.layout.centre(cell);
                match index {
                    0 => format!("M{x:.1},{y:.1}"),
                    _ if index % TURNS == 0 => format!("L{x:.1},{y:.1}M{x:.1},{y:.1}"),
                    _ => format!("L{x:.1},{y:.1}"),
                }
            })
            .collect();
        let side = self.layout.tile as f32;
        if self.layout.tile >= ROOMY {
            self.draw(data, Pen::Stroke((side / 8.0).max(2.0)), self.theme.text_colour(role));
        } else {
            // The cells themselves are too thin to follow, so the line is wider and has an edge.
            let width = side.max(3.0 * self.zoom());
            let edge = Pen::Stroke(width + 2.0 * self.zoom());
            self.draw(data.clone(), edge, self.theme.text_colour(Role::Free));
            self.draw(data, Pen::Stroke(width), self.theme.colour(role));
        }
    }

    /// The glyph of `role` on each cell. Those that matter most are enlarged if need be.
    fn marks(&mut self, cells: impl Iterator<Item = Point>, role: Role) {
        let Some(glyph) = Glyph::of(role) else { return };
        let Self { layout, theme, .. } = *self;
        let enlarged = layout.tile < LEGIBLE && role.is_lettered();
        if !enlarged && layout.tile < ROOMY {
            return;
        }
        let side = match role {
            _ if !enlarged => layout.tile as f32,
            Role::Start | Role::Goal => BADGE * self.zoom(),
            _ => LEGIBLE as f32 * self.zoom(),
        };
        // A badge moves in from the picture's edge, and still covers its cell.
        let within = |at: f32, length: usize| {
            let margin = side.min(length as f32) / 2.0;
            at.clamp(margin, length as f32 - margin)
        };
        let centres: Vec<[f32; 2]> = cells
            .map(|cell| layout.centre(cell))
            .map(|[x, y]| [within(x, layout.width()), within(y, layout.height())])
            .collect();
        let each = |glyph: Glyph, side: f32| -> String {
            centres.iter().map(|&centre| glyph.placed(centre, side, 0.0)).collect()
        };
        if enlarged {
            self.draw(each(Glyph::SQUARE, side), Pen::Fill, theme.text_colour(Role::Free));
        }
        if role.is_lettered() {
            // This hides a route that would cross the glyph.
            self.draw(each(Glyph::SQUARE, side * 0.88), Pen::Fill, theme.colour(role));
        }
        self.draw(each(glyph, side), Pen::Stroke((side / 10.0).max(1.0)), theme.text_colour(role));
    }

    /// How much lines and badges grow, since a very large picture is viewed scaled down.
    fn zoom(&self) -> f32 {
        (self.layout.width().max(self.layout.height()) as f32 / 1600.0).max(1.0)
    }
}

/// The ends of a route, and the cells where it turns.
fn corners(cells: &[Point]) -> impl Iterator<Item = Point> {
    let step = |from: Point, to: Point| (to.x - from.x, to.y - from.y);
    let turns = cells.windows(3).filter(move |at| step(at[0], at[1]) != step(at[1], at[2]));
    let (first, last) = (cells.first().copied(), cells.last().copied());
    first.into_iter().chain(turns.map(|at| at[1])).chain(last)
}
