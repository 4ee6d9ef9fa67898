//! Files that the program writes: maps, pictures, tables and traces.

mod atomic;
mod canvas;
mod csv;
mod destination;
mod figures;
mod format;
mod gif;
mod glyphs;
mod layout;
mod map;
mod markdown;
mod origin;
mod png;
mod posthoc;
mod rectangles;
mod steps;
mod subject;
mod svg;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use atomic::write_atomically;
pub use destination::would_replace;
use format::Format;
pub use format::{check_map_name, check_name, extensions, map_format, needs_endpoints};
pub use map::{check_map_target, save_map, saved_format};
pub use origin::Origin;
pub use subject::Subject;

use crate::scene::{Replay, Solution, words};

const CANCELLED: &str = "the export was cancelled";

/// What there is to say about a file that was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    /// How the file differs from what was asked for, such as what its format could not keep.
    pub note: Option<String>,
    /// A search ran, and found no path.
    pub no_path: bool,
}

/// Writes `subject` in the format that the name's extension asks for.
///
/// Unless the file gets the map itself, `keep_going` is asked often. Once it says no, the result
/// is an error and no file has changed.
pub fn export(
    path: &Path,
    subject: &Subject,
    mut keep_going: impl FnMut() -> bool,
) -> Result<Exported> {
    let (extension, format) = Format::of(path)?;
    if !keep_going() {
        bail!(CANCELLED);
    }
    let solution = match format {
        Format::Map => return Ok(Exported { note: save_map(path, subject.map)?, no_path: false }),
        Format::Picture(write) => {
            let solution = subject.solve(subject.shows_steps(), &mut keep_going)?;
            let scene = subject.scene(solution.as_ref());
            write_while(path, keep_going, |out| write(out, &scene, subject.theme))?;
            solution
        }
        Format::Search(write) => {
            let Some(solution) = subject.solve(true, &mut keep_going)? else {
                let missing = subject.missing_endpoints();
                bail!("a {extension} file shows a search, and the map has no {missing}");
            };
            let scene = subject.scene(Some(&solution));
            let Some(last) = scene.moment else {
                bail!(
                    "there is not enough memory to record this search for a {extension} file; try .png or .svg"
                );
            };
            write_while(path, keep_going, |out| write(out, &scene, last, subject.theme))?;
            Some(solution)
        }
    };
    Ok(Exported {
        note: note(subject, solution.as_ref()),
        no_path: solution.is_some_and(|solution| solution.outcome.path().is_none()),
    })
}

fn note(subject: &Subject, solution: Option<&Solution>) -> Option<String> {
    let Some(solution) = solution else {
        return Some(format!(
            "the map has no {}, so no search is drawn",
            subject.missing_endpoints()
        ));
    };
    let steps = solution.outcome.expanded();
    if matches!(solution.replay, Replay::TooLong) && subject.shows_steps() {
        Some(
            "there is not enough memory to record this search, so only its result is drawn"
                .to_owned(),
        )
    } else if subject.step.is_some_and(|step| u64::from(step) > steps) {
        Some(format!("the search ends after {}", words::count(steps, "step")))
    } else {
        None
    }
}

fn write_while(
    path: &Path,
    keep_going: impl FnMut() -> bool,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    write_atomically(path, |out| write(&mut Cancellable { out, keep_going }))
}

/// A writer that fails once it is told to stop, which spares every format from asking.
struct Cancellable<'a, F> {
    out: &'a mut dyn Write,
    keep_going: F,
}

impl<F: FnMut() -> bool> Write for Cancellable<'_, F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.keep_going)() { self.out.write(bytes) } else { Err(io::Error::other(CANCELLED)) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
