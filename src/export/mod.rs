//! Files that the program writes: maps, pictures, tables and traces.

mod atomic;
mod costs;
mod csv;
mod destination;
mod format;
mod gif;
mod map;
mod markdown;
mod notes;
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
    check_map_name, check_name, extensions, has_theme, is_picture, is_still, map_format,
    saved_format, shows_search,
};
pub use map::{check_map_target, save_map};
pub use options::Options;
pub use origin::{Origin, protect_inputs};
pub use rectangles::rectangles;
use subject::Part;
pub use subject::Subject;

use crate::picture::{Page, Style};
use crate::scene::{Overlay, Solution, words};

const CANCELLED: &str = "the export was cancelled";
/// What is printed holds the same as a file of this name.
pub const PRINTED_LIKE: &str = "table.csv";

/// What there is to say about a file that was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    /// How the file differs from what was asked for, such as what its format could not keep.
    pub note: Option<String>,
    /// A search ran, and found no path.
    pub no_path: bool,
    /// The rules ask for every goal, and one cannot be reached. The note says so.
    pub has_lost_goal: bool,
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
    let (extension, format) = Format::for_subject(path, subject)?;
    if !keep_going() {
        bail!(CANCELLED);
    }
    let mut notes = notes::ignored(subject, format, extension);
    if let Format::Map = format {
        notes.extend(save_map(path, subject.map)?);
        return Ok(Exported::new(notes, &[]));
    } else if let Format::Costs(write) = format {
        let part = costs_part(subject, &mut keep_going)?;
        write_while(path, keep_going, |out| Ok(write(out, &subject.scene(&part), subject)?))?;
        return Ok(Exported::new(notes, &[part]));
    }
    let subject = &Subject { versus: subject.versus.filter(|_| is_picture(path)), ..*subject };
    let is_still = matches!(format, Format::Picture(..));
    let parts = subject.solve(!is_still || subject.shows_steps(), &mut keep_going)?;
    let solutions: Vec<&Solution> = parts.iter().flat_map(|part| &part.solution).collect();
    let is_range_picture = subject.is_range_alone() && is_picture(path);
    if !is_still && !is_range_picture {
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
        Format::Map | Format::Costs(_) => {}
    }
    if extension == ".csv"
        && subject.options.step != Some(0)
        && subject.settings.algorithm().priority().counts_steps()
    {
        notes.push("this search counts steps, not cost, so g is the number of steps".to_owned());
    }
    notes.extend(notes::unshown(subject, format, &parts));
    Ok(Exported::new(notes, &parts))
}

/// Gives `print` a way to write the step table for a terminal of `width` columns, or else the costs
/// that a CSV file would have in its place.
pub fn print_table(
    subject: &Subject,
    width: usize,
    print: impl FnOnce(&dyn Fn(&mut dyn Write) -> io::Result<()>) -> Result<()>,
) -> Result<Exported> {
    let (_, format) = Format::for_subject(Path::new(PRINTED_LIKE), subject)?;
    let mut notes = notes::ignored(subject, format, "");
    if let Format::Costs(write) = format {
        let part = costs_part(subject, || true)?;
        print(&|out| write(out, &subject.scene(&part), subject))?;
        return Ok(Exported::new(notes, &[part]));
    }
    let subject = &Subject { versus: None, ..*subject };
    let parts = subject.solve(true, || true)?;
    let missing = subject.missing_endpoints();
    ensure!(
        parts[0].solution.is_some(),
        "a step table shows a search, and the map has no {missing}"
    );
    let last = subject.scene(&parts[0]).moment;
    let last = last.context("there is not enough memory to record this search")?;
    print(&|out| terminal::write(out, last, subject.map.naming(), width))?;
    notes.extend(notes::unshown(subject, format, &parts));
    Ok(Exported::new(notes, &parts))
}

fn costs_part(subject: &Subject, keep_going: impl FnMut() -> bool) -> Result<Part> {
    let has_costs = subject.overlay != Overlay::Field || subject.map.goal().is_some();
    ensure!(has_costs, "a field is each cell's cost to the nearest goal, and the map has no goal");
    subject.unsearched((subject.map.rules(), subject.settings), keep_going)
}

impl Exported {
    fn new(mut notes: Vec<String>, parts: &[Part]) -> Self {
        let lost =
            Vec::from_iter(parts.iter().flat_map(|part| words::lost_goals(part.reach.as_ref()?)));
        let has_lost_goal = !lost.is_empty();
        notes.extend(lost);
        notes.dedup();
        let mut solutions = parts.iter().flat_map(|part| &part.solution);
        Self {
            note: (!notes.is_empty()).then(|| notes.join("; ")),
            no_path: solutions.any(|solution| solution.outcome.path().is_none()),
            has_lost_goal,
        }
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
