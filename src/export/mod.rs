//! Files that the program writes: maps, pictures, tables and traces.

mod atomic;
mod csv;
mod destination;
mod format;
mod gif;
mod map;
mod markdown;
mod options;
mod origin;
mod png;
mod posthoc;
mod rectangles;
mod statement;
mod steps;
mod subject;
mod svg;
mod terminal;
mod worksheet;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use atomic::write_atomically;
pub use destination::would_replace;
use format::Format;
pub use format::{
    check_map_name, check_name, extensions, is_picture, map_format, needs_endpoints, saved_format,
};
pub use map::{check_map_target, save_map};
pub use options::Options;
pub use origin::{Origin, protect_inputs};
pub use rectangles::rectangles;
pub use subject::Subject;

use crate::picture::{Page, Style};
use crate::scene::{Overlay, Replay, Solution, words};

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
    let mut notes = ignored_flags(subject, format, &format!("{extension} file"));
    if let Format::Map = format {
        notes.extend(save_map(path, subject.map)?);
        return Ok(Exported::new(notes, &[]));
    }
    let subject = &Subject { versus: subject.versus.filter(|_| is_picture(path)), ..*subject };
    let is_still = matches!(format, Format::Picture(..));
    let parts = subject.solve(!is_still || subject.shows_steps(), &mut keep_going)?;
    let solutions: Vec<&Solution> = parts.iter().flat_map(|part| &part.solution).collect();
    if !is_still {
        let missing = subject.missing_endpoints();
        ensure!(
            !solutions.is_empty(),
            "a {extension} file shows a search, and the map has no {missing}"
        );
        ensure!(
            solutions.iter().all(|solution| solution.recording().is_some()),
            "there is not enough memory to record this search for a {extension} file; try .png or .svg"
        );
    }
    let Options { numbers, figure, seconds, .. } = subject.options;
    let (theme, naming) = (subject.theme, subject.map.naming());
    let style = Style { theme, numbers, is_figure: figure, is_animated: !is_still, naming };
    match format {
        Format::Picture(bounds, write) => {
            let worksheet =
                subject.scene(&parts[0]).moment.and_then(|last| worksheet::of(subject, last));
            let page = Page::new(&subject.panels(&parts), style, worksheet, bounds);
            write_while(path, keep_going, |out| write(out, &page))?;
            notes.extend(page.notes);
        }
        Format::Animation => {
            let overlay =
                if subject.overlay == Overlay::None { Overlay::Explored } else { subject.overlay };
            let page = Page::new(
                &Subject { overlay, ..*subject }.panels(&parts),
                style,
                None,
                gif::BOUNDS,
            );
            write_while(path, keep_going, |out| gif::write(out, &page, seconds))?;
            notes.extend(page.notes);
        }
        Format::Search(write) => {
            let scene = subject.scene(&parts[0]);
            let last = scene.moment.context("the search was not recorded")?;
            write_while(path, keep_going, |out| write(out, &scene, last, subject))?;
        }
        Format::Map => {}
    }
    if extension == ".csv"
        && subject.options.step != Some(0)
        && subject.settings.algorithm().priority().counts_steps()
    {
        notes.push("this search counts steps, not cost, so g is the number of steps".to_owned());
    }
    notes.extend(note(subject, &solutions));
    Ok(Exported::new(notes, &solutions))
}

/// Gives `print` a way to write the step table for a terminal of `width` columns.
pub fn print_steps(
    subject: &Subject,
    width: usize,
    print: impl FnOnce(&dyn Fn(&mut dyn Write) -> io::Result<()>) -> Result<()>,
) -> Result<Exported> {
    let mut notes = ignored_flags(subject, Format::Map, "step table");
    let subject = &Subject { versus: None, ..*subject };
    let parts = subject.solve(true, || true)?;
    let last = subject.scene(&parts[0]).moment;
    let last = last.context("there is not enough memory to record this search")?;
    print(&|out| terminal::write(out, last, subject.map.naming(), width))?;
    let solutions = Vec::from_iter(&parts[0].solution);
    notes.extend(note(subject, &solutions));
    Ok(Exported::new(notes, &solutions))
}

impl Exported {
    fn new(mut notes: Vec<String>, solutions: &[&Solution]) -> Self {
        notes.dedup();
        Self {
            note: (!notes.is_empty()).then(|| notes.join("; ")),
            no_path: solutions.iter().any(|solution| solution.outcome.path().is_none()),
        }
    }
}

fn ignored_flags(subject: &Subject, format: Format, output: &str) -> Vec<String> {
    let is_animation = matches!(format, Format::Animation);
    let is_picture = is_animation || matches!(format, Format::Picture(..));
    let flags = [
        ("--numbers", subject.options.numbers.is_some() && !is_picture),
        ("--figure", subject.options.figure && !is_picture),
        ("--versus", subject.versus.is_some() && !is_picture),
        ("--seconds", subject.options.seconds.is_some() && !is_animation),
    ];
    let ignored = flags.into_iter().filter(|&(_, is_ignored)| is_ignored);
    ignored.map(|(flag, _)| format!("{flag} is ignored for a {output}")).collect()
}

fn note(subject: &Subject, solutions: &[&Solution]) -> Option<String> {
    let Some(steps) = solutions
        .iter()
        .map(|solution| solution.outcome.generated() - solution.outcome.left_open())
        .max()
    else {
        let has_layer = subject.overlay == Overlay::Regions
            || subject.overlay.needs_goal() && subject.map.goal().is_some();
        let missing = subject.missing_endpoints();
        return (!has_layer).then(|| format!("the map has no {missing}, so no search is drawn"));
    };
    let is_too_long = |solution: &&Solution| matches!(solution.replay, Replay::TooLong);
    if solutions.iter().any(is_too_long) && subject.shows_steps() {
        Some(
            "there is not enough memory to record this search, so only its result is drawn"
                .to_owned(),
        )
    } else if subject.options.step.is_some_and(|step| u64::from(step) > steps) {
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
