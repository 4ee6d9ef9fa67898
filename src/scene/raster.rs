//! A scene as a rectangle of pixels, each one cell or a block of cells.

use std::ops::Range;

use super::{CostScale, Passage, Role, Scene, Square, WallCounts, Window};
use crate::grid::Point;

/// The square that each pixel shows. Marks are never lost to scale, and neither is a thin wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    window: Window,
    squares: Vec<Square>,
}

impl Raster {
    pub fn new(scene: &Scene, window: Window) -> Self {
        Self::with_walls(scene, &WallCounts::new(scene.grid, window))
    }

    /// The window in which these walls of the scene's grid were counted.
    pub fn with_walls(scene: &Scene, walls: &WallCounts) -> Self {
        let window = walls.window();
        let mut squares = Vec::with_capacity(window.columns * window.rows);
        let (spans, scale) = (window.spans(scene.grid.size()), &CostScale::of(scene.grid));
        for row in 0..window.rows {
            let (top, bottom) = (window.cell(0, row).y, window.cell(0, row + 1).y);
            if window.is_cell_for_cell() {
                let cells = spans.iter().map(|span| Point::new(span.start as i32, top));
                if let Some(moment) = scene.moment.filter(|_| scene.overlay.shows_explored()) {
                    moment.prefetch(Vec::from_iter(cells.clone()).iter());
                }
                squares.extend(cells.map(|cell| scene.ground(cell, scale)));
            } else {
                let rows = top as usize..bottom as usize;
                squares.extend(blocks(scene, scale, &spans, rows, walls.row(row)));
            }
        }
        let mut raster = Self { window, squares };
        raster.add_passages(scene);
        raster.add_marks(scene);
        raster
    }

    fn add_passages(&mut self, scene: &Scene) {
        for (out, cells) in scene.joined_edges() {
            for cell in cells {
                let Some(square) = self.square_of(cell) else { continue };
                square.passage = Some(Passage::Edge(out));
                if matches!(square.role, Role::Free | Role::SomeWalls(_)) {
                    square.role = Role::Joined;
                }
            }
        }
        for (cell, passage) in scene.link_ends() {
            if let Some(square) = self.square_of(cell) {
                let (role, passage) = (passage.role(), Some(passage));
                *square = square.greater(Square { role, passage, ..*square });
            }
        }
    }

    fn add_marks(&mut self, scene: &Scene) {
        scene.marks(|cells, role| {
            for (index, &cell) in cells.iter().enumerate() {
                if scene.grid.size().contains(cell)
                    && let Some(shown) = self.square_of(cell).filter(|shown| shown.role < role)
                {
                    let heading = cells.get(index + 1).and_then(|&to| scene.heading(cell, to));
                    *shown = Square { role, heading, ..*shown };
                }
            }
        });
    }

    fn square_of(&mut self, cell: Point) -> Option<&mut Square> {
        let (column, row) = self.window.pixel(cell)?;
        Some(&mut self.squares[row * self.window.columns + column])
    }

    /// The window in bands from the top, each of an even number of rows and a few megabytes.
    pub fn bands(scene: &Scene, window: Window) -> impl Iterator<Item = Self> {
        const SQUARES: usize = 1 << 20;
        let window = window.clipped(scene.grid.size());
        let height = (SQUARES / window.columns.max(1)).max(1).next_multiple_of(2);
        (0..window.rows).step_by(height).map(move |top| {
            let rows = height.min(window.rows - top);
            Self::new(scene, Window { origin: window.cell(0, top), rows, ..window })
        })
    }

    /// The window that was drawn, clipped to the map.
    pub fn window(&self) -> Window {
        self.window
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Square]> {
        self.squares.chunks(self.window.columns.max(1))
    }

    pub fn get(&self, column: usize, row: usize) -> Option<Square> {
        let Window { columns, rows, .. } = self.window;
        (column < columns && row < rows).then(|| self.squares[row * columns + column])
    }
}

/// One row of pixels that each cover a block. Walls are counted exactly; the rest is sampled.
fn blocks(
    scene: &Scene,
    scale: &CostScale,
    spans: &[Range<usize>],
    rows: Range<usize>,
    walls: &[u32],
) -> Vec<Square> {
    let (top, height) = (rows.start, rows.end.min(scene.grid.size().height()) - rows.start);
    let sample = |span: &Range<usize>| {
        let (x, y) = (span.start + (span.len() - 1) / 2, top + (height - 1) / 2);
        let (right, below) = ((x + 1).min(span.end - 1), (y + 1).min(top + height - 1));
        let middle = [(x, y), (right, y), (x, below), (right, below)];
        let middle = middle.map(|(x, y)| Point::new(x as i32, y as i32));
        let unknown =
            || middle.iter().all(|&cell| scene.grid.is_unknown(cell)).then_some(middle[0]);
        middle.into_iter().find(|&cell| scene.grid.is_free(cell)).or_else(unknown)
    };
    let samples: Vec<_> = spans.iter().map(sample).collect();
    if let Some(moment) = scene.moment {
        moment.prefetch(samples.iter().flatten());
    }
    let block = |((span, sample), &walls): ((&Range<usize>, Option<Point>), &u32)| {
        let ground = sample.map_or(Role::Free.into(), |cell| scene.ground(cell, scale));
        if ground.role == Role::Unknown {
            return ground;
        }
        shade(ground, walls as usize, span.len() * height)
    };
    spans.iter().zip(samples).zip(walls).map(block).collect()
}

/// A block of `area` cells with this many walls, and `sample` among its free cells.
fn shade(sample: Square, walls: usize, area: usize) -> Square {
    let grade = (walls * (usize::from(Role::WALL_SHADES) + 1) / area) as u8;
    let role = match sample.role {
        role if walls == 0 => role,
        _ if grade >= Role::WALL_SHADES => Role::Wall,
        Role::Free | Role::Road | Role::Terrain(_) | Role::Costly(_) => Role::SomeWalls(grade),
        // The margin has the palest shade, and the wall that it surrounds must show against it.
        Role::Margin | Role::InflatedMargin | Role::Inflated(_) => {
            Role::SomeWalls((grade + 2).min(Role::WALL_SHADES - 1))
        }
        Role::Closed | Role::ClosedBackward | Role::Reachable | Role::InRange => {
            Role::ExploredWalls
        }
        role => role,
    };
    Square { role, walls: (walls * 255).div_ceil(area) as u8, is_odd: false, ..sample }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Grid, Size};

    #[test]
    fn a_thin_wall_and_an_endpoint_survive_any_scale() {
        let size = Size::new(101, 70).unwrap();
        let grid = Grid::from_fn(size, |cell| if cell.x == 33 { Cell::WALL } else { Cell::FREE });
        let scene = Scene { goals: &[size.last()], ..Scene::new(&grid) };
        for scale in [1, 2, 3, 16, 40] {
            let raster = Raster::new(&scene, Window::whole(size, scale));
            let role = |column, row| raster.get(column, row).map(|square| square.role);
            assert!(matches!(role(33 / scale, 0), Some(Role::Wall | Role::SomeWalls(_))));
            assert_eq!(role(33 / scale + 1, 0), Some(Role::Free));
            assert_eq!(role(100 / scale, 69 / scale), Some(Role::Goal));
        }
    }
}
