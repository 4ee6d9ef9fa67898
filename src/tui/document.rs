//! The map on screen, with its endpoints and where it came from.

use std::path::PathBuf;
use std::sync::Arc;

use super::file_watch::{Stamp, stamp};
use super::reading::Reading;
use super::recovery::DrawingId;
use crate::OutOfMemory;
use crate::export;
use crate::formats::{CellNames, Format, Map, Naming, PixelFrame, Question};
use crate::generate::{Density, Generator};
use crate::grid::{Frame, Grid, Point, Rules, Size};
use crate::pathfinding::Endpoint;

#[derive(Clone)]
pub struct Document {
    pub id: DrawingId,
    /// The unsaved drawings that this one was cleared or resized from. Their recovery files stay
    /// until this one is saved or discarded.
    pub predecessors: Vec<DrawingId>,
    /// Shared with running tasks; an edit copies it only while one still holds it.
    pub grid: Arc<Grid>,
    pub ends: Ends,
    /// How it was made. For a map that was opened: how `r` makes the next.
    pub recipe: Recipe,
    /// The size of the maps that `r` makes; `None` fills the window.
    pub chosen_size: Option<Size>,
    pub provenance: Provenance,
    pub file: Option<File>,
    /// How it was last read or saved, if it can be read again.
    pub reading: Option<Arc<Reading>>,
    pub frame: Option<Frame>,
    pub pixel_frame: Option<PixelFrame>,
    pub question: Option<Question>,
    pub cell_names: CellNames,
    /// Names the state of the cells: an edit gives a new number, and undo the old one back.
    pub version: u64,
    /// The version that is in the file, or that the recipe gives.
    pub saved_version: u64,
    /// The version that clearing the map gave, which holds none of the user's work.
    pub cleared_version: Option<u64>,
}

/// Names one state of one drawing's cells.
pub type Revision = (DrawingId, u64);

/// Where a map's cells first came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    Generated,
    /// From a file or from standard input.
    Read,
    Pasted,
    /// From the recovery file of an earlier run.
    Recovered,
}

/// The start and the goals are on free cells, and no goal is on the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ends {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    /// Goals that a wall covers. They count only among those that cannot be reached.
    pub covered: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub generator: Generator,
    pub density: Density,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// As it was typed.
    pub path: PathBuf,
    /// With links and `..` resolved, so that two spellings compare equal.
    real: PathBuf,
    stamp: Stamp,
    /// The drawing that it holds, if it is a recovery file.
    recovered: Option<DrawingId>,
    /// Whether saving over it loses nothing. An imported file may hold more than its map.
    pub is_ours: bool,
}

impl Ends {
    pub fn of(map: &Map) -> Self {
        Self::new(map.start(), map.goals().to_vec())
    }

    pub fn new(start: Option<Point>, goals: Vec<Point>) -> Self {
        Self { start, goals, covered: Vec::new() }
    }

    /// The goals and, if the rules ask about every goal, the covered ones too.
    pub fn goals_under(&self, rules: Rules) -> Vec<Point> {
        let covered = self.covered.iter().filter(|_| rules.is_every_goal());
        self.goals.iter().chain(covered).copied().collect()
    }

    /// The start and the first goal.
    pub fn both(&self) -> Option<(Point, Point)> {
        self.start.zip(self.goal())
    }

    /// The first goal.
    pub fn goal(&self) -> Option<Point> {
        self.goals.first().copied()
    }

    /// The endpoint that is on `cell`.
    pub fn at(&self, cell: Point) -> Option<Endpoint> {
        let start = (self.start == Some(cell)).then_some(Endpoint::Start);
        start.or(self.goals.contains(&cell).then_some(Endpoint::Goal))
    }

    /// Those that are valid on `grid`.
    pub fn on(&self, grid: &Grid) -> Self {
        let start = self.start.filter(|&cell| grid.is_free(cell));
        let (goals, covered) = (self.goals.iter().chain(&self.covered))
            .filter(|&&cell| grid.size().contains(cell) && Some(cell) != start)
            .partition(|&&cell| grid.is_free(cell));
        Self { start, goals, covered }
    }
}

impl File {
    /// This and [`Self::saved`] look at the disk.
    pub fn opened(path: PathBuf, format: Format) -> Self {
        let is_ours = format == Format::Native && export::saved_format(&path) == format;
        Self { is_ours, recovered: DrawingId::resuming(&path), ..Self::saved(path) }
    }

    pub fn saved(path: PathBuf) -> Self {
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        Self { stamp: stamp(&path), path, real, recovered: None, is_ours: true }
    }

    /// Whether something has written to the file since this looked at it.
    pub fn has_changed(&self, now: &Self) -> bool {
        self.stamp != now.stamp
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.real == other.real
    }

    /// Without its folder.
    pub fn name(&self) -> impl std::fmt::Display {
        self.path.file_name().unwrap_or(self.path.as_os_str()).display()
    }
}

impl Recipe {
    /// Seeds that the program picks are below this, to be easy to copy.
    pub const SEEDS: u64 = 100_000;

    pub fn generate(self, size: Size) -> Result<Grid, OutOfMemory> {
        self.generator.try_generate(size, self.seed, self.density)
    }
}

impl Document {
    pub fn generated(recipe: Recipe, map: Map) -> Self {
        Self {
            ends: Ends::of(&map).on(map.grid()),
            frame: map.frame(),
            pixel_frame: map.pixel_frame(),
            question: map.question(),
            cell_names: map.naming().style,
            grid: Arc::new(map.into_grid()),
            recipe,
            chosen_size: None,
            id: DrawingId::random(),
            predecessors: Vec::new(),
            provenance: Provenance::Generated,
            file: None,
            reading: None,
            version: 0,
            saved_version: 0,
            cleared_version: None,
        }
    }

    pub fn opened(file: Option<File>, map: Map, density: Density) -> Self {
        let recipe = Recipe { generator: Generator::Random, density, seed: 0 };
        let document = Self::generated(recipe, map);
        match file.as_ref().and_then(|file| file.recovered) {
            // A recovery file is no place to save, so no version of these cells counts as saved.
            Some(id) => {
                Self { id, provenance: Provenance::Recovered, saved_version: u64::MAX, ..document }
            }
            None => Self { provenance: Provenance::Read, file, ..document },
        }
    }

    /// The map shares its cells with the document, so saving takes no more memory.
    pub fn to_map(&self, rules: Rules) -> Map {
        let map = Map::new(Arc::clone(&self.grid)).with_rules(rules).with_frame(self.frame);
        let map = map.with_pixel_frame(self.pixel_frame);
        let map = map.with_question(self.question).with_cell_names(self.cell_names);
        map.with_start(self.ends.start).with_goals(self.ends.goals_under(rules))
    }

    /// How it was read, if its legend can be changed.
    pub fn legend(&self) -> Option<&Reading> {
        self.reading.as_deref().filter(|reading| reading.has_legend())
    }

    pub fn naming(&self) -> Naming {
        Naming { style: self.cell_names, height: self.grid.size().height() as i32 }
    }

    /// The cells, to be edited. They are copied first if a task still shares them.
    pub fn grid_mut(&mut self) -> Result<&mut Grid, OutOfMemory> {
        if Arc::strong_count(&self.grid) > 1 {
            self.grid = Arc::new(self.grid.try_clone()?);
        }
        Ok(Arc::make_mut(&mut self.grid))
    }

    pub fn revision(&self) -> Revision {
        (self.id, self.version)
    }

    /// Whether the recipe alone gives these cells.
    pub fn is_as_generated(&self) -> bool {
        self.provenance == Provenance::Generated && self.version == 0
    }

    /// Whether any cell was edited and not saved. Picks do not count, so that looking is free.
    pub fn is_unsaved(&self) -> bool {
        self.version != self.saved_version
    }

    /// Whether it has unsaved edits that are worth a recovery file.
    pub fn needs_recovery(&self) -> bool {
        self.is_unsaved() && self.cleared_version != Some(self.version)
    }

    /// This drawing and its predecessors.
    pub fn drawings(&self) -> impl Iterator<Item = DrawingId> {
        self.predecessors.iter().copied().chain([self.id])
    }

    pub fn free_cells(&self) -> usize {
        self.grid.size().area() - self.grid.walls()
    }

    /// The cell of the map that is nearest `cell`.
    pub fn clamp(&self, cell: Point) -> Point {
        let last = self.grid.size().last();
        Point::new(cell.x.clamp(0, last.x), cell.y.clamp(0, last.y))
    }

    /// The start, or else a free cell, so that the first Enter is not refused.
    pub fn first_cursor(&self) -> Point {
        let free_in = |(y, row): (usize, &[u8])| {
            row.iter().position(|&digit| digit != 0).map(|x| Point::new(x as i32, y as i32))
        };
        self.ends
            .start
            .or_else(|| self.open_ground())
            .or_else(|| self.grid.digit_rows().enumerate().find_map(free_in))
            .unwrap_or_default()
    }

    /// For a large file, which opens zoomed out so far that a cursor in its corner is lost: the
    /// middle of the longest run of free cells in the middle row, or the next row that has any.
    fn open_ground(&self) -> Option<Point> {
        const LARGE: usize = 200 * 200;
        let size = self.grid.size();
        if self.provenance == Provenance::Generated || size.area() < LARGE {
            return None;
        }
        self.grid.digit_rows().enumerate().skip(size.height() / 2).find_map(|(y, row)| {
            let runs = row.split(|&digit| digit == 0).scan(0, |next, run| {
                Some((std::mem::replace(next, *next + run.len() + 1), run.len()))
            });
            let (left, length) = runs.max_by_key(|&(_, length)| length)?;
            (length > 0).then(|| Point::new((left + length / 2) as i32, y as i32))
        })
    }
}
