//! The colours of a picture's squares.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::filled;
use crate::OutOfMemory;
use crate::scene::{Raster, Rgb, Role, Scene, Square, Theme, Window, mix};

/// About how many squares a thread takes at a time. Each band costs a pass over the scene's marks.
const BAND: usize = 1 << 17;

/// The colour of a square. Small squares show only their ground, since lines and badges stand for
/// their marks.
pub fn fill(theme: Theme, square: Square, is_roomy: bool) -> Rgb {
    let paled = |square: Square, share| mix(theme.tint(square), theme.tint(Role::Free), share);
    match square.role {
        Role::Jump => theme.tint(Role::Jump),
        Role::Path | Role::Trail if is_roomy => {
            paled(square.role.into(), if theme == Theme::Mono { 0.8 } else { 0.55 })
        }
        role if is_roomy && role.is_lettered() && role != Role::Current => theme.tint(role),
        // The ground is softer than a terminal's few colours allow, which leaves the eye to the
        // path. On small squares the frontier is only a thin line, and stays as strong as it is.
        _ => {
            let share = match square.ground {
                Role::Open | Role::OpenBackward if !is_roomy => 0.0,
                Role::Free | Role::Wall => 0.12,
                _ if is_roomy => 0.25,
                _ => 0.12,
            };
            paled(Square { role: square.ground, ..square }, share)
        }
    }
}

/// The colours of a window's squares, row by row. Looking up each cell of a search is most of the
/// work of a large picture, so the cores share its bands.
pub fn of_window(
    scene: &Scene,
    window: Window,
    fill: impl Fn(Square) -> Rgb + Sync,
) -> Result<Vec<Rgb>, OutOfMemory> {
    let columns = window.columns.max(1);
    let height = BAND.div_ceil(columns);
    let mut colours = filled([0; 3], window.columns * window.rows)?;
    let bands = Mutex::new(colours.chunks_mut(height * columns).enumerate());
    let next = || bands.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        let mut fills = Fills::new(&fill);
        while let Some((index, band)) = next() {
            let (origin, rows) = (window.cell(0, index * height), band.len() / columns);
            let raster = Raster::new(scene, Window { origin, rows, ..window });
            for (colours, squares) in band.chunks_mut(columns).zip(raster.rows()) {
                colours.iter_mut().zip(squares).for_each(|(it, &square)| *it = fills.get(square));
            }
        }
    };
    thread::scope(|scope| {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let threads =
            if window.rows > height { window.rows.div_ceil(height).min(cores()) } else { 1 };
        // This thread does whatever is left by one that cannot be started.
        (1..threads).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
    Ok(colours)
}

/// Remembers colours, since a map has many squares of few kinds.
pub struct Fills<F> {
    fill: F,
    known: Vec<Option<(Square, Rgb)>>,
}

impl<F: Fn(Square) -> Rgb> Fills<F> {
    const SLOTS: usize = 1 << 10;

    pub fn new(fill: F) -> Self {
        Self { fill, known: vec![None; Self::SLOTS] }
    }

    pub fn get(&mut self, square: Square) -> Rgb {
        let Square { ground, walls, depth, freshness, .. } = square;
        // Squares that are often neighbours should not share a slot.
        let kind = match ground {
            Role::Inflated(shade) => 4 + shade,
            _ => u8::from(ground == Role::Wall) + 2 * u8::from(ground.is_explored()),
        };
        let hash = [kind, depth, freshness, walls]
            .iter()
            .fold(0, |hash, &part| hash * 37 + usize::from(part));
        match &mut self.known[hash % Self::SLOTS] {
            Some((known, colour)) if known.is_tinted_like(&square) => *colour,
            slot => slot.insert((square, (self.fill)(square))).1,
        }
    }
}
