//! One failed case, told so that it can be made to happen again.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::subject::Remarks;
use crate::Choice;
use crate::cli::check;
use crate::export;
use crate::formats::{self, Format};
use crate::grid::{Point, Rules, Size, StepCosts};
use crate::planning::advice::shell_word;
use crate::review::Review;
use crate::review::judge::{Answer, Case, Fault, Reply};
use crate::scene::{GivenPath, TextStyle, given, words};

/// The most cells of a path, or of a map, that are fit to put on one line.
const MOST_CELLS: usize = 200;

pub struct Failure {
    /// The case's place in the run, from 1.
    pub number: usize,
    /// The file that it came from, if it is one of the user's.
    pub map: Option<String>,
    /// Its size before it was shrunk.
    pub first_size: Size,
    pub answer: Answer,
    pub remarks: Remarks,
}

#[derive(Serialize)]
pub struct Json {
    case: usize,
    map: Option<String>,
    kind: Option<&'static str>,
    reason: String,
    width: usize,
    height: usize,
    start: [i32; 2],
    goal: [i32; 2],
    input: String,
    path: Option<Vec<[i32; 2]>>,
    shortest: Option<Vec<[i32; 2]>>,
    stderr: String,
}

impl Failure {
    /// The review of the path given, or of a claim that there is none if the program gave nothing.
    fn review(&self) -> Result<Review> {
        let Answer { case, reply, .. } = &self.answer;
        Review::new(case.problem(), reply.cells().unwrap_or_default().to_vec())
    }

    /// Why the program gave no answer that could be reviewed, if it did not.
    fn breakdown(&self, hang_has_cause: bool) -> Option<String> {
        let may_be_slow = self.answer.fault == Some(Fault::Timeout) && !hang_has_cause;
        let advice = if may_be_slow { "; --timeout gives it longer" } else { "" };
        Some(words::printable(self.remarks.breakdown.as_ref()?) + advice)
    }

    pub fn json(&self, hang_has_cause: bool) -> Result<Json> {
        let (review, Answer { case, fault, .. }) = (self.review()?, &self.answer);
        let pairs = |cells: &[Point]| cells.iter().map(|&cell| cell.into()).collect();
        Ok(Json {
            case: self.number,
            map: self.map.clone(),
            kind: fault.map(Fault::name),
            reason: self.breakdown(hang_has_cause).unwrap_or_else(|| given::verdict(&review)),
            width: case.grid.size().width(),
            height: case.grid.size().height(),
            start: case.start.into(),
            goal: case.goal.into(),
            input: case.input(),
            path: (!review.cells.is_empty()).then(|| pairs(&review.cells)),
            shortest: review.shortest.map(|path| pairs(path.cells())),
            stderr: self.remarks.errors.clone(),
        })
    }

    /// The input, the map with both paths, the verdict, and what the program gave instead of a path.
    pub fn write(
        &self,
        out: &mut impl Write,
        hang_has_cause: bool,
        is_function: bool,
        style: TextStyle,
    ) -> Result<()> {
        let (case, review) = (&self.answer.case, self.review()?);
        let shortest = review.shortest.as_ref().map_or(&[][..], |path| path.cells());
        match is_function {
            true => writeln!(out, "Cells are written x,y here: the column, and then the row\n")?,
            false => writeln!(out, "\nInput:\n{}", case.input())?,
        }
        let backdrop = check::Backdrop { problem: case.problem(), reach: None };
        if let Some(breakdown) = self.breakdown(hang_has_cause) {
            let marks = GivenPath { better: shortest.to_vec(), ..GivenPath::default() };
            check::draw(out, backdrop, &marks, ["", "", "a shortest path"], style)?;
            writeln!(out, "Shortest: {}\n{breakdown}", listed(shortest))?;
        } else {
            check::write_path(out, backdrop, &review, None, style)?;
            writeln!(out, "\nGiven:    {}\nShortest: {}", listed(&review.cells), listed(shortest))?;
        }
        let heading = if is_function { "It gave" } else { "The end of its output" };
        Ok(write_end(out, heading, &self.remarks.output)?)
    }

    /// The end of a command's standard error, or the lines at which a function failed.
    pub fn write_errors(&self, out: &mut impl Write, is_function: bool) -> io::Result<()> {
        let heading =
            if is_function { "Where it stopped" } else { "The end of its standard error" };
        write_end(out, heading, &self.remarks.errors)
    }

    /// The command that opens the case on screen, from `file` if it was saved, and with the function
    /// in `solver` if that is what was judged.
    pub fn write_command(
        &self,
        out: &mut impl Write,
        file: Option<&Path>,
        solver: Option<&Path>,
    ) -> io::Result<()> {
        let Answer { case, reply, .. } = &self.answer;
        let watched = solver.map(|solver| format!(" --solver {}", file_word(solver)));
        let Some(file) = file else {
            let watched = watched.unwrap_or_default();
            // Windows has no one way to pipe text that works in both of its shells.
            if cfg!(windows) || case.grid.size().area() > MOST_CELLS {
                let command = format!("pathlight case.txt{watched}");
                return writeln!(
                    out,
                    "\nAdd -o case.txt to save the case, and open it with:\n  {command}"
                );
            }
            let mut text = Vec::new();
            formats::write_native(&case.map(), &mut text)?;
            let text = String::from_utf8_lossy(&text).replace('\n', "\\n");
            writeln!(out, "\nAdd -o FILE to save the case, or open it with:")?;
            return writeln!(out, "  printf '{text}' | pathlight -{watched}");
        };
        let mut command = format!("pathlight {}", file_word(file));
        if export::saved_format(file) == Format::MovingAi {
            let Case { start, goal, rules, .. } = *case;
            let [start, goal] = [start, goal].map(|cell| shell_word(&cell.to_string()));
            command += &format!(" --start {start} --goal {goal}{}", rule_flags(rules));
        }
        match (watched, reply) {
            (Some(watched), _) => command += &watched,
            (None, Reply::Cells(cells))
                if !cfg!(windows) && (1..=MOST_CELLS).contains(&cells.len()) =>
            {
                command = format!("echo '{}' | {command} --path -", listed(cells));
            }
            _ => {}
        }
        writeln!(out, "\nSaved as {}. Open it with:\n  {command}", words::printable(file.display()))
    }
}

/// A file's name as one word of a command, which is not taken for a flag.
fn file_word(file: &Path) -> String {
    let name = words::printable(file.display());
    shell_word(&if name.starts_with('-') { format!("./{name}") } else { name })
}

/// The flags that set these rules, each after a space.
fn rule_flags(rules: Rules) -> String {
    let steps = rules.step_costs();
    let flags = [
        Some(format!(" --diagonal {}", rules.diagonal().name())),
        (steps != StepCosts::default())
            .then(|| format!(" --step-costs {}", shell_word(&steps.to_string()))),
        rules.has_turn_cost().then(|| format!(" --turn-cost {}", rules.turn_cost())),
        rules.facing().map(|facing| format!(" --facing {}", facing.name())),
    ];
    flags.into_iter().flatten().collect()
}

fn listed(cells: &[Point]) -> String {
    let listed: Vec<String> = cells.iter().take(MOST_CELLS).map(Point::to_string).collect();
    match cells.len() {
        0 => "none".to_owned(),
        1..=MOST_CELLS => listed.join(" "),
        all => format!("{} … ({})", listed.join(" "), words::count(all, "cell")),
    }
}

/// The last lines of a text, made safe for a terminal.
fn write_end(out: &mut impl Write, heading: &str, text: &str) -> io::Result<()> {
    const LINES: usize = 15;
    const WIDTH: usize = 200;
    let text = text.replace('\t', "    ");
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if !lines.is_empty() {
        writeln!(out, "\n{heading}:")?;
    }
    for line in &lines[lines.len().saturating_sub(LINES)..] {
        let (shown, cut) = line.split_at(line.ceil_char_boundary(WIDTH));
        writeln!(out, "  {}{}", words::printable(shown), if cut.is_empty() { "" } else { "…" })?;
    }
    Ok(())
}
