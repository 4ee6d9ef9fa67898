//! A failure, told so that it can be made to happen again.

use std::io::{self, Write};
use std::path::Path;

use pathlight::Choice;
use pathlight::formats::{self, Format};
use pathlight::grid::{Point, Size};
use pathlight::pathfinding::Settings;

use super::case::Case;
use super::program::MOST_MEGABYTES;
use super::trial::{Failure, Fault};
use crate::export;
use crate::planning::Query;
use crate::scene::{self, Scene, TextStyle, words};

/// The most cells of a path, or of a map, that are fit to put on one line.
const MOST_CELLS: usize = 200;

pub struct Report {
    /// The case that failed, from 1.
    pub number: u32,
    pub cases: u32,
    pub seed: u64,
    /// Its size before it was shrunk.
    pub first_size: Size,
    pub failure: Failure,
}

impl Report {
    pub fn write(&self, out: &mut impl Write, style: TextStyle) -> io::Result<()> {
        let Self { number, cases, seed, first_size, failure: Failure { case, fault, errors } } =
            self;
        let size = case.grid.size();
        let shrunk =
            if size == *first_size { String::new() } else { format!(", shrunk to {size}") };
        writeln!(out, "Failed case {number} of {cases} · seed {seed} · {first_size}{shrunk}")?;
        writeln!(out, "\nInput:\n{}", case.input())?;

        if let Fault::Wrong(review) = fault {
            review.write(out, &case.map(), style)?;
            let shortest = review.shortest.as_ref().map_or(&[][..], |path| path.cells());
            writeln!(out, "\nGiven:    {}", listed(&review.given.cells))?;
            writeln!(out, "Shortest: {}", listed(shortest))?;
        } else {
            write_answer(out, case, style)?;
        }
        match fault {
            Fault::Wrong(_) => {}
            Fault::Crash(status) => writeln!(out, "The program crashed: {status}")?,
            Fault::Flood => {
                writeln!(out, "The program flooded its output with over {MOST_MEGABYTES} MB")?;
            }
            Fault::Hang(limit) => {
                let limit = limit.as_secs_f64();
                writeln!(out, "The program timed out after {limit} s; --timeout gives it longer")?;
            }
            Fault::Unreadable { output, error } => {
                writeln!(out, "The program's output is unreadable: {error}")?;
                write_end(out, "output", output)?;
            }
        }
        write_end(out, "standard error", errors)
    }

    /// The command that opens the case on screen, from `file` if it was saved.
    pub fn write_command(&self, out: &mut impl Write, file: Option<&Path>) -> io::Result<()> {
        let Failure { case, fault, .. } = &self.failure;
        let Some(file) = file else {
            if case.grid.size().area() > MOST_CELLS {
                return writeln!(out, "\nAdd -o FILE to save the case; pathlight FILE opens it");
            }
            let mut text = Vec::new();
            formats::write_native(&case.map(), &mut text)?;
            let text = String::from_utf8_lossy(&text).replace('\n', "\\n");
            writeln!(out, "\nAdd -o FILE to save the case, or open it with:")?;
            return writeln!(out, "  printf '{text}' | pathlight -");
        };
        let name = words::printable(file.display());
        let word = if name.starts_with('-') { format!("./{name}") } else { name.clone() };
        let mut command =
            format!("pathlight {}", shlex::try_quote(&word).map_err(io::Error::other)?);
        if export::saved_format(file) == Format::MovingAi {
            let Case { start, goal, rule, .. } = case;
            command += &format!(" --start {start} --goal {goal} --diagonal {}", rule.name());
        }
        if let Fault::Wrong(review) = fault
            && (1..=MOST_CELLS).contains(&review.given.cells.len())
        {
            command = format!("echo '{}' | {command} --path -", listed(&review.given.cells));
        }
        writeln!(out, "\nSaved as {name}. Open it with:\n  {command}")
    }
}

/// The map, with what the program should have said.
fn write_answer(out: &mut impl Write, case: &Case, style: TextStyle) -> io::Result<()> {
    let &Case { start, goal, rule, ref grid } = case;
    let query =
        Query { start, goals: vec![goal], rules: rule.into(), settings: Settings::default() };
    let solution = query.solve(grid, false).map_err(io::Error::other)?;
    let path = solution.outcome.path();
    let solution = path.map(|_| &solution);
    let scene = Scene { start: Some(start), goals: &[goal], solution, ..Scene::new(grid) };
    scene::write_text(out, &scene, style)?;
    writeln!(out, "\nShortest: {}", listed(path.map_or(&[], |path| path.cells())))
}

fn listed(cells: &[Point]) -> String {
    let listed: Vec<String> = cells.iter().take(MOST_CELLS).map(Point::to_string).collect();
    match cells.len() {
        0 => "none".to_owned(),
        1..=MOST_CELLS => listed.join(" "),
        all => format!("{} … ({})", listed.join(" "), words::count(all, "cell")),
    }
}

/// The last lines that the program wrote to a stream, made safe for a terminal.
fn write_end(out: &mut impl Write, stream: &str, bytes: &[u8]) -> io::Result<()> {
    const LINES: usize = 15;
    const WIDTH: usize = 200;
    let text = String::from_utf8_lossy(bytes).replace('\t', "    ");
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if !lines.is_empty() {
        writeln!(out, "\nThe end of its {stream}:")?;
    }
    for line in &lines[lines.len().saturating_sub(LINES)..] {
        let (shown, cut) = line.split_at(line.ceil_char_boundary(WIDTH));
        writeln!(out, "  {}{}", words::printable(shown), if cut.is_empty() { "" } else { "…" })?;
    }
    Ok(())
}
