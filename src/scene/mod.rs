//! What each cell is at a given step, and how a theme shows it.
//!
//! The screen, the text of `solve` and every picture are drawn the same way: a [`Scene`] is turned
//! into a [`Raster`] of [`Square`]s, and a [`Theme`] gives each its colours and glyph.

mod blocks;
mod costs;
pub mod given;
mod ink;
mod key;
mod layer;
mod moment;
mod numbers;
mod overlay;
mod palette;
mod passage;
mod raster;
mod reach;
mod recording;
mod role;
mod solution;
mod square;
mod text;
mod theme;
mod walls;
mod window;
pub mod words;

pub use costs::{CostScale, CostSign};
pub use given::GivenPath;
pub use ink::Ink;
pub use key::write_key;
pub use layer::Layer;
pub use moment::{Change, Label, Moment, QueuePosition};
pub use numbers::{Measure, Numbers};
pub use overlay::Overlay;
pub use palette::{Rgb, misted, mix, nearest};
pub use passage::{LinkEnd, Passage, ShownLink};
pub use raster::Raster;
pub use reach::Reach;
pub use recording::{Event, Recorder, Recording, Replay};
pub use role::Role;
pub use solution::Solution;
pub use square::Square;
pub use text::{TextStyle, write_text};
pub use theme::Theme;
pub use walls::WallCounts;
pub use window::{Scale, Window, free_ground};

use crate::OutOfMemory;
use crate::grid::{Cell, Direction, Grid, Point, Rules};
use crate::pathfinding::{Side, Waypoints};

/// A map with everything that is shown on it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub rules: Rules,
    pub start: Option<Point>,
    pub goals: &'a [Point],
    /// The map with walls where the body does not fit and with inflated costs, if the rules have
    /// either.
    pub clearance: Option<&'a Grid>,
    /// What the overlay shows, if it shows the whole map and not a search.
    pub layer: Option<&'a Layer>,
    pub reach: Option<&'a Reach>,
    pub solution: Option<&'a Solution>,
    /// The step of the search that is shown, if its explored cells are.
    pub moment: Option<Moment<'a>>,
    pub overlay: Overlay,
    pub given: Option<&'a GivenPath>,
}

impl<'a> Scene<'a> {
    /// The bare map.
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            rules: Rules::default(),
            start: None,
            goals: &[],
            clearance: None,
            layer: None,
            reach: None,
            solution: None,
            moment: None,
            overlay: Overlay::None,
            given: None,
        }
    }

    /// The result, unless a replay has yet to reach it.
    pub fn result(&self) -> Option<&'a Solution> {
        self.solution.filter(|_| self.moment.is_none_or(|moment| moment.is_last()))
    }

    /// The way from a cell to its parent, right and down, if the overlay shows it. In a field, that
    /// is the way to the goal. A way through a link has none.
    pub fn parent_step(&self, cell: Point) -> Option<(i32, i32)> {
        if let Some(Layer::Field { field, .. }) = self.layer {
            return self.direction(cell, field.next(cell)?).map(Direction::delta);
        }
        let moment = self.moment.filter(|_| self.overlay == Overlay::Parents)?;
        moment.parent_step(moment.label(cell)?)
    }

    /// What the heat stands for, with its least and greatest value, if a heat is shown.
    pub fn heat(&self) -> Option<(&'static str, f64, f64)> {
        match (self.layer, self.overlay) {
            (Some(&Layer::Field { highest, .. }), _) => Some(("cost", 0.0, highest)),
            (_, Overlay::Heat(measure)) => {
                self.moment?.range(measure).map(|(low, high)| (measure.letter(), low, high))
            }
            _ => None,
        }
    }

    /// Whether the cell is free, but too near a wall or the edge for the body.
    pub fn is_margin(&self, cell: Point) -> bool {
        self.clearance.is_some_and(|clearance| !clearance.is_free(cell) && self.grid.is_free(cell))
    }

    /// The role of such a cell.
    pub fn margin(&self) -> Role {
        if self.rules.inflation().is_some() { Role::InflatedMargin } else { Role::Margin }
    }

    /// The ground of a cell, with any inflation, unless it is a wall or plain floor.
    pub fn cost(&self, cell: Point) -> Option<Cell> {
        let raised = self.clearance.and_then(|clearance| clearance.get(cell));
        self.grid.get(cell).max(raised).filter(|ground| ground.is_terrain())
    }

    /// What a cell is before any mark is drawn on it. Outside the map it is a wall. A picture asks
    /// this of a million cells, so it is inlined.
    #[inline(always)]
    fn ground(&self, cell: Point, scale: &CostScale) -> Square {
        let Some(own) = self.grid.get(cell).filter(|own| !own.is_wall()) else {
            return if self.grid.is_unknown(cell) { Role::Unknown } else { Role::Wall }.into();
        };
        let bare = match self.clearance.and_then(|clearance| clearance.get(cell)) {
            Some(raised) if raised > own.max(Cell::FREE) => costs::inflated(raised),
            _ => scale.square(own),
        };
        let explored = self.moment.and_then(|moment| self.overlay.square(moment, cell));
        let (role, freshness) = explored.map_or_else(
            || (self.cover(cell).unwrap_or(bare.role), 0),
            |square| (square.role, square.freshness),
        );
        Square { role, ground: role, freshness, is_odd: (cell.x ^ cell.y) & 1 == 1, ..bare }
    }

    /// What is shown of a free cell in the place of its cost, if no search has explored it.
    #[inline(always)]
    fn cover(&self, cell: Point) -> Option<Role> {
        let blockage = self.result().and_then(|solution| solution.verdict.blockage());
        if self.is_margin(cell) {
            Some(self.margin())
        } else if let Some(role) = self.layer.and_then(|layer| layer.role(cell)) {
            Some(role)
        } else if self.reach.is_some_and(|reach| reach.cost(cell).is_some()) {
            Some(Role::InRange)
        } else {
            blockage.is_some_and(|blockage| blockage.reaches(cell)).then_some(Role::Reachable)
        }
    }

    /// Calls `mark_all` with the cells that stand out from the ground in each role. The cells of a
    /// path are in the order that it is walked.
    pub fn marks(&self, mut mark_all: impl FnMut(&[Point], Role)) {
        if let Some(solution) = self.result() {
            mark_all(solution.outcome.path().map_or(&[], |path| path.cells()), Role::Path);
            for leg in solution.smooth.iter().flat_map(Waypoints::legs) {
                for line in leg.windows(2) {
                    mark_all(&line_cells(line[0], line[1]), Role::Line);
                }
                mark_all(leg, Role::Waypoint);
            }
            if let Some(detour) = solution.verdict.detour() {
                mark_all(detour.shortest().cells(), Role::Shortest);
                mark_all(&[detour.fork()], Role::Fork);
            }
            if let Some(blockage) = solution.verdict.blockage() {
                mark_all(blockage.walls_to_remove(), Role::WallToRemove);
                mark_all(&[blockage.nearest()], Role::Nearest);
            }
        } else if let Some(moment) = self.moment
            && let Some(current) = moment.current()
        {
            if moment.algorithm().jumps() {
                for change in moment.changes() {
                    mark_all(&moment.jump(current.cell, change.label.cell), Role::Jump);
                }
            }
            mark_all(&moment.trail(), Role::Trail);
            mark_all(&[current.cell], Role::Current);
        }
        if let Some(given) = self.given {
            mark_all(&given.better, Role::Path);
            mark_all(&given.cells, Role::Given);
            mark_all(given.fault.as_slice(), Role::Fault);
        }
        mark_all(self.start.as_slice(), Role::Start);
        mark_all(self.goals, Role::Goal);
        mark_all(
            &Vec::from_iter(self.reach.into_iter().flat_map(Reach::lost_goals)),
            Role::LostGoal,
        );
    }
}

/// The [`Scene::clearance`] of a map under some rules.
pub fn clearance(grid: &Grid, rules: Rules) -> Result<Option<Grid>, OutOfMemory> {
    rules.has_clearance().then(|| rules.clearance(grid)).transpose()
}

/// The cell nearest the line between two centres in each column or, if it is steep, in each row.
/// The line enters every one of them.
fn line_cells(from: Point, to: Point) -> Vec<Point> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
    let along = |from: i32, to: i32, step: i32| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    (0..=steps)
        .map(|step| Point::new(along(from.x, to.x, step), along(from.y, to.y, step)))
        .collect()
}

/// Which of two per-side things belongs to `side`.
fn side_index(side: Side) -> usize {
    usize::from(side == Side::Backward)
}
