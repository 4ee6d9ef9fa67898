//! Making maps from a seed.
//!
//! The same generator, size, seed and density give the same map in every release and on every
//! platform.
//!
//! ```
//! use pathlight::generate::{Density, Generator};
//!
//! let size = "21x11".parse()?;
//! let maze = Generator::Maze.generate(size, 7, Density::default());
//! assert_eq!(maze, Generator::Maze.generate(size, 7, Density::default()));
//! assert_ne!(maze, Generator::Maze.generate(size, 8, Density::default()));
//! # Ok::<(), pathlight::grid::SizeError>(())
//! ```

// That promise makes every constant here, and the order of every draw, part of the interface. A
// better algorithm is a new generator. Floating point is left out, since it varies by platform.

mod caves;
mod chance;
mod density;
mod division;
mod lattice;
mod maze;
mod rooms;
mod terrain;

pub(crate) use chance::Chance;
pub use density::{Density, ParseDensityError};

use crate::{
    Choice,
    grid::{Cell, Grid, Size},
    memory::{self, OutOfMemory},
};

/// A kind of map.
///
/// In `Maze`, `Division`, `Caves` and `Rooms` there is at least one free cell, and every free cell
/// can be reached from every other without a diagonal step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// Each cell is a wall by chance.
    #[default]
    Random,
    /// No walls.
    Empty,
    /// Long winding corridors, dug depth first.
    Maze,
    /// Chambers halved again and again by walls with one door.
    Division,
    /// Rounded caverns, grown by a cellular automaton.
    Caves,
    /// Rectangular rooms joined by corridors.
    Rooms,
    /// Smooth hills that cost 1 to 9, with walls for peaks.
    Terrain,
}

impl Generator {
    /// The map for this seed. Only [`Generator::Random`] looks at `density`.
    pub fn generate(self, size: Size, seed: u64, density: Density) -> Grid {
        memory::or_abort(self.try_generate(size, seed, density))
    }

    /// The same map as [`generate`](Self::generate) gives.
    ///
    /// # Errors
    ///
    /// There is not enough memory for it.
    pub fn try_generate(
        self,
        size: Size,
        seed: u64,
        density: Density,
    ) -> Result<Grid, OutOfMemory> {
        let chance = &mut Chance::new(seed);
        match self {
            // One draw a cell, so a higher density keeps a seed's walls and adds more.
            Self::Random => Grid::try_from_fn(size, |_| {
                if chance.percent(density.percent()) { Cell::WALL } else { Cell::FREE }
            }),
            Self::Empty => Grid::try_from_fn(size, |_| Cell::FREE),
            Self::Maze => lattice::stretched(size, |size| maze::dig(size, chance)),
            Self::Division => lattice::stretched(size, |size| division::divide(size, chance)),
            Self::Caves => caves::generate(size, chance),
            Self::Rooms => rooms::generate(size, chance),
            Self::Terrain => terrain::generate(size, chance),
        }
    }
}

impl Choice for Generator {
    const ALL: &'static [Self] = &[
        Self::Random,
        Self::Empty,
        Self::Maze,
        Self::Division,
        Self::Caves,
        Self::Rooms,
        Self::Terrain,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Empty => "empty",
            Self::Maze => "maze",
            Self::Division => "division",
            Self::Caves => "caves",
            Self::Rooms => "rooms",
            Self::Terrain => "terrain",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Random => "Scattered walls, as many as the density says",
            Self::Empty => "No walls: a blank page to draw on",
            Self::Maze => "Long winding corridors with dead ends",
            Self::Division => "Chambers divided by straight walls with one door each",
            Self::Caves => "Rounded caverns, all connected",
            Self::Rooms => "Rooms joined by corridors, as in a dungeon",
            Self::Terrain => "Hills that cost 1 to 9 to cross, with walls for peaks",
        }
    }
}
